"""One row that says how far along something is."""

from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.ui.ink import Ink


def route(ink: Ink, campaign: Campaign, width: int, behind: float) -> Strip:
    """The whole road, with a post at each stretch. The player has `behind` of them behind."""
    stretches, colours, road = campaign.economy.stretches, ink.palette, campaign.content.road
    behind = min(stretches, behind)
    start, end = f" {int(behind)} of {stretches} ", f" {road.planet.name if road else 'King Kai'} "
    length = max(stretches, width - len(start) - len(end) - 1)
    posts = {length * post // stretches for post in range(stretches + 1)}
    here = int(length * behind / stretches)
    done = "".join("●" if cell in posts else "━" for cell in range(here))
    to_go = "".join("○" if cell in posts else "─" for cell in range(here + 1, length + 1))
    line = [ink(done, colours.green), ink("▶", colours.gold, bold=True), ink.faint(to_go)]
    return ink.row(width, [ink(start, colours.gold), *line], [ink(end, colours.blue)])
