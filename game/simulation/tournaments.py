"""Whole tournaments with no screen: the real bracket, real fights, and a simulated player."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from game.content.catalogue import Catalogue
from game.play.tournament.content import content_of
from game.simulation.fight import fight_out
from game.simulation.talents import Taste
from game.simulation.weigh_in import simulated_pair
from game.tournament.definitions import ROUNDS, Measure
from game.tournament.state import Terms, TournamentState
from game.tournament.tournament import MOST_HELD, Tournament

MOST_STEPS = 100  # fights and talents; more than this, and it is going round in circles


def play_step(catalogue: Catalogue, tournament: Tournament) -> None:
    """Take the talent that is due, or else fight."""
    if offered := tournament.offered:
        talent, _ = Taste().pick(catalogue.book, offered, tournament.held, MOST_HELD)
        tournament.take(talent)
    else:
        seed = tournament.fight_seed
        pair = simulated_pair(catalogue, tournament.rank_rules.judgement, seed)
        tournament.settle(fight_out(tournament.match(), pair, tells=True), seed)


class TournamentResult(NamedTuple):
    state: TournamentState | None
    stuck: str = ""  # why, if so


@dataclass(frozen=True)
class TournamentRuns:
    """Call it with a run's number."""

    catalogue: Catalogue
    you: str
    measure: Measure
    rank: int
    seed: int

    def __call__(self, number: int) -> TournamentResult:
        seed = Random(f"{self.seed} {number}").getrandbits(32)
        try:
            terms = Terms(self.you, seed, self.rank)
            tournament = Tournament.drawn(content_of(self.catalogue), terms, self.measure)
            for _ in range(MOST_STEPS):
                play_step(self.catalogue, tournament)
                if tournament.state.over:
                    return TournamentResult(tournament.state)
            cause = "no way forward"
        except Exception as error:  # a crash is one of the things being counted
            cause = repr(error)
        return TournamentResult(None, f"run {number}, seed {seed}: {cause}")


def summary(results: Sequence[TournamentResult]) -> dict[str, Any]:
    """`reached` counts the runs that got to each round, and `mean_rounds` is of a winning run."""
    states = [result.state for result in results if result.state]
    lengths = [sum(bout.rounds for bout in state.bouts) for state in states if state.won]
    return {
        "runs": len(results),
        "won": len(lengths),
        "stuck": len(results) - len(states),
        "reached": [sum(state.wins >= round for state in states) for round in range(ROUNDS)],
        "ties": sum(bout.verdict == "tied" for state in states for bout in state.bouts),
        "mean_rounds": round(fmean(lengths), 1) if lengths else 0,
    }
