"""Choose one of many: typing narrows the list, and the preview shows whichever is highlighted."""

import re
from collections.abc import Callable, Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.color import Color, ColorParseError
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, OptionList

from game.rules.names import plain
from game.ui.ink import fit, wrap
from game.ui.widgets.page import Page
from game.ui.workshop.preview import Preview
from game.workshop.choices import Choice

FAINT = "dim not bold"
NAME_WIDTH = 22
NARROWEST, WIDEST = 40, 80


def choice_text(choice: Choice, width: int = 0) -> Content:
    """With a `width` for its label, its note follows."""
    label = f"★ {choice.label}" if choice.own else choice.label
    return Content.assemble(
        ("███", choice.colour) if choice.colour else "",
        " " * bool(choice.colour),
        fit(label, width) if width and choice.note else label,
        (f" {choice.note}" if width else "", FAINT),
    )


class Picker(Page[Choice]):
    HELP = """
    Move with the arrows, or type a few letters of a name or a description to narrow the list.
    [b]Enter[/] or a double click chooses. A ★ marks what is your own.

    Among colours you may also type any other, as [b]#ff8800[/] or by its web name.
    """
    DEFAULT_CSS = """
    Picker #columns { height: 1fr; }
    Picker #left { width: 40%; min-width: 40; max-width: 80; }
    Picker Input { padding: 0 1; background: $panel; }
    Picker OptionList {
        height: 1fr; max-height: 100%; background: transparent;
        text-wrap: nowrap; text-overflow: ellipsis;
        & > .option-list--option-highlighted {
            background: $primary; color: $background; text-style: bold;
        }
    }
    """
    BINDINGS = [
        Binding("enter", "choose", "Choose", key_display="↑↓ Enter", priority=True),
        Binding("up", "move('cursor_up')", show=False),
        Binding("down", "move('cursor_down')", show=False),
        Binding("pageup", "move('page_up')", show=False),
        Binding("pagedown", "move('page_down')", show=False),
    ]

    def __init__(
        self,
        heading: str,
        choices: Sequence[Choice],
        show: Callable[[Preview, Choice], None],
        current: object = None,
        actions: Sequence[Choice] = (),
    ) -> None:
        """`actions` stay at the top whatever is typed. `show` puts a choice in the preview."""
        super().__init__()
        self.heading, self.choices, self.actions = heading, choices, actions
        self.current, self._show_choice = current, show
        self.listed: list[Choice] = []
        self.options = ClickTwiceList(compact=True, markup=False)
        self.typed = Input(placeholder="Type to search", compact=True, max_length=40)

    def ask(self, over: Widget, then: Callable[[Choice], object]) -> None:
        """`then` is not called if the player goes back."""

        def closed(choice: Choice | None) -> None:
            if choice:
                then(choice)

        over.app.push_screen(self, closed)

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            yield Vertical(self.typed, self.options, id="left", classes="panel")
            yield Preview(classes="" if any(each.about for each in self.choices) else "brief")

    def on_mount(self) -> None:
        self._list("")

    @property
    def _room(self) -> tuple[int, int]:
        """The list's size, which is needed before it has been laid out."""
        width, height = self.app.size
        return max(NARROWEST, min(WIDEST, width * 2 // 5)) - 5, height - 5

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(event.value.strip())

    def _list(self, typed: str) -> None:
        wanted = plain(typed)
        named = [each for each in self.choices if wanted in plain(each.label)]
        named.sort(key=lambda each: not plain(each.label).startswith(wanted))
        described = [
            each
            for each in self.choices
            if wanted in plain(each.about) and wanted not in plain(each.label)
        ]
        if typed and not named and any(each.colour for each in self.choices):
            named = _typed_colour(typed)
        found = [*named, *described]
        self.listed = [*self.actions, *found]
        self.options.set_options(self._option_lines())
        at_first = (
            n for n, it in enumerate(self.listed) if self.current and it.value == self.current
        )
        first = len(self.actions) * bool(found) if typed else next(at_first, 0)
        self.options.highlighted = first if self.listed else None
        if not self.listed:
            self.query_one(Preview).say(
                "Nothing matches", Content("Backspace brings the list back.")
            )
        self.options.call_after_refresh(self.options.scroll_to_highlight)
        self.set_banner(self.heading, f"{len(found)} of {len(self.choices)}" if typed else "")

    def _option_lines(self) -> list[Content]:
        """Descriptions go beneath if there is room, and otherwise begin beside."""
        width, height = self._room
        abouts = [wrap(each.about, width - 2) for each in self.listed]
        if len(abouts) + sum(map(len, abouts)) > height:
            abouts = [[each.about] * bool(each.about) for each in self.listed]
        all_fit = len(abouts) + sum(map(len, abouts)) <= height
        widest = min(NAME_WIDTH, max((len(each.label) for each in self.listed), default=0) + 2)
        lines = []
        for choice, about in zip(self.listed, abouts, strict=True):
            line = choice_text(choice, NAME_WIDTH)
            if all_fit:
                line = line.append(Content.styled("".join(f"\n  {it}" for it in about), FAINT))
            elif about and not choice.note and width > 2 * widest:
                line = Content.assemble(fit(line.plain, widest), (f" {choice.about}", FAINT))
            lines.append(line)
        return lines

    def on_option_list_option_highlighted(self) -> None:
        if self.options.highlighted is not None:
            self._show_choice(self.query_one(Preview), self.listed[self.options.highlighted])

    def on_option_list_option_selected(self) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if self.options.highlighted is not None:
            self.leave(self.listed[self.options.highlighted])

    async def action_move(self, how: str) -> None:
        await self.options.run_action(how)


class ClickTwiceList(OptionList, can_focus=False):
    """The first click shows a choice, and a second takes it."""

    def on_click(self, event: events.Click) -> None:
        clicked = event.style.meta.get("option")
        if clicked is not None and clicked != self.highlighted:
            event.prevent_default()
            self.highlighted = clicked


def _typed_colour(text: str) -> list[Choice]:
    text = text.lower().replace(" ", "")
    try:
        colour = Color.parse(f"#{text}" if re.fullmatch("[0-9a-f]{6}", text) else text)
    except ColorParseError:
        return []
    written = colour.hex6.lower()
    return [Choice(text, written, written, colour=written)]
