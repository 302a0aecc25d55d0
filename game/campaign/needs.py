"""Whether a thing is open to the player, and if not, why."""

from collections.abc import Iterator

from game.campaign import today
from game.campaign.campaign import Campaign
from game.campaign.dates import WEEKDAYS, week_of, weekday
from game.campaign.definitions.story import ANYWHERE, Choice, Encounter, Needs, Price
from game.rules.definitions import Book


def secret(campaign: Campaign, needs: Needs) -> bool:
    """Whether the story has not come to it, or has passed it by. Such things are not listed."""
    state = campaign.state
    return (
        state.day < needs.day
        or campaign.week < needs.week
        or 0 < needs.until < campaign.week
        or state.places_lost < needs.losses
        or any(flag not in state.flags for flag in needs.flags)
        or any(flag in state.flags for flag in needs.without)
        or any(state.fates.get(foe) != "spared" for foe in needs.spared)
        or any(state.fates.get(foe) != "killed" for foe in needs.killed)
        or (needs.kills > 0 and campaign.state.count_fate("killed") < needs.kills)
        or (needs.mercies > 0 and campaign.state.count_fate("spared") < needs.mercies)
    )


def gone(campaign: Campaign, encounter: Encounter) -> bool:
    """Whether it cannot take place, because whoever it is about has been finished (8.7)."""
    if encounter.who:
        fought = (choice.foe for choice in encounter.choices.values())
        nothing_left = bool(encounter.choices) and all(map(campaign.is_finished, fought))
        return campaign.is_finished(encounter.who) or nothing_left
    foes = encounter.foes
    return bool(foes) and all(map(campaign.is_finished, foes))


def hidden(campaign: Campaign, encounter: Encounter) -> bool:
    """Whether the encounter cannot be drawn or listed now."""
    return secret(campaign, encounter.needs) or gone(campaign, encounter)


def unlisted(campaign: Campaign, key: str, choice: Choice) -> bool:
    """Whether it is left off its menu, rather than shown as closed."""
    dead = campaign.is_finished(choice.foe) or campaign.is_finished(choice.gain.partner)
    return dead or secret(campaign, choice.needs) or used_up(campaign, key, choice)


def unmet(campaign: Campaign, needs: Needs) -> str:
    if secret(campaign, needs):
        return "Not yet."
    if needs.weekday and weekday(campaign.state.day) != WEEKDAYS[needs.weekday - 1]:
        return f"Only on {WEEKDAYS[needs.weekday - 1]}."
    return _too_weak(campaign, needs.pl)


def elsewhere(campaign: Campaign, encounter: Encounter) -> str:
    """Why the player cannot be where the encounter is."""
    if encounter.where == ANYWHERE:
        return ""
    if campaign.dead:
        return "You are dead."
    world = campaign.content.worlds.get(encounter.where, campaign.home)
    return "" if world is campaign.world else f"That is on {world.name}."


def pl_needed(book: Book, choice: Choice) -> int:
    """A move is learned only at or under the learner's base PL (3.3)."""
    return max([choice.needs.pl, *(book.moves[id].pl for id in choice.gain.moves)])


def used_up(campaign: Campaign, key: str, choice: Choice) -> bool:
    """Whether it has nothing more to give, ever."""
    you, gain = campaign.you, choice.gain
    taught = [id in you.moves for id in gain.moves] + [id in you.forms for id in gain.forms]
    if choice.limit != "once":
        return False
    outgrown = 0 < gain.garments <= campaign.you.garments
    known = bool(taught) and all(taught) and not gain.partner
    return key in campaign.state.taken or outgrown or known


def refusal(campaign: Campaign, key: str, choice: Choice) -> str:
    """Why the choice is closed, or nothing."""
    return next(filter(None, _refusals(campaign, key, choice)), "")


def _refusals(campaign: Campaign, key: str, choice: Choice) -> Iterator[str]:
    state = campaign.state
    yield unmet(campaign, choice.needs)
    yield _too_weak(campaign, pl_needed(campaign.content.book, choice))
    yield _form_lacking(campaign, choice.gain.forms)
    if choice.limit == "weekly" and week_of(state.taken.get(key, 0)) == week_of(state.day):
        yield "Not again until Monday."
    yield from _unaffordable(campaign, choice.price, paid=key in state.studied)


def _form_lacking(campaign: Campaign, taught: tuple[str, ...]) -> str:
    forms, known = campaign.content.book.forms, (None, *campaign.you.forms, *taught)
    lacking = next((first for id in taught if (first := forms[id].needs) not in known), None)
    return f"It needs {forms[lacking].name} first." if lacking else ""


def _unaffordable(campaign: Campaign, price: Price, paid: bool) -> Iterator[str]:
    state = campaign.state
    if price.days:
        yield today.no_training(campaign)
    if paid:
        return
    if price.zeni > state.you.zeni:
        yield f"It costs {price.zeni:,} zeni, and you have {state.you.zeni:,}."
    for id, count in price.items.items():
        if state.you.items.get(id, 0) < count:
            yield f"You have no {campaign.content.book.items[id].name} to spare."
    if price.tail and not campaign.tail:
        yield "You have no tail just now."
    if price.hp and state.you.stats["hp"] - price.hp <= campaign.content.rules.finisher_hp:
        yield "You cannot spare the HP."
    yield today.no_time_for(campaign, price.hours * 60)


def _too_weak(campaign: Campaign, pl: int) -> str:
    own = campaign.you.stats["pl"]
    return f"It needs PL {pl:,}, and you have {own:,}." if own < pl else ""
