"""A backdrop's layers, drawn for one size."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from random import Random

from game.content.definitions.backdrops import Layer, Part, read_part
from game.ui.art.canvas import WHITE, Canvas, mix


@dataclass
class Setting:
    """What a layer is drawn with. `colours` have its haze in them already."""

    canvas: Canvas
    layer: Layer
    horizon: int
    colours: Mapping[str, int]
    dice: Random

    def pixels(self, percent: float) -> float:
        return percent * self.horizon / 100

    @property
    def base(self) -> int:
        return round(self.horizon - self.pixels(self.layer.base))

    @property
    def lit(self) -> int:
        return self.colours[self.layer.colour]

    @property
    def shaded(self) -> int:
        return mix(self.lit, self.colours[self.layer.colour.upper()], 0.5)

    def copies(self) -> Iterator[tuple[float, float]]:
        """Each copy's place and height. Those that `at` does not place vary in both."""
        height, width = self.pixels(self.layer.height), self.canvas.width
        for percent in self.layer.at:
            yield width * percent / 100, height
        gap = max(2, self.pixels(self.layer.every))
        for index in range(0 if self.layer.at else math.ceil(width / gap) + 1):
            yield (index + self.dice.uniform(-0.3, 0.3)) * gap, height * self.dice.uniform(0.6, 1)


def _top(part: Part) -> float:
    heights = [y for _, y in part.points]
    return max(heights) if part.shape == "poly" else sum(heights)


def drawing(setting: Setting) -> None:
    parts = [part for line in setting.layer.drawing if (part := read_part(line))]
    canvas, base, tallest = setting.canvas, setting.base, max(1, *map(_top, parts))
    for x, height in setting.copies():
        scale = height / tallest
        for shape, letter, points in parts:
            placed = [(round(x) + across * scale, base - up * scale) for across, up in points]
            colour, (left, bottom) = setting.colours[letter], placed[0]
            wide, tall = (length * scale for length in points[1])
            if shape == "poly":
                canvas.polygon(placed, colour)
            elif shape == "oval":
                canvas.oval(left, bottom, wide, tall, colour)
            elif min(wide, tall) >= 0.45:  # finer detail is left for larger pictures
                top = round(bottom - tall)
                rows = max(1, round(bottom) - top)
                canvas.box(round(left), top, max(1, round(wide)), rows, colour)


def hills(setting: Setting) -> None:
    height, gap = setting.pixels(setting.layer.height), setting.pixels(setting.layer.every)
    one, two = setting.dice.uniform(0, math.tau), setting.dice.uniform(0, math.tau)
    for x in range(setting.canvas.width):
        turn = x / gap * math.tau
        rise = round(
            height * (0.6 + 0.28 * math.sin(turn + one) + 0.12 * math.sin(turn * 2.3 + two))
        )
        setting.canvas.box(x, setting.base - rise, 1, rise, setting.lit)
        setting.canvas.dot(x, setting.base - rise, mix(setting.lit, WHITE, 0.1))


def peaks(setting: Setting) -> None:
    """Each has a lit face, a shaded one, and a pale cap."""
    canvas, base = setting.canvas, setting.base
    for x, height in sorted(setting.copies(), key=lambda copy: -copy[1]):
        top, spread = base - height, height * setting.dice.uniform(1, 1.4)
        spine = [
            (x, top),
            (x + height * 0.1, top + height * 0.3),
            (x - height * 0.06, top + height * 0.55),
        ]
        canvas.polygon([(x - spread, base), (x, top), (x + spread, base)], setting.lit)
        cap = [(0, 0), (-0.3, 0.3), (-0.16, 0.26), (-0.1, 0.38), (0.1, 0.3)]
        corners = [(x + across * spread, top + down * height) for across, down in cap]
        canvas.polygon(corners, mix(setting.lit, WHITE, 0.3))
        canvas.polygon([*spine, (x + height * 0.25, base), (x + spread, base)], setting.shaded)


def clouds(setting: Setting) -> None:
    """Flat below and heaped above. Each is drawn at both edges, so that it can drift round."""
    canvas, dice = setting.canvas, setting.dice
    for x, height in setting.copies():
        base = round(
            setting.base + dice.uniform(-1, 1) * min(height, setting.horizon - setting.base)
        )
        puffs = [
            (n * height * 0.8, height * (1 - abs(n) * 0.3) * dice.uniform(0.7, 1))
            for n in range(-2, 3)
        ]
        for left in (x - canvas.width, x, x + canvas.width) if x < canvas.width else ():
            for row in range(math.ceil(height)):
                for across, radius in puffs:
                    if row < radius:
                        reach = (radius**2 - row**2) ** 0.5 * 1.5 + (row == 0) * height * 0.6
                        start, end = round(left + across - reach), round(left + across + reach)
                        colour = setting.shaded if row < height * 0.22 else setting.lit
                        canvas.fill(base - 1 - row, start, end, colour)


def sea(setting: Setting) -> None:
    canvas, dice = setting.canvas, setting.dice
    depth = max(1, round(setting.pixels(setting.layer.height)))
    for row in range(depth):
        y = setting.base - depth + row
        canvas.fill(y, 0, canvas.width, mix(setting.shaded, setting.lit, row / depth))
        for _ in range(canvas.width // 30):
            left = dice.randrange(canvas.width)
            canvas.fill(y, left, left + dice.randint(2, 3 + row), mix(setting.lit, WHITE, 0.2))


def stars(setting: Setting) -> None:
    for x, _ in setting.copies():
        up = setting.dice.random() * setting.pixels(setting.layer.height)
        setting.canvas.dot(x, setting.base - up, setting.dice.choice((setting.lit, setting.shaded)))


SHAPES: dict[str, Callable[[Setting], None]] = {
    shape.__name__: shape for shape in (drawing, hills, peaks, clouds, sea, stars)
}
