"""What the player is asked when a saved game cannot be read or written."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from game.content.problems import printable
from game.storage.save_file import DamagedSave, SlotError
from game.storage.saved_game import SavedGame
from game.ui.app import FiveCount
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.menu import MenuItem

S = TypeVar("S")


class Session(Protocol):
    unsaved: str  # why the last save failed

    def save(self) -> None: ...


async def insist_on_saving(game: FiveCount, session: Session) -> None:
    while session.unsaved:
        text = f"{printable(session.unsaved)}\n\nThe last save is safe."
        choices = [MenuItem("Try again", True), MenuItem("Go on without saving", False)]
        if not await game.push_screen_wait(Ask("Not saved", text, choices)):
            session.unsaved = ""
            return
        session.save()


async def from_backup(
    game: FiveCount, saved: SavedGame[S], damage: DamagedSave, summary: Callable[[S], str]
) -> S | None:
    """None if the player turns the backup down. Raises `SlotError` or `OSError`."""
    backup = saved.last_good()
    if backup is None:
        cause = f"{damage.cause} There is no good backup. Nothing is changed."
        raise DamagedSave(saved.path, cause)
    heading, kept = "A missing save", ""
    if saved.path.exists():
        heading, kept = "A damaged save", " The damaged file is kept either way."
    text = f"{damage}\n\nThe last good backup has {summary(backup)}.{kept}"
    choices = [MenuItem("Use the backup", True), MenuItem("Leave it alone", False)]
    if not await game.push_screen_wait(Ask(heading, text, choices)):
        return None
    try:
        saved.restore()
    except OSError as error:
        cause = f"{error.strerror}. The backup is safe, and will be offered again."
        raise SlotError(saved.path, cause) from None
    return saved.load()
