"""A campaign opened on its real screens, from a save that the test has put there."""

from contextlib import asynccontextmanager
from unittest.mock import patch

from textual._compositor import Compositor

from game.storage.saved_state import as_json, from_json
from game.storage.slots import Save, read_save, write_save
from game.ui.campaign.flow import CampaignFlow
from tests.support.campaigns import challenge, new_campaign
from tests.support.player import playing

SETTLED = {"lesson_offered": True, "fitted_wpm": 40}


@asynccontextmanager
async def campaign_player(catalogue, slot="ann", name=None, **options):
    def opening(game):
        game.push_screen(CampaignFlow(slot, name))

    # Nobody sees a headless frame, and `player.text` paints the screen for itself.
    with patch.object(Compositor, "render_update", return_value=None):
        async with playing(catalogue, opening, **SETTLED | options) as player:
            await player.settle()
            yield player


def put(home, state):
    write_save(home / "ann.json", Save(state.you.name, state.day, 1, 0, as_json(state)))


def put_at_the_bell(home, catalogue):
    campaign = new_campaign(catalogue)
    challenge(campaign)
    put(home, campaign.state)


def saved(home, slot="ann"):
    return from_json(read_save(home / f"{slot}.json").campaign)


async def take_owed_talents(player):
    """Skips the trial, and takes the first talent of each breakthrough. Says how many came."""
    taken = 0
    if showing(player) == "TrialScreen":
        await player.press("escape")
    while showing(player) == "TalentScreen":
        await player.press("enter")
        taken += showing(player) != "TalentScreen" or player.app.screen.giving_up is None
    return taken


def showing(player):
    return type(player.app.screen).__name__
