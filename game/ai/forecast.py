"""How a count is likely to go. The rules score every ending; only the odds are guessed here."""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, tanh
from typing import NamedTuple

from game.ai.words import RepeatedWord, words_wanted
from game.rules.abilities.requirements import MATCH
from game.rules.attacks import Gathering, finisher_line
from game.rules.commands import CLOSE
from game.rules.damage import damage, damage_inputs
from game.rules.definitions import Ruleset
from game.rules.engine import step
from game.rules.match import Match
from game.rules.state import Attack, Count, Fight

MOST_WORDS = 12
MOST_REMEMBERED = 20_000
TOO_FEW_FOR_HOMING = 2  # words that neither shake a homing blast off nor send it back
UNLIKELY = 0.02
WORTH_A_BRANCH = 0.3  # the chance of no damage at all, below which it is averaged with the rest
SPREAD = 0.24  # how unsure a typist's keys are, as a share of them


class Ending(NamedTuple):
    chance: float
    damage: float
    energy: float = 0  # paid by the defender
    missed: int = 0  # strikes that land
    typed: float = 0  # how many of the outlook's words are in


class Outlook(NamedTuple):
    endings: tuple[Ending, ...]  # worst for the defender first
    mean: Ending
    untouched: int  # the damage if nothing more is typed
    words: tuple[str, ...]  # that the defender is trying to type


def in_time(needed: float, keys: float) -> float:
    """The chance that a typist who averages `keys` in this count gets through `needed`."""
    return 0.5 + 0.5 * tanh((keys - needed) / (1 + SPREAD * keys))


class Forecaster:
    """Outlooks under one ruleset, remembered: the same few attacks come up again and again."""

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._known: dict[tuple[object, ...], Outlook] = {}

    def repeating(self, count: Count, words: tuple[RepeatedWord, ...], keys: int) -> Outlook:
        """If the defender types as many of `words` as they can."""
        key = (damage_inputs(count), words, keys)
        if known := self._known.get(key):
            return known
        names = tuple(repeated.word[0] for repeated in words)
        return self._keep(key, count, self._repeated(count, words, keys), names)

    def matching(self, count: Count, share: float) -> Outlook:
        """If the defender matches each strike still to come with a chance of `share`."""
        key = (damage_inputs(count), round(share, 2))
        if known := self._known.get(key):
            return known
        names = (MATCH,) * len(count.attack.strikes)
        return self._keep(key, count, self._matched(count, key[1]), names)

    def _repeated(self, count: Count, words: tuple[RepeatedWord, ...], keys: int) -> list[Ending]:
        endings, needed, paid, typed, this_far = [], 0, 0, 0, 1.0
        for repeated in words:
            needed += repeated.keys
            further = in_time(needed, keys)
            if further < UNLIKELY:
                break
            if this_far - further > UNLIKELY:
                dealt = damage(self.rules, count).total
                if not dealt:
                    break
                endings.append(Ending(this_far - further, dealt, paid, typed=typed))
                this_far = further
            count = count._replace(words=(*count.words, repeated.word))
            paid, typed = paid + repeated.energy, typed + 1
        return [*endings, Ending(this_far, damage(self.rules, count).total, paid, typed=typed)]

    def _matched(self, count: Count, share: float) -> list[Ending]:
        endings = []
        for matched, chance in _binomial(len(count.attack.strikes) - len(count.marks), share):
            dealt = damage(self.rules, count._replace(marks=(*count.marks, *[True] * matched)))
            endings.append(Ending(chance, dealt.total, missed=dealt.strikes_landed, typed=matched))
        return endings

    def _keep(
        self, key: tuple[object, ...], count: Count, endings: list[Ending], words: tuple[str, ...]
    ) -> Outlook:
        total = sum([ending.chance for ending in endings])
        endings = [ending._replace(chance=ending.chance / total) for ending in endings]
        untouched = damage(self.rules, count._replace(words=(), marks=())).total
        if len(self._known) >= MOST_REMEMBERED:
            self._known.clear()
        self._known[key] = outlook = Outlook(tuple(endings), _merged(endings), untouched, words)
        return outlook


@lru_cache(maxsize=4)
def forecaster_for(match: Match) -> Forecaster:
    """One for all who think about this match."""
    return Forecaster(match.rules)


@lru_cache(maxsize=512)
def _binomial(tries: int, share: float) -> list[tuple[int, float]]:
    odds = [comb(tries, n) * share**n * (1 - share) ** (tries - n) for n in range(tries + 1)]
    return [(n, chance) for n, chance in enumerate(odds) if chance > UNLIKELY]


