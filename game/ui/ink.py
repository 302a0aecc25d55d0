"""Rows of styled text for widgets that paint themselves. No markup is ever parsed here."""

from collections.abc import Iterable
from functools import lru_cache

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from game.ui.theme import Palette

EIGHTHS = " ▏▎▍▌▋▊▉█"


@lru_cache(maxsize=4096)
def style(colour: str, on: str, bold: bool = False) -> Style:
    return Style(color=colour, bgcolor=on, bold=bold or None)


def clip(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    return set_cell_size(text, width - 1) + "…" if width > 0 else ""


def fit(text: str, width: int) -> str:
    return set_cell_size(clip(text, width), max(0, width))


def wrap(text: str, width: int) -> list[str]:
    """As `textwrap.wrap`, but by cells, so that wide characters fit."""
    rows: list[str] = []
    for word in text.split():
        if rows and cell_len(rows[-1]) + 1 + cell_len(word) <= width:
            rows[-1] += f" {word}"
        else:
            rows += chop_cells(word, max(2, width))
    return rows


class Ink:
    """Makes segments and rows in one palette."""

    def __init__(self, palette: Palette) -> None:
        self.palette = palette

    def __call__(self, text: str, colour: str = "", bold: bool = False, on: str = "") -> Segment:
        return Segment(text, style(colour or self.palette.text, on or self.palette.night, bold))

    def faint(self, text: str, on: str = "") -> Segment:
        return self(text, self.palette.faint, on=on)

    def chip(self, text: str, colour: str) -> Segment:
        return self(f" {text} ", self.palette.night, bold=True, on=colour)

    def row(
        self, width: int, left: Iterable[Segment] = (), right: Iterable[Segment] = (), on: str = ""
    ) -> Strip:
        """`right` keeps its place, and `left` is cut short to make room."""
        end, blank = Strip(right), self("", on=on).style
        start = Strip(left).adjust_cell_length(max(0, width - end.cell_length), blank)
        return Strip.join([start, end]).crop(0, width)

    def bar(self, share: float, width: int, colour: str, on: str = "") -> Segment:
        """A bar that drains by eighths of a cell."""
        whole, part = divmod(round(max(0.0, min(1.0, share)) * width * 8), 8)
        filled = "█" * whole + EIGHTHS[part].strip()
        return self(filled.ljust(width), colour, on=on or self.palette.panel)
