"""A campaign fight: begun or resumed, fought, paid for once, and reported."""

from functools import partial

from game.campaign.encounters import growth
from game.content.problems import BadFile, printable
from game.play.absence import FORFEIT
from game.play.campaign.session import HEARTBEAT, CampaignSession
from game.play.pace import pace_for
from game.rules.match import FOE, PLAYER
from game.storage.settings import Typing
from game.transcripts.recorded_fight import RecordedFight
from game.ui.campaign.growth.then_and_now import ThenAndNowScreen
from game.ui.campaign.report import HealingReportScreen, healing_ahead, report_lines
from game.ui.dojo.offers import offer_refit, prepare
from game.ui.fight.pause import AwayDialog, clock_face
from game.ui.fight.records import note_typing, recorder
from game.ui.fight.report import ReportScreen
from game.ui.fight.screen import FightScreen
from game.ui.widgets.dialogs import Notice
from game.ui.widgets.flow import Flow


class FightFlow:
    def __init__(self, flow: Flow, session: CampaignSession) -> None:
        self.flow, self.game, self.session = flow, flow.game, session
        self.recorded: RecordedFight | None = None
        self.typing: Typing | None = None

    async def fight(self) -> None:
        game, session = self.game, self.session
        last, self.typing = await self._last_fight("The fight starts from the bell."), None
        recorded = last if last and session.is_under_way(last) else None
        in_time = not recorded or recorded.fight.outcome or await self._back_in_time(recorded)
        resumed = recorded is not None
        if not resumed:
            await self.flow.until(partial(prepare, hero=self.session.campaign.sheet))
        pace = pace_for(game.catalogue, game.settings)
        recorded = self.recorded = recorded or session.new_fight(game.settings.difficulty, pace)
        files = [session.fight_file] if session.fight_file else []
        keep = recorder(game, recorded, *files, resumed=resumed)

        def record(recorded: RecordedFight) -> None:
            keep(recorded)
            session.still_here()

        if not in_time:
            recorded.play(PLAYER, FORFEIT)
        record(recorded)
        if not recorded.fight.outcome:
            live = session.live(recorded, game.settings.difficulty, pace)
            live.on_progress = record
            heartbeat = self.flow.set_interval(HEARTBEAT, session.still_here)
            await self.flow.show(FightScreen(live))
            heartbeat.stop()
            note_typing(game, live)
            self.typing = live.typing
        session.settle(recorded, self.typing.wpm if self.typing else 0)

    async def _last_fight(self, without_it: str) -> RecordedFight | None:
        """A transcript that cannot be read is named, and kept."""
        try:
            return self.session.last_fight()
        except BadFile as error:
            cause = str(error)
        try:
            kept = f"It is kept as {self.session.keep_unreadable_fight().name}."
        except OSError as error:
            kept = f"It is left as it is ({error.strerror}), so no fight can be resumed."
        text = f"{printable(cause.splitlines()[0])}\n\n{printable(kept)} {without_it}"
        await self.flow.show(Notice("The last fight's record cannot be read", text))
        return None

    async def _back_in_time(self, recorded: RecordedFight) -> bool:
        limit, foe = recorded.match.rules.away_seconds, recorded.match.sheets[FOE].name
        absence = self.session.absence(recorded, self.game.settings)
        if not absence.too_long():
            return not await self.flow.show(AwayDialog(absence, f"Your fight with {foe} is paused"))
        text = (
            f"You were gone from your fight with {foe} for more than {clock_face(limit)}, so it is"
            " a forfeit. Nobody dies of that. The relaxed setting lifts the limit."
        )
        await self.flow.show(Notice("Too late", text))
        return False

    async def report(self) -> None:
        campaign = self.session.campaign
        report = campaign.state.report
        recorded = self.recorded or await self._last_fight("Its result stands, with no report.")
        if not (report and recorded):
            return
        extra = report_lines(campaign, report)
        if healing := healing_ahead(campaign):
            await self.flow.show(HealingReportScreen(recorded, self.typing, extra, healing))
        else:
            await self.flow.show(ReportScreen(recorded, self.typing, extra))
        if recorded.heading.boss and report.verdict == "won":
            await self._show_growth(recorded)
        if not campaign.won:
            await self.flow.until(offer_refit)

    async def _show_growth(self, recorded: RecordedFight) -> None:
        campaign = self.session.campaign
        boss = growth.just_beaten(campaign, recorded.match.sheets[FOE].id)
        if boss and (grown := growth.then_and_now(campaign, boss)):
            await self.flow.show(ThenAndNowScreen(self.session, grown, recorded.heading.place))
