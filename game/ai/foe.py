"""One AI fighter: a judgement, a pair of hands and a seed."""

from random import Random

from game.ai.reflexes import Hands, Typed, type_out
from game.content.catalogue import Catalogue
from game.rules.commands import STRIKES, Command
from game.rules.events import Event
from game.rules.options import options
from game.rules.parser import spell
from game.rules.state import Fight


class Foe:
    """Every choice follows from the seed and the fight so far, so quitting rerolls nothing."""

    def __init__(
        self, catalogue: Catalogue, level: str, seat: int, seed: int, wpm: float | None = None
    ) -> None:
        self.seat, self.seed = seat, seed
        self.hands = Hands(wpm=wpm or 50, reaction=0.4, typos=0.02)

    def watch(self, events: list[Event]) -> None:
        """Take note of what a player could have seen."""

    def choose(self, fight: Fight) -> Command:
        """The next command, on its turn or for a reserved counter."""
        dice = self._dice(fight)
        legal = [option.command for option in options(fight) if not option.refusal]
        for verb in ("finisher", "fire", "combo", "pass"):
            for command in legal:
                if command.verb == verb:
                    return command._replace(
                        strikes=tuple(dice.choices(STRIKES, k=len(command.strikes)))
                    )
        raise AssertionError

    def defend(self, fight: Fight, seconds: float) -> list[Typed]:
        """What it types in an open count that lasts `seconds`."""
        assert fight.count
        plan = [Command("strike", strikes=(each,)) for each in fight.count.attack.strikes]
        plan = plan or [Command("block" if fight.count.blind else "dodge")] * 12
        words = [(spell(fight.match, self.seat, command), command) for command in plan]
        return type_out(words, self.hands, seconds, self._dice(fight))

    def accepts_tie(self, fight: Fight) -> bool:
        return fight.sides[self.seat].hp <= fight.sides[1 - self.seat].hp

    def _dice(self, fight: Fight) -> Random:
        return Random(hash((self.seed, self.seat, *fight.turn, len(fight.queue))))
