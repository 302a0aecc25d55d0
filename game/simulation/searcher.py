"""How a simulated player hunts for dragon balls. It knows only what the map shows."""

from collections.abc import Callable
from functools import partial

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, journeys, world_map
from game.campaign.state.dragon_balls import Cell

WORTH_DIGGING = 0.6  # the share of the possible cells that one hole must cover
STRIDES = ((3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (-2, 2), (2, -2), (-2, -2))


class Searcher:
    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._goal: tuple[Cell, bool] | None = None  # where to go, and whether to dig there
        self._clues: object = None

    def next_move(self) -> Callable[[], None] | None:
        """None when there is nothing to do. The move may still find the day too short."""
        campaign, search = self.campaign, hunt.current(self.campaign)
        if hunt.closed(campaign):
            return None
        if hunt.marked(search):
            return partial(journeys.fetch, campaign)
        if not search.pings:
            return partial(hunt.ping if hunt.unfound(search) else journeys.chase, campaign)
        width = hunt.band_width(campaign)
        clues = (campaign.world.id, search.locked, width, *search.pings, *search.digs)
        if clues != self._clues:
            self._goal, self._clues = self._plan(), clues
        if self._goal is None:
            return partial(journeys.fetch, campaign)
        cell, dig = self._goal
        if cell != search.you:
            x, y = next(world_map.path(search.you, cell))
            return partial(hunt.walk, campaign, x - search.you[0], y - search.you[1])
        return partial(hunt.dig if dig else hunt.ping, campaign)

    def _plan(self) -> tuple[Cell, bool] | None:
        """None once the game itself knows where to dig."""
        campaign, radar = self.campaign, hunt.radar(self.campaign)
        if radar.finished:
            return None
        you, on_map = radar.hunt.you, world_map.cells(campaign.world)
        hole = min(radar.best_holes, key=partial(world_map.distance, you))
        if radar.covered(hole) >= WORTH_DIGGING * len(radar.possible):
            return hole, True

        def doubt(spot: Cell) -> tuple[int, int]:
            left = sum(cells * cells for cells in radar.answers(spot).values())
            return left, world_map.distance(spot, hole)

        around = ((you[0] + x, you[1] + y) for x, y in STRIDES)
        spots = [spot for spot in around if spot in on_map and radar.can_tell(spot)]
        if spots:
            return min(spots, key=doubt), False
        return hole, not radar.can_tell(hole)
