"""How a scene moves its cast: a list of directions, played as its text is told."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from game.rules.fields import FormId, MoveId, about, number

YOU, ALLY = "you", "ally"
MOST_DIRECTIONS = 40

Act = Literal[
    "stand", "enter", "leave", "move", "speak", "pose", "fire", "strike", "fall", "rise",
    "explode", "power", "transform", "shake", "darken", "brighten",
]  # fmt: skip
Way = Literal["left", "right", "above", "below", "air"]
Stance = Literal["idle", "guard", "cheer", "crouch", "reach", "hurt", "down"]

WHOLE_STAGE: tuple[Act, ...] = ("shake", "darken", "brighten")  # these need no `who`


@dataclass(frozen=True, kw_only=True)
class Direction:
    """One thing that happens on stage. The player is there unless they `enter`."""

    who: str = about(
        "`you`, `ally`, a character or a picture. A second of a kind is numbered: `saibaman 2`.",
        "",
        max_length=60,
    )
    do: Act = about("What they do. Those who `stand` are there from the start.", "stand")
    cue: str = about(
        "Words of the text at which it happens. Without any, it follows the last direction.",
        "",
        max_length=60,
    )
    together: bool = about("It happens at the same time as the last direction.", False)
    at: int | None = number("Where they end up, from 0 on the left to 100.", None, most=100)
    up: int | None = number("How high they end up, from 0 on the ground to 100.", None, most=100)
    way: Way | None = about("The way that they `enter` or `leave`. `air` is in a blink.", None)
    to: str = about("Whom they face, `fire` at or `strike`.", "", max_length=60)
    pose: Stance | None = about("How they stand afterwards.", None)
    move: MoveId | None = about("What a `fire` looks like.", None)
    form: FormId | None = about("The form that they are in afterwards.", None)
    halo: bool | None = about("Whether they wear one afterwards.", None)


def played_by(role: str) -> str:
    """The id behind a `who`, without its number."""
    return re.sub(r" \d+$", "", role.casefold())


def cue_places(text: str, directions: Sequence[Direction]) -> Iterator[int | None]:
    """Where each cue is in the text, reading on from the last. None if it is absent or empty."""
    reached = 0
    for direction in directions:
        found = text.find(direction.cue, reached) if direction.cue else -1
        reached = max(reached, found)
        yield None if found < 0 else found


def flaws(text: str, guest: str, stage: Sequence[Direction]) -> Iterator[tuple[int, str]]:
    """Why directions cannot be played, with their numbers. `guest` is there without being told."""
    if stage and not text:
        yield 1, "A stage is shown with a `text`, and there is none."
    present = {YOU, guest, *(each.who.casefold() for each in stage if each.do == "stand")}
    for count, (each, place) in enumerate(zip(stage, cue_places(text, stage), strict=True), 1):
        if each.cue and place is None:
            yield count, f"'{each.cue}' is not in the text, or comes before the last cue."
        if each.do == "enter":
            present.add(each.who.casefold())
        for role in filter(None, (each.who, each.to)):
            if role.casefold() not in present:
                yield count, f"'{role}' is not on stage. Have them `stand` or `enter`."
        if lacking := _lacking(each):
            yield count, f"`{each.do}` needs `{lacking}`."
        if each.do == "leave":
            present.discard(each.who.casefold())


def _lacking(direction: Direction) -> str:
    if not direction.who and direction.do not in WHOLE_STAGE:
        return "who"
    if direction.do == "move" and direction.at is None and direction.up is None:
        return "at"
    needed = {"strike": "to", "transform": "form", "pose": "pose"}.get(direction.do, "")
    return needed if needed and not getattr(direction, needed) else ""
