"""What is kept of a fight: its replay, how the player typed, and its place in the records."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.content.definitions.feats import Mode
from game.play.live import LiveFight
from game.play.records.transcripts import transcript_keeper
from game.storage.settings import HISTORY, Typing
from game.transcripts.recorded_fight import RecordedFight
from game.ui.app import FiveCount

if TYPE_CHECKING:
    from game.play.records.keeping import Entered


def recorder(
    game: FiveCount, recorded: RecordedFight, *also: Path, resumed: bool = False
) -> Callable[[RecordedFight], None]:
    """A `transcript_keeper` for this game."""
    now = game.wall_clock()
    return transcript_keeper(recorded, game.home.replays, now, game.warn, also, resumed)


def note_typing(game: FiveCount, live: LiveFight) -> None:
    """Add the fight to the player's history. Call it before showing the report."""
    if live.typing and not live.pace.keys_per_beat:
        history = (*game.settings.history, live.typing)[-HISTORY:]
        game.remember(history=history, fights_since_fit=game.settings.fights_since_fit + 1)


def note_result(
    game: FiveCount, recorded: RecordedFight, mode: Mode, typing: Typing | None
) -> "Entered":
    """Enter a finished fight in the records, once. Give its `feats` to the report."""
    from game.play.records.keeping import record_fight  # slow to import, and not needed to start

    entered = record_fight(game.catalogue, game.home, recorded, mode, typing, game.wall_clock())
    if entered.trouble:
        game.warn(entered.trouble)
    return entered
