"""The screen under all the others: it reads the agenda, and puts up whatever comes next."""

from functools import partial

from game.campaign import spending
from game.campaign.calendar import days, hub
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, growth, scenes
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step
from game.play.campaign.lesson_spar import LessonSpar
from game.play.campaign.session import CampaignSession
from game.storage.slots import Slots
from game.ui.campaign import opening
from game.ui.campaign.allies import AlliesScreen
from game.ui.campaign.ending import attend_ending
from game.ui.campaign.fight_flow import FightFlow
from game.ui.campaign.growth.one_hit import OneHitScreen
from game.ui.campaign.hub.board import BoardScreen, PrizeScreen
from game.ui.campaign.hub.points import PointsScreen
from game.ui.campaign.hub.screen import HubScreen
from game.ui.campaign.hunt.dragon import DragonScreen
from game.ui.campaign.hunt.screen import HuntScreen
from game.ui.campaign.page import OfferPage, showing_refusal
from game.ui.campaign.scenes import scene_for
from game.ui.campaign.snake_way.flow import SnakeWayFlow
from game.ui.campaign.training.drill import DrillScreen
from game.ui.campaign.training.flow import attend_breakthrough
from game.ui.campaign.training.lesson_spar import LessonSparScreen
from game.ui.dojo.offers import prepare
from game.ui.widgets.saving import SavedGameFlow, insist_on_saving


class CampaignFlow(SavedGameFlow[CampaignSession]):
    """Continues the slot's campaign, or starts one: with the default Saiyan if `hero` names one."""

    def __init__(
        self, slot: str | None = None, hero: str | None = None, rank: int | None = None
    ) -> None:
        super().__init__()
        self.slot_name, self.hero, self.rank = slot, hero, rank
        self.place, self.place_day = "hub", 0  # where the player is, and since which day

    async def play(self, session: CampaignSession) -> None:
        self.session, self.fight_flow = session, FightFlow(self, session)
        self.snake_way = SnakeWayFlow(self, session)
        session.do(days.advance)
        while await self._next():
            pass

    async def opened(self) -> CampaignSession | None:
        slots, name = Slots(self.game.home.campaigns), self.slot_name
        slot = None if name is None else self.locks.enter_context(slots.open(name))
        if slot and slot.in_use:
            return await opening.resumed(self.game, slot)
        session = await opening.begun(self.game, slot, self.hero, self.rank)
        if session:
            self.locks.callback(session.slot.close)
            session.save()
            if not self.hero:
                await self.until(partial(prepare, hero=session.campaign.sheet))
        return session

    async def _next(self) -> bool:
        """Show one screen, and act on its answer. False when the player leaves."""
        await insist_on_saving(self.game, self.session)
        campaign, step = self.session.campaign, self.session.campaign.step
        after_fight = campaign.state.report or (step and step.kind == "retry")
        if not after_fight and (news := next((each for each in campaign.news if each.text), None)):
            campaign.news[campaign.news.index(news)] = news._replace(text="", line="")
            await self.show(scene_for.news(self.session, news))
            return True
        with showing_refusal(self):
            return await (self._attend(step) if step else self._visit())
        return True

    async def _attend(self, step: Step) -> bool:
        session, campaign = self.session, self.session.campaign
        match step.kind:
            case "scene" if hits := growth.one_hit_choices(campaign):
                await self._one_hit(hits)
            case "scene" if self.snake_way.is_friends_wish(step):
                return await self.snake_way.wish(step)
            case "scene":
                if step.encounter == campaign.world.dragon:
                    await self.show(DragonScreen(session))
                return await self._ask(scene_for.encounter(session, step))
            case "retry":
                return await self._ask(scene_for.defeat(session, step))
            case "spend":
                split = await self.show(PointsScreen(session))
                session.do(spending.spend, split or {})
            case "prize":
                if not (prize := await self.show(PrizeScreen(session))):
                    return False
                session.do(spending.learn, prize.id)
            case "fight":
                if self.place == "town":
                    self.place = "hub"  # in town, one Enter too many would start another
                await self.fight_flow.fight()
            case "report":
                await self.fight_flow.report()
                session.do(fights.carry_on)
            case "trial" | "talent":
                return await attend_breakthrough(self, session, step)
            case "drill":
                await self._drill()
            case "road" | "sprint" | "chase":
                return await self.snake_way.attend(step)
            case _:
                return await attend_ending(self, session)
        return True

    async def _one_hit(self, hits: list[growth.Hit]) -> None:
        campaign = self.session.campaign
        scene = campaign.scene
        assert scene
        await self.show(OneHitScreen(self.session, scene, hits))
        self.session.do(days.take, scenes.offers(campaign)[0])
        # The screen has told how it ended.
        campaign.news[:] = [
            each._replace(text="") if each.encounter == scene.id else each for each in campaign.news
        ]

    async def _drill(self) -> None:
        session, campaign = self.session, self.session.campaign
        (master, lesson), end = scenes.lesson(campaign), scenes.end_drill
        await self.until(partial(prepare, hero=session.campaign.sheet))
        if lesson.drill:
            painter, lines = scene_for.painter(session, master), scenes.drill_lines(lesson)
            await self.show(DrillScreen(session, master.name, lines, lambda _: painter, end))
        else:
            spar = LessonSpar(campaign, session.drill_pace(self.game.settings))
            if spar.possible:
                await self.show(LessonSparScreen(session, spar))
            session.do(end, spar.earned)

    async def _ask(self, screen: OfferPage) -> bool:
        offer: Offer | None = await self.show(screen)
        if offer:
            self.session.do(days.take, offer)
        return offer is not None

    async def _visit(self) -> bool:
        session, campaign = self.session, self.session.campaign
        if campaign.state.death:
            return await self.snake_way.check_in()
        search_over = self.place == "search" and hunt.closed(campaign)
        if campaign.state.day != self.place_day or search_over:
            self.place = "hub"
        place, self.place_day = self.place, campaign.state.day
        if place == "hub":
            self.place = await self.show(HubScreen(session))
            self.place_day = campaign.state.day
            return self.place is not None
        if place == "search":
            stay = await self.show(HuntScreen(session))
        elif place == "road":
            stay = await self.snake_way.fork()
        elif place == "allies":
            stay = await self._ask(AlliesScreen(session)) and campaign.step is not None
        elif place == "lessons":
            stay = await self._ask(BoardScreen(session, "Lessons", hub.lessons(campaign)))
        else:
            stay = await self._ask(BoardScreen(session, "Town", hub.town(campaign)))
        self.place = place if stay else "hub"
        return True
