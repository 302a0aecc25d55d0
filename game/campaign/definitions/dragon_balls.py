"""What a world is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from game.campaign.definitions.story import EncounterId, Needs
from game.rules.definitions import Entry
from game.rules.fields import COLOUR, Ref, about, number

PictureId = Annotated[str, Ref("pictures")]
DragonId = Annotated[str, Ref("dragons")]
TwistKind = Literal["moving", "jammed", "sunken", "decoy", "race"]

LARGEST_MAP = 60
SIZES = "From `pictures`, smallest first. The largest that fits is drawn."


@dataclass(frozen=True, kw_only=True)
class Terrain:
    name: str = about("Shown beside the map.")
    colour: str = about("As '#rrggbb'.", pattern=COLOUR, min_length=7)
    marks: str = about("Characters scattered over it on a map of text.", " ", min_length=1)
    scenery: tuple[PictureId, ...] = about(f"What stands on each cell. {SIZES}", ())
    minutes: int = number("To cross a cell on foot.", least=1)
    water: bool = about("No ball lies in it, unless a twist sinks one.", False)


@dataclass(frozen=True, kw_only=True)
class Twist:
    """A change to how one ball is found."""

    kind: TwistKind = about(
        "`moving` runs from each ping. `jammed` gives a bearing and no distance. `sunken` lies in"
        " the shallows. `decoy` adds a false ring. In a `race` the rival's tracks lead to it."
    )
    name: str = about("Shown before the rule.", min_length=1, max_length=14)
    rule: str = about("Explains it in one line.", min_length=1, max_length=64)
    cells: int = number(
        "How far the ball runs, how far the rival walks after each ping or hole, or how near a"
        " ping must be to tell a decoy from the ball.",
        2,
        least=1,
        most=LARGEST_MAP,
    )
    lead: int = number("Pings and holes that a race allows.", 5, least=1, most=LARGEST_MAP)
    deck: str = about("Encounters for such a ball, drawn before the world's own, once each.", "")
    foiled: str = about("Told on digging up the decoy, or losing the race.", "", max_length=150)


@dataclass(frozen=True, kw_only=True)
class Landmark:
    name: str = about("Listed beside the map.", min_length=1, max_length=18)
    x: int = number("Its column, from 0.", most=LARGEST_MAP - 1)
    y: int = number("Its row, from 0.", most=LARGEST_MAP - 1)
    scene: EncounterId = about("A visit. Give its choices a `limit`.")
    pictures: tuple[PictureId, ...] = about(SIZES, ())

    @property
    def at(self) -> tuple[int, int]:
        return self.x, self.y


@dataclass(frozen=True, kw_only=True)
class Happening:
    """A line on the way, once in a run. It never stops the player."""

    text: str = about("What happens.", min_length=1, max_length=130)
    terrain: str = about("The letters of the terrain where it can. Otherwise anywhere.", "")
    zeni: int = number("Money found.", 0)
    minutes: int = number("Time saved today.", 0, most=24 * 60)


@dataclass(frozen=True, kw_only=True)
class Gear:
    """Help with the search, for a player who has its flag."""

    name: str = about("Shown beside the map.", min_length=1, max_length=18)
    step_minutes: int = number("No cell takes longer than this to cross, if set.", 0)
    dig_minutes: int = number("A hole takes no longer than this, if set.", 0)
    narrows: int = number("Cells taken off the width of the radar's ring.", 0, most=LARGEST_MAP)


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
    rival_pictures: tuple[PictureId, ...] = about(f"The rival on the map. {SIZES}", ())
    dragon: EncounterId = about("Its choices are the wishes.")
    dragon_art: DragonId | None = about("Drawn as it is summoned, or else its picture is.", None)
    twists: Mapping[str, Twist] = about("One is drawn for each ball after the first.", {})
    landmarks: Mapping[str, Landmark] = about("Keys 1 to 9 visit them.", {}, max_length=9)
    happenings: Mapping[str, Happening] = about("By an id of your own.", {})
    happening_steps: int = number("Something happens on one step in this many.", 25, least=1)
    gear: Mapping[str, Gear] = about("By the flag that gives it.", {})

    @property
    def decks(self) -> set[str]:
        """All that a dug-up ball can draw from."""
        return {self.deck, *(twist.deck for twist in self.twists.values())} - {""}
