"""A drawing, enlarged to fill the room that it has, with a cursor that the mouse can move."""

from collections.abc import Mapping
from dataclasses import dataclass

from textual import events
from textual.message import Message

from game.ui.art.canvas import BLACK, WHITE, Canvas, Image
from game.ui.widgets.painted import Painted
from game.workshop.drawing import Point, Rows

CHEQUERS = (0x3A4060, 0x444B70)  # what is clear
LEFT, RIGHT = 1, 3  # mouse buttons


class PixelGrid(Painted):
    """A pixel is two cells wide at least. A drawing too large for that scrolls with the cursor."""

    @dataclass
    class Pointed(Message):
        point: Point
        erasing: bool  # with the right button
        dragged: bool

    def __init__(self) -> None:
        super().__init__()
        self._image = Image(())
        self._cursor = self._corner = (0, 0)  # the corner is the first pixel on view
        self._button = 0

    @property
    def _zoom(self) -> int:
        """Rows of cells to a pixel."""
        width, height = self.size
        return max(1, min(width // 2 // self._image.width, height // self._image.height))

    @property
    def _margin(self) -> Point:
        """In cells."""
        (width, height), zoom = self.size, self._zoom
        spare = width - 2 * zoom * self._image.width, height - zoom * self._image.height
        return max(0, spare[0] // 2), max(0, spare[1] // 2)

    def draw(self, rows: Rows, palette: Mapping[str, str], cursor: Point) -> None:
        self._image, self._cursor = Image.from_text("\n".join(rows), palette), cursor
        self._paint()

    def on_resize(self) -> None:
        self._paint()

    def _paint(self) -> None:
        if not (self.size.area and self._image.rows):
            return
        (width, height), image, zoom = self.size, self._image, self._zoom
        across, down = width // 2 // zoom, height // zoom
        left = _scrolled(self._corner[0], self._cursor[0], across, image.width)
        top = _scrolled(self._corner[1], self._cursor[1], down, image.height)
        self._corner, side, margin = (left, top), 2 * zoom, self._margin
        night = self.background_colors[1]
        canvas = Canvas([[int.from_bytes(bytes(night.rgb))] * width for _ in range(2 * height)])
        for y, row in enumerate(image.rows[top : top + down], top):
            for x, pixel in enumerate(row[left : left + across], left):
                colour = CHEQUERS[(x + y) % 2] if pixel is None else pixel
                column, line = margin[0] + (x - left) * side, margin[1] + (y - top) * zoom
                canvas.box(column, 2 * line, side, side, colour)
                if (x, y) == self._cursor:
                    ink = BLACK if sum(colour.to_bytes(3)) > 400 else WHITE
                    for number, text in enumerate(_cursor_rows(zoom)):
                        canvas.label(column, line + number, text, ink, colour)
        self.show(canvas.strips())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._button = event.button
        self._point(event, dragged=False)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if event.button and self._button:
            self._point(event, dragged=True)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._button:
            self._point(event, dragged=True)  # moves are dropped while the screen is busy
        self._button = 0

    def _point(self, event: events.MouseEvent, dragged: bool) -> None:
        offset, zoom, margin = event.get_content_offset_capture(self), self._zoom, self._margin
        x = self._corner[0] + (offset.x - margin[0]) // (2 * zoom)
        y = self._corner[1] + (offset.y - margin[1]) // zoom
        if not (0 <= x < self._image.width and 0 <= y < self._image.height):
            self._button = self._button * dragged
        elif self._button in (LEFT, RIGHT) and not (dragged and (x, y) == self._cursor):
            self.post_message(self.Pointed((x, y), self._button == RIGHT, dragged))


def _scrolled(first: int, cursor: int, shown: int, whole: int) -> int:
    return max(0, min(max(first, cursor - shown + 1), cursor, whole - shown))


def _cursor_rows(zoom: int) -> list[str]:
    inside = 2 * zoom - 2
    if zoom == 1:
        return ["[]"]
    return [f"┏{'━' * inside}┓", *[f"┃{' ' * inside}┃"] * (zoom - 2), f"┗{'━' * inside}┛"]
