"""The report of a quick duel, with a rematch on one key."""

from typing import ClassVar

from textual.binding import Binding, BindingType

from game.play.live import LiveFight
from game.ui.fight.report import ReportScreen


class DuelReport(ReportScreen):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("r", "rematch", "Rematch", key_display="R")]

    def __init__(self, live: LiveFight, before: tuple[int, ...], after: tuple[int, ...]) -> None:
        record = " → ".join("/".join(map(str, each)) for each in (before, after))
        extra = [
            ("Record", f"{record}  (won/lost/tied)"),
            ("Points", "none in a quick duel"),
        ]
        super().__init__(live.recorded, live.typing, extra)

    def action_rematch(self) -> None:
        self.leave("rematch")
