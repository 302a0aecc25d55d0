"""Being away from a fight, which is a forfeit once the rules' limit has passed (1.4)."""

from collections.abc import Callable

from game.rules.commands import Command
from game.rules.definitions import Ruleset
from game.storage.settings import Settings

FORFEIT = Command("forfeit")


class Absence:
    """Timed from now, on top of `already` seconds. The relaxed setting lifts the limit."""

    def __init__(
        self, rules: Ruleset, settings: Settings, clock: Callable[[], float], already: float = 0
    ) -> None:
        self._left: float | None = None if settings.relaxed else int(rules.away_seconds - already)
        self._clock, self._last = clock, clock()

    def seconds_left(self) -> float | None:
        """None if there is no limit."""
        # Counted down step by step, so that a clock set back neither adds time nor takes it.
        now = self._clock()
        if self._left is not None:
            self._left = max(0, self._left - max(0, now - self._last))
        self._last = now
        return self._left

    def too_long(self) -> bool:
        return self.seconds_left() == 0
