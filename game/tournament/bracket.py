"""The draw, and the matches that the player is not in. The seed alone settles both."""

from collections.abc import Callable, Collection
from random import Random
from typing import NamedTuple

from game.tournament.definitions import PLACES
from game.tournament.state import TournamentState


class Pairing(NamedTuple):
    """Places in the bracket."""

    upper: int
    lower: int

    def other_than(self, place: int) -> int:
        return self.lower if place == self.upper else self.upper


def dice(seed: int, purpose: str) -> Random:
    return Random(f"tournament {seed} {purpose}")


def draw(field: Collection[str], you: str, seed: int) -> list[str]:
    """The player has the same place whoever they are. If also drawn elsewhere, they swap."""
    rolls = dice(seed, "draw")
    entrants, place = rolls.sample(sorted(field), PLACES), rolls.randrange(PLACES)
    if you in entrants:
        entrants[entrants.index(you)] = entrants[place]
    entrants[place] = you
    return entrants


def pairings(state: TournamentState, round: int) -> list[Pairing]:
    """Those of a round that has been reached, the first being 0."""
    left = state.winners[round - 1] if round else range(PLACES)
    return [Pairing(*pair) for pair in zip(left[::2], left[1::2], strict=True)]


def opponent(state: TournamentState, round: int) -> int:
    """The player's, in a round that they reached."""
    return pairings(state, round)[state.place >> round + 1].other_than(state.place)


def settle_round(state: TournamentState, odds: Callable[[int], float], player_won: bool) -> None:
    """`odds` weighs the fighter in each place."""
    round, winners = len(state.winners), []
    for number, pairing in enumerate(pairings(state, round)):
        if state.place in pairing:
            winners.append(state.place if player_won else pairing.other_than(state.place))
        else:
            rolls = dice(state.terms.seed, f"match {round} {number}")
            winners += rolls.choices(pairing, [odds(place) for place in pairing])
    state.winners.append(winners)
