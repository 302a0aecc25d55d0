"""The search for the dragon balls: walking, the radar, digging and the rival."""

from itertools import islice
from typing import Literal

from game.campaign import guard, today
from game.campaign.campaign import Campaign
from game.campaign.definitions.dragon_balls import World
from game.campaign.dragon_balls import deck, travel, twists, world_map
from game.campaign.dragon_balls.radar import Radar
from game.campaign.guard import FREE_TIME
from game.campaign.needs import gone
from game.campaign.offers import Closed
from game.campaign.state.campaign import Step
from game.campaign.state.dragon_balls import Ball, Hunt
from game.campaign.wording import plural

SPREAD_TRIES = 4  # each ball takes the loneliest of this many cells, so they seldom bunch
EDGE, NO_RIVAL = "The map ends here.", "You have no rival here any more."


def current(campaign: Campaign, world: World | None = None) -> Hunt:
    """The hunt on this world, or on that one, laid out on first sight."""
    world, hunts = world or campaign.world, campaign.state.hunts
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


def scatter(campaign: Campaign, world: World | None = None) -> None:
    """After a wish the balls are buried anew, and are stone for a while."""
    hunt = current(campaign, world)
    hunt.scatterings += 1
    hunt.balls = _scattered(campaign, world or campaign.world, hunt.scatterings)
    hunt.stone_until = hunt.rival_rests_until = campaign.state.day + campaign.economy.stone_days
    hunt.forget_clues()


def held(campaign: Campaign, holder: str = "you", world: World | None = None) -> int:
    return sum(ball.holder == holder for ball in current(campaign, world).balls)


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
    blur = sum(wits < needed for needed in campaign.economy.bands)
    return 1 + max(0, blur - sum(each.narrows for each in travel.gear(campaign)))


def radar(campaign: Campaign) -> Radar:
    return Radar(campaign.world, current(campaign), band_width(campaign))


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
        raise Closed(EDGE)
    travel.arrive(campaign, _spend_minutes(campaign, travel.step_minutes(campaign, cell)), cell)


def unfound(hunt: Hunt) -> list[int]:
    return [n for n, ball in enumerate(hunt.balls) if ball.holder == "ground" and not ball.marked]


def marked(hunt: Hunt) -> list[Ball]:
    return [ball for ball in hunt.balls if ball.holder == "ground" and ball.marked]


@guard.choice(FREE_TIME)
def ping(campaign: Campaign) -> None:
    """The radar locks on to the nearest unmarked ball, and follows it until it is found."""
    hunt = current(campaign)
    if not unfound(hunt):
        raise Closed("The radar has nothing left to find: the rest are on the map.")
    if not radar(campaign).can_tell(hunt.you):
        raise Closed("From here the radar can tell you nothing new.")
    _spend_minutes(campaign, campaign.economy.ping_minutes)
    if hunt.locked is None:
        distances = {n: world_map.distance(hunt.you, hunt.balls[n].at) for n in unfound(hunt)}
        hunt.locked = min(distances, key=lambda n: distances[n])
        rival_free = _rival_wants_more(campaign, campaign.world, hunt)
        twists.draw(campaign, radar(campaign), hunt.locked, rival_free)
    ball, listening = hunt.balls[hunt.locked], radar(campaign)
    hunt.pings.append(listening.read(ball.at))
    ball.at = listening.after_ping(ball.at, hunt.you)
    _rival_races(campaign, hunt)


def ball_here(hunt: Hunt) -> int | None:
    buried = (n for n, ball in enumerate(hunt.balls) if ball.holder == "ground")
    return next((n for n in buried if world_map.within_dig(hunt.balls[n].at, hunt.you)), None)


def hole_minutes(campaign: Campaign) -> int:
    tools = (each.dig_minutes for each in travel.gear(campaign) if each.dig_minutes)
    return min([campaign.economy.dig_minutes, *tools])


