"""A duel, then its report, then any rematch."""

from collections.abc import Callable
from pathlib import Path

from game.play.duel import QuickDuel
from game.play.pace import pace_for
from game.ui.app import FiveCount
from game.ui.dojo.offers import offer_refit
from game.ui.duel.report import DuelReport
from game.ui.fight.records import note_result, note_typing, recorder
from game.ui.fight.screen import FightScreen


def fight_duel(
    game: FiveCount,
    duel: QuickDuel,
    pace: str | None = None,
    record: Path | None = None,
    then: Callable[[], None] = lambda: None,
) -> None:
    live = duel.live(game.catalogue, pace_for(game.catalogue, game.settings, pace))
    live.on_progress = recorder(game, live.recorded, *filter(None, [record]))

    def report(_: None) -> None:
        note_typing(game, live)
        entered = None if duel.trial else note_result(game, live.recorded, "duel", live.typing)

        def go_on(choice: str | None) -> None:
            if choice == "rematch":
                fight_duel(game, duel.rematch(), pace, record, then)
            else:
                then()

        def closed(choice: str | None) -> None:
            if pace:
                go_on(choice)
            else:
                offer_refit(game, lambda: go_on(choice))

        game.push_screen(DuelReport(live, entered), closed)

    game.push_screen(FightScreen(live), report)
