"""Ask for a friend's seed."""

import re
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Input, Static

from game.ui.widgets.dialogs import Dialog

# A number, a daily's date, or the whole of the command from a friend's ending.
_SEED = re.compile(r"(?:.*seed[ =]+|.*daily +)?(\d{4}-\d\d-\d\d|\d{1,18})(?: +--.*)?", re.I | re.A)


class Seed(NamedTuple):
    seed: int | None  # None for a new draw


def seed_in(text: str) -> int | None:
    found = _SEED.fullmatch(text.strip())
    return int(found[1].replace("-", "")) if found else None


class SeedDialog(Dialog[Seed]):
    DEFAULT_CSS = """
    SeedDialog Input, SeedDialog Input:focus {
        border: none; height: 1; padding: 0 1; background: $background;
    }
    SeedDialog #hint { margin-top: 1; color: $faint; }
    """

    def __init__(self) -> None:
        super().__init__("A friend's seed")

    def body(self) -> ComposeResult:
        with self.frame("Enter uses it · Esc goes back"):
            yield Input(max_length=200)
            yield Static("A number, or a daily's date. Leave it empty for a new draw.", id="hint")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        seed = seed_in(event.value)
        if seed is not None or not event.value.strip():
            self.leave(Seed(seed))
        else:
            refusal = "A seed is a number of up to 18 digits, or a date like 2026-01-31."
            self.query_one("#hint", Static).update(Content.styled(refusal, "$error"))
