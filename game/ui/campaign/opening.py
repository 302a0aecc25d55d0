"""From a slot's name to a campaign under way, whatever state its file is in."""

from random import getrandbits

from game.campaign import creation, hall_of_fame
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.content.problems import printable
from game.play.campaign import finished_runs
from game.play.campaign.saved import content_of, is_cut_short, missing, newest_campaign, reopened
from game.play.campaign.session import CampaignSession
from game.storage.saved_state import from_json
from game.storage.slots import DamagedSave, Slot, Slots
from game.ui.app import FiveCount
from game.ui.campaign.creation import CreationScreen
from game.ui.widgets.dialogs import Ask, Notice
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.saving import from_backup


async def resumed(game: FiveCount, slot: Slot) -> CampaignSession | None:
    """None if the player turns a backup down, or lacks a pack. Raises `SlotError` or `OSError`."""
    try:
        save = slot.load()
    except DamagedSave as damage:
        save = await from_backup(game, slot, damage, lambda old: f"{old.name} on day {old.day}")
    if save is None:
        return None
    state = from_json(save.campaign)
    definition = game.catalogue.campaigns.get(state.campaign)
    if definition is None:
        text = (
            f"{state.you.name} (day {state.day}, PL {state.you.stats['pl']:,}) is in the campaign"
            f" '{printable(state.campaign)}', which is missing. Switch its pack on, or put it"
            " back, to go on. The save is untouched, and this Saiyan can still fight quick duels."
        )
        await game.push_screen_wait(Notice("A missing campaign", text))
        return None
    campaign = reopened(content_of(game.catalogue, definition), state)
    if is_cut_short(campaign):
        text = (
            f"{state.you.name} has beaten every boss that is loaded. The weeks after them came"
            " from a pack that is now missing or switched off."
        )
        choices = [
            MenuItem("Leave the save as it is", False, "until the pack is back"),
            MenuItem("End the story here", True, "for good"),
        ]
        if not await game.push_screen_wait(Ask("Missing weeks", text, choices)):
            return None
    if gone := missing(campaign.content, state):
        text = (
            f"This save names content that is missing: {', '.join(gone)}.\n\n"
            "You can play on without it. It stays in the save, and comes back when its pack does."
        )
        await game.push_screen_wait(Notice("Missing content", text))
    slot.on_set_aside = lambda kept: game.warn(printable(f"A damaged file is kept as {kept}."))
    return CampaignSession(game.catalogue, slot, campaign, game.wall_clock)


async def begun(
    game: FiveCount, slot: Slot | None, name: str | None, rank: int | None = None
) -> CampaignSession | None:
    """With a `name` nothing is asked. A `rank` is one that the newest campaign has open."""
    content = await _chosen_content(game, ask=not name and rank is None)
    if content is None:
        return None
    hall = finished_runs.hall(game.catalogue, game.home)
    if hall.trouble:
        game.warn(printable(hall.trouble))
    seed, opened = getrandbits(32), hall_of_fame.opened(hall.runs, content)
    if name:
        state = creation.new_state(
            content, seed, creation.tidy_name(name), rank=rank or 0, later_run=opened.later_run
        )
    else:
        state = await game.push_screen_wait(CreationScreen(content, seed, opened, rank))
    if state is None:
        return None
    campaign = Campaign(content, state)
    creation.set_out(campaign, ready_made=bool(name))
    slot = slot or Slots(game.home.campaigns).open_new(state.you.name)
    return CampaignSession(game.catalogue, slot, campaign, game.wall_clock)


async def _chosen_content(game: FiveCount, ask: bool) -> CampaignContent | None:
    campaigns, definition = game.catalogue.campaigns, newest_campaign(game.catalogue)
    if ask and len(campaigns) > 1:
        choices = [MenuItem(each.name, each, each.about) for each in campaigns.values()]
        definition = await game.push_screen_wait(Ask("Which campaign?", "", choices))
    return content_of(game.catalogue, definition) if definition else None
