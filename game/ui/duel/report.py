"""The report of a quick duel, with a rematch on one key."""

from textual.binding import Binding

from game.play.live import LiveFight
from game.rules.match import FOE, PLAYER
from game.ui.fight.report import ReportScreen


class DuelReport(ReportScreen):
    BINDINGS = [Binding("r", "rematch", "Rematch", key_display="R")]

    def __init__(self, live: LiveFight, winners: tuple[int | None, ...]) -> None:
        record = f"{_record(winners[:-1])} → {_record(winners)}  (won/lost/tied)"
        extra = [("Record", record), ("Points", "none in a quick duel")]
        super().__init__(live.recorded, live.typing, extra)

    def action_rematch(self) -> None:
        self.leave("rematch")


def _record(winners: tuple[int | None, ...]) -> str:
    return f"{winners.count(PLAYER)}/{winners.count(FOE)}/{winners.count(None)}"
