"""The clock that counts, drills and warm-ups run on."""

import math
from collections.abc import Callable

HEARTBEAT = 0.1  # seconds between readings while the game is running
STALL = 0.35  # a longer gap between readings means that it was not


class GameClock:
    """Seconds for which the game has been running. Time spent stopped or stalled is left out.

    `source` is the clock that keys are stamped by. Something must call this every `HEARTBEAT`.
    """

    def __init__(self, source: Callable[[], float]) -> None:
        self._source = source
        self._last = source()
        self._lost = 0.0
        self._resumed = -math.inf  # when the last stall ended, by `source`

    def __call__(self) -> float:
        now = self._source()
        if now - self._last > STALL:
            self._lost += now - self._last
            self._resumed = now
        self._last = now
        return now - self._lost

    def reading_at(self, stamp: float) -> float:
        """What this clock read when `source` gave `stamp`. It stands still through a stall."""
        self()
        return max(stamp, self._resumed) - self._lost

    def stalled_until(self, stamp: float) -> bool:
        """Whether a key with this stamp may have been kept waiting by the game itself."""
        self()
        return stamp < self._resumed + STALL
