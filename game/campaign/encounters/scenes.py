"""An encounter's choices, with their stakes, and what follows from making one."""

from copy import deepcopy
from dataclasses import replace
from functools import partial

from game.campaign import guard, today
from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Choice, Encounter, Gain
from game.campaign.definitions.training import Effort
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fight_stakes, fights, yielding
from game.campaign.encounters.gains import gain_words, grant, pay, price_words
from game.campaign.guard import Listing
from game.campaign.needs import refusal, unlisted
from game.campaign.offers import Offer
from game.campaign.state.campaign import Attempt, Step
from game.campaign.training import progress
from game.campaign.wording import plural

LEAVE, GO_ON = "leave", "go-on"


@guard.menu("scene")
def offers(campaign: Campaign) -> list[Listing]:
    """For the scene at the head of the agenda. One of them is always open."""
    step, encounter = campaign.step, campaign.scene
    if not (step and encounter):
        return []
    listed = choices(campaign, encounter, step)
    if not encounter.choices:
        gains = ", ".join(gain_words(campaign, encounter.gain))
        offer = Offer(GO_ON, "Go on", stakes=gains and f"Gain: {gains}.")
        return [Listing(offer, partial(go_on, campaign, encounter.gain, foretold=True))]
    if step.optional or all(each.offer.closed for each in listed):
        stakes = "Nothing is lost."
        if step.ball is not None and step.encounter != campaign.world.rival:
            stakes = "The ball stays marked on your map."
            if hunt.has_rival(campaign, campaign.world):
                stakes = "The ball stays marked on your map, unless your rival gets here first."
        listed.append(Listing(Offer(LEAVE, "Not now", stakes=stakes), partial(_leave, campaign)))
    return listed


def choices(campaign: Campaign, encounter: Encounter, step: Step | None = None) -> list[Listing]:
    """Without a step, they are taken straight from a list, as lessons and challenges are."""
    listed, ball = [], step.ball if step else None
    for id, choice in encounter.choices.items():
        at = Step("scene", encounter.id, id, bool(step and step.boss), ball=ball)
        if unlisted(campaign, at.key, choice):
            continue
        closed = refusal(campaign, at.key, choice)
        if choice.fight and not step:
            closed = closed or today.no_time_for(
                campaign, yielding.minutes(campaign, at, choice.fight)
            )
        by_choice = not step or (step.optional and ball is None)  # in town, or at a landmark
        if choice.gain.reveals and by_choice and not hunt.unfound(hunt.current(campaign)):
            closed = closed or "There is no ball left to find."
        tag, stakes = _tag(campaign, at, choice), _stakes(campaign, at, choice)
        offer = Offer(at.key, choice.say, tag, stakes, closed, choice=choice)
        listed.append(Listing(offer, partial(_choose, campaign, at, choice, step)))
    return listed


def _tag(campaign: Campaign, step: Step, choice: Choice) -> str:
    if choice.fight:
        if yielding.yields(campaign, step, choice.fight):
            return "yields"
        return f"{choice.fight.kind}, PL {fights.foe_sheet(campaign, step, choice.fight).pl:,}"
    if (studied := campaign.state.studied.get(step.key)) is not None:
        return f"{plural(max(1, choice.price.days - studied), 'day')} to go"
    return ", ".join(price_words(campaign, choice.price))


def _stakes(campaign: Campaign, step: Step, choice: Choice) -> str:
    price = ", ".join(price_words(campaign, choice.price))
    gain = ", ".join(gain_words(campaign, choice.gain))
    parts = [choice.about, price and f"Cost: {price}."]
    if choice.fight and yielding.yields(campaign, step, choice.fight):
        parts.append(yielding.stakes(campaign, step, choice, choice.fight))
    elif choice.fight:
        parts.append(fight_stakes.stakes(campaign, step, choice, choice.fight))
    else:
        parts.append(gain and f"Gain: {gain}.")
        if choice.drilled:
            parts.append("Ends in a short drill; fail it and it takes a day more.")
    return "\n".join(filter(None, parts)) or "It costs nothing."


