"""The passing of time: nights, mornings, and the boss who does not wait for free."""

from collections.abc import Iterator

from game.campaign import guard
from game.campaign.campaign import Campaign, Offer, weekday
from game.campaign.definitions import Choice, Encounter
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import dead_foes, fights
from game.campaign.needs import elsewhere, gone, hidden, pl_needed, unlisted, unmet
from game.campaign.saiyan import limits, points
from game.campaign.state import Step

TRAINING = ("train", "lesson", "road")  # in the diary


def take(tale: Campaign, offer: Offer) -> None:
    """The one way to play an offer. Raises `Closed`."""
    guard.take(tale, offer)
    advance(tale)


def advance(tale: Campaign) -> None:
    """Carry on until the campaign needs a choice from the player."""
    while True:
        limits.keep_within(tale)
        dead_foes.drop_rivals_bags(tale)
        dead_foes.wish_back_the_boss(tale)
        step = tale.step
        if step and step.kind == "night":
            _night(tale, tale.pop().choice)
        elif night := _night_before_a_fight(tale):
            tale.run.agenda.remove(night)
            _night(tale, night.choice)
        elif sequel := dead_foes.unopposed(tale):
            dead_foes.walk_over(tale, sequel)
        elif step and step.kind == "prize" and not fights.prize_waiting(tale):
            tale.pop()
        elif step:
            return
        elif tale.won:
            tale.push(Step("scene", ending(tale).id), Step("end"))
        elif tale.run.voyage:
            _sail(tale)
        elif scene := _story_due(tale):
            tale.push(Step("scene", scene.id))
        else:
            hunt.current(tale)  # laid out on landing, so that merely looking changes nothing
            _notice(tale)
            return


def _night_before_a_fight(tale: Campaign) -> Step | None:
    """A fight that training leads to waits for the morning (8.2)."""
    step = tale.step
    if not (step and step.kind == "scene" and tale.story.encounters[step.encounter].foes):
        return None
    nights = (each for each in tale.run.agenda if each.kind == "night")
    return next((night for night in nights if night.choice in TRAINING), None)


def ending(tale: Campaign) -> Encounter:
    endings = [tale.story.encounters[id] for id in tale.campaign.endings]
    return next((each for each in endings if not unmet(tale, each.needs)), endings[-1])


def _story_due(tale: Campaign) -> Encounter | None:
    if tale.run.minutes:
        return None  # scenes wait for the morning
    for scene in tale.story.deck(tale.campaign.story):
        if scene.id in tale.run.seen or gone(tale, scene):
            continue
        if not (unmet(tale, scene.needs) or elsewhere(tale, scene)):
            return scene
    return None


def _sail(tale: Campaign) -> None:
    """The ship has room to train in."""
    if not tale.no_training():
        tale.run.points += tale.economy.training
        tale.tell(f"Training aboard: +{tale.economy.training} points.")
    _night(tale, "ship")
    tale.run.voyage -= 1


def _night(tale: Campaign, spent_on: str) -> None:
    run = tale.run
    if tale.won:
        return
    if tale.boss_due:
        _reprieve(tale)
    run.diary.append(spent_on or run.busy or "rest")
    run.pl_by_day.append(run.you.stats["pl"])
    run.day += 1
    run.minutes, run.busy, run.wounds = 0, "", None
    for id, search in run.hunts.items():
        if id in tale.campaign.worlds:
            hunt.rival_moves(tale, tale.story.worlds[id], search)
    if run.day == run.tail_day:
        tale.tell("Your tail has grown back.")
    if not tale.days_to_moon(run.day):
        tale.tell("Full moon: any Saiyan with a tail can go Oozaru today.")
    if run.day % 7 == 1:
        post_challengers(tale)
    if tale.dead and run.day >= run.alive_day:
        run.alive_day, run.world = 0, tale.home.id
        tale.tell("You are alive again.")
        if tale.campaign.revival:
            tale.push(Step("scene", tale.campaign.revival))


def _reprieve(tale: Campaign) -> None:
    run = tale.run
    run.boss_day = run.day + tale.economy.reprieve_days
    text = (
        f"With nobody to stop it, {tale.boss_name} destroys {tale.place(run.places_lost)},"
        f" and promises to be back on {weekday(run.boss_day)}."
    )
    tale.tell(f"Lost: {tale.place(run.places_lost)}.", text, tale.boss.scene)
    run.places_lost += 1
    run.reprieves += 1


def post_challengers(tale: Campaign) -> None:
    """Strangers first, and never the dead."""
    run = tale.run
    deck = [each for each in tale.story.deck(tale.campaign.challengers) if not hidden(tale, each)]
    tale.dice(f"board {run.day}").shuffle(deck)
    deck.sort(key=lambda each: each.id in run.seen)
    run.board = [each.id for each in deck[: tale.economy.challengers]]


def listed_choices(tale: Campaign) -> Iterator[tuple[str, Encounter, Choice]]:
    """The lessons, and all in town, that the story has come to and the player has not used up."""
    story = tale.story
    for encounter in (*story.deck(tale.campaign.masters), *story.deck(tale.campaign.town)):
        for id, choice in () if hidden(tale, encounter) else encounter.choices.items():
            key = f"{encounter.id}.{id}"
            if not unlisted(tale, key, choice):
                yield key, encounter, choice


def _notice(tale: Campaign) -> None:
    run, new = tale.run, []
    for key, _, choice in listed_choices(tale):
        if key not in run.noticed and pl_needed(tale.story.book, choice) <= run.you.stats["pl"]:
            run.noticed.append(key)
            new.append(choice.say)
    if new and run.day > 1:
        tale.tell(f"New: {'; '.join(new)}.")


def next_unlock(tale: Campaign) -> tuple[int, str] | None:
    """The nearest thing that only more PL would open."""
    ahead = [
        (pl_needed(tale.story.book, choice), choice.say) for _, _, choice in listed_choices(tale)
    ]
    ahead += [(move.pl, f"{move.name}, as a prize") for move in points.prizes(tale)]
    return min((each for each in ahead if each[0] > tale.run.you.stats["pl"]), default=None)
