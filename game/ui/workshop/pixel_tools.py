"""The pixel editor's lists of tools and colours. They take clicks; keys go to the drawing."""

from collections.abc import Iterable, Mapping

from textual.content import Content
from textual.widgets import OptionList

from game.ui.art.canvas import Image

TOOLS = {"p": "Pen", "e": "Erase", "f": "Fill", "k": "Pick"}


class ClickList(OptionList, can_focus=False):
    DEFAULT_CSS = """
    ClickList {
        padding: 0; background: transparent; text-wrap: nowrap; text-overflow: ellipsis;
        border: round $line; border-title-color: $accent; border-title-style: bold;
        & > .option-list--option-highlighted { background: $line; color: $accent; }
    }
    """

    def __init__(self, title: str, id: str) -> None:
        super().__init__(id=id, markup=False)
        self.border_title = title
        self._offered: list[Content] = []

    def offer(self, lines: Iterable[Content], highlighted: int) -> None:
        lines = list(lines)
        if [each.markup for each in lines] != [each.markup for each in self._offered]:
            self._offered = lines
            self.set_options(lines)
        self.highlighted = highlighted


def keyed(key: str, text: str, marked: bool = False) -> Content:
    return Content.assemble("▸" if marked else " ", (key, "bold $accent"), f" {text}")


def swatch(
    number: int, letter: str, name: str, palette: Mapping[str, str], held: str, tall: int
) -> Content:
    """The colour and its shadow. `held` is the letter that the pen has."""
    plain, shadow = Image.from_text(letter + letter.upper(), palette).rows[0]
    paint = Content.assemble(("██", f"#{plain or 0:06x}"), ("█", f"#{shadow or 0:06x}"))
    mark = "▸" if held.lower() == letter else " "
    digit = (f"{number} " if number < 10 else "  ", "bold $accent")
    return Content.assemble(
        mark, digit, paint, f" {name}", *[Content("\n   ") + paint] * (tall - 1)
    )
