"""King Kai's planet: his test, his monkey and his lessons."""

from collections.abc import Iterator
from functools import partial

from game.campaign import guard
from game.campaign.campaign import Campaign
from game.campaign.definitions.snake_way import Chase, Planet
from game.campaign.encounters import scenes
from game.campaign.encounters.gains import gain_words
from game.campaign.guard import Listing
from game.campaign.needs import hidden, unmet
from game.campaign.offers import Offer
from game.campaign.snake_way import journey
from game.campaign.snake_way.course import Result
from game.campaign.state.campaign import Step
from game.campaign.wording import plural

GREET, CHASE, STAY, GO_HOME = "greet", "chase", "stay", "go-home"


def reached(campaign: Campaign) -> Planet | None:
    road = campaign.content.road
    return road.planet if road and not journey.stretches_left(campaign) else None


def greeted(campaign: Campaign) -> bool:
    greeting = campaign.definition.road_end
    return not greeting or greeting in campaign.state.seen


@guard.menu("road")
def offers(campaign: Campaign) -> Iterator[Listing]:
    if not (planet := reached(campaign)):
        return
    if (greeting := campaign.definition.road_end) and not greeted(campaign):
        offer = Offer(GREET, planet.greet, stakes="He has a test for new pupils. It takes no time.")
        yield Listing(offer, partial(campaign.push, Step("scene", greeting)))
    if planet.chase and planet.chase.caught not in campaign.state.seen:
        yield _chase(campaign, planet.chase)
    yield from _lessons(campaign, planet)
    stakes, warning = "The rest of today goes by.", journey.boss_warning(campaign)
    stay = Offer(STAY, "Stay the night", stakes=stakes, warning=warning)
    yield Listing(stay, partial(campaign.push, Step("night")))
    title = "Back to the check-in" if campaign.dead else "Go home"
    stakes = "It takes no time. Coming again means the whole road."
    unmet_host = "" if greeted(campaign) else "You have not got what you came for."
    home = Offer(GO_HOME, title, stakes=stakes, warning=unmet_host)
    yield Listing(home, partial(journey.go_home, campaign))


def _lessons(campaign: Campaign, planet: Planet) -> Iterator[Listing]:
    for id in planet.lessons:
        teacher = campaign.content.encounters[id]
        if not hidden(campaign, teacher):
            closed, warning = unmet(campaign, teacher.needs), journey.boss_warning(campaign)
            for offer, effect in scenes.choices(campaign, teacher):
                yield Listing(
                    offer._replace(closed=closed or offer.closed, warning=warning), effect
                )


def _chase(campaign: Campaign, chase: Chase) -> Listing:
    state = campaign.state

    def begin() -> None:
        state.travels.chased_on = state.day
        campaign.push(Step("chase", chase.caught))

    prize = ", ".join(gain_words(campaign, campaign.content.encounters[chase.caught].gain))
    terms = f"{plural(chase.length, 'word')}, and no time. Miss {chase.footing} and it is over."
    stakes = "\n".join(filter(None, [chase.about, terms, prize and f"Gain: {prize}."]))
    closed = (
        "Once a day is all that your legs allow." if state.travels.chased_on == state.day else ""
    )
    return Listing(Offer(CHASE, chase.say, stakes=stakes, closed=closed), begin)


def chase_ahead(campaign: Campaign) -> Chase:
    """That of the `chase` step at the head of the agenda."""
    road = campaign.content.road
    assert road and road.planet.chase
    return road.planet.chase


@guard.choice("chase")
def end_chase(campaign: Campaign, result: Result) -> None:
    chase = chase_ahead(campaign)
    campaign.pop()
    if result.passed:
        campaign.push(Step("scene", chase.caught))
    else:
        campaign.tell(chase.missed)
