"""Puts up the screens of Snake Way and the check-in. Each method gives False for Esc."""

from functools import partial

from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.offers import Offer
from game.campaign.snake_way import course, journey, planet
from game.campaign.state.campaign import Step
from game.play.campaign.session import CampaignSession
from game.ui.campaign.snake_way import places, screens
from game.ui.campaign.snake_way.runs import ChaseScreen, RoadRunScreen
from game.ui.campaign.training.drill import DrillScreen
from game.ui.dojo.offers import prepare
from game.ui.widgets.flow import Flow
from game.ui.widgets.picture import Painter

SPRINT_SECONDS = 8  # of the road's picture, that a one-line sprint covers


class SnakeWayFlow:
    def __init__(self, flow: Flow, session: CampaignSession) -> None:
        self.flow, self.session = flow, session

    async def attend(self, step: Step) -> bool:
        """A `road`, `sprint` or `chase` step."""
        session, campaign = self.session, self.session.campaign
        if step.kind == "road":
            if here := planet.reached(campaign):
                return await self._ask(screens.PlanetScreen(session, here))
            return await self.fork()
        await self.flow.until(partial(prepare, hero=self.session.campaign.sheet))
        road, way = campaign.content.road, journey.way_ahead(campaign)
        if road and step.kind == "chase":
            await self.flow.show(ChaseScreen(session, road))
        elif road and way:
            await self.flow.show(RoadRunScreen(session, road, way))
        else:
            lines, picture = [("Run!", course.sprint_words(campaign))], partial(_sprinting, session)
            await self.flow.show(DrillScreen(session, "Snake Way", lines, picture, _end_sprint))
        return True

    def is_friends_wish(self, step: Step) -> bool:
        afterlife = self.session.campaign.content.afterlife
        return afterlife is not None and step.encounter == afterlife.wish

    async def wish(self, step: Step) -> bool:
        scene = self.session.campaign.content.encounters[step.encounter]
        offer: Offer | None = await self.flow.show(screens.WishScreen(self.session, scene))
        if offer:
            self.session.do(days.take, offer)
        return offer is not None

    async def fork(self) -> bool:
        return await self._ask(screens.SnakeWayScreen(self.session))

    async def check_in(self) -> bool:
        return await self._ask(screens.CheckInScreen(self.session))

    async def _ask(self, screen: screens.PlaceScreen) -> bool:
        offer: Offer | None = await self.flow.show(screen)
        if not offer:
            return False
        self.session.campaign.news.clear()  # it has been read, and the hub is days away
        if offer.id == screens.CALL:
            await self.flow.show(screens.ResidentsScreen(self.session))
        elif offer.id == screens.TO_THE_ROAD:
            await self.fork()
        else:
            self.session.do(days.take, offer)
        return True


def _sprinting(session: CampaignSession, typed: float) -> Painter:
    paint = places.on_the_road(session, "run")
    return lambda width, height: paint(width, height, typed * SPRINT_SECONDS)


def _end_sprint(campaign: Campaign, passed: bool) -> None:
    journey.end_run(campaign, course.Result(passed))
