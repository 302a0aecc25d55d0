"""Pixel art in an ordinary layout."""

from collections.abc import Callable, Sequence

from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet
from game.ui.art.canvas import Canvas
from game.ui.art.gallery import figure, look_of
from game.ui.scenery.backdrops import GROUND, backdrop
from game.ui.widgets.painted import Painted

# Given a width and a height in pixels, the picture for them.
Painter = Callable[[int, int], Canvas]

FIGURE_ROOM = 18  # pixels of height that a figure needs, with the ground under it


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


def scene(catalogue: Catalogue, place: str, cast: Sequence[Sheet], pose: str = "idle") -> Painter:
    """Fighters standing in a place, facing the middle, as large as there is room for."""

    def paint(width: int, height: int) -> Canvas:
        scale = max(1, min(height // FIGURE_ROOM, width // (FIGURE_ROOM * max(1, len(cast)))))
        canvas = backdrop(catalogue, place, width, height, scale).copy()
        for index, sheet in enumerate(cast):
            centre = width * (2 * index + 1) // (2 * len(cast))
            image = figure(catalogue, look_of(sheet), pose, sheet.tail, scale, centre > width // 2)
            canvas.stand(image, centre, height - GROUND * scale)
        return canvas

    return paint
