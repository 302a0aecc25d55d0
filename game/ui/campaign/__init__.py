"""The campaign's screens. `conductor` decides which one is up; each of the rest asks one thing."""

from game.ui.app import FiveCount


def open_campaign(app: FiveCount, slot: str | None, name: str | None = None) -> None:
    """Continue the slot's campaign, or start one. With `name`, a new one is the default Saiyan."""
    from game.ui.campaign.flow import CampaignFlow

    app.push_screen(CampaignFlow(slot, name))
