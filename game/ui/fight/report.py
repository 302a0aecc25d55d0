"""The referee's report (8.6), and how the player typed."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text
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
from game.ui.art.actors import Motion, actor_of, frame
from game.ui.art.canvas import Canvas
from game.ui.art.gallery import picture
from game.ui.fight.feat_ribbon import FeatRibbon
from game.ui.widgets.chart import chart
from game.ui.widgets.page import Page
from game.ui.widgets.picture import SETTLED, Picture, setting

REFEREE_ID = "oob"


class ReportScreen(Page[str]):
    """`extra` adds lines to the form, such as the points and the record. Enter gives "done"."""

    HELP = """
    The referee's report. Speed is in words a minute, at five keys to the word. Accuracy counts
    the slips that you corrected as well as those that you sent. The chart is your speed over
    recent fights, oldest on the left.
    """
    DEFAULT_CSS = """
    ReportScreen Picture { height: 1fr; max-height: 22; }
    ReportScreen #papers { height: auto; min-height: 11; }
    ReportScreen #form { width: 2fr; height: auto; min-height: 11; }
    ReportScreen #typing { width: 1fr; height: 100%; min-height: 11; }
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
        yield Picture(self._podium)
        yield FeatRibbon(self.feats)
        form = Static(self._form(), id="form", classes="panel")
        typing = Static(self._typing(), id="typing", classes="panel")
        form.border_title, typing.border_title = "Referee's report", "Your hands"
        yield Horizontal(form, typing, id="papers")

    def action_done(self) -> None:
        self.leave("done")

    def _podium(self, width: int, height: int) -> Canvas:
        catalogue, fight = self.game.catalogue, self.recorded.fight
        canvas, floor, size = setting(catalogue, self.recorded.heading.place, width, height, 3)
        for seat, side in enumerate(fight.sides):
            motion: Motion = "idle" if fight.sides[1 - seat].hp else "victory"
            actor = actor_of(side.kit.sheet, tail=side.tail)
            drawn = frame(
                catalogue, actor, motion if side.hp else "down", SETTLED, size, 1 - 2 * seat
            ).at(width * (seat + 1) // 3, floor)
            drawn.draw(canvas)
            if side.dead:
                halo = picture(catalogue, "halo", max(1, size // 26))
                canvas.stand(halo, drawn.crown[0], drawn.crown[1] - 1)
        return canvas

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
        form = Table.grid(padding=(0, 2))
        form.add_column(style=self.game.ink.palette.faint, no_wrap=True)
        form.add_column(overflow="fold")
        for label, text in lines:
            form.add_row(Text(label), Text(text))
        return form

    def _typing(self) -> Content:
        typing, speeds = self.typing, [each.wpm for each in self.game.settings.history]
        if typing is None:
            return Content.styled("Nothing typed in a count this time.", "$faint")
        lines = [
            ("Speed", f"{typing.wpm:.0f} wpm"),
            ("Accuracy", f"{typing.accuracy:.0%}"),
            ("Per count", f"{typing.words_a_count:.1f} words"),
        ]
        caption = Content.styled("\nSpeed, fight by fight", "$faint")
        return Content("\n").join([labelled(lines), caption, chart(speeds[-18:], rows=4)])


def labelled(lines: Sequence[tuple[str, str]]) -> Content:
    width = max(len(label) for label, _ in lines) + 1
    return Content("\n").join(
        Content.assemble((f"{label:<{width}} ", "$faint"), text) for label, text in lines
    )
