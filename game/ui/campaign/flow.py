"""The screen under all the others: it reads the agenda, and puts up whatever comes next."""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.screen import Screen

from game.campaign.calendar import hub, snake_way
from game.campaign.campaign import Offer, Tale
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.saiyan import points
from game.campaign.state import Step
from game.content.problems import printable
from game.play.campaign.lesson_spar import Tuition
from game.play.campaign.session import Journey
from game.storage.slots import SlotError, Slots
from game.ui.campaign import opening
from game.ui.campaign.epilogue import EpilogueScreen
from game.ui.campaign.fight_flow import Ringside
from game.ui.campaign.hub.board import BoardScreen, PrizeScreen
from game.ui.campaign.hub.points import PointsScreen
from game.ui.campaign.hub.screen import HubScreen
from game.ui.campaign.hunt.dragon import DragonScreen
from game.ui.campaign.hunt.screen import HuntScreen
from game.ui.campaign.page import showing_refusal
from game.ui.campaign.scenes import scene_for
from game.ui.campaign.scenes.screen import SceneScreen
from game.ui.campaign.training.drill import DrillScreen
from game.ui.campaign.training.lesson_spar import TuitionScreen
from game.ui.campaign.training.snake_way import RoadScreen, sprinting
from game.ui.fight.records import prepare
from game.ui.widgets.dialogs import Ask, Notice
from game.ui.widgets.menu import Choice
from game.ui.widgets.screen import Scene


class Conductor(Scene[None]):
    def __init__(self, slot: str | None, hero: str | None) -> None:
        super().__init__()
        self.slot_name, self.hero = slot, hero
        self.place, self.place_day = "hub", 0  # where the player is, and since which day
        self._open = ExitStack()

    @property
    def tale(self) -> Tale:
        return self.journey.tale

    @property
    def ready(self) -> bool:
        """It is only ever on top between two screens, so keys wait for the next."""
        return False

    def body(self) -> ComposeResult:
        yield from ()

    def on_mount(self) -> None:
        self.run_worker(self._conduct())

    def on_unmount(self) -> None:
        self._open.close()

    async def show(self, screen: Screen[Any]) -> Any:
        return await self.app.push_screen_wait(screen)

    async def _conduct(self) -> None:
        try:
            journey = await self._opened()
        except (SlotError, OSError) as error:
            journey = await self.show(Notice("It cannot be opened", printable(str(error))))
        if journey:
            self.journey, self.ringside = journey, Ringside(self, journey)
            journey.do(lambda: None)
            while await self._next():
                pass
            await self._insist_on_saving()
        self._open.close()
        self.dismiss()

    async def _opened(self) -> Journey | None:
        slots, name = Slots(self.game.home.campaigns), self.slot_name
        slot = None if name is None else self._open.enter_context(slots.open(name))
        if slot and slot.in_use:
            return await opening.resumed(self.game, slot)
        journey = await opening.begun(self.game, slot, self.hero)
        if journey:
            self._open.callback(journey.slot.close)
            journey.save()
            if not self.hero:
                await self.until(partial(prepare, self.game))
        return journey

    async def until(self, flow: Callable[[Callable[[], None]], None]) -> None:
        """Wait for screens that announce their end with a callback."""
        over = asyncio.Event()
        flow(over.set)
        await over.wait()

    async def _insist_on_saving(self) -> None:
        while self.journey.unsaved:
            text = f"{printable(self.journey.unsaved)}\n\nThe last save is safe."
            choices = [Choice("Try again", True), Choice("Go on without saving", False)]
            if not await self.show(Ask("Not saved", text, choices)):
                self.journey.unsaved = ""
                return
            self.journey.save()

    async def _next(self) -> bool:
        """Show one screen, and act on its answer. False when the player leaves."""
        await self._insist_on_saving()
        tale, step = self.tale, self.tale.step
        after_fight = tale.run.report or (step and step.kind == "retry")
        if not after_fight and (news := next((each for each in tale.news if each.text), None)):
            tale.news[tale.news.index(news)] = news._replace(text="")
            await self.show(scene_for.news(self.journey, news))
            return True
        with showing_refusal(self):
            return await (self._attend(step) if step else self._visit())
        return True

    async def _attend(self, step: Step) -> bool:
        journey, tale = self.journey, self.tale
        match step.kind:
            case "scene":
                if step.encounter == tale.world.dragon:
                    await self.show(DragonScreen(journey))
                return await self._ask(scene_for.encounter(journey, step))
            case "retry":
                return await self._ask(scene_for.defeat(journey, step))
            case "heal":
                if not await self.show(scene_for.healing(journey)):
                    return False
                journey.do(partial(fights.carry_on, tale))
            case "spend":
                split = await self.show(PointsScreen(journey))
                journey.do(partial(points.spend, tale, split or {}))
            case "prize":
                if not (prize := await self.show(PrizeScreen(journey))):
                    return False
                journey.do(partial(points.learn, tale, prize.id))
            case "fight":
                if self.place == "town":
                    self.place = "hub"  # in town, one Enter too many would start another
                await self.ringside.fight()
            case "report":
                await self.ringside.report()
                journey.do(partial(fights.carry_on, tale))
            case "drill":
                await self._drill()
            case "sprint":
                lines = [("Run!", snake_way.sprint_words(tale))]
                running, end = sprinting(journey), partial(snake_way.end_sprint, tale)
                await self.show(DrillScreen(journey, "Snake Way", lines, running, end))
            case _:
                await self.show(EpilogueScreen(journey))
                return False
        return True

    async def _drill(self) -> None:
        journey, tale = self.journey, self.tale
        (master, lesson), end = scenes.lesson(tale), partial(scenes.end_drill, tale)
        await self.until(partial(prepare, self.game))
        if lesson.drill:
            painter, lines = scene_for.painter(journey, master), scenes.drill_lines(lesson)
            await self.show(DrillScreen(journey, master.name, lines, lambda _: painter, end))
        else:
            tuition = Tuition(tale, journey.drill_pace(self.game.settings))
            if possible := tuition.possible:
                await self.show(TuitionScreen(journey, tuition))
            journey.do(partial(end, tuition.passed or not possible))

    async def _ask(self, screen: SceneScreen | BoardScreen) -> bool:
        offer: Offer | None = await self.show(screen)
        if offer:
            self.journey.take(offer)
        return offer is not None

    async def _visit(self) -> bool:
        journey, tale = self.journey, self.tale
        if tale.run.day != self.place_day or (self.place == "search" and hunt.closed(tale)):
            self.place = "hub"
        place, self.place_day = self.place, tale.run.day
        if place == "hub":
            self.place = await self.show(HubScreen(journey))
            self.place_day = tale.run.day
            return self.place is not None
        if place == "search":
            stay = await self.show(HuntScreen(journey))
        elif place == "road":
            stay = await self._ask(RoadScreen(journey))
        elif place == "lessons":
            stay = await self._ask(BoardScreen(journey, "Lessons", hub.lessons(tale)))
        else:
            stay = await self._ask(BoardScreen(journey, "Town", hub.town(tale)))
        self.place = place if stay else "hub"
        return True
