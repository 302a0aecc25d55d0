"""Anyone in the game, drawn in any motion at any size. Screens need no other figure code."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from game.content.catalogue import Catalogue
from game.content.definitions.figures import STANCE
from game.rules.character import Look
from game.ui.art import sprites
from game.ui.art.auras import glow
from game.ui.art.canvas import Image
from game.ui.art.casting import Actor, actor_in_fight, actor_of, cast
from game.ui.art.frames import Frame
from game.ui.art.rig import drawing
from game.ui.art.rig.outfits import outfit_of
from game.ui.art.rig.skeleton import HEADROOM
from game.ui.art.rig.timing import posture_at, posture_of, step_at

__all__ = [
    "SIZES",
    "Actor",
    "Frame",
    "Motion",
    "actor_in_fight",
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
    "stand", "walk", "run", "talk", "push-ups", "meditate",
]  # fmt: skip

SIZES = (16, 20, 26, 32, 40, 52, 64, 80)  # a tall fighter's height in pixels
LARGEST_DRAWN = 64  # beyond it, pixels are doubled
PORTRAIT = "portrait"


def size_for(height: int, width: int | None = None, figures: int = 1) -> int:
    """The largest size for this many pixels above the floor, with `figures` side by side."""
    room = min(height / HEADROOM, width / max(1, figures) if width else height)
    return max((size for size in SIZES if size <= room), default=SIZES[0])


def duration(catalogue: Catalogue, motion: Motion) -> float:
    """Seconds until a motion comes to rest, or repeats."""
    return catalogue.motions[motion].keys[-1].at


def frame(
    catalogue: Catalogue,
    actor: Actor,
    motion: Motion = "idle",
    seconds: float = 0,
    size: int = SIZES[0],
    facing: int = 1,
) -> Frame:
    """`seconds` after the motion began. `facing` is 1 for right and -1 for left."""
    return _frame(catalogue, actor, *step_at(catalogue, motion, seconds), max(8, size), facing)


@lru_cache(maxsize=32)
def portrait(
    catalogue: Catalogue, actor: Actor, height: int, facing: int = 1, shouting: bool = False
) -> Image:
    """Head and shoulders, `height` pixels square."""
    costume, height = cast(catalogue, actor), max(1, height)
    if isinstance(costume, Look):
        still = sprites.still(catalogue, costume, "attack" if shouting else "idle", tail=False)
        image = sprites.bust(still, height)
    else:
        pose = replace(catalogue.poses[PORTRAIT], face="shouting" if shouting else "calm")
        outfit = outfit_of(catalogue, replace(costume, tail=False))
        image = drawing.bust(outfit, height, posture_of(pose))
    return image.mirrored() if facing < 0 else image


@lru_cache(maxsize=256)
def _frame(
    catalogue: Catalogue, actor: Actor, motion: str, step: int, size: int, facing: int
) -> Frame:
    costume = cast(catalogue, actor)
    if isinstance(costume, Look):
        still = sprites.still(catalogue, costume, sprites.STILLS.get(motion, "idle"), actor.tail)
        posture = posture_at(catalogue, motion, step, STANCE)
        rest = posture if motion == "down" else posture_of(catalogue.poses[STANCE])
        drawn = sprites.moving(still, size, posture, rest)
    else:
        outfit, times = outfit_of(catalogue, costume), -(-size // LARGEST_DRAWN)
        posture = posture_at(catalogue, motion, step, outfit.stance)
        before = None
        if step and catalogue.motions[motion].smear:
            earlier = posture_at(catalogue, motion, step - 1, outfit.stance)
            before = replace(earlier, nearest=posture.nearest)
        drawn = drawing.figure(outfit, size // times, posture, before).scaled(times)
    return drawn.mirrored() if facing < 0 else drawn
