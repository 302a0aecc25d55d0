"""Where an effect plays, and what one of its pieces comes to at one instant."""

import math
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random
from typing import NamedTuple

from game.ui.art.canvas import BLACK, WHITE, Point, mix
from game.ui.effects.camera import Camera

PLAIN = 0xFFE066
UNITS_TALL = 16  # a fighter's height, in the lengths that pieces give
FLICKER = 10  # changes a second. Each one is sent to the terminal.


def in_ticks(seconds: float) -> float:
    """The time as flickering things see it, which stands still between their changes."""
    return int(seconds * FLICKER) / FLICKER


class Mark(NamedTuple):
    """Where a fighter stands."""

    x: float
    feet: float
    height: float
    facing: int = 1  # 1 is right, -1 left
    hands: Point | None = None  # left out, they are held out in front of the chest

    def point(self, part: str) -> Point:
        x, feet, height, facing, hands = self
        cramped = max(0, height * 1.6 - feet)  # with no room above, it is held out in front too
        return {
            "mouth": (x + facing * height * 0.42, feet - height * 0.58),
            "hands": hands or (x + facing * height * 0.5, feet - height * 0.47),
            "eyes": (x + facing * height * 0.15, feet - height * 0.7),
            "body": (x, feet - height * 0.47),
            "front": (x + facing * height * 0.25, feet - height * 0.47),
            "feet": (x, feet),
            "overhead": (x + facing * cramped * 1.3, feet - height * 1.35 + cramped),
        }[part]


@dataclass
class Staging:
    """`source` makes the effect, and `target` is their foe."""

    source: Mark
    target: Mark
    colour: int = PLAIN  # for pieces that have none
    power: float = 1  # multiplies every size
    now: float = 0  # seconds, for what flickers and spins. Reduced motion leaves it at 0.
    camera: Camera = field(default_factory=Camera)
    unit: float = 0  # pixels to a length; left out, from the source's height
    floor: float | None = None  # where light falls; left out, at the source's feet

    def point(self, anchor: str) -> Point:
        if anchor == "sky":
            return self.source.x + (self.target.x - self.source.x) * 0.68, self.source.height * 0.3
        if anchor == "between":
            (x0, y0), (x1, y1) = self.source.point("body"), self.target.point("body")
            return (x0 + x1) / 2, (y0 + y1) / 2
        if anchor == "foe":  # a blast between fighters on one level flies level
            (x, y), level = self.target.point("front"), self.source.point("hands")[1]
            return x, level if abs(level - y) < self.target.height * 0.2 else y
        if anchor.startswith("foe-"):
            return self.target.point(anchor.removeprefix("foe-"))
        return self.source.point(anchor)


class Tones(NamedTuple):
    edge: int
    body: int
    light: int


@lru_cache(maxsize=64)
def tones(colour: int) -> Tones:
    """The edge is the colour squared, which deepens a pale one where black would dirty it."""
    deep = sum(round((colour >> shift & 255) ** 2.4 / 255**1.4) << shift for shift in (16, 8, 0))
    return Tones(mix(deep, BLACK, 0.12), colour, mix(colour, WHITE, 0.6))


@lru_cache(maxsize=64)
def scatter(seed: int) -> list[tuple[float, float, float]]:
    """The same chance numbers for a seed, so that a spark keeps its course from frame to frame."""
    dice = Random(seed)
    return [(dice.random(), dice.random(), dice.random()) for _ in range(40)]


@dataclass
class Stroke:
    """One piece at one instant, in pixels."""

    start: Point
    end: Point
    share: float  # of its time, eased
    size: float
    colour: int
    unit: float = 1
    now: float = 0
    count: int = 8
    arc: float = 0
    weave: float = 0
    facing: int = 1
    floor: float | None = None

    def along(self, share: float) -> Point:
        (x0, y0), (x1, y1) = self.start, self.end
        bow = self.arc * math.sin(share * math.pi) + self.weave * math.sin(share * 2 * math.tau)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share - bow

    @property
    def tip(self) -> Point:
        return self.along(self.share)

    @property
    def travels(self) -> bool:
        return self.start != self.end

    @property
    def tick(self) -> int:
        return round(self.now * FLICKER)

    @property
    def tones(self) -> Tones:
        return tones(self.colour)

    @property
    def chances(self) -> list[tuple[float, float, float]]:
        return scatter(self.count)[: self.count]
