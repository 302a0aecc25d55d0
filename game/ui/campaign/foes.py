"""The fights that lie ahead, so that a foe's abilities can be read before facing them."""

from game.campaign import ranks
from game.campaign.campaign import Campaign
from game.campaign.encounters import fights
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step
from game.content.catalogue import Catalogue
from game.rules.match import Match
from game.ui.art.actors import actor_of, portrait
from game.ui.art.canvas import Canvas
from game.ui.scenery.backdrops import backdrop
from game.ui.widgets.picture import Painter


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


def boss_picture(catalogue: Catalogue, campaign: Campaign) -> Painter:
    """The coming boss, looming: their face, against the place that they will come to."""
    actor = actor_of(fights.boss_sheet(campaign))
    place = campaign.content.encounters[campaign.boss.scene].backdrop or campaign.home.backdrop

    def paint(width: int, height: int) -> Canvas:
        canvas = backdrop(catalogue, place, width, height, dusk=0.5).copy()
        canvas.stand(portrait(catalogue, actor, min(width, height)), width // 2, height)
        return canvas

    return paint
