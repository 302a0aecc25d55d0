"""How a simulated player hunts for dragon balls. It knows only what the map shows."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, world_map
from game.campaign.dragon_balls.state import Cell

WORTH_DIGGING = 0.5  # the share of the possible cells that one hole must cover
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
        marked = [ball.at for ball in search.balls if ball.marked and ball.holder == "ground"]
        if marked:
            nearest = min(marked, key=partial(world_map.distance, search.you))
            close = world_map.within_dig(search.you, nearest)
            return partial(hunt.dig, campaign) if close else self._toward(nearest)
        if not hunt.unfound(search):
            close = hunt.beside_rival(campaign)
            return partial(hunt.confront, campaign) if close else self._toward(search.rival)
        if not search.pings:
            return partial(hunt.ping, campaign)
        clues = (campaign.world.id, *(ping.at for ping in search.pings), *search.digs)
        if self._goal is None or clues != self._clues:
            self._goal, self._clues = self._plan(), clues
        cell, dig = self._goal
        if cell != search.you:
            return self._toward(cell)
        return partial(hunt.dig if dig else hunt.ping, campaign)

    def _toward(self, goal: Cell) -> Callable[[], None]:
        here = hunt.current(self.campaign).you
        x, y = next(world_map.path(here, goal))
        return partial(hunt.walk, self.campaign, x - here[0], y - here[1])

    def _plan(self) -> tuple[Cell, bool]:
        campaign, search = self.campaign, hunt.current(self.campaign)
        possible, width = sorted(hunt.possible(campaign)), hunt.band_width(campaign)

        def covered(hole: Cell) -> int:
            return sum(world_map.within_dig(hole, cell) for cell in possible)

        def left_after(spot: Cell) -> int:
            bands = Counter(world_map.distance(spot, cell) // width for cell in possible)
            return sum(size * size for size in bands.values())

        hole = max(
            possible, key=lambda cell: (covered(cell), -world_map.distance(cell, search.you))
        )
        around = ((search.you[0] + x, search.you[1] + y) for x, y in STRIDES)
        spots = [spot for spot in around if spot in world_map.cells(campaign.world)]
        spot = min(
            spots, key=lambda at: (left_after(at), world_map.distance(at, hole)), default=None
        )
        informative = spot and left_after(spot) < len(possible) ** 2
        if spot and informative and covered(hole) < WORTH_DIGGING * len(possible):
            return spot, False
        return hole, True
