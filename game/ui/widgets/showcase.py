"""A menu, with a picture and some words for whatever its cursor is on."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.widget import Widget

from game.ui.widgets.long_text import LongText
from game.ui.widgets.menu import MOST_SPACING, Menu
from game.ui.widgets.moving_picture import MovingPainter, MovingPicture

FRAME = 2  # rows or columns that a panel's border takes
SHORT_LIST = 9  # choices that go under the picture, however little is said of them
LEAST_PICTURE = 10  # rows
LEAST_WORDS = 30  # columns
NARROWEST_LIST, NARROWEST_PICTURE = 24, 36
FULL_ENOUGH = 0.75  # of a column


class Arrangement(NamedTuple):
    picture: Region
    menu: Region
    words: Region
    spacing: int = 1  # rows to a choice


def arrangement(size: Size, menu: Menu, rows_at: Callable[[int], int]) -> Arrangement:
    """A short list goes under the picture. A long one goes beside it, if it can fill a column.

    `rows_at` gives the rows that the words need in a panel of some width.
    """
    (width, height), choices = size, len(menu.choices)

    def list_width(spacing: int) -> int:
        wanted = max(NARROWEST_LIST, width // 5, menu.width_needed(spacing) + FRAME)
        return min(wanted, width - LEAST_WORDS) if choices else 0

    left, listed = list_width(1), choices + FRAME
    rows = max(min(choices, SHORT_LIST), rows_at(width - left)) + FRAME
    top = max(LEAST_PICTURE, height - rows)
    if rows_at(width - left) + FRAME > height - top and left >= NARROWEST_PICTURE:
        words = Region(left, 0, width - left, height)  # so that none of them is hidden
        return Arrangement(Region(0, 0, left, top), Region(0, top, left, height - top), words)
    picture, words = Region(0, 0, width, top), Region(left, top, width - left, height - top)
    under = Arrangement(picture, Region(0, top, left, height - top), words)
    if listed <= height - top:
        return under

    spacing = max(1, min(MOST_SPACING, (height - FRAME + 1) // choices))
    if spacing == 1 and height // 2 > height - listed >= rows_at(left) + FRAME:
        words = Region(0, listed, left, height - listed)
        return Arrangement(Region(left, 0, width - left, height), Region(0, 0, left, listed), words)
    if spacing == 1 and listed < height * FULL_ENOUGH and height < 2 * rows + FRAME:
        return under  # and scrolls

    left = list_width(spacing)
    top = max(LEAST_PICTURE, height - rows_at(width - left) - FRAME)
    words = Region(left, top, width - left, height - top)
    return Arrangement(
        Region(left, 0, width - left, top), Region(0, 0, left, height), words, spacing
    )


class Showcase(Widget):
    """The picture has all the room that the menu and the words leave."""

    DEFAULT_CSS = """
    Showcase {
        height: 1fr;
        & > * { position: absolute; }
    }
    """

    def __init__(self, menu: Menu, painter: MovingPainter, least_rows: int = 1) -> None:
        super().__init__()
        self.menu, self.picture, self.words = menu, MovingPicture(painter), LongText()
        self._list = Vertical(menu, classes="panel unpadded")
        self._least_rows, self._texts = least_rows, list[Content]()

    def compose(self) -> ComposeResult:
        yield from (self.picture, self._list, self.words)

    def make_room_for(self, texts: Iterable[Content]) -> None:
        """All that may be said of the menu's choices, so that nothing moves with the cursor."""
        self._texts = list(texts)
        self.on_resize()

    def tell(self, title: str, text: Content) -> None:
        self.words.border_title = Content(title)
        self.words.show(text)

    def on_resize(self) -> None:
        if self.size.width <= LEAST_WORDS or self.size.height <= LEAST_PICTURE:
            return
        *regions, spacing = arrangement(self.size, self.menu, self._rows_at)
        for part, region in zip((self.picture, self._list, self.words), regions, strict=True):
            part.display = bool(region.area)
            part.styles.offset = region.offset
            part.styles.width, part.styles.height = region.size
        self.menu.spread(spacing)
        choices = len(self.menu.choices)
        scrolls = choices + FRAME > regions[1].height
        self._list.border_subtitle = f"↑↓ {choices} in all" if scrolls else ""

    def _rows_at(self, width: int) -> int:
        needed = (text.get_height({}, width - 2 * FRAME) for text in self._texts)
        return max([self._least_rows, *needed])
