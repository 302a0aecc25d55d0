"""Anyone in the game, drawn in any motion at any size. Screens need no other figure code."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from game.content.catalogue import Catalogue
from game.rules.character import Look
from game.rules.definitions import Form, Sheet
from game.ui.art.auras import glow
from game.ui.art.canvas import Image
from game.ui.art.frames import Frame
from game.ui.art.gallery import figure, look_of

__all__ = [
    "SIZES",
    "Actor",
    "Frame",
    "Motion",
    "actor_of",
    "duration",
    "frame",
    "glow",
    "portrait",
    "size_for",
]

Motion = Literal[
    "idle", "wind-up", "fire", "lp", "rp", "lk", "rk", "dodge", "block", "deflect",
    "fly", "power-up", "hit", "fall", "down", "victory", "gather", "fists", "trick", "feint",
    "walk", "run", "talk", "push-ups", "meditate",
]  # fmt: skip

SIZES = (16, 20, 26, 32, 40, 52, 64, 80)  # a tall fighter's height in pixels
HEADROOM = 1.08  # giants and raised fists stand a little over the size
STILLS = {
    **dict.fromkeys(("fire", "lp", "rp", "lk", "rk", "deflect"), "attack"),
    **{"block": "guard", "dodge": "guard", "hit": "hit", "fall": "hit"},
    **{"fly": "flying", "down": "down"},
}


@dataclass(frozen=True)
class Actor:
    """Who is drawn. Make one with `actor_of`."""

    character: str
    look: Look
    form: str = ""
    tail: bool = False


def actor_of(sheet: Sheet, form: Form | None = None, tail: bool | None = None) -> Actor:
    """`tail` overrides the sheet's, since one can be lost in a fight."""
    has_tail = sheet.tail if tail is None else tail
    return Actor(sheet.id, look_of(sheet, form), form.id if form else "", has_tail)


def size_for(height: int, width: int | None = None, figures: int = 1) -> int:
    """The largest size for this many pixels above the floor, with `figures` side by side."""
    room = min(height / HEADROOM, width / max(1, figures) if width else height)
    return max((size for size in SIZES if size <= room), default=SIZES[0])


def duration(catalogue: Catalogue, motion: Motion) -> float:
    """Seconds until a motion comes to rest, or repeats."""
    return 0.4


def frame(
    catalogue: Catalogue,
    actor: Actor,
    motion: Motion = "idle",
    seconds: float = 0,
    size: int = SIZES[0],
    facing: int = 1,
) -> Frame:
    """`seconds` after the motion began. `facing` is 1 for right and -1 for left."""
    return _still(catalogue, actor, STILLS.get(motion, "idle"), max(1, size // 16), facing)


def portrait(
    catalogue: Catalogue, actor: Actor, height: int, facing: int = 1, shouting: bool = False
) -> Image:
    """Head and shoulders, `height` pixels square."""
    rows = figure(catalogue, actor.look, "attack" if shouting else "idle", False).rows
    steps = [step * 12 // height for step in range(height)]
    image = Image(tuple(tuple(rows[y][x + 2] for x in steps) for y in steps))
    return image.mirrored() if facing < 0 else image


@lru_cache(maxsize=256)
def _still(catalogue: Catalogue, actor: Actor, pose: str, scale: int, facing: int) -> Frame:
    image = figure(catalogue, actor.look, pose, actor.tail)
    half, top = image.width // 2, -image.height
    still = Frame(image, (-half, top), (half, -7), (2, top + 8), (0, -6), (0, top)).scaled(scale)
    return still.mirrored() if facing < 0 else still
