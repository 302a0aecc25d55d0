"""A run on Snake Way, or a chase: words one after another, each against its own clock."""

from typing import NamedTuple

from game.campaign.snake_way.course import Course, Hurdle, Result
from game.campaign.state.campaign import Attempt
from game.play.pace import Pace
from game.play.typed_text import ERASERS

GLANCE = 0.25  # seconds added to each word, since fast fingers do not make fast eyes


class Passing(NamedTuple):
    """How the last word ended."""

    at: float
    cleared: bool
    used: float  # the share of its time that had gone


class TypedRun:
    """A wrong key costs time and the streak, and is never typed, so there is nothing to mend.

    The clock starts with the first key, also after a break. Untimed, each key spends it instead.
    """

    def __init__(self, course: Course, pace: Pace, earlier: Attempt | None = None) -> None:
        self.course, self.pace, self.timed = course, pace, not pace.keys_per_beat
        earlier = earlier or Attempt()
        self.done = min(earlier.done, len(course.hurdles) - 1)
        self.missed = min(earlier.slips, course.footing - 1)
        self.typed, self.keys, self.picked = earlier.typed, earlier.keys, set(earlier.picked)
        self.streak, self.best, self.clean = earlier.streak, earlier.best, earlier.clean
        self._seconds_before = earlier.seconds
        self.since: float | None = None  # when this word's clock was started
        self.last: Passing | None = None
        self.passed: bool | None = None
        if not (self._begins(self.hurdle.word) or self._begins(self.treat)):
            self.typed = ""  # the content has changed under the save

    @property
    def hurdle(self) -> Hurdle:
        return self.course.hurdles[min(self.done, len(self.course.hurdles) - 1)]

    @property
    def treat(self) -> str:
        return "" if self.done in self.picked else self.hurdle.treat

    @property
    def footing(self) -> int:
        return self.course.footing - self.missed

    @property
    def result(self) -> Result:
        return Result(bool(self.passed), len(self.picked), self.best)

    @property
    def allowed(self) -> float:
        """For this word: seconds, or keys if untimed."""
        if self.pace.keys_per_beat:
            return max(
                len(self.hurdle.word) + 1, round(self.hurdle.beats * self.pace.keys_per_beat)
            )
        return GLANCE + self.hurdle.beats * self.pace.beat

    def spent(self, now: float) -> float:
        if not self.timed:
            return self.keys
        return self._seconds_before + (0 if self.since is None else max(0, now - self.since))

    def used(self, now: float) -> float:
        return min(1.0, self.spent(now) / self.allowed)

    def right(self, word: str) -> int:
        """How much of the word has been typed."""
        return len(self.typed) if self._begins(word) else 0

    def attempt(self, now: float) -> Attempt | None:
        """Where it stands, once a key has been typed."""
        if self.since is None:
            return None
        return Attempt(
            str(self.pace),
            self.done,
            self.missed,
            self.typed,
            self.keys,
            self.spent(now) if self.timed else 0,
            streak=self.streak,
            best=self.best,
            clean=self.clean,
            picked=tuple(sorted(self.picked)),
        )

    def update(self, now: float) -> None:
        while self.passed is None and self.since is not None and self.spent(now) >= self.allowed:
            late = self.spent(now) - self.allowed if self.timed else 0
            self._pass(now - late, cleared=False)

    def key(self, char: str, at: float) -> None:
        """A word ends itself, so a Space or Enter after it is harmless."""
        self.update(at)
        if self.passed is not None or (char == " " and not self.typed):
            return
        if char in ERASERS:
            return
        self.since = at if self.since is None else self.since
        self.keys += 1
        self._type(char)
        if self.right(self.hurdle.word) == len(self.hurdle.word):
            self._pass(at, cleared=True)
        elif self.treat and self.right(self.treat) == len(self.treat):
            self.picked.add(self.done)
            self.typed = ""
        self.update(at)

    def give_up(self, at: float) -> None:
        self.last, self.passed = Passing(at, False, self.used(at)), False
        self.done += 1

    def _type(self, char: str) -> None:
        word, was = self.hurdle.word, self.typed
        self.typed += char
        if self._begins(word) or self._begins(self.treat):
            return
        self.typed = char
        if not (self._begins(word) and not word.lower().startswith(was.lower())):  # drops a treat
            self.typed, self.streak, self.clean = was, 0, False

    def _begins(self, word: str) -> bool:
        return word.lower().startswith(self.typed.lower())

    def _pass(self, at: float, cleared: bool) -> None:
        self.last = Passing(at, cleared, self.used(at))
        self.streak = self.streak + 1 if cleared and self.clean else 0
        self.best = max(self.best, self.streak)
        wind = self.course.second_wind
        if not cleared:
            self.missed += 1
        elif wind and self.streak and self.streak % wind == 0:
            self.missed = max(0, self.missed - 1)
        self.done, self.typed, self.keys, self.clean = self.done + 1, "", 0, True
        self.since, self._seconds_before = at, 0
        if not self.footing:
            self.passed = False
        elif self.done == len(self.course.hurdles):
            self.passed = True
