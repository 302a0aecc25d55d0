from contextlib import asynccontextmanager

import pytest

from game.content.loader import load
from game.content.packs import packs_in
from game.storage.home import Home
from game.ui.app import FiveCount
from game.ui.duel.screen import DuelScreen
from game.ui.fight.screen import FightScreen
from game.ui.menus.title import TitleScreen
from game.ui.workshop.editor import EditorScreen
from game.ui.workshop.pixel_grid import PixelGrid
from game.ui.workshop.screen import WorkshopScreen
from game.workshop import entries
from tests.support.player import Player

KALE = "# mine\ncharacters:\n  kale:\n    name: Kale\n    pl: 5000\n"


@pytest.fixture
def kale(home):
    path = home / "mods" / "kale.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(KALE)
    return path


@asynccontextmanager
async def playing(first=WorkshopScreen):
    home = Home.locate()
    catalogue = load(mods=packs_in(home.mods))
    game = FiveCount(catalogue, home, lambda game: game.push_screen(first()), clock=lambda: 0.0)
    async with game.run_test(size=(80, 24)) as pilot:
        await pilot.pause()
        yield game, pilot


async def press(pilot, *keys):
    await Player(pilot.app, pilot, None).press(*keys)
    await pilot.pause()


def shown(game):
    return "\n".join(strip.text for strip in game.screen._compositor.render_strips())


async def test_a_newcomer_fights_with_a_move_and_a_head_of_their_own(home):
    async with playing() as (game, pilot):
        await press(pilot, "enter", *"[/b]Z", "enter", *"lots", "enter")
        assert "'lots' is not a number" in shown(game) and "[/b]Z Beam" in shown(game)
        await press(pilot, *["backspace"] * 4, *"6200", "pagedown", "down", "enter")
        await press(pilot, "enter", *"fox", "enter", "enter", "space")
        await pilot.click(PixelGrid, offset=(1, 2))
        await press(pilot, "f2")
        assert isinstance(game.screen, FightScreen) and "[/b]Z" in shown(game)
        sheet = game.catalogue.characters["b-z"]
        assert (sheet.pl, sheet.moves[0]) == (6200, "b-z-beam")
        rows = game.catalogue.heads[sheet.look.head].pixels.split()
        assert rows[0] == "o" + "." * 15 and rows[10][9] == "o"
    assert [path.name for path in (home / "mods").iterdir()] == ["b-z.yaml"]


async def test_an_error_shows_at_its_line_and_stops_the_duel(kale):
    async with playing() as (game, pilot):
        await press(pilot, "down", "t", "enter", *"sped:", "f2")
        assert isinstance(game.screen, EditorScreen)
        [row] = [row for row in shown(game).split("\n") if "✗" in row]
        assert "4 ✗    sped:" in row and "'sped' is not a field" in shown(game)
        await press(pilot, "escape")
        assert "✗ kale.yaml" in shown(game)
    assert kale.read_text() == KALE.replace("kale:\n", "kale:\n    sped:\n")


async def test_a_built_in_entry_is_copied_or_patched_in_mods(home, catalogue):
    first = next(iter(catalogue.moves.values()))
    async with playing() as (game, pilot):
        await press(pilot, "right", "down", "enter", "2", "escape", "c", "enter")
        assert game.catalogue.moves[f"{first.id}-ii"].pl == first.pl
        assert game.catalogue.moves[first.id] == first
    names = {path.stem for path in (home / "mods").iterdir()}
    assert names == {f"{first.id}-ii", f"my-{first.id}"}


async def test_an_outside_edit_is_shown_and_a_clash_keeps_both(kale):
    async with playing() as (game, pilot):
        await press(pilot, "down", "t")
        kale.write_text(KALE.replace("5000", "6001"))
        game.screen.check_files()
        await pilot.pause()
        assert "PL 6,001" in shown(game)

        await press(pilot, "space", "#", "x")
        theirs = KALE.replace("5000", "70002")
        kale.write_text(theirs)
        await press(pilot, "ctrl+s")
        assert "Both versions are kept" in shown(game)
    assert kale.read_text() == theirs
    assert "kale: #x" in kale.with_name("kale.yaml.mine-1").read_text()


async def test_quitting_from_the_editor_saves(kale):
    async with playing() as (_, pilot):
        await Player(pilot.app, pilot, None).press("down", "t", "space", "#", "ctrl+q")
    assert "kale: #\n" in kale.read_text()


async def test_the_content_never_changes_during_a_fight(kale):
    async with playing() as (game, pilot):
        workshop_screen = game.screen
        await press(pilot, "down", "d")
        assert isinstance(game.screen, FightScreen)
        kale.unlink()
        workshop_screen.check_files()
        assert "kale" in game.catalogue.characters


async def test_a_simulation_scores_every_rival(kale, monkeypatch, catalogue):
    cast = [catalogue.characters[id] for id in ("goten", "freeza")]
    monkeypatch.setattr(entries, "_roster", lambda _: cast)
    async with playing() as (game, pilot):
        await press(pilot, "down", "s")
        for worker in [each for each in game.workers if each.node is game.screen]:
            await worker.wait()
        game.screen._show()
        await pilot.pause()
        assert "20 of 20 fights" in shown(game) and "0–0–10" in shown(game)


async def test_the_title_and_quick_duel_pick_up_changes(kale):
    kale.write_text(KALE.replace("5000", "lots"))
    async with playing(TitleScreen) as (game, pilot):
        assert "kale.yaml:5: 'lots' is not a number" in shown(game)
        kale.write_text(KALE)
        await press(pilot, "3")
        assert isinstance(game.screen, DuelScreen) and game.screen.cast[-1].name == "Kale"
        kale.write_text(KALE.replace("Kale", "Kale Two"))
        await press(pilot, "f1", "escape")
        assert game.screen.cast[-1].name == "Kale Two"
        await press(pilot, "escape")
        assert "left out" not in shown(game)


async def test_keys_that_arrive_together_act_in_order(kale):
    async with playing() as (game, pilot):
        await press(pilot, "down", "t")
        source = game.screen.source
        await Player(game, pilot, None).press("down", "end", "backspace", "o", gap=0)
        assert source.text == KALE.replace("Kale", "Kalo")
