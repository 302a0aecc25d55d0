"""Rigged figures: shapes hung on a skeleton, so that one drawing serves every pose and size."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from game.content.definitions.art import PALETTE
from game.rules.definitions import Entry
from game.rules.fields import SIGNED, Ref, about, number

_POINT = r"-?[0-9]{1,2}(\.[0-9]+)?,-?[0-9]{1,2}(\.[0-9]+)?"
STANCE = "stance"  # in a motion, it means whichever pose the figure rests in

PoseId = Annotated[str, Ref("poses")]
Face = Literal["calm", "shouting", "hurt", "asleep"]


@dataclass(frozen=True, kw_only=True)
class Part(Entry):
    """A head, a garment or a whole outfit, for figures to share."""

    uses: str = about(
        "Parts drawn first, with spaces between. `boots:t` paints that part's x in colour t,"
        " and `armour:wg` its x and y.",
        "",
        max_length=1000,
    )
    palette: Mapping[str, str] = about(PALETTE, {})
    shapes: str = about("Lines of the form 'slot: shape; shape'.", "", max_length=10_000)


@dataclass(frozen=True, kw_only=True)
class Figure(Part):
    """Draws the character with the same id, and any look or form that names it as its sprite."""

    build: Annotated[str, Ref("builds")] = about("Its proportions.", "fighter")
    stance: PoseId = about("The pose that it rests in.", STANCE)
    tail: str = about("Parts drawn only while it has a tail.", "saiyan-tail", max_length=1000)
    forms: Mapping[str, Annotated[str, Ref("figures")]] = about(
        "The figure that it becomes in a form, by the form's id.", {}
    )


@dataclass(frozen=True, kw_only=True)
class Build(Entry):
    """Proportions, in pixels of a figure drawn 40 tall."""

    legs: float = number("Length of a leg.", 15, least=1, most=30)
    torso: float = number("From hip to neck.", 10, least=1, most=30)
    arms: float = number("Length of an arm.", 12, least=1, most=30)
    chest: float = number("Half the width of the chest.", 5.4, least=1, most=20)
    belly: float = number("Half the width of the belly.", 3.9, least=1, most=20)
    hips: float = number("Half the width of the hips.", 3.9, least=1, most=20)
    arm: float = number("Half the thickness of an arm.", 2.1, least=0.5, most=8)
    leg: float = number("Half the thickness of a leg.", 2.4, least=0.5, most=8)
    head: float = number("The head's size, where 1 is usual.", 1, least=0.5, most=2)
    stoop: float = number("How far the neck is carried forward.", 0, most=20)


@dataclass(frozen=True, kw_only=True)
class Pose(Entry):
    """A figure facing right. A straight leg, arm or back is 10 long, and y grows downward."""

    joints: str = about(
        "Ten points as x,y: the hip; the neck, from the hip; the leading elbow and hand, then the"
        " rear ones, from their shoulders; the leading knee and foot, then the rear ones.",
        pattern=rf"^{_POINT}([ |]+{_POINT}){{9}}$",
    )
    turn: int = number("How far the rear shoulder has come round, in percent.", 0, most=100)
    tilt: Annotated[int, SIGNED] = about("Degrees that the head nods forward.", 0, ge=-90, le=90)
    face: Face = about("The expression.", "calm")
    tip: Literal["lead hand", "rear hand", "lead foot", "rear foot"] = about(
        "Where a blast leaves, or a strike lands.", "lead hand"
    )
    crossed: bool = about("Whether the leading arm is in front of the body.", False)


@dataclass(frozen=True, kw_only=True)
class Key:
    at: float = number("Seconds into the motion.", most=10)
    pose: PoseId = about("The pose reached by then. `stance` is the figure's own.")


@dataclass(frozen=True, kw_only=True)
class MotionDefinition(Entry):
    """Poses in time. The frames between them are worked out."""

    keys: tuple[Key, ...] = about("In order of time.", min_length=1, max_length=40)
    repeat_from: float | None = about(
        "The second that it goes back to at its end. Without one, `idle` follows.",
        None,
        ge=0,
        le=10,
    )
    rate: int = number("Frames a second.", 20, least=1, most=30)
    breath: float = number("How far the body sinks and rises in each repeat.", 0, most=5)
    wind: float = number("How hard hair and cloth are blown back.", 0, most=5)
    updraught: float = number("How hard they are blown upward.", 0, most=5)
    smear: bool = about("Whether a fast hand or foot leaves a streak.", False)
