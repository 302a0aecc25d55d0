"""The search for the dragon balls: walking, the radar, digging and the rival."""

from itertools import islice
from typing import Literal

from game.campaign import guard, today
from game.campaign.campaign import Campaign
from game.campaign.definitions import Encounter
from game.campaign.dragon_balls import world_map
from game.campaign.dragon_balls.definitions import World
from game.campaign.dragon_balls.state import Ball, Cell, Hunt, Ping
from game.campaign.guard import FREE_TIME
from game.campaign.needs import gone, unmet
from game.campaign.offers import Closed
from game.campaign.state import Step
from game.campaign.wording import plural

SPREAD_TRIES = 4  # each ball takes the loneliest of this many cells, so they seldom bunch


def current(campaign: Campaign) -> Hunt:
    """This world's hunt, laid out on first sight."""
    world, hunts = campaign.world, campaign.state.hunts
    if world.id not in hunts:
        start = world_map.landing(world)
        far = max(world_map.land(world), key=lambda cell: world_map.distance(cell, start))
        rests = campaign.state.day + campaign.economy.rival_rest // 2
        hunts[world.id] = Hunt(start, far, _scattered(campaign, world, 0), rival_rests_until=rests)
    return hunts[world.id]


def _scattered(campaign: Campaign, world: World, times: int) -> list[Ball]:
    dice, land = campaign.dice(f"balls {world.id} {times}"), world_map.land(world)
    taken = [world_map.landing(world)]
    for _ in range(world.balls):
        tries = dice.choices(land, k=SPREAD_TRIES)
        taken.append(max(tries, key=lambda cell: min(world_map.distance(cell, t) for t in taken)))
    return [Ball(cell) for cell in taken[1:]]


def scatter(campaign: Campaign) -> None:
    """After a wish the balls are buried anew, and are stone for a while."""
    hunt = current(campaign)
    hunt.scatterings += 1
    hunt.balls = _scattered(campaign, campaign.world, hunt.scatterings)
    hunt.stone_until = hunt.rival_rests_until = campaign.state.day + campaign.economy.stone_days
    hunt.forget_clues()


def held(campaign: Campaign, holder: str = "you") -> int:
    return sum(ball.holder == holder for ball in current(campaign).balls)


def complete(campaign: Campaign) -> bool:
    return held(campaign) == len(current(campaign).balls)


def closed(campaign: Campaign) -> str:
    """Why there is no searching now."""
    if campaign.dead:
        return "You are dead."
    if (stone := current(campaign).stone_until - campaign.state.day) > 0:
        return f"The balls are stone for {plural(stone, 'more day')}."
    return "You hold them all." if complete(campaign) else ""


def band_width(campaign: Campaign, intellect: int | None = None) -> int:
    wits = campaign.you.stats["int"] if intellect is None else intellect
    return 1 + sum(wits < needed for needed in campaign.economy.bands)


def step_minutes(campaign: Campaign, cell: Cell) -> int:
    on_foot = world_map.terrain(campaign.world, cell).minutes
    flies = any(move.technique == "flight" for move in campaign.moves)
    return min(on_foot, campaign.economy.fly_minutes) if flies else on_foot


def possible(campaign: Campaign) -> set[Cell]:
    """Where the ball that the radar follows could still be, going by what the player has seen."""
    hunt = current(campaign)
    return {
        cell
        for cell in (world_map.land(campaign.world) if hunt.pings else ())
        if all(ping.near <= world_map.distance(cell, ping.at) <= ping.far for ping in hunt.pings)
        and not any(world_map.within_dig(cell, hole) for hole in hunt.digs)
    }


def _spend_minutes(campaign: Campaign, minutes: int) -> Hunt:
    if reason := closed(campaign) or today.no_time_for(campaign, minutes):
        raise Closed(reason)
    campaign.state.minutes += minutes
    campaign.state.busy = campaign.state.busy or "search"
    return current(campaign)


@guard.choice(FREE_TIME)
def walk(campaign: Campaign, across: int, down: int) -> None:
    if abs(across) + abs(down) != 1:
        raise Closed("A step is one cell, and never diagonal.")
    x, y = current(campaign).you
    cell = (x + across, y + down)
    if cell not in world_map.cells(campaign.world):
        raise Closed("The map ends here.")
    _spend_minutes(campaign, step_minutes(campaign, cell)).you = cell


def unfound(hunt: Hunt) -> list[int]:
    return [n for n, ball in enumerate(hunt.balls) if ball.holder == "ground" and not ball.marked]


@guard.choice(FREE_TIME)
def ping(campaign: Campaign) -> None:
    """The radar locks on to the nearest unmarked ball, and follows it until it is found."""
    hunt = current(campaign)
    if not unfound(hunt):
        raise Closed("The radar has nothing left to find: the rest are on the map.")
    if any(earlier.at == hunt.you for earlier in hunt.pings):
        raise Closed("It would say the same again. Move first.")
    _spend_minutes(campaign, campaign.economy.ping_minutes)
    if hunt.locked is None:
        distances = {n: world_map.distance(hunt.you, hunt.balls[n].at) for n in unfound(hunt)}
        hunt.locked = min(distances, key=lambda n: distances[n])
    width = band_width(campaign)
    near = world_map.distance(hunt.you, hunt.balls[hunt.locked].at) // width * width
    hunt.pings.append(Ping(hunt.you, near, near + width - 1))


