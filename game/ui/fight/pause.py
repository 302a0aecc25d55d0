"""Esc in a fight: step away, offer a tie, or forfeit (1.4)."""

import math
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from game.rules.commands import Command
from game.transcripts.recorded_fight import RecordedFight
from game.ui.app import FiveCount
from game.ui.fight.move_list import MoveListScreen
from game.ui.widgets.dialogs import Ask, Dialog
from game.ui.widgets.menu import MenuItem

FORFEIT = Command("forfeit")


def pause(game: FiveCount, recorded: RecordedFight, leave_by: Callable[[Command], None]) -> None:
    limit = None if game.settings.relaxed else recorded.match.rules.away_seconds
    away = f"be back within {clock_face(limit)}, or lose" if limit else "for as long as you like"
    choices = [
        MenuItem("Fight on"),
        MenuItem("Step away", "away", away),
        MenuItem("Offer a tie", Command("offer"), "a foe who is winning will refuse"),
        MenuItem("Forfeit", FORFEIT, "you lose, but you live"),
        MenuItem("Move list", "moves", "every move and word"),
    ]

    def chosen(value: object) -> None:
        if isinstance(value, Command):
            leave_by(value)
        elif value == "away":
            game.push_screen(AwayDialog(limit), lambda late: leave_by(FORFEIT) if late else None)
        elif value == "moves":
            game.push_screen(MoveListScreen(recorded.match.rules))

    game.push_screen(Ask("Time out", "", choices), chosen)


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


class AwayDialog(Dialog[bool]):
    """True if the player was not back in time."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "close")]

    def __init__(self, limit: int | None) -> None:
        super().__init__("Stepped away")
        self.limit = limit
        self._away = 0.0

    def body(self) -> ComposeResult:
        with self.frame("Enter returns to the fight"):
            yield Static(id="text")

    def on_mount(self) -> None:
        self._last = self.game.wall_clock()
        self.set_interval(0.5, self.tick)
        self.tick()

    @property
    def late(self) -> bool:
        # Summed step by step, so that a clock set back neither adds time nor takes it.
        now = self.game.wall_clock()
        self._away, self._last = self._away + max(0, now - self._last), now
        return self.limit is not None and self._away >= self.limit

    def tick(self) -> None:
        if self.late:
            self.leave(True)
        text = "The referee will wait."
        if self.limit:
            left = clock_face(max(0, self.limit - self._away))
            text = f"The referee will wait {left} more. Then you forfeit."
        self.query_one("#text", Static).update(Content(text))

    def action_close(self) -> None:
        self.leave(self.late)
