"""A fight that belongs to a saved game: begun or resumed, and written down as it goes."""

from collections.abc import Awaitable, Callable

from game.ai.foe import AiFighter
from game.content.problems import BadFile, printable
from game.play.absence import FORFEIT
from game.play.fight_file import HEARTBEAT, FightFile
from game.play.levels import level_played
from game.play.live import LiveFight
from game.play.pace import pace_for
from game.rules.match import FOE, PLAYER
from game.storage.settings import Typing
from game.transcripts.recorded_fight import RecordedFight
from game.ui.fight.pause import AwayDialog, clock_face
from game.ui.fight.records import note_typing, recorder
from game.ui.fight.screen import FightScreen
from game.ui.widgets.dialogs import Notice
from game.ui.widgets.flow import Flow


class SavedFight:
    def __init__(self, flow: Flow, file: FightFile) -> None:
        self.flow, self.game, self.file = flow, flow.game, file
        self.typing: Typing | None = None  # in the latest fight

    async def last(self, without_it: str) -> RecordedFight | None:
        """A transcript that cannot be read is named, and kept."""
        try:
            return self.file.read()
        except BadFile as error:
            cause = str(error)
        try:
            kept = f"It is kept as {self.file.keep_unreadable().name}."
        except OSError as error:
            kept = f"It is left as it is ({error.strerror}), so no fight can be resumed."
        text = f"{printable(cause.splitlines()[0])}\n\n{printable(kept)} {without_it}"
        await self.flow.show(Notice("The last fight's record cannot be read", text))
        return None

    async def under_way(self, seed: int) -> RecordedFight | None:
        """Its seed tells the fight that is due from one that is already settled."""
        last = await self.last("The fight starts from the bell.")
        return last if last and last.heading.seed == seed else None

    async def fight(
        self, seed: int, begin: Callable[[], Awaitable[RecordedFight]]
    ) -> RecordedFight:
        """Resume the fight with this seed, or else `begin` it, and play it to its end."""
        resumed, self.typing = await self.under_way(seed), None
        in_time = not resumed or resumed.fight.outcome or await self._back_in_time(resumed)
        recorded = resumed or await begin()
        files = [self.file.path] if self.file.writable else []
        keep = recorder(self.game, recorded, *files, resumed=resumed is not None)

        def record(recorded: RecordedFight) -> None:
            keep(recorded)
            self.file.still_here()

        if not in_time:
            recorded.play(PLAYER, FORFEIT)
        record(recorded)
        if not recorded.fight.outcome:
            live = self._live(recorded, record)
            heartbeat = self.flow.set_interval(HEARTBEAT, self.file.still_here)
            await self.flow.show(FightScreen(live))
            heartbeat.stop()
            note_typing(self.game, live)
            self.typing = live.typing
        return recorded

    def _live(self, recorded: RecordedFight, record: Callable[[RecordedFight], None]) -> LiveFight:
        """A fight keeps the difficulty that it began with."""
        catalogue, settings, began = self.game.catalogue, self.game.settings, recorded.heading
        level = level_played(catalogue, began.difficulty, settings.difficulty)
        foe = AiFighter(catalogue, level, FOE, began.seed)
        return LiveFight(recorded, foe, pace_for(catalogue, settings), record)

    async def _back_in_time(self, recorded: RecordedFight) -> bool:
        limit, foe = recorded.match.rules.away_seconds, recorded.match.sheets[FOE].name
        absence = self.file.absence(recorded, self.game.settings)
        if not absence.too_long():
            return not await self.flow.show(AwayDialog(absence, f"Your fight with {foe} is paused"))
        text = (
            f"You were gone from your fight with {foe} for more than {clock_face(limit)}, so it is"
            " a forfeit. Nobody dies of that. The relaxed setting lifts the limit."
        )
        await self.flow.show(Notice("Too late", text))
        return False
