"""One file, edited in place, with its problems at their lines and its entry beside it."""

from contextlib import suppress
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.timer import Timer
from textual.widgets import Static

from game.content.catalogue import STANDARD
from game.content.problems import BadFile, Problem, printable
from game.play.guidance.glossary import explain
from game.rules.definitions import Entry
from game.ui.widgets.dialogs import Ask, Notice
from game.ui.widgets.menu import MenuItem
from game.ui.workshop.page import WorkshopPage
from game.ui.workshop.preview import Preview
from game.ui.workshop.yaml_area import YamlArea
from game.workshop.entries import CheckedText, check_text, entry_at
from game.workshop.field_help import FieldHelp, field_help, keys_above, with_choice
from game.workshop.files import ChangedOutside, EditedFile

PAUSE = 0.25  # seconds without a key before the text is checked


class EditorScreen(WorkshopPage):
    HELP = """
    Change a name or a number, and the preview follows. A faulty line is marked, and the box
    below says why; [b]Ctrl+G[/] goes to the next one. [b]Ctrl+N[/] lists what could be written at
    the cursor: moves, traits, sprites, or on an empty line the fields.

    [b]F2[/] starts a duel with the entry at the cursor, [b]F3[/] simulates it against the roster,
    and [b]F4[/] opens the file in your own editor.

    [b]Ctrl+S[/] saves, and so do those keys and leaving. [b]Ctrl+Z[/] undoes. If the file has
    changed outside meanwhile, it is left alone and your text is kept beside it.
    """
    DEFAULT_CSS = """
    EditorScreen #columns { height: 1fr; }
    EditorScreen #editing { width: 5fr; }
    EditorScreen Preview { width: 3fr; }
    EditorScreen YamlArea, EditorScreen YamlArea:focus {
        height: 1fr; border: none; padding: 0; background: $background;
        scrollbar-size-horizontal: 0;
        & .text-area--gutter { color: $line; }
        & .text-area--cursor-gutter { color: $accent; background: $panel; }
        & .text-area--cursor-line { background: $panel; }
    }
    EditorScreen #notes { height: 25%; min-height: 5; max-height: 8; }
    """
    BINDINGS = [
        Binding("f2", "duel", "Duel", key_display="F2"),
        Binding("f3", "simulate", "Simulate", key_display="F3"),
        Binding("f4", "outside", "$EDITOR", key_display="F4"),
        Binding("ctrl+n", "choices", "Choices", key_display="^N"),
        Binding("ctrl+s", "save", "Save", key_display="^S"),
        Binding("ctrl+g", "next_problem", show=False),
    ]

    def __init__(self, file: EditedFile, line: int = 1) -> None:
        super().__init__()
        self.file, self.line = file, line
        self.source = YamlArea(file.text, self.game.ink)
        self.checked = CheckedText(None, [])
        self.working = self.game.catalogue  # as it last worked, for the preview
        self._checked_text: str | None = None
        self._shown: Entry | None = None
        self._pause: Timer | None = None

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            with Vertical(id="editing"):
                yield self.source
                yield Static(id="notes", classes="panel")
            yield Preview()

    def on_mount(self) -> None:
        row = min(max(0, self.line - 1), self.source.document.line_count - 1)
        self.source.move_cursor((row, len(self.source.document.get_line(row))))
        top = max(min(row, 1), row - 2)
        self.source.call_after_refresh(self.source.scroll_to, 0, top, animate=False)
        self._check()

    def on_unmount(self) -> None:
        """Save, in case the game is quitting."""
        with suppress(OSError):
            try:
                self.file.save(self.source.text)
            except ChangedOutside:
                self.file.set_aside(self.source.text)

    @property
    def unsaved(self) -> bool:
        return self.source.text != self.file.text

    def on_text_area_changed(self) -> None:
        if self._pause:
            self._pause.stop()
        self._pause = self.set_timer(PAUSE, self._check)

    def on_text_area_selection_changed(self) -> None:
        self._follow_cursor()

    def content_changed(self) -> None:
        if self.file.changed_outside and not self.unsaved:
            self._read_again()
        self._checked_text = None
        self._check()

    def _read_again(self) -> None:
        try:
            self.file.read()
        except BadFile as error:
            self.game.warn(str(error))
        cursor = self.source.cursor_location
        # As an edit, not a fresh load, so that Ctrl+Z brings the earlier text back.
        self.source.replace(self.file.text, (0, 0), self.source.document.end)
        self.source.move_cursor(self.source.clamp_visitable(cursor))

    def _check(self) -> None:
        text, path = self.source.text, self.file.path
        if text != self._checked_text:
            self._checked_text, self.checked = text, check_text(self.game.watcher, path, text)
            self.working = self.checked.catalogue or self.working
            here = [each for each in reversed(self.checked.problems) if self._row_of(each) >= 0]
            self.source.mark({self._row_of(each): each.warning for each in here})
        state = "unsaved" if self.unsaved else "saved"
        state = "changed outside" if self.file.changed_outside else state
        self.set_banner(f"Workshop: {printable(path.name)}", state)
        self._follow_cursor()

    def _row_of(self, problem: Problem) -> int:
        return problem.place.line - 1 if problem.place.file == str(self.file.path) else -1

    def _entry(self) -> Entry | None:
        return entry_at(self.working, self.file.path, self.source.cursor_location[0] + 1)

    def _help(self) -> FieldHelp | None:
        keys = keys_above(self.source.document.lines, *self.source.cursor_location)
        return field_help(self.working, keys)

    def _follow_cursor(self) -> None:
        preview, entry = self.query_one(Preview), self._entry()
        if entry is None:
            sheet = next(iter(self.working.characters.values()))
            preview.show(self.working, sheet)
            preview.say("Preview", Content("An entry shows here once it works."))
        elif entry is not self._shown:
            preview.show(self.working, entry)
        self._shown = entry
        if entry:
            preview.note("F2 fights" if self.checked.catalogue else "as it last worked")
        self._show_notes()

    def _show_notes(self) -> None:
        notes, row = self.query_one("#notes", Static), self.source.cursor_location[0]
        problems = sorted(self.checked.problems, key=lambda each: self._row_of(each) != row)
        lines = [self._describe(each) for each in problems[:8]]
        palette = self.game.ink.palette
        notes.styles.border = ("round", palette.line if self.checked.catalogue else palette.red)
        help = self._help()
        if self.checked.catalogue and not (problems and self._row_of(problems[0]) == row):
            about = help.about if help else "Change anything, and the preview follows."
            lines.insert(0, Content(about))
            notes.border_title = Content(printable(help.name) if help else "No problems")
        else:
            notes.border_title = "1 problem" if len(problems) == 1 else f"{len(problems)} problems"
        hints = ["^G next problem"] if problems else []
        if help and help.choices:
            hints.append("^N choices")
        notes.border_subtitle = " · ".join(hints) or None
        notes.update(Content("\n").join(lines))

    def _describe(self, problem: Problem) -> Content:
        file, line = problem.place
        where = f"line {line}" if self._row_of(problem) >= 0 else f"{Path(file).name}:{line}"
        field = problem.field.split(".", 2)[-1]
        colour = "$warning" if problem.warning else "$error"
        return Content.assemble(
            (printable(where.removesuffix(":0")), f"bold {colour}"),
            (printable(f" {field}".rstrip()), "$secondary"),
            printable(f": {problem.cause}"),
        )

    def action_next_problem(self) -> None:
        self._check()
        rows = sorted(row for row in map(self._row_of, self.checked.problems) if row >= 0)
        later = [row for row in rows if row > self.source.cursor_location[0]]
        if rows:
            self.source.move_cursor(self.source.clamp_visitable((min(later or rows), 400)))

    def action_choices(self) -> None:
        help, row = self._help(), self.source.cursor_location[0]
        if not help or not help.choices:
            self.notify("There is no list for this line. Try moves, traits or sprite.")
            return

        def chosen(choice: str | None) -> None:
            if choice:
                line = self.source.document.get_line(row)
                text, end = with_choice(line, help, choice), (row, len(line))
                self.source.replace(text, (row, 0), end, maintain_selection_offset=False)

        rules = self.working.rules[STANDARD]
        choices = [
            MenuItem(value, value, explain(self.working, rules, value) if "{" in note else note)
            for value, note in help.choices.items()
        ]
        self.app.push_screen(Ask(printable(help.name), "", choices), chosen)

    def action_save(self) -> bool:
        """Whether the text on screen is now the file's."""
        self.content_changed()
        file, text = self.file, self.source.text
        try:
            try:
                file.save(text)
            except ChangedOutside:
                kept = file.set_aside(text)
                self._read_again()
                note = f"{file.path.name} was changed outside, and that version is shown now."
                note += f" Yours is kept in {kept}, and Ctrl+Z brings it back here."
                self.app.push_screen(Notice("Both versions are kept", printable(note)))
                return False
        except OSError as error:
            self.game.warn(f"Not saved: {error.strerror}.")
            return False
        finally:
            self.game.pick_up_changes()
            self._check()
        return True

    def entry_to_try(self) -> Entry | None:
        if not self.action_save():
            return None
        if not self.checked.catalogue:
            self.action_next_problem()
            self.game.warn("Fix the marked lines first.")
            return None
        self.working = self.game.catalogue
        if not (entry := self._entry()):
            self.game.warn("This file has no fighter, move or form to try.")
        return entry

    def action_outside(self) -> None:
        if self.action_save():
            self.edit_outside(self.file.path)

    def action_back(self) -> None:
        def answered(leave: bool | None) -> None:
            if leave:
                self.source.load_text(self.file.text)
                self.leave()

        if self.action_save():
            self.leave()
        elif self.unsaved:
            keep = MenuItem("Keep editing", False)
            lose = MenuItem("Leave, and lose the changes", True)
            self.app.push_screen(Ask("The file could not be saved", "", [keep, lose]), answered)


def edit_text(page: WorkshopPage, path: Path, line: int) -> None:
    try:
        page.app.push_screen(EditorScreen(EditedFile(path), line))
    except BadFile as error:
        page.game.warn(str(error))
