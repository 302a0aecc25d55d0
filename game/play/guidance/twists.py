"""Openings and feints in a few words, to be read in the middle of a count (9.5, 9.6)."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.abilities.definitions import Ability, Effect, Modifiers, Opening
from game.rules.abilities.description import describe, prize, signed
from game.rules.definitions import Book
from game.rules.state import Fight, Twist

LONGEST_GIST = 32


def cue(fight: Fight, twist: Twist) -> str:
    ability = fight.match.abilities[twist.ability]
    return ability.cue or ability.name


def brief_prize(fight: Fight, twist: Twist) -> str:
    opening = fight.match.abilities[twist.ability].opening
    assert opening
    return ", ".join(part for effect in opening.do for part in _parts(effect, fight.match.book))


def _parts(effect: Effect, book: Book) -> Iterator[str]:
    who = "foe " if effect.to == "foe" else ""
    for stat, amount in (("HP", effect.hp), ("ki", effect.energy), ("PL", effect.pl)):
        if amount:
            change = f"{who}{signed(amount)} {stat}"
            yield f"costs {change[1:]}" if change.startswith("−") else change
    if effect.stagger:
        yield f"{who}wrong-footed"
    if effect.stun:
        yield f"{who}stunned"
    if effect.remove:
        yield f"{who}loses {book.abilities[effect.remove].name}"
    if effect.give:
        yield who + _gist(book.abilities[effect.give], book)
    rare = Effect(to=effect.to, form=effect.form, copy=effect.copy, assist=effect.assist)
    if rest := prize(Opening(word="", do=(replace(rare, struggle=effect.struggle),)), book):
        yield rest


def _gist(status: Ability, book: Book) -> str:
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
    words = describe(replace(status, only_if=None, uses=None), book).removesuffix(".")
    is_a_mark = status == Ability(id=status.id, name=status.name, about=status.about)
    if is_a_mark or len(words) > LONGEST_GIST:
        return f"gains {status.name}"
    return words[:1].lower() + words[1:]
