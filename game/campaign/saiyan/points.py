"""Spending points (8.4), and the moves that wins earn (8.5)."""

from collections.abc import Mapping

from game.campaign import guard
from game.campaign.campaign import MOST, Campaign, Closed
from game.campaign.guard import FREE_TIME
from game.rules.definitions import Move

LABELS = {"pl": "PL", "hp": "HP", "energy": "energy", "speed": "speed", "int": "int"}
AT_THE_LIMIT = "At the limit:"


def rates(campaign: Campaign) -> dict[str, int]:
    return {str(stat): rate for stat, rate in campaign.economy.per_point.items()}


def shared_out(points: int, shares: Mapping[str, int]) -> dict[str, int]:
    """All the points, in proportion. What does not divide goes to the largest share."""
    total = sum(shares.values())
    split = {stat: points * share // (total or 1) for stat, share in shares.items()}
    if split:
        split[max(shares, key=lambda stat: shares[stat])] += points - sum(split.values())
    return split


def as_last_time(campaign: Campaign) -> dict[str, int]:
    habit = campaign.state.habit or {
        str(stat): share for stat, share in campaign.economy.habit.items()
    }
    return shared_out(campaign.state.points, {stat: habit.get(stat, 0) for stat in rates(campaign)})


def room(campaign: Campaign, stat: str) -> int:
    """The most points that can go on it."""
    spare = MOST[stat] - campaign.state.you.stats[stat]
    return max(0, spare) // max(1, rates(campaign)[stat])


@guard.choice("spend", FREE_TIME)
def spend(campaign: Campaign, split: Mapping[str, int]) -> None:
    """Points left over are kept, as are any that a stat has no room for."""
    state, total, rate = campaign.state, sum(split.values()), rates(campaign)
    if total > state.points or any(n < 0 or stat not in rate for stat, n in split.items()):
        raise Closed(f"You have {state.points} points to spend.")
    if total:
        state.habit = dict(split)
    asked, split = (
        split,
        {stat: min(points, room(campaign, stat)) for stat, points in split.items()},
    )
    for stat, points in split.items():
        state.points -= points
        state.you.stats[stat] += points * rate[stat]
        if points < asked[stat]:
            campaign.tell(
                f"{AT_THE_LIMIT} {LABELS[stat]} at {MOST[stat]:,}.",
                "A sheet can hold only so much. You keep the points that it has no room for.",
            )
    if campaign.step:
        campaign.pop()
        if state.report:
            state.report.spent = {stat: points for stat, points in split.items() if points}
    elif any(split.values()):
        campaign.tell(f"Spent: {bought(campaign, split)}.")


def bought(campaign: Campaign, split: Mapping[str, int]) -> str:
    rate = rates(campaign)
    return ", ".join(
        f"+{points * rate.get(stat, 0):,} {LABELS.get(stat, stat)}"
        for stat, points in split.items()
        if points
    )


def prizes(campaign: Campaign) -> list[Move]:
    """What a new move may be chosen from, whether or not it is in reach yet."""
    barred = {*campaign.state.you.moves, *campaign.definition.reserved}
    moves = (move for move in campaign.content.book.moves.values() if move.id not in barred)
    return sorted(moves, key=lambda move: (not move.technique, -move.pl))


def in_reach(campaign: Campaign) -> list[Move]:
    return [move for move in prizes(campaign) if move.pl <= campaign.state.you.stats["pl"]]


@guard.choice("prize")
def learn(campaign: Campaign, id: str) -> None:
    state = campaign.state
    if not state.moves_owed or id not in [move.id for move in in_reach(campaign)]:
        raise Closed("That move is out of reach.")
    state.moves_owed -= 1
    state.you.moves.append(id)
    campaign.pop()
    if state.report:
        state.report.move = id
