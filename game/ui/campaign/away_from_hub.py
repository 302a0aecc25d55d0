"""Whatever takes the player from the hub: a step on the agenda, or a place to visit."""

from functools import partial

from game.campaign import spending
from game.campaign.calendar import days, hub
from game.campaign.encounters import fights, growth, scenes
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step
from game.play.campaign.lesson_spar import LessonSpar
from game.play.campaign.session import CampaignSession
from game.ui.campaign.allies import AlliesScreen
from game.ui.campaign.ending import attend_ending
from game.ui.campaign.fight_flow import FightFlow
from game.ui.campaign.growth.one_hit import OneHitScreen
from game.ui.campaign.hub.board import BoardScreen, PrizeScreen
from game.ui.campaign.hub.points import PointsScreen
from game.ui.campaign.hunt.dragon import DragonScreen
from game.ui.campaign.hunt.screen import HuntScreen
from game.ui.campaign.page import OfferPage
from game.ui.campaign.scenes import scene_for
from game.ui.campaign.snake_way.flow import SnakeWayFlow
from game.ui.campaign.training.drill import DrillScreen
from game.ui.campaign.training.flow import attend_breakthrough
from game.ui.campaign.training.lesson_spar import LessonSparScreen
from game.ui.dojo.offers import prepare
from game.ui.widgets.flow import Flow


class AwayFromHub:
    def __init__(self, flow: Flow, session: CampaignSession) -> None:
        self.flow, self.session = flow, session
        self.fight_flow, self.snake_way = FightFlow(flow, session), SnakeWayFlow(flow, session)

    async def attend(self, step: Step) -> bool:
        """False if the player leaves the campaign."""
        session, campaign = self.session, self.session.campaign
        match step.kind:
            case "scene" if hits := growth.one_hit_choices(campaign):
                await self._one_hit(hits)
            case "scene" if self.snake_way.is_friends_wish(step):
                return await self.snake_way.wish(step)
            case "scene":
                if step.encounter == campaign.world.dragon:
                    await self.flow.show(DragonScreen(session))
                return await self._ask(scene_for.encounter(session, step))
            case "retry":
                return await self._ask(scene_for.defeat(session, step))
            case "spend":
                split = await self.flow.show(PointsScreen(session))
                session.do(spending.spend, split or {})
            case "prize":
                if not (prize := await self.flow.show(PrizeScreen(session))):
                    return False
                session.do(spending.learn, prize.id)
            case "fight":
                await self.fight_flow.fight()
            case "report":
                await self.fight_flow.report()
                session.do(fights.carry_on)
            case "trial" | "talent":
                return await attend_breakthrough(self.flow, session, step)
            case "drill":
                await self._drill()
            case "road" | "sprint" | "chase":
                return await self.snake_way.attend(step)
            case _:
                return await attend_ending(self.flow, session)
        return True

    async def visit(self, place: str) -> bool:
        """Whether the player stays there."""
        session, campaign = self.session, self.session.campaign
        match place:
            case "search":
                return bool(await self.flow.show(HuntScreen(session)))
            case "road":
                return await self.snake_way.fork()
            case "allies":
                return await self._ask(AlliesScreen(session)) and campaign.step is not None
            case "lessons":
                return await self._ask(BoardScreen(session, "Lessons", hub.lessons(campaign)))
            case _:
                return await self._ask(BoardScreen(session, "Town", hub.town(campaign)))

    async def _one_hit(self, hits: list[growth.Hit]) -> None:
        campaign = self.session.campaign
        scene = campaign.scene
        assert scene
        await self.flow.show(OneHitScreen(self.session, scene, hits))
        self.session.do(days.take, scenes.offers(campaign)[0])
        # The screen has told how it ended.
        campaign.news[:] = [
            each._replace(text="") if each.encounter == scene.id else each for each in campaign.news
        ]

    async def _drill(self) -> None:
        session, campaign = self.session, self.session.campaign
        (master, lesson), end = scenes.lesson(campaign), scenes.end_drill
        await self.flow.until(partial(prepare, hero=session.campaign.sheet))
        if lesson.drill:
            painter, lines = scene_for.painter(session, master), scenes.drill_lines(lesson)
            await self.flow.show(DrillScreen(session, master.name, lines, lambda _: painter, end))
        else:
            spar = LessonSpar(campaign, session.drill_pace(self.flow.game.settings))
            if spar.possible:
                await self.flow.show(LessonSparScreen(session, spar))
            session.do(end, spar.earned)

    async def _ask(self, screen: OfferPage) -> bool:
        offer: Offer | None = await self.flow.show(screen)
        if offer:
            self.session.do(days.take, offer)
        return offer is not None
