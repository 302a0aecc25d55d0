"""Snake Way: open every day, to the living and the dead (8.1, 8.7)."""

from functools import partial

from game.campaign import guard, today
from game.campaign.campaign import Campaign
from game.campaign.guard import FREE_TIME, Listing
from game.campaign.offers import Offer
from game.campaign.state import Step

SPRINT_STRETCHES = 2


def closed(campaign: Campaign) -> str:
    if not (campaign.dead or campaign.at_home):
        return f"The way in is on {campaign.home.name}."
    return today.no_whole_day(campaign)


@guard.menu(FREE_TIME)
def offers(campaign: Campaign) -> list[Listing]:
    economy, why = campaign.economy, closed(campaign)
    warning = ""
    if campaign.boss_due and not campaign.dead:
        place = campaign.place_at_stake
        warning = f"{campaign.boss_name} comes today. Stay away, and {place} is destroyed."
    walk = f"The whole day. One stretch and {economy.walk} points, safely."
    sprint = (
        f"The whole day. Type {economy.sprint_words} words against the clock for two stretches and"
        f" {economy.sprint} points. Be late and you fall: no points, and one stretch back."
    )
    walking = Offer("walk", "Walk", f"+{economy.walk}", walk, why, warning)
    sprinting = Offer("sprint", "Sprint", f"+{economy.sprint}", sprint, why, warning)
    run = partial(campaign.push, Step("sprint"), Step("night", choice="road"))
    return [Listing(walking, partial(_walk, campaign)), Listing(sprinting, run)]


def _walk(campaign: Campaign) -> None:
    campaign.push(Step("night", choice="road"))
    _travel(campaign, 1, campaign.economy.walk)


def sprint_words(campaign: Campaign) -> str:
    words, count = list(campaign.definition.road_words), campaign.economy.sprint_words
    campaign.dice(f"sprint {campaign.state.day}").shuffle(words)
    return " ".join((words * count)[:count])


@guard.choice("sprint")
def end_sprint(campaign: Campaign, passed: bool) -> None:
    campaign.pop()
    if passed:
        _travel(campaign, SPRINT_STRETCHES, campaign.economy.sprint)
    else:
        campaign.state.stretch = max(0, campaign.state.stretch - 1)
        campaign.tell("You fall through the clouds, and spend the day climbing back.")


def _travel(campaign: Campaign, stretches: int, points: int) -> None:
    state = campaign.state
    state.you.points += points
    state.stretch += stretches
    campaign.tell(f"Snake Way: +{points} points.")
    if state.stretch >= campaign.economy.stretches:
        state.stretch = 0
        state.laps += 1
        if state.laps == 1 and campaign.definition.road_end:
            campaign.push(Step("scene", campaign.definition.road_end))
