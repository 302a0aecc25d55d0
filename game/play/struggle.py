"""One beam struggle as it runs: both fighters' syllables come in, and the meeting point moves."""

import math
from dataclasses import dataclass

from game.play.count import LONGEST_WORD
from game.play.typed_text import ERASERS, edited
from game.rules.commands import Command
from game.rules.saga.pushes import most_syllables, push_command
from game.rules.saga.shouts import ShoutSoFar, syllables
from game.rules.saga.struggles import figures_of, lead
from game.rules.state import Fight

GLIDE = 0.25  # seconds in which the meeting point is shown moving to its new place


@dataclass
class Pusher:
    """One fighter's side of it."""

    heard: ShoutSoFar
    most: int
    typed: str = ""

    @property
    def pushed(self) -> int:
        return min(self.most, self.heard.right)

    @property
    def spent(self) -> bool:
        return self.pushed == self.most


class RunningStruggle:
    """It runs from `began` for `seconds`. With a `budget`, seat 0's keys are its clock."""

    def __init__(
        self, fight: Fight, began: float, seconds: float, budget: int | None = None
    ) -> None:
        assert fight.struggle
        self.fight, self.state, self.rules = fight, fight.struggle, fight.match.rules
        self.began, self.seconds, self.budget = began, seconds, budget
        self.deadline = math.inf if budget else began + seconds
        self.keys = 0
        self.pushers = [
            Pusher(ShoutSoFar(syllables(self.rules, move)), most_syllables(self.rules, side))
            for move, side in zip(self.state.moves, fight.sides, strict=True)
        ]
        self._scripts: list[list[tuple[float, str]]] = [[], []]
        self._glide = (self.lead, -math.inf)  # the lead last shown, and when it changed

    @property
    def lead(self) -> int:
        """Seat 0's, in points."""
        return lead(self.rules, self.state, 0, (self.pushers[0].pushed, self.pushers[1].pushed))

    def balance(self, now: float) -> float:
        """Where the beams meet: 1 is at seat 1's hands, -1 at seat 0's."""
        before, since = self._glide
        points = before + (self.lead - before) * min(1, (now - since) / GLIDE)
        return math.tanh(points / figures_of(self.rules).most_lead / 1.5)

    def progress(self, now: float) -> float:
        if now >= self.deadline:
            return 1.0
        spent = self.keys / self.budget if self.budget else (now - self.began) / self.seconds
        return max(0.0, min(1.0, spent))

    def script(self, seat: int, words: list[tuple[float, str]]) -> None:
        """What a fighter will shout, each word with how far through the struggle it ends."""
        self._scripts[seat] = words

    def update(self, now: float) -> bool:
        """Whether anyone shouted."""
        heard = False
        for seat, words in enumerate(self._scripts):
            while words and words[0][0] <= self.progress(now):
                self._hear(seat, words.pop(0)[1], now)
                heard = True
        return heard

    def key(self, char: str, at: float) -> None:
        """A key of seat 0's."""
        mine = self.pushers[0]
        if at < self.began or self.progress(at) >= 1:
            return
        if not char.isspace():
            mine.typed = edited(mine.typed, char)[:LONGEST_WORD]
            self.keys += char not in ERASERS
        elif mine.typed:
            self._hear(0, mine.typed, at)
            mine.typed, self.keys = "", self.keys + 1

    def end(self, now: float) -> None:
        self.deadline = min(self.deadline, now)

    def commands(self) -> list[tuple[int, Command]]:
        """What goes on record, with its seat: the attacker's push, then the defender's."""
        seats = [self.state.attacker, 1 - self.state.attacker]
        if self.state.first_push is not None:  # a transcript broke off between the two
            del seats[0]
        return [(seat, push_command(self.fight, seat, self.pushers[seat].pushed)) for seat in seats]

    def _hear(self, seat: int, word: str, now: float) -> None:
        self._glide = (self.lead, now)
        pusher = self.pushers[seat]
        pusher.heard = pusher.heard.hearing(word)
