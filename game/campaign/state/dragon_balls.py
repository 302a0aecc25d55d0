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
    bearing: str = ""  # all that a jammed radar gives
    echo: int | None = None  # where a second ring begins, if a decoy answered too
    holes: int = 0  # dug before it, which matters if the ball moves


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
    twist: str = ""  # of the locked ball
    decoy: Cell | None = None
    tracks: list[Cell] = field(default_factory=list)  # the rival's, in a race
    twists_met: list[str] = field(default_factory=list)  # each once, the latest last
    steps: int = 0
    happened: list[str] = field(default_factory=list)

    def forget_clues(self) -> None:
        self.locked, self.pings, self.digs = None, [], []
        self.twist, self.decoy, self.tracks = "", None, []
