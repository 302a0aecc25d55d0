"""Plays the real screens through Textual's Pilot, on a clock that the test turns by hand."""

import asyncio
from concurrent import futures
from contextlib import asynccontextmanager

from textual import events
from textual.keys import _character_to_key

from game.storage.home import Home
from game.ui.app import FiveCount
from game.ui.fight.screen import FightScreen
from game.ui.menus.title import TitleScreen
from tests.support.live_fights import Clock

LABELS = ("YOUR MOVE", "GET READY", "DEFEND", "WATCH")
NAMED = {"enter": "\r", "space": " ", "tab": "\t"}


def title(game):
    game.push_screen(TitleScreen())


class Player:
    last_stamp = 0.0  # the keyboard tells repeats and bursts by the times on the keys

    def __init__(self, app, pilot, clock):
        self.app, self.pilot, self.clock = app, pilot, clock

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def text(self):
        return "\n".join(strip.text.rstrip() for strip in self.strips)

    async def settle(self):
        for _ in range(3):
            await self._keys_taken()
            await self.pilot.pause(0)
            self._let_the_foe_think()

    def _let_the_foe_think(self):
        """It thinks on a thread. Were the clock turned meanwhile, no two runs would be alike."""
        screen = self.app.screen if self.app.screen_stack else None
        if isinstance(screen, FightScreen) and screen.is_running:
            turns = screen.live.foe_turns
            if thoughts := [each for each in (turns._planning, turns._thought) if each]:
                futures.wait(thoughts)
                if turns.planning or turns._thought:
                    screen.tick()

    async def _keys_taken(self):
        await asyncio.sleep(0)
        while self.app.keyboard.pending and self.app.is_running and not self.app._exit:
            await asyncio.sleep(0)

    async def press(self, *keys, gap=2.0):
        """The keys arrive `gap` seconds apart: unhurried, unless the test says otherwise."""
        self.app.keyboard.receive([self.key(key, gap) for key in keys])
        await self.settle()

    def key(self, key, gap):
        char = key if len(key) == 1 else NAMED.get(key)
        name = _character_to_key(key) if len(key) == 1 else key
        event = events.Key("space" if key == " " else name, char)
        event.time = Player.last_stamp = Player.last_stamp + gap
        return event.set_sender(self.app)

    async def send(self, line):
        await self.press(*line, "enter")

    async def wait(self, seconds):
        self.clock.now += seconds
        if hasattr(self.app.screen, "tick") and self.app.screen.is_mounted:  # as its timer waits
            self.app.screen.tick()
        await self.settle()

    async def until(self, *texts, step=0.5):
        """Turn the clock until one of the texts is on screen, and return it."""
        for _ in range(400):
            screen = self.text
            if found := next((text for text in texts if text in screen), None):
                return found
            await self.wait(step)
        raise AssertionError(f"none of {texts} appeared:\n{self.text}")


@asynccontextmanager
async def playing(catalogue, opening=title, size=(80, 24), clock=None, **settings):
    clock = clock or Clock()
    app = FiveCount(catalogue, Home.locate(), opening, clock=clock, wall_clock=clock)
    if settings:
        app.remember(**settings)
    async with app.run_test(size=size) as pilot:
        player = Player(app, pilot, clock)
        await player.settle()
        yield player
