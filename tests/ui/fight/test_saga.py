"""The saga rules on the fight screen, at 80×24."""

import re

import pytest

from game.play.pace import Pace
from game.rules.match import FOE
from game.ui.fight.screen import FightScreen
from tests.support.live_fights import Scripted, hp
from tests.support.player import LABELS, playing
from tests.support.saga_fights import saga_catalogue, saga_fight
from tests.support.snapshots import assert_screen

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])


def fighting(live, size=(80, 24), new=()):
    known = tuple(word for word in saga_catalogue().words if word not in new)
    return playing(
        saga_catalogue(), lambda game: game.push_screen(FightScreen(live)), size, explained=known
    )


def labels(player):
    return [label for label in (*LABELS, "SHOUT", "PUSH") for _ in range(player.text.count(label))]


@SIZES
async def test_a_tell_a_shout_and_a_struggle(size):
    live = saga_fight(Scripted("finger blast", pushes=["fin", "ger"]))
    async with fighting(live, size) as player:
        await player.until("YOUR MOVE")
        assert "NEXT ▸  a blast" in player.text
        await player.send("1")
        await player.press(*"ka m")
        assert labels(player) == ["SHOUT"]
        assert_screen(player, "shout")
        await player.press("e", "enter")
        await player.until("DEFEND", step=0.25)
        assert hp(live, FOE) == 660 and "−9% time" in player.text
        await player.press(*"kame ")
        await player.until("BEAM STRUGGLE", step=0.125)
        assert labels(player) == ["GET READY"]
        await player.until("PUSH", step=0.25)
        await player.press(*"ka me ha me h")
        await player.wait(2)
        assert labels(player) == ["PUSH"]
        assert_screen(player, "struggle")
        await player.until("YOUR MOVE")
        assert hp(live, FOE) == 410


async def test_a_shout_at_the_line_is_not_called_safe():
    async with fighting(saga_fight(Scripted("pass"), {"hp": 400})) as player:
        await player.until("YOUR MOVE")
        await player.send("1")
        assert labels(player) == ["SHOUT"] and "You are at the line" in player.text


async def test_a_heavier_beam_shows_its_start_before_during_and_after_the_struggle():
    live = saga_fight(Scripted("finger blast"), them={"pl": 35_000}, first=FOE)
    async with fighting(live) as player:
        await player.until("DEFEND", step=0.25)
        assert "struggle, 6 behind" in player.text
        await player.press(*"kame ")
        await player.until("BEAM STRUGGLE", step=0.125)
        await player.until("PUSH", step=0.25)
        await player.press(*"ka me ")
        assert "Ann ● ● ·" in player.text and f"Bo  {'◆ ' * 6}·" in player.text
        await player.until("YOUR MOVE")
    assert "2 against 0. Bo's heavier beam breaks through!" in live.recorded.transcript()


@pytest.mark.parametrize(
    ("ability", "before", "after"),
    [
        ("test-jab", "opening on 3: foe −45 HP", " rib  foe −45 HP"),
        ("test-feint", "? on 3 A heel turns.", "FEINT  now wide!"),
    ],
)
async def test_a_twist_is_cued_and_then_comes(ability, before, after):
    live = saga_fight(Scripted("finger blast"), them={"abilities": (ability,)}, first=FOE)
    async with fighting(live) as player:
        await player.until("GET READY", step=0.25)
        assert before in player.text and not re.search("rib|wide", player.text)
        await player.until("DEFEND", step=0.25)
        await player.wait(2.1)
        assert after in player.text


async def test_a_vanishing_combo_is_nowhere_on_screen_in_its_count():
    live = saga_fight(Scripted("lk rk lk rk lk rk"), them={"abilities": ("test-blur",)}, first=FOE)
    async with fighting(live) as player:
        await player.until("GET READY", step=0.25)
        assert "RK" in player.text
        await player.until("DEFEND", step=0.25)
        assert "RK" not in player.text and "??" in player.text


async def test_playable_moves_come_first_and_keep_their_numbers():
    live = saga_fight(Scripted(), them={"hp": 700})
    async with fighting(live) as player:
        await player.until("YOUR MOVE")
        assert re.findall(r"^ +(\d) (\w+)", player.text, re.M)[2:] == [
            ("4", "Fly"), ("5", "Pass"), ("3", "Finisher"),
        ]  # fmt: skip
        await player.press("1", "enter", "enter")
        await player.until("wins now")
        assert re.findall(r"^ +(\d) (\w+)", player.text, re.M)[2] == ("3", "Finisher")


@pytest.mark.parametrize("keys", [["1", "tab", "tab"], [*"1 ka me"], [*"kamehameha ka", "tab"]])
async def test_an_untimed_shout_is_added_at_the_prompt(keys):
    live = saga_fight(Scripted(), pace=Pace(keys_per_beat=5.2))
    async with fighting(live) as player:
        await player.until("YOUR MOVE")
        await player.press(*keys)
        assert "ka me ha me ha" in player.text
        await player.press("enter")
    assert live.recorded.log[-1].text == "Kamehameha! ka me"


async def test_new_things_are_explained_one_at_a_time_and_once():
    live = saga_fight(Scripted())
    async with fighting(live, new=("tell", "shout")) as player:
        await player.until("YOUR MOVE")
        assert re.findall(r"NEW, (\w+)", player.text) == ["tell"]
        await player.send("1")
        assert re.findall(r"NEW, (\w+)", player.text) == ["shout"]
        await player.press("enter")
        await player.until("YOUR MOVE")
        assert "NEW" not in player.text
