"""The workshop's first screen: every fighter, move and form, the player's own on top."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.content import starters
from game.content.problems import BadFile, Problem, UnknownId, printable
from game.rules.definitions import Entry
from game.ui.ink import fit
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.long_text import LongText
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.workshop.editor import EditorScreen
from game.ui.workshop.name_dialog import NameDialog
from game.ui.workshop.page import WorkshopPage
from game.ui.workshop.preview import Preview
from game.workshop.entries import NOUNS, own_place
from game.workshop.files import EditedFile, add_pack, is_installed

TABS = {kind: f" {noun.capitalize()}s " for kind, noun in NOUNS.items()}
FIRST_FIELD = 4  # the line of a new file at which the cursor starts

Opener = Callable[[Path, int], None]


class WorkshopScreen(WorkshopPage):
    HELP = """
    Make a [b]new[/] fighter, who comes with a move of their own, or [b]copy[/] any entry as a
    start. Left and right change between fighters, moves and forms.

    Each is a YAML file in your mods folder. [b]Enter[/] edits it here and [b]E[/] in your own
    editor; a change made anywhere is picked up at once. To remove one, delete its file. The game's
    own files are never changed.

    [b]D[/] starts a test duel, and [b]S[/] simulates one against everybody. Your fighters are in
    quick duel too.
    """
    DEFAULT_CSS = """
    WorkshopScreen #columns { height: 1fr; }
    WorkshopScreen #left { width: 38; }
    WorkshopScreen #tabs { height: 1; padding: 0 1; }
    WorkshopScreen #list { padding: 0; }
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("c", "copy", "Copy", key_display="C"),
        Binding("d,f2", "duel", "Duel", key_display="D"),
        Binding("s,f3", "simulate", "Simulate", key_display="S"),
        Binding("e,f4", "outside", "$EDITOR", key_display="E"),
        Binding("space", "read_on", "More", key_display="Space", priority=True),
        Binding("n", "new", show=False),
        Binding("left", "next_tab(-1)", show=False, priority=True),
        Binding("right,tab", "next_tab(1)", show=False, priority=True),
    ]

    kind = "characters"

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            with Vertical(id="left"):
                yield Static(id="tabs")
                yield Vertical(Menu(numbered=False), id="list", classes="panel")
            yield Preview()

    @property
    def chosen(self) -> Entry | Problem | None:
        """An entry, the first problem of a broken file, or None for a new entry."""
        current = self.query_one(Menu).current
        return current.value if current else None

    def on_screen_resume(self) -> None:
        self.content_changed()
        self.check_files()

    def content_changed(self, wanted: str | None = None) -> None:
        catalogue, kind = self.game.catalogue, self.kind
        wanted = getattr(self.chosen, "id", "") if wanted is None else wanted
        broken = {each.place.file: each for each in reversed(catalogue.left_out)}
        entries = catalogue.entries(kind)
        own = {id for id in entries if own_place(catalogue, kind, id)}
        choices = [MenuItem(f"+ New {NOUNS[kind]}")]
        choices += [
            MenuItem(f"✗ {fit(printable(Path(file).name), 17)}", problem, "broken")
            for file, problem in sorted(broken.items())
        ]
        off_roster = {id for id, entry in entries.items() if not getattr(entry, "roster", True)}
        for id in sorted(entries, key=lambda id: (id not in own, id in off_roster)):
            entry = entries[id]
            label = f"{'★' if id in own else ' '} {fit(entry.name, 19)}"
            pl = f"{entry.pl:>6,}" if hasattr(entry, "pl") else ""
            choices.append(MenuItem(label, entry, pl))
        ids = [getattr(choice.value, "id", None) for choice in choices]
        self.query_one(Menu).offer(choices, ids.index(wanted) if wanted in ids else 0)
        tabs = [
            Content.styled(label, "bold $background on $accent" if each == kind else "$faint")
            for each, label in TABS.items()
        ]
        arrows = Content.styled("  ← →", "$faint")
        self.query_one("#tabs", Static).update(Content("").join([*tabs, arrows]))
        self.set_banner(self.heading, f"★ {len(own)} of your own" if own else "")

    def action_read_on(self) -> None:
        self.query_one(LongText).read_on()

    def action_next_tab(self, by: int) -> None:
        kinds = list(NOUNS)
        self.kind = kinds[(kinds.index(self.kind) + by) % len(kinds)]
        self.content_changed("")

    def on_click(self, event: events.Click) -> None:
        if event.widget and event.widget.id == "tabs":
            ends = zip(TABS, accumulate(map(len, TABS.values())), strict=True)
            self.kind = next((kind for kind, end in ends if event.screen_x <= end), self.kind)
            self.content_changed("")

    def on_menu_moved(self) -> None:
        catalogue, preview, chosen = self.game.catalogue, self.query_one(Preview), self.chosen
        if isinstance(chosen, Entry):
            place = own_place(catalogue, self.kind, chosen.id)
            preview.show(catalogue, chosen, printable(place[0].name) if place else "built in")
            return
        if entries := list(catalogue.entries(self.kind).values()):
            preview.show(catalogue, entries[-1])
        if chosen:
            same = [each for each in catalogue.left_out if each.place.file == chosen.place.file]
            lines = [printable(f"line {each.place.line}: {each.cause}") for each in same[:10]]
            preview.say("This pack is left out", Content("\n".join(lines)), "Enter opens it")
        else:
            text = (
                f"[b $accent]1[/] Press [b]Enter[/] and name your {NOUNS[self.kind]}.\n\n"
                "[b $accent]2[/] Change whatever you like. It works\n  as it comes.\n\n"
                "[b $accent]3[/] Press [b]F2[/] to fight with it.\n\n"
                "[$faint]Or pick from the list, and C copies it.[/]"
            )
            preview.say("Make your own", Content.from_markup(text))

    def on_menu_chosen(self) -> None:
        self._open_chosen(self._edit)

    def action_outside(self) -> None:
        self._open_chosen(lambda path, _: self.edit_outside(path))

    def _open_chosen(self, opener: Opener) -> None:
        chosen = self.chosen
        if chosen is None:
            self.action_new(opener)
        elif isinstance(chosen, Problem):
            path = Path(chosen.place.file)
            if is_installed(path) or not path.is_file():
                self.game.warn(str(chosen))
            else:
                opener(path, chosen.place.line)
        elif place := own_place(self.game.catalogue, self.kind, chosen.id):
            opener(*place)
        else:
            self._copy_or_patch(chosen, opener)

    def _copy_or_patch(self, entry: Entry, opener: Opener) -> None:
        def answered(answer: str | None) -> None:
            if answer == "copy":
                self.action_copy(opener)
            elif answer:
                try:
                    name = starters.id_for(f"my {entry.id}")
                    path = add_pack(self.game.home.mods, name, starters.patch(self.kind, entry))
                except (BadFile, UnknownId, OSError) as error:
                    self.game.warn(str(error))
                else:
                    self._opened(path, entry.id, opener)

        choices = [
            MenuItem("Copy it", "copy", "the original stays as it is"),
            MenuItem("Change it", "patch", "everywhere, until you delete the mod"),
        ]
        self.app.push_screen(Ask(f"{entry.name} is built in", "", choices), answered)

    def action_new(self, opener: Opener | None = None) -> None:
        text = partial(starters.starter, self.game.catalogue, self.kind)
        self._ask_name(f"Name your {NOUNS[self.kind]}", "", text, opener)

    def action_copy(self, opener: Opener | None = None) -> None:
        if entry := self._picked():
            text = partial(starters.copy, self.game.catalogue, self.kind, entry)
            self._ask_name(f"Name your copy of {entry.name}", f"{entry.name[:30]} II", text, opener)

    def _ask_name(
        self, heading: str, offered: str, text: Callable[[str], str], opener: Opener | None
    ) -> None:
        def create(name: str) -> Path:
            return add_pack(self.game.home.mods, starters.id_for(name), text(name))

        def named(path: Path | None) -> None:
            if path:
                self._opened(path, path.stem, opener or self._edit)

        self.app.push_screen(NameDialog(heading, offered, create), named)

    def _opened(self, path: Path, id: str, opener: Opener) -> None:
        self.game.pick_up_changes()
        self.content_changed(id)
        opener(path, FIRST_FIELD)

    def _edit(self, path: Path, line: int) -> None:
        try:
            self.app.push_screen(EditorScreen(EditedFile(path), line))
        except BadFile as error:
            self.game.warn(str(error))

    def _picked(self) -> Entry | None:
        if isinstance(self.chosen, Entry):
            return self.chosen
        self.notify(f"Move down to a {NOUNS[self.kind]} first.")
        return None

    def entry_to_try(self) -> Entry | None:
        self.check_files()
        return self._picked()
