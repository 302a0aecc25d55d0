"""How a simulated player travels Snake Way."""

from collections.abc import Callable
from random import Random

from game.campaign.campaign import Campaign
from game.campaign.encounters.scenes import beats_for
from game.campaign.offers import Offer
from game.campaign.snake_way import course, journey, planet
from game.campaign.snake_way.course import Course, Result
from game.play.campaign.typed_run import TypedRun
from game.play.pace import Pace

READING = 0.45  # seconds to take in a word


def worth_the_trip(campaign: Campaign) -> bool:
    """Whether King Kai is still to be met, and there are the days to run there before the boss."""
    state = campaign.state
    in_time = state.day + journey.days_left(campaign) <= state.boss_day
    return not planet.greeted(campaign) and (in_time or campaign.dead)


def morning_offers(campaign: Campaign) -> list[Offer]:
    return planet.offers(campaign) or journey.onward(campaign)


def next_step(campaign: Campaign, wants_lesson: Callable[[Offer], bool]) -> Offer:
    """Runs the first way, does all that is worth doing at the end, and is home for the boss."""
    *offers, home = morning_offers(campaign)
    for offer in offers:
        wanted = wants_lesson(offer) if offer.choice else offer.id != planet.STAY
        if wanted and not (offer.closed or offer.warning):
            return offer
    return home


def type_it(campaign: Campaign, dice: Random, keys_a_second: float, beat: float) -> None:
    """Play the run, sprint or chase at the head of the agenda."""
    assert campaign.step
    if campaign.step.kind == "chase":
        ahead = course.for_chase(campaign, planet.chase_ahead(campaign))
        planet.end_chase(campaign, _typed(ahead, dice, keys_a_second, beat))
    else:
        journey.end_run(campaign, _typed(_run_ahead(campaign), dice, keys_a_second, beat))


def _run_ahead(campaign: Campaign) -> Course:
    road, way = campaign.content.road, journey.way_ahead(campaign)
    if road and way:
        return course.for_way(campaign, road, way)
    line = course.sprint_words(campaign)
    return Course([course.Hurdle(line, beats_for(campaign, line))], footing=1)


def _typed(ahead: Course, dice: Random, keys_a_second: float, beat: float) -> Result:
    """Strange words go slower than `dodge`, and some slower than others. Treats are left."""
    run, now = TypedRun(ahead, Pace(beat)), 0.0
    while run.passed is None:
        place, gap = run.done, dice.lognormvariate(0.15, 0.2) / keys_a_second
        now += READING
        for char in run.hurdle.word:
            now += gap
            run.update(now)
            if run.done == place:
                run.key(char, now)
        if run.done == place:  # a word that no keys can finish
            now += run.allowed
            run.update(now)
    return run.result
