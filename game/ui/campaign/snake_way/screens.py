"""The places where a choice is made: the check-in, a fork in the road, and the planet."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from game.campaign.calendar import hub
from game.campaign.campaign import Campaign
from game.campaign.death import dying
from game.campaign.death.residents import Resident, residents
from game.campaign.definitions.snake_way import Planet
from game.campaign.definitions.story import Encounter
from game.campaign.encounters import scenes
from game.campaign.offers import Offer
from game.campaign.snake_way import journey, planet
from game.play.campaign.session import CampaignSession
from game.ui.art.actors import Motion
from game.ui.art.canvas import Canvas
from game.ui.campaign.hunt import summoning
from game.ui.campaign.page import CampaignPage, OfferPage, news_line, stakes_text
from game.ui.campaign.scenes.screen import spoken
from game.ui.campaign.snake_way import places
from game.ui.campaign.snake_way.planet import at_rest
from game.ui.campaign.snake_way.route import route
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.painted import Painted
from game.ui.widgets.showcase import Showcase

TO_THE_ROAD, CALL = "to-the-road", "call"
MOST_ANSWERS = 7  # rows
LEAVE = Binding("escape", "back", "Leave the campaign", key_display="Esc")


class PlaceScreen(OfferPage):
    """Gives the chosen offer, or None for Esc."""

    DEFAULT_CSS = """
    PlaceScreen {
        Pixels { height: 1fr; }
        #text { height: auto; max-height: 6; padding: 0 1; }
        #answers { border-top: solid $line; padding: 0 1; }
        #route { height: 1; }
        #stakes { width: 1fr; padding-left: 1; }
    }
    """

    def __init__(
        self,
        session: CampaignSession,
        heading: str,
        picture: MovingPicture,
        text: str,
        offers: Sequence[Offer],
    ) -> None:
        super().__init__(session)
        self.heading, self.picture, self.text, self.offers = heading, picture, text, offers

    def body(self) -> ComposeResult:
        yield self.picture
        yield from self.under_the_picture()
        lines = (self.news(), spoken(self.text.strip()))
        yield Static(Content(" ").join(line for line in lines if line), id="text")
        yield Horizontal(Menu(), Static(id="stakes"), id="answers")

    def news(self) -> Content:
        return news_line(self.campaign)

    def under_the_picture(self) -> ComposeResult:
        yield from ()

    def on_mount(self) -> None:
        self.list_offers(self.offers)

    def on_resize(self) -> None:
        """The answers take only the rows that they need."""
        menu, width = self.query_one(Menu), self.size.width - 2
        menu.styles.width = listed = min(menu.width_needed(1), width // 2 + 2)
        beside = max(1, width - listed - 1)
        said = (stakes_text(each).get_height({}, beside) for each in self.offers)
        rows = min(MOST_ANSWERS, max([len(self.offers), *said]))
        self.query_one("#answers").styles.height = rows + 1


def _call(campaign: Campaign) -> list[Offer]:
    names = [each.sheet.name for each in residents(campaign)]
    more = f", and {len(names) - 5} more" if len(names) > 5 else ""
    stakes = f"It takes no time. {', '.join(names[:5])}{more}."
    return [Offer(CALL, "Call on the dead", str(len(names)), stakes)] if names else []


def _if_dead(campaign: Campaign) -> str:
    return f"\n{dying.progress(campaign)}" if campaign.dead else ""


class CheckInScreen(PlaceScreen):
    HELP = """
    You are dead until your friends have found the dragon balls that you did not hold, and spent the
    wish on you. The calendar goes on. Snake Way is open, and King Kai teaches the dead too.
    """
    BINDINGS = [LEAVE]

    def __init__(self, session: CampaignSession) -> None:
        campaign = session.campaign
        road = Offer(TO_THE_ROAD, "Snake Way", "", journey.summary(campaign))
        lessons = [offer for offer in hub.lessons(campaign) if not offer.closed]
        offers = [*lessons, road, *_call(campaign), hub.day_end(campaign), *dying.waiting(campaign)]
        text = dying.progress(campaign)
        if campaign.state.boss_day < campaign.state.alive_day:
            text += f" That is too late for {campaign.place_at_stake}."
        super().__init__(
            session, "The next dimension", MovingPicture(places.check_in(session)), text, offers
        )


class WishScreen(PlaceScreen):
    """The friends' wish, told under the dragon as he rises."""

    HELP = "Your friends have spent the wish on you. The balls scatter, and are stone for a while."
    BINDINGS = [Binding("escape", "back", "Skip", key_display="Esc")]

    def __init__(self, session: CampaignSession, scene: Encounter) -> None:
        campaign = session.campaign

        def paint(width: int, height: int, seconds: float) -> Canvas:
            return summoning.painter(session, campaign.home, seconds)(width, height)

        picture, text = MovingPicture(paint, summoning.ARRIVED), campaign.with_name(scene.text)
        super().__init__(session, scene.name, picture, text, scenes.offers(campaign))

    def news(self) -> Content:
        return Content()  # it would give the wish away

    def action_back(self) -> None:
        self.leave(next((offer for offer in self.offers if offer.id == scenes.GO_ON), None))


