"""What the radar says, and what follows from it. Deductions use only what the player has seen."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from game.campaign.definitions.dragon_balls import Twist, World
from game.campaign.dragon_balls import world_map
from game.campaign.dragon_balls.world_map import distance
from game.campaign.state.dragon_balls import Cell, Hunt, Ping


@dataclass(frozen=True)
class Radar:
    """The radar at one moment: take a new one after each choice."""

    world: World
    hunt: Hunt
    width: int  # of a ring, in cells

    @property
    def twist(self) -> Twist | None:
        return self.world.twists.get(self.hunt.twist)

    @cached_property
    def kind(self) -> str:
        return self.twist.kind if self.twist else ""

    def read(self, ball: Cell) -> Ping:
        """A ping from where the player stands."""
        at, decoy, holes = self.hunt.you, self.hunt.decoy, len(self.hunt.digs)
        if self.kind == "jammed":
            return Ping(at, 0, 0, bearing=world_map.bearing(at, ball), holes=holes)
        signals = [ball, decoy] if decoy and not self._sees_through(at, (ball, decoy)) else [ball]
        near, *echoes = sorted({self.ring(at, signal) for signal in signals})
        return Ping(at, near, near + self.width - 1, echo=min(echoes, default=None), holes=holes)

    def ring(self, at: Cell, signal: Cell) -> int:
        return distance(at, signal) // self.width * self.width

    def _sees_through(self, at: Cell, signals: Iterable[Cell]) -> bool:
        reach = self.twist.cells if self.twist else 0
        return any(distance(at, signal) <= reach for signal in signals)

    def after_ping(self, ball: Cell, at: Cell) -> Cell:
        """Where a ball is once it has been pinged from there. One that runs stops at the shore."""
        if not (self.twist and self.kind == "moving") or ball == at:
            return ball
        across, down = ball[0] - at[0], ball[1] - at[1]
        longer = max(abs(across), abs(down))
        for _ in range(self.twist.cells):
            ahead = (ball[0] + round(across / longer), ball[1] + round(down / longer))
            if ahead not in self._ground:
                break
            ball = ahead
        return ball

    @cached_property
    def _ground(self) -> set[Cell]:
        return set((world_map.shallows if self.kind == "sunken" else world_map.land)(self.world))

    @cached_property
    def possible(self) -> frozenset[Cell]:
        """Where the locked ball could be now."""
        hunt, dug = self.hunt, 0
        cells = self._ground if hunt.pings else set()
        for ping in hunt.pings:
            cells = _outside(cells, hunt.digs[dug : ping.holes])
            cells = {self.after_ping(cell, ping.at) for cell in cells if _agrees(ping, cell)}
            dug = ping.holes
        for start, step in pairwise(hunt.tracks):
            cells = {cell for cell in cells if next(world_map.path(start, cell), None) == step}
        if hunt.decoy:
            cells = self._with_room_for_a_decoy(cells)
        return frozenset(_outside(cells, hunt.digs[dug:]))

    def _with_room_for_a_decoy(self, cells: set[Cell]) -> set[Cell]:
        """Those for which some one place for the decoy would explain every ping."""
        decoys = dict.fromkeys(cells, _outside(self._ground, self.hunt.digs))
        for ping in self.hunt.pings:
            close = {cell for cell in self._ground if self._sees_through(ping.at, [cell])}
            first, *others = (
                {cell for cell in self._ground if near <= distance(ping.at, cell) <= far}
                for near, far in rings(ping)
            )
            for cell, sites in decoys.items():
                if others:
                    other = others[0] if cell in first else first
                    decoys[cell] = set() if cell in close else (sites & other) - close
                elif cell not in close:
                    decoys[cell] = sites & (first | close)
        return {cell for cell, sites in decoys.items() if sites}

    def expose_decoy(self, ball: Cell) -> None:
        """It has been dug up, so each ping's false ring can be struck out."""
        self.hunt.decoy = None
        for ping in self.hunt.pings:
            away = distance(ping.at, ball)
            ping.near, ping.far = next(each for each in rings(ping) if each[0] <= away <= each[1])
            ping.echo = None

    def answers(self, at: Cell) -> Counter[int | str]:
        """What a ping from there might say of the ball, and how many cells would say it."""
        signal = world_map.bearing if self.kind == "jammed" else self.ring
        return Counter(signal(at, cell) for cell in self.possible)

    def can_tell(self, at: Cell) -> bool:
        """Whether a ping from there could rule out any cell."""
        if not self.hunt.pings:
            return True
        if self.kind != "moving" and any(ping.at == at for ping in self.hunt.pings):
            return False
        fooled = self.hunt.decoy and not self._sees_through(at, self.possible)
        return len(self.answers(at)) > (2 if fooled else 1)

    def covered(self, hole: Cell) -> int:
        return len(self.possible.intersection(world_map.around(hole)))

    @cached_property
    def best_holes(self) -> list[Cell]:
        """Those that cover the most possible cells."""
        on_map = world_map.cells(self.world)
        holes = Counter(
            hole for cell in self.possible for hole in world_map.around(cell) if hole in on_map
        )
        most = max(holes.values(), default=0)
        return sorted(hole for hole, covers in holes.items() if covers == most)

    @property
    def pinned(self) -> bool:
        """Whether one hole is sure to find the ball."""
        return bool(self.possible) and self.covered(self.best_holes[0]) == len(self.possible)

    @property
    def finished(self) -> bool:
        """Whether it is time to dig: the ball is pinned, or no ping from anywhere would help."""
        return self.pinned or not any(map(self.can_tell, world_map.cells(self.world)))


def _agrees(ping: Ping, cell: Cell) -> bool:
    if ping.bearing:
        return world_map.bearing(ping.at, cell) == ping.bearing
    away = distance(ping.at, cell)
    return any(near <= away <= far for near, far in rings(ping))


def rings(ping: Ping) -> list[tuple[int, int]]:
    """The least and the most distance of each signal."""
    starts = [] if ping.bearing else [ping.near, ping.echo]
    return [(near, near + ping.far - ping.near) for near in starts if near is not None]


def _outside(cells: set[Cell], holes: list[Cell]) -> set[Cell]:
    return cells.difference(*map(world_map.around, holes))
