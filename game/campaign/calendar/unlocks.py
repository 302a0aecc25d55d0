"""What has just opened, and what more PL would open. All that is promised is later announced."""

from collections.abc import Iterator
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Encounter
from game.campaign.needs import hidden, pl_needed, secret, unlisted
from game.campaign.offers import News

NEW = "New"  # begins each announcement
IN_TOWN = "in town"


class Unlock(NamedTuple):
    key: str  # as `noticed` keeps it
    pl: int
    title: str
    place: str  # such as "in town"


def _unlocks(campaign: Campaign) -> Iterator[Unlock]:
    """All that the story has come to, whether or not the player has the PL for it."""
    content, definition = campaign.content, campaign.definition
    for deck, place in ((definition.masters, "in lessons"), (definition.town, IN_TOWN)):
        for encounter in content.deck(deck):
            yield from _choices(campaign, encounter, place)
    for id in definition.worlds[1:]:
        world = content.worlds[id]
        if not secret(campaign, world.needs):
            yield Unlock(f"world {id}", world.needs.pl, world.name, "by ship")


def _choices(campaign: Campaign, encounter: Encounter, place: str) -> Iterator[Unlock]:
    if hidden(campaign, encounter):
        return
    least, world = encounter.needs.pl, campaign.content.worlds.get(encounter.where)
    if world and world is not campaign.home:
        if secret(campaign, world.needs):
            return
        least, place = max(least, world.needs.pl), f"on {world.name}"
    for id, choice in encounter.choices.items():
        key = f"{encounter.id}.{id}"
        if not unlisted(campaign, key, choice):
            pl = max(least, pl_needed(campaign.content.book, choice))
            yield Unlock(key, pl, choice.say, place)


def _challengers(campaign: Campaign) -> Iterator[Unlock]:
    for id in campaign.state.board:
        if encounter := campaign.content.encounters.get(id):
            yield Unlock(f"challenger {id}", encounter.needs.pl, encounter.name, IN_TOWN)


def announce(campaign: Campaign) -> None:
    if campaign.dead:
        return  # it will keep until they can use it
    state, new = campaign.state, dict[str, list[str]]()
    for unlock in (*_unlocks(campaign), *_challengers(campaign)):
        if unlock.key not in state.noticed and unlock.pl <= state.you.stats["pl"]:
            state.noticed.append(unlock.key)
            new.setdefault(unlock.place, []).append(unlock.title)
    # What is there from the start is no news, but what the first points buy is.
    if state.day > 1 or sum(map(len, new.values())) < len(state.noticed):
        for place, titles in new.items():
            campaign.tell(f"{NEW} {place}: {'; '.join(titles)}.")


def is_town_news(news: News) -> bool:
    return news.line.startswith(f"{NEW} {IN_TOWN}:")


def next_unlock(campaign: Campaign) -> Unlock | None:
    """The nearest thing that only more PL would open. A prize also takes wins, so is never one."""
    ahead = (each for each in _unlocks(campaign) if each.pl > campaign.you.stats["pl"])
    return min(ahead, key=lambda each: each.pl, default=None)


def promise(campaign: Campaign) -> str:
    unlock = next_unlock(campaign)
    return f"At PL {unlock.pl:,}, {unlock.place}: {unlock.title}." if unlock else ""
