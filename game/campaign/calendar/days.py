"""The passing of time: nights, mornings, and what it costs to keep a boss waiting."""

from itertools import chain, count

from game.campaign import alternates, guard, limits, spending, strength, today
from game.campaign.allies import stories
from game.campaign.calendar import unlocks
from game.campaign.campaign import Campaign
from game.campaign.dates import sunday_after, weekday
from game.campaign.death import dying
from game.campaign.definitions.story import Boss, Encounter
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import dead_foes, fights, scenes
from game.campaign.needs import elsewhere, gone, hidden, unmet
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step
from game.campaign.training import breakthroughs, progress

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
        alternates.answer_deeds(campaign)
        dead_foes.wish_back_the_boss(campaign)
        step = campaign.step
        if step and step.kind == "night":
            _night(campaign, campaign.pop().choice)
        elif night := _night_before_a_fight(campaign):
            campaign.state.agenda.remove(night)
            _night(campaign, night.choice)
        elif sequel := dead_foes.unopposed(campaign):
            scenes.go_on(campaign, sequel)
        elif step and step.kind == "heal":
            campaign.pop()
            fights.wait_to_heal(campaign)
        elif step and step.kind == "prize" and not spending.prize_waiting(campaign):
            campaign.pop()
        elif trial := breakthroughs.due(campaign):
            campaign.push(trial)
        elif step:
            return
        elif campaign.won:
            campaign.push(Step("scene", ending(campaign).id), Step("end"))
            if campaign.definition.finale:
                campaign.push(Step("scene", campaign.definition.finale))
        elif campaign.state.voyage:
            _fly_a_day(campaign)
        elif scene := _story_due(campaign):
            campaign.push(Step("scene", scene.id))
        elif ally := stories.due(campaign):
            stories.begin(campaign, ally)
        else:
            hunt.current(campaign)  # laid out on landing, so that merely looking changes nothing
            unlocks.announce(campaign)
            return


def _night_before_a_fight(campaign: Campaign) -> Step | None:
    """A fight that training leads to waits for the morning (8.2)."""
    if not (campaign.scene and campaign.scene.foes):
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
        past = scene.id in campaign.state.seen or gone(campaign, scene)
        if not (past or unmet(campaign, scene.needs) or elsewhere(campaign, scene)):
            return scene
    return None


def _fly_a_day(campaign: Campaign) -> None:
    """One day of a voyage, spent training if it is a weekday."""
    if not today.no_training(campaign):
        campaign.you.points += campaign.economy.training
        gains = (f"+{campaign.economy.training} points", progress.practise(campaign, "ship"))
        campaign.tell(f"Training aboard: {', '.join(filter(None, gains))}.")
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
    state.energy_by_day.append(state.you.stats["energy"])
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
    dying.revive_if_due(campaign)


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
    if dying.boss_fades(campaign):
        state.reprieves += 1


def boss_days(campaign: Campaign) -> dict[int, Boss]:
    """The bosses still to come, by day, if each is beaten on the day that they arrive."""
    first, waiting = campaign.state.boss_day, campaign.bosses[campaign.week - 1 :]
    sundays = count(sunday_after(campaign.economy, first), 7)
    return dict(zip(chain([first], sundays), waiting, strict=False))


def post_challengers(campaign: Campaign) -> None:
    """Fill the town's board for the week: foes not yet met first, and never the dead."""
    state, challengers = campaign.state, campaign.content.deck(campaign.definition.challengers)
    deck = [each for each in challengers if not hidden(campaign, each)]
    campaign.dice(f"board {state.day}").shuffle(deck)
    deck = sorted(strength.suited_first(campaign, deck), key=lambda each: each.id in state.seen)
    state.board = [each.id for each in deck[: campaign.economy.challengers]]
