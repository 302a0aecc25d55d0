"""The hall of fame's file, with a copy beside it. Damage to either loses nothing."""

import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from game.campaign.hall_of_fame import Run
from game.rules.fields import COLOUR
from game.storage.atomic import Damaged, drop_drafts
from game.storage.database import table, write_tables
from game.storage.locks import locked
from game.storage.save_file import LATEST_TIME
from game.storage.typed_json import WrongField, read_as

VERSION = 1


@dataclass
class Hall:
    runs: list[Run] = field(default_factory=list)  # oldest first
    trouble: str = ""  # for the player


@dataclass
class _Reading:
    runs: list[Run] = field(default_factory=list)
    damaged: bool = False
    untouchable: str = ""  # why it must not be written over


def enter(path: Path, runs: Iterable[Run] = ()) -> Hall:
    """The whole hall, with any of these that it lacked. Trouble is told, and never raised."""
    copy, offered = path.with_name(f"{path.name}.bak"), list(runs)
    if not (offered or path.exists() or copy.exists()):
        return Hall()
    try:
        with locked(path):
            return _brought_up_to_date((copy, path), offered)
    except OSError as error:
        cause = f"{error.strerror}."
    every = _merged(_read(path).runs, _read(copy).runs, offered)
    return Hall(every, f"The hall of fame could not be saved. {cause}")


def _brought_up_to_date(files: tuple[Path, Path], offered: list[Run]) -> Hall:
    """Each file is mended from the other. Raises `OSError`."""
    readings = {file: _read(file) for file in files}
    hall = Hall(_merged(*(each.runs for each in readings.values()), offered))
    if cause := next((each.untouchable for each in readings.values() if each.untouchable), ""):
        return Hall(hall.runs, f"The hall of fame is left as it is. {cause}")
    rows = {str(number): asdict(run) for number, run in enumerate(hall.runs, 1)}
    for file, reading in readings.items():
        if reading.damaged or reading.runs != hall.runs:
            drop_drafts(file)
            tables = {"hall": {"1": {"version": VERSION}}, "runs": rows}
            if kept := write_tables(file, tables, keep_old=reading.damaged):
                hall.trouble = f"The hall of fame was mended. The damaged file is kept as {kept}."
    return hall


def _merged(*lists: list[Run]) -> list[Run]:
    """Each run once, as it was first entered."""
    first: dict[object, Run] = {}
    for runs in lists:
        for run in runs:
            first.setdefault(run.key, run)
    return sorted(first.values(), key=lambda run: run.finished)


def _read(path: Path) -> _Reading:
    try:
        if not path.exists():
            return _Reading()
        (heading,) = table(path, "hall").all()
        if heading["version"] > VERSION:
            return _Reading(untouchable="It is from a newer Five Count. Update the game.")
        rows = table(path, "runs").all()
    except OSError as error:
        return _Reading(untouchable=f"{path.name}: {error.strerror}.")
    except (Damaged, KeyError, TypeError, ValueError):
        return _Reading(damaged=True)
    runs = list(filter(None, map(_run_in, rows)))
    return _Reading(runs, damaged=len(runs) < len(rows))


def _run_in(row: dict[str, Any]) -> Run | None:
    try:
        run = read_as(Run, row)
    except WrongField:
        return None
    colours = run.look.hair, run.look.skin, run.look.clothes, run.look.trim
    drawable = all(re.fullmatch(COLOUR, colour) for colour in colours)
    return run if drawable and 0 <= run.finished < LATEST_TIME else None
