"""The one way in for keys, clicks and pastes.

Each waits here until the screen is ready and has finished with the one before, so that keys which
arrive together act as if they were typed slowly. Terminals report neither a held key nor, always,
a paste, so both are told from the times at which the keys arrived.
"""

import asyncio
import re
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.screen import Screen
from textual.widgets import Input

from game.ui.terminal.keys import OTHER_LAYOUT, QUIT, is_non_latin, is_text, rename
from game.ui.textual_hooks import is_busy

# Seconds.
FIRST_REPEAT = 1.1  # the longest that a keyboard waits before it begins to repeat
NEXT_REPEAT = 0.11  # and between repeats
LET_GO = 0.3  # a key that was repeating has been released after this long
SAME_BURST = 0.005
LONGEST_BUSY = 2.0  # keys wait no longer than this for a screen that is always at work
LONGEST_QUIT = 3.0  # and Ctrl+Q no longer than this for the keys ahead of it

LONGEST_BURST = 20  # more keys than this at once are a paste (1.5)

MOVEMENT = {"up", "down", "left", "right", "pageup", "pagedown", "plus", "minus", "equals_sign"}
WORD_MOVES = {"alt+b": "ctrl+left", "alt+f": "ctrl+right"}
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


R = TypeVar("R")


class KeyedScreen(Screen[R]):
    """What a screen tells the keyboard about itself."""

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


@dataclass
class Press:
    event: events.Key
    again: bool = False  # the key before was this one too, so it may be the first repeat
    held: bool = False
    pasted: bool = False


class Keyboard:
    def __init__(
        self,
        app: App[None],
        deliver: Callable[[events.Event], Awaitable[None]],
        was_stalled: Callable[[events.Key], bool],
        too_small: Callable[[], bool],
    ) -> None:
        self._app, self._deliver = app, deliver
        self._was_stalled, self._too_small = was_stalled, too_small
        self._waiting: deque[Press | events.Event] = deque()
        self._arrived = asyncio.Event()
        self._last = Press(events.Key("", None))
        self._burst: list[Press] = []
        self._pressed_on: object = None  # a held key never follows on to another screen
        self._warned_on: object = None

    @property
    def pending(self) -> bool:
        """Whether anything has arrived that a screen has not been given yet."""
        return bool(self._waiting)

    def receive(self, arrivals: Iterable[events.Event]) -> None:
        for event in arrivals:
            if isinstance(event, events.Key):
                self._waiting.append(self._press(event))
            elif isinstance(event, events.Paste):
                text = _NOT_TEXT.sub("", re.sub("\r\n?", "\n", event.text))
                self._waiting.append(events.Paste(text))
            elif not (isinstance(event, events.MouseMove) and self._waiting):
                self._waiting.append(event)
        self._arrived.set()

    def _press(self, event: events.Key) -> Press:
        rename(event)
        press, last = Press(event), self._last
        gap, self._last = event.time - last.event.time, press
        if event.key == last.event.key and gap < FIRST_REPEAT:
            press.again = True
            if (last.again and gap < NEXT_REPEAT) or (last.held and gap < LET_GO):
                press.held = last.held = True

        if gap > SAME_BURST or self._was_stalled(event):
            self._burst = []
        if is_text(event):
            self._burst.append(press)
            if len(self._burst) > LONGEST_BURST:
                for each in self._burst:
                    each.pasted = True
                del self._burst[0]

        if event.key == "ctrl+q":
            asyncio.get_running_loop().call_later(LONGEST_QUIT, self._app.exit)
        return press

    async def run(self) -> None:
        """Hand over whatever arrives, for as long as the game runs."""
        while True:
            await self._arrived.wait()
            while self._waiting:
                screen, first = await self._ready_screen(), self._waiting[0]
                if isinstance(first, Press):
                    await self._hand_over(screen, first)
                elif not self._too_small():
                    await self._deliver(first)
                self._waiting.popleft()
            self._arrived.clear()

    async def _ready_screen(self) -> KeyedScreen[object]:
        loop = asyncio.get_running_loop()
        began = loop.time()
        while True:
            screen, waited = self._app.screen, loop.time() - began
            ready = isinstance(screen, KeyedScreen) and screen.ready
            if ready and (waited > LONGEST_BUSY or not is_busy(self._app)):
                assert isinstance(screen, KeyedScreen)
                return screen
            await asyncio.sleep(0 if waited < 0.01 else 0.002)

    async def _hand_over(self, screen: KeyedScreen[object], press: Press) -> None:
        event = press.event
        in_a_box = isinstance(screen.focused, Input) or _in_a_text_area(screen)
        if self._too_small():
            if event.key in QUIT:
                self._app.exit()
            return
        if press.pasted and not (in_a_box or screen.takes_pasted_keys):
            await self._deliver(self._rest_of_paste())
            return
        if event.key in WORD_MOVES and event.character:
            await self._word_move(event, in_a_box)
            return
        repeats = screen is self._pressed_on and self._may_repeat(screen, event)
        if press.again and not repeats:
            if await self._is_held(press):
                return
            screen = await self._ready_screen()
        self._pressed_on = screen
        if screen.TAKES_WORDS and is_non_latin(event.character or ""):
            self._warn_once(screen)
        await self._deliver(event)

    def _warn_once(self, screen: KeyedScreen[object]) -> None:
        if screen is not self._warned_on:
            self._warned_on = screen
            self._app.notify(OTHER_LAYOUT, severity="warning", timeout=8)

    def _may_repeat(self, screen: KeyedScreen[object], event: events.Key) -> bool:
        """Moving and typing repeat. A key that answers a question does not."""
        if _in_a_text_area(screen):
            return event.key != "escape"
        if event.key in ("enter", "escape"):
            return False
        typing = screen.TAKES_WORDS or isinstance(screen.focused, Input)
        return typing or event.key in MOVEMENT or event.key in screen.MOVEMENT_KEYS

    async def _is_held(self, press: Press) -> bool:
        """A second press looks like a first repeat, until another does or does not follow."""
        if not press.held and press is self._last:
            self._arrived.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(NEXT_REPEAT):
                    while press is self._last:
                        await self._arrived.wait()
                        self._arrived.clear()
        return press.held

    def _rest_of_paste(self) -> events.Paste:
        """The pasted keys at the head of the queue, which are left there as one paste."""
        text = ""
        while self._waiting and isinstance(press := self._waiting[0], Press) and press.pasted:
            text += press.event.character or ""
            self._waiting.popleft()
        self._waiting.appendleft(paste := events.Paste(text))
        return paste

    async def _word_move(self, event: events.Key, in_a_box: bool) -> None:
        """Option+arrow on a Mac sends the same bytes as Esc followed by B or F."""
        if in_a_box:
            await self._deliver(events.Key(WORD_MOVES[event.key], None))
            return
        event.key = str(event.character)
        self._waiting.insert(1, Press(event))
        await self._deliver(events.Key("escape", None))


def _in_a_text_area(screen: Screen[Any]) -> bool:
    """Asked by name, since the class is slow to import and only the workshop has one."""
    return any(kind.__name__ == "TextArea" for kind in type(screen.focused).__mro__)
