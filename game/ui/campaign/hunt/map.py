"""A world's map, as large as there is room for."""

from textual.geometry import Offset
from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, world_map
from game.campaign.dragon_balls.state import Cell
from game.ui.app import FiveCount
from game.ui.campaign.hunt import pixel_map
from game.ui.campaign.hunt.ground import TIDES
from game.ui.campaign.hunt.layout import Layout
from game.ui.campaign.hunt.text_map import text_map
from game.ui.widgets.painted import Painted

TIDE_SECONDS, SWEEP_SECONDS = 0.6, 0.7


class WorldMap(Painted):
    def __init__(self, game: FiveCount, campaign: Campaign) -> None:
        super().__init__()
        self.game, self.campaign = game, campaign
        self._frames: dict[int, list[Strip]] = {}  # by tide, until anything changes
        self._possible = self._before = hunt.radar(campaign).possible
        self._sweep_ends = 0.0

    @property
    def in_text(self) -> bool:
        return self.game.plain or self.game.no_color

    @property
    def _layout(self) -> Layout:
        you, (width, height) = hunt.current(self.campaign).you, self.size
        return Layout.fitting(self.campaign.world, width, 2 * height, you)

    def cell_at(self, screen_offset: Offset) -> Cell | None:
        cell = self._layout.cell_under(*(screen_offset - self.region.offset))
        shown = self.region.contains_point(screen_offset)
        return cell if shown and cell in world_map.cells(self.campaign.world) else None

    def on_resize(self) -> None:
        self.changed()

    def changed(self, pinged: bool = False) -> None:
        """Repaint after a choice. A sweep that is still going round is cut short."""
        self._before, self._possible = self._possible, hunt.radar(self.campaign).possible
        sweeps = pinged and not self.game.settings.reduced_motion
        self._sweep_ends = self.game.clock() + SWEEP_SECONDS if sweeps else 0.0
        self._frames.clear()
        self.paint()

    def paint(self) -> None:
        if not self.size.area:
            return
        now, still = self.game.clock(), self.in_text or self.game.settings.reduced_motion
        tide = 0 if still else int(now / TIDE_SECONDS) % TIDES
        if now < self._sweep_ends and not still:
            self.show(self._pixels(tide, 1 - (self._sweep_ends - now) / SWEEP_SECONDS))
            return
        if tide not in self._frames:
            text = self.in_text and text_map(self.campaign, self._layout, self.game.ink)
            self._frames[tide] = text or self._pixels(tide)
        self.show(self._frames[tide])

    def _pixels(self, tide: int, turn: float | None = None) -> list[Strip]:
        catalogue, campaign, layout = self.game.catalogue, self.campaign, self._layout
        search, ground = hunt.current(campaign), (catalogue, campaign.world.id, layout, tide)
        canvas = pixel_map.shaded(*ground, self._possible)
        if search.pings and len(self._possible) > 1:
            pixel_map.draw_reading(canvas, layout, search.pings[-1])
        if turn is not None:
            before = pixel_map.shaded(*ground, self._before)
            canvas = pixel_map.swept(before, canvas, layout, search.you, turn)
        pixel_map.draw_pieces(canvas, catalogue, campaign, layout)
        return canvas.strips()
