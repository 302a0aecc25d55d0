"""What a day can be spent on."""

from collections.abc import Iterator
from functools import partial

from game.campaign import today
from game.campaign.calendar import days, unlocks
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.definitions.dragon_balls import World
from game.campaign.definitions.story import Encounter
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import scenes, yielding
from game.campaign.guard import FREE_TIME, Listing, menu
from game.campaign.limits import LONGEST_VOYAGE
from game.campaign.needs import elsewhere, hidden, unmet
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step
from game.campaign.training import progress
from game.campaign.wording import plural

TELEPORT = "teleport"  # the word of the one technique that reaches other planets (6.3)


@menu(FREE_TIME)
def training(campaign: Campaign) -> Iterator[Listing]:
    """At the discipline in hand: plain, and in garments if the player has any."""
    state, plain = campaign.state, campaign.economy.training
    dead = f"You are dead until {weekday(state.alive_day)}. Snake Way is open."
    closed = dead if campaign.dead else today.no_training(campaign)
    discipline, title = progress.focus(campaign), "Train"
    stakes = f"The whole day, for {plain} points."
    if discipline:
        title = f"Train {discipline.name.lower()}"
        stakes += f" {progress.outlook(campaign, 'training')} {discipline.about}"
    offer = Offer("train", title, f"+{plain}", stakes, closed)
    yield Listing(offer, partial(_train, campaign, weighted=False))
    if state.you.garments:
        points = plain + state.you.garments
        stakes = (
            f"The whole day, for {points} points. You start your next fight, even a spar,"
            f" at {campaign.economy.slowed}% speed. {progress.outlook(campaign, 'garments')}"
        ).strip()
        offer = Offer("garments", "Train in garments", f"+{points}", stakes, closed)
        yield Listing(offer, partial(_train, campaign, weighted=True))


def _train(campaign: Campaign, weighted: bool) -> None:
    points = campaign.economy.training + (campaign.you.garments if weighted else 0)
    campaign.you.points += points
    campaign.you.slowed |= weighted
    gains = (
        f"+{points} points",
        progress.practise(campaign, "garments" if weighted else "training"),
    )
    campaign.tell(f"Training: {', '.join(filter(None, gains))}.")
    campaign.push(Step("night", choice="train"))


def routine(campaign: Campaign) -> Offer:
    """The best training, repeated until it closes or there is news that will not keep."""
    return _routine(campaign)[0]


@menu(FREE_TIME)
def _routine(campaign: Campaign) -> Iterator[Listing]:
    best = training(campaign)[-1]

    def repeat() -> None:
        points, first = campaign.you.points, campaign.state.day
        while True:
            told = len(campaign.news)
            days.take(campaign, training(campaign)[-1])
            del campaign.news[told]
            pressing = any(not unlocks.is_town_news(each) for each in campaign.news[told:])
            if pressing or campaign.step or training(campaign)[-1].closed:
                break
        trained = plural(campaign.state.day - first, "day")
        campaign.tell(f"Trained for {trained}: +{campaign.you.points - points} points.")

    stakes = f"{best.title}, day after day, until something happens or the weekend comes."
    yield Listing(Offer("routine", "Keep training", "repeat", stakes, best.closed), repeat)


def _listed(campaign: Campaign, encounters: list[Encounter]) -> Iterator[Listing]:
    for each in encounters:
        if not hidden(campaign, each):
            closed = elsewhere(campaign, each) or unmet(campaign, each.needs)
            for offer, effect in scenes.choices(campaign, each):
                yield Listing(offer._replace(closed=closed or offer.closed), effect)


@menu(FREE_TIME)
def lessons(campaign: Campaign) -> list[Listing]:
    """One that is under way comes first. In a sequel, so do the newest masters."""
    masters = campaign.content.deck(campaign.definition.masters)
    listed = _listed(campaign, masters[::-1] if campaign.definition.follows else masters)
    begun = campaign.state.studied
    return sorted(listed, key=lambda each: (each.offer.id not in begun, bool(each.offer.closed)))


@menu(FREE_TIME)
def town(campaign: Campaign) -> Iterator[Listing]:
    encounters = campaign.content.encounters
    board = [encounters[id] for id in campaign.state.board if id in encounters]
    board += yielding.old_challengers(campaign)
    return _listed(campaign, [*board, *campaign.content.deck(campaign.definition.town)])


@menu(FREE_TIME)
def summoning(campaign: Campaign) -> list[Listing]:
    if campaign.dead or not hunt.complete(campaign):
        return []
    summon = partial(campaign.push, Step("scene", campaign.world.dragon, optional=True))
    stakes = f"One wish. Then the balls are stone for {plural(campaign.economy.stone_days, 'day')}."
    return [Listing(Offer("summon", "Summon the dragon", "a wish", stakes), summon)]


@menu(FREE_TIME)
def voyages(campaign: Campaign) -> list[Listing]:
    """The way home is always open and always free, so nobody is ever stranded."""
    worlds = (campaign.content.worlds[id] for id in campaign.definition.worlds)
    known = (each for each in worlds if each is campaign.home or not unmet(campaign, each.needs))
    return [_voyage(campaign, world) for world in known if world is not campaign.world]


def _voyage(campaign: Campaign, world: World) -> Listing:
    state = campaign.state
    instant = any(move.word == TELEPORT for move in campaign.moves)
    length = 0 if instant else min(campaign.economy.ship_days, LONGEST_VOYAGE)

    def go() -> None:
        state.world, state.voyage = world.id, length

    title, tag, warning = f"Teleport to {world.name}", "at once", ""
    stakes = f"Instant Transmission takes no time. {world.about}"
    if not instant:
        title, tag = f"Fly to {world.name}", plural(length, "day")
        stakes = f"You land on {weekday(state.day + length)}, training on weekdays. {world.about}"
        if state.day + length * (1 if world is campaign.home else 2) > state.boss_day:
            warning = (
                f"The ship cannot have you home in time for {campaign.boss_name},"
                f" who will destroy {campaign.place_at_stake}."
            )
    closed = "You are dead." if campaign.dead else ""
    return Listing(Offer(f"to {world.id}", title, tag, stakes, closed, warning), go)


def day_end(campaign: Campaign) -> Offer:
    """Sleep, or the boss."""
    return _day_end(campaign)[0]


@menu(FREE_TIME)
def _day_end(campaign: Campaign) -> list[Listing]:
    state = campaign.state
    if campaign.boss_due and campaign.at_home:
        arrival = (Step("scene", _arrival(campaign), boss=True), Step("night", choice="boss"))
        stakes = "The rest of the day. If it goes badly, you may try again."
        offer = Offer("boss", f"Face {campaign.boss_name}", "boss", stakes)
        return [Listing(offer, partial(campaign.push, *arrival))]
    warning = ""
    if campaign.boss_due and not campaign.dead:
        home, place = campaign.home.name, campaign.place_at_stake
        warning = f"{campaign.boss_name} comes to {home} today, and will destroy {place}."
    stakes = f"On to {weekday(state.day + 1)}."
    if not state.minutes:
        stakes += " Today would go to waste."
    sleep = partial(campaign.push, Step("night"))
    return [Listing(Offer("sleep", "End the day", "", stakes, warning=warning), sleep)]


def _arrival(campaign: Campaign) -> str:
    """A boss who comes back does not make their entrance twice."""
    scene = campaign.content.encounters[campaign.boss.scene]
    while scene.id in campaign.state.seen and not scene.choices and scene.gain.then:
        scene = campaign.content.encounters[scene.gain.then]
    return scene.id
