"""One count as it runs: keys come in with their arrival times, and words go to the referee."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.play.pace import KEYS_A_WORD
from game.play.short_names import Speller
from game.play.typed_text import ERASERS, edited
from game.rules.commands import TYPO
from game.storage.settings import Typing
from game.transcripts.recorded_fight import Heard, RecordedFight

LONGEST_WORD = 40
QUICKEST_KEY = 0.05  # seconds; for the figures only, since a remote terminal sends keys in bursts


class RunningCount:
    """It lasts `seconds`, or else until `budget` keys are spent."""

    def __init__(
        self, recorded: RecordedFight, began: float, seconds: float, budget: int | None = None
    ) -> None:
        recorded.open_count()
        self.recorded, self.began, self.budget = recorded, began, budget
        self.seconds = math.inf if budget else seconds
        self.deadline = began + self.seconds
        self.speed = 1.0  # how many times faster than life it is shown
        self.speller: Speller | None = None  # for a typist who may use short names
        self.first = recorded.number
        self.combo = bool(recorded.fight.count and recorded.fight.count.attack.strikes)
        self.typed = ""
        self.heard: list[Heard] = []
        self.heard_at = -math.inf
        self.keys = 0  # erasing aside, so that a corrected slip still costs its key
        self.ended_keys = 0  # as of the last word ended
        self.typing_seconds = 0.0
        self._first_key: float | None = None

    def progress(self, now: float) -> float:
        """From 0 to 1."""
        if now >= self.deadline:
            return 1.0
        spent = self.keys / self.budget if self.budget else (now - self.began) / self.seconds
        return max(0.0, min(1.0, spent))

    def number(self, now: float) -> int:
        return max(1, self.first - int(self.progress(now) * self.first))

    def end(self, now: float) -> None:
        self.deadline = min(self.deadline, now)

    def key(self, char: str, at: float) -> None:
        if at < self.began or self.progress(at) >= 1:
            return
        if char in ERASERS:
            self.typed = edited(self.typed, char)
        elif not char.isspace():
            self._first_key = at if self._first_key is None else self._first_key
            self.typed = (self.typed + char)[:LONGEST_WORD]
            self.keys += 1
        elif self.typed:
            self.recorded.call(self.number(at))
            word, self.typed = self.typed, ""
            self.keys += 1
            self.ended_keys, self.typing_seconds = self.keys, at - (self._first_key or at)
            if self.speller:
                word = self.speller.in_full(word, self.recorded.waiting)
            self.heard += self.recorded.hear(
                word, None if self.budget else (at - self.began) * self.speed
            )
            self.heard_at = at

    def close(self) -> None:
        self.typed = ""
        self.heard += self.recorded.close_count()


@dataclass(frozen=True)
class CountTyping:
    """What one of the player's counts adds to their typing figures."""

    words: int
    right_keys: int
    keys: int
    seconds: float
    combo: bool

    @classmethod
    def of(cls, count: RunningCount, words: int) -> "CountTyping":
        right = sum(len(word.text) + 1 for word in count.heard if word.command != TYPO)
        keys = count.ended_keys
        seconds = max(count.typing_seconds, keys * QUICKEST_KEY)
        return cls(words, min(right, keys), keys, seconds, count.combo)


def typing_of(tallies: Sequence[CountTyping]) -> Typing | None:
    """Speed leaves out combos where it can, since they measure reading more than typing."""
    typed = [tally for tally in tallies if tally.keys and tally.seconds > 0]
    if not typed:
        return None
    timed = [tally for tally in typed if not tally.combo] or typed
    keys_a_second = sum(t.right_keys for t in timed) / sum(t.seconds for t in timed)
    return Typing(
        wpm=round(keys_a_second * 60 / KEYS_A_WORD, 1),
        accuracy=round(sum(t.right_keys for t in typed) / sum(t.keys for t in typed), 3),
        words_a_count=round(sum(t.words for t in tallies) / len(tallies), 2),
    )
