"""What every screen has: the game, help on F1, and a notice when the terminal is too small."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, TypeVar, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from game.ui.textual_hooks import forget_dead_widgets

if TYPE_CHECKING:
    from game.ui.app import FiveCount

R = TypeVar("R")

SMALLEST = (80, 24)


class GameScreen(Screen[R]):
    """`HELP` is markup. A subclass yields its widgets from `body`."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("f1", "help", "Help", key_display="F1")]
    TAKES_WORDS: ClassVar[bool] = False  # letters are typed on it, and are not hotkeys
    MOVEMENT_KEYS: ClassVar[tuple[str, ...]] = ()  # repeat while held, as the arrows do

    @property
    def ready(self) -> bool:
        """Whether it can be given a key. Until then, keys wait."""
        return self.is_mounted

    @property
    def takes_pasted_keys(self) -> bool:
        """Whether a paste that the terminal did not mark may be typed out on it just now."""
        return False

    @property
    def game(self) -> FiveCount:
        return cast("FiveCount", self.app)

    @property
    def topmost(self) -> bool:
        return self.app.screen is self

    def body(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield from self.body()
        yield Static(id="too-small")

    def on_resize(self) -> None:
        (width, height), size = SMALLEST, self.app.size
        for notice in self.query("#too-small").results(Static):
            notice.display = self.game.too_small
            notice.update(
                Content(
                    f"Five Count needs {width}×{height}.\n"
                    f"This terminal is {size.width}×{size.height}.\n"
                    "The game is held until it is larger."
                )
            )

    def on_unmount(self) -> None:
        forget_dead_widgets()

    def leave(self, result: R | None = None) -> None:
        """As `dismiss`, but harmless when a second key asks again before the screen has gone."""
        if self.topmost:
            self.dismiss(result)

    def action_help(self) -> None:
        from game.ui.widgets.dialogs import Notice

        self.app.push_screen(Notice("Help", Content.from_markup(help_text(self))))


def help_text(scene: GameScreen[R]) -> str:
    paragraphs = [" ".join(part.split()) for part in (scene.HELP or "").split("\n\n")]
    return "\n\n".join([*filter(None, paragraphs), "[$faint]Ctrl+Q quits from anywhere.[/]"])
