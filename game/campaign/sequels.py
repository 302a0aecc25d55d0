"""Going on from the end of one campaign into another that `follows` it."""

from game.campaign import guard
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.dates import sunday_after
from game.campaign.offers import Closed
from game.campaign.state.campaign import Step


@guard.choice("end")
def go_on(campaign: Campaign, sequel: CampaignContent) -> None:
    """The same Saiyan and the same calendar, from the next morning."""
    state = campaign.state
    if sequel.definition.follows != state.campaign:
        raise Closed(f"{sequel.definition.name} does not follow this campaign.")
    campaign.pop()
    campaign.content, state.campaign = sequel, sequel.definition.id
    # A pack may have given the finished campaign more bosses since it ended.
    state.beaten += [boss.scene for boss in sequel.earlier_bosses if boss.scene not in state.beaten]
    state.boss_day = sunday_after(campaign.economy, state.day)
    days.post_challengers(campaign)
    campaign.push(Step("night", choice="boss"))


def skip_to(campaign: Campaign) -> None:
    """For a new Saiyan in a sequel: the earlier Sundays count as won, and the recap stands in."""
    state, skipped = campaign.state, [boss.scene for boss in campaign.content.earlier_bosses]
    state.beaten += skipped
    state.alternates = {
        usual: other for usual, other in state.alternates.items() if usual not in skipped
    }
    if recap := campaign.definition.recap:
        campaign.push(Step("scene", recap))
