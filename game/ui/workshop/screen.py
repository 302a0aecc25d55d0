"""The workshop's first screen: every entry of each kind, the player's own on top."""

from collections.abc import Callable
from itertools import accumulate
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.content.problems import Problem, printable
from game.rules.definitions import Entry
from game.ui.ink import fit
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.long_text import LongText
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.workshop.creating import ask_new, ask_who_gets
from game.ui.workshop.editor import edit_text
from game.ui.workshop.form import open_entry
from game.ui.workshop.name_dialog import NameDialog
from game.ui.workshop.packs.screen import PacksScreen
from game.ui.workshop.page import WorkshopPage
from game.ui.workshop.preview import Preview
from game.workshop import making, renaming
from game.workshop.changes import NotChanged
from game.workshop.entries import ART, NOUNS, own_place
from game.workshop.files import is_editable

TABS = {kind: f" {'Fighters' if kind == 'characters' else kind.title()} " for kind in NOUNS}


class WorkshopScreen(WorkshopPage):
    HELP = """
    Make a [b]new[/] fighter, move, form or ability, draw a head or a sprite, or [b]C[/]opy any as a
    start. Left and right change between the kinds.

    [b]Enter[/] opens one of your own (★). [b]R[/] renames it, and [b]X[/] or [b]Del[/] deletes it.
    [b]U[/] undoes. [b]G[/] gives it to one of your fighters.

    Each is YAML in your mods folder. [b]T[/] shows the text and [b]E[/] opens it in your own
    editor; a change made anywhere is picked up at once. The game's own files never change.

    [b]D[/] starts a test duel, and [b]S[/] simulates one against everybody. Your fighters are in
    quick duel too. [b]Space[/] turns the page of a long description.

    [b]P[/] lists your packs, to switch one off, add a friend's, or share your own.
    """
    DEFAULT_CSS = """
    WorkshopScreen #columns { height: 1fr; }
    WorkshopScreen #tabs { height: 1; padding: 0 1; link-style: none; }
    WorkshopScreen #list { width: 38; padding: 0; }
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("c", "copy", "Copy", key_display="C"),
        Binding("d,f2", "duel", "Duel", key_display="D"),
        Binding("u,ctrl+z", "undo", "Undo", key_display="U"),
        Binding("s,f3", "simulate", "Simulate", key_display="S"),
        Binding("p", "packs", show=False),
        Binding("r", "rename", show=False),
        Binding("x,delete,backspace", "delete", show=False),
        Binding("g,ctrl+g", "give", "Give", key_display="G"),
        Binding("t,f4", "text", show=False),
        Binding("e", "outside", show=False),
        Binding("space", "read_on", show=False, priority=True),
        Binding("n", "new", show=False),
        Binding("left,shift+tab", "next_tab(-1)", show=False, priority=True),
        Binding("right,tab", "next_tab(1)", show=False, priority=True),
    ]

    kind = "characters"
    _wanted: str | None = None  # the id to move to, when the list is next made

    def body(self) -> ComposeResult:
        yield Static(id="tabs")
        with Horizontal(id="columns"):
            yield Vertical(Menu(numbered=False), id="list", classes="panel")
            yield Preview()

    @property
    def chosen(self) -> Entry | Problem | None:
        """An entry, the first problem of a broken file, or None for a new entry."""
        current = self.query_one(Menu).current
        return current.value if current else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "give" or self.kind != "characters"

    def on_screen_resume(self) -> None:
        self.game.pick_up_changes()
        self.content_changed()

    def content_changed(self) -> None:
        catalogue, kind, menu = self.game.catalogue, self.kind, self.query_one(Menu)
        wanted = getattr(self.chosen, "id", "") if self._wanted is None else self._wanted
        broken = {each.place.file: each for each in reversed(catalogue.left_out)}
        entries = catalogue.entries(kind)
        own = {id for id in entries if own_place(catalogue, kind, id)}
        choices = [MenuItem(f"+ {'Draw a' if kind in ART else 'New'} {NOUNS[kind]}")]
        choices += [
            MenuItem(f"✗ {fit(printable(Path(file).name), 17)}", problem, "broken")
            for file, problem in sorted(broken.items())
        ]
        off_roster = {id for id, entry in entries.items() if not getattr(entry, "roster", True)}
        for id in sorted(entries, key=lambda id: (id not in own, id in off_roster)):
            entry = entries[id]
            pl = f"{entry.pl:>6,}" if hasattr(entry, "pl") else ""
            label = f"{'★' if id in own else ' '} {fit(entry.name, 19 if pl else 29)}"
            choices.append(MenuItem(label, entry, pl))
        ids = [getattr(choice.value, "id", None) for choice in choices]
        same_row = min(menu.highlighted or 0, len(broken) + len(own)) if wanted else 0
        menu.offer(choices, ids.index(wanted) if wanted in ids else same_row)
        self._wanted = None
        tabs = [
            Content.styled(label, "bold $background on $accent" if each == kind else "$faint")
            for each, label in TABS.items()
        ]
        arrows = Content.styled("  ← →", "$faint")
        packs = Content.from_markup("    [@click=screen.packs][b $accent]P[/] Packs[/]")
        self.query_one("#tabs", Static).update(Content("").join([*tabs, arrows, packs]))
        self.set_banner(self.heading, f"★ {len(own)} of your own" if own else "")

    def _go_to(self, kind: str, id: str) -> None:
        self.kind, self._wanted = kind, id
        self.refresh_bindings()
        self.content_changed()

    def action_packs(self) -> None:
        self.app.push_screen(PacksScreen())

    def action_read_on(self) -> None:
        self.query_one(LongText).read_on()

    def action_next_tab(self, by: int) -> None:
        kinds = list(NOUNS)
        self._go_to(kinds[(kinds.index(self.kind) + by) % len(kinds)], "")

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "tabs":
            ends = zip(TABS, accumulate(map(len, TABS.values())), strict=True)
            self._go_to(next((kind for kind, end in ends if event.screen_x <= end), self.kind), "")

    def on_menu_moved(self) -> None:
        catalogue, preview, chosen = self.game.catalogue, self.query_one(Preview), self.chosen
        panel = self.query_one("#list")
        panel.border_subtitle = None
        if isinstance(chosen, Entry):
            place = own_place(catalogue, self.kind, chosen.id)
            preview.show(catalogue, chosen, printable(place[0].name) if place else "built in")
            panel.border_subtitle = "R rename · X delete · T text" if place else None
            return
        if entries := list(catalogue.entries(self.kind).values()):
            preview.show(catalogue, entries[-1])
        if chosen:
            same = [each for each in catalogue.left_out if each.place.file == chosen.place.file]
            lines = [printable(f"line {each.place.line}: {each.cause}") for each in same[:10]]
            preview.say("This pack is left out", Content("\n".join(lines)), "Enter opens it")
        else:
            preview.say("Make your own", _how_to(self.kind))

    def on_menu_chosen(self) -> None:
        if isinstance(self.chosen, Problem):
            self.action_text()
        else:
            self._with_own(self._open)

    def action_text(self) -> None:
        self._with_file(lambda path, line: edit_text(self, path, line))

    def action_outside(self) -> None:
        self._with_file(lambda path, _: self.edit_outside(path))

    def _open(self, id: str) -> None:
        open_entry(self, self.kind, id)

    def _with_file(self, then: Callable[[Path, int], None]) -> None:
        def with_its_file(id: str) -> None:
            if place := own_place(self.game.catalogue, self.kind, id):
                then(*place)

        if not isinstance(chosen := self.chosen, Problem):
            self._with_own(with_its_file)
        elif is_editable(Path(chosen.place.file)):
            then(Path(chosen.place.file), chosen.place.line)
        else:
            self.game.warn(str(chosen))

    def _with_own(self, then: Callable[[str], None]) -> None:
        """The chosen entry, once it has been made, copied or patched if it had to be."""
        entry = self.chosen
        if not isinstance(entry, Entry):
            ask_new(self, self.kind, lambda id: self._made(id, then))
        elif own_place(self.game.catalogue, self.kind, entry.id):
            then(entry.id)
        else:
            self._copy_or_patch(entry, then)

    def _copy_or_patch(self, entry: Entry, then: Callable[[str], None]) -> None:
        def answered(answer: str | None) -> None:
            if answer == "copy":
                self._copy(entry, then)
            elif answer and self.attempt(lambda: making.patch(self.changes, self.kind, entry)):
                self._made(entry.id, then)

        choices = [
            MenuItem("Copy it", "copy", "the original stays as it is"),
            MenuItem("Change it", "patch", "everywhere, until you delete your change"),
        ]
        self.app.push_screen(Ask(f"{entry.name} is built in", "", choices), answered)

    def _made(self, id: str | None, then: Callable[[str], None]) -> None:
        if id:
            self.game.pick_up_changes()
            self._go_to(self.kind, id)
            then(id)

    def action_new(self) -> None:
        ask_new(self, self.kind, lambda id: self._made(id, self._open))

    def action_copy(self) -> None:
        if entry := self._picked():
            self._copy(entry, self._open)

    def _copy(self, entry: Entry, then: Callable[[str], None]) -> None:
        dialog = NameDialog(
            f"Name your copy of {entry.name}",
            f"{entry.name[:30]} II",
            "It gets a file in your mods folder.",
            lambda name: making.copy(self.changes, self.kind, entry, name),
        )
        self.app.push_screen(dialog, lambda id: self._made(id, then))

    def action_rename(self) -> None:
        if entry := self._picked(own=True):
            dialog = NameDialog(
                f"Rename {entry.name}",
                entry.name,
                "Whatever refers to it in your files follows.",
                lambda name: renaming.rename(self.changes, self.kind, entry.id, name),
            )
            self.app.push_screen(dialog, lambda id: self._made(id, lambda _: None))

    def action_delete(self) -> None:
        if not (entry := self._picked(own=True)):
            return

        def answered(sure: bool | None) -> None:
            if sure and self.attempt(lambda: renaming.delete(self.changes, self.kind, entry.id)):
                self.notify("Deleted. U brings it back.", timeout=4)

        try:
            losses = renaming.losses(self.changes, self.kind, entry.id)
        except NotChanged as error:
            self.game.warn(str(error))
            return
        choices = [MenuItem("Delete it", True, "U undoes this"), MenuItem("Keep it", False)]
        self.app.push_screen(Ask(f"Delete {entry.name}?", printable(losses), choices), answered)

    def action_give(self) -> None:
        if entry := self._picked():
            ask_who_gets(self, self.kind, entry, lambda _: None)

    def _picked(self, own: bool = False) -> Entry | None:
        self.check_files()
        if not isinstance(entry := self.chosen, Entry):
            self.notify(f"Move down to the {NOUNS[self.kind]} first.")
        elif own and not own_place(self.game.catalogue, self.kind, entry.id):
            self.notify(f"{entry.name} is built in. C makes a copy of your own.", markup=False)
        else:
            return entry
        return None

    def entry_to_try(self) -> Entry | None:
        return self._picked()


def _how_to(kind: str) -> Content:
    first, second = f"name your {NOUNS[kind]}", "Change whatever you like. It works\n  as it comes."
    if kind in ART:
        first, second = (
            "pick one to copy",
            "Draw on it, by keys or mouse.\n  [b]G[/] puts it on your fighter.",
        )
    return Content.from_markup(
        f"[b $accent]1[/] Press [b]Enter[/] and {first}.\n\n"
        f"[b $accent]2[/] {second}\n\n"
        "[b $accent]3[/] Press [b]F2[/] to fight with it.\n"
        "[$faint]Or pick from the list: C copies it.[/]"
    )
