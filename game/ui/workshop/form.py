"""A fighter, move, form or ability as a form. Each change is saved to its file as it is made."""

from contextlib import suppress

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.timer import Timer
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Static

from game.content.problems import printable
from game.rules.definitions import Entry
from game.ui.workshop.creating import ask_who_gets
from game.ui.workshop.editor import edit_text
from game.ui.workshop.form_picking import Picking
from game.ui.workshop.form_rows import RowView
from game.ui.workshop.page import WorkshopPage
from game.ui.workshop.pixel_editor import PixelScreen
from game.ui.workshop.preview import Preview
from game.workshop.changes import NotChanged
from game.workshop.entries import ART, NOUNS, own_place
from game.workshop.entry_form import EntryForm
from game.workshop.rows import Row
from game.workshop.yaml_spans import Steps

PAUSE = 0.6  # seconds without a key before what is being typed is tried
AFTER_NAME = 1  # the field that the cursor starts on
WIDEST = 96
ROWS_AROUND = 9  # the banner, the notes, the keys and the borders


def open_entry(page: WorkshopPage, kind: str, id: str) -> None:
    """One of the player's own: art in the pixel editor, and anything else in its form."""
    if id in page.game.catalogue.entries(kind):  # its file may have changed outside meanwhile
        page.app.push_screen(PixelScreen(kind, id) if kind in ART else FormScreen(kind, id))


