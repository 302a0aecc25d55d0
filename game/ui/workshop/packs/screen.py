"""Every pack in load order, to switch, move, add, remove or export."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.content.packs import strays_in
from game.content.problems import BadFile, Problem, printable
from game.play.duel import usual_duel
from game.storage import pack_sharing
from game.storage.pack_library import InstalledPack
from game.storage.pack_sharing import Added, AlreadyInstalled
from game.ui.ink import fit
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.long_text import LongText
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture
from game.ui.workshop.packs import details
from game.ui.workshop.packs.path_dialog import PathDialog
from game.ui.workshop.page import CHECK_EVERY
from game.workshop.pack_reports import ListedPack, PackEffects, PackList
from game.workshop.typed_paths import likely_packs, unused_export, written

NAME_WIDTH = 20


class PacksScreen(Page[None]):
    HELP = """
    A pack is a YAML file, a folder or a zip in your mods folder, or one that comes with the game.
    [b]Enter[/] switches it on or off. Neither that nor removing it ever harms a save.

    Packs load from the top down, so a lower one wins where two change the same thing. [b]U[/] and
    [b]D[/], or Shift and an arrow, move one. The panel says what each adds and what it replaces,
    and [b]Space[/] turns its page.

    [b]A[/] adds a pack from anywhere on your disk, and [b]E[/] exports one as a zip for a friend.
    [b]X[/] moves one out of the mods folder. Nothing is deleted, and A offers it again.
    """
    DEFAULT_CSS = """
    PacksScreen #columns { height: 13; }
    PacksScreen #list { width: 36; height: 100%; padding: 0; }
    PacksScreen #order { dock: bottom; height: 1; padding: 0 1; color: $faint; }
    PacksScreen Picture { height: 1fr; }
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("a,plus", "add", "Add", key_display="A"),
        Binding("e", "export", "Export", key_display="E"),
        Binding("x,delete", "remove", "Remove", key_display="X"),
        Binding("u,shift+up", "move(-1)", "Move", key_display="U D"),
        Binding("d,shift+down", "move(1)", show=False),
        Binding("space", "read_on", show=False, priority=True),
    ]
    heading = "Packs"

    _seen: object = None  # what was in mods/ when the list was made

    @cached_property
    def packs(self) -> PackList:
        return PackList(self.game.library)

    @property
    def chosen(self) -> ListedPack | list[Problem] | None:
        """A pack, the problems of a file that is not one, or None for adding one."""
        current = self.query_one(Menu).current
        return current.value if current else None

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            with Vertical(id="list", classes="panel"):
                yield Menu(numbered=False)
                yield Static("A lower pack wins a clash.", id="order")
            yield LongText()
        yield Picture()

    def on_mount(self) -> None:
        self.query_one("#list").border_title = "Load order"
        self.set_interval(CHECK_EVERY, self._check_files)
        self._list()

    def _in_mods(self) -> tuple[list[InstalledPack], list[Problem]]:
        return self.game.library.all(), strays_in(self.game.home.mods)

    def _check_files(self) -> None:
        if self.topmost and (self.game.pick_up_changes() or self._in_mods() != self._seen):
            self._list()

    def _list(self, wanted: InstalledPack | None = None) -> None:
        self.game.pick_up_changes()
        _, strays = self._seen = self._in_mods()
        catalogue, packs, menu = (
            self.game.catalogue,
            self.packs.in_load_order(),
            self.query_one(Menu),
        )
        claimed = {problem for pack in packs for problem in pack.own(catalogue.left_out)}
        others: dict[str, list[Problem]] = {}
        for problem in (*strays, *(each for each in catalogue.left_out if each not in claimed)):
            others.setdefault(problem.place.file, []).append(problem)
        rows = [*map(self._row, packs)]
        rows += [_row("✗", Path(file).name, found, "unread") for file, found in others.items()]
        if not wanted and isinstance(self.chosen, ListedPack):
            wanted = self.chosen.installed
        keys = [pack.installed.key for pack in packs]
        row = keys.index(wanted.key) if wanted and wanted.key in keys else menu.highlighted
        if row is None:
            row = next((n for n, each in enumerate(rows) if each.label.startswith("✗")), 0)
        menu.offer([*rows, MenuItem("+ Add a pack")], row)
        switched_on = sum(pack.installed.enabled for pack in packs)
        self.set_banner(self.heading, f"{switched_on} of {len(packs)} on" if packs else "")

    def _row(self, pack: ListedPack) -> MenuItem:
        if not pack.installed.enabled:
            return _row("○", pack.manifest.name, pack, "off")
        if pack.errors(self.game.catalogue):
            return _row("✗", pack.manifest.name, pack, "broken")
        warned = pack.own(self.game.catalogue.warnings)
        return _row("●", pack.manifest.name, pack, "on  !" if warned else "on")

    def on_menu_moved(self) -> None:
        catalogue, chosen, panel = self.game.catalogue, self.chosen, self.query_one(LongText)
        effects, title, text, enter = None, "Add a pack", details.HOW_TO_ADD, "adds one"
        if isinstance(chosen, ListedPack):
            names = {each.layer.name: each.manifest.name for each in self.packs.in_load_order()}
            effects = self.packs.effects(chosen, catalogue)
            title, text = chosen.manifest.name, details.pack_text(chosen, effects, catalogue, names)
            enter = f"switches it {'off' if chosen.installed.enabled else 'on'}"
        elif chosen:
            file = Path(chosen[0].place.file)
            title, text = file.name, details.problems_text(chosen)
            enter = "renames it" if pack_sharing.name_meant(file) else ""
        panel.border_title = Content(printable(title))
        panel.show(text)
        self.query_one("#list").border_subtitle = f"Enter {enter}" if enter else None
        self.run_worker(self._paint(effects), exclusive=True)
        self.call_after_refresh(self._name_the_file)

    async def _paint(self, effects: PackEffects | None) -> None:
        """A pack that is off has to be loaded to be drawn, which must not hold up the keys."""
        catalogue, chosen = self.game.catalogue, self.chosen
        if effects and isinstance(chosen, ListedPack) and not chosen.installed.enabled:
            with_it = await asyncio.to_thread(effects.catalogue)
            catalogue = with_it or catalogue
        usual = usual_duel(self.game.catalogue, self.game.settings)
        self.query_one(Picture).paint(details.picture(catalogue, effects, [usual.you, usual.foe]))

    def _name_the_file(self) -> None:
        chosen, panel = self.chosen, self.query_one(LongText)
        notes = ["Space: more"] if panel.max_scroll_y else []
        if isinstance(chosen, ListedPack):
            pack = chosen.installed
            notes.insert(0, "comes with the game" if pack.shipped else pack.key)
        panel.border_subtitle = Content(" · ".join(notes)) if notes else None

    def action_read_on(self) -> None:
        self.query_one(LongText).read_on()

    def on_menu_chosen(self) -> None:
        chosen = self.chosen
        if isinstance(chosen, ListedPack):
            with self._changing():
                self._switch(chosen.installed)
        elif chosen:
            with self._changing():
                pack_sharing.rename_to_load(Path(chosen[0].place.file))
        else:
            self.action_add()

    def _switch(self, pack: InstalledPack) -> None:
        if pack.enabled:
            self._say("Left out too, since they need it", self.packs.needing(pack))
            self.game.library.switch([pack], on=False)
        else:
            self._say("Switched on too, since it needs them", self.packs.switch_on(pack))

    def action_move(self, by: int) -> None:
        if pack := self._picked():
            with self._changing():
                at_an_end = self.game.library.all()[0 if by < 0 else -1].key == pack.key
                if not self.packs.move(pack, by) and not at_an_end:
                    self.notify("A pack always loads after those that it needs.")

    def action_add(self) -> None:
        def add(source: Path) -> Added | Path:
            try:
                return pack_sharing.add(self.game.library, source)
            except AlreadyInstalled:
                return source

        text = "Type where its zip, folder or YAML file is, or drag it here."
        dialog = PathDialog("Add a pack", text, add, likely=likely_packs(self.game.home))
        self.app.push_screen(dialog, self._added)

    def _added(self, added: Added | Path | None) -> None:
        if isinstance(added, Added):
            self._say("Switched on too, since it needs them", added.also_switched_on)
            self._list(added.pack)
        elif added:
            choices = [MenuItem("Replace it", True, "the old one is kept"), MenuItem("Leave it")]
            ask = Ask("You have a pack of that name", printable(added.name), choices)
            self.app.push_screen(ask, partial(self._replace, added))

    def _replace(self, source: Path, sure: bool | None) -> None:
        if sure:
            with self._changing():
                self._added(pack_sharing.add(self.game.library, source, replace=True))

    def action_remove(self) -> None:
        if not (pack := self._picked()):
            return
        if pack.shipped:
            self.notify("This comes with the game, so it can only be switched off.")
            return

        def answered(sure: bool | None) -> None:
            if sure:
                with self._changing():
                    self._say("Left out too, since they need it", self.packs.needing(pack))
                    pack_sharing.remove(self.game.library, pack)

        text = "It moves to the removed-packs folder, and A offers it again. Saves are untouched."
        choices = [MenuItem("Remove it", True), MenuItem("Keep it")]
        self.app.push_screen(Ask(f"Remove {pack.key}?", text, choices), answered)

    def action_export(self) -> None:
        if not (pack := self._picked()):
            return

        def export(file: Path) -> Path:
            pack_sharing.export(self.game.library, pack, file)
            return file

        def exported(file: Path | None) -> None:
            if file:
                self.notify(printable(f"Exported to {written(file)}"), timeout=8, markup=False)

        text = "A friend adds this zip on their own Packs screen."
        offered = written(unused_export(pack.id))
        self.app.push_screen(
            PathDialog(printable(f"Export {pack.id}"), text, export, offered), exported
        )

    def _picked(self) -> InstalledPack | None:
        if isinstance(self.chosen, ListedPack):
            return self.chosen.installed
        self.notify("Move to a pack first.")
        return None

    def _say(self, news: str, packs: list[InstalledPack]) -> None:
        if packs:
            ids = ", ".join(pack.id for pack in packs)
            self.notify(printable(f"{news}: {ids}."), markup=False)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Says why a change failed, and lists the packs as they now are."""
        try:
            yield
        except BadFile as error:
            self.game.warn(error.problems[0].briefly())
        except OSError as error:
            self.game.warn(printable(f"{error.filename}: {error.strerror}."))
        for trouble in self.game.library.choices.troubles():
            self.game.warn(printable(trouble))
        self._list()


def _row(mark: str, name: str, value: object, state: str) -> MenuItem:
    return MenuItem(f"{mark} {fit(printable(name), NAME_WIDTH)}", value, state)
