"""What the workshop's screens share: trying an entry, undoing, and noticing outside changes."""

from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from textual.app import SuspendNotSupported

from game.content.problems import printable
from game.rules.definitions import Entry
from game.ui.app import FiveCount
from game.ui.duel.flow import fight_duel
from game.ui.launch import terminal_lent
from game.ui.widgets.page import Page
from game.ui.workshop.roster_test import RosterTestScreen
from game.workshop.changes import Changes, NotChanged
from game.workshop.entries import model_for, trial_duel
from game.workshop.files import outside_editor, run_editor

CHECK_EVERY = 1.0  # seconds between checks for changed files


@lru_cache(maxsize=1)
def _changes_in(game: FiveCount) -> Changes:
    """One for as long as the game runs, so that undoing still works after a visit elsewhere."""
    return Changes(game)


class WorkshopPage(Page[None]):
    heading = "Workshop"
    _fighting = False  # from the bell to the last rematch

    def entry_to_try(self) -> Entry | None:
        """From `game.catalogue`. If there is none, the player has been told why."""
        raise NotImplementedError

    def content_changed(self) -> None:
        raise NotImplementedError

    @property
    def changes(self) -> Changes:
        return _changes_in(self.game)

    def attempt(self, change: Callable[[], object]) -> bool:
        """Whether it was made. If not, the player has been told why."""
        self.game.pick_up_changes()
        try:
            change()
        except NotChanged as error:
            self.game.warn(printable(str(error)))
            return False
        finally:
            self.content_changed()
        return True

    def action_undo(self) -> None:
        self.app.clear_notifications()
        self.attempt(
            lambda: self.notify(f"Undone: {self.changes.undo()}.", markup=False, timeout=3)
        )

    def on_mount(self) -> None:
        self.set_interval(CHECK_EVERY, self.check_files)

    def check_files(self) -> None:
        if self.topmost and not self._fighting and self.game.pick_up_changes():
            self.content_changed()

    def action_duel(self) -> None:
        def fought() -> None:
            self._fighting = False

        if entry := self.entry_to_try():
            self._fighting = True
            duel = trial_duel(self.game.catalogue, entry, self.game.settings.difficulty)
            fight_duel(self.game, duel, then=fought)

    def action_simulate(self) -> None:
        if entry := self.entry_to_try():
            sheet = model_for(self.game.catalogue, entry)
            title = sheet.name if sheet is entry else f"{sheet.name} with {entry.name}"
            self.app.push_screen(RosterTestScreen(sheet, title))

    def edit_outside(self, path: Path) -> None:
        try:
            command = outside_editor()
            with terminal_lent(self.game):  # Textual never resumes after an exception in here
                failure = run_editor(command, path)
        except SuspendNotSupported:
            failure = "This terminal cannot hand over to another program"
        except OSError as error:
            failure = str(error.strerror)
        if failure:
            self.game.warn(f"{failure}. The file is {path}")
        self.check_files()
