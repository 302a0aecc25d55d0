"""Drawing a twist as the radar locks on, and setting the map up for it."""

from functools import partial
from random import Random

from game.campaign.campaign import Campaign
from game.campaign.definitions.dragon_balls import Twist
from game.campaign.dragon_balls import world_map
from game.campaign.dragon_balls.radar import Radar
from game.campaign.state.dragon_balls import Ball, Cell, Hunt

NEAREST = 8  # a sunken ball or a decoy takes one of this many best cells


def draw(campaign: Campaign, radar: Radar, number: int, rival_free: bool) -> None:
    """None for a run's first ball. No kind comes twice running, and those not yet met go first."""
    world, hunt = radar.world, radar.hunt
    if not _has_found_one(campaign):
        return
    dice = campaign.dice(f"twist {world.id} {hunt.scatterings} {number}")
    met = [id for id in hunt.twists_met if id in world.twists]
    last = world.twists[met[-1]].kind if met else None
    ids = dice.sample(list(world.twists), k=len(world.twists))
    for id in sorted(ids, key=lambda id: id in met):
        twist = world.twists[id]
        allowed = twist.kind != last and (rival_free or twist.kind != "race")
        if allowed and _set_up(radar, hunt.balls[number], twist, dice):
            hunt.twist = id
            hunt.twists_met = [*(each for each in hunt.twists_met if each != id), id]
            return
    hunt.twists_met = []  # a plain ball has come between, so any twist may follow


def _has_found_one(campaign: Campaign) -> bool:
    return any(
        hunt.scatterings or any(ball.holder == "you" or ball.encounter for ball in hunt.balls)
        for hunt in campaign.state.hunts.values()
    )


def _set_up(radar: Radar, ball: Ball, twist: Twist, dice: Random) -> bool:
    """False, with nothing changed, if the map has no room for it."""
    world, hunt, away = radar.world, radar.hunt, partial(world_map.distance, ball.at)
    if twist.kind == "sunken":
        sites = sorted(_undug(hunt, world_map.shallows(world)), key=away)
        if sites:
            ball.at = dice.choice(sites[:NEAREST])
        return bool(sites)
    if twist.kind == "decoy":
        apart = (cell for cell in _undug(hunt, world_map.land(world)) if away(cell) > twist.cells)
        sites = sorted(
            apart, key=lambda cell: (not _shows_apart(radar, twist, ball.at, cell), away(cell))
        )
        if sites:
            hunt.decoy = dice.choice(sites[:NEAREST])
        return bool(sites)
    if twist.kind == "race":
        walk = twist.cells * twist.lead
        sites = [c for c in world_map.cells(world) if world_map.steps_between(c, ball.at) == walk]
        if sites:
            hunt.rival = dice.choice(sites)
            hunt.tracks = [hunt.rival]
        return bool(sites)
    return True


def _shows_apart(radar: Radar, twist: Twist, ball: Cell, decoy: Cell) -> bool:
    """Whether the first ping would give the decoy a ring of its own."""
    you = radar.hunt.you
    unseen = world_map.distance(you, decoy) > twist.cells
    return unseen and radar.ring(you, decoy) != radar.ring(you, ball)


def _undug(hunt: Hunt, cells: list[Cell]) -> list[Cell]:
    return [c for c in cells if not any(world_map.within_dig(c, hole) for hole in hunt.digs)]
