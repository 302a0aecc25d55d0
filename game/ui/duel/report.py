"""The report of a quick duel, with a rematch on one key."""

from typing import TYPE_CHECKING

from textual.binding import Binding

from game.play.live import LiveFight
from game.ui.fight.report import ReportScreen

if TYPE_CHECKING:
    from game.play.records.keeping import Entered


class DuelReport(ReportScreen):
    """A trial from the workshop has not been `entered` in the records."""

    BINDINGS = [
        Binding("r", "rematch", "Rematch", key_display="R"),
        Binding("f3", "records", "Records", key_display="F3"),
    ]

    def __init__(self, live: LiveFight, entered: "Entered | None") -> None:
        extra = entered.lines() if entered else [("Record", "a trial does not count")]
        super().__init__(live.recorded, live.typing, extra)
        self.feats = entered.feats if entered else ()

    def action_rematch(self) -> None:
        self.leave("rematch")

    def action_records(self) -> None:
        from game.ui.duel.records.screen import RecordsScreen

        self.app.push_screen(RecordsScreen())
