"""The search for the dragon balls: a radar that never lies, a spade, a rival and a clock."""

from itertools import islice
from typing import Literal

from game.campaign import guard
from game.campaign.campaign import Campaign, Closed, plural
from game.campaign.definitions import Encounter, World
from game.campaign.dragon_balls import world_map
from game.campaign.guard import FREE_TIME
from game.campaign.needs import gone, unmet
from game.campaign.state import Ball, Cell, Hunt, Ping, Step

SPREAD_TRIES = 4  # each ball takes the loneliest of this many cells, so they seldom bunch


def current(tale: Campaign) -> Hunt:
    """This world's hunt, laid out on first sight."""
    world, hunts = tale.world, tale.run.hunts
    if world.id not in hunts:
        start = world_map.landing(world)
        far = max(world_map.land(world), key=lambda cell: world_map.distance(cell, start))
        rests = tale.run.day + tale.economy.rival_rest // 2
        hunts[world.id] = Hunt(start, far, _scattered(tale, world, 0), rival_rests_until=rests)
    return hunts[world.id]


def _scattered(tale: Campaign, world: World, times: int) -> list[Ball]:
    dice, land = tale.dice(f"balls {world.id} {times}"), world_map.land(world)
    taken = [world_map.landing(world)]
    for _ in range(world.balls):
        tries = dice.choices(land, k=SPREAD_TRIES)
        taken.append(max(tries, key=lambda cell: min(world_map.distance(cell, t) for t in taken)))
    return [Ball(cell) for cell in taken[1:]]


def scatter(tale: Campaign) -> None:
    """After a wish."""
    hunt = current(tale)
    hunt.scatterings += 1
    hunt.balls = _scattered(tale, tale.world, hunt.scatterings)
    hunt.stone_until = hunt.rival_rests_until = tale.run.day + tale.economy.stone_days
    _unlock(hunt)


def held(tale: Campaign, holder: str = "you") -> int:
    return sum(ball.holder == holder for ball in current(tale).balls)


def complete(tale: Campaign) -> bool:
    return held(tale) == len(current(tale).balls)


def closed(tale: Campaign) -> str:
    """Why there is no searching now."""
    if tale.dead:
        return "You are dead."
    if (stone := current(tale).stone_until - tale.run.day) > 0:
        return f"The balls are stone for {plural(stone, 'more day')}."
    return "You hold them all." if complete(tale) else ""


def band_width(tale: Campaign, intellect: int | None = None) -> int:
    wits = tale.run.you.stats["int"] if intellect is None else intellect
    return 1 + sum(wits < needed for needed in tale.economy.bands)


def flies(tale: Campaign) -> bool:
    return any(move.technique == "flight" for move in tale.moves)


def step_minutes(tale: Campaign, cell: Cell) -> int:
    on_foot = world_map.terrain(tale.world, cell).minutes
    return min(on_foot, tale.economy.fly_minutes) if flies(tale) else on_foot


def possible(tale: Campaign) -> set[Cell]:
    """Where the ball that the radar follows could still be, going by what the player has seen."""
    hunt = current(tale)
    return {
        cell
        for cell in (world_map.land(tale.world) if hunt.pings else ())
        if all(ping.near <= world_map.distance(cell, ping.at) <= ping.far for ping in hunt.pings)
        and not any(world_map.within_dig(cell, hole) for hole in hunt.digs)
    }


def _spend(tale: Campaign, minutes: int) -> Hunt:
    if reason := closed(tale) or tale.no_time_for(minutes):
        raise Closed(reason)
    tale.run.minutes += minutes
    tale.run.busy = tale.run.busy or "search"
    return current(tale)


@guard.choice(FREE_TIME)
def walk(tale: Campaign, across: int, down: int) -> None:
    if abs(across) + abs(down) != 1:
        raise Closed("A step is one cell, and never diagonal.")
    x, y = current(tale).you
    cell = (x + across, y + down)
    if cell not in world_map.cells(tale.world):
        raise Closed("The map ends here.")
    _spend(tale, step_minutes(tale, cell)).you = cell


def unfound(hunt: Hunt) -> list[int]:
    return [n for n, ball in enumerate(hunt.balls) if ball.holder == "ground" and not ball.marked]


@guard.choice(FREE_TIME)
def ping(tale: Campaign) -> None:
    """The radar locks on to the nearest unmarked ball, and follows it until it is found."""
    hunt = current(tale)
    if not unfound(hunt):
        raise Closed("The radar has nothing left to find: the rest are on the map.")
    if any(earlier.at == hunt.you for earlier in hunt.pings):
        raise Closed("It would say the same again. Move first.")
    _spend(tale, tale.economy.ping_minutes)
    if hunt.locked is None:
        hunt.locked = min(
            unfound(hunt), key=lambda n: world_map.distance(hunt.you, hunt.balls[n].at)
        )
    width = band_width(tale)
    near = world_map.distance(hunt.you, hunt.balls[hunt.locked].at) // width * width
    hunt.pings.append(Ping(hunt.you, near, near + width - 1))


