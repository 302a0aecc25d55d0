"""What a day can be spent on."""

from collections.abc import Iterator
from functools import partial

from game.campaign.calendar import days
from game.campaign.campaign import Campaign, Offer, plural, weekday
from game.campaign.definitions import Encounter, World
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import scenes
from game.campaign.guard import FREE_TIME, Listing, menu
from game.campaign.needs import elsewhere, hidden, unmet
from game.campaign.saiyan.limits import LONGEST_VOYAGE
from game.campaign.state import Step

TELEPORT = "teleport"  # the word of the one technique that reaches other planets (6.3)


@menu(FREE_TIME)
def training(tale: Campaign) -> Iterator[Listing]:
    """Plain, and in garments if the player has any."""
    run, plain = tale.run, tale.economy.training
    dead = f"You are dead until {weekday(run.alive_day)}. Snake Way is open."
    closed = dead if tale.dead else tale.no_training()
    stakes = f"The whole day, for {plain} points."
    offer = Offer("train", "Train", f"+{plain}", stakes, closed)
    yield Listing(offer, partial(_train, tale, weighted=False))
    if run.garments:
        points = plain + run.garments
        stakes = (
            f"The whole day, for {points} points. You start your next fight, even a spar,"
            f" at {tale.economy.slowed}% speed."
        )
        offer = Offer("garments", "Train in garments", f"+{points}", stakes, closed)
        yield Listing(offer, partial(_train, tale, weighted=True))


def _train(tale: Campaign, weighted: bool) -> None:
    run = tale.run
    points = tale.economy.training + (run.garments if weighted else 0)
    run.points += points
    run.slowed |= weighted
    tale.tell(f"Training: +{points} points.")
    tale.push(Step("night", choice="train"))


def routine(tale: Campaign) -> Offer:
    """The best training, repeated until there is any other news or it closes."""
    return _routine(tale)[0]


@menu(FREE_TIME)
def _routine(tale: Campaign) -> Iterator[Listing]:
    best = training(tale)[-1]

    def repeat() -> None:
        points, first, told = tale.run.points, tale.run.day, len(tale.news)
        while True:
            days.take(tale, training(tale)[-1])
            del tale.news[told]
            if len(tale.news) > told or tale.step or training(tale)[-1].closed:
                break
        trained = plural(tale.run.day - first, "day")
        tale.tell(f"Trained for {trained}: +{tale.run.points - points} points.")

    stakes = f"{best.title}, day after day, until something happens or the weekend comes."
    yield Listing(Offer("routine", "Keep training", "repeat", stakes, best.closed), repeat)


def _listed(tale: Campaign, encounters: list[Encounter]) -> Iterator[Listing]:
    for each in encounters:
        if not hidden(tale, each):
            closed = elsewhere(tale, each) or unmet(tale, each.needs)
            for offer, effect in scenes.choices(tale, each):
                yield Listing(offer._replace(closed=closed or offer.closed), effect)


@menu(FREE_TIME)
def lessons(tale: Campaign) -> list[Listing]:
    """One that is under way comes first."""
    listed = _listed(tale, tale.story.deck(tale.campaign.masters))
    begun = tale.run.studied
    return sorted(listed, key=lambda each: (each.offer.id not in begun, bool(each.offer.closed)))


@menu(FREE_TIME)
def town(tale: Campaign) -> Iterator[Listing]:
    encounters = tale.story.encounters
    board = [encounters[id] for id in tale.run.board if id in encounters]
    return _listed(tale, [*board, *tale.story.deck(tale.campaign.town)])


@menu(FREE_TIME)
def summoning(tale: Campaign) -> list[Listing]:
    if tale.dead or not hunt.complete(tale):
        return []
    summon = partial(tale.push, Step("scene", tale.world.dragon, optional=True))
    stakes = f"One wish. Then the balls are stone for {plural(tale.economy.stone_days, 'day')}."
    return [Listing(Offer("summon", "Summon the dragon", "a wish", stakes), summon)]


@menu(FREE_TIME)
def voyages(tale: Campaign) -> list[Listing]:
    """The way home is always open and always free, so nobody is ever stranded."""
    worlds = (tale.story.worlds[id] for id in tale.campaign.worlds)
    return [
        _voyage(tale, world)
        for world in worlds
        if world is not tale.world and (world is tale.home or not unmet(tale, world.needs))
    ]


def _voyage(tale: Campaign, world: World) -> Listing:
    run = tale.run
    instant = any(move.word == TELEPORT for move in tale.moves)
    length = 0 if instant else min(tale.economy.ship_days, LONGEST_VOYAGE)

    def go() -> None:
        run.world, run.voyage = world.id, length

    title, tag, warning = f"Teleport to {world.name}", "at once", ""
    stakes = f"Instant Transmission takes no time. {world.about}"
    if not instant:
        title, tag = f"Fly to {world.name}", plural(length, "day")
        stakes = f"You land on {weekday(run.day + length)}, training on weekdays. {world.about}"
        if run.day + length * (1 if world is tale.home else 2) > run.boss_day:
            warning = (
                f"The ship cannot have you home in time for {tale.boss_name},"
                f" who will destroy {tale.place(run.places_lost)}."
            )
    closed = "You are dead." if tale.dead else ""
    return Listing(Offer(f"to {world.id}", title, tag, stakes, closed, warning), go)


def day_end(tale: Campaign) -> Offer:
    """Sleep, or the boss."""
    return _day_end(tale)[0]


@menu(FREE_TIME)
def _day_end(tale: Campaign) -> list[Listing]:
    run = tale.run
    if tale.boss_due and tale.at_home:
        arrival = (Step("scene", _arrival(tale), boss=True), Step("night", choice="boss"))
        stakes = "The rest of the day. If it goes badly, you may try again."
        offer = Offer("boss", f"Face {tale.boss_name}", "boss", stakes)
        return [Listing(offer, partial(tale.push, *arrival))]
    warning = ""
    if tale.boss_due and not tale.dead:
        place = tale.place(run.places_lost)
        warning = f"{tale.boss_name} comes to {tale.home.name} today, and will destroy {place}."
    stakes = f"On to {weekday(run.day + 1)}."
    if not run.minutes:
        stakes += " Today would go to waste."
    sleep = partial(tale.push, Step("night"))
    return [Listing(Offer("sleep", "End the day", "", stakes, warning=warning), sleep)]


def _arrival(tale: Campaign) -> str:
    """A boss who comes back does not make their entrance twice."""
    scene = tale.story.encounters[tale.boss.scene]
    while scene.id in tale.run.seen and not scene.choices and scene.gain.then:
        scene = tale.story.encounters[scene.gain.then]
    return scene.id
