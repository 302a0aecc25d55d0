"""Which pose a motion has reached, and how hard the wind of it blows."""

import cmath
import math
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from game.content.catalogue import Catalogue
from game.content.definitions.figures import STANCE, MotionDefinition, Pose

IDLE = "idle"
LAG = 0.9  # how much of the neck's last movement the hair has yet to make


@dataclass(frozen=True)
class Posture:
    """A pose, or a moment between two. Points are complex numbers."""

    nearest: Pose
    joints: tuple[complex, ...]
    turn: float
    tilt: float
    sunk: float = 0  # by breathing
    wind: complex = 0


@lru_cache(maxsize=128)
def posture_of(pose: Pose) -> Posture:
    points = (point.split(",") for point in pose.joints.replace("|", " ").split())
    joints = tuple(complex(float(x), float(y)) for x, y in points)
    return Posture(pose, joints, pose.turn / 100, pose.tilt)


def step_at(catalogue: Catalogue, id: str, seconds: float) -> tuple[str, int]:
    """The motion that is showing by then, and its frame. There are only so many of them."""
    id = id if id in catalogue.motions else IDLE
    motion = catalogue.motions[id]
    step, last = int(max(0, min(seconds, 1e6)) * motion.rate + 1e-6), _last_step(motion)
    if step < last:
        return id, step
    if motion.repeat_from is None and id != IDLE:
        return step_at(catalogue, IDLE, seconds - last / motion.rate)
    first = round((motion.repeat_from or 0) * motion.rate)
    return id, first + (step - first) % max(1, last - first)


def posture_at(catalogue: Catalogue, id: str, step: int, stance: str) -> Posture:
    motion = catalogue.motions[id]
    now, before = (_between(catalogue, motion, max(0, at), stance) for at in (step, step - 1))
    moved = sum(now.joints[:2]) - sum(before.joints[:2])
    blown = complex(-motion.wind, -motion.updraught)
    flutter = cmath.rect(0.3 * abs(blown), step * math.tau / 3)
    sway = 0.45 * min(1, motion.breath) * math.sin(_phase(motion, step) - 1)
    wind = blown + flutter + sway - LAG * moved / max(1, abs(moved) / 2)
    return replace(now, wind=wind)


def _last_step(motion: MotionDefinition) -> int:
    return round(motion.keys[-1].at * motion.rate)


def _phase(motion: MotionDefinition, step: int) -> float:
    """How far round its repeat the motion is, as an angle."""
    first = round((motion.repeat_from or 0) * motion.rate)
    return math.tau * max(0, step - first) / max(1, _last_step(motion) - first)


def _between(catalogue: Catalogue, motion: MotionDefinition, step: int, stance: str) -> Posture:
    seconds, keys = step / motion.rate, motion.keys
    spans = (pair for pair in pairwise(keys) if seconds < pair[1].at)
    start, end = next(spans, (keys[-1], keys[-1]))
    share = max(0, seconds - start.at) / (end.at - start.at or math.inf)
    share = share * share * (3 - 2 * share)
    one, other = (
        posture_of(catalogue.poses[stance if key.pose == STANCE else key.pose])
        for key in (start, end)
    )
    return Posture(
        (one if share < 0.5 else other).nearest,
        tuple(a + (b - a) * share for a, b in zip(one.joints, other.joints, strict=True)),
        one.turn + (other.turn - one.turn) * share,
        one.tilt + (other.tilt - one.tilt) * share,
        motion.breath * (1 - math.cos(_phase(motion, step))) / 2,
    )
