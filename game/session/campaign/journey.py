"""A campaign in its slot: saved after every choice, with fights that survive a closed terminal."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.ai.foe import Foe
from game.campaign import days, fights
from game.campaign.tale import Offer, Tale
from game.content.catalogue import Catalogue
from game.content.problems import BadFile
from game.rules.commands import Command
from game.session.bout import Bout
from game.session.campaign.saved import as_json
from game.session.live import FOE, PLAYER, LiveFight
from game.session.pace import Pace
from game.session.referee import resume
from game.storage.slots import Save, Slot
from game.storage.transcript import read_transcript

HEARTBEAT = 2.0  # seconds between notes that the player is still at the fight


class Journey:
    def __init__(
        self, catalogue: Catalogue, slot: Slot, tale: Tale, wall_clock: Callable[[], float]
    ) -> None:
        self.catalogue, self.slot, self.tale, self.wall_clock = catalogue, slot, tale, wall_clock
        self.unsaved = ""  # why the last save failed

    def take(self, offer: Offer) -> None:
        """Raises `Closed`."""
        self.do(partial(days.take, self.tale, offer))

    def do(self, choice: Callable[[], object]) -> None:
        """Make a choice, and save. Raises `Closed`, and then nothing has changed.

        A choice made in free time replaces the lines of news that the player has had before them.
        """
        tale = self.tale
        read = 0 if tale.step else len(tale.news)
        choice()
        tale.news[:read] = [each for each in tale.news[:read] if each.text]
        days.advance(self.tale)
        self.save()

    def save(self) -> None:
        run = self.tale.run
        played = max(0.0, self.wall_clock())
        try:
            self.slot.save(Save(run.you.name, run.day, run.you.stats["pl"], played, as_json(run)))
        except OSError as error:
            self.unsaved = f"{error.strerror}, so {self.slot.path} could not be written."
        else:
            self.unsaved = ""

    def last_bout(self) -> Bout | None:
        with suppress(BadFile):
            return resume(read_transcript(self.slot.fight))
        return None

    def broken_off(self) -> Bout | None:
        """The fight on the agenda, if it was begun. Its seed tells it from one already paid for."""
        bout = self.last_bout()
        return bout if bout and bout.heading.seed == fights.seed_for(self.tale) else None

    def new_bout(self, difficulty: str, pace: Pace) -> Bout:
        tale, step = self.tale, self.tale.step
        assert step
        place = tale.story.encounters[step.encounter].backdrop or tale.world.backdrop
        match = fights.match_for(tale, step)
        return Bout(match, fights.seed_for(tale), difficulty, str(pace), place, step.boss)

    def live(self, bout: Bout, difficulty: str, pace: Pace) -> LiveFight:
        """A fight keeps the difficulty that it began with."""
        began = bout.heading.difficulty
        level = began if began in self.catalogue.difficulties else difficulty
        return LiveFight(bout, Foe(self.catalogue, level, FOE, bout.heading.seed), pace)

    def still_here(self) -> None:
        """The transcript's own date is when the player was last seen, so a kill needs no notice."""
        with suppress(OSError):
            os.utime(self.slot.fight, (self.wall_clock(),) * 2)

    def seconds_away(self) -> float:
        """A clock set back counts as no time at all."""
        with suppress(OSError):
            return max(0.0, self.wall_clock() - self.slot.fight.stat().st_mtime)
        return 0.0

    def settle(self, bout: Bout, wpm: float = 0) -> None:
        """A fight left unfinished is a forfeit (1.4). Raises `Closed`."""
        if not bout.fight.outcome:
            bout.play(PLAYER, Command("forfeit"))
        self.do(partial(fights.settle, self.tale, bout.fight, bout.heading.seed, round(wpm)))
