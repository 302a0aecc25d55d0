"""What the game remembers about its player, outside any campaign."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError
from tinydb import TinyDB
from tinydb.table import Document

from game.storage.atomic import AtomicStorage, Damaged, set_aside

VERSION = 1


@dataclass(frozen=True)
class Typing:
    """How one fight was typed."""

    wpm: float
    accuracy: float
    words_a_count: float


@dataclass(frozen=True)
class Settings:
    pace: str = "fitted"  # or classic, untimed, or a number of seconds
    fitted_wpm: float | None = None
    difficulty: Literal["easy", "normal", "hard", "legend"] = "normal"
    rules: str = "standard"
    relaxed: bool = False
    reduced_motion: bool = False
    plain_ascii: bool = False
    high_contrast: bool = False
    bell: bool = False

    lesson_offered: bool = False
    explained: tuple[str, ...] = ()  # words whose first-time tip has been shown
    history: tuple[Typing, ...] = ()
    fights_since_fit: int = 0
    bests: dict[str, int] = field(default_factory=dict)  # least damage taken, by drill and pace
    last_duel: tuple[str, ...] = ()


class SettingsFile:
    """Never raises on reading: the game starts with defaults, and `trouble` says why."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        self._writable = True
        self._table = TinyDB(path, storage=AtomicStorage).table("settings", cache_size=0)

    def read(self) -> Settings:
        try:
            rows: list[dict[str, Any]] = [*self._table.all(), {}]
            if rows[0].get("version", VERSION) > VERSION:
                self.trouble = f"{self.path} is from a newer Five Count, and is left alone."
                self._writable = False
                return Settings()
            return TypeAdapter(Settings).validate_json(json.dumps(rows[0]))
        except (Damaged, ValidationError, TypeError):
            try:
                self.trouble = (
                    f"The settings were damaged. They are kept as {set_aside(self.path)}."
                )
            except OSError:
                self.trouble, self._writable = f"{self.path} is damaged.", False
        except OSError as error:
            self.trouble, self._writable = f"{self.path}: {error.strerror}.", False
        return Settings()

    def write(self, settings: Settings) -> None:
        """Raises `OSError` or `Damaged`."""
        if self._writable:
            self._table.upsert(Document({"version": VERSION, **asdict(settings)}, doc_id=1))
