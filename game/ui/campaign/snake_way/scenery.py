"""The serpent and its clouds, in layers that slide past at different speeds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import sin, tau
from random import Random

from game.ui.art.actors import size_for
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, rgb, tint

SKY = ("#3a2470", "#a0509c", "#f4a0a8")
CLOUD, CLOUD_SHADE = 0xFFE27A, 0xE0A048
SCALES, SPINE, BELLY = 0x6F9A94, 0xE4ECE0, 0xE8C860
GRASS = 0x58B848
CLEAR = -1
BEND = 96  # pixels from one hump of the road to the next, before scaling


@dataclass(frozen=True)
class Layout:
    """Where things go in a picture of this size."""

    width: int
    height: int
    headroom: float = 1  # how many figures tall the sky must be
    abreast: int = 4  # and how many must fit across it

    @cached_property
    def floor(self) -> int:
        return self.height - max(4, self.height // 4)

    @cached_property
    def size(self) -> int:
        return size_for(int(self.floor / self.headroom), self.width, self.abreast)

    @cached_property
    def scale(self) -> int:
        return max(1, round(self.size / 16 - 0.01))

    def level(self, along: float) -> int:
        """The top of the road, this far along it."""
        swell = (self.height - self.floor) // 4
        return self.floor + round(swell * sin(along / (BEND * self.scale) * tau))


def sky(layout: Layout, colours: Sequence[str] = ()) -> Canvas:
    return _sky(layout, tuple(colours or SKY)).copy()


def far_clouds(canvas: Canvas, layout: Layout, along: float, colours: Sequence[str] = ()) -> None:
    """With the rest of the snake, winding away into them."""
    haze = rgb((colours or SKY)[-1])
    _repeat(canvas, _wisps(layout, haze), along * 0.06)
    _repeat(canvas, _far_coils(layout, haze), along * 0.12)
    _repeat(canvas, _clouds(layout, layout.floor + 3 * layout.scale, haze, 0.45), along * 0.3)
    _repeat(canvas, _clouds(layout, layout.floor + 7 * layout.scale, haze, 0.15), along * 0.55)


def far_planet(canvas: Canvas, layout: Layout, share: float) -> None:
    """King Kai's, which grows as `share` of the road goes by."""
    radius = (1 + 2.5 * share) * layout.scale
    x, y = layout.width * 0.8, layout.floor * 0.42
    canvas.oval(x, y, radius * 1.6, radius * 1.6, tint(WHITE, 0.12))
    canvas.oval(x, y, radius, radius, mix(GRASS, BLACK, 0.25))
    canvas.oval(x - radius / 5, y - radius / 5, radius * 0.8, radius * 0.8, GRASS)
    canvas.line((x - radius * 0.8, y + radius * 0.3), (x + radius * 0.8, y - radius * 0.2), SPINE)


def road(canvas: Canvas, layout: Layout, along: float) -> None:
    _repeat(canvas, _serpent(layout), along)
    if layout.height - layout.floor > 6:
        _repeat(canvas, _clouds(layout, layout.height, WHITE, 0.25), along * 1.6)


def speed_lines(canvas: Canvas, layout: Layout, along: float, count: int) -> None:
    dice = Random(0)
    for _ in range(count):
        y, length = dice.randrange(max(1, layout.floor)), dice.randint(5, 12) * layout.scale
        x = round(dice.random() * 999 - along * dice.uniform(2, 3)) % (layout.width + length)
        canvas.fill(y, x - length, x, mix(canvas.rows[y][0], WHITE, 0.45))


def _repeat(canvas: Canvas, layer: Image, along: float) -> None:
    for x in range(-(round(along) % layer.width), canvas.width, layer.width):
        canvas.draw(layer, x, 0)


def _layer(width: int, height: int, draw: Callable[[Canvas], None]) -> Image:
    canvas = Canvas([[CLEAR] * width for _ in range(height)])
    draw(canvas)
    return Image(tuple(tuple(None if p == CLEAR else p for p in row) for row in canvas.rows))


@lru_cache(maxsize=4)
def _sky(layout: Layout, colours: tuple[str, ...]) -> Canvas:
    stops, rows = [*map(rgb, colours), rgb(colours[-1])], []
    for y in range(layout.height):
        band, share = divmod(min(1, y // 2 * 2 / max(1, layout.floor)) * (len(colours) - 1), 1)
        rows.append([mix(stops[int(band)], stops[int(band) + 1], share)] * layout.width)
    return Canvas(rows)


@lru_cache(maxsize=12)
def _clouds(layout: Layout, top: int, haze: int, share: float) -> Image:
    scale, dice = layout.scale, Random(top)
    width, lit, shade = 120 * scale, mix(CLOUD, haze, share), mix(CLOUD_SHADE, haze, share)
    puffs = [
        (x, top + dice.uniform(-1, 1.5) * scale, dice.uniform(5, 9) * scale)
        for x in range(0, width, 10 * scale)
    ]

    def draw(canvas: Canvas) -> None:
        canvas.box(0, top, width, layout.height - top, lit)
        for x, y, wide in puffs:
            for wrapped in (x - width, x, x + width):
                canvas.oval(wrapped, y, wide, wide * 0.42, shade)
                canvas.oval(wrapped + scale, y + scale, wide, wide * 0.42, lit)

    return _layer(width, layout.height, draw)


@lru_cache(maxsize=4)
def _wisps(layout: Layout, haze: int) -> Image:
    scale, dice = layout.scale, Random(1)
    width, colour = 160 * scale, mix(mix(CLOUD, haze, 0.7), BLACK, 0.15)

    def draw(canvas: Canvas) -> None:
        for x in range(16 * scale, width - 16 * scale, 26 * scale):
            y, wide = dice.uniform(0.15, 0.65) * layout.floor, dice.uniform(4, 10) * scale
            canvas.oval(x, y, wide, 0.9 * scale, colour)
            canvas.oval(x + wide / 4, y - scale, wide / 2, 1.1 * scale, colour)

    return _layer(width, layout.height, draw)


@lru_cache(maxsize=4)
def _far_coils(layout: Layout, haze: int) -> Image:
    scale = layout.scale
    width, body = 140 * scale, mix(mix(SCALES, BLACK, 0.3), haze, 0.6)

    def draw(canvas: Canvas) -> None:
        for x in range(width):
            turn = x / width * tau
            y = round(layout.floor * (0.93 + 0.16 * sin(turn * 3) + 0.1 * sin(turn * 2 + 1)))
            canvas.box(x, y, 1, scale + 1, body)
            if x % (3 * scale) == 0:
                canvas.dot(x, y - 1, mix(SPINE, haze, 0.5))

    return _layer(width, layout.height, draw)


@lru_cache(maxsize=4)
def _serpent(layout: Layout) -> Image:
    scale = layout.scale
    width, dark = BEND * scale, mix(SCALES, BLACK, 0.3)

    def draw(canvas: Canvas) -> None:
        for x in range(width):
            top, step = layout.level(x), x // scale
            for depth in range(5):
                on_a_scale = (step + 3 * (depth // 2) + abs(depth % 2)) % 6
                colour = SCALES if on_a_scale else dark
                if depth == 0:
                    colour = SPINE if step % 6 else SCALES
                elif depth == 4:
                    colour = BELLY if step % 3 else mix(BELLY, BLACK, 0.3)
                canvas.box(x, top + depth * scale, 1, scale, colour)
            canvas.box(x, top + 5 * scale, 1, 1, mix(dark, BLACK, 0.3))

    return _layer(width, layout.height, draw)
