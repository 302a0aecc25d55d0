"""A campaign in its slot: saved after every choice, with fights that survive a closed terminal."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.ai.foe import AiFighter
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.encounters import fights, scenes
from game.campaign.guard import Act, P
from game.campaign.state.campaign import Attempt
from game.content.catalogue import Catalogue
from game.content.problems import bad_file
from game.play.absence import FORFEIT, Absence
from game.play.live import LiveFight
from game.play.pace import Pace, pace_for
from game.rules.match import FOE, PLAYER
from game.storage.atomic import set_aside
from game.storage.saved_state import as_json
from game.storage.settings import Settings
from game.storage.slots import Save, Slot
from game.transcripts.reading import read_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import resume

HEARTBEAT = 2.0  # seconds between notes that the player is still at the fight
CHECKPOINT = 0.5  # seconds between saves of a drill, and so the most of one that a kill can undo


class CampaignSession:
    def __init__(
        self, catalogue: Catalogue, slot: Slot, campaign: Campaign, wall_clock: Callable[[], float]
    ) -> None:
        self.catalogue, self.slot, self.campaign = catalogue, slot, campaign
        self.wall_clock = wall_clock
        self.unsaved = ""  # why the last save failed
        self.fight_file: Path | None = slot.fight  # None while it must not be written over
        self._checkpoint = 0.0

    def do(self, choice: Act[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """Make a choice in the campaign, and save. Raises `Closed`, and then nothing has changed.

        In free time the earlier lines of news have been read, so they are dropped.
        """
        campaign = self.campaign
        read = 0 if campaign.step else len(campaign.news)
        choice(campaign, *args, **kwargs)
        campaign.news[:read] = [each for each in campaign.news[:read] if each.text]
        days.advance(campaign)
        self.save()

    def save(self) -> None:
        state, you, played = self.campaign.state, self.campaign.you, max(0.0, self.wall_clock())
        try:
            self.slot.save(Save(you.name, state.day, you.stats["pl"], played, as_json(state)))
        except OSError as error:
            self.unsaved = f"{error.strerror}, so {self.slot.path} could not be written."
        else:
            self.unsaved = ""

    def drill_pace(self, settings: Settings) -> Pace:
        """A drill or a sprint keeps the pace that it began at."""
        attempt = self.campaign.attempt
        return pace_for(self.catalogue, settings, attempt.pace if attempt else None)

    def note_attempt(self, attempt: Attempt | None, leaving: bool = False) -> None:
        """Save a drill at once on a slip or a finished line, and otherwise now and then."""
        step, now = self.campaign.step, self.wall_clock()
        if not (attempt and step) or attempt == step.attempt:
            return
        last = step.attempt
        progressed = not last or (last.done, last.slips) != (attempt.done, attempt.slips)
        if leaving or progressed or abs(now - self._checkpoint) >= CHECKPOINT:
            self._checkpoint = now
            self.do(scenes.note_attempt, attempt)

    def last_fight(self) -> RecordedFight | None:
        """Raises `BadFile` if there is a transcript that cannot be read."""
        path = self.fight_file = self.slot.fight
        if not path.exists():
            return None
        if not path.stat().st_size:
            raise bad_file(path, "The file is empty.")
        transcript = read_transcript(path)
        for line in transcript.lines:
            if not line.spoken:
                raise bad_file(path, "The game did not write this line.", line.number)
        return resume(transcript)

    def keep_unreadable_fight(self) -> Path:
        """Move it out of the next fight's way. Raises `OSError`, and then it is left alone."""
        self.fight_file = None
        kept = set_aside(self.slot.fight)
        self.fight_file = self.slot.fight
        return kept

    def is_under_way(self, recorded: RecordedFight) -> bool:
        """Its seed tells the fight on the agenda from one that is already paid for."""
        return recorded.heading.seed == fights.seed_for(self.campaign)

    def new_fight(self, difficulty: str, pace: Pace) -> RecordedFight:
        campaign, step = self.campaign, self.campaign.step
        assert step
        place = campaign.content.encounters[step.encounter].backdrop or campaign.world.backdrop
        match, seed = fights.match_for(campaign, step), fights.seed_for(campaign)
        return RecordedFight(match, seed, difficulty, str(pace), place, step.boss)

    def live(self, recorded: RecordedFight, difficulty: str, pace: Pace) -> LiveFight:
        """A fight keeps the difficulty that it began with."""
        began = recorded.heading.difficulty
        level = began if began in self.catalogue.difficulties else difficulty
        foe = AiFighter(self.catalogue, level, FOE, recorded.heading.seed)
        return LiveFight(recorded, foe, pace)

    def still_here(self) -> None:
        """Date the transcript now. Absence is timed from that date, even if the game is killed."""
        if self.fight_file:
            now = self.wall_clock()
            with suppress(OSError):
                os.utime(self.fight_file, (now, now))

    def absence(self, recorded: RecordedFight, settings: Settings) -> Absence:
        """Since the player was last seen at the fight. A clock set back counts as no time."""
        away = 0.0
        with suppress(OSError):
            away = max(0.0, self.wall_clock() - self.slot.fight.stat().st_mtime)
        return Absence(recorded.match.rules, settings, self.wall_clock, away)

    def settle(self, recorded: RecordedFight, wpm: float = 0) -> None:
        """A fight left unfinished is a forfeit (1.4). Raises `Closed`."""
        if not recorded.fight.outcome:
            recorded.play(PLAYER, FORFEIT)
        self.do(fights.settle, recorded.fight, recorded.heading.seed, round(wpm))
