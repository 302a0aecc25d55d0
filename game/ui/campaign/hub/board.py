"""A list of offers with a picture and the stakes: the town, the masters, a new move."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from game.campaign import spending
from game.campaign.encounters import fights
from game.campaign.offers import Offer
from game.content.catalogue import Catalogue
from game.play.campaign.session import CampaignSession
from game.play.guidance.glossary import explain, explain_entry
from game.rules.definitions import Move, Ruleset
from game.ui.campaign.page import OfferPage, news_line, stakes_text
from game.ui.campaign.scenes import scene_for
from game.ui.widgets.demonstration import Demonstration, demonstrate
from game.ui.widgets.menu import Menu
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.showcase import Showcase


class BoardScreen(OfferPage):
    HELP = """
    [b]Lessons[/] take whole weekdays, which need not be in a row.

    [b]In town[/], shopping takes no time. A fight takes two hours and rules out training that
    day. The gravity room is training, and takes a weekday. The challenger changes
    every Monday.
    """
    DEFAULT_CSS = "BoardScreen #news { height: auto; max-height: 2; padding: 0 1; }"

    def __init__(self, session: CampaignSession, heading: str, offers: Sequence[Offer]) -> None:
        super().__init__(session)
        self.heading, self.offers = heading, offers

    def body(self) -> ComposeResult:
        yield Showcase(Menu(), scene_for.painter(self.session, None).at_rest)
        if news := news_line(self.campaign):
            yield Static(news, id="news")

    def on_mount(self) -> None:
        self.list_offers(self.offers)
        self.query_one(Showcase).make_room_for(map(stakes_text, self.offers))

    def look_at(self, offer: Offer) -> None:
        showcase = self.query_one(Showcase)
        showcase.tell(offer.title, stakes_text(offer))
        self.illustrate(showcase.picture, offer)

    def illustrate(self, picture: MovingPicture, offer: Offer) -> None:
        picture.play(scene_for.offer_painter(self.session, offer).at_rest)


class PrizeScreen(BoardScreen):
    HELP = """
    Every few battles won earn a new move, at or under your own PL. Some moves are never
    prizes, and must be found or taught.
    """
    BINDINGS = [Binding("escape", "back", "Leave", key_display="Esc")]

    def __init__(self, session: CampaignSession) -> None:
        campaign = session.campaign
        offers = [
            Offer(
                move.id,
                move.name,
                " ".join(move.traits) or ("technique" if move.technique else "plain"),
                move_stakes(session.catalogue, campaign.content.rules, move),
                "" if move in spending.in_reach(campaign) else f"It needs PL {move.pl:,}.",
            )
            for move in spending.prizes(campaign)
        ]
        offers.sort(key=lambda offer: bool(offer.closed))
        super().__init__(session, "You have earned a new move", offers)

    def illustrate(self, picture: MovingPicture, offer: Offer) -> None:
        """As it would look against the coming boss."""
        campaign, catalogue = self.campaign, self.session.catalogue
        boss = fights.boss_sheet(campaign)
        pair = Demonstration(catalogue, campaign.world.backdrop, campaign.sheet, boss)
        demonstrate(picture, pair.of(catalogue.moves[offer.id]))


def move_stakes(catalogue: Catalogue, rules: Ruleset, move: Move) -> str:
    if move.technique:
        return explain(catalogue, rules, move.id)
    traits = [f"{trait.capitalize()}: {explain(catalogue, rules, trait)}" for trait in move.traits]
    about = explain_entry(catalogue, rules, move)
    return "\n".join([f"{move.pl // rules.pl_per_energy} energy. {about}", *traits])