def ball_here(hunt: Hunt) -> int | None:
    buried = (n for n, ball in enumerate(hunt.balls) if ball.holder == "ground")
    return next((n for n in buried if world_map.within_dig(hunt.balls[n].at, hunt.you)), None)


def dig_minutes(tale: Campaign) -> int:
    """Going back to a ball that is already dug up takes no digging."""
    hunt = current(tale)
    found = ball_here(hunt)
    return 0 if found is not None and hunt.balls[found].encounter else tale.economy.dig_minutes


@guard.choice(FREE_TIME)
def dig(tale: Campaign) -> None:
    hunt = _spend(tale, dig_minutes(tale))
    found = ball_here(hunt)
    if found is None:
        hunt.digs.append(hunt.you)
        tale.tell("Nothing but worms.")
        return
    ball = hunt.balls[found]
    _mark(hunt, found)
    waiting = tale.story.encounters.get(ball.encounter)
    if not waiting or gone(tale, waiting):
        ball.encounter = _draw(tale, hunt)
    if ball.encounter:
        tale.push(Step("scene", ball.encounter, optional=True, ball=found))
    else:
        hand_over(tale, found, "you")
        tale.tell("A dragon ball, and nobody about.")


def is_guardian(encounter: Encounter) -> bool:
    """Whether there is no way to the ball but a fight."""
    return all(choice.fight for choice in encounter.choices.values())


def _draw(tale: Campaign, hunt: Hunt) -> str:
    """The next encounter: a new one if there is any, and never too many guardians."""
    encounters, seen = tale.story.encounters, tale.run.seen
    met = [encounters[ball.encounter] for ball in hunt.balls if ball.encounter in encounters]
    may_fight = tale.economy.guardian_every * (sum(map(is_guardian, met)) + 1) <= len(met) + 1
    deck = [
        each
        for each in tale.story.deck(tale.world.deck)
        if not (unmet(tale, each.needs) or gone(tale, each))
        and (may_fight or not is_guardian(each))
    ]
    tale.dice(f"deck {tale.world.id} {hunt.scatterings} {len(met)}").shuffle(deck)
    return min(deck, key=lambda each: (each in met, each.id in seen)).id if deck else ""


def beside_rival(tale: Campaign) -> bool:
    hunt = current(tale)
    return world_map.within_dig(hunt.you, hunt.rival) and held(tale, "rival") > 0


@guard.choice(FREE_TIME)
def confront(tale: Campaign) -> None:
    """One of the player's own balls is the stake."""
    if not has_rival(tale, tale.world):
        raise Closed("You have no rival here any more.")
    if not beside_rival(tale):
        raise Closed("Get next to your rival while they hold a ball.")
    own = (n for n, ball in enumerate(_spend(tale, 0).balls) if ball.holder == "you")
    tale.push(Step("scene", tale.world.rival, optional=True, ball=next(own, None)))


def hand_over(tale: Campaign, number: int, holder: Literal["you", "rival"]) -> None:
    hunt = current(tale)
    if number < len(hunt.balls):
        hunt.balls[number].holder = holder
        _mark(hunt, number)


def rob_rival(tale: Campaign, count: int) -> None:
    hunt = current(tale)
    for ball in [ball for ball in hunt.balls if ball.holder == "rival"][:count]:
        ball.holder = "you"
    hunt.rival_rests_until = max(hunt.rival_rests_until, tale.run.day + tale.economy.rival_rest)


def reveal(tale: Campaign, count: int) -> None:
    hunt = current(tale)
    for number in unfound(hunt)[:count]:
        _mark(hunt, number)


def _mark(hunt: Hunt, number: int) -> None:
    hunt.balls[number].marked = True
    if hunt.locked == number:
        _unlock(hunt)


def _unlock(hunt: Hunt) -> None:
    hunt.locked, hunt.pings, hunt.digs = None, [], []


def has_rival(tale: Campaign, world: World) -> bool:
    return not gone(tale, tale.story.encounters[world.rival])


def rival_name(tale: Campaign, world: World) -> str:
    return tale.story.encounters[world.rival].name


def rival_moves(tale: Campaign, world: World, hunt: Hunt) -> None:
    """Overnight the rival heads straight for the nearest ball, which is a clue in itself."""
    if not has_rival(tale, world):
        return
    buried = [n for n, ball in enumerate(hunt.balls) if ball.holder == "ground"]
    bag = sum(ball.holder == "rival" for ball in hunt.balls)
    if not buried or bag >= tale.economy.rival_bag or tale.run.day < hunt.rival_rests_until:
        return
    number = min(buried, key=lambda n: world_map.distance(hunt.rival, hunt.balls[n].at))
    ball = hunt.balls[number]
    hunt.rival = [hunt.rival, *islice(world_map.path(hunt.rival, ball.at), world.rival_steps)][-1]
    if hunt.rival == ball.at:
        ball.holder = "rival"
        _mark(hunt, number)
        hunt.rival_rests_until = tale.run.day + tale.economy.rival_rest
        tale.tell(f"{rival_name(tale, world)} dug up a ball on {world.name}.")
