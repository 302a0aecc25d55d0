"""What the campaign's screens share: the session, a banner with the date, and menus of offers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from game.campaign import today
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.offers import Closed, Offer
from game.play.campaign.session import CampaignSession
from game.rules.match import Match
from game.ui.campaign.foes import offered_match
from game.ui.fight.abilities import AbilitiesScreen
from game.ui.widgets.abilities import described
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.screen import GameScreen, R


@contextmanager
def showing_refusal(screen: GameScreen[R]) -> Iterator[None]:
    """If the campaign refuses a choice, the rest of the block is skipped and the player told."""
    try:
        yield
    except Closed as reason:
        screen.notify(str(reason), severity="warning", markup=False)


class CampaignPage(Page[R]):
    def __init__(self, session: CampaignSession) -> None:
        super().__init__()
        self.session, self.campaign = session, session.campaign

    def on_mount(self) -> None:
        self.show_date()

    def show_date(self) -> None:
        campaign, stats = self.campaign, self.campaign.you.stats
        self.set_banner(
            self.heading,
            f"PL {stats['pl']:,} · HP {stats['hp']:,} · {campaign.you.zeni:,} zeni"
            f" · {weekday(campaign.state.day)[:3]} {today.clock(campaign)}",
        )


class OfferPage(CampaignPage[Any]):
    """A `Menu` of offers, with the stakes of the highlighted one in `#stakes`."""

    BINDINGS = [Binding("f2", "abilities", "Foe's abilities", key_display="F2")]

    def match_ahead(self) -> Match | None:
        """The fight that F2 shows: that of the highlighted offer."""
        current = next((menu.current for menu in self.query(Menu)), None)
        return offered_match(self.campaign, current.value) if current else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "abilities" or self.match_ahead() is not None

    def action_abilities(self) -> None:
        if match := self.match_ahead():
            self.app.push_screen(AbilitiesScreen(match))

    def list_offers(self, offers: Sequence[Offer], tags: bool = True) -> None:
        self.query_one(Menu).offer([_menu_item(offer, tags) for offer in offers])

    def on_menu_moved(self, event: Menu.Moved) -> None:
        self.look_at(event.choice.value)
        self.refresh_bindings()

    def look_at(self, offer: Offer) -> None:
        self.query_one("#stakes", Static).update(stakes_text(offer))

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        offer: Offer = event.value
        if offer.warning:
            choices = [MenuItem("Think again", False), MenuItem(offer.title, True)]
            asking = Ask("Are you sure?", offer.warning, choices)
            self.app.push_screen(asking, lambda sure: self.chosen(offer) if sure else None)
        else:
            self.chosen(offer)

    def chosen(self, offer: Offer) -> None:
        self.leave(offer)


def stakes_text(offer: Offer) -> Content:
    alarm = offer.closed or offer.warning
    return Content.assemble((alarm and f"{alarm} ", "bold $error"), described(offer.stakes))


def _menu_item(offer: Offer, tags: bool) -> MenuItem:
    # Why it is closed is too long for the row, so the stakes give it.
    mark, tag = "✗" if offer.closed else "", offer.tag if tags else ""
    return MenuItem(offer.title, offer, f"{mark} {tag}".strip(), offer.closed)


def news_line(campaign: Campaign) -> Content:
    return Content.styled(" ".join(each.line for each in campaign.news if each.line), "$success")
