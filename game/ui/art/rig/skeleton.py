"""A posture fitted to a build and a size: where each slot's shapes fall, in pixels."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass

from game.content.definitions.figures import Build
from game.ui.art.rig.timing import Posture

FULL_SIZE, FULL_BODY = 40, 23.5  # a build is measured at this size, where this much is body
HEADROOM = 1.1  # giants stand this much over the size
REACH = 0.05  # added to the scale of a limb's reach, which matters most to the smallest figures
DETAIL_RADII = (4, 5.2, 7.4)  # the head's radius at which each further level of detail begins
HEAD_RADII = ((22, 3.2), (28, 4.2), (34, 4.5), (44, 5.5), (56, 6.5))  # up to each size


@dataclass(frozen=True)
class Scale:
    """Small figures have large heads and stout limbs, so that faces and poses still read."""

    head: float  # its radius in pixels
    hair: float  # how much of its length is kept beyond the skull
    tall: float
    wide: float

    @classmethod
    def of(cls, size: int, build: Build, crown: float) -> "Scale":
        """Whoever would stand much taller than the size is shrunk to fit."""
        head = next((radius for most, radius in HEAD_RADII if size <= most), size / 8.4)
        hair = min(1, 0.42 + size / 70)
        tall = (size - head * (2 + hair)) / FULL_BODY
        head *= build.head ** min(1, (size / FULL_SIZE) ** 1.5)
        above_neck = head * (1.9 + hair * max(0, min(crown, 24) / 10 - 1))
        room = max(size / 4, size * HEADROOM - above_neck - 1.6)
        length = build.legs + build.torso
        # A child drawn to scale at the smallest sizes would have no limbs to move.
        grown = max(1, FULL_BODY / length) ** max(0, 1.3 * (1 - size / FULL_SIZE))
        kept = min(grown, room / length / tall)
        return cls(head, hair, tall * kept, size / FULL_SIZE * kept**0.3)


@dataclass(frozen=True)
class Bone:
    place: Callable[[complex], complex]  # from a slot's units to pixels
    unit: float  # pixels to one of them, across the bone


@dataclass(frozen=True)
class Limb:
    root: complex
    middle: complex
    end: complex


def _snapped(point: complex) -> complex:
    """The middle of its pixel, so that a face or a belt does not shimmer as it moves."""
    return complex(math.floor(point.real) + 0.5, math.floor(point.imag) + 0.5)


def _direction(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1j


def _rigid(origin: complex, across: complex, down: complex) -> Bone:
    return Bone(lambda at: origin + at.real * across + at.imag * down, abs(across))


class Skeleton:
    def __init__(self, build: Build, scale: Scale, posture: Posture, floor: complex) -> None:
        self._build, self._scale, self._posture, self._floor = build, scale, posture, floor
        self.radius = scale.head
        self.detail = sum(self.radius >= least for least in DETAIL_RADII)
        self._arm = max(0.8, build.arm * scale.wide)
        self._leg = max(1.0, build.leg * scale.wide)

        hip, spine, *limbs = posture.joints
        stoop = build.stoop * scale.wide * max(0, -spine.imag / 10)
        self.hip = _snapped(self._off_floor(self._from_floor(hip), build.hips * scale.tall * 0.8))
        self.hip += 1j * round(posture.sunk * max(1.3, scale.tall))  # a pixel, however small
        self.neck = _snapped(self.hip + spine * build.torso * scale.tall / 10 + stoop)
        self._down = _direction(self.hip - self.neck)
        self._across = self._down * -1j
        too_small_to_nod = not self.detail and abs(posture.tilt) < 60
        self.nod = cmath.rect(1, 0 if too_small_to_nod else math.radians(posture.tilt))
        above_neck = (0.1 - 0.92j) * self.radius * self.nod
        self.head = _snapped(self._off_floor(self.neck + above_neck, self.radius * 0.8))

        self.arms = self._arm_at(1, *limbs[0:2]), self._arm_at(-1, *limbs[2:4])
        self.legs = self._leg_at(1, *limbs[4:6]), self._leg_at(-1, *limbs[6:8])

    @property
    def tip(self) -> complex:
        side, end = self._posture.nearest.tip.split()
        limb = (self.arms if end == "hand" else self.legs)[side == "rear"]
        return limb.end + _direction(limb.end - limb.middle) * self._arm * 1.5

    def head_bones(self) -> dict[str, Bone]:
        unit, kept = self.radius / 10, self._scale.hair
        wind = self._posture.wind * unit * 0.2

        def fixed(at: complex) -> complex:
            beyond = max(0, -at.imag - 10)
            return self.head + (at + 1j * beyond * (1 - kept)) * unit * self.nod

        def loose(at: complex) -> complex:
            return fixed(at) + wind * min(16, max(0, abs(at) - 12))

        stiff = dict.fromkeys(("head", "eyes", "mouth", "beard", "hat"), Bone(fixed, unit))
        return stiff | dict.fromkeys(("hair", "mane"), Bone(loose, unit))

    def body_bones(self) -> dict[str, Bone]:
        build, wide = self._build, self._scale.wide / 10
        spine, wind = (self.hip - self.neck) / 20, self._posture.wind * wide * 10
        below_hip = self._down * build.legs * self._scale.tall / 30

        def fitted(at: complex) -> complex:
            y = at.imag
            if y < 14:
                width = build.chest + (build.belly - build.chest) * max(0, y - 6) / 8
            else:
                width = build.belly + (build.hips - build.belly) * min(1, (y - 14) / 6)
            along = spine * y if y <= 20 else spine * 20 + below_hip * (y - 20)
            return self.neck + along + at.real * width * wide * self._across

        def square(at: complex) -> complex:
            return fitted(at.imag * 1j) + at.real * build.chest * wide * self._across

        def tail(at: complex) -> complex:
            root = self.hip - self._across * build.hips * wide * 6
            return root + at * self._scale.wide / 2 + wind * abs(at) * 0.06

        unit = build.chest * wide
        return {
            "torso": Bone(fitted, unit),
            "skirt": Bone(lambda at: fitted(at) + wind * max(0, at.imag - 21) * 0.07, unit),
            "back": Bone(square, unit),
            "cape": Bone(lambda at: square(at) + wind * abs(at.imag) * 0.06, unit),
            "tail": Bone(tail, self._scale.wide / 2),
        }

    def arm_bones(self, rear: bool) -> dict[str, Bone]:
        arm, unit = self.arms[rear], self._arm / 10
        along = _direction(arm.end - arm.middle) * unit
        pad = (self._build.chest + 5) * self._scale.wide / 21  # it grows more slowly than the chest
        return {
            "arm": self._segment(arm.root, arm.middle, unit),
            "forearm": self._segment(arm.middle, arm.end, unit),
            **dict.fromkeys(("hand", "held"), _rigid(arm.end, along * -1j, along)),
            "shoulder": _rigid(arm.root, self._across * (-pad if rear else pad), self._down * pad),
        }

    def leg_bones(self, rear: bool) -> dict[str, Bone]:
        leg, unit = self.legs[rear], self._leg / 10
        planted = leg.end.imag > self._floor.imag - self._leg * 1.1
        shin = _direction(leg.end - leg.middle)
        down = 1j if planted and shin.imag > 0.3 else shin * cmath.rect(1, 0.6)
        return {
            "thigh": self._segment(leg.root, leg.middle, unit),
            "shin": self._segment(leg.middle, leg.end, unit),
            "foot": _rigid(leg.end, down * unit * -1j, down * unit),
        }

    @staticmethod
    def _segment(start: complex, end: complex, unit: float) -> Bone:
        return _rigid(start, _direction(end - start) * unit * -1j, (end - start) / 10)

    def _from_floor(self, at: complex) -> complex:
        legs, scale, ankle = self._build.legs / 10, self._scale, self._leg * 0.6
        across = at.real * legs * (scale.wide + REACH)
        return self._floor + complex(across, at.imag * legs * scale.tall * 0.92 - ankle)

    def _off_floor(self, point: complex, clearance: float) -> complex:
        return complex(point.real, min(point.imag, self._floor.imag - clearance))

    def _arm_at(self, side: int, elbow: complex, hand: complex) -> Limb:
        build, scale = self._build, self._scale
        spread = side * (build.chest * scale.wide - self._arm * 0.35) * (0.9 if side > 0 else 1)
        spread *= 1 - 1.6 * self._posture.turn
        root = self.neck + self._across * spread + self._down * self._arm * 1.05
        length = build.arms * (scale.wide + REACH) / 10
        ends = (self._off_floor(root + at * length, self._arm * 0.7) for at in (elbow, hand))
        return Limb(root, *ends)

    def _leg_at(self, side: int, knee: complex, foot: complex) -> Limb:
        aside = side * max(0.5, self._build.hips * self._scale.wide - self._leg * 0.85)
        ends = (self._from_floor(at) + aside * self._across.real for at in (knee, foot))
        return Limb(self.hip + self._across * aside, *ends)
