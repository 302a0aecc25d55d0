"""A saved game's flow, and what the player is asked when it cannot be read or written."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Generic, Protocol, TypeVar

from game.content.problems import printable
from game.storage.save_file import DamagedSave, SlotError
from game.storage.saved_game import SavedGame
from game.ui.app import FiveCount
from game.ui.widgets.dialogs import Ask, Notice
from game.ui.widgets.flow import Flow
from game.ui.widgets.menu import MenuItem

S = TypeVar("S")


class Session(Protocol):
    unsaved: str  # why the last save failed

    def save(self) -> None: ...


G = TypeVar("G", bound=Session)


class SavedGameFlow(Flow, Generic[G]):
    """Opens a game and plays it. Whatever is in `locks` is released, however the flow ends."""

    def __init__(self) -> None:
        super().__init__()
        self.locks = ExitStack()

    async def opened(self) -> G | None:
        """None if the player backs out. Raises `SlotError` or `OSError`."""
        raise NotImplementedError

    async def play(self, session: G) -> None:
        """Until the player leaves."""
        raise NotImplementedError

    def on_mount(self) -> None:
        self.run_worker(self._open_and_play())

    def on_unmount(self) -> None:
        self.locks.close()

    async def _open_and_play(self) -> None:
        try:
            session = await self.opened()
        except (SlotError, OSError) as error:
            session = await self.show(Notice("It cannot be opened", printable(str(error))))
        if session:
            await self.play(session)
            await insist_on_saving(self.game, session)
        self.locks.close()
        self.dismiss()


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
