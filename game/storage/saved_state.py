"""The campaign inside a save, checked whole before anything plays it or writes it."""

import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from game.campaign.creation import tidy_name
from game.campaign.definitions.training import LONGEST_TRIAL
from game.campaign.limits import LONGEST_VOYAGE
from game.campaign.saiyan.fighter import LABELS
from game.campaign.state.campaign import CampaignState
from game.campaign.state.training import MOST_TRIAL_KEYS, Breakthrough
from game.storage.database import LARGEST_NUMBER, values_in
from game.storage.typed_json import WrongField, read_as

# Each of these bounds a loop that runs as a campaign opens.
LAST_DAY = 1_000_000
LONGEST_WAIT = 1_000  # days since a boss was due
LONGEST_AGENDA = 1_000
MOST_BALLS = 100
MOST_CLUES = 5_000  # pings, or holes, in the search for one ball

# The Saiyan's fields that a save keeps beside `you`, and not inside it.
BESIDE_YOU = (
    "points", "habit", "zeni", "garments", "slowed", "lives", "wounds", "wins", "ties", "moves_owed"
)  # fmt: skip

_CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def as_json(state: CampaignState) -> dict[str, Any]:
    data = asdict(state)
    for each in filter(None, (data, data["rewind"])):
        each |= {field: each["you"].pop(field) for field in BESIDE_YOU}
    return data


def _moved_inside_you(data: Any) -> Any:
    """Undoes the move in `as_json`. Data of the wrong shape is left for the reader to refuse."""
    if not (isinstance(data, dict) and isinstance(data.get("you"), dict)):
        return data
    you = {field: value for field, value in data["you"].items() if field not in BESIDE_YOU}
    return data | {"you": you | {field: data[field] for field in BESIDE_YOU if field in data}}


def from_json(data: dict[str, Any]) -> CampaignState:
    """Raises `ValueError`, naming the field, for anything that the game could not have written."""
    nested = _moved_inside_you(data) | {"rewind": _moved_inside_you(data.get("rewind"))}
    try:
        state = read_as(CampaignState, nested)
    except WrongField as wrong:
        as_in_the_file = re.sub(rf"\byou\.({'|'.join(BESIDE_YOU)})\b", r"\1", wrong.field)
        raise ValueError(f"The campaign's {as_in_the_file!r} is {wrong.fault}.") from None
    for field, value in values_in(data):
        if isinstance(value, str) and _CONTROL.search(value):
            raise ValueError(f"The campaign's {field[:60]!r} has a control character.")
    _check(state)
    if state.rewind:
        _check(state.rewind)
        if state.rewind.rewind:
            raise ValueError("The campaign's 'rewind' holds another.")
    return state


def _check(state: CampaignState) -> None:
    if not state.you.name or state.you.name != tidy_name(state.you.name):
        raise ValueError("The campaign's 'name' is not one that a Saiyan can have.")
    for field, value, least, most in _figures(state):
        if value is None:
            raise ValueError(f"The campaign's {field!r} is missing.")
        if not least <= value <= most:
            limit = f"under {least:,}" if value < least else f"over {most:,}"
            raise ValueError(f"The campaign's {field!r} is {limit}.")


def _figures(state: CampaignState) -> Iterator[tuple[str, float | None, int, int]]:
    """Each figure that has limits: its name, its value, the least and the most."""
    for stat in LABELS:
        yield stat, state.you.stats.get(stat), 1 if stat == "hp" else 0, LARGEST_NUMBER
    for field in ("minutes", "stretch", "places_lost"):
        yield field, getattr(state, field), 0, LARGEST_NUMBER
    yield "rank", state.rank, 0, LARGEST_NUMBER
    yield "points", state.you.points, 0, LARGEST_NUMBER
    for share in state.you.habit.values():
        yield "habit", share, 0, LARGEST_NUMBER
    you = state.you
    for figure in (*you.progress.values(), *you.breakthroughs.values()):
        yield "progress", figure, 0, LARGEST_NUMBER
    yield "breakthroughs_owed", you.breakthroughs_owed, 0, LARGEST_NUMBER
    yield "day", state.day, 1, LAST_DAY
    yield "boss_day", state.boss_day, max(1, state.day - LONGEST_WAIT), LARGEST_NUMBER
    if death := state.death:
        yield "death", death.held, 0, MOST_BALLS
    yield "voyage", state.voyage, 0, LONGEST_VOYAGE
    steps = [*state.agenda, *state.shelved]
    yield "agenda", len(steps), 0, LONGEST_AGENDA
    for step in steps:
        yield "ball", step.ball or 0, 0, MOST_BALLS
        if step.kind in ("trial", "talent"):
            yield from _trial_figures(step.breakthrough)
        if tried := step.attempt:
            for part in (tried.done, tried.slips, tried.keys, tried.seconds, tried.streak):
                yield "attempt", part, 0, LARGEST_NUMBER
    for hunt in state.hunts.values():
        yield "balls", len(hunt.balls), 1, MOST_BALLS
        yield "locked", hunt.locked or 0, 0, len(hunt.balls) - 1
        yield "pings", len(hunt.pings), 0, MOST_CLUES
        yield "tracks", len(hunt.tracks), 0, MOST_CLUES
        for ping in hunt.pings:
            yield "holes", ping.holes, 0, len(hunt.digs)
        yield "digs", len(hunt.digs), 0, MOST_CLUES


def _trial_figures(
    breakthrough: Breakthrough | None,
) -> Iterator[tuple[str, float | None, int, int]]:
    record = breakthrough.record if breakthrough else None
    yield "breakthrough", len(record.keys) if record else None, 0, MOST_TRIAL_KEYS
    for seconds in (record.seconds, *(at for at, _ in record.keys)) if record else ():
        yield "breakthrough", seconds, 0, LONGEST_TRIAL