def ball_here(hunt: Hunt) -> int | None:
    buried = (n for n, ball in enumerate(hunt.balls) if ball.holder == "ground")
    return next((n for n in buried if world_map.within_dig(hunt.balls[n].at, hunt.you)), None)


def dig_minutes(campaign: Campaign) -> int:
    """Going back to a ball that is already dug up takes no digging."""
    hunt = current(campaign)
    found = ball_here(hunt)
    return 0 if found is not None and hunt.balls[found].encounter else campaign.economy.dig_minutes


@guard.choice(FREE_TIME)
def dig(campaign: Campaign) -> None:
    hunt = _spend_minutes(campaign, dig_minutes(campaign))
    found = ball_here(hunt)
    if found is None:
        hunt.digs.append(hunt.you)
        campaign.tell("Nothing but worms.")
        return
    ball = hunt.balls[found]
    _mark(hunt, found)
    waiting = campaign.content.encounters.get(ball.encounter)
    if not waiting or gone(campaign, waiting):
        ball.encounter = _draw_encounter(campaign, hunt)
    if ball.encounter:
        campaign.push(Step("scene", ball.encounter, optional=True, ball=found))
    else:
        hand_over(campaign, found, "you")
        campaign.tell("A dragon ball, and nobody about.")


def is_guardian(encounter: Encounter) -> bool:
    """Whether there is no way to the ball but a fight."""
    return all(choice.fight for choice in encounter.choices.values())


def _draw_encounter(campaign: Campaign, hunt: Hunt) -> str:
    """The next encounter: a new one if there is any, and never too many guardians."""
    encounters, seen = campaign.content.encounters, campaign.state.seen
    met = [encounters[ball.encounter] for ball in hunt.balls if ball.encounter in encounters]
    may_fight = campaign.economy.guardian_every * (sum(map(is_guardian, met)) + 1) <= len(met) + 1
    deck = [
        each
        for each in campaign.content.deck(campaign.world.deck)
        if not (unmet(campaign, each.needs) or gone(campaign, each))
        and (may_fight or not is_guardian(each))
    ]
    campaign.dice(f"deck {campaign.world.id} {hunt.scatterings} {len(met)}").shuffle(deck)
    return min(deck, key=lambda each: (each in met, each.id in seen)).id if deck else ""


def beside_rival(campaign: Campaign) -> bool:
    hunt = current(campaign)
    return world_map.within_dig(hunt.you, hunt.rival) and held(campaign, "rival") > 0


@guard.choice(FREE_TIME)
def confront(campaign: Campaign) -> None:
    """One of the player's own balls is the stake."""
    if not has_rival(campaign, campaign.world):
        raise Closed("You have no rival here any more.")
    if not beside_rival(campaign):
        raise Closed("Get next to your rival while they hold a ball.")
    own = (n for n, ball in enumerate(_spend_minutes(campaign, 0).balls) if ball.holder == "you")
    campaign.push(Step("scene", campaign.world.rival, optional=True, ball=next(own, None)))


def hand_over(campaign: Campaign, number: int, holder: Literal["you", "rival"]) -> None:
    hunt = current(campaign)
    if number < len(hunt.balls):
        hunt.balls[number].holder = holder
        _mark(hunt, number)


def rob_rival(campaign: Campaign, count: int) -> None:
    hunt = current(campaign)
    for ball in [ball for ball in hunt.balls if ball.holder == "rival"][:count]:
        ball.holder = "you"
    rested = campaign.state.day + campaign.economy.rival_rest
    hunt.rival_rests_until = max(hunt.rival_rests_until, rested)


def reveal(campaign: Campaign, count: int) -> None:
    hunt = current(campaign)
    for number in unfound(hunt)[:count]:
        _mark(hunt, number)


def _mark(hunt: Hunt, number: int) -> None:
    hunt.balls[number].marked = True
    if hunt.locked == number:
        hunt.forget_clues()


def has_rival(campaign: Campaign, world: World) -> bool:
    return not gone(campaign, campaign.content.encounters[world.rival])


def rival_name(campaign: Campaign, world: World) -> str:
    return campaign.content.encounters[world.rival].name


def rival_moves(campaign: Campaign, world: World, hunt: Hunt) -> None:
    """Overnight the rival heads straight for the nearest ball, which is a clue in itself."""
    buried = [n for n, ball in enumerate(hunt.balls) if ball.holder == "ground"]
    bag_full = sum(ball.holder == "rival" for ball in hunt.balls) >= campaign.economy.rival_bag
    resting = campaign.state.day < hunt.rival_rests_until
    if bag_full or resting or not buried or not has_rival(campaign, world):
        return
    number = min(buried, key=lambda n: world_map.distance(hunt.rival, hunt.balls[n].at))
    ball = hunt.balls[number]
    hunt.rival = [hunt.rival, *islice(world_map.path(hunt.rival, ball.at), world.rival_steps)][-1]
    if hunt.rival == ball.at:
        ball.holder = "rival"
        _mark(hunt, number)
        hunt.rival_rests_until = campaign.state.day + campaign.economy.rival_rest
        campaign.tell(f"{rival_name(campaign, world)} dug up a ball on {world.name}.")
