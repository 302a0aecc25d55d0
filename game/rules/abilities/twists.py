"""Openings and feints: what changes partway through a count (9.5, 9.6)."""

from game.rules.abilities.bearing import borne, move_behind, use_key, uses_left
from game.rules.abilities.definitions import Ability
from game.rules.abilities.requirements import holding
from game.rules.events import TwistCame
from game.rules.names import plain
from game.rules.play import Play
from game.rules.saga.southpaw import southpaw
from game.rules.saga.stagger import Staggered
from game.rules.state import Count, Twist


def twist_for(play: Play, count: Count) -> Twist | None:
    """The first that the attacker, `play.me`, has for this attack, or else that the foe finds."""
    attack = count.attack
    if attack.origin != "turn" or count.blind or not attack.feels_gap:
        return None
    twist = None
    if not play.me.condition(Staggered):
        own = borne(play.match, play.me, move_behind(attack))
        twist = _first(
            play, [each for each in own if each.twists and not each.finds_openings], count
        )
    if twist is None and play.match.has_found_openings:
        play.face(1 - attack.seat)
        twist = _first(
            play, [each for each in borne(play.match, play.me) if each.finds_openings], count
        )
        play.face(attack.seat)
    return twist


def _first(play: Play, abilities: list[Ability], count: Count) -> Twist | None:
    """Of these abilities of `play.me`. It spends one of its uses."""
    for ability in holding(play, abilities, count.attack):
        if uses_left(play.me, ability) != 0 and (twist := _twist(play, ability, count)):
            if ability.uses is not None:
                play.me = play.me._replace(used=(*play.me.used, use_key(ability)))
            return twist
    return None


def _twist(play: Play, ability: Ability, count: Count) -> Twist | None:
    if ability.opening and plain(ability.opening.word) in play.match.ability_words:
        return Twist(ability.id, word=plain(ability.opening.word))
    kind = "combo" if ability.feint == "southpaw" else "ki"
    if ability.feint and count.attack.kind == kind and ability.feint not in count.attack.traits:
        return Twist(ability.id, trait=ability.feint)
    return None


def bring_twist(play: Play) -> None:
    """Words that are already in keep their worth, since the count holds what each took off."""
    count = play.count
    assert count
    twist, attack = count.twist, count.attack
    if twist is None or twist.came or count.stopped:
        return
    if twist.trait == "southpaw":
        attack = attack._replace(strikes=southpaw(attack.strikes, answered=len(count.marks)))
    elif twist.trait:
        attack = attack._replace(traits=(*attack.traits, twist.trait))
    play.count = count._replace(attack=attack, twist=twist._replace(came=True))
    play.events.append(TwistCame(attack.seat, twist))
