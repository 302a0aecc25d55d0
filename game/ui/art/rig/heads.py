"""A head that is drawn pixel by pixel, fitted to a skeleton of any size."""

import math
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import product

from game.content.definitions.art import HEAD_MIDDLE
from game.ui.art.rig.shading import PLAIN, SHADOW, Painting
from game.ui.art.rig.skeleton import Skeleton

DRAWN_RADIUS = 4.5  # of the skull that a head's pixels are drawn around
CLOSE_ENOUGH = 0.15  # within this of its own size, a head is not resampled
HEAD_INK = "head:"  # before its letters in an outfit's palette, which has the body's too

Rows = tuple[str, ...]


def crown_of(rows: Rows) -> float:
    """How far it reaches above the middle of the skull, whose radius is 10."""
    top = next((y for y, row in enumerate(rows) if row.strip(".")), 0)
    return (HEAD_MIDDLE[1] - top) * 10 / DRAWN_RADIUS


def paint_head(painting: Painting, rows: Rows, skeleton: Skeleton) -> None:
    """It lies down with the body, but does not nod: a small turn would scramble its pixels."""
    times = skeleton.radius / DRAWN_RADIUS
    times = 1 if abs(times - 1) < CLOSE_ENOUGH else times
    left, top = math.floor(skeleton.head.real), math.floor(skeleton.head.imag)
    lying = skeleton.nod.imag < -0.8
    masks: dict[str, int] = defaultdict(int)
    for (x, y), letter in _resampled(rows, times).items():
        across, down = (y, -x) if lying else (x, y)
        masks[letter] |= painting.grid.pixel(left + across, top + down)
    for letter, mask in masks.items():
        tone = SHADOW if letter.isupper() else PLAIN
        painting.flat(HEAD_INK + letter.lower(), tone, mask, inside=False)


@lru_cache(maxsize=32)
def _resampled(rows: Rows, times: float) -> dict[tuple[int, int], str]:
    """Letters by their place from the middle. Where two meet the rarer wins, so eyes survive."""
    counts = Counter("".join(rows).lower())
    drawn = [(x, y, each) for y, row in enumerate(rows) for x, each in enumerate(row)]
    pixels: dict[tuple[int, int], str] = {}
    for x, y, letter in sorted(drawn, key=lambda pixel: -counts[pixel[2].lower()]):
        if letter != ".":
            covered = _covered(x - HEAD_MIDDLE[0], times), _covered(y - HEAD_MIDDLE[1], times)
            pixels |= dict.fromkeys(product(*covered), letter)
    return pixels


def _covered(place: int, times: float) -> range:
    if times < 1:
        return range(round(place * times), round(place * times) + 1)
    return range(math.ceil((place - 0.5) * times), math.ceil((place + 0.5) * times))
