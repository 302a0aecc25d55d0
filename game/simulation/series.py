"""A series of headless fights between the same two AIs."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.ai.foe import AiFighter
from game.content.catalogue import Catalogue
from game.rules.match import Match
from game.rules.state import Fight
from game.simulation.fight import Onlooker, fight_out
from game.simulation.pool import Rate


class FightResult(NamedTuple):
    winner: int | None
    opener: int
    turns: int
    rounds: int
    timed_out: bool


@dataclass(frozen=True)
class Series:
    """Calling it with a fight's number plays that fight, the same way in any process."""

    catalogue: Catalogue
    match: Match
    levels: tuple[str, str] = ("normal", "normal")
    wpms: tuple[float | None, float | None] = (None, None)
    seed: int = 0

    @cached_property
    def _matches(self) -> tuple[Match, ...]:
        one, two = self.match.sheets
        if one.speed != two.speed or self.match.first is not None:
            return (self.match,)
        return tuple(replace(self.match, first=seat) for seat in (0, 1))

    def play(self, number: int, onlooker: Onlooker | None = None) -> Fight:
        seed = hash((self.seed, number))
        a, b = (AiFighter(self.catalogue, self.levels[s], s, seed, self.wpms[s]) for s in (0, 1))
        return fight_out(self._matches[number % len(self._matches)], (a, b), onlooker=onlooker)

    def __call__(self, number: int) -> FightResult:
        return result_of(self.play(number))


def result_of(fight: Fight) -> FightResult:
    assert fight.outcome
    timed_out = fight.outcome.reason == "round limit"
    turns = fight.turn.number + 1
    return FightResult(fight.outcome.winner, fight.match.opener, turns, fight.round, timed_out)


@dataclass
class SeriesTotals:
    fights: int = 0
    wins_a: int = 0
    wins_b: int = 0
    ties: int = 0
    rounds: int = 0
    turns: int = 0
    first_mover_wins: int = 0
    round_limits: int = 0

    def add(self, result: FightResult) -> None:
        self.fights += 1
        self.wins_a += result.winner == 0
        self.wins_b += result.winner == 1
        self.ties += result.winner is None
        self.rounds += result.rounds
        self.turns += result.turns
        self.first_mover_wins += result.winner == result.opener
        self.round_limits += result.timed_out

    @property
    def mean_rounds(self) -> float:
        return self.rounds / max(1, self.fights)

    def rate(self, hits: int) -> Rate:
        return Rate(hits, self.fights)
