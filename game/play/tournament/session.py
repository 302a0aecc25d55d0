"""The player's tournaments in their file, saved after every choice."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from game.content.catalogue import Catalogue
from game.play.absence import FORFEIT
from game.play.fight_file import FightFile
from game.play.pace import Pace
from game.play.tournament.content import content_of, is_modded
from game.rules.match import PLAYER
from game.storage.tournament_file import TournamentFile
from game.tournament.definitions import Measure
from game.tournament.state import Career, Terms
from game.tournament.tournament import Tournament
from game.transcripts.recorded_fight import RecordedFight


def daily_seed(now: float) -> int:
    """The date in UTC, as 20260131."""
    return int(f"{datetime.fromtimestamp(now, UTC):%Y%m%d}")


@dataclass(frozen=True)
class Request:
    """Whichever terms the command line gave."""

    you: str | None = None
    seed: int | None = None
    rank: int | None = None
    daily: bool = False

    def allows(self, terms: Terms) -> bool:
        pairs = ((self.you, terms.you), (self.seed, terms.seed), (self.rank, terms.rank))
        return all(asked in (None, has) for asked, has in pairs)


class TournamentSession:
    """Its choices raise `Closed` as the tournament's do."""

    def __init__(
        self,
        catalogue: Catalogue,
        file: TournamentFile,
        career: Career,
        wall_clock: Callable[[], float],
    ) -> None:
        self.catalogue, self.file, self.career = catalogue, file, career
        self.fight_file = FightFile(file.fight, wall_clock)
        self.unsaved = ""  # why the last save failed

    @property
    def tournament(self) -> Tournament:
        """The latest, which must have all of its content."""
        state = self.career.latest
        assert state
        return Tournament(content_of(self.catalogue, state.tournament), state)

    def begin(self, terms: Terms, measure: Measure) -> None:
        self.career.begin(Tournament.drawn(content_of(self.catalogue), terms, measure).state)
        self._changed()

    def new_fight(self, pace: Pace) -> RecordedFight:
        tournament = self.tournament
        level, place = tournament.rank_rules.judgement, tournament.content.definition.backdrop
        return RecordedFight(tournament.match(), tournament.fight_seed, level, str(pace), place)

    def settle(self, recorded: RecordedFight, wpm: float = 0) -> None:
        """A fight left unfinished is a forfeit (1.4)."""
        if not recorded.fight.outcome:
            recorded.play(PLAYER, FORFEIT)
        self.tournament.settle(recorded.fight, recorded.heading.seed, round(wpm))
        self._changed()

    def take(self, talent: str) -> None:
        self.tournament.take(talent)
        self._changed()

    def withdraw(self) -> None:
        self.tournament.withdraw()
        self._changed()

    def abandon(self) -> None:
        """With no ending, so it needs none of the content."""
        self.career.abandon()
        self.save()

    def note_ending_seen(self) -> None:
        self.tournament.state.ending_seen = True
        self.save()

    def save(self) -> None:
        try:
            self.file.save(self.career)
        except OSError as error:
            self.unsaved = f"{error.strerror}, so {self.file.path} could not be written."
        else:
            self.unsaved = ""

    def _changed(self) -> None:
        """The result and the rank that it opens go into the same save as the last fight."""
        state = self.tournament.state
        state.modded |= is_modded(self.catalogue, state.terms.you)
        if state.over:
            self.career.enter_result()
        self.save()
