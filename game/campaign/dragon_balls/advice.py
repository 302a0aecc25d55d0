"""The line under the map that says what is worth doing next."""

from game.campaign import today
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, journeys, travel
from game.campaign.dragon_balls.radar import Radar
from game.campaign.wording import duration, plural

TOMORROW = "E ends the day; your place and your clues will keep."


def advice(campaign: Campaign) -> str:
    search, radar = hunt.current(campaign), hunt.radar(campaign)
    rival = hunt.rival_name(campaign, campaign.world)
    if radar.finished:
        return _digging(campaign, _conclusion(radar))
    if hunt.beside_rival(campaign):
        return f"{rival} is right here. R to have a word."
    if hunt.marked(search) and not search.pings:
        return _digging(campaign, "A ball is marked on the map.")
    if not hunt.unfound(search):
        return f"{rival} has the rest. R goes after them."
    if today.no_time_for(campaign, campaign.economy.ping_minutes):
        return f"Too late for the radar. {TOMORROW}"
    return _listening(radar) if search.pings else "Space pings the radar."


def _conclusion(radar: Radar) -> str:
    if not radar.pinned:
        return "The radar can tell no more."
    return "One cell is left." if len(radar.possible) == 1 else "One hole covers what is left."


def _digging(campaign: Campaign, known: str) -> str:
    way = travel.route(campaign, hunt.current(campaign).you, journeys.dig_sites(campaign))
    steps = [travel.step_minutes(campaign, cell) for cell in way]
    if today.no_time_for(campaign, steps[0] if steps else hunt.dig_minutes(campaign)):
        return f"Too late to {'walk' if steps else 'dig'}. {TOMORROW}"
    if today.no_time_for(campaign, sum(steps) + hunt.dig_minutes(campaign)):
        return f"{known} Enter sets off, too late to dig today."
    if steps:
        return f"{known} Enter goes there ({duration(sum(steps))}) and digs."
    return f"{known} Enter digs."


def _listening(radar: Radar) -> str:
    you, left = radar.hunt.you, plural(len(radar.possible), "bright cell")
    hole = f" D here covers {radar.covered(you)}." if radar.covered(you) else ""
    if not radar.can_tell(you):
        if radar.hunt.pings[-1].at == you:
            return f"{left}. Move a few cells to learn more.{hole}"
        return f"{left}. Nothing new here: go nearer, or aside.{hole}"
    if radar.hunt.decoy:
        return f"{left}. Space pings from here.{hole}"
    return f"{left}. A ping here leaves {max(radar.answers(you).values())} at most.{hole}"
