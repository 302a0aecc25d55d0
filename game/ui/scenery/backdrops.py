"""A backdrop as a canvas: the sky, the ground and the layers, each made once for a size."""

import math
from functools import lru_cache
from itertools import groupby
from random import Random

from game.content.catalogue import Catalogue
from game.content.definitions.backdrops import Backdrop
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, rgb, tint
from game.ui.scenery.layers import SHAPES, Setting

GROUND = 2  # pixels in front of a figure's feet, before scaling
DEPTH = 0.13  # of the height above their feet, the share that is the ground behind them
NIGHT = 0x141438
SHADOW = 0x201838  # what shade tends to
DRIFTS = 2  # times a second that anything in it moves


def place_of(catalogue: Catalogue, id: str) -> Backdrop:
    return catalogue.backdrops.get(id) or next(iter(catalogue.backdrops.values()))


def backdrop(
    catalogue: Catalogue,
    id: str,
    width: int,
    height: int,
    scale: int = 1,
    dusk: float = 0,
    seconds: float = 0,
) -> Canvas:
    """Shared, so copy it before drawing on it. Figures stand `GROUND * scale` above its bottom.

    `dusk` darkens it, from 0 to 1, and its clouds and water drift with `seconds`.
    """
    step = int(seconds * DRIFTS)
    return _darkened(_composed(catalogue, id, width, height, scale, step), dusk)


@lru_cache(maxsize=4)
def _darkened(canvas: Canvas, dusk: float) -> Canvas:
    if dusk:
        canvas = canvas.copy()
        canvas.wash(tint(NIGHT, dusk))
    return canvas


@lru_cache(maxsize=4)
def _composed(
    catalogue: Catalogue, id: str, width: int, height: int, scale: int, step: int
) -> Canvas:
    bare, layers = _parts(catalogue, id, width, height, scale)
    canvas, place = bare.copy(), place_of(catalogue, id)
    for image, drift in layers:
        shift = int(step / DRIFTS * drift) % max(1, width)
        for left in (shift, shift - width) if shift else (0,):
            canvas.draw(image, left, 0)
    if place.motes:
        colour, dice = _colours(place, 0)[place.motes], Random(0)
        for _ in range(width * height // 320):
            x, y, sway = dice.uniform(0, width), dice.uniform(0, height), dice.uniform(0, math.tau)
            canvas.dot(x + math.sin(sway + step / 3) * 2, (y + step) % height, colour)
    return canvas


@lru_cache(maxsize=4)
def _parts(
    catalogue: Catalogue, id: str, width: int, height: int, scale: int
) -> tuple[Canvas, list[tuple[Image, float]]]:
    """The sky and the ground, and each run of layers that drift together."""
    place, floor = place_of(catalogue, id), max(1, height - GROUND * scale)
    horizon = max(1, floor - round(floor * DEPTH)) if place.layers else floor
    sky = [rgb(colour) for colour in place.sky]
    ground = [rgb(colour) for colour in place.ground]
    ground = [mix(ground[0], sky[-1], 0.35), ground[0], *ground] if place.layers else ground
    shades = [_between(sky, y // 2 * 2 / horizon) for y in range(horizon)]
    shades += [_between(ground, y / max(1, height - horizon - 1)) for y in range(height - horizon)]
    bare, layers = Canvas([[shade] * width for shade in shades[:height]]), []
    _pattern(bare, place.floor, horizon)

    for drift, run in groupby(enumerate(place.layers), key=lambda each: each[1].drift):
        sheet = Canvas.clear(width, height)
        for seed, layer in run:
            behind = _between(sky, 1 - (layer.base + layer.height / 3) / 100)
            colours = _colours(place, layer.haze, behind)
            SHAPES[layer.shape](Setting(sheet, layer, horizon, colours, Random(f"{id}{seed}")))
        layers.append((sheet.as_image(), drift))
    if skyline := Image.from_text(place.skyline, place.palette).scaled(scale).rows:
        sheet, tile = Canvas.clear(width, height), Image(skyline)
        for x in range(0, width, tile.width):
            sheet.draw(tile, x, horizon - tile.height)
        layers.append((sheet.as_image(), 0))
    return bare, layers


def _colours(place: Backdrop, haze: float, sky: int = BLACK) -> dict[str, int]:
    own = {letter: rgb(colour) for letter, colour in place.palette.items()}
    shaded = {letter.upper(): mix(colour, SHADOW, 0.3) for letter, colour in own.items()}
    return {letter: mix(colour, sky, haze) for letter, colour in (own | shaded).items()}


def _between(colours: list[int], share: float) -> int:
    index, rest = divmod(max(0, min(1, share)) * (len(colours) - 1), 1)
    return mix(colours[int(index)], colours[min(int(index) + 1, len(colours) - 1)], rest)


def _pattern(canvas: Canvas, floor: str, horizon: int) -> None:
    """Lines that meet beyond the horizon, or patches that grow as they come nearer."""
    depth, dice = canvas.height - horizon, Random(0)
    dark, pale = tint(SHADOW, 0.16), tint(WHITE, 0.1)
    for row in range(depth):
        y, near = horizon + row, (row + depth * 0.9) / depth
        if floor == "earth":
            for _ in range(canvas.width // 22):
                left, long = dice.randrange(canvas.width), dice.uniform(1, depth * 0.5 * near + 1)
                canvas.fill(y, left, left + round(long), dice.choice((dark, pale)))
            continue
        if floor == "tiles" and math.isqrt(row + 1) ** 2 == row + 1 and row:
            canvas.fill(y, 0, canvas.width, dark)
        gap = (depth + 2) * (1.2 if floor == "tiles" else 0.6)
        for line in range(-round(canvas.width / gap), round(canvas.width / gap) + 1):
            ends = (canvas.width / 2 + line * gap * (near + step / depth) for step in (0, 1))
            left, right = sorted(map(round, ends))
            canvas.fill(y, left, max(right, left + 1), dark)
