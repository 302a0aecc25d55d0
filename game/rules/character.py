"""The parts of a sheet that the rules carry but never read: they are for the arena and the AI."""

from dataclasses import dataclass

from game.rules.fields import COLOUR, MoveId, about, number


@dataclass(frozen=True, kw_only=True)
class Look:
    sprite: str = about("A body type or a boss, from `sprites`.", "")
    head: str = about("A head from `heads`, in place of the body's own.", "")
    hair: str = about("As '#rrggbb'. Leave out for the sprite's own.", "", pattern=COLOUR)
    skin: str = about("As '#rrggbb'.", "", pattern=COLOUR)
    clothes: str = about("As '#rrggbb'.", "", pattern=COLOUR)
    trim: str = about("Belt, boots and armour, as '#rrggbb'.", "", pattern=COLOUR)


@dataclass(frozen=True, kw_only=True)
class Taunts:
    opening: tuple[str, ...] = about("Said at the bell.", ())
    ahead: tuple[str, ...] = about("Said after landing a big hit.", ())
    hurt: tuple[str, ...] = about("Said on falling to the finisher line.", ())


@dataclass(frozen=True, kw_only=True)
class Personality:
    aggression: int = number("0 guards its own HP, 100 cares only for damage.", 50, most=100)
    thrift: int = number("0 spends freely, 100 hoards energy and limited uses.", 50, most=100)
    favourites: tuple[MoveId, ...] = about(
        "Moves that it reaches for when the choice is close.", ()
    )
    tricks: tuple[str, ...] = about(
        "Moves, forms or words, as typed, that it plays at almost every chance.", ()
    )
    signatures: tuple[str, ...] = about(
        "Moves or forms that it shows once each, in this order. Copied moves follow them.", ()
    )
    when_hurt: tuple[str, ...] = about(
        "Tricks held back until it is a third of the way to the finisher line.", ()
    )
    saves_counter: bool = about("Whether it counters only to set up a finisher.", False)
    finishes: bool = about("Whether it uses a finisher in a battle. If not, it never kills.", True)
    taunts: Taunts = about("What it says.", Taunts())
