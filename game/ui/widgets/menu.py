"""A numbered list of choices, for the keys or the mouse."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from game.ui.ink import fit

WIDEST_LABEL = 28  # of those that have a note beside them
MOST_SPACING = 3


@dataclass(frozen=True)
class MenuItem:
    """All of its text is shown as it stands, never as markup."""

    label: str
    value: Any = None
    note: str = ""  # shown faintly after the label
    closed: str = ""  # why it cannot be chosen; shown in place of a missing note


class Menu(OptionList):
    """The first nine choices answer to their digits, unless `numbered` is off."""

    BINDINGS = [Binding("enter", "select", "Choose", key_display="↑↓ Enter")]

    @dataclass
    class Chosen(Message):
        menu: "Menu"
        value: Any

    @dataclass
    class Moved(Message):
        menu: "Menu"
        choice: MenuItem

    def __init__(
        self, choices: Sequence[MenuItem] = (), id: str | None = None, numbered: bool = True
    ) -> None:
        super().__init__(id=id, markup=False)
        self.numbered = numbered
        self.choices: list[MenuItem] = []
        self.spacing = 1
        self.offer(choices)

    @property
    def current(self) -> MenuItem | None:
        return None if self.highlighted is None else self.choices[self.highlighted]

    def offer(self, choices: Sequence[MenuItem], highlight: int | None = None) -> None:
        """Replace the choices. The cursor stays on its row unless it is told another."""
        row = self.highlighted if highlight is None else highlight
        self.choices = list(choices)
        width, options = self._label_width(), list[Option | None]()
        for number, choice in enumerate(choices, 1):
            options.append(Option(self._text(number, choice, width, self.spacing)))
            if self.spacing > 1 and number < len(choices):
                options.append(None)  # a rule
        self.set_options(options)
        if choices:
            first_open = next((n for n, choice in enumerate(choices) if not choice.closed), 0)
            self.highlighted = first_open if row is None else min(row, len(choices) - 1)

    def spread(self, spacing: int) -> None:
        """With 2 rows to a choice they are ruled apart, and with 3 a note has its own row."""
        if spacing != self.spacing:
            self.spacing = spacing
            self.offer(self.choices)

    def width_needed(self, spacing: int) -> int:
        """With its padding and a scrollbar."""
        width = self._label_width()
        texts = (self._text(1, choice, width, spacing).plain for choice in self.choices)
        return 3 + max((cell_len(row) for text in texts for row in text.split("\n")), default=0)

    def _label_width(self) -> int:
        noted = [choice.label for choice in self.choices if choice.note or choice.closed]
        return min(WIDEST_LABEL, max(map(cell_len, noted), default=0))

    def _text(self, number: int, choice: MenuItem, width: int, spacing: int) -> Content:
        note = choice.note or choice.closed
        digit = (f"{number} " if number < 10 else "  ") if self.numbered else ""
        label = f"{fit(choice.label, width)}  " if note else choice.label
        if spacing >= MOST_SPACING:
            label = f"{choice.label}\n{' ' * len(digit)}"
        return Content.assemble(
            (digit, "dim"), (label, "dim" if choice.closed else ""), (note, "dim not bold")
        )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        # Textual cannot page through a list that has had no room to be laid out in, and crashes.
        if action in ("page_up", "page_down") and not self.scrollable_content_region.area:
            return False
        return super().check_action(action, parameters)

    def on_key(self, event: events.Key) -> None:
        if self.numbered and event.key in tuple("123456789")[: len(self.choices)]:
            event.stop()
            self.highlighted = int(event.key) - 1
            self.action_select()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()
        if self.current:
            self.post_message(self.Moved(self, self.current))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if event.option_index >= len(self.choices):
            return
        choice = self.choices[event.option_index]
        if choice.closed:
            self.notify(choice.closed, severity="warning", markup=False)
        else:
            self.post_message(self.Chosen(self, choice.value))
