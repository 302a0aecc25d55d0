"""What abilities change while they are borne: an attack's figures, its count, a move's cost."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from game.rules.abilities.bearing import borne, carried, move_behind
from game.rules.abilities.definitions import LEAST_BEAT, MOST_BEAT, Ability
from game.rules.abilities.requirements import holding
from game.rules.definitions import Move
from game.rules.events import Announced, Scaled
from game.rules.names import plain
from game.rules.state import Attack, Influence, Term

if TYPE_CHECKING:
    from game.rules.play import Play

WORDS_WITH_BONUSES = ("dodge", "block", "deflect")


def with_gained_traits(play: Play, attack: Attack) -> Attack:
    """The blast of `play.me`, with the traits that their abilities give it."""
    move = move_behind(attack)
    if attack.kind != "ki" or move is None:
        return attack
    giving = [each for each in borne(play.match, play.me, move) if each.traits]
    for ability in holding(play, giving, attack):
        if new := [trait for trait in dict.fromkeys(ability.traits) if trait not in attack.traits]:
            attack = attack._replace(traits=(*attack.traits, *new))
            text = f"{play.me.name}'s {ability.name}: {attack.name} is {' and '.join(new)}."
            play.events.append(Announced(play.seat, text))
    return attack


def influence_on(play: Play, attack: Attack) -> Influence | None:
    """What both fighters' abilities do to the count that `play.me` is about to type in.

    It is settled in the wind-up, so that a word is worth the same all through the count.
    """
    match, move, defender = play.match, move_behind(attack), play.seat
    play.face(attack.seat)
    attacking = _shaping(play, borne(match, play.me, move), attack)
    of_the_move = _shaping(play, carried(match, play.me, move), attack)
    play.face(defender)
    defending = _shaping(play, borne(match, play.me), attack)
    if not (attacking or defending):
        return None

    # Only the defender types, so what a move says of words and beats is for its defender.
    in_count = {each.id: (defender, each) for each in defending}
    in_count |= {each.id: (attack.seat, each) for each in of_the_move}
    abilities = [ability for _, ability in in_count.values()]
    beat = 100
    for bearer, ability in in_count.values():
        if ability.modify.beat != 100:
            beat = beat * ability.modify.beat // 100
            play.events.append(Scaled(bearer, ability, "beat", defender))

    influence = Influence(
        damage=_damage_terms(attacking, defending) if attack.feels_gap else (),
        bonuses=tuple(
            (word, Term(ability.name, bonus))
            for ability in abilities
            for word in WORDS_WITH_BONUSES
            if (bonus := getattr(ability.modify, word))
        ),
        words=_best_words(abilities) if attack.feels_gap else (),
        forbids=forbidden_by(abilities),
        beat=max(LEAST_BEAT, min(MOST_BEAT, beat)),
        vanish_ms=max([each.vanish_ms for each in attacking], default=0) if attack.strikes else 0,
    )
    return None if influence == Influence() else influence


def _shaping(play: Play, abilities: list[Ability], attack: Attack) -> list[Ability]:
    return holding(play, [each for each in abilities if each.shapes_counts], attack)


def _damage_terms(attacking: list[Ability], defending: list[Ability]) -> tuple[Term, ...]:
    terms = [Term(ability.name, ability.modify.damage_dealt) for ability in attacking]
    terms += [Term(ability.name, ability.modify.damage_taken) for ability in defending]
    return tuple(term for term in terms if term.amount)


def _best_words(abilities: list[Ability]) -> tuple[tuple[str, Term], ...]:
    """Of two abilities that offer the same word, the one that takes off more."""
    offers = [
        (plain(word), Term(ability.name, amount))
        for ability in abilities
        for word, amount in ability.words.items()
    ]
    return tuple(dict(sorted(offers, key=lambda offer: offer[1].amount)).items())


def forbidden_by(abilities: list[Ability]) -> tuple[tuple[str, str], ...]:
    """Each forbidden name, with the name of the ability that forbids it."""
    return tuple((plain(name), ability.name) for ability in abilities for name in ability.forbids)


def added_by_abilities(
    play: Play, figure: Literal["shout", "struggle"], attack: Attack
) -> list[Term]:
    """What the abilities of `play.me` add to a figure of their attack."""
    if not play.match.abilities:
        return []
    abilities = borne(play.match, play.me, move_behind(attack))
    adding = holding(play, [each for each in abilities if getattr(each.modify, figure)], attack)
    return [Term(ability.name, getattr(ability.modify, figure)) for ability in adding]


def scaled_cost(play: Play, move: Move, usual: int) -> int:
    """What `play.me` pays for a move."""
    as_attack = None if move.technique else Attack(play.seat, "ki", move.name, traits=move.traits)
    cost = usual
    scaling = [each for each in borne(play.match, play.me, move) if each.modify.cost != 100]
    for ability in holding(play, scaling, as_attack):
        cost = cost * ability.modify.cost // 100
        play.events.append(Scaled(play.seat, ability, "cost", play.seat))
    return cost
