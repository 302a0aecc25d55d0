"""Fitting a saved hunt to a world that may have changed since."""

from functools import partial

from game.campaign.definitions.dragon_balls import World
from game.campaign.dragon_balls import world_map
from game.campaign.dragon_balls.radar import Radar
from game.campaign.state.dragon_balls import Hunt


def refit(world: World, hunt: Hunt) -> None:
    """Everyone ends up on the map, and clues that would now mislead are forgotten."""
    cells, land = world_map.cells(world), world_map.land(world)
    hunt.you = hunt.you if hunt.you in cells else world_map.landing(world)
    hunt.rival = hunt.rival if hunt.rival in cells else land[0]
    if not _clues_hold(world, hunt):
        hunt.forget_clues()
    for number, ball in enumerate(hunt.balls):
        may_be_sunk = ball.marked or number == hunt.locked
        if ball.at not in (cells if may_be_sunk else land):
            ball.at = min(land, key=partial(world_map.distance, ball.at))


def _clues_hold(world: World, hunt: Hunt) -> bool:
    if hunt.locked is None:
        return not (hunt.pings or hunt.twist)
    known = not hunt.twist or hunt.twist in world.twists
    return known and hunt.balls[hunt.locked].at in Radar(world, hunt, width=1).possible
