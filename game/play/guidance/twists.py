"""Openings and feints in a few words, to be read in the middle of a count (9.5, 9.6)."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.abilities.bearing import borne
from game.rules.abilities.definitions import Ability, Effect, Modifiers, Opening, resolved
from game.rules.abilities.description import describe, prize, signed
from game.rules.attacks import finisher_line
from game.rules.definitions import Book
from game.rules.state import Fight, Side, Twist

LONGEST_GIST = 32


def cue(fight: Fight, twist: Twist) -> str:
    ability = fight.match.abilities[twist.ability]
    return ability.cue or ability.name


def brief_prize(fight: Fight, twist: Twist) -> str:
    """What it is worth as the fight now stands, and then what it costs."""
    opening, count = fight.match.abilities[twist.ability].opening, fight.count
    assert opening and count
    parts = [part for effect in opening.do for part in _parts(fight, effect)]
    if count.attack.strikes and (strikes := fight.match.rules.opening_strikes):
        parts.append(f"costs {'a strike' if strikes == 1 else f'{strikes} strikes'}")
    prices = [part.removeprefix("costs ") for part in parts if part.startswith("costs ")]
    gains = [part for part in parts if not part.startswith("costs ")] or ["nothing just now"]
    return ", ".join(gains) + (f"; costs {' + '.join(prices)}" if prices else "")


def _stat_changes(fight: Fight, effect: Effect, side: Side) -> Iterator[str]:
    """Only as much as there is room for, or as there is to lose."""
    who, sheet = "foe " if effect.to == "foe" else "", side.kit.sheet
    hp = max(-side.hp, min(sheet.hp - side.hp, resolved(effect.hp or 0, sheet.hp)))
    energy = resolved(effect.energy or 0, sheet.energy)
    energy = max(-side.energy, min(sheet.energy - side.energy, energy))
    for stat, amount in (("HP", hp), ("ki", energy), ("PL", resolved(effect.pl or 0, sheet.pl))):
        if amount:
            yield (
                f"{who}{signed(amount)} {stat}"
                if who or amount > 0
                else f"costs {-amount:,} {stat}"
            )
    if who and not side.whole and side.hp + hp <= finisher_line(fight.match.rules, side) < side.hp:
        yield "to the finisher line!"


def _parts(fight: Fight, effect: Effect) -> Iterator[str]:
    book, who = fight.match.book, "foe " if effect.to == "foe" else ""
    side = fight.sides[1 - fight.actor if who else fight.actor]
    yield from _stat_changes(fight, effect, side)
    if effect.stagger:
        yield f"{who}wrong-footed"
    if effect.stun:
        yield f"{who}stunned"
    if effect.remove and _bears(fight, side, effect.remove):
        lost = book.abilities[effect.remove]
        stake = max(lost.modify.damage_dealt, lost.modify.damage_taken, *_assists(lost))
        yield f"{who}loses {lost.name}" + (f" ({stake:,} a hit)" if stake > 0 else "")
    if effect.forget and effect.forget in side.kit.learned:
        yield f"{who}forgets {side.kit.moves[effect.forget].name}"
    if effect.give:
        yield who + _gist(book.abilities[effect.give], book)
    rare = Effect(to=effect.to, form=effect.form, copy=effect.copy, assist=effect.assist)
    rare = replace(rare, learn=effect.learn, struggle=effect.struggle)
    if rest := prize(Opening(word="", do=(rare,)), book):
        yield rest


def _bears(fight: Fight, side: Side, id: str) -> bool:
    moves = (None, *side.kit.moves.values())
    return any(each.id == id for move in moves for each in borne(fight.match, side, move))


def _assists(ability: Ability) -> list[int]:
    return [effect.assist.damage or 0 for effect in ability.do if effect.assist]


def _gist(status: Ability, book: Book) -> str:
    if status.only_if:  # there is no room to say when its figures hold
        return f"gains {status.name}"
    dealt, taken = status.modify.damage_dealt, status.modify.damage_taken
    if dealt and taken:
        return f"takes {signed(taken)}, deals {signed(dealt)}"
    if dealt:
        return f"hits {abs(dealt)} {'harder' if dealt > 0 else 'softer'}"
    if taken:
        return f"takes {abs(taken)} {'more' if taken > 0 else 'less'} a hit"
    if (beat := status.modify.beat) != Modifiers().beat:
        return f"counts {abs(beat - 100)}% {'longer' if beat > 100 else 'shorter'}"
    if shout := status.modify.shout:
        return f"shouts for {signed(shout)} a syllable"
    words = describe(replace(status, uses=None), book).removesuffix(".")
    is_a_mark = status == Ability(id=status.id, name=status.name, about=status.about)
    if is_a_mark or len(words) > LONGEST_GIST:
        return f"gains {status.name}"
    return words[:1].lower() + words[1:]
