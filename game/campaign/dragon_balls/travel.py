"""Crossing the map: gear, the time that it takes, the quickest way, and what happens on it."""

from collections.abc import Collection
from heapq import heappop, heappush

from game.campaign.campaign import Campaign
from game.campaign.definitions.dragon_balls import Gear
from game.campaign.dragon_balls import world_map
from game.campaign.state.dragon_balls import Cell, Hunt
from game.campaign.wording import duration


def gear(campaign: Campaign) -> list[Gear]:
    return [each for flag, each in campaign.world.gear.items() if flag in campaign.state.flags]


def _top_speeds(campaign: Campaign) -> list[int]:
    """The minutes to a cell of each way that the player has of not walking."""
    speeds = [each.step_minutes for each in gear(campaign) if each.step_minutes]
    if any(move.technique == "flight" for move in campaign.moves):
        speeds.append(campaign.economy.fly_minutes)
    return speeds


def step_minutes(campaign: Campaign, cell: Cell) -> int:
    return min([world_map.terrain(campaign.world, cell).minutes, *_top_speeds(campaign)])


def route(campaign: Campaign, start: Cell, goals: Collection[Cell]) -> list[Cell]:
    """The cells of the quickest way to any of the goals, of which one must be on the map."""
    world, speeds = campaign.world, _top_speeds(campaign)
    on_map, came_from, waiting = world_map.cells(world), {start: start}, [(0, start)]
    while True:
        minutes, cell = heappop(waiting)
        if cell in goals:
            break
        # A step costs what its cell does, so the first way into a cell is the quickest.
        for ahead in world_map.beside(cell):
            if ahead in on_map and ahead not in came_from:
                came_from[ahead] = cell
                step = min([world_map.terrain(world, ahead).minutes, *speeds])
                heappush(waiting, (minutes + step, ahead))
    way = []
    while cell != start:
        way.append(cell)
        cell = came_from[cell]
    return way[::-1]


def arrive(campaign: Campaign, hunt: Hunt, cell: Cell) -> None:
    """Take a step that has been paid for. Now and then something happens."""
    world, state = campaign.world, campaign.state
    hunt.you = cell
    hunt.steps += 1
    dice, letter = campaign.dice(f"way {world.id} {hunt.steps}"), world_map.cells(world)[cell]
    if dice.randrange(world.happening_steps):
        return
    ids = [
        id
        for id, each in world.happenings.items()
        if id not in hunt.happened and letter in (each.terrain or letter)
    ]
    if not ids:
        return
    hunt.happened.append(dice.choice(ids))
    happening = world.happenings[hunt.happened[-1]]
    saved = min(happening.minutes, state.minutes)
    state.minutes -= saved
    campaign.you.zeni += happening.zeni
    words = [campaign.with_name(happening.text)]
    if happening.zeni:
        words.append(f"+{happening.zeni:,} zeni.")
    if saved:
        words.append(f"{duration(saved)} saved.")
    campaign.tell(" ".join(words))
