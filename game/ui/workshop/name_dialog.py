"""Ask for a name, or a few words."""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, Static

from game.content.problems import printable
from game.ui.widgets.dialogs import Dialog
from game.workshop.changes import NotChanged


class NameDialog(Dialog[str]):
    """Stays open, saying why, until `accept` has taken the text. It gives what `accept` did."""

    DEFAULT_CSS = """
    NameDialog Input, NameDialog Input:focus {
        border: none; height: 1; padding: 0 1; background: $background;
    }
    NameDialog #refusal { margin-top: 1; color: $faint; }
    """

    def __init__(self, heading: str, offered: str, note: str, accept: Callable[[str], str]) -> None:
        super().__init__(heading, note)
        self.offered, self.accept = offered, accept

    def body(self) -> ComposeResult:
        with self.frame("Enter takes it · Esc goes back"):
            yield Input(self.offered)
            yield Static(self.text, id="refusal")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            self.leave(self.accept(" ".join(printable(event.value).split())))
        except NotChanged as error:
            refusal = Content.styled(printable(str(error)), "$error")
            self.query_one("#refusal", Static).update(refusal)
