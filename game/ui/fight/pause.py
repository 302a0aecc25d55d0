"""Esc in a fight: step away, offer a tie, or forfeit (1.4)."""

import math
from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from game.play.absence import FORFEIT, Absence
from game.rules.commands import Command
from game.transcripts.recorded_fight import RecordedFight
from game.ui.app import FiveCount
from game.ui.fight.abilities import AbilitiesScreen
from game.ui.fight.move_list import MoveListScreen
from game.ui.widgets.dialogs import Ask, Dialog
from game.ui.widgets.menu import MenuItem


def pause(game: FiveCount, recorded: RecordedFight, leave_by: Callable[[Command], None]) -> None:
    absence = partial(Absence, recorded.match.rules, game.settings, game.wall_clock)
    limit = absence().seconds_left()
    away = f"be back within {clock_face(limit)}, or lose" if limit else "for as long as you like"
    choices = [
        MenuItem("Fight on"),
        MenuItem("Step away", "away", away),
        MenuItem("Offer a tie", Command("offer"), "a foe who is winning will refuse"),
        MenuItem("Forfeit", FORFEIT, "you lose, but you live"),
        MenuItem("Move list", "moves", "every move and word"),
        MenuItem("Abilities", "abilities", "yours and theirs (F2)"),
    ]

    def chosen(value: object) -> None:
        if isinstance(value, Command):
            leave_by(value)
        elif value == "away":
            game.push_screen(
                AwayDialog(absence()), lambda late: leave_by(FORFEIT) if late else None
            )
        elif value == "moves":
            game.push_screen(MoveListScreen(recorded.match.rules))
        elif value == "abilities":
            game.push_screen(AbilitiesScreen.during(recorded))

    game.push_screen(Ask("Time out", "", choices), chosen)


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


class AwayDialog(Dialog[bool]):
    """True if the player was not back in time."""

    BINDINGS = [Binding("enter,space", "close")]

    def __init__(self, absence: Absence, heading: str = "Stepped away") -> None:
        super().__init__(heading)
        self.absence = absence

    def body(self) -> ComposeResult:
        with self.frame("Enter returns to the fight"):
            yield Static(id="text")

    def on_mount(self) -> None:
        self.set_interval(0.5, self.tick)
        self.tick()

    def tick(self) -> None:
        if self.absence.too_long():
            self.leave(True)
        text = "The referee will wait."
        if (left := self.absence.seconds_left()) is not None:
            text = f"The referee will wait {clock_face(left)} more. Then you forfeit."
        self.query_one("#text", Static).update(Content(text))

    def action_close(self) -> None:
        self.leave(self.absence.too_long())
