"""The transcript beside a save, from which a fight that broke off is resumed."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.content.problems import bad_file
from game.play.absence import Absence
from game.storage.atomic import set_aside
from game.storage.settings import Settings
from game.transcripts.recorded_fight import RecordedFight

HEARTBEAT = 2.0  # seconds between notes that the player is still at the fight


class FightFile:
    def __init__(self, path: Path, wall_clock: Callable[[], float]) -> None:
        self.path, self.wall_clock = path, wall_clock
        self.writable = True  # False while it must not be written over

    def read(self) -> RecordedFight | None:
        """Raises `BadFile` if there is a transcript that cannot be read."""
        path, self.writable = self.path, True
        if not path.exists():
            return None
        if not path.stat().st_size:
            raise bad_file(path, "The file is empty.")
        # Slow to import, and most saves are not in the middle of a fight.
        from game.transcripts.reading import read_transcript
        from game.transcripts.referee import resume

        transcript = read_transcript(path)
        for line in transcript.lines:
            if not line.spoken:
                raise bad_file(path, "The game did not write this line.", line.number)
        return resume(transcript)

    def keep_unreadable(self) -> Path:
        """Move it out of the next fight's way. Raises `OSError`, and then it is left alone."""
        self.writable = False
        kept = set_aside(self.path)
        self.writable = True
        return kept

    def still_here(self) -> None:
        """Date the transcript now. Absence is timed from that date, even if the game is killed."""
        if self.writable:
            now = self.wall_clock()
            with suppress(OSError):
                os.utime(self.path, (now, now))

    def absence(self, recorded: RecordedFight, settings: Settings) -> Absence:
        """Since the player was last seen at the fight. A clock set back counts as no time."""
        away = 0.0
        with suppress(OSError):
            away = max(0.0, self.wall_clock() - self.path.stat().st_mtime)
        return Absence(recorded.match.rules, settings, self.wall_clock, away)
