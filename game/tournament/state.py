"""What is saved of a tournament. A new field needs a default."""

from dataclasses import dataclass, field

from game.campaign.saiyan.rewards import Verdict
from game.tournament.definitions import ROUNDS


@dataclass(frozen=True)
class Measure:
    """HP a round, against the sparring partner."""

    deals: int
    takes: int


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
