"""What every screen has: the game, and a notice when the terminal is too small."""

from typing import TypeVar, cast

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from game.ui.app import SMALLEST, FiveCount
from game.ui.terminal.keyboard import KeyedScreen
from game.ui.textual_hooks import forget_dead_widgets

R = TypeVar("R")


class GameScreen(KeyedScreen[R]):
    """A subclass yields its widgets from `body`."""

    ALLOW_SELECT = False

    @property
    def game(self) -> FiveCount:
        return cast(FiveCount, self.app)

    @property
    def topmost(self) -> bool:
        return self.app.screen is self

    def body(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield Static(id="too-small")

    def on_resize(self) -> None:
        (width, height), size = SMALLEST, self.app.size
        text = (
            f"Five Count needs {width}×{height}.\n"
            f"This terminal is {size.width}×{size.height}.\n"
            "The game is held until it is larger."
        )
        for notice in self.query("#too-small").results(Static):
            notice.display = self.game.too_small
            notice.update(Content(text))

    def on_unmount(self) -> None:
        forget_dead_widgets()

    def leave(self, result: R | None = None) -> None:
        """As `dismiss`, but harmless when a second key asks again before the screen has gone."""
        if self.topmost:
            self.dismiss(result)
