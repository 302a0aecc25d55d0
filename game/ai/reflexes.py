"""Typing: when each word of a plan gets typed, and whether it comes out right."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.ai.combos import strain
from game.ai.forecast import in_time
from game.ai.words import spelling
from game.content.definitions.difficulty import Hands
from game.rules.commands import STRIKES, TYPO, Command
from game.rules.parser import lexicon, plain
from game.rules.state import Fight
from game.rules.timing import windup_seconds

SECONDS_A_KEY_AT_ONE_WPM = 12
KEYS_IN_A_STRIKE = 3


class Typed(NamedTuple):
    text: str
    command: Command  # what the text comes to
    began: float  # seconds into the count
    ended: float


def keys_a_second(hands: Hands) -> float:
    """Keys that count: a typo wastes its whole word, of about six."""
    return hands.wpm / SECONDS_A_KEY_AT_ONE_WPM * (1 - hands.typos) ** 5


def keys_in(hands: Hands, seconds: float) -> float:
    """The keys that count in a count of this length, on average."""
    return keys_a_second(hands) * max(0, seconds - hands.reaction)


def twist_seconds(fight: Fight, seconds: float) -> float:
    """How far into an open count of this length its opening or feint arrives."""
    assert fight.count
    return seconds * max(0, 1 - fight.match.rules.twist_number / fight.count.first)


def readiness(fight: Fight) -> float:
    """How much the wind-up helps the defender: 1 at the reference int, and more above it."""
    rules = fight.match.rules
    usual = (rules.windup_ms + rules.reference.intellect * rules.windup_ms_per_int) / 1000
    seconds = windup_seconds(fight) - _vanish_ms(fight) / 1000
    return sqrt(max(0.25, seconds / usual)) if usual else 1


def _vanish_ms(fight: Fight) -> int:
    return fight.count.influence.vanish_ms if fight.count and fight.count.influence else 0


class Reading(NamedTuple):
    """What it takes to answer one strike."""

    keys: float  # worth of time, before typing it
    wrong: float  # the chance of taking it for another


def readings(fight: Fight, hands: Hands, seen: int) -> list[Reading]:
    """For a combo met `seen` times before. If it vanishes, its later strikes get forgotten."""
    assert fight.count
    strikes, ready = fight.count.attack.strikes, readiness(fight)
    efforts = [each / 2**seen / ready for each in strain(strikes)] if strikes else []
    fading = 1 if _vanish_ms(fight) else 0
    return [
        Reading(effort * hands.reading, effort * hands.misreads * (1 + fading * place))
        for place, effort in enumerate(efforts)
    ]


def chance_to_match(fight: Fight, hands: Hands, seen: int, seconds: float) -> float:
    """The share of the combo that a `Typist` with these hands matches, on average."""
    keys = (seconds - hands.reaction / readiness(fight)) * hands.wpm / SECONDS_A_KEY_AT_ONE_WPM
    needed, chances = 0.0, []
    for reading in readings(fight, hands, seen):
        needed += KEYS_IN_A_STRIKE + reading.keys
        right = max(0, 1 - reading.wrong) * (1 - hands.typos) ** 2
        chances.append(right * in_time(needed, max(0, keys)))
    return fmean(chances)


def shout_out(shout: Sequence[str], hands: Hands, dice: Random, seconds: float) -> list[Typed]:
    """The syllables typed in a struggle, over and over. A fumbled one comes out as a typo."""
    key = SECONDS_A_KEY_AT_ONE_WPM / hands.wpm * dice.lognormvariate(0, hands.bursts)
    typed, now = list[Typed](), hands.reaction
    for syllable in cycle(shout):
        ended = now + (len(syllable) + 1) * key * (0.8 + 0.4 * dice.random())
        if ended >= seconds:
            break
        right = dice.random() < (1 - hands.typos) ** len(syllable)
        typed.append(Typed(syllable if right else "?", TYPO, now, ended))
        now = ended
    return typed


class Typist:
    """One pair of hands in one count. `seen` is how often they have met this combo before."""

    def __init__(self, fight: Fight, hands: Hands, dice: Random, seen: int = 0) -> None:
        assert fight.count
        self.match, self.seat = fight.match, fight.actor
        self.hands, self.dice = hands, dice
        self.key = SECONDS_A_KEY_AT_ONE_WPM / hands.wpm * dice.lognormvariate(0, hands.bursts)
        self.readings = iter(readings(fight, hands, seen))
        self.reaction = hands.reaction / readiness(fight)
        self.now = 0.0  # when its last word ended

    def react(self, to: float) -> None:
        """Wait for something shown `to` seconds into the count to sink in."""
        self.now = max(self.now, to + self.reaction * (0.7 + 0.6 * self.dice.random()))

    def type_out(
        self, plan: Iterable[Command], seconds: float, stop_at: float = inf
    ) -> Iterator[Typed]:
        """The words finished within `seconds`. A fumbled one is tried again, unless a strike.

        It stops early with the word that it is typing at `stop_at`.
        """
        for meant in plan:
            while True:
                word = self._attempt(meant, self.now)
                self.now = word.ended
                if word.ended >= seconds:
                    return
                yield word
                if word.command is not TYPO or meant.strikes:
                    break
            if self.now >= stop_at:
                return

    def _attempt(self, command: Command, now: float) -> Typed:
        dice, hands = self.dice, self.hands
        if command.strikes:
            reading = next(self.readings, Reading(0, 0))
            now += reading.keys * self.key
            if dice.random() < reading.wrong:
                command = command._replace(strikes=(dice.choice(_others(command.strikes[0])),))
        text = spelling(self.match, self.seat, command)
        if dice.random() >= (1 - hands.typos) ** len(text):
            text, command = self._fumble(text), TYPO
        ended = now + (len(text) + 1) * self.key * (0.8 + 0.4 * dice.random())
        return Typed(text, command, now, ended)

    def _fumble(self, text: str) -> str:
        """One word, with two letters swapped, that cannot be read as anything else."""
        letters = [letter for letter in text.split()[0] if letter.isalnum()]
        at = self.dice.randrange(max(1, len(letters) - 1))
        letters[at : at + 2] = reversed(letters[at : at + 2])
        word, known = "".join(letters) or "x", lexicon(self.match, self.seat)
        while any(
            plain(word) in phrase.split() for phrase in known.phrases if plain(word) in phrase
        ):
            word += word[-1]
        return word


def _others(strike: str) -> Sequence[str]:
    return [other for other in STRIKES if other != strike]
