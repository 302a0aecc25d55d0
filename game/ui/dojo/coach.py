"""A word from the coach, in the dojo, with something to choose."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from game.content.catalogue import Catalogue
from game.content.definitions.practice import Drill
from game.play.dojo import PLACE, cast
from game.rules.definitions import Sheet
from game.rules.parser import plain
from game.ui.art.actors import Motion
from game.ui.widgets.demonstration import Demonstration
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.moving_picture import MovingPainter
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Painter, Picture, scene


def dojo_scene(
    catalogue: Catalogue,
    motion: Motion = "idle",
    drill: Drill | None = None,
    hero: Sheet | None = None,
) -> Painter:
    """The pupil and coach of a drill, by default the first, facing each other."""
    drill = drill or next(iter(catalogue.drills.values()), None)
    return scene(catalogue, PLACE, cast(catalogue, drill, hero) if drill else (), motion)


def drill_picture(catalogue: Catalogue, drill: Drill) -> MovingPainter:
    """The coach's first attack, and the pupil's answer to it."""
    coach = Demonstration(catalogue, PLACE, *cast(catalogue, drill)).turned
    blasts = {plain(move.name): move for move in catalogue.moves.values() if not move.technique}
    for line in map(plain, drill.attack):
        if line == "combo":
            return partial(coach.combo, "block")
        if move := blasts.get(line):
            return partial(coach.blast, move, "block" if "wide" in move.traits else "dodge")
    return partial(coach.facing_off, None)


class CoachScreen(Page[Any]):
    """Gives the chosen value, or None for Esc."""

    HELP = "Choose with the arrows and Enter, or by number. The lesson is always in the dojo too."
    DEFAULT_CSS = """
    CoachScreen Picture { height: 1fr; }
    CoachScreen #words { height: auto; min-height: 4; margin: 1 4; max-width: 90; }
    CoachScreen Menu { margin: 0 3 1 3; max-width: 60; }
    """

    def __init__(
        self, heading: str, text: str, choices: Sequence[MenuItem], hero: Sheet | None = None
    ) -> None:
        super().__init__()
        self.heading, self.text, self.choices, self.hero = heading, text, choices, hero

    def body(self) -> ComposeResult:
        yield Picture(dojo_scene(self.game.catalogue, hero=self.hero))
        yield Static(Content(self.text), id="words")
        yield Menu(self.choices)

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        self.leave(event.value)
