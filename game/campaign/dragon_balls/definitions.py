"""What a world is made of."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.campaign.definitions import EncounterId, Needs
from game.rules.definitions import Entry
from game.rules.fields import COLOUR, about, number


@dataclass(frozen=True, kw_only=True)
class Terrain:
    name: str = about("Shown under the map.")
    colour: str = about("As '#rrggbb'.", pattern=COLOUR, min_length=7)
    marks: str = about("Characters scattered over it.", " ", min_length=1)
    minutes: int = number("To cross a cell on foot.", least=1)
    water: bool = about("No ball lies in it.", False)


@dataclass(frozen=True, kw_only=True)
class World(Entry):
    """A planet with its own set of dragon balls."""

    map: str = about("Rows of lower-case letters from `terrain`; `@` is where the player lands.")
    terrain: Mapping[str, Terrain] = about("By letter. `@` counts as the first.", min_length=1)
    backdrop: str = about("From `backdrops`.", "")
    needs: Needs = about("When it can be travelled to.", Needs())
    balls: int = number("Balls in a set.", least=1, most=7)
    deck: str = about("The encounters that wait where a ball is dug up.")
    rival: EncounterId = about("Meeting the rival.")
    rival_steps: int = number("Cells that the rival covers in a night.")
    dragon: EncounterId = about("Its choices are the wishes.")
