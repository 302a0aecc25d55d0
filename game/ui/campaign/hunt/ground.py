"""A world's land and sea in pixels: coasts, surf, and what grows or stands on each cell."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor, sin
from random import Random
from typing import NamedTuple

from game.campaign.dragon_balls import world_map
from game.campaign.dragon_balls.definitions import Terrain, World
from game.content.catalogue import Catalogue
from game.rules.character import Look
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix, rgb
from game.ui.art.gallery import picture
from game.ui.campaign.hunt.layout import Layout

TIDES = 4  # frames in which the water moves
SHORE, SURF, SHALLOWS = 0.42, 0.27, 0.06  # how much of a pixel's surroundings is land
SAND, LAGOON = 0xF0DCA0, 0x60E0E0
SCENERY_CELLS = 1.35  # the most that a tree or a peak spans
PIXELS_A_WAVE = 55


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
    spots = [
        [_spot(world, layout, x, y) for x in range(layout.width)] for y in range(layout.height)
    ]
    still = Canvas(
        [[_colour(spots, layout, x, y) for x in range(layout.width)] for y in range(layout.height)]
    )
    scenery = sorted(_scenery(catalogue, world, layout), key=lambda each: each[2])
    frames = [still.copy() for _ in range(TIDES)]
    for tide, canvas in enumerate(frames):
        _move_water(canvas, spots, layout, tide)
        for image, x, y in scenery:
            canvas.stand(image, x, y)
    return frames


def _ripple(x: float, y: float) -> float:
    """Smooth and uneven, from -1 to 1."""
    return (sin(x * 2.3 + 1.7 * sin(y * 1.9)) + sin(y * 4.1 + 1.3 * sin(x * 3.7))) / 2


def _spot(world: World, layout: Layout, x: int, y: int) -> Spot:
    """Blends the four nearest cells, a little out of true, so that no coast is square."""
    across, down = layout.place(x + 0.5, y + 0.5)
    across, down = (
        across - 0.5 + 0.2 * _ripple(across, down),
        down - 0.5 + 0.2 * _ripple(down + 5, across),
    )
    left, top = floor(across), floor(down)
    right, low = across - left, down - top
    shares = ((1 - right) * (1 - low), right * (1 - low), (1 - right) * low, right * low)
    corners = [_terrain(world, left + n % 2, top + n // 2) for n in range(4)]
    dryness = sum(share for share, kind in zip(shares, corners, strict=True) if not kind.water)
    wet = dryness < SHORE
    nearest = max(range(4), key=lambda n: (corners[n].water == wet, shares[n]))
    return Spot(corners[nearest], dryness)


OPEN_SEA = Terrain(name="", colour="#101830", minutes=1, water=True)


def _terrain(world: World, x: int, y: int) -> Terrain:
    """Past the edge lies the world's own sea, if it has one."""
    if (x, y) in world_map.cells(world):
        return world_map.terrain(world, (x, y))
    return next((kind for kind in world.terrain.values() if kind.water), OPEN_SEA)


def _colour(spots: list[list[Spot]], layout: Layout, x: int, y: int) -> int:
    terrain, dryness = spots[y][x]
    colour, patch = rgb(terrain.colour), _ripple(*layout.place(x * 0.8, y * 1.3))
    if terrain.water:
        if y and not spots[y - 1][x].terrain.water:
            return mix(rgb(spots[y - 1][x].terrain.colour), 0x301820, 0.6)  # a cliff
        if dryness > SHALLOWS:
            return mix(colour, LAGOON, 0.36 if dryness > SURF else 0.18)
        return mix(colour, BLACK, 0.06 if dryness else 0.18)
    if (dryness - SHORE) * layout.scale < 0.45:
        return mix(colour, SAND, 0.65)
    return mix(colour, WHITE if patch > 0 else BLACK, 0.07 if abs(patch) > 0.45 else 0)


def _move_water(canvas: Canvas, spots: list[list[Spot]], layout: Layout, tide: int) -> None:
    """Surf runs along the shore, and each wave swells, drifts and sinks."""
    dice = Random(0)
    for y, row in enumerate(spots):
        for x, (terrain, dryness) in enumerate(row):
            if not terrain.water or terrain is OPEN_SEA:
                continue
            below_cliff = not spots[max(0, y - 1)][x].terrain.water
            if (SHORE - dryness) * layout.scale < 0.4 and not below_cliff:
                if ((x + y) // 3 + tide) % TIDES == 0:
                    canvas.put(x, y, [mix(canvas.rows[y][x], WHITE, 0.5)])
            elif not dryness and not dice.randrange(PIXELS_A_WAVE):
                age = (dice.randrange(TIDES) + tide) % TIDES
                length = round((0.3, 0.6, 0.3, 0)[age] * layout.scale)
                canvas.put(x + age // 2, y, [mix(rgb(terrain.colour), WHITE, 0.2)] * length)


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
