"""The transcripts of recent fights."""

import filecmp
import re
from datetime import datetime
from itertools import count
from pathlib import Path

from game.rules.match import Match

KEPT = 50
_AUTOMATIC_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-.*-vs-.*\.txt")


def recent(folder: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder.glob("[!.]*.txt"), reverse=True)


def new_replay(folder: Path, match: Match, when: datetime) -> Path:
    """A fresh file name. The oldest replays are deleted, but never one that a player has renamed.

    The new one is not counted, since it is not yet safe on disk.
    """
    for old in [path for path in recent(folder) if _AUTOMATIC_NAME.fullmatch(path.name)][KEPT:]:
        old.unlink(missing_ok=True)
    one, two = (re.sub(r"[^a-z0-9]+", "-", sheet.id)[:24] for sheet in match.sheets)
    stem = f"{when:%Y-%m-%d-%H%M%S}-{one}-vs-{two}"
    names = (folder / (f"{stem}.txt" if n == 1 else f"{stem}_{n}.txt") for n in count(1))
    return next(path for path in names if not path.exists())


def replay_holding(folder: Path, transcript: Path) -> Path | None:
    """The replay that is a copy of this transcript, so that a resumed fight goes on in it."""
    replays = (path for path in recent(folder) if _AUTOMATIC_NAME.fullmatch(path.name))
    return next((path for path in replays if filecmp.cmp(path, transcript, shallow=False)), None)


def title_of(path: Path) -> tuple[str, str]:
    """Who fought and when, from the name alone, so that a list opens without reading its files."""
    found = re.fullmatch(r"(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)\d\d-(.*)-vs-([^_]*).*", path.stem)
    if not found:
        return path.name, ""
    day, hour, minute, *ids = found.groups()
    return " vs ".join(id.replace("-", " ").title() for id in ids), f"{day} {hour}:{minute}"
