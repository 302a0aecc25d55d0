"""A campaign fight: begun or resumed, fought, paid for once, and reported."""

from functools import partial

from game.campaign.encounters import fights, growth
from game.content.definitions.feats import Feat
from game.play.campaign.session import CampaignSession
from game.play.levels import level_played
from game.play.pace import pace_for
from game.rules.match import FOE
from game.transcripts.recorded_fight import RecordedFight
from game.ui.campaign.growth.then_and_now import ThenAndNowScreen
from game.ui.campaign.report import HealingReportScreen, healing_ahead, report_lines
from game.ui.dojo.offers import offer_refit, prepare
from game.ui.fight.records import note_result
from game.ui.fight.report import ReportScreen
from game.ui.fight.saved_fight import SavedFight
from game.ui.widgets.flow import Flow


class FightFlow:
    def __init__(self, flow: Flow, session: CampaignSession) -> None:
        self.flow, self.game, self.session = flow, flow.game, session
        self.recorded: RecordedFight | None = None
        self.saved = SavedFight(flow, session.fight_file)
        self.feats: list[Feat] = []  # won in the latest fight

    async def fight(self) -> None:
        self.recorded = await self.saved.fight(fights.seed_for(self.session.campaign), self._begin)
        self.session.settle(self.recorded, self.saved.typing.wpm if self.saved.typing else 0)
        self.feats = note_result(self.game, self.recorded, "campaign", self.saved.typing).feats

    async def _begin(self) -> RecordedFight:
        await self.flow.until(partial(prepare, hero=self.session.campaign.sheet))
        pace = pace_for(self.game.catalogue, self.game.settings)
        level = level_played(self.game.catalogue, self.game.settings.difficulty)
        return self.session.new_fight(level, pace)

    async def report(self) -> None:
        campaign = self.session.campaign
        report = campaign.state.report
        recorded = self.recorded or await self.saved.last("Its result stands, with no report.")
        if not (report and recorded):
            return
        extra = report_lines(campaign, report)
        screen = ReportScreen(recorded, self.saved.typing, extra)
        if healing := healing_ahead(campaign):
            screen = HealingReportScreen(recorded, self.saved.typing, extra, healing)
        screen.feats = self.feats
        await self.flow.show(screen)
        if recorded.heading.boss and report.verdict == "won":
            await self._show_growth(recorded)
        if not campaign.won:
            await self.flow.until(partial(offer_refit, hero=campaign.sheet))

    async def _show_growth(self, recorded: RecordedFight) -> None:
        campaign = self.session.campaign
        boss = growth.just_beaten(campaign, recorded.match.sheets[FOE].id)
        if boss and (grown := growth.then_and_now(campaign, boss)):
            await self.flow.show(ThenAndNowScreen(self.session, grown, recorded.heading.place))
