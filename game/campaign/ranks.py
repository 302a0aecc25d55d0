"""The hardships of the rank that a run is played at. Rank 0 has none."""

from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.definitions.later_runs import Rank
from game.rules.definitions import Sheet


def title(content: CampaignContent, rank: int) -> str:
    """Nothing for rank 0."""
    if not rank:
        return ""
    return content.ranks[rank - 1].name if rank <= len(content.ranks) else f"Rank {rank}"


def hardships(campaign: Campaign) -> tuple[Rank, ...]:
    return campaign.content.ranks[: campaign.state.rank]


def with_hardships(campaign: Campaign, you: Sheet, foe: Sheet, boss: bool) -> tuple[Sheet, Sheet]:
    for rank in hardships(campaign):
        if boss or not rank.bosses_only:
            you, foe = rank.laid_on(you, foe)
    return you, foe


def retry_limit(campaign: Campaign) -> Rank | None:
    """The hardship that allows the fewest retries, if any limits them."""
    limiting = (rank for rank in hardships(campaign) if rank.retries is not None)
    return min(limiting, key=lambda rank: rank.retries or 0, default=None)