def _merged(endings: Sequence[Ending]) -> Ending:
    total = dealt = paid = typed = 0.0
    for chance, hp, energy, _, words in endings:
        total, dealt, paid = total + chance, dealt + chance * hp, paid + chance * energy
        typed += chance * words
    return Ending(total, dealt / total, paid / total, typed=typed / total)


def branches(fight: Fight, outlook: Outlook) -> list[tuple[float, Fight]]:
    """The fights after the count closes, with their chances.

    Endings are averaged, except across a line that changes everything: a knockout, the finisher's,
    the loss of a tail, the first point of damage, which abilities answer, or the strike that
    breaks a gathering move.
    """
    assert fight.count
    attack = fight.count.attack
    rules, side = fight.match.rules, fight.sides[1 - attack.seat]
    if rules.tells and outlook.endings[0].missed and side.condition(Gathering):
        return [(ending.chance, _closed_on_strikes(fight, ending)) for ending in outlook.endings]
    lines = [side.body.hp, side.body.hp - finisher_line(rules, side)]
    if side.tail and "cutting" in attack.traits:
        lines.append(rules.cutting_damage)
    if fight.match.abilities and _chance_unhurt(outlook) >= WORTH_A_BRANCH:
        lines.append(1)
    lines = [
        each for each in lines if outlook.endings[-1].damage < each <= outlook.endings[0].damage
    ]
    if not lines:
        return [(1, _closed(fight, attack, outlook, outlook.mean))]
    groups: dict[int, list[Ending]] = {}
    for ending in outlook.endings:
        groups.setdefault(sum([ending.damage >= line for line in lines]), []).append(ending)
    merged = map(_merged, groups.values())
    return [(ending.chance, _closed(fight, attack, outlook, ending)) for ending in merged]


def _chance_unhurt(outlook: Outlook) -> float:
    return sum([ending.chance for ending in outlook.endings if not ending.damage])


def _closed(fight: Fight, attack: Attack, outlook: Outlook, ending: Ending) -> Fight:
    """Close the count as if one word had taken off all that the ending does."""
    assert fight.count
    seat, sides = 1 - attack.seat, fight.sides
    count, forecast = fight.count, ("forecast", outlook.untouched - round(ending.damage))
    opening = [word for word in count.words if count.twist and word[0] == count.twist.word]
    counted = _counted_words(count, outlook, ending) if words_wanted(fight.match, seat) else ()
    count = count._replace(words=(forecast, *opening, *counted), marks=())
    if ending.energy:
        side = sides[seat]
        most = max(side.body.energy, side.body_max_energy)
        energy = min(most, max(0, side.body.energy - round(ending.energy)))
        side = side.with_body(side.lead, side.body._replace(energy=energy))
        sides = (sides[0], side) if seat else (side, sides[1])
    return step(fight._replace(sides=sides, count=count), seat, CLOSE)[0]


def _counted_words(count: Count, outlook: Outlook, ending: Ending) -> list[tuple[str, int]]:
    """The words of an ending, taking off nothing, for the abilities that count them."""
    words = [*(name for name, _ in count.words), *outlook.words[: round(ending.typed)]]
    if ending.damage and "homing" in count.attack.traits:
        words = words[:TOO_FEW_FOR_HOMING]
    return [(name, 0) for name in words]


def _closed_on_strikes(fight: Fight, ending: Ending) -> Fight:
    assert fight.count
    marks = (True,) * (len(fight.count.attack.strikes) - ending.missed)
    return step(fight._replace(count=fight.count._replace(marks=marks)), fight.actor, CLOSE)[0]


@lru_cache(maxsize=1024)
def run_of(
    repeated: RepeatedWord, fallback: RepeatedWord | None, affordable: int
) -> tuple[RepeatedWord, ...]:
    """A repeated word for as long as it can be paid for, and then a free one."""
    rest = (fallback,) * (MOST_WORDS - affordable) if fallback else ()
    return (repeated,) * affordable + rest


def runs(repeated_words: Sequence[RepeatedWord], energy: int) -> list[tuple[RepeatedWord, ...]]:
    """One way to fill the count for each repeated word that can be paid for."""
    free = [repeated for repeated in repeated_words if repeated.energy <= 0]
    fallback = max(free, key=lambda repeated: repeated.word[1] / repeated.keys, default=None)
    return [
        run_of(repeated, fallback, min(MOST_WORDS, energy // repeated.energy))
        if repeated.energy > 0
        else run_of(repeated, None, MOST_WORDS)
        for repeated in repeated_words
        if repeated.energy <= energy
    ]
