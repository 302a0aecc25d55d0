"""One world's hunt as it is saved. This is a released format: a new field needs a default."""

from dataclasses import dataclass, field
from typing import Literal

Cell = tuple[int, int]


@dataclass
class Ball:
    at: Cell
    holder: Literal["ground", "you", "rival"] = "ground"
    marked: bool = False
    encounter: str = ""  # drawn when it is first dug up


@dataclass
class Ping:
    at: Cell
    near: int
    far: int


@dataclass
class Hunt:
    """One world's set of balls."""

    you: Cell
    rival: Cell
    balls: list[Ball]
    scatterings: int = 0
    stone_until: int = 0
    rival_rests_until: int = 0
    locked: int | None = None  # the ball that the radar follows
    pings: list[Ping] = field(default_factory=list)
    digs: list[Cell] = field(default_factory=list)

    def forget_clues(self) -> None:
        self.locked, self.pings, self.digs = None, [], []
