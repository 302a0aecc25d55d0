"""A fight played against a clock: wind-ups, counts, and the pauses in which hits are seen.

Time only ever comes in as an argument. Subclasses say where each move and each key comes from.
"""

import math
from collections import deque
from collections.abc import Iterable
from enum import Enum, auto

from game.ai.reflexes import Typed
from game.play.count import RunningCount
from game.play.guidance.tells import Tell
from game.play.shout import RunningShout
from game.play.struggle import RunningStruggle
from game.rules.events import (
    AbilityFired,
    CountClosed,
    Ended,
    Event,
    Finished,
    StruggleEnded,
    Transformed,
)
from game.rules.timing import beat_scale, first_number
from game.transcripts.recorded_fight import RecordedFight

# Seconds. These set how long things are shown, and never change the rules.
WINDUP_SHOWN = 0.3
MOVE_SHOWN = 0.9
HIT_SHOWN = 0.8
TURNING_POINT_SHOWN = 2.0  # a struggle's end, or a change of form that nobody chose
STRUGGLE_READY = 1.4
ENDING_SHOWN = 2.2
FINISHER_SHOWN = 3.2
ASLEEP = 15.0  # a gap this long between updates means that the machine slept


class Stage(Enum):
    MOVE = auto()  # waiting for someone's move
    SHOUT = auto()
    WINDUP = auto()
    COUNT = auto()
    STRUGGLE = auto()
    AFTER = auto()  # showing what just happened
    OVER = auto()


