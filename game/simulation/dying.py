"""How a simulated player gets itself finished."""

from game.ai.foe import AiFighter
from game.ai.reflexes import Typed
from game.rules.commands import PASS, Command
from game.rules.state import Fight


class Resigned(AiFighter):
    """Passes every turn, and defends against nothing."""

    def choose(self, fight: Fight) -> Command:
        return super().choose(fight) if fight.struggle else PASS

    def defend(self, fight: Fight, seconds: float) -> list[Typed]:
        return []
