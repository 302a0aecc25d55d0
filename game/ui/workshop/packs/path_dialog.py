"""Ask for a file or a folder."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Static

from game.content.problems import BadFile, printable
from game.ui.widgets.dialogs import Dialog
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.screen import R
from game.workshop.typed_paths import completions, path_meant, written

MOST_CAUSES = 3


class PathDialog(Dialog[R]):
    """Stays open, saying why, until `use` has taken the path. `likely` are offered at first."""

    DEFAULT_CSS = """
    PathDialog Input, PathDialog Input:focus {
        border: none; height: 1; padding: 0 1; background: $background;
    }
    PathDialog #dialog Menu { height: 6; margin-top: 1; }
    PathDialog #refusal { display: none; margin-top: 1; max-height: 6; color: $error; }
    """
    BINDINGS = [
        Binding("down", "pick(1)", priority=True),
        Binding("up", "pick(-1)", priority=True),
        Binding("tab", "complete", priority=True),
    ]

    def __init__(
        self,
        heading: str,
        text: str,
        use: Callable[[Path], R],
        offered: str = "",
        likely: Sequence[Path] = (),
    ) -> None:
        super().__init__(heading, text)
        self.use, self.offered, self.likely = use, offered, likely

    def body(self) -> ComposeResult:
        menu = Menu(numbered=False)
        menu.can_focus, menu.display = False, not self.offered
        keys = "Enter writes it" if self.offered else "↑↓ Tab completes · Enter adds it"
        with self.frame(f"{keys} · Esc goes back"):
            yield Static(self.text, id="question")
            yield Input(self.offered, "~/Downloads/saga.zip", select_on_focus=False)
            yield menu
            yield Static(id="refusal")

    def on_mount(self) -> None:
        self.on_input_changed()

    def on_input_changed(self) -> None:
        text, menu = self.query_one(Input).value, self.query_one(Menu)
        paths = completions(text) if text.strip() else self.likely
        menu.offer([_item(path, with_folder=not text.strip()) for path in paths])
        menu.highlighted = 0 if paths and not text.strip() else None
        self.query_one("#refusal").display = False

    def action_pick(self, by: int) -> None:
        menu = self.query_one(Menu)
        if menu.display:
            (menu.action_cursor_down if by > 0 else menu.action_cursor_up)()

    def action_complete(self) -> None:
        menu, box = self.query_one(Menu), self.query_one(Input)
        if choice := menu.current or next(iter(menu.choices), None):
            box.value = written(choice.value) + os.sep * os.path.isdir(choice.value)  # noqa: PTH112
            box.action_end()

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.action_complete()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        picked = self.query_one(Menu).current
        if not (picked or event.value.strip()):
            return
        try:
            self.leave(self.use(picked.value if picked else path_meant(event.value)))
            return
        except BadFile as error:
            causes = [each.briefly() for each in error.problems if not each.warning]
        except OSError as error:
            causes = [printable(f"{Path(error.filename or '').name}: {error.strerror}.")]
        except ValueError:
            causes = ["That is not a path."]
        refusal = self.query_one("#refusal", Static)
        if more := len(causes[MOST_CAUSES:]):
            causes[MOST_CAUSES:] = [f"And {more:,} more."]
        refusal.update(Content("\n".join(causes)))
        refusal.display = True


def _item(path: Path, with_folder: bool) -> MenuItem:
    name = path.name + os.sep * os.path.isdir(path)  # noqa: PTH112
    return MenuItem(printable(name), path, printable(path.parent.name) if with_folder else "")
