"""What the game remembers about its player, outside any campaign."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta
from tinydb.table import Document

from game.content.catalogue import SAGA, STANDARD
from game.rules.fields import LARGEST
from game.storage.atomic import Damaged, drop_drafts, set_aside
from game.storage.database import WouldNotOpen, table, write_tables
from game.storage.locks import locked
from game.storage.typed_json import WrongField, read_as

VERSION = 2
HISTORY = 200  # fights

Measurement = Annotated[float, Meta(ge=0, le=LARGEST)]


@dataclass(frozen=True)
class Typing:
    """How one fight was typed."""

    wpm: Measurement
    accuracy: Measurement
    words_a_count: Measurement


@dataclass(frozen=True)
class Settings:
    pace: str = "fitted"  # or classic, untimed, or a number of seconds
    fitted_wpm: Measurement | None = None
    difficulty: str = "normal"
    rules: str = SAGA
    relaxed: bool = False
    reduced_motion: bool = False
    plain_ascii: bool = False
    high_contrast: bool = False
    bell: bool = False
    one_key_shouts: bool = False
    real_time_foe: bool = False

    lesson_offered: bool = False
    explained: tuple[str, ...] = ()  # words whose first-time tip has been shown
    history: tuple[Typing, ...] = ()
    fights_since_fit: int = 0
    bests: dict[str, int] = field(default_factory=dict)  # the lowest score, by drill and pace
    last_duel: tuple[str, ...] = ()


def _merged(stored: dict[str, Any], before: Settings, after: Settings) -> dict[str, Any]:
    """The keys to write, so that the file gains this copy's changes and keeps another's."""
    old, new = asdict(before), asdict(after)
    changes = {key: value for key, value in new.items() if value != old[key]}
    if "explained" in changes:
        forgotten = set(before.explained) - set(after.explained)
        words = dict.fromkeys([*after.explained, *stored.get("explained", ())])
        changes["explained"] = [word for word in words if word not in forgotten]
    if "bests" in changes:
        bests = dict(stored.get("bests", {}))
        for drill, taken in after.bests.items():
            if taken != before.bests.get(drill):
                bests[drill] = min(taken, bests.get(drill, taken))
        changes["bests"] = bests
    if "history" in changes:
        fights = _added(old["history"], new["history"])
        changes["history"] = [*stored.get("history", ()), *fights][-HISTORY:]
        if "fights_since_fit" in changes:  # counted with each fight, where a refit resets it
            counted = after.fights_since_fit - before.fights_since_fit
            changes["fights_since_fit"] = stored.get("fights_since_fit", 0) + counted
    return changes


def _added(before: tuple[Any, ...], after: tuple[Any, ...]) -> tuple[Any, ...]:
    """What a list has gained at its end, when it may also have lost some from its start."""
    shared = max(n for n in range(len(before) + 1) if before[len(before) - n :] == after[:n])
    return after[shared:]


def _is_readable(key: str, value: Any) -> bool:
    try:
        read_as(Settings, {key: value})
    except WrongField:
        return False
    return True


class _Newer(Exception):
    """The file is from a later version of the game."""


def _migrated(row: Document) -> Document:
    """In version 1 `standard` was the default, so it becomes today's. Chosen since, it stays."""
    if row.get("version", 1) == 1 and row.get("rules") == STANDARD:
        row["rules"] = SAGA
    return row


class SettingsFile:
    """Never raises on reading: the game starts with defaults, and `trouble` says why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        self._writable = True
        self._known = Settings()  # as this copy last read or wrote them
        self._table = table(path, "settings")

    def read(self) -> Settings:
        try:
            self._known = read_as(Settings, self._stored_or_set_aside())
        except _Newer:
            self._leave_alone()
        except OSError as error:
            self.trouble = f"{self.path}: {error.strerror}. No settings will be saved."
            self._writable = False
        return self._known

    def write(self, settings: Settings) -> str:
        """Store what has changed in this copy, and return any news of the file for the player.

        Raises `OSError`. The next write tries the same changes again.
        """
        if not self._writable:
            return ""
        with locked(self.path):
            drop_drafts(self.path)
            try:
                stored, damaged = self._stored(), False
            except _Newer:
                return self._leave_alone()
            except Damaged:
                stored, damaged = Document({}, doc_id=1), True
            changes = _merged(stored, self._known if stored else Settings(), settings)
            refused = [key for key, value in changes.items() if not _is_readable(key, value)]
            row = {key: value for key, value in changes.items() if key not in refused}
            row, kept = {"version": VERSION, **row}, None
            if damaged:
                kept = write_tables(self.path, {"settings": {"1": row}}, keep_old=True)
            else:
                self._table.upsert(Document(stored | row, stored.doc_id))
        self._known = settings
        if refused:
            raise WouldNotOpen(self.path, f"{refused[0]!r} is out of range")
        return self._kept_as(kept) if kept else ""

    def _stored(self) -> Document:
        """Raises `OSError`, `Damaged` or `_Newer`."""
        row = next(iter(self._table), Document({}, doc_id=1))
        try:
            if row.get("version", VERSION) > VERSION:
                raise _Newer
            read_as(Settings, row)
        except (TypeError, WrongField):
            raise Damaged("A setting has the wrong kind of value.") from None
        return _migrated(row)

    def _stored_or_set_aside(self) -> dict[str, Any]:
        with suppress(Damaged):
            return self._stored()
        with locked(self.path):
            drop_drafts(self.path)
            with suppress(Damaged):  # another copy may have mended it in the meantime
                return self._stored()
            self._kept_as(set_aside(self.path))
        return {}

    def _kept_as(self, kept: Path) -> str:
        self.trouble = f"The settings were damaged. They are kept as {kept}."
        return self.trouble

    def _leave_alone(self) -> str:
        self.trouble = f"{self.path} is from a newer Five Count, and is left alone."
        self._writable = False
        return self.trouble
