"""The widgets of a form: one line for each row, with its label and its control."""

from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input

from game.content.problems import printable
from game.ui.ink import clip, fit
from game.ui.workshop.picker import choice_text
from game.workshop.choices import Choice
from game.workshop.rows import Row, added_by

WHEN_EMPTY = {"damage": "as usual", "uses": "no limit", "turns": "the whole match"}
CROSS = " ✗"
LABEL_WIDTHS = (16, 21)
WIDE = 50  # columns in which the labels have room to spare
ROOMY = 80  # and in which a description fits beneath its control


class RowView(Widget):
    """It draws its own label, cross and description, since a form of many widgets is slow."""

    DEFAULT_CSS = """
    RowView { height: 1; text-wrap: nowrap; }
    RowView > Input.-textual-compact { padding: 0 1; width: 1fr; background: $panel; }
    RowView > Input.-textual-compact:focus { background: $line; }
    RowView > Input.-textual-compact.refused:focus { background: $error 50%; }
    RowView > Button.-style-default, RowView > Checkbox.-textual-compact {
        width: 1fr; min-width: 0; height: 1; background: $panel; text-style: none;
        text-align: left; content-align: left middle; text-wrap: nowrap; text-overflow: ellipsis;
    }
    RowView > Checkbox.-textual-compact { padding: 0 1; }
    RowView > Button.-style-default.add { background: transparent; color: $success; }
    RowView > Button.-style-default:focus, RowView > Button.-style-default.add:focus {
        background: $primary; color: $background; text-style: bold; background-tint: transparent;
    }
    """
    BINDINGS = [Binding("delete,backspace", "take_out", show=False)]

    @dataclass
    class Removed(Message):
        view: "RowView"

    def __init__(self, row: Row) -> None:
        self.row = row
        self.control: Input | Checkbox | Button | None = None
        self._shown: object = None
        self._label_width = LABEL_WIDTHS[0]
        if row.control in ("text", "number"):
            self.control = Input(compact=True, placeholder=WHEN_EMPTY.get(row.field, "none"))
            self.control.cursor_blink = False
        elif row.control == "switch":
            self.control = Checkbox(compact=True)
        elif row.control != "heading":
            self.control = Button(compact=True, classes=row.control)
            self.control.active_effect_duration = 0
        super().__init__(*([self.control] if self.control else []))

    @property
    def written(self) -> str:
        """The value, as its box shows it."""
        value = self.row.value
        if isinstance(value, int | float):
            return f"{value:,}".removesuffix(".0")
        return printable(" ".join((value or "").split()))

    def lay_out(self, width: int, height: int) -> None:
        """A second line goes above a heading, and holds a field's description."""
        self._label_width, self.styles.height = LABEL_WIDTHS[width >= WIDE], height
        if self.control:
            self.control.styles.margin = (0, len(CROSS), 0, self._label_width)

    def render(self) -> Content:
        row, (width, height) = self.row, self.size
        if not self.control:
            rule = f"{row.label} ".ljust(width, "─")
            return Content.styled("\n" * (height - 1) + rule, "bold $secondary")
        label = fit(clip(row.label, self._label_width - 1), width - len(CROSS))
        indent = self._label_width + 1 if width > ROOMY else 2
        return Content.assemble(
            (label, "bold $accent" if self.control.has_focus else "$faint"),
            (CROSS * row.removable, "$faint"),
            (f"\n{' ' * indent}{clip(row.about, width - indent)}", "$faint 60%"),
        )

    def show(self, row: Row, chosen: Choice | None, keep_text: bool) -> None:
        before, self._shown = self._shown, (row, chosen, keep_text)
        if before == self._shown:
            return
        self.row, control = row, self.control
        self.refresh()
        if isinstance(control, Button):
            text = choice_text(chosen) if chosen else f"+ Add {added_by(row)}"
            control.label = Content.assemble(" ", text)
        elif isinstance(control, Checkbox):
            with control.prevent(Checkbox.Changed):
                control.value, control.label = bool(row.value), "Yes" if row.value else "No"
        elif control and not keep_text:
            control.remove_class("refused")
            with control.prevent(Input.Changed):
                if control.value != self.written:
                    control.value = self.written
                    control.select_all() if control.has_focus else control.action_home()

    def on_descendant_focus(self) -> None:
        self.refresh()

    def on_descendant_blur(self) -> None:
        self.refresh()
        if isinstance(self.control, Input) and self.screen.focused is not self.control:
            self.control.action_home()

    def action_take_out(self) -> None:
        if self.row.removable:
            self.post_message(self.Removed(self))

    def on_click(self, event: events.Click) -> None:
        if event.widget is self and event.x >= self.size.width - len(CROSS):
            self.action_take_out()
        elif self.control:
            self.control.focus()
