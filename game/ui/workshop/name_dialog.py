"""Ask what something new is called."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, Static

from game.content.problems import BadFile, UnknownId, printable
from game.content.starters import LONGEST_NAME
from game.ui.widgets.dialogs import Dialog


class NameDialog(Dialog[Path]):
    """Stays open, saying why, until `create` has made a file from the name."""

    DEFAULT_CSS = """
    NameDialog Input, NameDialog Input:focus {
        border: none; height: 1; padding: 0 1; background: $background;
    }
    NameDialog #refusal { margin-top: 1; color: $faint; }
    """

    def __init__(self, heading: str, offered: str, create: Callable[[str], Path]) -> None:
        super().__init__(heading)
        self.offered, self.create = offered, create

    def body(self) -> ComposeResult:
        with self.frame("Enter makes it · Esc goes back"):
            yield Input(self.offered, max_length=LONGEST_NAME)
            yield Static("It gets a file of its own in your mods folder.", id="refusal")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.leave(self.create(" ".join(event.value.split())))
            return
        except BadFile as error:
            cause = error.problems[0].cause
        except UnknownId as error:
            cause = str(error)
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}."
        self.query_one("#refusal", Static).update(Content.styled(printable(cause), "$error"))
