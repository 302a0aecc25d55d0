"""What the game remembers about its player, outside any campaign."""

from dataclasses import asdict, dataclass, field, is_dataclass
from pathlib import Path
from typing import Any, Literal

from tinydb import TinyDB
from tinydb.table import Document

from game.content.tidy import fields_of, shape
from game.rules.fields import LARGEST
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


def _checked(hint: Any, value: Any) -> Any:
    """JSON as the type `hint`, or `TypeError`. Pydantic would add a sixth to every launch."""
    want = shape(hint)
    if value is None and want.optional:
        return None
    if is_dataclass(want.base) and isinstance(value, dict):
        hints = {name: each for name, (_, each) in fields_of(hint).items() if name in value}
        return hint(**{name: _checked(each, value[name]) for name, each in hints.items()})
    if want.base is tuple and isinstance(value, list):
        return tuple(_checked(want.arguments[0], each) for each in value)
    if want.base is dict and isinstance(value, dict):
        return {key: _checked(want.arguments[1], each) for key, each in value.items()}
    if want.base is float and type(value) in (int, float) and 0 <= value <= LARGEST:
        return value
    if value in want.arguments if want.base is Literal else type(value) is want.base is not float:
        return value
    raise TypeError(hint)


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
            settings: Settings = _checked(Settings, rows[0])
            return settings
        except (Damaged, TypeError):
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
