"""Screens that fill the terminal."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Footer, Static

from game.ui.widgets.dialogs import Notice
from game.ui.widgets.screen import GameScreen, R


class FullScreen(GameScreen[R]):
    """F1 shows `HELP`, which is markup."""

    BINDINGS = [Binding("f1", "help", "Help", key_display="F1")]

    def action_help(self) -> None:
        paragraphs = [" ".join(part.split()) for part in (self.HELP or "").split("\n\n")]
        text = "\n\n".join([*filter(None, paragraphs), "[$faint]Ctrl+Q quits from anywhere.[/]"])
        self.app.push_screen(Notice("Help", Content.from_markup(text)))


class Page(FullScreen[R]):
    """It has a banner above and its keys below, and Esc goes back from it."""

    BINDINGS = [Binding("escape", "back", "Back", key_display="Esc")]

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
