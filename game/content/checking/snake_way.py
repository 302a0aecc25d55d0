"""Faults in a road or an afterlife, and the encounters that each leads to."""

from collections.abc import Iterator

from game.campaign.definitions.snake_way import Road
from game.campaign.definitions.story import CampaignDefinition
from game.campaign.snake_way.journey import TURN_BACK, WALK
from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted, suggestion

LONGEST_WORD = 24
LONGEST_LINE = 230


def road_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for id, road in catalogue.roads.items():
        for field, cause in (*_ways(road), *_words(road), *_scenes(catalogue, road)):
            yield Fault("roads", id, field, cause)
    for id, afterlife in catalogue.afterlives.items():
        for field in ("searching", "strangers"):
            if any(len(line) > LONGEST_LINE for line in getattr(afterlife, field)):
                yield Fault("afterlives", id, field, f"A line has at most {LONGEST_LINE} letters.")


def _ways(road: Road) -> Iterator[tuple[str, str]]:
    for id, way in road.ways.items():
        if id in ("", WALK, TURN_BACK):
            yield "ways", f"{quoted(id)} is taken. Give the way another id."
        for name in (*way.obstacles, *filter(None, [way.finale])):
            if name not in road.obstacles:
                hint = suggestion(name, road.obstacles)
                yield "ways", f"{id}: {quoted(name)} is not in `obstacles`.{hint}"
        if not all(way.sky):
            yield "ways", f"{id}: no colour of a sky can be blank."


def _words(road: Road) -> Iterator[tuple[str, str]]:
    lists = {
        "obstacles": [word for each in road.obstacles.values() for word in each.words],
        "treats": road.treats,
        "planet": road.planet.chase.words if road.planet.chase else (),
    }
    for field, words in lists.items():
        for word in words:
            if not (0 < len(word) <= LONGEST_WORD and word.isprintable()):
                rule = f"1 to {LONGEST_WORD} characters on one line"
                yield field, f"{quoted(word)} cannot be typed on the run. A word is {rule}."


def _scenes(catalogue: Catalogue, road: Road) -> Iterator[tuple[str, str]]:
    encounters = catalogue.encounters
    decks = {each.deck for each in encounters.values()}
    if road.deck and road.deck not in decks:
        yield (
            "deck",
            f"No encounter is in the deck {quoted(road.deck)}.{suggestion(road.deck, decks)}",
        )
    drawn = {id for id, each in encounters.items() if road.deck and each.deck == road.deck}
    on_the_way = drawn | _called(road)
    for id in sorted({*on_the_way, *road.planet.lessons}):
        if encounters[id].foes:
            yield "", f"{quoted(id)} has a fight, and there are none on Snake Way."
        if id in on_the_way and any(each.price.days for each in encounters[id].choices.values()):
            yield "", f"{quoted(id)} costs days, and its day is spent on the road already."


def _called(road: Road) -> set[str]:
    chase = road.planet.chase
    scenes = (road.fall, chase.caught if chase else None, *(w.scene for w in road.ways.values()))
    return set(filter(None, scenes))


def entrances(catalogue: Catalogue, definition: CampaignDefinition) -> tuple[set[str], set[str]]:
    """The encounters that the campaign's road and afterlife call for, and their decks."""
    called, decks = set[str](), set[str]()
    if road := catalogue.roads.get(definition.road or ""):
        called, decks = _called(road) | set(road.planet.lessons), {road.deck}
    if (afterlife := catalogue.afterlives.get(definition.afterlife or "")) and afterlife.wish:
        called.add(afterlife.wish)
    return called, decks