def _leave(campaign: Campaign) -> None:
    step = campaign.pop()
    if not step.optional:
        campaign.state.note_seen(step.encounter)


def go_on(campaign: Campaign, gain: Gain, foretold: bool = False) -> None:
    """End the scene with no choice made."""
    step = campaign.pop()
    campaign.state.note_seen(step.encounter)
    if campaign.content.encounters[step.encounter].one_hit:
        campaign.state.tally.yields += 1
    grant(campaign, step, gain, foretold=foretold)


def _choose(campaign: Campaign, at: Step, choice: Choice, scene: Step | None) -> None:
    state = campaign.state
    if choice.fight and at.boss:
        state.rewind = deepcopy(replace(state, rewind=None))  # for a retry
    if scene:
        campaign.pop()
    state.note_seen(at.encounter)
    if at.key not in state.studied:
        pay(campaign, choice.price)
    if not (choice.fight and choice.fight.at_once):
        fights.heal(campaign)
    if at.encounter == campaign.world.dragon:
        state.tally.wishes += 1
        hunt.scatter(campaign)

    if choice.fight and at.encounter in state.board:
        state.board.remove(at.encounter)
    if choice.fight and yielding.yields(campaign, at, choice.fight):
        yielding.accept(campaign, at, choice, choice.fight)
    elif choice.fight:
        campaign.push(Step("fight", at.encounter, at.choice, at.boss, ball=at.ball))
        if state.you.points:
            campaign.push(Step("spend"))
    elif choice.price.days:
        _study(campaign, at, choice)
    else:
        _complete(campaign, at, choice)


def _study(campaign: Campaign, at: Step, choice: Choice) -> None:
    key, studied = at.key, campaign.state.studied
    studied[key] = studied.get(key, 0) + 1
    taught = campaign.content.encounters[at.encounter].deck == campaign.definition.masters
    campaign.push(Step("night", choice="lesson" if taught else "train"))
    effort: Effort = "lesson" if taught else "training"
    if practised := progress.practise(campaign, effort, choice.discipline or ""):
        campaign.tell(f"{practised}.")
    if (left := choice.price.days - studied[key]) > 0:
        campaign.tell(f"{choice.say}: {plural(left, 'day')} to go.")
    elif choice.drilled:
        campaign.push(Step("drill", at.encounter, at.choice))
    else:
        _complete(campaign, at, choice)


def _complete(campaign: Campaign, at: Step, choice: Choice) -> None:
    campaign.state.studied.pop(at.key, None)
    campaign.state.taken[at.key] = campaign.state.day
    grant(campaign, at, choice.gain)


def lesson(campaign: Campaign) -> tuple[Encounter, Choice]:
    """The master and the lesson whose drill is at the head of the agenda."""
    assert campaign.step
    master = campaign.content.encounters[campaign.step.encounter]
    return master, master.choices[campaign.step.choice]


def drill_lines(choice: Choice) -> list[tuple[str, str]]:
    """What the master calls, and what must be typed."""
    parts = (line.rpartition("=") for line in choice.drill)
    return [(call.strip(), answer.strip()) for call, _, answer in parts]


def beats_for(campaign: Campaign, answer: str) -> float:
    """How long a line of a drill or a sprint may take."""
    return campaign.economy.reading_beats + (len(answer) + 1) / campaign.economy.keys_a_beat


@guard.choice("drill", "sprint", "chase")
def note_attempt(campaign: Campaign, attempt: Attempt) -> None:
    """Keep how far the drill or sprint has got, so that quitting neither helps nor hurts."""
    assert campaign.step
    campaign.step.attempt = replace(attempt, typed="".join(filter(str.isprintable, attempt.typed)))


@guard.choice("drill")
def end_drill(campaign: Campaign, passed: bool) -> None:
    (_, choice), step = lesson(campaign), campaign.pop()
    if passed:
        _complete(campaign, step, choice)
    else:
        campaign.tell(f"{choice.say}: one more day, and the drill again.")
