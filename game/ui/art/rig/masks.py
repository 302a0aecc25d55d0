"""Sets of pixels, each held as the bits of one integer.

Shading, clipping and outlining a shape are then a few shifts, with no loop over its pixels.
"""

import cmath
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.ui.art.canvas import Image

THINNEST = 0.52  # the radius at which a line is one unbroken pixel wide
MOST_COLOURS = 255

_CIRCLE = [cmath.rect(1, math.tau * (step + 0.5) / 16) for step in range(16)]
_HALF_CIRCLE = [cmath.rect(1, math.pi * (step / 4 - 0.5)) for step in range(5)]
_BITS = bytes.maketrans(b"01", b"\0\1")


def oval(centre: complex, radii: complex) -> list[complex]:
    return [centre + complex(at.real * radii.real, at.imag * radii.imag) for at in _CIRCLE]


def capsule(start: complex, end: complex, first: float, last: float) -> list[complex]:
    """The edge of a line with round ends of these radii."""
    along = (end - start) / abs(end - start) if end != start else 1
    first, last = max(THINNEST, first), max(THINNEST, last)
    return [end + at * along * last for at in _HALF_CIRCLE] + [
        start - at * along * first for at in _HALF_CIRCLE
    ]


@dataclass(frozen=True)
class Grid:
    """The pixel at x, y is bit `y * width + x`. Its sides stay empty, so shifts never wrap."""

    width: int
    height: int

    def polygon(self, points: Sequence[complex]) -> int:
        heights = [math.ceil(point.imag - 0.5) for point in points]
        first, width = min(heights), self.width
        rows, most = [0] * (max(heights) - first), width - 4
        last, start = points[-1], heights[-1]
        for point, end in zip(points, heights, strict=True):
            if start != end:
                top, bottom = (start, end) if start < end else (end, start)
                slope = (point.real - last.real) / (point.imag - last.imag)
                x = last.real + (top + 0.5 - last.imag) * slope + 0.5
                for y in range(top - first, bottom - first):
                    # Each edge flips all that is to its right, which leaves the inside set.
                    rows[y] ^= -1 << (4 if x < 4 else most if x > most else int(x))
                    x += slope
            last, start = point, end
        mask = 0
        for row in reversed(rows[: max(0, self.height - first)]):
            mask = mask << width | row
        return self.moved(mask, 0, first)

    def pixel(self, x: int, y: int) -> int:
        return 1 << y * self.width + x if 4 <= x < self.width - 4 and 0 <= y < self.height else 0

    def above(self, y: int) -> int:
        return (1 << y * self.width) - 1

    def moved(self, mask: int, across: int, down: int) -> int:
        by = down * self.width + across
        return mask << by if by >= 0 else mask >> -by

    def grown(self, mask: int) -> int:
        return mask | mask << 1 | mask >> 1 | mask << self.width | mask >> self.width

    def image(self, colours: Mapping[int, int]) -> tuple[Image, int, int]:
        """Masks that do not overlap, by colour, as a trimmed image with its left and top."""
        planes = [0] * 8
        for number, mask in enumerate(list(colours.values())[:MOST_COLOURS], 1):
            for plane in range(number.bit_length()):
                if number >> plane & 1:
                    planes[plane] |= mask
        # Writing a plane in binary gives each of its bits a byte, so that the planes can be added.
        total = sum(
            int.from_bytes(f"{mask:b}".encode().translate(_BITS)) << plane
            for plane, mask in enumerate(planes)
        )
        numbers = total.to_bytes(max(self.width, (total.bit_length() + 7) // 8), "little")
        top = (len(numbers) - len(numbers.lstrip(b"\0"))) // self.width if total else 0
        starts = range(top * self.width, len(numbers), self.width)
        rows = [numbers[at : at + self.width].ljust(self.width, b"\0") for at in starts]
        left = min(self.width - 1, *(self.width - len(row.lstrip(b"\0")) for row in rows))
        right = max(left + 1, *(len(row.rstrip(b"\0")) for row in rows))
        colour_of = [None, *colours].__getitem__
        return Image(tuple(tuple(map(colour_of, row[left:right])) for row in rows)), left, top
