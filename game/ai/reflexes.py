"""Typing: when each word of a plan gets typed, and whether it comes out right."""

from collections.abc import Iterable, Sequence
from itertools import cycle
from math import sqrt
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


def readiness(fight: Fight) -> float:
    """How much the wind-up helps the defender: 1 at the reference int, and more above it."""
    rules = fight.match.rules
    usual = (rules.windup_ms + rules.reference.intellect * rules.windup_ms_per_int) / 1000
    return sqrt(max(0.25, windup_seconds(fight) / usual)) if usual else 1


def efforts(fight: Fight, seen: int) -> list[float]:
    """How hard each strike of the combo is to answer, for one who has met it `seen` times."""
    assert fight.count
    strikes, ready = fight.count.attack.strikes, readiness(fight)
    return [each / 2**seen / ready for each in strain(strikes)] if strikes else []


def chance_to_match(fight: Fight, hands: Hands, seen: int, seconds: float) -> float:
    """The share of the combo that a `Typist` with these hands matches, on average."""
    keys = (seconds - hands.reaction / readiness(fight)) * hands.wpm / SECONDS_A_KEY_AT_ONE_WPM
    needed, chances = 0.0, []
    for effort in efforts(fight, seen):
        needed += KEYS_IN_A_STRIKE + effort * hands.reading
        right = max(0, 1 - effort * hands.misreads) * (1 - hands.typos) ** 2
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
        self.reaction = hands.reaction / readiness(fight)
        self.strains = iter(efforts(fight, seen))

    def type_out(self, plan: Iterable[Command], seconds: float) -> list[Typed]:
        """The words finished within `seconds`. A fumbled one is tried again, unless a strike."""
        typed: list[Typed] = []
        now = self.reaction * (0.7 + 0.6 * self.dice.random())
        for meant in plan:
            while True:
                word = self._attempt(meant, now)
                if word.ended >= seconds:
                    return typed
                typed.append(word)
                now = word.ended
                if word.command is not TYPO or meant.strikes:
                    break
        return typed

    def _attempt(self, command: Command, now: float) -> Typed:
        dice, hands = self.dice, self.hands
        if command.strikes:
            effort = next(self.strains, 0)
            now += effort * hands.reading * self.key
            if dice.random() < effort * hands.misreads:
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
