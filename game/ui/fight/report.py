"""The referee's report (8.6), and how the player typed."""

from collections.abc import Sequence
from functools import partial

from rich.table import Table
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from game.content.definitions.feats import Feat
from game.play.guidance.stakes import what_decided_it
from game.rules.match import PLAYER
from game.storage.settings import Typing
from game.transcripts.commentary import verdict
from game.transcripts.recorded_fight import RecordedFight
from game.ui.fight.feat_ribbon import FeatRibbon
from game.ui.fight.podium import podium
from game.ui.widgets.chart import chart, stretched
from game.ui.widgets.labelled import labelled, labelled_table
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.page import Page

REFEREE_ID = "oob"
WIDEST_CHART, WIDEST_BAR = 36, 3  # columns


class ReportScreen(Page[str]):
    """`extra` adds lines to the form, such as the points and the record. Enter gives "done"."""

    HELP = """
    The referee's report. Speed is in words a minute, at five keys to the word. Accuracy counts
    the slips that you corrected as well as those that you sent. The chart is your speed over
    recent fights, oldest on the left.
    """
    DEFAULT_CSS = """
    ReportScreen MovingPicture { height: 1fr; }
    ReportScreen #papers { height: auto; align-horizontal: center; }
    ReportScreen #form { width: 2fr; max-width: 90; height: auto; }
    ReportScreen #typing { width: 1fr; max-width: 45; height: 100%; }
    ReportScreen #form.beside-a-chart { min-height: 10; }
    """
    BINDINGS = [
        Binding("enter", "done", "Continue", key_display="Enter"),
        Binding("escape", "done", show=False),
    ]

    feats: Sequence[Feat] = ()  # newly won, to be announced

    def __init__(
        self, recorded: RecordedFight, typing: Typing | None, extra: Sequence[tuple[str, str]] = ()
    ) -> None:
        super().__init__()
        self.recorded, self.typing, self.extra = recorded, typing, extra
        winner = recorded.fight.outcome.winner if recorded.fight.outcome else None
        self.heading = "A tie" if winner is None else "Victory" if winner == PLAYER else "Defeat"

    def body(self) -> ComposeResult:
        place, fight = self.recorded.heading.place, self.recorded.fight
        yield MovingPicture(partial(podium, self.game.catalogue, place, fight))
        yield FeatRibbon(self.feats)
        form = Static(self._form(), id="form", classes="panel")
        typing = Static(id="typing", classes="panel")
        typing.display = self.typing is not None
        form.set_class(typing.display, "beside-a-chart")
        form.border_title, typing.border_title = "Referee's report", "Your hands"
        yield Horizontal(form, typing, id="papers")

    def on_resize(self) -> None:
        if self.typing:
            columns = min(WIDEST_CHART, self.size.width // 3 - 9)
            self.query_one("#typing", Static).update(self._hands(self.typing, columns))

    def action_done(self) -> None:
        self.leave("done")

    def _form(self) -> Table:
        fight, sides = self.recorded.fight, self.recorded.fight.sides
        items = fight.match.book.items
        used = [
            f"{side.name} {held - side.holds(id)} × {items[id].name}"
            for side in sides
            for id, held in side.kit.sheet.items.items()
            if side.holds(id) < held
        ]
        referee = self.game.catalogue.characters.get(REFEREE_ID)
        rounds = f"{fight.round} round{'s' * (fight.round != 1)}"
        lines = [
            ("Match", f"{sides[0].name} vs {sides[1].name}"),
            ("Referee", f"{referee.name if referee else 'Nobody'} ({fight.match.kind}, {rounds})"),
            ("Result", verdict(fight.match, fight.outcome) if fight.outcome else "Unfinished."),
            ("Final HP", ", ".join(f"{side.name} {side.hp:,}" for side in sides)),
            ("Items", ", ".join(used) or "none used"),
            *self.extra,
        ]
        if cause := what_decided_it(fight, self.recorded.events):
            lines.insert(3, ("Why", cause))
        return labelled_table(lines, self.game.ink.palette.faint)

    def _hands(self, typing: Typing, columns: int) -> Content:
        lines = [
            ("Speed", f"{typing.wpm:.0f} wpm"),
            ("Accuracy", f"{typing.accuracy:.0%}"),
            ("Per count", f"{typing.words_a_count:.1f} words"),
        ]
        speeds = [round(each.wpm) for each in self.game.settings.history][-max(1, columns) :]
        if not speeds:  # untimed fights are not charted
            return labelled(lines)
        bars = stretched(speeds, min(columns, WIDEST_BAR * len(speeds)))
        caption = Content.styled("Speed, fight by fight", "$faint")
        return Content("\n").join([labelled(lines), caption, chart(bars, rows=4)])
