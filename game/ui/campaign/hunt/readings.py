"""The words beside the map: the clock, the bag, the pings and the landmarks."""

from textual.content import Content

from game.campaign import today
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, journeys, travel, world_map
from game.campaign.dragon_balls.radar import rings
from game.campaign.state.dragon_balls import Ping
from game.campaign.wording import duration
from game.ui.campaign.sheet import balls

PINGS_SHOWN = 3


def readings(campaign: Campaign, width: int) -> Content:
    parts = (_clock(campaign, width), _bags(campaign), _pings(campaign), _landmarks(campaign))
    return Content("\n").join(line for part in parts for line in part)


def _clock(campaign: Campaign, width: int) -> list[Content]:
    you, left = hunt.current(campaign).you, today.minutes_left(campaign)
    filled = round(width * left / max(1, today.day_minutes(campaign)))
    dig = hunt.hole_minutes(campaign)
    colour = "$error" if left < dig else "$accent"
    step = duration(travel.step_minutes(campaign, you))
    ping = duration(campaign.economy.ping_minutes)
    return [
        Content.styled(f"{duration(left)} left", f"bold {colour}"),
        Content.assemble(("█" * filled, colour), ("░" * (width - filled), "$line")),
        Content.styled(f"Step {step}: {world_map.terrain(campaign.world, you).name}", "$faint"),
        Content.styled(f"Ping {ping} · Dig {duration(dig)}", "$faint"),
    ]


def _bags(campaign: Campaign) -> list[Content]:
    name = hunt.rival_name(campaign, campaign.world)
    rival = Content.styled(f"{name} is finished", "$faint")
    if hunt.has_rival(campaign, campaign.world):
        holds = f" {name} holds {hunt.held(campaign, 'rival')}"
        rival = Content.assemble((name[:1], "bold $error"), holds)
    return [Content.assemble(balls(campaign), f" you hold {hunt.held(campaign)}"), rival]


def _pings(campaign: Campaign) -> list[Content]:
    numbered = list(enumerate(hunt.current(campaign).pings, 1))[-PINGS_SHOWN:]
    lines = [f"Ping {number}: {said(ping)}" for number, ping in numbered] or ["No pings yet"]
    lines += [""] * (PINGS_SHOWN - len(lines))
    return [Content(""), *(Content.styled(line, "$success") for line in lines)]


def said(ping: Ping) -> str:
    bands = [f"{near}–{far}" if far > near else str(near) for near, far in rings(ping)]
    return ping.bearing or (" or ".join(bands) if len(bands) > 1 else f"{bands[0]} away")


def _landmarks(campaign: Campaign) -> list[Content]:
    """A star marks one with something on offer."""
    lines = [Content("")]
    for number, landmark in enumerate(world_map.landmarks(campaign.world), 1):
        spent = journeys.nothing_at(campaign, landmark)
        name = (f" {landmark.name}", "$faint" if spent else "")
        star = ("" if spent else " ★", "$accent")
        lines.append(Content.assemble((str(number), "bold $secondary"), name, star))
    return lines
