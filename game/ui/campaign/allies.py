"""The player's allies, lined up: who comes to the next fight, and who has more to say."""

from textual.binding import Binding

from game.campaign.allies import company, stories
from game.campaign.offers import Offer
from game.play.campaign.session import CampaignSession
from game.ui.campaign.scenes.crowd import Crowd, Sitter
from game.ui.campaign.scenes.screen import SceneScreen
from game.ui.widgets.menu import Menu


class AlliesScreen(SceneScreen):
    """Gives an offer to bring somebody, or to visit them."""

    HELP = """
    Some of those whom you knock out and leave alive change sides. One of them comes to each
    fight, and can be called once, on your turn: type [b]assist[/].

    Each has a story, which goes on by itself every few mornings. A visit brings the next scene
    forward and takes no time. How a story ends changes the assist.
    """
    BINDINGS = [
        Binding("v", "visit", "Visit", key_display="V"),
        Binding("escape", "back", "Back", key_display="Esc"),
    ]

    def __init__(self, session: CampaignSession) -> None:
        campaign, cast = session.campaign, session.catalogue.characters
        companion = company.companion(campaign)
        self.visits = {offer.id: offer for offer in stories.visits(campaign)}
        sitters = [Sitter(campaign.sheet)]
        for ally in sorted(company.spared(campaign), key=lambda ally: ally != companion):
            coming = ally == companion
            sitters.append(Sitter(cast[ally.who], "victory" if coming else "stand", starred=coming))
        crowd = Crowd(session.catalogue, campaign.world.backdrop, sitters)
        text = "Who comes to your fights? Type assist on your turn to call them."
        offers = [
            self._with_visit(offer, bool(companion and companion.id == offer.id))
            for offer in stories.companions(campaign)
        ]
        offers.sort(key=lambda offer: not (companion and companion.id == offer.id))
        super().__init__(session, "Allies", crowd.paint, text, offers)

    def _with_visit(self, offer: Offer, coming: bool) -> Offer:
        visit = self.visits[offer.id].closed or "V visits them for the next scene."
        title = f"{offer.title} ★" if coming else offer.title
        return offer._replace(title=title, stakes=f"{offer.stakes} {visit}")

    def action_visit(self) -> None:
        if current := self.query_one(Menu).current:
            visit = self.visits[current.value.id]
            if visit.closed:
                self.notify(visit.closed, severity="warning", markup=False)
            else:
                self.leave(visit)
