"""What the workshop's screens share: trying an entry, and noticing changes made outside."""

from pathlib import Path

from textual.app import SuspendNotSupported

from game.rules.definitions import Entry
from game.ui.duel.flow import fight_duel
from game.ui.launch import terminal_lent
from game.ui.widgets.page import Page
from game.ui.workshop.roster_test import RosterTestScreen
from game.workshop.entries import model_for, trial_duel
from game.workshop.files import outside_editor, run_editor

CHECK_EVERY = 1.0  # seconds between checks for changed files


class WorkshopPage(Page[None]):
    heading = "Workshop"
    _fighting = False  # from the bell to the last rematch

    def entry_to_try(self) -> Entry | None:
        """From `game.catalogue`. If there is none, the player has been told why."""
        raise NotImplementedError

    def content_changed(self) -> None:
        raise NotImplementedError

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
