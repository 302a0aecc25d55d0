"""Who can be met in the next dimension. A meeting takes no time, and gives nothing."""

from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.definitions.death import Afterlife
from game.campaign.needs import secret
from game.rules.definitions import Sheet


class Resident(NamedTuple):
    sheet: Sheet
    text: str
    friend: bool


def residents(campaign: Campaign) -> list[Resident]:
    """Dead friends, and then foes, the latest met first."""
    state, afterlife, cast = campaign.state, campaign.content.afterlife, campaign.content.book
    if not afterlife:
        return []
    friends = [
        id
        for id, meeting in afterlife.meetings.items()
        if meeting.needs and not secret(campaign, meeting.needs)
    ]
    foes = filter(campaign.is_finished, reversed([*state.fates, *state.self_destructed]))
    sheets = (
        cast.characters[id] for id in dict.fromkeys([*friends, *foes]) if id in cast.characters
    )
    return [
        Resident(each, _scene(campaign, afterlife, each), each.id in friends) for each in sheets
    ]


def _scene(campaign: Campaign, afterlife: Afterlife, sheet: Sheet) -> str:
    meeting = afterlife.meetings.get(sheet.id)
    text = (
        meeting.text if meeting else campaign.dice(f"meet {sheet.id}").choice(afterlife.strangers)
    )
    return campaign.with_name(text.replace("{foe}", sheet.name))
