"""A screen with a banner above and its keys below, that Esc goes back from."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Footer, Static

from game.ui.widgets.screen import GameScreen, R


class Page(GameScreen[R]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "back", "Back", key_display="Esc")]

    heading = ""

    def compose(self) -> ComposeResult:
        with Horizontal(id="banner"):
            yield Static(Content(f"★ {self.heading}"), id="heading")
            yield Static(id="aside")
        yield from super().compose()
        yield Footer(show_command_palette=False)

    def set_banner(self, heading: str, aside: str = "") -> None:
        self.query_one("#heading", Static).update(Content(f"★ {heading}"))
        self.query_one("#aside", Static).update(Content(aside))

    def action_back(self) -> None:
        self.leave()