class SnakeWayScreen(PlaceScreen):
    HELP = """
    Snake Way is open every day: to the living from their home world, and to the dead wherever they
    fell. Each morning, run one of the ways or walk. The figure beside each is the stretches that it
    covers. The road pays less than training: go for what King Kai teaches.
    """

    def __init__(self, session: CampaignSession) -> None:
        campaign = session.campaign
        text = journey.outlook(campaign)
        if campaign.state.on_the_road:
            offers = sorted(journey.onward(campaign), key=lambda offer: bool(offer.warning))
        else:
            offers = journey.offers(campaign)
            if campaign.content.road and not campaign.dead:
                text += " Until then, nothing else. Turn back any morning, and lose your place."
            if campaign.state.laps:
                text += " King Kai knows you already."
        text += _if_dead(campaign)
        super().__init__(
            session,
            "Snake Way",
            MovingPicture(places.on_the_road(session, "stand")),
            text,
            [*offers, *_call(campaign)],
        )

    def under_the_picture(self) -> ComposeResult:
        yield Painted(id="route")

    def on_resize(self) -> None:
        row = route(self.game.ink, self.campaign, self.size.width, self.campaign.state.stretch)
        self.query_one("#route", Painted).show([row])

    def on_menu_moved(self, event: Menu.Moved) -> None:
        """The picture shows the way that the cursor is on."""
        id, road = event.choice.value.id, self.campaign.content.road
        way = road.ways.get(id) if road else None
        motion: Motion = "stand"
        if self.campaign.state.stretch and id not in (CALL, journey.TURN_BACK):
            motion = "walk" if id == journey.WALK else "run"
        self.query_one(MovingPicture).play(
            places.on_the_road(self.session, motion, way.sky if way else ())
        )


class PlanetScreen(PlaceScreen):
    HELP = """
    Pass King Kai's test and he will teach you, here or under Lessons from anywhere. A few things
    can be done only here, and coming back means the whole road again.
    """
    BINDINGS = [LEAVE]

    def __init__(self, session: CampaignSession, here: Planet) -> None:
        campaign = session.campaign
        text = (here.again if planet.greeted(campaign) else here.text).strip() + _if_dead(campaign)
        super().__init__(
            session,
            here.name,
            MovingPicture(at_rest(session, here)),
            campaign.with_name(text),
            planet.offers(campaign),
        )


class ResidentsScreen(CampaignPage[None]):
    HELP = "Everyone whom you have finished is here, and so is any friend who has died."
    heading = "The dead"

    def body(self) -> ComposeResult:
        yield Showcase(Menu(), places.meeting(self.session, residents(self.campaign)[0]))

    def on_mount(self) -> None:
        listed = residents(self.campaign)
        items = [
            MenuItem(each.sheet.name, each, "friend" if each.friend else "") for each in listed
        ]
        self.query_one(Menu).offer(items)
        self.query_one(Showcase).make_room_for(spoken(each.text) for each in listed)

    def on_menu_moved(self, event: Menu.Moved) -> None:
        resident: Resident = event.choice.value
        self.query_one(MovingPicture).play(places.meeting(self.session, resident))
        self.query_one(Showcase).tell(resident.sheet.name, spoken(resident.text))

    def on_menu_chosen(self) -> None:
        self.query_one(Menu).action_cursor_down()
