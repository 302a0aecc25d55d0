"""The few seconds in which the player's fighter is measured."""

import asyncio
from functools import partial

from textual.app import ComposeResult

from game.simulation.weigh_in import readings
from game.tournament.definitions import Measure
from game.tournament.tournament import TournamentContent
from game.ui.tournament import pictures
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.page import Page
from game.ui.widgets.painted import Painted


class WeighInScreen(Page[Measure]):
    """It leaves by itself. Gives None if the player goes back first."""

    HELP = """
    Your fighter spars some unseen bouts, played by the computer. The field is then scaled to what
    they dealt and took, so that each fight is a contest whoever you are.
    """
    DEFAULT_CSS = """
    WeighInScreen MovingPicture { height: 1fr; }
    WeighInScreen #scales { height: 4; }
    """
    heading = "The weigh-in"

    def __init__(self, content: TournamentContent, you: str) -> None:
        super().__init__()
        self.content, self.you = content, content.admitted(you)
        self.readings: list[Measure] = []

    def body(self) -> ComposeResult:
        place = self.content.definition.backdrop
        yield MovingPicture(partial(pictures.practising, self.game.catalogue, place, self.you))
        yield Painted(id="scales")

    def on_mount(self) -> None:
        self.run_worker(self._weigh())

    def on_resize(self) -> None:
        self._paint()

    def on_screen_resume(self) -> None:
        if len(self.readings) == self.content.definition.weigh_in.bouts:
            self.leave(self.readings[-1])

    async def _weigh(self) -> None:
        """A bout at a time, so that leaving never waits for more than one."""
        to_come = readings(self.game.catalogue, self.content, self.you.id)
        while reading := await asyncio.to_thread(next, to_come, None):
            self.readings.append(reading)
            self._paint()
        self.call_later(self.on_screen_resume)

    def _paint(self) -> None:
        ink, width = self.game.ink, self.size.width
        done, bouts = len(self.readings), self.content.definition.weigh_in.bouts
        reading = [ink(" "), ink.chip(self.you.name, ink.palette.gold)]
        if self.readings:
            so_far = self.readings[-1]
            text = f"  deals {so_far.deals:,}% of the usual damage, and takes {so_far.takes:,}%."
            reading.append(ink(text))
        rows = [
            [],
            reading,
            [ink(" "), ink.bar(done / bouts, max(1, width - 2), ink.palette.orange)],
            [ink.faint(f" {done} of {bouts} practice bouts. The field is being scaled to match.")],
        ]
        self.query_one("#scales", Painted).show([ink.row(width, row) for row in rows])
