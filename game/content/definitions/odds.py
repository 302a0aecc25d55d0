"""The figures from which quick duel judges a pairing."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.definitions import Entry
from game.rules.fields import CharacterId, about, number


@dataclass(frozen=True, kw_only=True)
class Odds(Entry):
    """What a sheet is worth, in points. A lead of 100 points wins 73% of fights, and 200 wins 88%.

    `with-abilities` serves the rulesets that have them, and `without-abilities` the rest.
    """

    hp: float = number("Points for twice the HP.", least=1)
    beans: float = number("Points for twice the lives: one bean against none.", 0)
    energy: float = number("Points for twice the energy.", 0)
    pl: float = number("Points for each 5 damage of the gap.", 0)
    form_percent: float = number("How much of the PL that their best form adds is counted.", 0)
    kits: Mapping[CharacterId, int] = about("Points for a fighter's moves and abilities.", {})
    usual_kit: int = number("Those of a fighter who is not listed.", 0)
