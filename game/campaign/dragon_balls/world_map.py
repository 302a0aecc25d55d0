"""A world's map as cells, and distances on it."""

from collections.abc import Iterator
from functools import lru_cache
from math import atan2, dist, tau

from game.campaign.definitions.dragon_balls import Landmark, Terrain, World
from game.campaign.state.dragon_balls import Cell

LANDING = "@"
SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
COMPASS = (
    *("east", "south-east", "south", "south-west"),
    *("west", "north-west", "north", "north-east"),
)
UNDERFOOT = "underfoot"


@lru_cache(maxsize=16)
def _letters(map: str) -> dict[Cell, str]:
    return {(x, y): letter for y, row in enumerate(map.split()) for x, letter in enumerate(row)}


def cells(world: World) -> dict[Cell, str]:
    return _letters(world.map)


def terrain(world: World, cell: Cell) -> Terrain:
    return world.terrain.get(cells(world)[cell]) or next(iter(world.terrain.values()))


def land(world: World) -> list[Cell]:
    wet = {letter for letter, kind in world.terrain.items() if kind.water}
    return [cell for cell, letter in cells(world).items() if letter not in wet]


def shallows(world: World) -> list[Cell]:
    """The sea that touches land."""
    dry = set(land(world))
    sea = (cell for cell in cells(world) if cell not in dry)
    return [cell for cell in sea if not dry.isdisjoint(beside(cell))]


def landmarks(world: World) -> list[Landmark]:
    """Those that are on the map, which a pack may have redrawn."""
    return [each for each in world.landmarks.values() if each.at in cells(world)]


def landing(world: World) -> Cell:
    return next((cell for cell, letter in cells(world).items() if letter == LANDING), (0, 0))


def distance(one: Cell, two: Cell) -> int:
    """As the crow flies, in whole cells."""
    return round(dist(one, two))


def steps_between(one: Cell, two: Cell) -> int:
    return abs(one[0] - two[0]) + abs(one[1] - two[1])


def bearing(start: Cell, goal: Cell) -> str:
    if start == goal:
        return UNDERFOOT
    turn = atan2(goal[1] - start[1], goal[0] - start[0]) / tau
    return COMPASS[round(turn * len(COMPASS)) % len(COMPASS)]


def beside(cell: Cell) -> list[Cell]:
    return [(cell[0] + across, cell[1] + down) for across, down in SIDES]


def around(cell: Cell) -> list[Cell]:
    """The cell and its eight neighbours: all that one hole covers."""
    return [(cell[0] + across, cell[1] + down) for across in (-1, 0, 1) for down in (-1, 0, 1)]


def within_dig(one: Cell, two: Cell) -> bool:
    return abs(one[0] - two[0]) <= 1 and abs(one[1] - two[1]) <= 1


def path(start: Cell, goal: Cell) -> Iterator[Cell]:
    """The cells from one to the other, with no diagonal steps."""
    x, y = start
    while (x, y) != goal:
        if abs(goal[0] - x) >= abs(goal[1] - y):
            x += 1 if goal[0] > x else -1
        else:
            y += 1 if goal[1] > y else -1
        yield x, y
