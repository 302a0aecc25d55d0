"""A duel from the bell to the report, and round again for a rematch."""

from collections.abc import Callable
from pathlib import Path

from game.play.duel import QuickDuel
from game.play.pace import pace_for
from game.ui.app import FiveCount
from game.ui.dojo.offers import offer_refit
from game.ui.duel.report import DuelReport
from game.ui.fight.records import note_typing, recorder
from game.ui.fight.screen import FightScreen


def fight_duel(
    game: FiveCount,
    duel: QuickDuel,
    pace: str | None = None,
    record: Path | None = None,
    then: Callable[[], None] = lambda: None,
    score: tuple[int, int, int] = (0, 0, 0),
) -> None:
    """`score` is the wins, losses and ties of this run of rematches."""
    live = duel.live(game.catalogue, pace_for(game.catalogue, game.settings, pace))
    live.on_progress = recorder(game, live.recorded, *filter(None, [record]))

    def report(_: None) -> None:
        assert live.recorded.fight.outcome
        column = {0: 0, 1: 1, None: 2}[live.recorded.fight.outcome.winner]
        wins, losses, ties = (tally + (n == column) for n, tally in enumerate(score))
        note_typing(game, live)

        def go_on(choice: str | None) -> None:
            if choice == "rematch":
                fight_duel(game, duel.rematch(), pace, record, then, (wins, losses, ties))
            else:
                then()

        def read(choice: str | None) -> None:
            go_on(choice) if pace else offer_refit(game, lambda: go_on(choice))

        game.push_screen(DuelReport(live, score, (wins, losses, ties)), read)

    game.push_screen(FightScreen(live), report)
