"""The fights that lie ahead, so that a foe's abilities can be read before facing them."""

from game.campaign import ranks
from game.campaign.campaign import Campaign
from game.campaign.encounters import fights
from game.campaign.offers import Offer
from game.campaign.state import Step
from game.rules.match import Match


def offered_match(campaign: Campaign, offer: Offer) -> Match | None:
    """The fight that taking this offer would begin, if any."""
    step = campaign.step
    if step and step.kind == "retry":
        return boss_match(campaign)
    if not (offer.choice and offer.choice.fight):
        return None
    encounter, _, choice = offer.id.rpartition(".")
    return fights.match_for(campaign, Step("fight", encounter, choice, bool(step and step.boss)))


def boss_match(campaign: Campaign) -> Match:
    sheets = ranks.with_hardships(campaign, campaign.sheet, fights.boss_sheet(campaign), boss=True)
    return Match(campaign.content.book, campaign.content.rules, sheets)
