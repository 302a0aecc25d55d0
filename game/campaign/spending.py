"""Spending points and picking an earned move, as choices in a campaign."""

from collections.abc import Mapping

from game.campaign import guard
from game.campaign.campaign import Campaign
from game.campaign.limits import AT_THE_LIMIT
from game.campaign.saiyan import points, rewards
from game.campaign.saiyan.fighter import LABELS, MOST
from game.rules.definitions import Move


def as_last_time(campaign: Campaign) -> dict[str, int]:
    return points.as_last_time(campaign.you, campaign.economy)


@guard.choice("spend", guard.FREE_TIME)
def spend(campaign: Campaign, split: Mapping[str, int]) -> None:
    spent = points.spend(campaign.you, campaign.economy, split)
    for stat, asked in split.items():
        if spent.get(stat, 0) < asked:
            campaign.tell(
                f"{AT_THE_LIMIT} {LABELS[stat]} at {MOST[stat]:,}.",
                "A sheet can hold only so much. You keep the points that it has no room for.",
            )
    if campaign.step:
        campaign.pop()
        if campaign.state.report:
            campaign.state.report.spent = spent
    elif spent:
        campaign.tell(f"Spent: {points.bought(campaign.economy, spent)}.")


def prizes(campaign: Campaign) -> list[Move]:
    assists = (id for ally in campaign.content.allies.values() for id in ally.assists)
    reserved = {*campaign.definition.reserved, *campaign.content.foreign_moves, *assists}
    return rewards.prizes(campaign.you, campaign.content.book, reserved)


def in_reach(campaign: Campaign) -> list[Move]:
    return rewards.in_reach(campaign.you, prizes(campaign))


def prize_waiting(campaign: Campaign) -> bool:
    return bool(campaign.you.moves_owed and in_reach(campaign))


@guard.choice("prize")
def learn(campaign: Campaign, id: str) -> None:
    rewards.learn(campaign.you, id, prizes(campaign))
    campaign.pop()
    if campaign.state.report:
        campaign.state.report.move = id
