"""Choosing a duel, and the Records screen."""

import shutil
from pathlib import Path

import pytest

from game.play.duel import usual_duel
from game.storage import records_file
from game.storage.records import FightRecord, Records
from game.storage.settings import Typing
from game.ui.duel.records.hands import columns_of, readings
from game.ui.duel.records.screen import RecordsScreen
from game.ui.duel.roster_grid import layout_for, short_name, short_pl
from game.ui.duel.screen import DuelScreen
from tests.support.player import playing

SAMPLE = Path(__file__).parents[1] / "samples" / "records-v1.db"


def choosing(game):
    game.push_screen(DuelScreen(usual_duel(game.catalogue, game.settings), "untimed"))


async def test_what_is_chosen_is_what_is_fought(catalogue):
    async with playing(catalogue, choosing, lesson_offered=True) as player:
        await player.press("r")
        assert "You: Goten" not in player.text
        await player.press("home", "enter", "end")
        assert "HOPELESS" in player.text and "24k" not in player.text and "20k" in player.text
        await player.press("e", "s", "u")
        for text in ("EVEN", "Saibaman gets +", "S Wasteland", "U Standard rules"):
            assert text in player.text
        await player.press("enter")
        recorded = player.app.screen.live.recorded
        you, foe = recorded.match.sheets
        assert (you.id, you.pl, foe) == ("saibaman", 24_000, catalogue.characters["cell"])
        assert (recorded.heading.place, recorded.match.rules.id) == ("wasteland", "standard")


async def test_the_title_leads_to_the_records_and_a_name_stays_text(catalogue, home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "records.db")
    odd = FightRecord(when=0, mode="duel", you="[/red]", foe="[@click=app.quit]", result="won")
    records_file.add(home / "records.db", odd, ["crater"])
    async with playing(catalogue) as player:
        await player.press("r", "end")
        assert "As [/red]" in player.text and "v [@click=ap" in player.text
        await player.press("right")
        assert "Latest 42 wpm" in player.text and "Latest 100%" in player.text
        await player.press("3")
        assert "Feats 2/" in player.text and "as Ann against" in player.text


@pytest.mark.parametrize("size", [(80, 10), (80, 24), (120, 17), (200, 10), (200, 24)])
def test_the_built_in_roster_fits_whole_and_a_long_one_scrolls(size):
    usual, long = layout_for(21, *size), layout_for(90, *size)
    assert usual.columns * usual.rows >= 21 and max(usual.height, long.height) <= size[1]


def test_a_small_tile_keeps_what_tells_fighters_apart():
    names = [short_name(name, 7) for name in ("Master Roshi", "Android 19", "Saibaman")]
    assert names == ["Roshi", "And. 19", "Saibam…"]
    assert list(map(short_pl, (900, 5500, 24_000, 3_000_000))) == ["900", "5.5k", "24k", "3M"]


def test_the_chart_begins_with_fights_from_before_the_records_and_averages_too_many():
    fight = FightRecord(when=9, mode="duel", you="A", foe="B", result="won", wpm=50, accuracy=1)
    history = [Typing(30, 0.5, 3), Typing(50, 1, 3)]
    assert readings(Records().with_fight(fight), history) == (
        [(30, None), (50, 9)],
        [(50, None), (100, 9)],
    )
    assert columns_of([1, 3, 5, 7], 2) == [2, 6] and columns_of([4], 99) == [4] * 5 + [0]


async def test_empty_records_say_so_and_their_hidden_list_cannot_be_paged(catalogue):
    async with playing(catalogue, lambda game: game.push_screen(RecordsScreen())) as player:
        await player.press("pageup", "pagedown")
        assert "No fights yet" in player.text
