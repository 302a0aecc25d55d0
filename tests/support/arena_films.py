"""Fights played out a frame at a time, with what the arena showed at each."""

from dataclasses import replace

from game.play.timed_fight import Stage
from game.rules.match import FOE, PLAYER
from game.rules.parser import read_line
from game.ui.fight.arena.frame import Arena
from tests.support.live_fights import Scripted, live_fight

FRAME = 1 / 30
SMALL, LARGE = (80, 20), (200, 68)


class Film:
    """The player is `you`, against `foe`, whose script is `moves`. Sheets are ids or sheets."""

    def __init__(
        self, catalogue, you, foe, *moves, size=SMALL, calm=False, place="namek", **script
    ):
        you, foe = (
            catalogue.characters[each] if isinstance(each, str) else each for each in (you, foe)
        )
        first, rules = script.pop("first", FOE if moves else PLAYER), script.pop("rules", "saga")
        self.live = live_fight(
            catalogue, Scripted(*moves, **script), you, foe, first, rules=rules, place=place
        )
        self.arena, self.size, self.calm = Arena(catalogue, self.live), size, calm
        self.clock, self.frames = 0.0, []

    def roll(self, seconds, step=FRAME):
        """Returns the last frame."""
        for _ in range(max(1, round(seconds / step))):
            self.clock += step
            self._update()
            self.frames.append(self.arena.painted(*self.size, self.clock, self.calm))
        return self.frames[-1]

    def skip(self, seconds):
        """One frame, this much later."""
        return self.roll(seconds, seconds)

    def until(self, stage, step=0.1):
        """Nothing is painted on the way."""
        for _ in range(2000):
            if self.live.stage is stage and (stage is not Stage.MOVE or self.live.choosing):
                self.frames.append(self.arena.painted(*self.size, self.clock, self.calm))
                return self
            self.clock += step
            self._update()
        raise AssertionError(f"never reached {stage}:\n{self.live.recorded.transcript()}")

    def _update(self):
        self.live.update(self.clock)
        if thought := self.live.foe_turns._planning or self.live.foe_turns._thought:
            thought.result()

    def type(self, text):
        for char in text:
            self.live.key(char, self.clock)
        return self

    def say(self, line):
        self.until(Stage.MOVE).live.play(*read_line(self.live.recorded.fight, PLAYER, line))
        return self


def fighter(catalogue, id, *moves, **fields):
    """With no abilities, and the power for any move."""
    plain = {"pl": 12000, "hp": 1500, "energy": 3000, "abilities": ()}
    sheet = catalogue.characters[id]
    return replace(sheet, moves=moves or sheet.moves, **(plain | fields))


def struggle(catalogue, **options):
    you, foe = fighter(catalogue, "goku", "kamehameha"), fighter(catalogue, "vegeta", "galick-gun")
    film = Film(catalogue, you, foe, "galick gun", pushes=["ga", "lick", "gun"], **options)
    return film.until(Stage.COUNT).type("kamehameha ").until(Stage.STRUGGLE)
