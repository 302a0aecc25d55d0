"""A scene: a picture, a few lines, and what can be done about them."""

import re
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from game.campaign.encounters.scenes import GO_ON, LEAVE
from game.campaign.offers import Offer
from game.play.campaign.session import CampaignSession
from game.rules.match import Match
from game.ui.campaign.foes import offered_match
from game.ui.campaign.page import OfferPage
from game.ui.widgets.menu import Menu
from game.ui.widgets.picture import Painter, Picture


class SceneScreen(OfferPage):
    """Gives the chosen offer. Esc skips or walks away if it can, and else leaves the campaign."""

    HELP = """
    Move over a choice to see what it costs and what it gives. Esc skips a scene, or walks away
    from one that can wait. Where a choice must be made, Esc leaves the campaign, which is saved,
    and the choice will be here when you return.
    """
    BINDINGS = [Binding("escape", "back", "Skip or leave", key_display="Esc")]

    def __init__(
        self,
        session: CampaignSession,
        heading: str,
        painter: Painter,
        text: str,
        offers: Sequence[Offer],
    ) -> None:
        super().__init__(session)
        self.heading, self.painter, self.text, self.offers = heading, painter, text, offers

    def body(self) -> ComposeResult:
        yield Picture(self.painter, id="stage")
        yield Static(spoken(self.text), id="text")
        size = "short" if [offer.id for offer in self.offers] == [GO_ON] else ""
        yield Horizontal(Menu(), Static(id="stakes"), id="answers", classes=size)

    def on_mount(self) -> None:
        self.list_offers(self.offers, tags=False)

    def match_ahead(self) -> Match | None:
        """Wherever the cursor is, since a scene is about one foe."""
        matches = (offered_match(self.campaign, offer) for offer in self.offers)
        return super().match_ahead() or next(filter(None, matches), None)

    def action_back(self) -> None:
        self.leave(next((offer for offer in self.offers if offer.id in (GO_ON, LEAVE)), None))


def spoken(text: str) -> Content:
    """Speech stands out from narration."""
    parts = re.split(r'("[^"]*")', text)
    return Content.assemble(*((part, "$accent" if n % 2 else "") for n, part in enumerate(parts)))
