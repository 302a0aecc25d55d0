"""When each of a scene's directions happens, and how much of its text has been told by then."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.campaign.definitions.staging import YOU, Act, Direction, Stance, cue_places

LETTERS_A_SECOND = 38
YOUR_PLACE, THEIR_PLACE = 25, 75
SECONDS: dict[Act, float] = {
    "enter": 0.9, "leave": 0.7, "move": 0.7, "pose": 0.3, "fire": 1.5, "strike": 0.8, "fall": 0.6,
    "rise": 0.4, "explode": 1.5, "power": 1.2, "transform": 2.2, "shake": 0.6, "darken": 0.6,
    "brighten": 0.6,
}  # fmt: skip
SPEECH = re.compile(r'"[^"]*"')


@dataclass(frozen=True)
class Spot:
    """Where and how somebody stands between directions."""

    at: int = THEIR_PLACE
    up: int = 0
    pose: Stance = "idle"
    faces: str = ""  # a role
    form: str = ""
    halo: bool = False
    glowing: bool = False
    present: bool = False


class Action(NamedTuple):
    """A direction, with its time and what it changes."""

    direction: Direction
    start: float
    end: float
    before: Spot
    after: Spot

    def share(self, seconds: float) -> float:
        """How far along it is, from 0 to 1."""
        if seconds >= self.end:
            return 1
        return max(0, seconds - self.start) / (self.end - self.start) if seconds > self.start else 0


class Speech(NamedTuple):
    role: str
    first: int  # places in the text
    last: int


class Timeline:
    """`speaker` has the text's quoted words until somebody else is told to `speak`."""

    def __init__(self, text: str, directions: Sequence[Direction], speaker: str = "") -> None:
        self.text = text
        self.actions: list[Action] = []
        self.opening: dict[str, Spot] = {}
        self._resumes = [(0.0, 0)]  # when the telling goes on, and from which letter
        lowered = [replace(d, who=d.who.casefold(), to=d.to.casefold()) for d in directions]
        for each in lowered:
            if each.who and (each.do == "stand" or each.who not in self.opening):
                blank = Spot(YOUR_PLACE if each.who == YOU else THEIR_PLACE)
                self.opening[each.who] = _after(each, blank) if each.do == "stand" else blank
        speakers = [(0, speaker), *self._schedule([d for d in lowered if d.do != "stand"])]
        self.speeches = [
            Speech([role for place, role in speakers if place < quote.end()][-1], *quote.span())
            for quote in SPEECH.finditer(text)
        ]
        self.length = max([self._reaches(len(text)), *(action.end for action in self.actions)])

    def _schedule(self, directions: Sequence[Direction]) -> list[tuple[int, str]]:
        """The telling waits at a cue for whatever is going on. Gives who speaks from where."""
        spots, speakers, start, free = dict(self.opening), [], 0.0, 0.0
        for each, place in zip(directions, cue_places(self.text, directions), strict=True):
            if place is not None:
                start = max(free, self._reaches(place))
                self._resumes.append((start, place))
            elif not each.together:
                start = free
            if each.do == "speak":
                speakers.append((self._resumes[-1][1], each.who))
            before = spots.get(each.who, Spot())
            spots[each.who] = _after(each, before)
            end = start + SECONDS.get(each.do, 0)
            self.actions.append(Action(each, start, end, before, spots[each.who]))
            free = max(free, end)
        return speakers

    def _reaches(self, place: int) -> float:
        since, first = self._resumes[-1]
        return since + (place - first) / LETTERS_A_SECOND

    def told(self, seconds: float) -> int:
        """How many letters of the text."""
        if seconds >= self.length:
            return len(self.text)
        since, first = [each for each in self._resumes if each[0] <= seconds][-1]
        stop = next((place for when, place in self._resumes if when > seconds), len(self.text))
        return min(stop, first + int((seconds - since) * LETTERS_A_SECOND))

    def speech(self, seconds: float) -> Speech | None:
        told = self.told(seconds)
        return next((each for each in self.speeches if each.first < told < each.last), None)

    def begun(self, seconds: float) -> list[Action]:
        return [action for action in self.actions if action.start <= seconds]

    def latest(self, role: str, seconds: float) -> Action:
        """What they are doing, or last did."""
        spot = self.opening[role]
        own = [action for action in self.begun(seconds) if action.direction.who == role]
        return own[-1] if own else Action(Direction(who=role), 0, 0, spot, spot)


def _after(direction: Direction, spot: Spot) -> Spot:
    match direction.do:
        case "stand" | "enter":
            spot = replace(spot, present=True, pose="idle")
        case "leave":
            spot = replace(spot, present=False)
        case "explode":
            spot = replace(spot, present=direction.pose is not None, glowing=False)
        case "fall":
            spot = replace(spot, pose="down", up=0, glowing=False)
        case "rise" | "move" | "fire" | "strike":
            spot = replace(spot, pose="idle")
        case "power":
            spot = replace(spot, glowing=True)
    return replace(
        spot,
        at=spot.at if direction.at is None else direction.at,
        up=spot.up if direction.up is None else direction.up,
        halo=spot.halo if direction.halo is None else direction.halo,
        pose=direction.pose or spot.pose,
        faces=direction.to or spot.faces,
        form=direction.form or spot.form,
    )
