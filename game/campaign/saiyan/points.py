"""Spending points (8.4), and the moves that wins earn (8.5)."""

from collections.abc import Mapping

from game.campaign import guard
from game.campaign.campaign import MOST, Campaign, Closed
from game.campaign.guard import FREE_TIME
from game.rules.definitions import Move

LABELS = {"pl": "PL", "hp": "HP", "energy": "energy", "speed": "speed", "int": "int"}
AT_THE_LIMIT = "At the limit:"


def rates(tale: Campaign) -> dict[str, int]:
    return {str(stat): rate for stat, rate in tale.economy.per_point.items()}


def shared_out(points: int, shares: Mapping[str, int]) -> dict[str, int]:
    """All the points, in proportion. What does not divide goes to the largest share."""
    total = sum(shares.values())
    split = {stat: points * share // (total or 1) for stat, share in shares.items()}
    if split:
        split[max(shares, key=lambda stat: shares[stat])] += points - sum(split.values())
    return split


def as_last_time(tale: Campaign) -> dict[str, int]:
    habit = tale.run.habit or {str(stat): share for stat, share in tale.economy.habit.items()}
    return shared_out(tale.run.points, {stat: habit.get(stat, 0) for stat in rates(tale)})


def room(tale: Campaign, stat: str) -> int:
    """The most points that can go on it."""
    spare = MOST[stat] - tale.run.you.stats[stat]
    return max(0, spare) // max(1, rates(tale)[stat])


@guard.choice("spend", FREE_TIME)
def spend(tale: Campaign, split: Mapping[str, int]) -> None:
    """Points left over are kept, as are any that a stat has no room for."""
    run, total, rate = tale.run, sum(split.values()), rates(tale)
    if total > run.points or any(n < 0 or stat not in rate for stat, n in split.items()):
        raise Closed(f"You have {run.points} points to spend.")
    if total:
        run.habit = dict(split)
    asked, split = split, {stat: min(points, room(tale, stat)) for stat, points in split.items()}
    for stat, points in split.items():
        run.points -= points
        run.you.stats[stat] += points * rate[stat]
        if points < asked[stat]:
            tale.tell(
                f"{AT_THE_LIMIT} {LABELS[stat]} at {MOST[stat]:,}.",
                "A sheet can hold only so much. You keep the points that it has no room for.",
            )
    if tale.step:
        tale.pop()
        if run.report:
            run.report.spent = {stat: points for stat, points in split.items() if points}
    elif any(split.values()):
        tale.tell(f"Spent: {bought(tale, split)}.")


def bought(tale: Campaign, split: Mapping[str, int]) -> str:
    rate = rates(tale)
    return ", ".join(
        f"+{points * rate.get(stat, 0):,} {LABELS.get(stat, stat)}"
        for stat, points in split.items()
        if points
    )


def prizes(tale: Campaign) -> list[Move]:
    """What a new move may be chosen from, whether or not it is in reach yet."""
    barred = {*tale.run.you.moves, *tale.campaign.reserved}
    moves = (move for move in tale.story.book.moves.values() if move.id not in barred)
    return sorted(moves, key=lambda move: (not move.technique, -move.pl))


def in_reach(tale: Campaign) -> list[Move]:
    return [move for move in prizes(tale) if move.pl <= tale.run.you.stats["pl"]]


@guard.choice("prize")
def learn(tale: Campaign, id: str) -> None:
    run = tale.run
    if not run.moves_owed or id not in [move.id for move in in_reach(tale)]:
        raise Closed("That move is out of reach.")
    run.moves_owed -= 1
    run.you.moves.append(id)
    tale.pop()
    if run.report:
        run.report.move = id
