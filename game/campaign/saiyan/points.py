"""Spending points on stats (8.4)."""

from collections.abc import Mapping

from game.campaign.definitions.story import Economy
from game.campaign.offers import Closed
from game.campaign.saiyan.fighter import LABELS, MOST, Saiyan


def rates(economy: Economy) -> dict[str, int]:
    return {str(stat): rate for stat, rate in economy.per_point.items()}


def shared_out(points: int, shares: Mapping[str, int]) -> dict[str, int]:
    """All the points, in proportion. What does not divide goes to the largest share."""
    total = sum(shares.values())
    split = {stat: points * share // (total or 1) for stat, share in shares.items()}
    if split:
        split[max(shares, key=lambda stat: shares[stat])] += points - sum(split.values())
    return split


def as_last_time(you: Saiyan, economy: Economy) -> dict[str, int]:
    habit = you.habit or {str(stat): share for stat, share in economy.habit.items()}
    return shared_out(you.points, {stat: habit.get(stat, 0) for stat in rates(economy)})


def room(you: Saiyan, economy: Economy, stat: str) -> int:
    """The most points that can go on the stat."""
    return max(0, MOST[stat] - you.stats[stat]) // max(1, rates(economy)[stat])


def spend(you: Saiyan, economy: Economy, split: Mapping[str, int]) -> dict[str, int]:
    """Gives what was spent. Points left over are kept, as are any that a stat has no room for."""
    total, rate = sum(split.values()), rates(economy)
    if total > you.points or any(n < 0 or stat not in rate for stat, n in split.items()):
        raise Closed(f"You have {you.points} points to spend.")
    if total:
        you.habit = dict(split)
    fitting = {stat: min(points, room(you, economy, stat)) for stat, points in split.items()}
    for stat, points in fitting.items():
        you.points -= points
        you.stats[stat] += points * rate[stat]
    return {stat: points for stat, points in fitting.items() if points}


def bought(economy: Economy, spent: Mapping[str, int]) -> str:
    rate = rates(economy)
    gains = {stat: points * rate.get(stat, 0) for stat, points in spent.items() if points}
    return ", ".join(f"+{gain:,} {LABELS.get(stat, stat)}" for stat, gain in gains.items())
