"""A widget for a canvas that changes many times a second."""

from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from game.ui.art.canvas import Canvas, cell_style
from game.ui.textual_hooks import colour_system, is_uncovered, send_raw

MOST_CODES = 4096
RESET = "\x1b[0m"


class Pixels(Widget):
    """Textual sends a changed row from its left edge, with both colours for every run.

    This sends only the cells that changed, and only the colours that differ from the cell before,
    which is about a tenth as much. Textual still draws it when the screen is drawn afresh.
    """

    ALLOW_SELECT = False

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._canvas = Canvas([])
        self._encoder = Encoder(self)

    def show(self, canvas: Canvas) -> None:
        """It must not be drawn on afterwards."""
        before, self._canvas = self._canvas, canvas
        if canvas is before:
            return
        sizes = {(each.width, each.height // 2) for each in (before, canvas)}
        if sizes == {self.size} and is_uncovered(self):
            send_raw(self, self._encoder.changes(before, canvas, *self.content_region.offset))
        elif (before.rows, before.labels) != (canvas.rows, canvas.labels):
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """In place of Textual's own, whose cache would not know what `show` has sent."""
        canvas, blank = self._canvas, Strip([])
        rows = (canvas.strip(y) if y < canvas.height // 2 else blank for y in crop.line_range)
        rows = (row.crop_extend(crop.x, crop.right, self.rich_style) for row in rows)
        return [self.filtered(row) for row in rows]

    def filtered(self, strip: Strip) -> Strip:
        for each in self.get_line_filters():
            strip = strip.apply_filter(each, self.background_colors[1])
        return strip


class Encoder:
    """Writes the difference between two canvases as escape sequences."""

    def __init__(self, widget: Pixels) -> None:
        self._widget = widget
        self._line_filters: object = None
        self._half = "▀"
        self._codes = lru_cache(MOST_CODES)(self._colour_codes)

    def _colour_codes(self, colour: int) -> tuple[str, str]:
        """As the upper pixel and as the lower, after whatever the terminal needs done to it."""
        system = colour_system(self._widget.app)
        cell = self._widget.filtered(Strip([Segment("▀", cell_style(colour, colour))]))
        self._half, style, _ = next(iter(cell))
        if not (style and style.color and style.bgcolor):
            return "39", "49"
        upper, lower = (each.downgrade(system) for each in (style.color, style.bgcolor))
        return ";".join(upper.get_ansi_codes()), ";".join(lower.get_ansi_codes(foreground=False))

    def changes(self, before: Canvas, after: Canvas, left: int, top: int) -> str:
        if (filters := list(self._widget.get_line_filters())) != self._line_filters:
            self._line_filters = filters
            self._codes.cache_clear()
        rows = (self._row(before, after, y, left, top) for y in range(after.height // 2))
        sequences = "".join(rows)
        return f"{sequences}{RESET}" if sequences else ""

    def _row(self, before: Canvas, after: Canvas, y: int, left: int, top: int) -> str:
        upper, lower = after.rows[2 * y : 2 * y + 2]
        codes, parts, cursor, ink, paper = self._codes, [], -1, -1, -1
        for x in _changed(before, after, y):
            if cursor < 0:
                parts.append(f"\x1b[{top + y + 1};{left + x + 1}H")
            elif x != cursor:
                parts.append(f"\x1b[{x - cursor}C")
            cursor, high, low = x + 1, upper[x], lower[x]
            if high != low and high != ink:
                ink = high
                both = codes(high)[0] if low == paper else f"{codes(high)[0]};{codes(low)[1]}"
                parts.append(f"\x1b[{both}m")
            elif low != paper:
                parts.append(f"\x1b[{codes(low)[1]}m")
            paper = low
            parts.append(" " if high == low else self._half)
        if after.labels.get(y) != before.labels.get(y):
            for label in after.labels.get(y, ()):
                words = Strip([label.segment]).crop(0, max(0, after.width - label.x))
                text = self._widget.filtered(words).render(self._widget.app.console)
                parts.append(f"\x1b[{top + y + 1};{left + label.x + 1}H{text}")
        return "".join(parts)


def _changed(before: Canvas, after: Canvas, y: int) -> list[int]:
    """The cells of a row whose pixels must be sent. Those under a label need not."""
    was, now = before.rows[2 * y : 2 * y + 2], after.rows[2 * y : 2 * y + 2]
    if was == now and before.labels.get(y) == after.labels.get(y):
        return []
    cells = zip(range(after.width), *was, *now, strict=True)
    changed = [x for x, old_high, old_low, high, low in cells if old_high != high or old_low != low]
    if y in before.labels or y in after.labels:
        return sorted({*changed, *_labelled(before, y)} - _labelled(after, y))
    return changed


def _labelled(canvas: Canvas, y: int) -> set[int]:
    spans = ((label.x, label.x + cell_len(label.text)) for label in canvas.labels.get(y, ()))
    return {x for start, end in spans for x in range(start, min(end, canvas.width))}
