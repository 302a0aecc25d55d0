"""Quick duel: choose the two fighters and the terms."""

import random
from dataclasses import replace
from pathlib import Path

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from game.content.catalogue import STANDARD
from game.play.duel import QuickDuel, roster
from game.play.levels import level_after
from game.rules.abilities.listing import sheet_abilities
from game.rules.definitions import Sheet
from game.rules.match import Match
from game.ui.dojo.offers import prepare
from game.ui.duel.flow import fight_duel
from game.ui.fight.abilities import AbilitiesScreen
from game.ui.widgets.abilities import ability_names
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene
from game.ui.widgets.sheet import kit_names, stat_figures

SEATS = ("you", "foe")


class DuelScreen(Page[None]):
    HELP = """
    Pick your fighter on the left and press Enter, then your opponent on the right and press Enter
    again. Left and right move between the lists.

    In a [b]battle[/] a finisher kills. In a [b]spar[/] nobody dies or self-destructs. Under a
    [b]full moon[/] any Saiyan with a tail can turn Oozaru.

    A fighter's abilities are marked ◆, and [b]F2[/] explains those of both.
    """
    DEFAULT_CSS = """
    DuelScreen #columns { height: 1fr; }
    DuelScreen .list { width: 19; padding: 0; }
    DuelScreen Picture { height: 1fr; min-height: 9; }
    DuelScreen #sheet { height: auto; min-height: 12; max-height: 60%; }
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("b", "kind", "Spar", key_display="B"),
        Binding("d", "difficulty", "Level", key_display="D"),
        Binding("m", "moon", "Moon", key_display="M"),
        Binding("r", "random", "Random", key_display="R"),
        Binding("f2", "abilities", "Abilities", key_display="F2"),
        Binding("left", "seat('you')", show=False, priority=True),
        Binding("right", "seat('foe')", show=False, priority=True),
    ]
    heading = "Quick duel"

    def __init__(
        self, duel: QuickDuel, pace: str | None = None, record: Path | None = None
    ) -> None:
        super().__init__()
        self.duel, self.pace, self.record = duel, pace, record
        self.fighting = False  # from the bell to the last rematch
        self.cast = roster(self.game.catalogue, self.game.home)
        self.cast += [each for each in (duel.you, duel.foe) if each not in self.cast]

    def body(self) -> ComposeResult:
        with Horizontal(id="columns"):
            yield self._list("you", "You")
            with Vertical():
                yield Picture()
                yield Static(id="sheet", classes="panel")
            yield self._list("foe", "Opponent")

    def _list(self, seat: str, title: str) -> Vertical:
        menu = Menu([MenuItem(sheet.name, sheet) for sheet in self.cast], id=seat, numbered=False)
        menu.highlighted = self.cast.index(getattr(self.duel, seat))
        frame = Vertical(menu, classes="panel list")
        frame.border_title = title
        return frame

    def on_mount(self) -> None:
        for menu in self.query(Menu):
            menu.call_after_refresh(menu.scroll_to_highlight)

    def on_screen_resume(self) -> None:
        if self.fighting or not self.topmost or not self.game.pick_up_changes():
            return
        catalogue, duel = self.game.catalogue, self.duel
        self.cast = roster(catalogue, self.game.home) or list(catalogue.characters.values())
        rows = {sheet.id: row for row, sheet in enumerate(self.cast)}
        chosen = {seat: rows.get(getattr(duel, seat).id, 0) for seat in SEATS}
        for seat, row in chosen.items():
            self.query_one(f"#{seat}", Menu).offer([MenuItem(s.name, s) for s in self.cast], row)
        rules = catalogue.rules.get(duel.rules.id, catalogue.rules[STANDARD])
        self._change(rules=rules, **{seat: self.cast[row] for seat, row in chosen.items()})

    def _fought(self) -> None:
        self.fighting = False
        self.call_later(self.on_screen_resume)

    def on_descendant_focus(self) -> None:
        self._change()

    def on_menu_moved(self, event: Menu.Moved) -> None:
        self._change(**{str(event.menu.id): event.choice.value})

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        if event.menu.id == "you":
            self.action_seat("foe")
            return
        self.on_screen_resume()
        duel, self.fighting = self.duel, True
        self.duel = replace(duel, seed=random.getrandbits(32))
        self.game.remember(last_duel=(duel.you.id, duel.foe.id))
        prepare(
            self.game,
            lambda: fight_duel(self.game, duel, self.pace, self.record, self._fought),
            self.pace,
        )

    def action_seat(self, seat: str) -> None:
        self.query_one(f"#{seat}").focus()

    def action_abilities(self) -> None:
        duel = self.duel
        match = Match(self.game.catalogue.book, duel.rules, (duel.you, duel.foe))
        self.app.push_screen(AbilitiesScreen(match))

    def action_kind(self) -> None:
        self._change(kind="spar" if self.duel.kind == "battle" else "battle")

    def action_moon(self) -> None:
        self._change(full_moon=not self.duel.full_moon)

    def action_difficulty(self) -> None:
        self._change(difficulty=level_after(self.game.catalogue, self.duel.difficulty))

    def action_random(self) -> None:
        if isinstance(self.focused, Menu):
            self.focused.highlighted = random.randrange(len(self.cast))

    def _change(self, **changes: object) -> None:
        duel = self.duel = replace(self.duel, **changes)  # type: ignore[arg-type]
        moon = " · full moon" if duel.full_moon else ""
        off = "" if duel.rules.abilities else " · abilities off"
        self.set_banner(self.heading, f"{duel.kind} · {duel.difficulty}{moon}{off}")
        painter = scene(self.game.catalogue, "tournament", (duel.you, duel.foe))
        self.query_one(Picture).paint(painter)
        choosing_foe = self.focused is not None and self.focused.id == "foe"
        sheet, panel = duel.foe if choosing_foe else duel.you, self.query_one("#sheet", Static)
        panel.border_title = Content(sheet.name)
        panel.border_subtitle = (
            "Enter starts the fight" if choosing_foe else "Enter picks your fighter"
        )
        panel.update(self._describe(sheet))

    def _describe(self, sheet: Sheet) -> Content:
        figures, listed = stat_figures(sheet), sheet_abilities(self.game.catalogue.book, sheet)
        abilities = ability_names(listed)
        if not self.duel.rules.abilities:
            abilities = Content.styled("Abilities are off under these rules.", "$faint")
        top, bottom = Content("  ").join(figures[:3]), Content("  ").join(figures[3:])
        kit = Content.styled(kit_names(self.game.catalogue, sheet), "$secondary")
        if not listed:
            return Content.assemble(top, "\n", bottom, f"\n\n{sheet.about}\n\n", kit)
        return Content("\n").join([top, bottom, abilities, Content(sheet.about), kit])
