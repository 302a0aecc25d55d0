"""Lines typed against the clock: a master's drill, or a sprint on Snake Way."""

from collections.abc import Sequence

from game.campaign.campaign import Campaign
from game.campaign.encounters.scenes import beats_for
from game.campaign.state.campaign import Attempt
from game.play.pace import Pace
from game.play.typed_text import ERASERS, edited
from game.rules.parser import plain

UNTIMED_SLIPS = 3  # with no clock, it is wrong keys that fail a drill


class TypingDrill:
    """Each line is a call and its answer. The clock starts with the first key.

    One that was broken off goes on from where it stood, and its clock from the next key.
    """

    def __init__(self, campaign: Campaign, lines: Sequence[tuple[str, str]], pace: Pace) -> None:
        self.lines, self.pace, self.timed = lines, pace, not pace.keys_per_beat
        self.seconds = sum(beats_for(campaign, answer) for _, answer in lines) * pace.beat
        earlier = campaign.attempt or Attempt()
        self.done, self.slips, self.typed = earlier.done, earlier.slips, earlier.typed
        self._seconds_before = earlier.seconds
        self.began: float | None = None
        self.passed: bool | None = None

    def attempt(self, now: float) -> Attempt | None:
        """Where it stands, once a key has been typed."""
        if self.began is None:
            return None
        seconds = self.seconds - self.time_left(now)
        return Attempt(str(self.pace), self.done, self.slips, self.typed, seconds=seconds)

    @property
    def line(self) -> tuple[str, str]:
        return self.lines[min(self.done, len(self.lines) - 1)]

    @property
    def right(self) -> int:
        """How many of the typed keys match so far."""
        pairs = zip(self.typed, self.line[1], strict=False)
        wrong = (n for n, (one, two) in enumerate(pairs) if plain(one) != plain(two))
        return next(wrong, min(len(self.typed), len(self.line[1])))

    @property
    def progress(self) -> float:
        return min(1.0, (self.done + self.right / len(self.line[1])) / len(self.lines))

    @property
    def shortfall(self) -> str:
        """What the line that was missed wanted, and what it got."""
        got = f'You typed "{self.typed[-40:]}".' if self.typed else "You had not begun it."
        return f'That line wanted "{self.line[1]}". {got}'

    def time_left(self, now: float) -> float:
        if not self.timed:
            return self.seconds
        running = 0.0 if self.began is None else now - self.began
        return max(0.0, self.seconds - self._seconds_before - running)

    def update(self, now: float) -> None:
        if self.passed is None and not self.time_left(now):
            self.passed = False

    def key(self, char: str, at: float) -> None:
        """A line ends itself, so a Space or Enter after it is harmless."""
        self.update(at)
        if self.passed is not None or (char in (" ", *ERASERS) and not self.typed):
            return
        self.began = at if self.began is None else self.began
        clean = self.right == len(self.typed)
        self.typed = edited(self.typed, char)
        if clean and self.right < len(self.typed):
            self.slips += 1
        if not self.timed and self.slips >= UNTIMED_SLIPS:
            self.passed = False
        elif self.right == len(self.line[1]):
            self.done, self.typed = self.done + 1, ""
            self.passed = True if self.done >= len(self.lines) else None
