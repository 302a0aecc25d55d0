"""Faults in a world's landmarks, twists, happenings and gear."""

from collections.abc import Collection, Iterator

from game.campaign.definitions.dragon_balls import Twist, World
from game.campaign.dragon_balls import world_map
from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted, suggestion


def hunt_faults(catalogue: Catalogue, world: World, flags: Collection[str]) -> Iterator[Fault]:
    """All are warnings, since a pack that redraws a built-in map must still load."""
    decks = {each.deck for each in catalogue.encounters.values()}
    for field, id, cause in _causes(world, flags, decks):
        yield Fault("worlds", world.id, field, f"{id}: {cause}", warning=True)


def _causes(
    world: World, flags: Collection[str], decks: Collection[str]
) -> Iterator[tuple[str, str, str]]:
    cells = world_map.cells(world)
    for id, landmark in world.landmarks.items():
        if landmark.at not in cells:
            yield "landmarks", id, "It is off the map, so it is left out."
    for id, twist in world.twists.items():
        if cause := _no_room(world, twist):
            yield "twists", id, f"{cause}, so it is never drawn."
        if twist.deck and twist.deck not in decks:
            close = suggestion(twist.deck, decks)
            yield "twists", id, f"No encounter is in the deck {quoted(twist.deck)}.{close}"
    for id, happening in world.happenings.items():
        if unknown := set(happening.terrain) - set(world.terrain):
            yield "happenings", id, f"{quoted(min(unknown))} is not in the terrain."
    for flag in world.gear:
        if flag not in flags:
            yield "gear", flag, f"Nothing sets this flag.{suggestion(flag, flags)}"


def _no_room(world: World, twist: Twist) -> str:
    corner = max(world_map.cells(world), default=(0, 0))
    if twist.kind == "sunken" and not world_map.shallows(world):
        return "The map has no shore"
    if twist.kind == "race" and twist.cells * twist.lead > sum(corner):
        return "The map is too small for a race of `cells` times `lead`"
    if twist.kind == "decoy" and twist.cells >= world_map.distance((0, 0), corner):
        return "The map is too small to put a decoy more than `cells` away"
    return ""