def dig_minutes(campaign: Campaign) -> int:
    """Going back to a ball that is already dug up takes no digging."""
    hunt = current(campaign)
    found = ball_here(hunt)
    return 0 if found is not None and hunt.balls[found].encounter else hole_minutes(campaign)


@guard.choice(FREE_TIME)
def dig(campaign: Campaign) -> None:
    hunt = _spend_minutes(campaign, dig_minutes(campaign))
    found = ball_here(hunt)
    if found is None:
        _dig_in_vain(campaign, hunt)
        return
    ball, twist = hunt.balls[found], radar(campaign).twist if found == hunt.locked else None
    _mark(hunt, found)
    waiting = campaign.content.encounters.get(ball.encounter)
    if not waiting or gone(campaign, waiting):
        ball.encounter = deck.draw(campaign, hunt, twist.deck if twist else "")
    if ball.encounter:
        campaign.push(Step("scene", ball.encounter, optional=True, ball=found))
    else:
        hand_over(campaign, found, "you")
        campaign.tell("A dragon ball, and nobody about.")


def _dig_in_vain(campaign: Campaign, hunt: Hunt) -> None:
    hunt.digs.append(hunt.you)
    twist = radar(campaign).twist
    if (
        twist
        and hunt.decoy
        and hunt.locked is not None
        and world_map.within_dig(hunt.decoy, hunt.you)
    ):
        radar(campaign).expose_decoy(hunt.balls[hunt.locked].at)
        campaign.tell(twist.foiled or "That was the decoy.")
    else:
        wet = world_map.terrain(campaign.world, hunt.you).water
        campaign.tell("Nothing but fish." if wet else "Nothing but worms.")
    _rival_races(campaign, hunt)


def beside_rival(campaign: Campaign) -> bool:
    hunt = current(campaign)
    return world_map.within_dig(hunt.you, hunt.rival) and held(campaign, "rival") > 0


@guard.choice(FREE_TIME)
def confront(campaign: Campaign) -> None:
    """One of the player's own balls is the stake."""
    if not has_rival(campaign, campaign.world):
        raise Closed(NO_RIVAL)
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


def _rival_wants_more(campaign: Campaign, world: World, hunt: Hunt) -> bool:
    bag = sum(ball.holder == "rival" for ball in hunt.balls)
    return bag < campaign.economy.rival_bag and has_rival(campaign, world)


def rival_moves(campaign: Campaign, world: World, hunt: Hunt) -> None:
    """Overnight the rival heads straight for the nearest ball, unless a race is on."""
    buried = [n for n, ball in enumerate(hunt.balls) if ball.holder == "ground"]
    resting = campaign.state.day < hunt.rival_rests_until or hunt.tracks
    if buried and not resting and _rival_wants_more(campaign, world, hunt):
        number = min(buried, key=lambda n: world_map.distance(hunt.rival, hunt.balls[n].at))
        _rival_walks(campaign, world, hunt, number, world.rival_steps)


def _rival_races(campaign: Campaign, hunt: Hunt) -> None:
    world, twist = campaign.world, radar(campaign).twist
    if twist and hunt.tracks and hunt.locked is not None and has_rival(campaign, world):
        _rival_walks(campaign, world, hunt, hunt.locked, twist.cells)
        if hunt.locked is None:
            campaign.tell(twist.foiled)


def _rival_walks(campaign: Campaign, world: World, hunt: Hunt, number: int, steps: int) -> None:
    ball = hunt.balls[number]
    way = list(islice(world_map.path(hunt.rival, ball.at), steps))
    hunt.rival = [hunt.rival, *way][-1]
    if hunt.tracks:
        hunt.tracks += way
    if hunt.rival == ball.at:
        ball.holder = "rival"
        _mark(hunt, number)
        hunt.rival_rests_until = campaign.state.day + campaign.economy.rival_rest
        campaign.tell(f"{rival_name(campaign, world)} dug up a ball on {world.name}.")
