"""Where each of the cast is at one moment of a scene, and in what motion."""

from dataclasses import dataclass, replace

from game.campaign.definitions.staging import YOU, Stance
from game.ui.art.actors import Motion
from game.ui.campaign.scenes.timeline import Action, Spot, Timeline

STANCES: dict[Stance, Motion] = {
    "idle": "stand", "guard": "idle", "cheer": "victory", "crouch": "meditate", "reach": "fire",
    "hurt": "block", "down": "down",
}  # fmt: skip
WINGS, FLIES = 45, 260  # how far past the stage's edge, and how high, is out of sight
REACH = 13  # how near a striker comes
LET_FLY, LANDS = 0.35, 0.7  # shares of a `fire`
CONTACT = 0.45  # share of a `strike`
BURSTS, CHANGES = 0.3, 0.55  # shares of an `explode` and of a `transform`


@dataclass(frozen=True)
class Posture:
    spot: Spot
    at: float
    up: float
    facing: int
    motion: Motion
    since: float  # seconds into the motion
    solid: float = 1  # under 1, they are appearing or vanishing
    sunk: float = 0  # the share of them that is under the ground
    blaze: float = 0
    white: float = 0


def postures(timeline: Timeline, seconds: float) -> dict[str, Posture]:
    """Of all who can be seen."""
    latest = {role: timeline.latest(role, seconds) for role in timeline.opening}
    places = {role: action.after.at for role, action in latest.items()}
    speech, seen = timeline.speech(seconds), {}
    for role, action in latest.items():
        spot = action.after
        other = places.get(spot.faces or ("" if role == YOU else YOU), 101 if spot.at < 60 else 0)
        motion = STANCES[spot.pose]
        if spot.pose == "idle" and (spot.up or (speech and speech.role == role)):
            motion = "fly" if spot.up else "talk"
        facing, since = 1 if other > spot.at else -1, max(0, seconds - action.end)
        posture = Posture(spot, spot.at, spot.up, facing, motion, since, blaze=spot.glowing)
        if seconds < action.end:
            if moving := _in_motion(posture, action, seconds, other):
                seen[role] = moving
        elif spot.present:
            seen[role] = posture
    for action in timeline.begun(seconds):
        landed = {"fire": LANDS, "strike": CONTACT}.get(action.direction.do, 1)
        share, struck = action.share(seconds), seen.get(action.direction.to)
        if struck and landed <= share < 1:
            since = (share - landed) * (action.end - action.start)
            seen[action.direction.to] = replace(struck, motion="hit", since=since)
    return seen


def _eased(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)


def _in_motion(rest: Posture, action: Action, seconds: float, other: int) -> Posture | None:
    before, share, length = action.before, action.share(seconds), action.end - action.start
    now = replace(rest, since=seconds - action.start)
    if action.direction.do == "enter":
        return _off_stage(now, action, 1 - share, entering=True)
    at, up = _eased(before.at, rest.at, share), _eased(before.up, rest.up, share)
    now = replace(now, at=at, up=up)
    match action.direction.do:
        case "leave":
            return _off_stage(now, action, share, entering=False)
        case "move" if before.at != rest.at:
            facing = 1 if rest.at > before.at else -1
            return replace(now, motion="fly" if up else "run", facing=facing)
        case "fire" if share < LET_FLY:
            return replace(now, motion="wind-up")
        case "fire":
            return replace(now, motion="fire", since=(share - LET_FLY) * length)
        case "strike":
            near = _eased(at, other - rest.facing * REACH, min(1, share * 3, (1 - share) * 3))
            if share < 1 / 3:
                return replace(now, at=near, motion="run")
            return replace(now, at=near, motion="rk", since=(share - 1 / 3) * length)
        case "fall":
            return replace(now, motion="fall" if before.up else "hit")
        case "explode" if share < BURSTS:
            return replace(now, motion="hit", white=round(share / BURSTS, 1))
        case "explode":
            return replace(rest, since=length) if rest.spot.present else None
        case "power":
            return replace(now, motion="power-up", blaze=2 * share**0.5)
        case "transform":
            white = round(max(0, 1 - abs(share - CHANGES) * 5), 1)
            spot = before if share < CHANGES else rest.spot
            return replace(now, spot=spot, motion="power-up", blaze=2 * share**0.5, white=white)
    return now


def _off_stage(now: Posture, action: Action, away: float, entering: bool) -> Posture:
    """`away` runs from 0, at their spot, to 1, out of sight."""
    way = action.direction.way or ("left" if now.at < 50 else "right")
    if way == "air":
        return replace(now, solid=1 - away)
    if way == "below":
        return replace(now, sunk=away)
    if way == "above":
        motion: Motion = "fall" if now.spot.pose == "down" else "fly"
        at, up = now.at + (50 - now.at) * away**2, now.up + (FLIES - now.up) * away**2
        return replace(now, at=at, up=up, motion=motion)
    outward = -1 if way == "left" else 1
    at = now.at + (50 + outward * (50 + WINGS) - now.at) * away**1.5
    facing = -outward if entering else outward
    return replace(now, at=at, facing=facing, motion="fly" if now.up else "run")
