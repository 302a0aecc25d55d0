"""Whether a thing is open to the player, and if not, why."""

from collections.abc import Iterator

from game.campaign.campaign import WEEKDAYS, Campaign, week_of, weekday
from game.campaign.definitions import ANYWHERE, Choice, Encounter, Needs, Price
from game.rules.definitions import Book


def secret(tale: Campaign, needs: Needs) -> bool:
    """Whether the story has not come to it, or has passed it by. Such things are not listed."""
    run = tale.run
    return (
        run.day < needs.day
        or tale.week < needs.week
        or 0 < needs.until < tale.week
        or run.places_lost < needs.losses
        or any(flag not in run.flags for flag in needs.flags)
        or any(flag in run.flags for flag in needs.without)
        or any(run.fates.get(foe) != "spared" for foe in needs.spared)
        or any(run.fates.get(foe) != "killed" for foe in needs.killed)
        or (needs.kills > 0 and tale.count_fate("killed") < needs.kills)
        or (needs.mercies > 0 and tale.count_fate("spared") < needs.mercies)
    )


def gone(tale: Campaign, encounter: Encounter) -> bool:
    """Whether it cannot take place, because whoever it is about has been finished (8.7)."""
    if encounter.who:
        fought = (choice.foe for choice in encounter.choices.values())
        nothing_left = bool(encounter.choices) and all(map(tale.is_finished, fought))
        return tale.is_finished(encounter.who) or nothing_left
    foes = encounter.foes
    return bool(foes) and all(map(tale.is_finished, foes))


def hidden(tale: Campaign, encounter: Encounter) -> bool:
    """Whether it stays in its deck."""
    return secret(tale, encounter.needs) or gone(tale, encounter)


def unlisted(tale: Campaign, key: str, choice: Choice) -> bool:
    """Whether it is left off its menu, rather than shown as closed."""
    dead = tale.is_finished(choice.foe) or tale.is_finished(choice.gain.partner)
    return dead or secret(tale, choice.needs) or used_up(tale, key, choice)


def unmet(tale: Campaign, needs: Needs) -> str:
    if secret(tale, needs):
        return "Not yet."
    if needs.weekday and weekday(tale.run.day) != WEEKDAYS[needs.weekday - 1]:
        return f"Only on {WEEKDAYS[needs.weekday - 1]}."
    return _too_weak(tale, needs.pl)


def elsewhere(tale: Campaign, encounter: Encounter) -> str:
    """Why the player cannot be where the encounter is."""
    if encounter.where == ANYWHERE:
        return ""
    if tale.dead:
        return "You are dead."
    world = tale.story.worlds.get(encounter.where, tale.home)
    return "" if world is tale.world else f"That is on {world.name}."


def pl_needed(book: Book, choice: Choice) -> int:
    """A move is learned only at or under the learner's base PL (3.3)."""
    return max([choice.needs.pl, *(book.moves[id].pl for id in choice.gain.moves)])


def used_up(tale: Campaign, key: str, choice: Choice) -> bool:
    """Whether it has nothing more to give, ever."""
    you, gain = tale.run.you, choice.gain
    taught = [id in you.moves for id in gain.moves] + [id in you.forms for id in gain.forms]
    if choice.limit != "once":
        return False
    outgrown = 0 < gain.garments <= tale.run.garments
    known = bool(taught) and all(taught) and not gain.partner
    return key in tale.run.taken or outgrown or known


def refusal(tale: Campaign, key: str, choice: Choice) -> str:
    """Why the choice is closed, or nothing."""
    return next(filter(None, _refusals(tale, key, choice)), "")


def _refusals(tale: Campaign, key: str, choice: Choice) -> Iterator[str]:
    run = tale.run
    yield unmet(tale, choice.needs)
    yield _too_weak(tale, pl_needed(tale.story.book, choice))
    if choice.limit == "weekly" and week_of(run.taken.get(key, 0)) == week_of(run.day):
        yield "Not again until Monday."
    yield from _unaffordable(tale, choice.price, paid=key in run.studied)


def _unaffordable(tale: Campaign, price: Price, paid: bool) -> Iterator[str]:
    run = tale.run
    if price.days:
        yield tale.no_training()
    if paid:
        return
    if price.zeni > run.zeni:
        yield f"It costs {price.zeni:,} zeni, and you have {run.zeni:,}."
    for id, count in price.items.items():
        if run.you.items.get(id, 0) < count:
            yield f"You have no {tale.story.book.items[id].name} to spare."
    if price.tail and not tale.tail:
        yield "You have no tail just now."
    if price.hp and run.you.stats["hp"] - price.hp <= tale.story.rules.finisher_hp:
        yield "You cannot spare the HP."
    yield tale.no_time_for(price.hours * 60)


def _too_weak(tale: Campaign, pl: int) -> str:
    own = tale.run.you.stats["pl"]
    return f"It needs PL {pl:,}, and you have {own:,}." if own < pl else ""
