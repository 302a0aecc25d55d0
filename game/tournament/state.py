"""What is saved of a tournament. A new field needs a default."""

from dataclasses import dataclass, field

from game.campaign.offers import Closed
from game.campaign.saiyan.rewards import Verdict
from game.tournament.definitions import ROUNDS, Measure

RESULTS_KEPT = 200


@dataclass(frozen=True)
class Terms:
    """What the player chooses before the draw."""

    you: str
    seed: int
    rank: int = 1
    daily: bool = False  # and then the seed is the date, as 20260131


@dataclass(frozen=True)
class Bout:
    """One of the player's fights."""

    round: int
    verdict: Verdict
    rounds: int
    hp: int  # left at the end
    wpm: int = 0
    judged: bool = False


@dataclass
class TournamentState:
    tournament: str
    terms: Terms
    measure: Measure
    entrants: list[str]  # from the top of the bracket to the bottom
    beans: int
    winners: list[list[int]] = field(default_factory=list)  # each round's, as places in `entrants`
    bouts: list[Bout] = field(default_factory=list)
    talents: list[str] = field(default_factory=list)
    talent_due: bool = False
    wounds: int = 0  # HP short at the next bell
    attempt: int = 1  # at this seed
    modded: bool = False
    opened_a_rank: bool = False
    ending_seen: bool = False

    @property
    def place(self) -> int:
        return self.entrants.index(self.terms.you)

    @property
    def over(self) -> bool:
        return len(self.winners) == ROUNDS

    @property
    def wins(self) -> int:
        return sum(self.place in winners for winners in self.winners)

    @property
    def won(self) -> bool:
        return self.wins == ROUNDS


@dataclass(frozen=True)
class Result:
    """A finished tournament, in the player's history."""

    terms: Terms
    wins: int
    attempt: int = 1


@dataclass
class Career:
    """All that the tournament's file holds."""

    latest: TournamentState | None = None
    results: list[Result] = field(default_factory=list)  # the most recent, oldest first
    best_rank: int = 0  # that has been won
    titles: int = 0

    @property
    def under_way(self) -> TournamentState | None:
        return self.latest if self.latest and not self.latest.over else None

    def highest_open(self, ranks: int) -> int:
        return min(ranks, self.best_rank + 1)

    def tries_at(self, seed: int) -> list[Result]:
        return [result for result in self.results if result.terms.seed == seed]

    def begin(self, state: TournamentState) -> None:
        """Raises `Closed`."""
        if self.under_way:
            raise Closed("A tournament is under way.")
        if state.terms.rank > self.best_rank + 1:
            raise Closed(f"Rank {state.terms.rank} is not open yet.")
        tries = (result.attempt for result in self.tries_at(state.terms.seed))
        state.attempt, self.latest = max(tries, default=0) + 1, state

    def enter_result(self) -> None:
        """Of the latest tournament, which has just ended."""
        state = self.latest
        assert state
        self.results = [*self.results, Result(state.terms, state.wins, state.attempt)]
        del self.results[:-RESULTS_KEPT]
        if state.won:
            state.opened_a_rank = state.terms.rank > self.best_rank
            self.best_rank, self.titles = max(self.best_rank, state.terms.rank), self.titles + 1

    def abandon(self) -> None:
        if self.under_way:
            self.enter_result()
        self.latest = None
