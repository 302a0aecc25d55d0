"""A campaign fight: begun or resumed, fought, paid for once, and reported."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.campaign.campaign import plural
from game.campaign.saiyan import points
from game.content.problems import BadFile, printable
from game.play.campaign.session import HEARTBEAT, Journey
from game.play.live import PLAYER
from game.play.pace import pace_for
from game.rules.commands import Command
from game.storage.settings import Typing
from game.transcripts.recorded_fight import Bout
from game.ui.fight.pause import Away, clock_face
from game.ui.fight.records import note_typing, offer_refit, prepare, recorder
from game.ui.fight.report import ReportScreen
from game.ui.fight.screen import FightScreen
from game.ui.widgets.dialogs import Notice

if TYPE_CHECKING:
    from game.ui.campaign.flow import Conductor


class Ringside:
    def __init__(self, conductor: Conductor, journey: Journey) -> None:
        self.conductor, self.game, self.journey = conductor, conductor.game, journey
        self.bout: Bout | None = None
        self.typing: Typing | None = None

    async def fight(self) -> None:
        game, journey = self.game, self.journey
        last, self.typing = await self._last_bout("The fight starts from the bell."), None
        bout = last if last and journey.is_under_way(last) else None
        in_time = not bout or bout.fight.outcome or await self._back_in_time(bout)
        resumed = bout is not None
        if not resumed:
            await self.conductor.until(partial(prepare, game))
        pace = pace_for(game.catalogue, game.settings)
        bout = self.bout = bout or journey.new_bout(game.settings.difficulty, pace)
        files = [journey.fight_file] if journey.fight_file else []
        keep = recorder(game, bout, *files, resumed=resumed)

        def record(bout: Bout) -> None:
            keep(bout)
            journey.still_here()

        if not in_time:
            bout.play(PLAYER, Command("forfeit"))
        record(bout)
        if not bout.fight.outcome:
            live = journey.live(bout, game.settings.difficulty, pace)
            live.on_progress = record
            heartbeat = self.conductor.set_interval(HEARTBEAT, journey.still_here)
            await self.conductor.show(FightScreen(live))
            heartbeat.stop()
            note_typing(game, live)
            self.typing = live.typing
        journey.settle(bout, self.typing.wpm if self.typing else 0)

    async def _last_bout(self, without_it: str) -> Bout | None:
        """A transcript that cannot be read is named, and kept."""
        try:
            return self.journey.last_bout()
        except BadFile as error:
            cause = str(error)
        try:
            kept = f"It is kept as {self.journey.keep_unreadable_fight().name}."
        except OSError as error:
            kept = f"It is left as it is ({error.strerror}), so no fight can be resumed."
        text = f"{printable(cause.splitlines()[0])}\n\n{printable(kept)} {without_it}"
        await self.conductor.show(Notice("The last fight's record cannot be read", text))
        return None

    async def _back_in_time(self, bout: Bout) -> bool:
        limit, foe = bout.match.rules.away_seconds, bout.match.sheets[1].name
        left = None if self.game.settings.relaxed else int(limit - self.journey.seconds_away())
        if left is None or left > 0:
            waiting = Away(left)
            waiting.heading = f"Your fight with {foe} is paused"
            return not await self.conductor.show(waiting)
        text = (
            f"You were gone from your fight with {foe} for more than {clock_face(limit)}, so it is"
            " a forfeit. Nobody dies of that. The relaxed setting lifts the limit."
        )
        await self.conductor.show(Notice("Too late", text))
        return False

    async def report(self) -> None:
        tale = self.journey.tale
        run, report = tale.run, tale.run.report
        bout = self.bout or await self._last_bout("Its result stands, with no report.")
        if not (report and bout):
            return
        before, after = (
            "/".join(map(str, each)) for each in (report.record_before, run.you.record)
        )
        spent = points.bought(tale, report.spent) or "kept for later"
        besides = max(0, sum(report.spent.values()) - report.points)
        earned = f"{report.points} and {besides:,} more" if besides else f"{report.points}"
        to_go = f"none: {plural(tale.economy.wins_a_move - run.wins, 'more win')} for the next"
        move = tale.story.book.moves.get(report.move)
        extra = [
            ("Points", f"{earned}: {spent}" if report.points else "none"),
            ("Record", f"{before} → {after}  (won/lost/tied)"),
            ("New move", move.name if move else to_go),
        ]
        await self.conductor.show(ReportScreen(bout, self.typing, extra))
        await self.conductor.until(partial(offer_refit, self.game))
