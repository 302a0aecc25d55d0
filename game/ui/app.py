"""The application: the content, the player's settings, and the stack of screens."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter

from game.content.catalogue import Catalogue
from game.content.problems import BadFile
from game.content.shelf import Shelf
from game.storage.home import Home
from game.storage.settings import SettingsFile
from game.ui.ink import Ink
from game.ui.screens.base import SMALLEST
from game.ui.terminal.filters import PlainAscii
from game.ui.theme import DUSK, STARK

# The clock behind Textual's `Key.time`, so that keys and deadlines can be compared.
from textual._time import get_time  # isort: skip


class FiveCount(App[None]):
    """`opening` puts up the first screen. When the last screen is dismissed, the game ends."""

    TITLE = "Five Count"
    CSS_PATH = "game.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(
        self,
        catalogue: Catalogue,
        home: Home,
        opening: Callable[["FiveCount"], object],
        packs: Sequence[Path] = (),
        clock: Callable[[], float] = get_time,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self._settings_file = SettingsFile(home.settings)
        self.settings = self._settings_file.read()
        self._plain = PlainAscii()
        super().__init__()
        self.catalogue, self.home, self.packs = catalogue, home, packs
        self.shelf = Shelf(home.mods, packs)
        self.clock, self.wall_clock = clock, wall_clock
        self.crash: Exception | None = None
        self.last_transcript: Callable[[], str] = str  # for a crash report
        self._opening = opening
        for palette in (DUSK, STARK):
            self.register_theme(palette.theme)
        self._dress()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return DUSK.theme.variables

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self.call_later(self._end_if_empty))
        self._opening(self)
        if trouble := self._settings_file.trouble:
            self.warn(trouble)

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    def arrival(self, event: events.Key) -> float:
        """When a key arrived. Textual stamps it on reading, so a stall cannot move it."""
        return event.time if self.clock is get_time else self.clock()

    def warn(self, text: str) -> None:
        self.notify(text, severity="warning", timeout=8, markup=False)

    def pick_up_changes(self) -> bool:
        """Reload the content if its files have changed. Never call it while a fight is on."""
        if not self.shelf.changed():
            return False
        try:
            self.catalogue = self.shelf.load()
        except BadFile as error:  # the built-in files themselves: play on with what was loaded
            self.catalogue = replace(self.catalogue, left_out=error.problems)
        return True

    def remember(self, **changes: Any) -> None:
        """Change some settings, and keep them."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        if (before.high_contrast, before.plain_ascii) != (
            self.settings.high_contrast,
            self.settings.plain_ascii,
        ):
            self._dress()
            self.refresh_css()
        try:
            if news := self._settings_file.write(self.settings):
                self.warn(news)
        except OSError as error:
            self.warn(f"The settings could not be saved: {error.strerror}.")

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._plain] if self.settings.plain_ascii else filters

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and self.too_small:
            if getattr(event, "key", "") in ("ctrl+q", "ctrl+c"):
                self.exit()
        else:
            await super().on_event(event)

    def _dress(self) -> None:
        palette = STARK if self.settings.high_contrast else DUSK
        self.ink, self.theme = Ink(palette), palette.name
        self.animation_level = "none"

    def _end_if_empty(self) -> None:
        if len(self.screen_stack) == 1:
            self.exit()

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Close without Textual's traceback: `launch` writes a report and says where it is."""
        self._close_messages_no_wait()
