"""A world's land and sea in pixels: coasts, surf, and what grows or stands on each cell."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import floor, sin
from random import Random
from typing import NamedTuple

from game.campaign.definitions.dragon_balls import Terrain, World
from game.campaign.dragon_balls import world_map
from game.content.catalogue import Catalogue
from game.rules.character import Look
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, rgb
from game.ui.art.gallery import picture
from game.ui.campaign.hunt.layout import Layout

TIDES = 4  # frames in which the water moves
SHORE, SURF, SHALLOWS = 0.42, 0.27, 0.06  # how much of a pixel's surroundings is land
SAND, LAGOON = 0xF0DCA0, 0x60E0E0
SCENERY_CELLS = 1.35  # the most that a tree or a peak spans
WAVES, WAVE_CELLS = 0.018, (0.3, 0.6, 0.3)  # to a pixel of open sea, and how long as each ages
OPEN_SEA = Terrain(name="", colour="#101830", minutes=1, water=True)


class Spot(NamedTuple):
    terrain: Terrain
    dryness: float


def largest(
    catalogue: Catalogue, ids: Sequence[str], room: float, look: Look | None = None
) -> Image:
    """Of pictures in order of size, the last that is no wider than `room`, or else the first."""
    images = [picture(catalogue, id, 1, look) for id in ids] or [Image(())]
    return next((each for each in reversed(images) if each.width <= room), images[0])


@lru_cache(maxsize=2)
def tides(catalogue: Catalogue, world_id: str, layout: Layout) -> list[Canvas]:
    """The map at each moment of the tide. They are shared, so copy one before drawing on it."""
    world = catalogue.worlds[world_id]
    spots = _spots(world, layout)
    still = Canvas(
        [[_colour(spots, layout, x, y) for x in range(layout.width)] for y in range(layout.height)]
    )
    scenery = sorted(_scenery(catalogue, world, layout), key=lambda each: each[2])
    frames = [still.copy() for _ in range(TIDES)]
    _move_water(frames, spots, layout)
    for canvas in frames:
        for image, x, y in scenery:
            canvas.stand(image, x, y)
    return frames


def _ripple(x: float, y: float) -> float:
    """Smooth and uneven, from -1 to 1."""
    return (sin(x * 2.3 + 1.7 * sin(y * 1.9)) + sin(y * 4.1 + 1.3 * sin(x * 3.7))) / 2


def _spots(world: World, layout: Layout) -> list[list[Spot]]:
    """Each pixel blends the four nearest cells, a little out of true, so no coast is square."""

    @cache
    def corners(left: int, top: int) -> tuple[list[Terrain], Spot | None]:
        """With the one answer for all between them, if they are alike."""
        four = [_terrain(world, left + n % 2, top + n // 2) for n in range(4)]
        alike = all(each is four[0] for each in four)
        return four, Spot(four[0], 0 if four[0].water else 1) if alike else None

    def spot(across: float, down: float) -> Spot:
        x, y = across - 0.5 + 0.2 * _ripple(across, down), down - 0.5 + 0.2 * _ripple(down, across)
        four, plain = corners(floor(x), floor(y))
        return plain or _blend(four, x % 1, y % 1)

    columns = [layout.place(x + 0.5, 0)[0] for x in range(layout.width)]
    rows = [layout.place(0, y + 0.5)[1] for y in range(layout.height)]
    return [[spot(across, down) for across in columns] for down in rows]


def _blend(corners: list[Terrain], right: float, low: float) -> Spot:
    shares = ((1 - right) * (1 - low), right * (1 - low), (1 - right) * low, right * low)
    dryness, most, nearest = 0.0, [-1.0, -1.0], [corners[0], corners[0]]  # dry, then wet
    for share, kind in zip(shares, corners, strict=True):
        dryness += 0 if kind.water else share
        if share > most[kind.water]:
            most[kind.water], nearest[kind.water] = share, kind
    return Spot(nearest[dryness < SHORE], dryness)


def _terrain(world: World, x: int, y: int) -> Terrain:
    """Past the edge lies the world's own sea, if it has one."""
    if (x, y) in world_map.cells(world):
        return world_map.terrain(world, (x, y))
    return next((kind for kind in world.terrain.values() if kind.water), OPEN_SEA)


def _colour(spots: list[list[Spot]], layout: Layout, x: int, y: int) -> int:
    terrain, dryness = spots[y][x]
    colour = rgb(terrain.colour)
    if terrain.water:
        if y and not spots[y - 1][x].terrain.water:
            return mix(rgb(spots[y - 1][x].terrain.colour), 0x301820, 0.6)  # a cliff
        if dryness > SHALLOWS:
            return mix(colour, LAGOON, 0.36 if dryness > SURF else 0.18)
        return mix(colour, BLACK, 0.06 if dryness else 0.18)
    if (dryness - SHORE) * layout.scale < 0.45:
        return mix(colour, SAND, 0.65)
    patch = _ripple(*layout.place(x * 0.8, y * 1.3))
    return mix(colour, WHITE if patch > 0 else BLACK, 0.07 if abs(patch) > 0.45 else 0)


def _move_water(frames: list[Canvas], spots: list[list[Spot]], layout: Layout) -> None:
    """Surf runs along the shore, and each wave swells, drifts and sinks."""
    dice, surf = Random(0), SHORE - 0.4 / layout.scale
    for y, row in enumerate(spots):
        for x, (terrain, dryness) in enumerate(row):
            if not terrain.water or terrain is OPEN_SEA:
                continue
            if dryness > surf and spots[max(0, y - 1)][x].terrain.water:
                pixels = frames[(x + y) // 3 % TIDES].rows[y]
                pixels[x] = mix(pixels[x], WHITE, 0.5)
            elif not dryness and dice.random() < WAVES:
                crest, first = mix(rgb(terrain.colour), WHITE, 0.2), dice.randrange(TIDES)
                for age, length in enumerate(WAVE_CELLS):
                    wave = [crest] * round(length * layout.scale)
                    frames[(first + age) % TIDES].put(x + age // 2, y, wave)


def _scenery(
    catalogue: Catalogue, world: World, layout: Layout
) -> Iterator[tuple[Image, int, int]]:
    """A picture on each cell, and one more wherever four cells of a kind meet."""
    cells, dice = world_map.cells(world), Random(world.id)
    built_on = {landmark.at for landmark in world_map.landmarks(world)}
    for (x, y), letter in cells.items():
        sizes = world_map.terrain(world, (x, y)).scenery
        if not sizes or (x, y) in built_on:
            continue
        image = largest(catalogue, sizes, SCENERY_CELLS * layout.scale)
        thicket = all(
            cells.get(near) == letter for near in ((x + 1, y), (x, y + 1), (x + 1, y + 1))
        )
        for offset in (0.5, 1.0) if thicket else (0.5,):
            across, down = (each + offset + dice.uniform(-0.18, 0.18) for each in (x, y))
            centre, middle = layout.point(across, down)
            yield image, centre, middle + image.height // 2
