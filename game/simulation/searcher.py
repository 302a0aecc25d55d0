"""A simulated player's way with the radar. It knows only what the map shows."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, world_map
from game.campaign.state import Cell

WORTH_DIGGING = 0.5  # the share of the possible cells that one hole must cover
STRIDES = ((3, 0), (-3, 0), (0, 3), (0, -3), (2, 2), (-2, 2), (2, -2), (-2, -2))


class Searcher:
    def __init__(self, tale: Campaign) -> None:
        self.tale = tale
        self._goal: tuple[Cell, bool] | None = None  # where to go, and whether to dig there
        self._clues: object = None

    def next_move(self) -> Callable[[], None] | None:
        """None when there is nothing to do. The move may still find the day too short."""
        tale, state = self.tale, hunt.current(self.tale)
        if hunt.closed(tale):
            return None
        marked = [ball.at for ball in state.balls if ball.marked and ball.holder == "ground"]
        if marked:
            nearest = min(marked, key=partial(world_map.distance, state.you))
            close = world_map.within_dig(state.you, nearest)
            return partial(hunt.dig, tale) if close else self._toward(nearest)
        if not hunt.unfound(state):
            close = hunt.beside_rival(tale)
            return partial(hunt.confront, tale) if close else self._toward(state.rival)
        if not state.pings:
            return partial(hunt.ping, tale)
        clues = (tale.world.id, *(ping.at for ping in state.pings), *state.digs)
        if self._goal is None or clues != self._clues:
            self._goal, self._clues = self._plan(), clues
        cell, dig = self._goal
        if cell != state.you:
            return self._toward(cell)
        return partial(hunt.dig if dig else hunt.ping, tale)

    def _toward(self, goal: Cell) -> Callable[[], None]:
        here = hunt.current(self.tale).you
        x, y = next(world_map.path(here, goal))
        return partial(hunt.walk, self.tale, x - here[0], y - here[1])

    def _plan(self) -> tuple[Cell, bool]:
        tale, state = self.tale, hunt.current(self.tale)
        possible, width = sorted(hunt.possible(tale)), hunt.band_width(tale)

        def covered(hole: Cell) -> int:
            return sum(world_map.within_dig(hole, cell) for cell in possible)

        def left_after(spot: Cell) -> int:
            bands = Counter(world_map.distance(spot, cell) // width for cell in possible)
            return sum(size * size for size in bands.values())

        hole = max(possible, key=lambda cell: (covered(cell), -world_map.distance(cell, state.you)))
        around = ((state.you[0] + x, state.you[1] + y) for x, y in STRIDES)
        spots = [spot for spot in around if spot in world_map.cells(tale.world)]
        spot = min(
            spots, key=lambda at: (left_after(at), world_map.distance(at, hole)), default=None
        )
        telling = spot and left_after(spot) < len(possible) ** 2
        if spot and telling and covered(hole) < WORTH_DIGGING * len(possible):
            return spot, False
        return hole, True
