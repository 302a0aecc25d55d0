"""The application: the content, the player's settings, and the stack of screens."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from textual import events
from textual.binding import Binding
from textual.filter import LineFilter

from game.content.catalogue import Catalogue
from game.content.problems import BadFile
from game.content.watcher import ContentWatcher
from game.storage.home import Home
from game.storage.pack_library import PackLibrary
from game.storage.settings import SettingsFile
from game.ui.ink import Ink
from game.ui.terminal.clock import HEARTBEAT, GameClock
from game.ui.terminal.decoder import Decoder
from game.ui.terminal.filters import PlainAscii, SixteenColours, can_draw_blocks
from game.ui.terminal.keyboard import Keyboard
from game.ui.textual_hooks import HookedApp, key_clock
from game.ui.theme import DUSK, STARK

SMALLEST = (80, 24)


class FiveCount(HookedApp):
    """`opening` puts up the first screen. When the last screen is dismissed, the game ends."""

    TITLE = "Five Count"
    CSS_PATH = "game.tcss"
    ENABLE_COMMAND_PALETTE = False
    BINDINGS = [Binding("ctrl+c", "quit", show=False, priority=True)]

    def __init__(
        self,
        catalogue: Catalogue,
        home: Home,
        opening: Callable[["FiveCount"], object],
        packs: Sequence[Path] = (),
        clock: Callable[[], float] | None = None,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self._settings_file = SettingsFile(home.settings)
        self.settings = self._settings_file.read()
        self.encoding = "utf-8"  # the terminal's
        super().__init__()
        self.catalogue, self.home, self.packs = catalogue, home, packs
        self.library = PackLibrary(home)
        self.watcher = ContentWatcher(lambda: [*self.library.switched_on(), *packs])
        self.clock, self.wall_clock = clock or GameClock(key_clock), wall_clock
        self.keyboard = Keyboard(self, super().on_event, self.was_stalled, lambda: self.too_small)
        self._plain, self._sixteen = PlainAscii(lambda: self.encoding), SixteenColours()
        self.last_transcript: Callable[[], str] = str  # for a crash report
        self.parting_words: list[str] = []  # printed once the terminal is given back
        self._opening = opening
        for palette in (DUSK, STARK):
            self.register_theme(palette.theme)
        self._apply_theme()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return DUSK.theme.variables

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, lambda _: self.call_later(self._end_if_empty))
        self.run_worker(self.keyboard.run())
        self._keep_time()
        self._opening(self)
        for trouble in filter(
            None, (self._settings_file.trouble, *self.library.choices.troubles())
        ):
            self.warn(trouble)

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST[0] or self.size.height < SMALLEST[1]

    @property
    def few_colours(self) -> bool:
        return self.console.color_system in ("standard", "windows")

    def arrival(self, event: events.Key) -> float:
        """When a key arrived. It is stamped as it is read, so waiting its turn cannot move it."""
        if isinstance(self.clock, GameClock):
            return self.clock.reading_at(event.time)
        return self.clock()

    def was_stalled(self, event: events.Key) -> bool:
        return isinstance(self.clock, GameClock) and self.clock.stalled_until(event.time)

    def _keep_time(self) -> None:
        self.clock()
        asyncio.get_running_loop().call_later(HEARTBEAT, self._keep_time)

    def warn(self, text: str) -> None:
        self.notify(text, severity="warning", timeout=8, markup=False)

    def pick_up_changes(self) -> bool:
        """Reload the content if its files have changed. Never call it while a fight is on."""
        if not self.watcher.changed():
            return False
        try:
            self.catalogue = self.watcher.load()
        except BadFile as error:  # the built-in files themselves: play on with what was loaded
            self.catalogue = replace(self.catalogue, left_out=error.problems)
        return True

    def remember(self, **changes: Any) -> None:
        """Change some settings, and keep them."""
        old, new = self.settings, replace(self.settings, **changes)
        self.settings = new
        if old.high_contrast != new.high_contrast or old.plain_ascii != new.plain_ascii:
            self._apply_theme()
            self.refresh_css()
        try:
            if news := self._settings_file.write(self.settings):
                self.warn(news)
        except OSError as error:
            self.warn(f"The settings could not be saved: {error.strerror}.")

    @property
    def plain(self) -> bool:
        """Whether only ASCII reaches the terminal."""
        return self.settings.plain_ascii or not can_draw_blocks(self.encoding)

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = list(super().get_line_filters())
        if self.few_colours:
            filters.append(self._sixteen)
        if self.plain:
            filters.append(self._plain)
        return filters

    def new_decoder(self) -> Decoder:
        return Decoder(self.encoding)

    def take_input(self, arrivals: Sequence[events.Event]) -> None:
        self.keyboard.receive(arrivals)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded:
            self.take_input([event])
        else:
            await super().on_event(event)

    def _apply_theme(self) -> None:
        palette = STARK if self.settings.high_contrast else DUSK
        self.ink, self.theme = Ink(palette), palette.name
        self.animation_level = "none"

    def _end_if_empty(self) -> None:
        if len(self.screen_stack) == 1:
            self.exit()
