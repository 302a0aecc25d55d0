"""A new campaign: which one, and with what Saiyan."""

from random import getrandbits

from game.campaign import creation, hall_of_fame
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.content.problems import printable
from game.play.campaign import finished_runs
from game.play.campaign.saved import content_of, newest_campaign
from game.play.campaign.session import CampaignSession
from game.storage.slots import Slot, Slots
from game.ui.app import FiveCount
from game.ui.campaign.creation import CreationScreen
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.menu import MenuItem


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
