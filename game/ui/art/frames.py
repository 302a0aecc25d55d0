"""One drawing of a figure, with the points on it that effects start from."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.ui.art.canvas import Canvas, Image

Point = tuple[int, int]


@dataclass(frozen=True)
class Frame:
    """As made, the feet are at (0, 0) and y grows downward. `at` moves it onto a canvas."""

    image: Image
    corner: Point  # the image's top left
    hands: Point  # where a blast leaves, or a strike lands
    mouth: Point
    chest: Point
    crown: Point  # the top of the head
    feet: Point = (0, 0)  # on the floor, under the middle of the body

    def at(self, x: float, floor: float) -> Frame:
        across, down = round(x) - self.feet[0], round(floor) - self.feet[1]
        return Frame(self.image, *((x + across, y + down) for x, y in self._points))

    def draw(self, canvas: Canvas) -> None:
        canvas.draw(self.image, *self.corner)

    def showing(self, image: Image) -> Frame:
        """With another image of the same shape, such as a tinted one."""
        return replace(self, image=image)

    def mirrored(self) -> Frame:
        (left, top), *points = ((-x, y) for x, y in self._points)
        return Frame(self.image.mirrored(), (left - self.image.width + 1, top), *points)

    def scaled(self, times: int) -> Frame:
        if times == 1:
            return self
        return Frame(self.image.scaled(times), *((x * times, y * times) for x, y in self._points))

    @property
    def _points(self) -> tuple[Point, ...]:
        return self.corner, self.hands, self.mouth, self.chest, self.crown, self.feet
