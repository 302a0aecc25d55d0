"""The format of a save. A slot's file, its backup and an export are all this."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from game.content.problems import BadFile, Place, Problem
from game.storage.atomic import Damaged
from game.storage.database import WouldNotOpen, table, write_tables

VERSION = 2


def _owe_breakthroughs(document: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had no talents, so it is owed a breakthrough for each boss that it has beaten.

    So is the state that a retry rewinds to. Whatever is misshapen is left for the reader to refuse.
    """

    def owing(state: Any) -> Any:
        match state:
            case {"you": dict(you), "beaten": list(beaten)}:
                return state | {"you": {"breakthroughs_owed": len(set(map(str, beaten)))} | you}
        return state

    campaign = owing(document["campaign"])
    if isinstance(campaign, dict) and campaign.get("rewind"):
        campaign = campaign | {"rewind": owing(campaign["rewind"])}
    return document | {"campaign": campaign}


# MIGRATIONS[n] turns a version n document into version n + 1.
MIGRATIONS: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {1: _owe_breakthroughs}

LATEST_TIME = 2**35  # seconds since the epoch: about the year 3000


class SlotError(BadFile):
    """A slot that cannot be used: badly named, open elsewhere, missing, or from a newer game."""

    def __init__(self, where: Path | str, cause: str) -> None:
        super().__init__(Problem(Place(str(where)), cause))
        self.cause = cause


class DamagedSave(SlotError):
    pass


@dataclass(frozen=True)
class Save:
    """`name`, `day` and `pl` are for lists of slots. `campaign` is the campaign's own JSON."""

    name: str
    day: int
    pl: int
    played: float  # seconds since the epoch
    campaign: dict[str, Any]
    extras: dict[str, Any] = field(default_factory=dict, compare=False)  # the file's other keys


_KEYS = [each.name for each in fields(Save) if each.name != "extras"]


def read_summary(path: Path) -> Save:
    """The save with its campaign unchecked, which is quick. Raises `SlotError`."""
    try:
        path.stat()
        (row,) = table(path, "save").all()
        document = dict(row)
        if document["version"] > VERSION:
            raise SlotError(path, "This save is from a newer Five Count. Update the game.")
        for version in range(document.pop("version"), VERSION):
            document = MIGRATIONS[version](document)
        given = {key: document.pop(key) for key in _KEYS}
        save = Save(**given, extras=document)
        _check_summary(save)
    except OSError as error:
        raise SlotError(path, f"{error.strerror}.") from None
    except Damaged as error:
        raise DamagedSave(path, str(error)) from None
    except (KeyError, TypeError, ValueError):
        raise DamagedSave(path, "This is damaged, or not a Five Count save.") from None
    return save


def read_save(path: Path) -> Save:
    """A save that can be played. Raises `SlotError`."""
    save = read_summary(path)
    try:
        _check_campaign(save)
    except ValueError as error:
        raise DamagedSave(path, str(error)) from None
    return save


def write_save(path: Path, save: Save, keep_old: bool = False) -> Path | None:
    """As `write_atomically`. A save that `read_save` would refuse is not written."""
    try:
        _check_summary(save)
        _check_campaign(save)
    except (Damaged, ValueError) as error:
        raise WouldNotOpen(path, error) from None
    document = {"version": VERSION, **{key: getattr(save, key) for key in _KEYS}, **save.extras}
    return write_tables(path, {"save": {"1": document}}, keep_old)


def _check_summary(save: Save) -> None:
    kinds = [type(each) for each in (save.name, save.day, save.pl, save.campaign)]
    if kinds != [str, int, int, dict]:
        raise Damaged("This save is damaged.")
    if any(char < " " or "\x7f" <= char <= "\x9f" for char in save.name):
        raise Damaged("'name' has a control character.")
    if type(save.played) not in (int, float) or not 0 <= save.played < LATEST_TIME:
        raise Damaged("'played' is not a date.")


def _check_campaign(save: Save) -> None:
    # The title screen lists saves, and should not wait for the campaign to be imported.
    from game.storage.saved_state import from_json

    from_json(save.campaign)
