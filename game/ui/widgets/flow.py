"""A blank screen that puts up other screens, one after another, from a worker."""

import asyncio
from collections.abc import Callable
from typing import Any

from textual.screen import Screen

from game.ui.app import FiveCount
from game.ui.widgets.screen import GameScreen


class Flow(GameScreen[None]):
    @property
    def ready(self) -> bool:
        """It is only ever on top between two screens, so keys wait for the next."""
        return False

    async def show(self, screen: Screen[Any]) -> Any:
        return await self.app.push_screen_wait(screen)

    async def until(self, begin: Callable[[FiveCount, Callable[[], None]], None]) -> None:
        """Wait for screens that announce their end with a callback."""
        over = asyncio.Event()
        begin(self.game, over.set)
        await over.wait()
