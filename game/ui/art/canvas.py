"""Pixels, two to a cell. Colours are 0xRRGGBB integers."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

WHITE, BLACK = 0xFFFFFF, 0x000000
CLEAR = -1
SHADOW = 0.32
MOST_TINTED = 1024  # colours that one tint remembers

Point = tuple[float, float]


def rgb(colour: str) -> int:
    return int(colour[1:], 16)


@lru_cache(maxsize=4096)
def mix(one: int, other: int, share: float) -> int:
    """`share` of the way from one colour to the other."""
    return sum(
        round((one >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift
        for shift in (16, 8, 0)
    )


def lit(pixel: int, light: int, share: float) -> int:
    """Brightened by a light. Unlike a mix it never darkens, and so never turns to grey."""
    pairs = zip(pixel.to_bytes(3), light.to_bytes(3), strict=True)
    return int.from_bytes(
        bytes(round(own + (255 - own) * added / 255 * share) for own, added in pairs)
    )


class Tint(dict[int, int]):
    """What each colour becomes under one light. A look-up is quick enough for every pixel."""

    def __init__(self, colour: int, share: float, blend: Callable[[int, int, float], int]) -> None:
        self.colour, self.share, self.blend = colour, share, blend

    def __missing__(self, pixel: int) -> int:
        if len(self) > MOST_TINTED:
            self.clear()
        self[pixel] = self.blend(pixel, self.colour, self.share)
        return self[pixel]


@lru_cache(maxsize=96)
def tint(colour: int, share: float) -> Tint:
    return Tint(colour, share, mix)


@lru_cache(maxsize=32)
def shine(colour: int, share: float) -> Tint:
    return Tint(colour, share, lit)


class Label(NamedTuple):
    x: int
    text: str
    colour: int
    on: int

    @property
    def segment(self) -> Segment:
        return Segment(self.text, cell_style(self.colour, self.on, bold=True))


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
        self.labels: dict[int, list[Label]] = {}  # by row of cells

    @classmethod
    def clear(cls, width: int, height: int) -> Canvas:
        """To draw an image on."""
        return cls([[CLEAR] * width for _ in range(height)])

    def as_image(self) -> Image:
        return Image(tuple(tuple([None if p == CLEAR else p for p in row]) for row in self.rows))

    def copy(self) -> Canvas:
        copy = Canvas([row[:] for row in self.rows])
        copy.labels = {y: labels[:] for y, labels in self.labels.items()}
        return copy

    def put(self, x: int, y: int, colours: list[int]) -> None:
        right = x + len(colours)
        if 0 <= y < self.height and right > 0 and x < self.width:
            if x < 0 or right > self.width:
                colours = colours[max(0, -x) : self.width - x]
                x, right = max(0, x), min(self.width, right)
            self.rows[y][x:right] = colours

    def draw(self, image: Image, x: int, y: int) -> None:
        for left, top, colours in image.runs:
            self.put(x + left, y + top, colours)

    def stand(self, image: Image, centre: int, floor: int) -> None:
        """Draw an image with its feet on the floor."""
        self.draw(image, centre - image.width // 2, floor - image.height)

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        for row in range(y, y + height):
            self.put(x, row, [colour] * width)

    def dot(self, x: float, y: float, colour: int) -> None:
        column, row = round(x), round(y)
        if 0 <= column < self.width and 0 <= row < self.height:
            self.rows[row][column] = colour

    def line(self, start: Point, end: Point, colour: int) -> None:
        (x0, y0), (x1, y1) = start, end
        steps = max(1, round(max(abs(x1 - x0), abs(y1 - y0))))
        for step in range(steps + 1):
            self.dot(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps, colour)

    def fill(self, row: int, left: int, right: int, paint: int | Tint) -> None:
        """Part of one row, up to but not including `right`. A tint lets the picture through."""
        left, right = left if left > 0 else 0, right if right < self.width else self.width
        if left < right and 0 <= row < self.height:
            pixels = self.rows[row]
            if isinstance(paint, int):
                pixels[left:right] = [paint] * (right - left)
            else:
                pixels[left:right] = map(paint.__getitem__, pixels[left:right])

    def wash(self, paint: Tint) -> None:
        for row in range(self.height):
            self.fill(row, 0, self.width, paint)

    def oval(self, x: float, y: float, wide: float, tall: float, paint: int | Tint) -> None:
        """Filled, around a centre, with these radii."""
        middle = round(x)
        for row, reach in self._oval_rows(y, wide, tall):
            self.fill(row, middle - reach, middle + reach + 1, paint)

    def ring(
        self, x: float, y: float, wide: float, tall: float, thickness: float, paint: int | Tint
    ) -> None:
        holes, middle = dict(self._oval_rows(y, wide - thickness, tall - thickness)), round(x)
        for row, reach in self._oval_rows(y, wide, tall):
            hole = min(holes.get(row, -1), reach - 1)
            self.fill(row, middle - reach, middle - max(0, hole), paint)
            self.fill(row, middle + hole + 1, middle + reach + 1, paint)

    def polygon(self, corners: Sequence[Point], paint: int | Tint) -> None:
        edges, heights = list(pairwise([*corners, corners[0]])), [y for _, y in corners]
        top, bottom = max(0, math.ceil(min(heights))), min(self.height, math.ceil(max(heights)))
        for row in range(top, bottom):
            crossings = sorted(
                x0 + (x1 - x0) * (row - y0) / (y1 - y0)
                for (x0, y0), (x1, y1) in edges
                if (y0 <= row) != (y1 <= row)
            )
            for left, right in zip(crossings[::2], crossings[1::2], strict=True):
                self.fill(row, round(left), max(round(right), round(left) + 1), paint)

    def _oval_rows(self, y: float, wide: float, tall: float) -> list[tuple[int, int]]:
        """Each row in the picture, and how far the oval reaches to either side in it."""
        rows = range(max(0, round(y - tall)), min(self.height, round(y + tall) + 1))
        tall = max(tall, 0.5)
        return [
            (row, int(wide * inside**0.5 + 0.2))
            for row in rows
            if wide > 0 and (inside := 1 - ((row - y) / tall) ** 2) > 0
        ]

    def label(self, x: int, cell_row: int, text: str, colour: int, on: int) -> None:
        """Text over the picture."""
        self.labels.setdefault(cell_row, []).append(Label(max(0, x), text, colour, on))

    def centred_label(self, centre: float, cell_row: int, text: str, colour: int, on: int) -> None:
        """It is kept in the picture. A row below 0 counts from the bottom."""
        left = min(round(centre - cell_len(text) / 2), self.width - cell_len(text))
        self.label(left, cell_row % max(1, self.height // 2), text, colour, on)

    def strip(self, y: int) -> Strip:
        row = _strip(tuple(self.rows[2 * y]), tuple(self.rows[2 * y + 1]))
        for label in self.labels.get(y, ()):
            words = Strip([label.segment])
            parts = [row.crop(0, label.x), words, row.crop(label.x + words.cell_length, self.width)]
            row = Strip.join(parts).crop(0, self.width)
        return row

    def strips(self) -> list[Strip]:
        return [self.strip(y) for y in range(self.height // 2)]


@lru_cache(maxsize=4096)
def cell_style(colour: int, on: int, bold: bool | None = None) -> Style:
    top, bottom = (Color.from_rgb(c >> 16, c >> 8 & 255, c & 255) for c in (colour, on))
    return Style(color=top, bgcolor=bottom, bold=bold)


@lru_cache(maxsize=256)
def _strip(upper: tuple[int, ...], lower: tuple[int, ...]) -> Strip:
    segments = [
        Segment((" " if top == bottom else "▀") * len(list(run)), cell_style(top, bottom))
        for (top, bottom), run in groupby(zip(upper, lower, strict=True))
    ]
    return Strip(segments, len(upper))
