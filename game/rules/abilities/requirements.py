"""Whether an ability's `if` holds."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from game.rules.abilities.bearing import borne
from game.rules.abilities.definitions import Ability, Amount, FighterTest, Requirement, resolved
from game.rules.names import plain
from game.rules.state import Attack, Count, Side

if TYPE_CHECKING:
    from game.rules.play import Play


MATCH, OPENING = "match", "opening"  # what `typed` calls a strike matched, and any opening's word


class ClosedCount(NamedTuple):
    count: Count  # type: ignore[assignment]  # hides tuple.count
    dealt: int


def holds(
    play: Play,
    requirement: Requirement | None,
    attack: Attack | None = None,
    closed: ClosedCount | None = None,
) -> bool:
    """For the bearer `play.me`. `attack` is the one in hand, whoever threw it."""
    if requirement is None:
        return True
    if requirement.minds_the_attack and not (attack and _fits(requirement, attack, closed)):
        return False
    if not _passes(play, play.me, requirement, attack):
        return False
    theirs = attack if attack and attack.seat != play.seat else None
    return requirement.foe is None or _passes(play, play.foe, requirement.foe, theirs)


def holding(play: Play, abilities: Iterable[Ability], attack: Attack | None) -> list[Ability]:
    return [ability for ability in abilities if holds(play, ability.only_if, attack)]


def _fits(test: Requirement, attack: Attack, closed: ClosedCount | None) -> bool:
    if test.move and not (attack.move and attack.move.id == test.move):
        return False
    shouted = attack.shout[0].times if attack.shout else 0
    if not _between(shouted, test.shouted_at_least, test.shouted_at_most, shouted):
        return False
    if closed is None:
        return not (test.typed or test.damage_at_least)
    return closed.dealt >= test.damage_at_least and all(
        _times_typed(closed.count, plain(word)) >= least for word, least in test.typed.items()
    )


def _times_typed(count: Count, word: str) -> int:
    if word == OPENING:
        return count.times(count.twist.word) if count.twist else 0
    return count.times(word) + (sum(count.marks) if word == MATCH else 0)


def _passes(play: Play, side: Side, test: FighterTest, attack: Attack | None) -> bool:
    sheet = side.kit.sheet
    rounds_since = max(1, play.turn.number // 2 + 1) - test.round_at_least
    if rounds_since < 0 or rounds_since % test.every:
        return False
    if test.race and test.race.casefold() != sheet.race.casefold():
        return False
    if test.tail is not None and test.tail != side.tail:
        return False
    if test.flying is not None and test.flying != side.flying:
        return False
    if test.attack and not (attack and test.attack in (attack.kind, attack.origin, *attack.traits)):
        return False
    if not _between(side.hp, test.hp_at_least, test.hp_at_most, sheet.hp):
        return False
    if not _between(side.energy, test.energy_at_least, test.energy_at_most, sheet.energy):
        return False
    if not (test.has or test.lacks):
        return True
    had = {ability.id for ability in borne(play.match, side)}
    if side.form:
        had.add(side.form.id)
    return had.issuperset(test.has) and had.isdisjoint(test.lacks)


def _between(value: int, least: Amount | None, most: Amount | None, whole: int) -> bool:
    if least is not None and value < resolved(least, whole):
        return False
    return most is None or value <= resolved(most, whole)
