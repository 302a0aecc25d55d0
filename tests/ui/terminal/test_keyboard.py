"""Held keys, bursts, case and editing keys, on the real screens."""

import pytest
from textual.widgets import Input

from game.rules.match import PLAYER
from game.ui.fight.screen import FightScreen
from game.ui.terminal.clock import STALL, GameClock
from game.ui.terminal.keys import OTHER_LAYOUT
from game.ui.widgets.menu import Menu
from tests.support.campaign_screens import campaign_player, put, saved, showing
from tests.support.campaigns import new_campaign
from tests.support.live_fights import Clock, Scripted, hp, live_fight
from tests.support.player import playing


async def hold(player, key, repeats=40):
    first, second = player.key(key, 2), player.key(key, 0.5)
    player.app.keyboard.receive([first, second, *(player.key(key, 0.03) for _ in range(repeats))])
    await player.settle()


def fighting(catalogue, live):
    return playing(
        catalogue, lambda game: game.push_screen(FightScreen(live)), explained=(*catalogue.words,)
    )


@pytest.mark.parametrize("key", ["enter", "1"])
async def test_a_held_key_answers_once(catalogue, home, key):
    put(home, new_campaign(catalogue, breakthroughs={"body": 2}).state)  # the next is days off
    async with campaign_player(catalogue) as player:
        await hold(player, key)
        assert saved(home).day == 2
        assert showing(player) != "HubScreen"  # nor has it skipped the day's picture
        await player.press(key, gap=0.4)
        assert showing(player) == "HubScreen"
        await player.press(key, gap=0.2)
        assert saved(home).day == 3


async def test_a_held_arrow_goes_on_moving(catalogue):
    async with playing(catalogue) as player:
        await hold(player, "down", repeats=2)
        assert player.app.screen.query_one(Menu).highlighted == 5


async def test_a_held_key_does_not_type_on_the_screen_that_it_opened(catalogue):
    async with playing(catalogue) as player:
        await hold(player, "2")
        assert player.app.screen.query_one(Input).value == ""


async def test_a_burst_waits_for_each_screen(catalogue, home):
    put(home, new_campaign(catalogue).state)
    async with campaign_player(catalogue) as player:
        start = player.app.screen.campaign.state.hunts["earth"].you
        await player.press("4", *["right"] * 3, "down", "escape", "c", gap=0)
        assert showing(player) == "CalendarScreen"
    assert saved(home).hunts["earth"].you == (start[0] + 3, start[1] + 1)


async def test_a_burst_edits_a_box_in_order(catalogue):
    async with playing(catalogue) as player:
        await player.press("2", *"Kax", "backspace", *"ll x", "ctrl+w", *"悟", gap=0)
        assert player.app.screen.query_one(Input).value == "Kall 悟"


async def test_a_paragraph_pasted_on_a_menu_chooses_nothing(catalogue, home):
    put(home, new_campaign(catalogue).state)
    async with campaign_player(catalogue) as player:
        await player.press(*"1 and 2 and 7 and then some more", "enter", gap=0)
        assert (showing(player), saved(home).day) == ("HubScreen", 1)


@pytest.mark.parametrize("key", ["l", "L", "д"])
async def test_hotkeys_ignore_case_and_layout(catalogue, key):
    async with playing(catalogue) as player:
        await player.press(key)
        assert showing(player) == "MoveListScreen"


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ([*"dodhe", "ctrl+w", *"dodge "], 750),
        ([*"dodhe", "ctrl+u", *"DODGE", "shift+enter"], 750),
        ([*"dodge " * 3, *"do"], 850),  # twenty keys
        ([*"dodge " * 3, *"dod"], 700),
        ([*"dodge " * 20], 700),
    ],
)
async def test_a_burst_in_a_count(catalogue, keys, left):
    live = live_fight(catalogue, Scripted("finger blast"))
    async with fighting(catalogue, live) as player:
        await player.until("DEFEND", step=0.25)
        await player.press(*keys, gap=0)
        assert ("No pasting" in player.text) == (left == 700)
        await player.until("YOUR MOVE")
    assert hp(live) == left


async def test_a_long_burst_at_the_prompt_is_typed_out(catalogue):
    live = live_fight(catalogue, Scripted(), first=PLAYER)
    async with fighting(catalogue, live) as player:
        await player.until("YOUR MOVE")
        await player.press(*"finger bolt", "ctrl+w", *"blast" + " " * 20, "enter", gap=0)
    assert live.recorded.log[-1].text == "Finger Blast"


async def test_words_in_another_alphabet_are_explained(catalogue):
    async with fighting(catalogue, live_fight(catalogue, Scripted("finger blast"))) as player:
        await player.until("DEFEND", step=0.25)
        await player.press(*"вщвпу ")
        assert OTHER_LAYOUT in player.text


def test_the_clock_leaves_out_time_for_which_the_game_was_stopped():
    source = Clock(0)
    clock = GameClock(source)
    source.now = 0.25
    assert clock() == 0.25 and not clock.stalled_until(0.25)
    source.now = 30
    assert clock() == clock.reading_at(12) == clock.reading_at(30) == 0.25
    assert clock.stalled_until(30) and not clock.stalled_until(30 + STALL)
    source.now = 30.25
    assert (clock(), clock.reading_at(30.125)) == (0.5, 0.375)
