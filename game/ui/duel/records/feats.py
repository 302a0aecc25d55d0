"""The feats: a list, a cabinet of medals, and how to win the one under the cursor."""

import math
from collections.abc import Sequence
from datetime import datetime
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.content.definitions.feats import Feat
from game.storage.records import Records
from game.ui.app import FiveCount
from game.ui.art.canvas import BLACK, WHITE, Canvas, mix
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.picture import Picture

WHERE = {"duel": "In a quick duel", "campaign": "In a campaign", "tournament": "In a tournament"}
FELT, WOOD, GOLD, LIGHT = 0x23203F, 0x7A4A28, 0xFFC933, 0x6A62A8
PEWTER = 0x575A7C
RIBBONS = (0xE0443C, 0x3C8CE0, 0x3CB868, 0xB060D8, 0xF08A24)


class FeatsPage(Horizontal):
    DEFAULT_CSS = """
    FeatsPage {
        #list { width: 32; height: 100%; }
        Picture { height: 1fr; }
        #feat { height: auto; }
    }
    """

    def __init__(self, game: FiveCount, records: Records, id: str) -> None:
        super().__init__(id=id)
        self.feats, self.won = list(game.catalogue.feats.values()), records.feats

    def compose(self) -> ComposeResult:
        choices = [
            MenuItem(f"{'★' if feat.id in self.won else '·'} {feat.name}", place)
            for place, feat in enumerate(self.feats)
        ]
        yield Vertical(Menu(choices, numbered=False), id="list", classes="panel")
        yield Vertical(Picture(), Static(id="feat", classes="panel"))

    def on_resize(self) -> None:
        """A tall screen rules the list apart, so that it still fills its column."""
        self.query_one(Menu).spread(2 if self.size.height > 1.6 * len(self.feats) else 1)
        self.query_one("#feat").styles.min_height = 8 if self.size.width < 140 else 5

    def on_menu_moved(self, event: Menu.Moved) -> None:
        feat, panel = self.feats[event.choice.value], self.query_one("#feat", Static)
        panel.border_title = Content(feat.name)
        panel.border_subtitle = WHERE[feat.mode] if feat.mode else "In any fight"
        panel.update(self._describe(feat))
        won = [each.id in self.won for each in self.feats]
        self.query_one(Picture).paint(partial(cabinet, won, event.choice.value))

    def _describe(self, feat: Feat) -> Content:
        lines = [
            Content.styled(feat.about, "bold"),
            Content(""),
            Content.styled(feat.hint, "$faint"),
        ]
        if fight := self.won.get(feat.id):
            day = f"{datetime.fromtimestamp(fight.when):%d %b %Y}"
            lines[1] = Content.styled(
                f"★ Won on {day}, as {fight.you} against {fight.foe}.", "$accent"
            )
        return Content("\n").join(lines)


def cabinet(won: Sequence[bool], current: int, width: int, height: int) -> Canvas:
    """A place for each medal, on as many shelves as makes them largest."""

    def cell(shelves: int) -> float:
        return min(width / math.ceil(len(won) / shelves), height / shelves / 1.3)

    shelves = max(range(1, len(won) + 1), key=cell)
    across, radius = math.ceil(len(won) / shelves), max(1.0, cell(shelves) * 0.42 - 0.6)
    canvas = Canvas([[FELT] * width for _ in range(height)])
    for place in range(shelves * across):
        shelf, column = divmod(place, across)
        left, right = (edge * width // across for edge in (column, column + 1))
        top, bottom = (edge * height // shelves for edge in (shelf, shelf + 1))
        behind = LIGHT if place == current else FELT
        canvas.box(left, top, right - left, bottom - top, behind)
        canvas.box(left, top, right - left, max(1, round(radius / 4)), WOOD)
        if place < len(won):
            ribbon = RIBBONS[place % len(RIBBONS)]
            colours = (ribbon, GOLD) if won[place] else (mix(behind, ribbon, 0.3), PEWTER)
            centre = (left + right - 1) // 2, round(bottom - 1.4 - radius * 1.1)
            _medal(canvas, centre, top + max(1, round(radius / 4)), radius, *colours)
    return canvas


def _medal(
    canvas: Canvas, centre: tuple[int, int], hook: int, radius: float, ribbon: int, metal: int
) -> None:
    x, y = centre
    spread = radius * 0.75
    canvas.polygon([(x - spread, hook), (x + spread + 1, hook), (x + 1, y), (x, y)], ribbon)
    canvas.oval(x, y, radius, radius, mix(metal, BLACK, 0.3))
    canvas.oval(x, y, radius * 0.8, radius * 0.8, metal)
    if metal == GOLD:  # a diamond of light
        reach = radius * 0.5
        corners = [
            (x + 0.5, y - reach),
            (x + 0.5 + reach, y),
            (x + 0.5, y + reach),
            (x + 0.5 - reach, y),
        ]
        canvas.polygon(corners, mix(GOLD, WHITE, 0.7))
