"""A campaign in its slot: saved after every choice, with fights that survive a closed terminal."""

from collections.abc import Callable

from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.encounters import fights, scenes
from game.campaign.guard import Act, P
from game.campaign.state.campaign import Attempt
from game.content.catalogue import Catalogue
from game.play.absence import FORFEIT
from game.play.fight_file import FightFile
from game.play.pace import Pace, pace_for
from game.rules.match import PLAYER
from game.storage.saved_state import as_json
from game.storage.settings import Settings
from game.storage.slots import Save, Slot
from game.transcripts.recorded_fight import RecordedFight

CHECKPOINT = 0.5  # seconds between saves of a drill, and so the most of one that a kill can undo


class CampaignSession:
    def __init__(
        self, catalogue: Catalogue, slot: Slot, campaign: Campaign, wall_clock: Callable[[], float]
    ) -> None:
        self.catalogue, self.slot, self.campaign = catalogue, slot, campaign
        self.wall_clock = wall_clock
        self.unsaved = ""  # why the last save failed
        self.fight_file = FightFile(slot.fight, wall_clock)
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

    def new_fight(self, difficulty: str, pace: Pace) -> RecordedFight:
        campaign, step = self.campaign, self.campaign.step
        assert step
        place = campaign.content.encounters[step.encounter].backdrop or campaign.world.backdrop
        match, seed = fights.match_for(campaign, step), fights.seed_for(campaign)
        return RecordedFight(match, seed, difficulty, str(pace), place, step.boss)

    def settle(self, recorded: RecordedFight, wpm: float = 0) -> None:
        """A fight left unfinished is a forfeit (1.4). Raises `Closed`."""
        if not recorded.fight.outcome:
            recorded.play(PLAYER, FORFEIT)
        self.do(fights.settle, recorded.fight, recorded.heading.seed, round(wpm))