class TimedFight:
    player: int | None = None  # the seat that the keyboard plays
    only_hint = ""  # a lesson shows one word at a time

    def __init__(self, recorded: RecordedFight) -> None:
        self.recorded = recorded
        self.stage = Stage.AFTER
        self.now = self.since = self.until = 0.0  # on the fight's own clock, which can be held
        self.count: RunningCount | None = None
        self.shout: RunningShout | None = None
        self.struggle: RunningStruggle | None = None
        self.tell: Tell | None = None
        self.happened: list[Event] = []  # what the last move or count did
        self.notice = ""
        self.changes = 0  # goes up whenever there is something new to paint
        self.speed = 1.0
        self._keys: deque[tuple[float, str]] = deque()
        self._shown = len(recorded.events)
        self._last: float | None = None

    @property
    def last_hit(self) -> CountClosed | None:
        return next((event for event in self.happened if isinstance(event, CountClosed)), None)

    @property
    def players_go(self) -> bool:
        return self.recorded.fight.actor == self.player and not self.recorded.fight.outcome

    @property
    def keys_left(self) -> float | None:
        """How many more keys the player's count has room for, where the pace says."""
        return None

    def time_of(self, clock: float) -> float:
        """A reading of the outside clock, as the fight's own time."""
        return self.now + (0 if self._last is None else (clock - self._last) * self.speed)

    def hold(self) -> None:
        """Stop the fight's clock until the next update."""
        self._last = None

    def update(self, clock: float, keys_drained: bool = True) -> None:
        """Move on to `clock`. The player's count stays open until queued keys have been given."""
        if (now := self.time_of(clock)) - self.now < ASLEEP * self.speed:
            self.now = max(self.now, now)
        self._last = clock
        if self.stage is Stage.COUNT:
            self._run_count(keys_drained)
        elif self.struggle:
            self._run_struggle(self.struggle, keys_drained)
        elif self.stage is Stage.WINDUP and self.now >= self.until:
            self._open_count()
        elif self.stage is Stage.AFTER and self.now >= self.until:
            self._carry_on()
        if self.stage is Stage.MOVE:
            self._find_move()

    def skip(self) -> None:
        """Jump to the end of a count that the player is only looking at."""
        if self.stage is Stage.WINDUP:
            self._open_count()
        if self.count and self.stage is Stage.COUNT:
            self.now = max(self.now, self.count.deadline)
            self._run_count(keys_drained=True)
        elif self.struggle:
            self.now = max(self.now, self.struggle.deadline)
            self._run_struggle(self.struggle, keys_drained=True)
        elif self.stage is Stage.AFTER:
            self.until = self.now

    # What a subclass supplies

    def _find_move(self) -> None:
        """Play the next move and call `_present`, if there is one yet."""
        raise NotImplementedError

    def _begin_count(self, beats: float) -> RunningCount:
        raise NotImplementedError

    def _begin_struggle(self, began: float) -> RunningStruggle:
        raise NotImplementedError

    def _windup(self) -> float:
        return WINDUP_SHOWN

    def _progressed(self, events: list[Event]) -> None:
        """A move was made or a count closed."""

    # The stages

    def _enter(self, stage: Stage, seconds: float = math.inf) -> None:
        self.stage, self.since, self.until = stage, self.now, self.now + seconds
        self.changes += 1

    def _carry_on(self) -> None:
        self.count = None
        if self.recorded.fight.outcome:
            self._enter(Stage.OVER)
        elif self.recorded.fight.count:
            self.notice = ""
            self._enter(Stage.WINDUP, self._windup())
        elif self.recorded.fight.struggle:
            self.struggle = self._begin_struggle(self.now + STRUGGLE_READY)
            self._enter(Stage.STRUGGLE)
        else:
            self._enter(Stage.MOVE)

    def _present(self, at_once: bool = False) -> None:
        """Show what has happened since it was last called, for as long as it deserves."""
        self.happened, self._shown = (
            self.recorded.events[self._shown :],
            len(self.recorded.events),
        )
        self._progressed(self.happened)
        kinds = {type(event) for event in self.happened}
        if Finished in kinds or Ended in kinds:
            self._enter(Stage.AFTER, FINISHER_SHOWN if Finished in kinds else ENDING_SHOWN)
        elif StruggleEnded in kinds or {AbilityFired, Transformed} <= kinds:
            self._enter(Stage.AFTER, TURNING_POINT_SHOWN)
        elif self.last_hit and self.last_hit.count.met_by:
            self._carry_on()
        elif self.last_hit:
            self._enter(Stage.AFTER, HIT_SHOWN)
        elif at_once or self.recorded.fight.count:
            self._carry_on()
        else:
            self._enter(Stage.AFTER, MOVE_SHOWN)

    def _open_count(self) -> None:
        fight = self.recorded.fight
        self._keys.clear()
        beats = first_number(fight.match.rules, fight.sides[fight.actor]) * beat_scale(fight)
        self.count = self._begin_count(beats)
        self._enter(Stage.COUNT, self.count.seconds)

    def _will_type(self, words: Iterable[Typed]) -> None:
        """Spread each word's keys over the time that it took."""
        for word in words:
            each = (word.ended - word.began) / (len(word.text) + 1)
            for index, char in enumerate(f"{word.text} ", 1):
                self._keys.append((self.now + word.began + index * each, char))

    def _run_count(self, keys_drained: bool) -> None:
        count = self.count
        assert count
        while self._keys and self._keys[0][0] <= self.now:
            at, char = self._keys.popleft()
            count.key(char, at)
            self.changes += char.isspace()
        if not keys_drained and self.players_go:
            return
        if (number := count.number(self.now)) < self.recorded.number:
            self.recorded.call(number)
            self.changes += 1
        fight = self.recorded.fight
        if fight.count and fight.count.met_by and not self._keys:
            count.end(self.now)
        if count.progress(self.now) >= 1:
            count.close()
            self._present()

    def _run_struggle(self, struggle: RunningStruggle, keys_drained: bool) -> None:
        self.changes += struggle.update(self.now)
        if keys_drained and struggle.progress(self.now) >= 1:
            self.struggle = None
            for seat, command in struggle.commands():
                self.recorded.play(seat, command)
            self._present()