class FormScreen(WorkshopPage):
    HELP = """
    [b]↑↓[/] move between fields, and [b]PgUp[/] and [b]PgDn[/] between sections. Type over a
    name or a number; [b]Enter[/] opens any other field, or a ★ move, form or ability of your own.
    [b]Del[/] takes out a line that has a ✗.

    Every change is saved as you make it, and [b]Ctrl+Z[/] undoes it. [b]Esc[/] is done.

    [b]F2[/] starts a duel with this, [b]F3[/] simulates it against the roster, and [b]F4[/] shows
    its file as text. [b]Ctrl+G[/] gives a move, form or ability to one of your fighters.
    """
    DEFAULT_CSS = """
    FormScreen #columns { height: 1fr; }
    FormScreen #left { width: 45%; min-width: 44; max-width: 96; }
    FormScreen #rows { height: 1fr; padding-left: 1; border: round $primary; }
    FormScreen #notes { height: 5; }
    """
    AUTO_FOCUS = ""
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("f2", "duel", "Fight", key_display="F2"),
        Binding("f3", "simulate", "Simulate", key_display="F3"),
        Binding("f4", "text", "Text", key_display="F4"),
        Binding("ctrl+g", "give", "Give", key_display="^G"),
        Binding("ctrl+z", "undo", "Undo", key_display="^Z"),
        Binding("escape", "back", "Done", key_display="Esc"),
        Binding("ctrl+s", "save", show=False),
        Binding("up,shift+tab", "move(-1)", show=False, priority=True),
        Binding("down,tab", "move(1)", show=False, priority=True),
        Binding("pageup", "section(-1)", show=False, priority=True),
        Binding("pagedown", "section(1)", show=False, priority=True),
    ]

    def __init__(self, kind: str, id: str) -> None:
        super().__init__()
        self.form = EntryForm(self.changes, kind, id)
        self.picking = Picking(self, self.form, self._go_to, lambda *it: open_entry(self, *it))
        self.views = [RowView(row) for row in self.form.rows()]
        self._wanted: Steps | None = None  # the row to focus once the rows are up to date
        self._typing: RowView | None = None
        self._changes_before_typing = 0
        self._pause: Timer | None = None
        self._refusal = ""
        self._stale = False  # the rows are behind the entry, so keys wait

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            with Vertical(id="left"):
                yield VerticalScroll(*self.views, id="rows", can_focus=False)
                yield Static(id="notes", classes="panel")
            yield Preview(classes="" if self.form.kind == "abilities" else "short")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "give" or self.form.kind != "characters"

    def on_mount(self) -> None:
        self._fill([view.row for view in self.views])

    def on_screen_resume(self) -> None:
        self.game.pick_up_changes()
        self.content_changed()

    def on_resize(self) -> None:
        self._fit()

    def on_unmount(self) -> None:
        """Save, in case the game is quitting."""
        if (view := self._typing) and isinstance(view.control, Input):
            with suppress(NotChanged):
                self.form.type(view.row, view.control.value)

    def content_changed(self) -> None:
        if not self._stale:
            self._stale = True
            self.call_later(self._bring_up_to_date)

    @property
    def ready(self) -> bool:
        return self.is_mounted and not self._stale

    async def _bring_up_to_date(self) -> None:
        await self._show()
        self._stale = False

    def _go_to(self, path: Steps) -> None:
        self._wanted = path
        self.content_changed()

    @property
    def _fields(self) -> list[RowView]:
        return [view for view in self.views if view.control]

    @property
    def _current(self) -> RowView | None:
        return _view_of(self.focused)

    async def _show(self) -> None:
        catalogue, form = self.changes.catalogue, self.form
        if not (form.id and (place := own_place(catalogue, form.kind, form.id))):
            if self.topmost and catalogue.left_out:
                self.game.warn(f"The form cannot open until this is fixed: {catalogue.left_out[0]}")
            self.leave()
            return
        was_at = self._fields.index(self._current) if self._current in self._fields else AFTER_NAME
        await self._show_rows(form.rows())
        wanted = self._wanted or ()
        found = [view for view in self._fields if wanted and view.row.path[: len(wanted)] == wanted]
        view = found[0] if found else self._fields[min(was_at, len(self._fields) - 1)]
        self._wanted = None
        self._focus(view)
        self.set_banner(
            f"Your {NOUNS[form.kind]}: {form.entry.name}", f"saved in {printable(place[0].name)}"
        )
        self.query_one(Preview).show(catalogue, form.entry)
        self._show_notes()

    async def _show_rows(self, rows: list[Row]) -> None:
        """A row that was there before keeps its widgets, since making them is slow."""
        panel = self.query_one("#rows")
        old = {(view.row.control, view.row.path): view for view in self.views}
        before = self.views
        self.views = [old.get((row.control, row.path)) or RowView(row) for row in rows]
        with self.app.batch_update():
            if self.views != before:
                await panel.remove_children([view for view in before if view not in self.views])
                await panel.mount_all([view for view in self.views if view not in before])
                panel.sort_children(key=list[Widget](self.views).index)
            self._fill(rows)

    def _fill(self, rows: list[Row]) -> None:
        for view, row in zip(self.views, rows, strict=True):
            chosen = self.form.chosen(row) if row.control == "pick" else None
            view.show(row, chosen, keep_text=view is self._typing)
        self._fit()

    def _fit(self) -> None:
        """A tall terminal gets space between the sections, and then each field's description."""
        width, height = self.app.size
        width, height = min(WIDEST, width * 9 // 20), height - ROWS_AROUND
        spaced, explained = height > 20, height >= len(self.views) * 1.5
        for view in self.views:
            has_more_below = view.row.control != "add" and isinstance(view.row.path[-1], int)
            is_tall = (explained and not has_more_below) if view.control else spaced
            view.lay_out(width, 1 + is_tall)

    def _focus(self, view: RowView) -> None:
        self.set_focus(view.control, scroll_visible=False)
        index, panel = self.views.index(view), self.query_one("#rows")

        def scroll() -> None:
            around = self.views[max(0, index - 1) : index + 2]
            region = Region.from_union([each.virtual_region for each in around])
            panel.scroll_to_region(region, animate=False, immediate=True)

        panel.call_after_refresh(scroll)

    def on_descendant_focus(self) -> None:
        if self._typing not in (None, self._current):
            self._finish_typing()
        self._show_notes()

    def _show_notes(self) -> None:
        if not ((view := self._current) and self.form.id):
            return
        notes, row = self.query_one("#notes", Static), view.row
        chosen = self.form.chosen(row) if row.control == "pick" else None
        lines = [Content.styled(each, "$warning") for each in self.form.warnings()[:1]]
        lines.append(Content(chosen.about if chosen and chosen.about else row.about))
        refusal = Content.styled(printable(self._refusal), "bold $error")
        notes.update(refusal if self._refusal else Content("\n").join(lines), layout=False)
        notes.border_title = Content(row.label.lstrip("0123456789. ") or row.field.capitalize())
        keys = {"pick": "Enter changes", "add": "Enter adds", "switch": "Enter switches"}
        how = "Enter edits" if chosen and chosen.own else keys.get(row.control, "Type to change")
        notes.border_subtitle = f"↑↓ · {how}{' · Del removes' * row.removable}"

    def action_move(self, by: int) -> None:
        if current := self._current:
            self._focus(self._fields[(self._fields.index(current) + by) % len(self._fields)])

    def action_section(self, by: int) -> None:
        firsts = [0, *(n + 1 for n, view in enumerate(self.views) if not view.control)]
        here = self.views.index(self._current) if self._current else 0
        ahead = [n for n in firsts[::by] if (n - here) * by > 0] or firsts[::by]
        self._focus(self.views[ahead[0]])

    def on_input_changed(self, event: Input.Changed) -> None:
        view = _view_of(event.input)
        if not view or (view is not self._typing and event.value == view.written):
            return
        if view is not self._typing:
            self._typing, self._changes_before_typing = view, len(self.changes.done)
        if self._pause:
            self._pause.stop()
        if event.value.strip() and view.row.path != ("name",):
            self._pause = self.set_timer(PAUSE, self._save_typing)

    def on_input_submitted(self) -> None:
        view = self._typing
        is_emptied = view and view.row.removable and not getattr(view.control, "value", "")
        if self.action_save() and not is_emptied:
            self.action_move(1)

    def _save_typing(self) -> bool:
        """Whether what is in the box is now the entry's. If not, the notes say why."""
        if self._pause:
            self._pause.stop()
        if not ((view := self._typing) and isinstance(view.control, Input)):
            return True
        self._refusal = ""
        try:
            if view.control.value != view.written:
                with self.changes.as_one(self._changes_before_typing):
                    self.form.type(view.row, view.control.value)
        except NotChanged as error:
            self._refusal = str(error)
        view.control.set_class(bool(self._refusal), "refused")
        self.content_changed()
        return not self._refusal

    def action_save(self) -> bool:
        if saved := self._save_typing():
            self._typing = None
        return saved

    def _finish_typing(self) -> bool:
        """What cannot be saved goes back to what it was, and the player is told."""
        if not (saved := self.action_save()) and self._typing:
            self.game.warn(f"{self._typing.row.label.strip()} is unchanged. {self._refusal}")
            self._typing, self._refusal = None, ""
        return saved

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if (view := _view_of(event.button)) and self._finish_typing():
            self.picking.begin(view.row)

    def on_checkbox_changed(self, event: Checkbox.Changed) -> None:
        if view := _view_of(event.checkbox):
            self.attempt(lambda: self.form.set(view.row, event.value))

    def on_row_view_removed(self, event: RowView.Removed) -> None:
        self._finish_typing()
        self.attempt(lambda: self.form.remove(event.view.row))

    def entry_to_try(self) -> Entry | None:
        return self.form.entry if self.action_save() else None

    def action_text(self) -> None:
        if self.action_save() and (
            place := own_place(self.changes.catalogue, self.form.kind, self.form.id)
        ):
            edit_text(self, *place)

    def action_give(self) -> None:
        if entry := self.entry_to_try():
            ask_who_gets(self, self.form.kind, entry, lambda _: None)

    def action_undo(self) -> None:
        if self._finish_typing():
            super().action_undo()

    def action_back(self) -> None:
        if self._finish_typing():
            self.leave()


def _view_of(control: Widget | None) -> RowView | None:
    return control.parent if control and isinstance(control.parent, RowView) else None
