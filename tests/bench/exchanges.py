"""The first rounds of a fight, which tell two players apart in far fewer tries than its end."""

from contextlib import suppress
from dataclasses import dataclass, replace

from game.ai.appraisal import StatPrices
from game.ai.foe import AiFighter
from game.play.pace import fitted_beat
from game.rules.match import FOE, PLAYER, Start
from game.simulation.campaigns import LEVEL
from game.simulation.fight import fight_out
from tests.bench.foes import Rematches

ROUNDS = 4
HP = 3000  # each, so that nobody is near the finisher line by then


class _TimeUp(Exception):
    pass


@dataclass(frozen=True)
class Exchanges(Rematches):
    """Gives the player's lead after `ROUNDS`, in HP, with energy and PL at the AI's prices."""

    def __call__(self, number):
        catalogue, seed, seen = self.catalogue, hash((self.seed, number)), []
        match = self.matches[number % len(self.matches)]
        sheets = tuple(replace(sheet, hp=HP) for sheet in match.sheets)
        beat = fitted_beat(catalogue, self.wpm)
        you = self.player(catalogue, LEVEL, PLAYER, seed, self.wpm, beat)
        foes = you, AiFighter(catalogue, LEVEL, FOE, seed)

        def watch(fight, _):
            seen[:] = [fight]
            if fight.round > ROUNDS:
                raise _TimeUp

        with suppress(_TimeUp):
            fight_out(replace(match, sheets=sheets, starts=(Start(), Start())), foes, watch, True)
        prices = StatPrices(match.rules, ROUNDS)
        return prices.stock(seen[0], PLAYER) - prices.stock(seen[0], FOE)
