"""A dragon's outlines as pixels: a scaled body along a curve, and a mirrored face."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, dist

from game.content.definitions.dragons import Dragon, Shape, figures
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, rgb

Point = tuple[float, ...]
Slice = list[tuple[int, int, int]]  # one cut across the body: each pixel's x, y and colour

INK, SHEEN = 0x04140C, 0xE8FF90
STEP = 0.5  # pixels, along the body and across it
BELLY_FROM, SHEEN_UNTIL = 0.35, -0.5  # across the body, from -1 at the spine to 1
FIN_HEIGHT = 0.6  # of the body's radius


def _curve(points: Sequence[Point], step: float) -> Iterator[Point]:
    """A Catmull-Rom spline through all but the first and last, which only steer it."""
    for before, start, end, after in zip(points, points[1:], points[2:], points[3:], strict=False):
        count = max(1, ceil(dist(start[:2], end[:2]) / step))
        for t in (n / count for n in range(count)):
            yield tuple(
                b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                for a, b, c, d in zip(before, start, end, after, strict=True)
            )


@lru_cache(maxsize=2)
def body(dragon: Dragon, width: int, height: int) -> list[Slice]:
    """From the tail to the neck, so that drawing the first few shows it part of the way out."""
    points: list[Point] = [
        (x * width / 100, y * height / 100, girth * height / 200)
        for x, y, girth in figures(dragon.coils)
    ]
    hide, belly, slices, along = rgb(dragon.hide), rgb(dragon.belly), [], 0.0
    scale = max(3, height // 22)  # the length of one scale
    for (x, y, radius), ahead in pairwise(_curve([points[0], *points, points[-1]], STEP * 0.7)):
        length = dist((x, y), ahead[:2]) or 1
        right, down = (y - ahead[1]) / length, (ahead[0] - x) / length
        along += length
        fin = radius * FIN_HEIGHT * (along / (1.6 * scale) % 1)
        cut: Slice = []
        for n in range(round((-radius - fin) / STEP), round(radius / STEP) + 1):
            offset = n * STEP
            colour = _skin(hide, belly, offset, max(radius, STEP), along, scale)
            cut.append((round(x + right * offset), round(y + down * offset), colour))
        slices.append(cut)
    return slices


def _skin(hide: int, belly: int, offset: float, radius: float, along: float, scale: int) -> int:
    across = offset / radius
    if across < -1:
        return mix(hide, INK, 0.45)  # a fin
    if radius - offset < 0.7 and radius > 2:
        return mix(belly, INK, 0.55)
    if across > BELLY_FROM:
        return mix(belly, BLACK, 0.25) if along % scale < 1 else belly
    tone = mix(hide, SHEEN, 0.35) if across < SHEEN_UNTIL else hide
    tone = mix(hide, INK, 0.25) if across > 0.05 else tone
    row = int((offset + radius) / (scale * 0.6))
    return mix(tone, INK, 0.25) if (along + row * scale / 2) % scale < 0.9 else tone


@lru_cache(maxsize=16)
def face(dragon: Dragon, size: int) -> Image:
    """`size` pixels square, with a dark edge that parts it from the coils behind."""
    half = size // 2 + 1
    pixels: dict[tuple[int, int], int] = {}
    for shape in dragon.face:
        pixels |= _shaded(shape, _covered(shape, size, half), size, half)
    edge = {(x + a, y + b): INK for x, y in pixels for a, b in ((1, 0), (-1, 0), (0, 1), (0, -1))}
    pixels = edge | pixels
    left = [[pixels.get((x, y)) for x in range(half)] for y in range(size + 1)]
    return Image(tuple((*row, *row[-2::-1]) for row in left))


def _covered(shape: Shape, size: int, half: int) -> set[tuple[int, int]]:
    points: list[Point] = [(x * (half - 1) / 50, y * size / 100) for x, y in figures(shape.points)]
    stencil = Canvas([[BLACK] * (half + 1) for _ in range(size + 1)])
    if shape.style == "line":
        for x, y in _curve([points[0], *points, points[-1]], STEP):
            stencil.dot(x, y, WHITE)
    else:
        if shape.style == "round":
            points = list(_curve([points[-1], *points, *points[:2]], 1))
        # A shape that reaches the middle must meet its mirror image.
        stencil.polygon([(x + (x >= half - 1), y) for x, y in points], WHITE)
    return {(x, y) for y, row in enumerate(stencil.rows) for x, on in enumerate(row) if on}


def _shaded(
    shape: Shape, covered: set[tuple[int, int]], size: int, half: int
) -> dict[tuple[int, int], int]:
    colour, depth = rgb(shape.colour), max(1, size // 28)
    if shape.style in ("flat", "line"):
        return dict.fromkeys(covered, colour)

    def tone(x: int, y: int) -> int:
        if (x, y + 1) not in covered:
            return mix(colour, INK, 0.5)
        if (x, y - 1) not in covered:
            return mix(colour, SHEEN, 0.35)
        shadowed = (x, y + 1 + depth // 2) not in covered or (x - depth, y) not in covered
        return mix(colour, INK, 0.25) if shadowed else colour

    return {(x, y): tone(x, y) for x, y in covered if x < half}
