"""Opens the game headless at one size, and paints whatever it shows."""

import os
import shutil
import tempfile
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from unittest.mock import patch

from pyte.screens import Char
from rich.cells import cell_len

from game.storage.home import Home
from tests.support.campaign_screens import SETTLED, campaign_player, put
from tests.support.live_fights import Clock
from tests.support.player import playing, title
from tests.support.saves import RELEASE, SAMPLES
from tests.support.terminal import paint

TODAY = 1_800_000_000.0


class Screens(dict):
    """By name. Each is a function that takes a `Session` to its screen."""

    def add(self, function):
        self[function.__name__.replace("_", "-")] = function
        return function


class Session:
    """One launch of the game, in a home of its own."""

    def __init__(self, catalogue, home, size, settings, stack):
        self.catalogue, self.home, self._stack = catalogue, home, stack
        self._options = {"size": size, "clock": Clock(TODAY), **SETTLED, **settings}

    async def open(self, opening=title, *keys, **settings):
        launch = playing(self.catalogue, opening, **self._options | settings)
        self.player = await self._stack.enter_async_context(launch)
        await self.press(*keys)

    async def show(self, make_screen, *keys, **settings):
        await self.open(lambda game: game.push_screen(make_screen()), *keys, **settings)

    async def resume(self, campaign, *keys):
        """With no campaign, a new one begins."""
        if campaign:
            put(self.home, campaign.state)
        launch = campaign_player(self.catalogue, **self._options)
        self.player = await self._stack.enter_async_context(launch)
        await self.press(*keys)

    async def press(self, *keys):
        """A number among the keys is seconds to wait."""
        for key in keys:
            await (self.player.press(key) if isinstance(key, str) else self.player.wait(key))
            await self.player.pilot.pause()

    def add_past_games(self):
        """Saves, replays and a hall of fame."""
        home = Home.locate()
        shutil.copytree(RELEASE / "saves", home.campaigns, dirs_exist_ok=True)
        shutil.copy(SAMPLES / "hall-of-fame-v1.db", home.hall_of_fame)
        home.replays.mkdir(parents=True, exist_ok=True)
        for day, replay in enumerate(sorted((RELEASE / "replays").iterdir()), 1):
            name = replay.name.replace("-", "-vs-", 1)
            shutil.copy(replay, home.replays / f"2027-01-{day:02}-193000-{name}")

    async def picture(self):
        await self.player.pilot.pause()
        for moving in self.player.app.screen.query("MovingPicture"):
            moving.paint()
        await self.player.settle()
        return paint(_cells(self.player.strips), *self.player.app.size)


@asynccontextmanager
async def session(catalogue, size, settings=None, no_color=False):
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ):
        os.environ.update(FIVECOUNT_HOME=home, TERM="xterm-256color", COLORTERM="truecolor")
        os.environ.pop("NO_COLOR", None)
        os.environ.update({"NO_COLOR": "1"} if no_color else {})
        async with AsyncExitStack() as stack:
            yield Session(catalogue, Path(home), size, settings or {}, stack)


def _cells(strips):
    """As pyte would hold them."""
    buffer = [defaultdict(lambda: Char(" ")) for _ in strips]
    for row, strip in zip(buffer, strips, strict=True):
        x = 0
        for text, style, _ in strip:
            ink, paper = (_hex(colour) for colour in (style.color, style.bgcolor))
            marks = {"bold": bool(style.bold), "underscore": style.underline}
            for char in text:
                row[x] = Char(char, ink, paper, reverse=style.reverse, **marks)
                x += cell_len(char)
    return buffer


def _hex(colour):
    return colour.get_truecolor().hex[1:] if colour and not colour.is_default else "default"
