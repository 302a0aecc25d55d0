"""The records' file, with a copy beside it. A fight is added to what is on disk, under a lock."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from game.storage.atomic import Damaged, drop_drafts
from game.storage.database import AtomicStorage, Tables, write_tables
from game.storage.locks import locked
from game.storage.records import FightRecord, Name, Records, Score
from game.storage.typed_json import read_as

VERSION = 1


class _Reading(NamedTuple):
    records: Records | None = None  # all that could be read; None if there is no file
    damaged: bool = False
    untouchable: str = ""  # why it must not be written over


def read(path: Path) -> tuple[Records, str]:
    """The records, and any trouble to tell the player. It writes nothing, and never raises."""
    readings = _read_both(path)
    trouble = _why_untouchable(readings)
    if not trouble and readings[path].damaged:
        trouble = f"{path} is damaged. It will be kept, and mended after your next fight."
    return _best_of(readings), trouble


def add(path: Path, fight: FightRecord, feats: Sequence[str]) -> tuple[Records, str]:
    """The records as they were before this fight, and any trouble. It never raises."""
    try:
        with locked(path):
            readings = _read_both(path)
            before = _best_of(readings)
            if cause := _why_untouchable(readings):
                return before, f"This fight is not in the records. {cause}"
            return before, _write(readings, before.with_fight(fight, feats))
    except OSError as error:
        cause = f"{error.filename or path}: {error.strerror}."
    return read(path)[0], f"This fight is not in the records. {cause}"


def copy_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def _read_both(path: Path) -> dict[Path, _Reading]:
    return {file: _read(file) for file in (path, copy_of(path))}


def _why_untouchable(readings: dict[Path, _Reading]) -> str:
    return next((each.untouchable for each in readings.values() if each.untouchable), "")


def _best_of(readings: dict[Path, _Reading]) -> Records:
    """The first that is whole, or else the one with more left in it."""
    found = [(each.records, each.damaged) for each in readings.values() if each.records]
    whole = [records for records, damaged in found if not damaged]
    remains = (records for records, _ in found)
    return whole[0] if whole else max(remains, key=lambda r: len(r.pairings), default=Records())


def _write(readings: dict[Path, _Reading], records: Records) -> str:
    """The file, and then its copy. Raises `OSError` only if the fight is in neither."""
    tables, kept = _as_tables(records), []

    def write(file: Path) -> None:
        drop_drafts(file)
        kept.append(write_tables(file, tables, keep_old=readings[file].damaged))

    path, copy = readings
    write(path)
    with suppress(OSError):  # the next fight tries again
        write(copy)
    names = " and ".join(str(each) for each in kept if each)
    return f"The records were mended. What was damaged is kept as {names}." if names else ""


def _as_tables(records: Records) -> Tables:
    rows: dict[str, list[dict[str, Any]]] = {
        "records": [{"version": VERSION}],
        "modes": [{"mode": mode, **asdict(score)} for mode, score in records.modes.items()],
        "fighters": [{"you": you, **asdict(score)} for you, score in records.fighters.items()],
        "pairings": [
            {"you": you, "foe": foe, **asdict(score)}
            for (you, foe), score in records.pairings.items()
        ],
        "fights": [asdict(fight) for fight in records.fights],
        "feats": [{"feat": id, **asdict(fight)} for id, fight in records.feats.items()],
    }
    return {name: {str(n): row for n, row in enumerate(each, 1)} for name, each in rows.items()}


def _read(path: Path) -> _Reading:
    try:
        if (tables := AtomicStorage(path).read()) is None:
            return _Reading()
        (heading,) = tables["records"].values()
        if heading["version"] > VERSION:
            return _Reading(untouchable=f"{path} is from a newer Five Count. Update the game.")
    except OSError as error:
        return _Reading(untouchable=f"{path}: {error.strerror}.")
    except (Damaged, KeyError, TypeError, ValueError):
        return _Reading(damaged=True)
    return _from_tables(tables)


def _from_tables(tables: Tables) -> _Reading:
    """A bad row spoils only itself."""
    damaged = False

    def rows(name: str, kind: type, *keys: str) -> Iterator[tuple[Any, Any]]:
        nonlocal damaged
        damaged |= name not in tables
        for row in tables.get(name, {}).values():
            try:
                key = read_as(tuple[Name, ...], [row[key] for key in keys])
                value: object = read_as(kind, row)
            except (KeyError, ValueError):
                damaged = True
            else:
                yield key[0] if len(key) == 1 else key, value

    records = Records(
        dict(rows("modes", Score, "mode")),
        dict(rows("fighters", Score, "you")),
        dict(rows("pairings", Score, "you", "foe")),
        tuple(fight for _, fight in rows("fights", FightRecord)),
        dict(rows("feats", FightRecord, "feat")),
    )
    return _Reading(records, damaged)
