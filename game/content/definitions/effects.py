"""How moves, forms and events look: a few shapes, each with its time."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.rules.definitions import Entry, Trait
from game.rules.fields import COLOUR, SIGNED, AbilityId, FormId, MoveId, about, number

Shape = Literal[
    "orb", "beam", "shaft", "spiral", "disc", "volley", "swarm", "square", "wave", "ring", "bubble",
    "dome", "pillar", "rays", "star", "glow", "sparks", "gather", "rise", "debris", "smoke",
    "lightning", "streaks", "flash", "shake",
]  # fmt: skip
Anchor = Literal[
    "hands",
    "eyes",
    "mouth",
    "body",
    "feet",
    "overhead",
    "sky",
    "between",
    "foe",
    "foe-body",
    "foe-feet",
]
Ease = Literal["linear", "in", "out", "in-out"]
Offset = Annotated[float, SIGNED]

MOST_PIECES = 12


@dataclass(frozen=True, kw_only=True)
class Piece:
    """One shape of an effect. Lengths are in sixteenths of a fighter's height."""

    shape: Shape = about("What is drawn.")
    at: Anchor = about("Where it is, or sets out from.", "hands")
    to: Anchor | None = about("Where it travels to. Leave out, and it stays.", None)
    start: float = number("When it appears, from 0 to 1 of the effect.", 0, most=1)
    end: float = number("When it goes. Pieces whose times overlap run together.", 1, most=1)
    ease: Ease = about("`in` starts slowly, and `out` ends slowly.", "linear")
    size: float = number("Its radius, or how far it scatters.", 3, most=100)
    grow: float = number("What its size has been multiplied by at its end.", 1, most=100)
    count: int = number("How many sparks, rays, shots or bolts.", 8, least=1, most=40)
    arc: Offset = number("How far its path bows upward.", 0, least=-20, most=20)
    weave: float = number("How far its path snakes up and down.", 0, most=20)
    lift: Offset = number("How far all of it is raised.", 0, least=-20, most=20)
    colour: str = about("As '#rrggbb'. Leave out for the move's own.", "", pattern=COLOUR)
    behind: bool = about("Whether it is drawn behind the fighters.", False)


@dataclass(frozen=True, kw_only=True)
class VisualEffect(Entry):
    """How something looks. Where several are for the same thing, the last is used."""

    moves: tuple[MoveId, ...] = about("Moves that look like this.", ())
    forms: tuple[FormId, ...] = about("Forms that are entered like this.", ())
    abilities: tuple[AbilityId, ...] = about("Abilities that fire like this.", ())
    traits: tuple[Trait, ...] = about("A blast with all of these, and no effect, has this one.", ())
    seconds: float = number("How long it lasts. A blast lasts its count.", 0.8, least=0.1, most=5)
    pose: Literal["cupped", "raised", "outstretched"] = about(
        "How the hands are held as a move is charged.", "cupped"
    )
    charge: tuple[Piece, ...] = about(
        "As a move is shouted, gathered or wound up. Leave out for `blast`'s.",
        (),
        max_length=MOST_PIECES,
    )
    pieces: tuple[Piece, ...] = about(
        "The effect itself; for a blast, its flight.", min_length=1, max_length=MOST_PIECES
    )
    impact: tuple[Piece, ...] = about(
        "As a move hits. Leave out for `blast`'s.", (), max_length=MOST_PIECES
    )
