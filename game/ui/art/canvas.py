"""Pixels, two to a cell. Colours are 0xRRGGBB integers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby

from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

WHITE, BLACK = 0xFFFFFF, 0x000000
SHADOW = 0.32


def rgb(colour: str) -> int:
    return int(colour[1:], 16)


@lru_cache(maxsize=4096)
def mix(one: int, other: int, share: float) -> int:
    """`share` of the way from one colour to the other."""
    return sum(
        round((one >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift
        for shift in (16, 8, 0)
    )


@dataclass(frozen=True, eq=False)
class Image:
    """Rows of colours, with None where it is clear."""

    rows: tuple[tuple[int | None, ...], ...]

    @classmethod
    def from_text(cls, text: str, palette: Mapping[str, str]) -> Image:
        colours = {letter: rgb(colour) for letter, colour in palette.items()}
        colours |= {letter.upper(): mix(each, BLACK, SHADOW) for letter, each in colours.items()}
        rows = text.split()
        width = max(map(len, rows), default=0)
        return cls(tuple(tuple(map(colours.get, row.ljust(width, "."))) for row in rows))

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def runs(self) -> list[tuple[int, int, list[int]]]:
        """Each unbroken stretch of colour with its x and y, so that drawing is a few slices."""
        found = []
        for y, row in enumerate(self.rows):
            for clear, run in groupby(enumerate(row), key=lambda pixel: pixel[1] is None):
                if not clear:
                    pixels = list(run)
                    found.append((pixels[0][0], y, [colour or 0 for _, colour in pixels]))
        return found

    def mirrored(self) -> Image:
        return Image(tuple(row[::-1] for row in self.rows))

    def scaled(self, times: int) -> Image:
        wide = [tuple(pixel for pixel in row for _ in range(times)) for row in self.rows]
        return Image(tuple(row for row in wide for _ in range(times)))

    def tinted(self, colour: int, share: float) -> Image:
        rows = (tuple(p if p is None else mix(p, colour, share) for p in row) for row in self.rows)
        return Image(tuple(rows))


class Canvas:
    def __init__(self, rows: list[list[int]]) -> None:
        self.rows = rows
        self.width, self.height = len(rows[0]) if rows else 0, len(rows)
        self._labels: dict[int, list[tuple[int, str, int, int]]] = {}

    def copy(self) -> Canvas:
        return Canvas([row[:] for row in self.rows])

    def put(self, x: int, y: int, colours: list[int]) -> None:
        if 0 <= y < self.height and -len(colours) < x < self.width:
            colours = colours[max(0, -x) : self.width - x]
            self.rows[y][max(0, x) : max(0, x) + len(colours)] = colours

    def draw(self, image: Image, x: int, y: int) -> None:
        for left, top, colours in image.runs:
            self.put(x + left, y + top, colours)

    def stand(self, image: Image, centre: int, floor: int) -> None:
        """Draw an image with its feet on the floor."""
        self.draw(image, centre - image.width // 2, floor - image.height)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in range(y, y + height):
            self.put(x, row, [colour] * width)

    def oval(self, x: float, y: float, wide: float, tall: float, colour: int) -> None:
        """Filled, around a centre, with these radii."""
        for row in range(round(y - tall), round(y + tall) + 1):
            if (inside := 1 - ((row - y) / max(tall, 0.5)) ** 2) > 0:
                reach = round(wide * inside**0.5 - 0.3)
                self.put(round(x) - reach, row, [colour] * (2 * reach + 1))

    def label(self, x: int, cell_row: int, text: str, colour: int, on: int) -> None:
        """Text over the picture."""
        self._labels.setdefault(cell_row, []).append((max(0, x), text, colour, on))

    def strips(self) -> list[Strip]:
        rows = self.rows
        strips = [_strip(tuple(rows[y]), tuple(rows[y + 1])) for y in range(0, self.height - 1, 2)]
        for y, labels in self._labels.items():
            for x, text, colour, on in labels if 0 <= y < len(strips) else ():
                words, row = Strip([Segment(text, _style(colour, on, bold=True))]), strips[y]
                parts = [row.crop(0, x), words, row.crop(x + words.cell_length, self.width)]
                strips[y] = Strip.join(parts).crop(0, self.width)
        return strips


@lru_cache(maxsize=4096)
def _style(colour: int, on: int, bold: bool | None = None) -> Style:
    top, bottom = (Color.from_rgb(c >> 16, c >> 8 & 255, c & 255) for c in (colour, on))
    return Style(color=top, bgcolor=bottom, bold=bold)


@lru_cache(maxsize=256)
def _strip(upper: tuple[int, ...], lower: tuple[int, ...]) -> Strip:
    segments = [
        Segment((" " if top == bottom else "▀") * len(list(run)), _style(top, bottom))
        for (top, bottom), run in groupby(zip(upper, lower, strict=True))
    ]
    return Strip(segments, len(upper))
