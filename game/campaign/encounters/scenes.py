"""An encounter's choices, with their stakes, and what follows from making one."""

from dataclasses import replace
from functools import partial

from game.campaign import guard
from game.campaign.campaign import Campaign, Offer, plural
from game.campaign.definitions import Choice, Encounter
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights
from game.campaign.encounters.gains import gain_words, grant, pay, price_words
from game.campaign.guard import Listing
from game.campaign.needs import refusal, unlisted
from game.campaign.state import Attempt, Step

LEAVE, GO_ON = "leave", "go-on"


@guard.menu("scene")
def offers(tale: Campaign) -> list[Listing]:
    """For the scene at the head of the agenda. One of them is always open."""
    step = tale.step
    if not step or step.kind != "scene":
        return []
    encounter = tale.story.encounters[step.encounter]
    listed = choices(tale, encounter, step)
    if not encounter.choices:
        gains = ", ".join(gain_words(tale, encounter.gain))
        offer = Offer(GO_ON, "Go on", stakes=gains and f"Gain: {gains}.")
        return [Listing(offer, partial(_go_on, tale))]
    if step.optional or all(each.offer.closed for each in listed):
        stakes = "Nothing is lost."
        if step.ball is not None and step.encounter != tale.world.rival:
            stakes = "The ball stays marked on your map."
            if hunt.has_rival(tale, tale.world):
                stakes = "The ball stays marked on your map, unless your rival gets here first."
        listed.append(Listing(Offer(LEAVE, "Not now", stakes=stakes), partial(_leave, tale)))
    return listed


def choices(tale: Campaign, encounter: Encounter, step: Step | None = None) -> list[Listing]:
    """Without a step, they are taken straight from a list, as lessons and challenges are."""
    listed, ball = [], step.ball if step else None
    for id, choice in encounter.choices.items():
        key = f"{encounter.id}.{id}"
        if unlisted(tale, key, choice):
            continue
        at = Step("scene", encounter.id, id, bool(step and step.boss), ball=ball)
        closed = refusal(tale, key, choice)
        if choice.fight and not step:
            closed = closed or tale.no_time_for(tale.economy.fight_minutes)
        if choice.gain.reveals and not step and not hunt.unfound(hunt.current(tale)):
            closed = closed or "There is no ball left to find."
        tag, stakes = _tag(tale, key, at, choice), _stakes(tale, at, choice)
        offer = Offer(key, choice.say, tag, stakes, closed, choice=choice)
        listed.append(Listing(offer, partial(_choose, tale, at, choice, step)))
    return listed


def _tag(tale: Campaign, key: str, step: Step, choice: Choice) -> str:
    if choice.fight:
        return f"{choice.fight.kind}, PL {fights.foe_sheet(tale, step, choice.fight).pl:,}"
    if key in tale.run.studied:
        return f"{plural(max(1, choice.price.days - tale.run.studied[key]), 'day')} to go"
    return ", ".join(price_words(tale, choice.price))


def _stakes(tale: Campaign, step: Step, choice: Choice) -> str:
    price = ", ".join(price_words(tale, choice.price))
    gain = ", ".join(gain_words(tale, choice.gain))
    parts = [choice.about, price and f"Cost: {price}."]
    if choice.fight:
        parts.append(fights.stakes(tale, step, choice, choice.fight))
    else:
        parts.append(gain and f"Gain: {gain}.")
        if choice.drilled:
            parts.append("Ends in a short drill; fail it and it takes a day more.")
    return "\n".join(filter(None, parts))


def _leave(tale: Campaign) -> None:
    step = tale.pop()
    if not step.optional:
        _seen(tale, step)


def _seen(tale: Campaign, step: Step) -> None:
    if step.encounter not in tale.run.seen:
        tale.run.seen.append(step.encounter)


def _go_on(tale: Campaign) -> None:
    step = tale.pop()
    _seen(tale, step)
    grant(tale, step, tale.story.encounters[step.encounter].gain)


def _choose(tale: Campaign, at: Step, choice: Choice, scene: Step | None) -> None:
    run, key = tale.run, f"{at.encounter}.{at.choice}"
    if choice.fight and at.boss:
        fights.remember(tale)
    if scene:
        tale.pop()
    _seen(tale, at)
    if key not in run.studied:
        pay(tale, choice.price)
    if not (choice.fight and choice.fight.at_once):
        fights.heal(tale)
    if at.encounter == tale.world.dragon:
        run.tally.wishes += 1
        hunt.scatter(tale)

    if choice.fight:
        if at.encounter in run.board:
            run.board.remove(at.encounter)
        fight = Step("fight", at.encounter, at.choice, at.boss, ball=at.ball)
        tale.push(*([Step("spend")] if run.points else []), fight)
    elif choice.price.days:
        _study(tale, at, choice)
    else:
        _complete(tale, at, choice)


def _study(tale: Campaign, at: Step, choice: Choice) -> None:
    key, studied = f"{at.encounter}.{at.choice}", tale.run.studied
    studied[key] = studied.get(key, 0) + 1
    taught = tale.story.encounters[at.encounter].deck == tale.campaign.masters
    tale.push(Step("night", choice="lesson" if taught else "train"))
    if (left := choice.price.days - studied[key]) > 0:
        tale.tell(f"{choice.say}: {plural(left, 'day')} to go.")
    elif choice.drilled:
        tale.push(Step("drill", at.encounter, at.choice))
    else:
        _complete(tale, at, choice)


def _complete(tale: Campaign, at: Step, choice: Choice) -> None:
    key = f"{at.encounter}.{at.choice}"
    tale.run.studied.pop(key, None)
    tale.run.taken[key] = tale.run.day
    grant(tale, at, choice.gain)


def lesson(tale: Campaign) -> tuple[Encounter, Choice]:
    """The master and the lesson whose drill is at the head of the agenda."""
    assert tale.step
    master = tale.story.encounters[tale.step.encounter]
    return master, master.choices[tale.step.choice]


def drill_lines(choice: Choice) -> list[tuple[str, str]]:
    """What the master calls, and what must be typed."""
    parts = (line.rpartition("=") for line in choice.drill)
    return [(call.strip(), answer.strip()) for call, _, answer in parts]


def beats_for(tale: Campaign, answer: str) -> float:
    """How long a line of a drill or a sprint may take."""
    return tale.economy.reading_beats + (len(answer) + 1) / tale.economy.keys_a_beat


@guard.choice("drill", "sprint")
def note_attempt(tale: Campaign, attempt: Attempt) -> None:
    """Keep how far the drill or sprint has got, so that quitting neither helps nor hurts."""
    assert tale.step
    tale.step.attempt = replace(attempt, typed="".join(filter(str.isprintable, attempt.typed)))


@guard.choice("drill")
def end_drill(tale: Campaign, passed: bool) -> None:
    (_, choice), step = lesson(tale), tale.pop()
    if passed:
        _complete(tale, step, choice)
    else:
        tale.tell(f"{choice.say}: one more day, and the drill again.")
