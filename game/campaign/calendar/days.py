"""The passing of time: nights, mornings, and the boss who does not wait for free."""

from collections.abc import Iterator

from game.campaign import guard, limits, spending, today
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.definitions import Choice, Encounter
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import dead_foes
from game.campaign.needs import elsewhere, gone, hidden, pl_needed, unlisted, unmet
from game.campaign.offers import Offer
from game.campaign.state import Step

TRAINING = ("train", "lesson", "road")  # in the diary


def take(campaign: Campaign, offer: Offer) -> None:
    """The one way to play an offer. Raises `Closed`."""
    guard.take(campaign, offer)
    advance(campaign)


def advance(campaign: Campaign) -> None:
    """Carry on until the campaign needs a choice from the player."""
    while True:
        limits.keep_within(campaign)
        dead_foes.drop_rivals_bags(campaign)
        dead_foes.wish_back_the_boss(campaign)
        step = campaign.step
        if step and step.kind == "night":
            _night(campaign, campaign.pop().choice)
        elif night := _night_before_a_fight(campaign):
            campaign.state.agenda.remove(night)
            _night(campaign, night.choice)
        elif sequel := dead_foes.unopposed(campaign):
            dead_foes.walk_over(campaign, sequel)
        elif step and step.kind == "prize" and not spending.prize_waiting(campaign):
            campaign.pop()
        elif step:
            return
        elif campaign.won:
            campaign.push(Step("scene", ending(campaign).id), Step("end"))
        elif campaign.state.voyage:
            _sail(campaign)
        elif scene := _story_due(campaign):
            campaign.push(Step("scene", scene.id))
        else:
            hunt.current(campaign)  # laid out on landing, so that merely looking changes nothing
            _notice(campaign)
            return


def _night_before_a_fight(campaign: Campaign) -> Step | None:
    """A fight that training leads to waits for the morning (8.2)."""
    step = campaign.step
    if not (step and step.kind == "scene" and campaign.content.encounters[step.encounter].foes):
        return None
    nights = (each for each in campaign.state.agenda if each.kind == "night")
    return next((night for night in nights if night.choice in TRAINING), None)


def ending(campaign: Campaign) -> Encounter:
    endings = [campaign.content.encounters[id] for id in campaign.definition.endings]
    return next((each for each in endings if not unmet(campaign, each.needs)), endings[-1])


def _story_due(campaign: Campaign) -> Encounter | None:
    if campaign.state.minutes:
        return None  # scenes wait for the morning
    for scene in campaign.content.deck(campaign.definition.story):
        if scene.id in campaign.state.seen or gone(campaign, scene):
            continue
        if not (unmet(campaign, scene.needs) or elsewhere(campaign, scene)):
            return scene
    return None


def _sail(campaign: Campaign) -> None:
    """The ship has room to train in."""
    if not today.no_training(campaign):
        campaign.you.points += campaign.economy.training
        campaign.tell(f"Training aboard: +{campaign.economy.training} points.")
    _night(campaign, "ship")
    campaign.state.voyage -= 1


def _night(campaign: Campaign, spent_on: str) -> None:
    state = campaign.state
    if campaign.won:
        return
    if campaign.boss_due:
        _reprieve(campaign)
    state.diary.append(spent_on or state.busy or "rest")
    state.pl_by_day.append(state.you.stats["pl"])
    state.day += 1
    state.minutes, state.busy, state.you.wounds = 0, "", None
    for id, search in state.hunts.items():
        if id in campaign.definition.worlds:
            hunt.rival_moves(campaign, campaign.content.worlds[id], search)
    if state.day == state.tail_day:
        campaign.tell("Your tail has grown back.")
    if campaign.full_moon:
        campaign.tell("Full moon: any Saiyan with a tail can go Oozaru today.")
    if state.day % 7 == 1:
        post_challengers(campaign)
    if campaign.dead and state.day >= state.alive_day:
        state.alive_day, state.world = 0, campaign.home.id
        campaign.tell("You are alive again.")
        if campaign.definition.revival:
            campaign.push(Step("scene", campaign.definition.revival))


def _reprieve(campaign: Campaign) -> None:
    state = campaign.state
    state.boss_day = state.day + campaign.economy.reprieve_days
    place = campaign.place_at_stake
    text = (
        f"With nobody to stop it, {campaign.boss_name} destroys {place},"
        f" and promises to be back on {weekday(state.boss_day)}."
    )
    campaign.tell(f"Lost: {place}.", text, campaign.boss.scene)
    state.places_lost += 1
    state.reprieves += 1


def post_challengers(campaign: Campaign) -> None:
    """Strangers first, and never the dead."""
    state = campaign.state
    deck = [
        each
        for each in campaign.content.deck(campaign.definition.challengers)
        if not hidden(campaign, each)
    ]
    campaign.dice(f"board {state.day}").shuffle(deck)
    deck.sort(key=lambda each: each.id in state.seen)
    state.board = [each.id for each in deck[: campaign.economy.challengers]]


def listed_choices(campaign: Campaign) -> Iterator[tuple[str, Encounter, Choice]]:
    """The lessons, and all in town, that the story has come to and the player has not used up."""
    content = campaign.content
    for encounter in (
        *content.deck(campaign.definition.masters),
        *content.deck(campaign.definition.town),
    ):
        for id, choice in () if hidden(campaign, encounter) else encounter.choices.items():
            key = f"{encounter.id}.{id}"
            if not unlisted(campaign, key, choice):
                yield key, encounter, choice


def _notice(campaign: Campaign) -> None:
    state, new = campaign.state, []
    for key, _, choice in listed_choices(campaign):
        if (
            key not in state.noticed
            and pl_needed(campaign.content.book, choice) <= state.you.stats["pl"]
        ):
            state.noticed.append(key)
            new.append(choice.say)
    if new and state.day > 1:
        campaign.tell(f"New: {'; '.join(new)}.")


def next_unlock(campaign: Campaign) -> tuple[int, str] | None:
    """The nearest thing that only more PL would open."""
    ahead = [
        (pl_needed(campaign.content.book, choice), choice.say)
        for _, _, choice in listed_choices(campaign)
    ]
    ahead += [(move.pl, f"{move.name}, as a prize") for move in spending.prizes(campaign)]
    return min((each for each in ahead if each[0] > campaign.you.stats["pl"]), default=None)
