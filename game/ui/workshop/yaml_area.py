"""A text area for YAML, with its faulty lines marked."""

import re
from collections.abc import Mapping

from rich.style import Style
from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widgets import TextArea

from game.content.problems import printable
from game.ui.ink import Ink

_KEY = re.compile(r"(?:^[\s-]*|[{,]\s*)([\w-][\w -]{0,60}):(?=\s|$)")
_NUMBER = re.compile(r"(?<=[\s\[])[0-9][0-9,.]*(?![\w-])")
_COLOUR = re.compile(r"""(?<=["'])#[0-9a-fA-F]{6}(?=["'])""")
_COMMENT = re.compile(r"""(?:[^"#]|"[^"]*"|(?<=\S)#)*+(#.*)""")


class YamlArea(TextArea):
    def __init__(self, text: str, ink: Ink) -> None:
        super().__init__(text, soft_wrap=False, show_line_numbers=True)
        self.ink = ink
        self.indent_width = 2
        self.cursor_blink = False
        self._marks: Mapping[int, bool] = {}

    def mark(self, marks: Mapping[int, bool]) -> None:
        """For each row with a problem, whether it is only a warning."""
        self._marks = marks
        self.refresh()

    def check_consume_key(self, key: str, character: str | None = None) -> bool:
        # Everywhere else ctrl+c quits. With text selected it must copy.
        copying = key == "ctrl+c" and bool(self.selected_text)
        return copying or super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        """Tab indents. Enter starts under this line, or one step in after a bare key."""
        if event.key in ("tab", "enter"):
            event.stop()
            event.prevent_default()
            text = step = "\t" if "\n\t" in self.text else "  "
            if event.key == "enter":
                row, column = min(self.selection)
                before = self.document.get_line(row)[:column]
                indent = before[: len(before) - len(before.lstrip())]
                opens_a_block = before.rstrip().endswith((":", "|"))
                text = f"\n{indent}{step}" if opens_a_block else f"\n{indent}"
            self.replace(text, *self.selection, maintain_selection_offset=False)

    def get_line(self, line_index: int) -> Text:
        line, palette = self.document.get_line(line_index), self.ink.palette
        shown = "".join(char if char == "\t" or printable(char) == char else "?" for char in line)
        text = Text(shown, end="", no_wrap=True)
        line = line[:400]  # the rest is far off the screen
        for found in _KEY.finditer(line):
            text.stylize(Style(color=palette.blue), *found.span(1))
        for found in _NUMBER.finditer(line):
            text.stylize(Style(color=palette.gold), *found.span())
        for found in _COLOUR.finditer(line):
            swatch = Style(bgcolor=found[0], color=palette.night)
            text.stylize(swatch, found.start(), found.start() + 1)
        if comment := _COMMENT.match(line):
            text.stylize(Style(color=palette.faint), comment.start(1))
        return text

    def render_line(self, y: int) -> Strip:
        row, palette = super().render_line(y), self.ink.palette
        warning = self._marks.get(y + self.scroll_offset.y)
        if warning is None:
            return row
        sign, colour = ("!", palette.gold) if warning else ("✗", palette.red)
        number = f"{y + self.scroll_offset.y + 1:>{self.gutter_width - 2}} {sign}"
        gutter = Strip([self.ink(number, palette.night, bold=True, on=colour)])
        return Strip.join([gutter, row.crop(self.gutter_width)])
