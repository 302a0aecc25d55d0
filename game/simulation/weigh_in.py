"""Measuring the player's fighter, by unseen bouts against the field."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from game.ai.foe import AiFighter
from game.content.catalogue import Catalogue
from game.play.pace import FITTED, fitted_beat
from game.play.tournament.content import known_measure
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight
from game.simulation.fight import fight_out
from game.tournament import bracket, scaling
from game.tournament.definitions import Measure
from game.tournament.tournament import TournamentContent

LEVEL = "normal"  # the simulated player's judgement


@dataclass
class _Damage:
    """What was done, against what a plain fighter would have had in as many rounds."""

    done: float = 0
    usual: float = 0

    def add(self, done: int, usual: int) -> None:
        self.done, self.usual = self.done + done, self.usual + usual

    @property
    def percent(self) -> int:
        return max(1, round(100 * self.done / max(1, self.usual)))


def simulated_pair(catalogue: Catalogue, foes_level: str, seed: int) -> tuple[AiFighter, AiFighter]:
    """A player of the usual speed at their fitted pace, and their foe."""
    wpm = catalogue.paces[FITTED].usual_wpm
    player = AiFighter(catalogue, LEVEL, PLAYER, seed, wpm, fitted_beat(catalogue, wpm))
    return player, AiFighter(catalogue, foes_level, FOE, seed)


def hp_lost(fight: Fight, seat: int) -> int:
    """Net of any healing, and not counting what a finisher would take."""
    line = scaling.finished_at(fight.match.book, fight.match.rules, fight.match.sheets[1 - seat])
    return fight.match.sheets[seat].hp - max(line, fight.sides[seat].hp)


def readings(catalogue: Catalogue, content: TournamentContent, id: str) -> Iterator[Measure]:
    """One after each bout, whose foe was scaled by the reading before.

    The dice are always the same, so one fighter always weighs the same.
    """
    definition, you = content.definition, content.admitted(id)
    field = [each for each in definition.field if each.who != id]
    bracket.dice(0, "weigh-in").shuffle(field)
    dealt, taken, reading = _Damage(), _Damage(), Measure()
    for seed, entrant in enumerate(islice(cycle(field), definition.weigh_in.bouts)):
        match = content.scaled_match(you, reading, entrant, definition.weigh_in.round)
        fight = fight_out(match, simulated_pair(catalogue, definition.judgement, seed), tells=True)
        dealt.add(hp_lost(fight, FOE), fight.round * entrant.takes)
        taken.add(hp_lost(fight, PLAYER), fight.round * (entrant.deals + scaling.handicap(match)))
        reading = Measure(dealt.percent, taken.percent)
        yield reading


def weigh(catalogue: Catalogue, content: TournamentContent, id: str) -> Measure:
    return known_measure(catalogue, id) or list(readings(catalogue, content, id))[-1]
