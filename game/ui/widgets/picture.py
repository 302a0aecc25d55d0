"""Pixel art in an ordinary layout."""

from collections.abc import Callable, Sequence

from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet
from game.ui.art.actors import Actor, Motion, actor_of, frame, size_for
from game.ui.art.canvas import Canvas
from game.ui.scenery.backdrops import GROUND, backdrop
from game.ui.widgets.painted import Painted

# Given a width and a height in pixels, the picture for them.
Painter = Callable[[int, int], Canvas]

ROOM_A_SCALE = 28  # pixels each way for each enlargement of the backdrop
SETTLED = 1.2  # seconds by which any motion has reached the pose that it holds


class Picture(Painted):
    """Repaints itself whenever its size changes."""

    def __init__(self, painter: Painter | None = None, id: str | None = None) -> None:
        super().__init__(id=id)
        self._painter = painter

    def paint(self, painter: Painter | None = None) -> None:
        self._painter = painter or self._painter
        if self._painter and self.size.area:
            self.show(self._painter(self.size.width, self.size.height * 2).strips())

    def on_resize(self) -> None:
        self.paint()


def setting(
    catalogue: Catalogue, place: str, width: int, height: int, figures: int = 1
) -> tuple[Canvas, int, int]:
    """A place to draw on, with its floor, and the size for this many figures to share it at."""
    scale = max(1, min(height // ROOM_A_SCALE, width // ROOM_A_SCALE))
    floor = height - GROUND * scale
    canvas = backdrop(catalogue, place, width, height, scale).copy()
    return canvas, floor, size_for(floor, width, figures)


def scene(
    catalogue: Catalogue, place: str, cast: Sequence[Sheet | Actor], motion: Motion = "idle"
) -> Painter:
    """Fighters standing in a place, facing the middle, as large as there is room for."""
    actors = [actor_of(each) if isinstance(each, Sheet) else each for each in cast]

    def paint(width: int, height: int) -> Canvas:
        canvas, floor, size = setting(catalogue, place, width, height, len(actors))
        for index, actor in enumerate(actors):
            centre = width * (2 * index + 1) // (2 * len(actors))
            facing = -1 if centre > width // 2 else 1
            frame(catalogue, actor, motion, SETTLED, size, facing).at(centre, floor).draw(canvas)
        return canvas

    return paint
