"""A picture that is painted again as time passes."""

from collections.abc import Callable
from typing import cast

from game.ui.app import FiveCount
from game.ui.art.canvas import Canvas
from game.ui.widgets.pixels import Pixels

# Given a width and a height in pixels, and the seconds since it began, the picture for them.
MovingPainter = Callable[[int, int, float], Canvas]

FRAME = 1 / 12


class MovingPicture(Pixels):
    """With reduced motion it stays at the second `still`. With a `loop` it begins again."""

    def __init__(self, painter: MovingPainter, still: float = 0, loop: float = 0) -> None:
        super().__init__()
        self._painter, self._still, self._loop_seconds = painter, still, loop
        self._began = 0.0

    @property
    def game(self) -> FiveCount:
        return cast(FiveCount, self.app)

    def on_mount(self) -> None:
        self._began = self.game.clock()
        self.set_interval(FRAME, self._next_frame)

    def play(self, painter: MovingPainter, still: float = 0, loop: float = 0) -> None:
        """Another picture, from its beginning."""
        self._painter, self._still, self._loop_seconds = painter, still, loop
        self._began = self.game.clock()
        self.paint()

    def paint(self) -> None:
        seconds = self.game.clock() - self._began
        if self.game.settings.reduced_motion:
            seconds = self._still
        elif self._loop_seconds:
            seconds %= self._loop_seconds
        if self.size.area:
            self.show(self._painter(self.size.width, self.size.height * 2, seconds))

    def on_resize(self) -> None:
        self.paint()

    def _next_frame(self) -> None:
        if self.is_attached and self.screen.is_active and not self.game.settings.reduced_motion:
            self.paint()
