"""Quick duel: choose the two fighters and the terms."""

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from game.play.duel import QuickDuel, roster
from game.play.levels import level_after
from game.rules.match import FOE, PLAYER, Match
from game.storage import records_file
from game.ui.dojo.offers import prepare
from game.ui.duel.fighter_card import FighterCard
from game.ui.duel.flow import fight_duel
from game.ui.duel.roster_grid import RosterGrid
from game.ui.duel.terms import odds_line, terms_line
from game.ui.fight.abilities import AbilitiesScreen
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene

SEATS = ("you", "foe")
USUAL_STAGE = "tournament"  # shown until another is chosen
ROSTER_SHARE = 0.43  # of the screen's height
TALL = 0.42  # rows for each column, past which the stage goes above the cards

T = TypeVar("T")


class DuelScreen(Page[None]):
    HELP = """
    Move to your fighter and press Enter, then to your opponent and press Enter again. [b]Tab[/]
    changes sides, and [b]R[/] picks at random. [b]F2[/] explains both fighters' abilities (◆).

    The odds are for two equal players. [b]E[/] evens them, by giving the underdog PL and then HP.
    The foe's level (D) sets how well it thinks and types.

    In a [b]battle[/] a finisher kills. In a [b]spar[/] nobody dies or self-destructs. Under a
    [b]full moon[/] any Saiyan with a tail can turn Oozaru.
    """
    CSS = """
    DuelScreen {
        #pair { height: 1fr; }
        Picture { width: 4fr; height: 100%; }
        FighterCard { width: 3fr; min-width: 25; height: 100%; }
        #you { border-title-color: $accent; &.choosing { border: heavy $accent; } }
        #foe { border-title-color: $secondary; &.choosing { border: heavy $secondary; } }
        #odds, #terms { height: 1; text-align: center; text-wrap: nowrap; text-overflow: ellipsis; }
        #terms { link-style: none; link-color: $foreground; link-background-hover: $line; }
        &.roomy #odds { margin: 1 0; }
        &.tall Picture { dock: top; width: 100%; height: 40%; }
    }
    """
    DEFAULT_CLASSES = "many-keys"
    BINDINGS = [
        Binding("tab,shift+tab", "other_seat", "Side", key_display="Tab"),
        Binding("e", "even", "Even", key_display="E"),
        Binding("f2", "abilities", "Abilities", key_display="F2"),
        Binding("f3", "records", "Records", key_display="F3"),
        Binding("s", "stage", show=False),
        Binding("u", "rules", show=False),
        Binding("d", "difficulty", show=False),
        Binding("b", "kind", show=False),
        Binding("m", "moon", show=False),
    ]
    heading = "Quick duel"

    def __init__(
        self, duel: QuickDuel, pace: str | None = None, record: Path | None = None
    ) -> None:
        super().__init__()
        self.duel, self.pace, self.record = duel, pace, record
        self.fighting = False  # from the bell to the last rematch
        self.records, _ = records_file.read(self.game.home.records)
        self.grid = RosterGrid(self.game.catalogue, self.game.ink.palette)
        self.cast = roster(self.game.catalogue, self.game.home)
        for sheet in (duel.you, duel.foe):
            if sheet not in self.cast:
                self.cast.append(sheet)
        self.grid.cast, self.grid.cursors = (
            self.cast,
            [self.cast.index(duel.you), self.cast.index(duel.foe)],
        )

    def body(self) -> ComposeResult:
        with Horizontal(id="pair"):
            yield FighterCard(self.game.catalogue, "you")
            yield Picture()
            yield FighterCard(self.game.catalogue, "foe")
        yield Static(id="odds")
        yield self.grid
        yield Static(id="terms")

    def on_resize(self) -> None:
        width, height = self.size
        self.set_class(height > width * TALL, "tall")
        self.set_class(height >= 36, "roomy")
        self.grid.fit(width, round(height * ROSTER_SHARE))
        self._change()

    def on_screen_resume(self) -> None:
        if self.fighting or not self.topmost or not self.game.pick_up_changes():
            return
        catalogue, duel, grid = self.game.catalogue, self.duel, self.grid
        self.cast = roster(catalogue, self.game.home) or list(catalogue.characters.values())
        places = {sheet.id: place for place, sheet in enumerate(self.cast)}
        grid.catalogue, grid.cast = catalogue, self.cast
        grid.cursors = [places.get(sheet.id, 0) for sheet in (duel.you, duel.foe)]
        self.duel = replace(duel, rules=catalogue.rules.get(duel.rules.id, catalogue.usual_rules))
        self.on_resize()

    def _fought(self) -> None:
        self.fighting = False
        self.records, _ = records_file.read(self.game.home.records)
        self.call_later(self.on_screen_resume)
        self.call_later(self._change)

    def on_roster_grid_moved(self) -> None:
        self._change()

    def on_roster_grid_picked(self) -> None:
        if self.grid.seat == PLAYER:
            self.action_other_seat()
        elif not self.fighting:
            self._fight()

    def _fight(self) -> None:
        self.on_screen_resume()
        duel, self.fighting = self.duel, True
        self.duel = replace(duel, seed=random.getrandbits(32))
        self.game.remember(last_duel=(duel.you.id, duel.foe.id))
        prepare(
            self.game,
            lambda: fight_duel(self.game, duel, self.pace, self.record, self._fought),
            self.pace,
        )

    def action_other_seat(self) -> None:
        self.grid.seat = 1 - self.grid.seat
        self._change()

    def action_abilities(self) -> None:
        self.app.push_screen(AbilitiesScreen(self.duel.match(self.game.catalogue)))

    def action_records(self) -> None:
        from game.ui.duel.records.screen import RecordsScreen

        self.app.push_screen(RecordsScreen())

    def action_even(self) -> None:
        self._change(even=not self.duel.even)

    def action_stage(self) -> None:
        self._change(stage=_after(["", *self.game.catalogue.backdrops], self.duel.stage))

    def action_rules(self) -> None:
        rules = self.game.catalogue.rules
        self._change(rules=rules[_after(list(rules), self.duel.rules.id)])

    def action_difficulty(self) -> None:
        self._change(difficulty=level_after(self.game.catalogue, self.duel.difficulty))

    def action_kind(self) -> None:
        self._change(kind="spar" if self.duel.kind == "battle" else "battle")

    def action_moon(self) -> None:
        self._change(full_moon=not self.duel.full_moon)

    def _change(self, **changes: Any) -> None:
        catalogue, grid, width = self.game.catalogue, self.grid, self.size.width
        you, foe = (self.cast[cursor] for cursor in grid.cursors)
        duel = self.duel = replace(self.duel, you=you, foe=foe, **changes)
        match = duel.match(catalogue)
        grid.paint()
        step = "Pick your fighter" if grid.seat == PLAYER else "Pick your opponent, and fight"
        more = f" · {grid.out_of_sight} more ↑↓" if grid.out_of_sight else ""
        self.set_banner(self.heading, f"{step}{more}")
        self.query_one(Picture).paint(scene(catalogue, duel.stage or USUAL_STAGE, match.sheets))
        self.query_one("#odds", Static).update(odds_line(catalogue, duel, match, width))
        self.query_one("#terms", Static).update(terms_line(catalogue, duel, width))
        for seat in (PLAYER, FOE):
            self._describe(match, seat)

    def _describe(self, match: Match, seat: int) -> None:
        card, (you, foe) = self.query_one(f"#{SEATS[seat]}", FighterCard), match.sheets
        card.catalogue = self.game.catalogue
        card.set_class(seat == self.grid.seat, "choosing")
        card.border_title = Content(f"{SEATS[seat].capitalize()}: {match.sheets[seat].name}")
        scores = (
            self.records.fighters.get(you.name),
            self.records.pairings.get((you.name, foe.name)),
        )
        score, whose = scores[seat], ("in all", "vs them")[seat]
        card.border_subtitle = f"{score.won}W {score.lost}L {whose}" if score else ""
        card.describe(match.sheets[seat], match.rules, self.cast)


def _after(choices: Sequence[T], current: T) -> T:
    return choices[(choices.index(current) + 1) % len(choices) if current in choices else 0]
