"""Boxes over the current screen. A plain string is never read as markup."""

from collections.abc import Sequence
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Static

from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.screen import GameScreen, R


class Dialog(GameScreen[R], ModalScreen[R]):
    BINDINGS = [Binding("escape", "close")]

    def __init__(self, heading: str, text: str | Content = "") -> None:
        super().__init__()
        self.heading = heading
        self.text = Content(text) if isinstance(text, str) else text

    def frame(self, keys: str) -> Vertical:
        frame = Vertical(id="dialog")
        frame.border_title, frame.border_subtitle = Content(self.heading), Content(keys)
        return frame

    def action_close(self) -> None:
        self.leave()


class Notice(Dialog[None]):
    BINDINGS = [Binding("enter,space,f1", "close")]

    def body(self) -> ComposeResult:
        with self.frame("Enter closes"), VerticalScroll(id="scroll"):
            yield Static(self.text, id="text")

    def on_click(self) -> None:
        self.leave()


class Ask(Dialog[Any]):
    """Gives the chosen value, or None for Esc."""

    def __init__(self, heading: str, text: str | Content, choices: Sequence[MenuItem]) -> None:
        super().__init__(heading, text)
        self.choices = choices

    def body(self) -> ComposeResult:
        with self.frame("↑↓ Enter · Esc goes back"):
            if self.text:
                yield Static(self.text, id="question")
            yield Menu(self.choices)

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.leave(event.value)
