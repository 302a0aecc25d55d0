"""The odds of a beam struggle, and how hard it is worth pushing in one (9.7)."""

from collections.abc import Sequence

from game.ai.forecast import SPREAD
from game.ai.habits import Habits
from game.rules.engine import step
from game.rules.saga.pushes import most_syllables, push_command
from game.rules.saga.struggles import at_stake, figures_of, lead
from game.rules.state import Fight

# A good, a usual and a bad day at the keys: each one's chance, and how many spreads it is off.
LUCK = ((0.3, 1), (0.4, 0), (0.3, -1))
FINER_LUCK = ((0.1, 1.6), (0.24, 0.7), (0.32, 0), (0.24, -0.7), (0.1, -1.6))


def _pushes(fight: Fight, seat: int, habits: Habits, luck: float) -> int:
    rules, figures = fight.match.rules, figures_of(fight.match.rules)
    typed = habits.keys(figures.beats) * (1 + SPREAD * luck) / figures.usual_syllable
    return min(int(typed), most_syllables(rules, fight.sides[seat]))


def endings(fight: Fight, habits: Sequence[Habits]) -> list[tuple[float, Fight]]:
    """The fights after a struggle in which both push all that they can, with their chances."""
    ends = []
    for chance, luck in LUCK:
        after = fight
        for _ in fight.sides:
            if after.struggle and not after.count:
                seat = after.actor
                pushes = _pushes(after, seat, habits[seat], -luck if seat else luck)
                after, _events = step(after, seat, push_command(after, seat, pushes))
        ends.append((chance, after))
    return ends


def expected_swing(fight: Fight, seat: int, habits: Sequence[Habits]) -> float:
    """The damage that `seat` can expect to deal in the struggle, less what they can to take."""
    total = 0.0
    for chance, luck in FINER_LUCK:
        mine = _pushes(fight, seat, habits[seat], luck)
        total += chance * _swing(
            fight, seat, mine, _pushes(fight, 1 - seat, habits[1 - seat], -luck)
        )
    return total


def _swing(fight: Fight, seat: int, mine: int, theirs: int) -> int:
    assert fight.struggle
    rules = fight.match.rules
    points = lead(rules, fight.struggle, seat, (theirs, mine) if seat else (mine, theirs))
    return at_stake(rules, fight.struggle, seat, points) * (1 if points > 0 else -1)


def worth_pushing(fight: Fight, seat: int, typable: int, theirs: Habits, energy: float) -> int:
    """How many of `typable` syllables pay, when a point of energy is worth `energy` HP.

    Both push at once, so it goes by the other's habits, and never by a push already on record.
    """
    rules = fight.match.rules
    odds = [(chance, _pushes(fight, 1 - seat, theirs, luck)) for chance, luck in FINER_LUCK]

    def swing(mine: int) -> float:
        return sum([chance * _swing(fight, seat, mine, other) for chance, other in odds])

    most = min(typable, most_syllables(rules, fight.sides[seat]))
    if swing(most) < 0:  # the other may yet stumble, and a foe who lets go is no contest
        return most
    price = figures_of(rules).energy * energy
    return max(range(most + 1), key=lambda mine: swing(mine) - mine * price)
