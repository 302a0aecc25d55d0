"""Where a world's cells fall on the screen."""

from dataclasses import dataclass
from math import floor

from game.campaign.definitions.dragon_balls import World
from game.campaign.dragon_balls import world_map
from game.campaign.state.dragon_balls import Cell

SMALLEST, LARGEST = 2.0, 10.0  # pixels to a cell
STRETCH = 1.25  # how much wider than tall a cell may be, or taller than wide
PAGE = 4  # cells by which a map that is too large for the screen scrolls


@dataclass(frozen=True)
class Layout:
    """All in pixels: one to a column of text, and two to a row."""

    width: int
    height: int
    wide: float  # a cell
    tall: float
    left: float  # the map's corner
    top: float

    @classmethod
    def fitting(cls, world: World, width: int, height: int, focus: Cell) -> "Layout":
        """The whole map if it fits, and otherwise the part around `focus`."""
        across, down = (1 + last for last in max(world_map.cells(world)))
        wide, tall = (max(SMALLEST, min(LARGEST, size)) for size in (width / across, height / down))
        wide, tall = min(wide, tall * STRETCH), min(tall, wide * STRETCH)
        x, y = (each // PAGE * PAGE + PAGE / 2 for each in focus)
        left, top = _placed(width, across * wide, x * wide), _placed(height, down * tall, y * tall)
        return cls(width, height, wide, tall, left, top)

    @property
    def scale(self) -> float:
        return min(self.wide, self.tall)

    def point(self, x: float, y: float) -> tuple[int, int]:
        """The pixel at a place on the map, where a cell runs from its number to the next."""
        return round(self.left + x * self.wide), round(self.top + y * self.tall)

    def centre(self, cell: Cell) -> tuple[int, int]:
        x, y = cell
        return floor(self.left + (x + 0.5) * self.wide), floor(self.top + (y + 0.5) * self.tall)

    def place(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.left) / self.wide, (y - self.top) / self.tall

    def cell_under(self, column: int, row: int) -> Cell:
        """The cell at the middle of a character."""
        x, y = self.place(column + 0.5, 2 * row + 1)
        return floor(x), floor(y)

    def character(self, cell: Cell) -> tuple[int, int]:
        x, y = self.centre(cell)
        return x, y // 2


def _placed(room: int, size: float, focus: float) -> float:
    return (room - size) / 2 if size <= room else max(room - size, min(0, room / 2 - focus))
