"""From a slot's name to a campaign under way, whatever state its file is in."""

from game.content.problems import printable
from game.play.campaign.saved import content_of, is_cut_short, missing, reopened
from game.play.campaign.session import CampaignSession
from game.storage.saved_state import from_json
from game.storage.slots import DamagedSave, Slot
from game.ui.app import FiveCount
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
