"""Choices that walk the whole way somewhere, or as far as the day allows."""

from collections.abc import Collection

from game.campaign import guard, today
from game.campaign.campaign import Campaign
from game.campaign.definitions.dragon_balls import Landmark
from game.campaign.dragon_balls import hunt, travel, world_map
from game.campaign.guard import FREE_TIME
from game.campaign.needs import gone, refusal, unlisted, unmet
from game.campaign.offers import Closed
from game.campaign.state.campaign import Step
from game.campaign.state.dragon_balls import Cell

OUT_OF_DAY = "That is as far as today goes."


def _go(campaign: Campaign, goals: Collection[Cell]) -> bool:
    """Whether the player got there. Raises `Closed` if not even the first step can be taken."""
    if reason := hunt.closed(campaign):
        raise Closed(reason)
    search = hunt.current(campaign)
    for taken, (x, y) in enumerate(travel.route(campaign, search.you, goals)):
        if taken and today.no_time_for(campaign, travel.step_minutes(campaign, (x, y))):
            campaign.tell(OUT_OF_DAY)
            return False
        hunt.walk(campaign, x - search.you[0], y - search.you[1])
    return True


@guard.choice(FREE_TIME)
def go_to(campaign: Campaign, cell: Cell) -> None:
    if cell not in world_map.cells(campaign.world):
        raise Closed(hunt.EDGE)
    _go(campaign, [cell])


def dig_sites(campaign: Campaign) -> list[Cell]:
    """Where the radar says to dig, or else anywhere within reach of a marked ball."""
    radar = hunt.radar(campaign)
    if radar.finished:
        return radar.best_holes
    return [hole for ball in hunt.marked(radar.hunt) for hole in world_map.around(ball.at)]


@guard.choice(FREE_TIME)
def fetch(campaign: Campaign) -> None:
    """Go to the ball, and dig."""
    sites = dig_sites(campaign)
    if not sites:
        raise Closed(hunt.closed(campaign) or "The radar has not pinned a ball down yet.")
    there_already = hunt.current(campaign).you in sites
    if not _go(campaign, sites):
        return
    if not there_already and today.no_time_for(campaign, hunt.dig_minutes(campaign)):
        campaign.tell("This is the spot.")
    else:
        hunt.dig(campaign)


@guard.choice(FREE_TIME)
def chase(campaign: Campaign) -> None:
    """Go to the rival, and confront them."""
    if not hunt.has_rival(campaign, campaign.world):
        raise Closed(hunt.NO_RIVAL)
    if not hunt.held(campaign, "rival"):
        raise Closed(f"{hunt.rival_name(campaign, campaign.world)} has no ball to win.")
    if _go(campaign, world_map.around(hunt.current(campaign).rival)):
        hunt.confront(campaign)


def nothing_at(campaign: Campaign, landmark: Landmark) -> str:
    """Why a visit would be wasted."""
    scene = campaign.content.encounters[landmark.scene]
    if gone(campaign, scene):
        return "Nobody is there any more."
    if reason := unmet(campaign, scene.needs):
        return reason
    if not scene.choices:
        return "You have seen it all." if scene.id in campaign.state.seen else ""
    keyed = ((f"{scene.id}.{id}", choice) for id, choice in scene.choices.items())
    reasons = [refusal(campaign, *each) for each in keyed if not unlisted(campaign, *each)]
    return min(reasons, key=bool, default="You have seen it all.")


@guard.choice(FREE_TIME)
def visit(campaign: Campaign, number: int) -> None:
    """Go to one of the world's landmarks, counted from 0, and call in."""
    landmarks = world_map.landmarks(campaign.world)
    if not 0 <= number < len(landmarks):
        raise Closed("There is no such place on this map.")
    landmark = landmarks[number]
    if reason := nothing_at(campaign, landmark):
        raise Closed(f"{landmark.name}: {reason}")
    if _go(campaign, world_map.around(landmark.at)):
        campaign.state.busy = campaign.state.busy or "search"
        campaign.push(Step("scene", landmark.scene, optional=True))
