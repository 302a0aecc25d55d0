"""What the list of campaigns says and shows of each save."""

from datetime import datetime
from functools import partial
from typing import NamedTuple

from textual.content import Content

from game.campaign import ranks
from game.campaign.campaign import Campaign
from game.campaign.dates import week_of, weekday
from game.campaign.saiyan import talents
from game.campaign.state.campaign import Step
from game.content.catalogue import Catalogue
from game.content.problems import printable
from game.play.campaign.saved import content_of, sequels_of
from game.storage.saved_state import from_json
from game.storage.slots import LoneBackup, Save, SlotError
from game.ui.widgets.demonstration import Demonstration
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.moving_picture import MovingPainter


class Summary(NamedTuple):
    choice: MenuItem
    text: Content
    picture: MovingPainter | None = None


def summary(catalogue: Catalogue, slot: str, save: Save | SlotError) -> Summary:
    if isinstance(save, SlotError):
        choice = MenuItem(printable(f"{slot}.json"), slot, "cannot be read")
        return Summary(choice, Content.styled(printable(save.cause), "$error"))
    note = "only a backup" if isinstance(save, LoneBackup) else f"day {save.day}, PL {save.pl:,}"
    campaign = _campaign(catalogue, save)
    if campaign and campaign.step == Step("end") and not isinstance(save, LoneBackup):
        note = _what_follows(catalogue, campaign)
    choice = MenuItem(printable(save.name), slot, note)
    played = f"{datetime.fromtimestamp(save.played):%d %b %Y, %H:%M}"
    filed = Content.styled(f"Played {played} ({printable(slot)})", "$faint")
    if not campaign:
        return Summary(choice, filed)
    lines = Content("\n").join([*_progress(campaign), filed])
    return Summary(choice, lines, _picture(catalogue, campaign))


def _what_follows(catalogue: Catalogue, campaign: Campaign) -> str:
    sequels = sequels_of(catalogue, campaign.state.campaign)
    if len(sequels) > 1:
        return f"next: one of {len(sequels)} sequels"
    return f"next: {sequels[0].name}" if sequels else "finished"


def _campaign(catalogue: Catalogue, save: Save) -> Campaign | None:
    """None if it is damaged or its pack is gone. Opening it says which."""
    try:
        state = from_json(save.campaign)
    except ValueError:
        return None
    definition = catalogue.campaigns.get(state.campaign)
    return Campaign(content_of(catalogue, definition), state) if definition else None


def _progress(campaign: Campaign) -> list[Content]:
    state, you = campaign.state, campaign.you
    where = "the next dimension" if campaign.dead else campaign.world.name
    today = f"Week {week_of(state.day)}, {weekday(state.day)} · {where}"
    ahead = f"{campaign.boss_name} is next: boss {campaign.week} of {len(campaign.bosses)}."
    rank = ranks.title(campaign.content, state.rank)
    held = ", ".join(each.name for each in talents.held(you, campaign.content.talents))
    lines = [
        Content.styled(f"{today} · {rank}" if rank else today, "bold"),
        Content.styled("Finished." if campaign.won else ahead, "$accent"),
        Content("{} won, {} lost, {} tied.".format(*you.record)),
        Content.styled(held and f"Talents: {held}.", "$secondary"),
    ]
    return [line for line in lines if line]


def _picture(catalogue: Catalogue, campaign: Campaign) -> MovingPainter:
    """The Saiyan, and whoever they must face next."""
    content = campaign.content
    place = content.encounters[campaign.boss.scene].backdrop or campaign.home.backdrop
    boss = content.book.characters[campaign.boss.foe]
    pair = Demonstration(catalogue, place, campaign.sheet, boss)
    return pair.posing if campaign.won else partial(pair.facing_off, None)
