"""An ally's scenes, and the menus from which allies are chosen and visited."""

from collections.abc import Iterator
from functools import partial

from game.campaign.allies import company
from game.campaign.campaign import Campaign
from game.campaign.definitions.allies import Ally
from game.campaign.definitions.story import Encounter
from game.campaign.guard import FREE_TIME, Listing, menu
from game.campaign.needs import elsewhere, unmet
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step


def next_scene(campaign: Campaign, ally: Ally) -> Encounter | None:
    ahead = (id for id in ally.story if id not in campaign.state.seen)
    return next((campaign.content.encounters[id] for id in ahead), None)


def _not_now(campaign: Campaign, ally: Ally) -> str:
    if not (scene := next_scene(campaign, ally)):
        return f"{ally.name}'s story is told."
    if campaign.state.ally_days.get(ally.id) == campaign.state.day:
        return f"You have seen enough of {ally.name} for one day."
    return elsewhere(campaign, scene) or unmet(campaign, scene.needs)


def due(campaign: Campaign) -> Ally | None:
    """One a morning at most, and whoever has waited longest first."""
    state, days = campaign.state, campaign.state.ally_days
    if state.minutes or state.day in days.values():
        return None
    ready = [
        ally
        for ally in company.spared(campaign)
        if not _not_now(campaign, ally)
        and (ally.id not in days or state.day >= days[ally.id] + ally.wait)
    ]
    return min(ready, key=lambda ally: days.get(ally.id, 0), default=None)


def begin(campaign: Campaign, ally: Ally) -> None:
    scene = next_scene(campaign, ally)
    assert scene
    campaign.state.ally_days[ally.id] = campaign.state.day
    campaign.push(Step("scene", scene.id))
    if scene.id == ally.story[0]:
        move = company.assist(campaign, ally)
        campaign.tell(f"{ally.name} is an ally: call {move.name} once a fight.")


def hub_line(campaign: Campaign) -> list[Offer]:
    """Leads to the menus below, once anybody has joined."""
    if not (ally := company.companion(campaign)):
        return []
    move = company.assist(campaign, ally)
    stakes = f"{ally.name} comes to your fights. {move.name}: {move.about}"
    return [Offer("allies", "Allies", ally.name, stakes)]


@menu(FREE_TIME)
def companions(campaign: Campaign) -> Iterator[Listing]:
    """Each offer's id is an ally's."""
    joined = company.joined(campaign)
    for ally in company.spared(campaign):
        move = company.assist(campaign, ally)
        told = sum(id in campaign.state.seen for id in ally.story)
        stakes = f"{move.name}, once a fight: {move.about}\nStory: {told} of {len(ally.story)}."
        closed = "" if ally in joined else f"{ally.name} has something to say to you first."
        offer = Offer(ally.id, ally.name, move.name, stakes, closed)
        yield Listing(offer, partial(_bring, campaign, ally))


def _bring(campaign: Campaign, ally: Ally) -> None:
    campaign.state.companion = ally.id
    campaign.tell(f"{ally.name} will come to your fights.")


@menu(FREE_TIME)
def visits(campaign: Campaign) -> Iterator[Listing]:
    """A visit takes no time, and brings their next scene forward."""
    for ally in company.spared(campaign):
        offer = Offer(ally.id, f"Visit {ally.name}", closed=_not_now(campaign, ally))
        yield Listing(offer, partial(begin, campaign, ally))
