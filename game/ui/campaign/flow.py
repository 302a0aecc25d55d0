"""The screen under all the others: it reads the agenda, and puts up whatever comes next."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.campaign.calendar import days
from game.campaign.dragon_balls import hunt
from game.play.campaign.session import CampaignSession
from game.storage.slots import Slots
from game.ui.campaign import opening
from game.ui.campaign.hub.screen import HubScreen
from game.ui.campaign.page import showing_refusal
from game.ui.campaign.scenes import scene_for
from game.ui.widgets.saving import SavedGameFlow, insist_on_saving

if TYPE_CHECKING:
    from game.ui.campaign.away_from_hub import AwayFromHub


class CampaignFlow(SavedGameFlow[CampaignSession]):
    """Continues the slot's campaign, or starts one: with the default Saiyan if `hero` names one."""

    def __init__(
        self, slot: str | None = None, hero: str | None = None, rank: int | None = None
    ) -> None:
        super().__init__()
        self.slot_name, self.hero, self.rank = slot, hero, rank
        self.place, self.place_day = "hub", 0  # where the player is, and since which day

    async def play(self, session: CampaignSession) -> None:
        self.session = session
        session.do(days.advance)
        while await self._next():
            pass

    async def opened(self) -> CampaignSession | None:
        slots, name = Slots(self.game.home.campaigns), self.slot_name
        slot = None if name is None else self.locks.enter_context(slots.open(name))
        if slot and slot.in_use:
            return await opening.resumed(self.game, slot)
        # As with `_away_from_hub`: a run that is continued needs none of these.
        from game.ui.campaign.new_run import begun
        from game.ui.dojo.offers import prepare

        session = await begun(self.game, slot, self.hero, self.rank)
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
        if step and step.kind == "fight" and self.place == "town":
            self.place = "hub"  # in town, one Enter too many would start another
        with showing_refusal(self):
            return await (self._away_from_hub.attend(step) if step else self._visit())
        return True

    async def _visit(self) -> bool:
        campaign = self.session.campaign
        if campaign.state.death:
            return await self._away_from_hub.snake_way.check_in()
        search_over = self.place == "search" and hunt.closed(campaign)
        if campaign.state.day != self.place_day or search_over:
            self.place = "hub"
        self.place_day = campaign.state.day
        if self.place == "hub":
            self.place = await self.show(HubScreen(self.session))
            self.place_day = campaign.state.day
            return self.place is not None
        if not await self._away_from_hub.visit(self.place):
            self.place = "hub"
        return True

    @cached_property
    def _away_from_hub(self) -> "AwayFromHub":
        # Its screens are most of the campaign's code, and the hub opens sooner without them.
        from game.ui.campaign.away_from_hub import AwayFromHub

        return AwayFromHub(self, self.session)
