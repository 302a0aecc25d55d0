"""A world's map as a widget, in pixels or in text, as large as there is room for."""

from textual.geometry import Offset
from textual.widget import Widget

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, world_map
from game.campaign.state.dragon_balls import Cell
from game.ui.app import FiveCount
from game.ui.art.canvas import Canvas
from game.ui.campaign.hunt import pixel_map
from game.ui.campaign.hunt.ground import TIDES
from game.ui.campaign.hunt.layout import Layout
from game.ui.campaign.hunt.text_map import text_map
from game.ui.widgets.painted import Painted
from game.ui.widgets.pixels import Pixels

TIDE_SECONDS, SWEEP_SECONDS = 0.6, 0.7


def _layout(widget: Widget, campaign: Campaign) -> Layout:
    width, height = widget.size
    return Layout.fitting(campaign.world, width, 2 * height, hunt.current(campaign).you)


def cell_at(widget: Widget, campaign: Campaign, screen_offset: Offset) -> Cell | None:
    cell = _layout(widget, campaign).cell_under(*(screen_offset - widget.region.offset))
    shown = widget.region.contains_point(screen_offset)
    return cell if shown and cell in world_map.cells(campaign.world) else None


class TextMap(Painted):
    def __init__(self, game: FiveCount, campaign: Campaign) -> None:
        super().__init__(id="map")
        self.game, self.campaign = game, campaign

    def on_resize(self) -> None:
        self.changed()

    def changed(self) -> None:
        self.show(text_map(self.campaign, _layout(self, self.campaign), self.game.ink))


class PixelMap(Pixels):
    def __init__(self, game: FiveCount, campaign: Campaign) -> None:
        super().__init__(id="map")
        self.game, self.campaign = game, campaign
        self._frames: dict[int, Canvas] = {}  # by tide, until anything changes
        self._possible = self._before = hunt.radar(campaign).possible
        self._pings = len(hunt.current(campaign).pings)
        self._sweep_ends = 0.0

    def on_resize(self) -> None:
        self.changed()

    def changed(self) -> None:
        """A new ping starts a sweep, and any other change cuts one short."""
        radar = hunt.radar(self.campaign)
        sweeps = len(radar.hunt.pings) > self._pings and not self.game.settings.reduced_motion
        self._before, self._possible = self._possible, radar.possible
        self._pings = len(radar.hunt.pings)
        self._sweep_ends = self.game.clock() + SWEEP_SECONDS if sweeps else 0.0
        self._frames.clear()
        self.paint()

    def paint(self) -> None:
        if not self.size.area:
            return
        now = self.game.clock()
        tide = 0 if self.game.settings.reduced_motion else int(now / TIDE_SECONDS) % TIDES
        if now < self._sweep_ends:
            self.show(self._frame(tide, 1 - (self._sweep_ends - now) / SWEEP_SECONDS))
            return
        if tide not in self._frames:
            self._frames[tide] = self._frame(tide)
        self.show(self._frames[tide])

    def _frame(self, tide: int, turn: float | None = None) -> Canvas:
        catalogue, campaign = self.game.catalogue, self.campaign
        search, layout = hunt.current(campaign), _layout(self, campaign)
        ground = (catalogue, campaign.world.id, layout, tide)
        canvas = pixel_map.shaded(*ground, self._possible)
        if search.pings and len(self._possible) > 1:
            pixel_map.draw_reading(canvas, layout, search.pings[-1])
        if turn is not None:
            before = pixel_map.shaded(*ground, self._before)
            canvas = pixel_map.swept(before, canvas, layout, search.you, turn)
        pixel_map.draw_pieces(canvas, catalogue, campaign, layout)
        return canvas
