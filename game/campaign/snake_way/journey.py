"""Setting out, each day's fork, and turning back.

While a journey lasts, a `road` step stays on the agenda, which shuts out every other use of a day.
A campaign with no `road` has no journeys: each day is taken alone, and the place on the road keeps.
"""

from collections.abc import Iterator
from functools import partial

from game.campaign import guard, today
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.definitions.snake_way import Road, Way
from game.campaign.guard import FREE_TIME, Listing
from game.campaign.needs import hidden, unmet
from game.campaign.offers import Closed, Offer
from game.campaign.snake_way.course import Result
from game.campaign.state.campaign import Step
from game.campaign.training import progress
from game.campaign.wording import plural, stretch_count

WALK, SPRINT, TURN_BACK = "walk", "sprint", "turn-back"
SPRINT_STRETCHES = 2


def closed(campaign: Campaign) -> str:
    if not (campaign.dead or campaign.at_home):
        return f"The way in is on {campaign.home.name}."
    return today.no_whole_day(campaign)


def stretches_left(campaign: Campaign) -> int:
    return max(0, campaign.economy.stretches - campaign.state.stretch)


def share_behind(campaign: Campaign) -> float:
    return 1 - stretches_left(campaign) / campaign.economy.stretches


def days_left(campaign: Campaign, running: bool = True) -> int:
    """To the end of the road, by the way that is always open, if nothing happens."""
    road = campaign.content.road
    a_run = next(iter(road.ways.values())).stretches if road else SPRINT_STRETCHES
    return -(-stretches_left(campaign) // (a_run if running else 1))


def points(campaign: Campaign, running: bool) -> int:
    economy, road = campaign.economy, campaign.content.road
    return (economy.sprint if running else economy.walk) * (road.pays if road else 100) // 100


def summary(campaign: Campaign) -> str:
    """For the hub."""
    if not campaign.content.road:
        walk = points(campaign, running=False)
        return f"The whole day, any day, for {walk} points or more. King Kai is at the end."
    journey = f"A journey of {plural(days_left(campaign), 'day')} at a run"
    cost = "" if campaign.dead else " It pays less than training. Look before you set out."
    return f"{journey}, for what only King Kai teaches.{cost}"


def outlook(campaign: Campaign) -> str:
    """When the journey would end, and what that means for the boss."""
    state = campaign.state
    running, walking = (state.day + days_left(campaign, run) for run in (True, False))
    text = f"Run, and you are there on {weekday(running)}; walk, on {weekday(walking)}."
    if campaign.dead or campaign.boss_due:
        return text
    boss = f"{campaign.boss_name} comes on {weekday(state.boss_day)}"
    if running > state.boss_day:
        return f"{text} {boss}: too soon, even at a run."
    return f"{text} {boss}{': too soon for a walk' if walking > state.boss_day else ''}."


def boss_warning(campaign: Campaign) -> str:
    if campaign.dead or not campaign.boss_due:
        return ""
    place = campaign.place_at_stake
    return f"{campaign.boss_name} comes today. Stay away, and {place} is destroyed."


@guard.menu(FREE_TIME)
def offers(campaign: Campaign) -> Iterator[Listing]:
    """The first day."""
    return _fork(campaign)


@guard.menu("road")
def onward(campaign: Campaign) -> list[Listing]:
    """Every later morning, short of the planet."""
    if campaign.content.road and not stretches_left(campaign):
        return []
    home = "at the check-in" if campaign.dead else "home"
    stakes = f"You are {home} at once, with today still to spend. Next time you start again."
    back = Listing(Offer(TURN_BACK, "Turn back", "", stakes), partial(go_home, campaign))
    return [*_fork(campaign), back]


def go_home(campaign: Campaign) -> None:
    campaign.pop()
    if not stretches_left(campaign):
        campaign.state.laps += 1
    campaign.state.stretch = 0


def _fork(campaign: Campaign) -> Iterator[Listing]:
    road = campaign.content.road
    why, warning = closed(campaign), boss_warning(campaign)
    walk, run = points(campaign, running=False), points(campaign, running=True)
    if road:
        for id, way in _open_ways(campaign, road).items():
            tag, stakes = f"+{way.stretches}", _way_stakes(way, run)
            yield Listing(
                Offer(id, way.say, tag, stakes, why, warning), partial(_run, campaign, id)
            )
    else:
        stakes = (
            f"The whole day. Type {campaign.economy.sprint_words} words against the clock for two"
            f" stretches and {run} points. Be late and you fall: no points, and one stretch back."
        )
        offer = Offer(SPRINT, "Sprint", f"+{SPRINT_STRETCHES}", stakes, why, warning)
        yield Listing(offer, partial(_run, campaign, ""))
    stakes = f"The whole day. One stretch and {walk} points, with no typing and no falling off."
    yield Listing(Offer(WALK, "Walk", "+1", stakes, why, warning), partial(_walk, campaign))


def _open_ways(campaign: Campaign, road: Road) -> dict[str, Way]:
    first, *others = road.ways
    campaign.dice(f"fork {campaign.state.day}").shuffle(others)
    return {id: road.ways[id] for id in (first, *others[: road.forks])}


def _way_stakes(way: Way, points: int) -> str:
    prize = f"{stretch_count(way.stretches)} and {plural(points, 'point')}"
    terms = f"The whole day: {plural(way.length, 'word')}, for {prize}."
    return f"{way.about}\n{terms} Miss {way.footing} and you fall.".strip()


def _begin_day(campaign: Campaign) -> None:
    if campaign.content.road and not campaign.state.on_the_road:
        campaign.push(Step("road"))
    campaign.push(Step("night", choice="road"))


def _walk(campaign: Campaign) -> None:
    _begin_day(campaign)
    _travel(campaign, 1, points(campaign, running=False))


def _run(campaign: Campaign, way_id: str) -> None:
    _begin_day(campaign)
    campaign.push(Step("sprint", choice=way_id))


def way_ahead(campaign: Campaign) -> Way | None:
    """That of the run at the head of the agenda. None for a sprint along one line of words."""
    road, step = campaign.content.road, campaign.step
    return road.ways.get(step.choice) if road and step else None


@guard.choice("sprint")
def walk_instead(campaign: Campaign) -> None:
    if campaign.attempt:
        raise Closed("You are running already.")
    campaign.pop()
    _travel(campaign, 1, points(campaign, running=False))


@guard.choice("sprint")
def end_run(campaign: Campaign, result: Result) -> None:
    state, road, way = campaign.state, campaign.content.road, way_ahead(campaign)
    campaign.pop()
    state.travels.best_streak = max(state.travels.best_streak, result.streak)
    if result.passed:
        if road and (zeni := result.treats * road.treat_zeni):
            state.you.zeni += zeni
            campaign.tell(f"Picked up: {zeni:,} zeni.")
        stretches = way.stretches if way else SPRINT_STRETCHES
        _travel(campaign, stretches, points(campaign, running=True), way.scene if way else None)
    elif road and road.fall:
        campaign.push(Step("scene", road.fall))
    else:
        state.stretch = max(0, state.stretch - 1)
        campaign.tell("You fall through the clouds, and spend the day climbing back.")


def _travel(campaign: Campaign, stretches: int, earned: int, scene: str | None = None) -> None:
    state, road = campaign.state, campaign.content.road
    state.you.points += earned
    state.stretch += min(stretches, stretches_left(campaign))
    gains = (f"+{earned} points", progress.practise(campaign, "road"))
    campaign.tell(f"Snake Way: {', '.join(filter(None, gains))}.")
    if road and campaign.state.on_the_road:
        if not scene and stretches_left(campaign):
            scene = _draw_scene(campaign, road)
        if scene:
            campaign.push(Step("scene", scene))
    elif not stretches_left(campaign):
        state.stretch = 0
        state.laps += 1
        if state.laps == 1 and campaign.definition.road_end:
            campaign.push(Step("scene", campaign.definition.road_end))


def _draw_scene(campaign: Campaign, road: Road) -> str | None:
    """One not met before, while there is any."""
    deck = [
        each.id
        for each in campaign.content.deck(road.deck)
        if not (hidden(campaign, each) or unmet(campaign, each.needs))
    ]
    campaign.dice(f"road scene {campaign.state.day}").shuffle(deck)
    return min(deck, key=lambda id: id in campaign.state.seen, default=None)
