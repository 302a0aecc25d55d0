"""The line under the map that says what is worth doing next."""

from game.campaign import today
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, journeys, travel, world_map
from game.campaign.dragon_balls.radar import Radar
from game.campaign.wording import duration, plural

TOO_LATE = "E ends the day; your place and your clues will keep."


def advice(campaign: Campaign) -> str:
    search, radar = hunt.current(campaign), hunt.radar(campaign)
    rival = hunt.rival_name(campaign, campaign.world)
    if sites := journeys.dig_sites(campaign):
        walk = journeys.minutes_to(campaign, sites)
        return _digging(campaign, radar, walk)
    if hunt.beside_rival(campaign):
        return f"{rival} is right here. R to have a word."
    if not hunt.unfound(search):
        return f"{rival} has the rest. R goes after them."
    if today.no_time_for(campaign, campaign.economy.ping_minutes):
        return f"Too late for the radar. {TOO_LATE}"
    if not search.pings:
        return "Space pings the radar."
    covered = radar.covered(search.you)
    hole = f" A hole here covers {covered}." if covered else ""
    left = plural(len(radar.possible), "bright cell")
    if radar.can_tell(search.you):
        most = max(radar.answers(search.you).values())
        worth = "" if search.decoy else f": at most {most} would be left"
        return f"{left}. Space pings from here{worth}.{hole}"
    return f"{left}. Move a few cells, to listen from somewhere new.{hole}"


def _digging(campaign: Campaign, radar: Radar, walk: int) -> str:
    if not radar.possible:
        known = "A ball is marked on the map."
    elif radar.pinned:
        known = "One cell is left." if len(radar.possible) == 1 else "One hole covers what is left."
    else:
        known = "The radar can tell no more."
    if not walk:
        if today.no_time_for(campaign, hunt.dig_minutes(campaign)):
            return f"Too late to dig. {TOO_LATE}"
        return f"{known} Enter digs."
    steps = (c for c in world_map.beside(radar.hunt.you) if c in world_map.cells(campaign.world))
    if all(today.no_time_for(campaign, travel.step_minutes(campaign, cell)) for cell in steps):
        return f"Too late to walk. {TOO_LATE}"
    return f"{known} Enter goes there ({duration(walk)}) and digs."
