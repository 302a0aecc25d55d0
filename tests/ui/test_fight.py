"""The fight screen, through Pilot."""

import re
import time

import pytest
from textual import events

from game.play.pace import Pace
from game.play.timed_fight import Stage
from game.rules.match import FOE, PLAYER
from game.storage.home import Home
from game.ui.app import FiveCount
from game.ui.fight.screen import FightScreen
from tests.support.live_fights import Scripted, hp, live_fight, sheet
from tests.support.player import LABELS, Player, playing


def showing(catalogue, live, **options):
    known = tuple(catalogue.words)
    return playing(
        catalogue,
        lambda game: game.push_screen(FightScreen(live)),
        **{"explained": known} | options,
    )


async def test_one_label_at_a_time_through_a_whole_round(catalogue):
    live = live_fight(catalogue, Scripted("finger blast"), first=PLAYER)
    async with showing(catalogue, live) as player:
        seen = ["YOUR MOVE"]
        await player.until("YOUR MOVE")
        await player.send("1")
        while len(seen) < 6:
            (label,) = [label for label in LABELS for _ in range(player.text.upper().count(label))]
            seen += [label] * (label != seen[-1])
            await player.wait(0.4)
        assert seen == ["YOUR MOVE", "WATCH", "GET READY", "DEFEND", "WATCH", "YOUR MOVE"]


async def test_damage_falls_with_each_word_and_the_sum_is_shown_after(catalogue):
    live = live_fight(catalogue, Scripted("finger blast"), them=sheet(catalogue, "Bo", pl=8000))
    async with showing(catalogue, live) as player:
        await player.until("DEFEND")
        await player.press(*"DODGE block", "enter")
        assert "Damage 315 → 235" in player.text
        player.app.post_message(events.Paste("dodge dodge "))
        await player.until("No pasting")
        await player.until("300 + 15 gap − 50 dodge − 30 block = 235")
        await player.press(*"dodge 1", "enter")
        await player.until("YOUR MOVE")
        assert (player.app.screen.chooser.typed, hp(live), hp(live, FOE)) == ("", 765, 1000)


async def test_a_combo_shows_marks_and_a_cursor(catalogue):
    live = live_fight(catalogue, Scripted("lp rp lk rk lp rp"))
    async with showing(catalogue, live) as player:
        await player.until("DEFEND")
        await player.press(*"lp rk lk ")
        assert any(row.split()[:4] == ["✓", "✗", "✓", "▲"] for row in player.text.splitlines())


async def test_keys_queued_behind_a_stall_still_count(catalogue):
    live = live_fight(catalogue, Scripted("finger blast"), pace=Pace(0.05))
    app = FiveCount(catalogue, Home.locate(), lambda game: game.push_screen(FightScreen(live)))
    app.remember(explained=tuple(catalogue.words))
    async with app.run_test() as pilot:
        screen = app.screen
        while live.stage is not Stage.COUNT:
            live.until = live.now
            screen.tick()
        opened = app.clock() - (live.time_of(app.clock()) - live.count.began)
        time.sleep(0.3)  # the whole count goes by with the event loop blocked
        for char in "dodge ":
            key = events.Key("space" if char == " " else char, char)
            key.time = opened + 0.1
            app.post_message(key)
        screen.tick()
        while live.stage is Stage.COUNT:
            await pilot.pause(0.02)
        assert hp(live) == 750
        assert Player(app, pilot, None).text


@pytest.mark.parametrize(
    ("keys", "strikes"),
    [
        (["2", "enter", *"1234lkrk", "enter"], "LP RP LK RK LK RK"),
        ([*"rk rk rk lp lp lp", "enter"], "RK RK RK LP LP LP"),
    ],
)
async def test_entering_a_combo(catalogue, keys, strikes):
    live = live_fight(catalogue, Scripted(), first=PLAYER)
    async with showing(catalogue, live) as player:
        await player.press(*keys)
        assert " ".join(live.recorded.fight.count.attack.strikes) == strikes


async def test_a_random_combo_and_a_move_by_mouse(catalogue):
    live = live_fight(catalogue, Scripted(), first=PLAYER)
    async with showing(catalogue, live) as player:
        await player.send("combo")
        assert len(live.recorded.fight.count.attack.strikes) == 6
        await player.until("YOUR MOVE", step=2)
        await player.pilot.click("#panel", offset=(6, 0))
        assert live.recorded.fight.count.attack.name == "Finger Blast"


async def test_a_burn_is_flagged_before_it_happens(catalogue):
    live = live_fight(catalogue, Scripted(), sheet(catalogue, "Ann", energy=0), first=PLAYER)
    async with showing(catalogue, live) as player:
        assert "burns 1,000 PL" in player.text
        await player.press(*"finger blast")
        assert "this burns 1,000 PL" in player.text
        await player.press("enter")
        assert "▼PL 4,000" in player.text


async def test_a_refusal_names_its_rule_and_costs_nothing(catalogue):
    live = live_fight(catalogue, Scripted(), first=PLAYER)
    async with showing(catalogue, live) as player:
        await player.send("finisher")
        assert "(rule 5.2)" in player.text and "YOUR MOVE" in player.text
        await player.send("[/b]")
        assert "'[/b]' is not a move" in player.text


async def test_split_bodies_are_numbered_and_can_be_aimed_at(catalogue):
    bo = sheet(catalogue, "Bo", "split-form", hp=1500, pl=15000)
    live = live_fight(catalogue, Scripted("split 3"), them=bo)
    async with showing(catalogue, live) as player:
        await player.until("YOUR MOVE")
        await player.press("right", "right")
        await player.send("1")
        await player.until("YOUR MOVE", step=2)
        assert "1:500 2:200 3:500" in " ".join(player.text.splitlines()[1].split())


async def test_escape_waits_for_the_count_then_offers_three_ways_out(catalogue):
    live = live_fight(catalogue, Scripted("lp rp lk rk lp rp"))
    async with showing(catalogue, live) as player:
        await player.until("GET READY")
        await player.press("escape")
        await player.until("Step away")
        assert hp(live) == 700
        await player.press("3")
        await player.until("declines the tie")
        await player.press("escape", "4")
        assert live.recorded.fight.outcome == (FOE, "forfeit", PLAYER)


@pytest.mark.parametrize(
    ("relaxed", "away", "lost"), [(False, 299, False), (False, 301, True), (True, 9999, False)]
)
async def test_five_minutes_away(catalogue, relaxed, away, lost):
    live = live_fight(catalogue, Scripted(), first=PLAYER)
    async with showing(catalogue, live, relaxed=relaxed) as player:
        await player.press("escape", "2")
        assert ("5:00" in player.text) != relaxed
        await player.wait(away)
        await player.press("enter")
        assert bool(live.recorded.fight.outcome) == lost
        assert not live.recorded.fight.sides[PLAYER].dead


async def test_a_small_terminal_holds_the_count_and_a_resize_keeps_it(catalogue):
    live = live_fight(catalogue, Scripted("finger blast"))
    async with showing(catalogue, live) as player:
        await player.until("DEFEND")
        await player.press(*"dod")
        await player.pilot.resize_terminal(60, 20)
        for _ in range(4):
            await player.wait(5)
        assert "needs 80×24" in player.text
        await player.pilot.resize_terminal(120, 40)
        await player.wait(0.1)
        await player.press(*"ge ")
        assert "DEFEND" in player.text and "300 → 250" in player.text


async def test_a_new_word_is_explained_once(catalogue):
    bo = sheet(catalogue, "Bo", "spirit-ball")
    live = live_fight(catalogue, Scripted("spirit ball", "spirit ball"), them=bo)
    async with showing(catalogue, live, explained=[*catalogue.words.keys() - {"homing"}]) as player:
        await player.until("NEW, homing")
        await player.until("YOUR MOVE", step=2)
        await player.send("pass")
        await player.until("GET READY")
        assert "NEW" not in player.text


async def test_a_fight_introduces_one_word_beyond_what_its_attacks_demand(catalogue):
    bo = sheet(catalogue, "Bo", "finger-blast", "double-sunday", energy=900)
    foe, told = Scripted("finger blast", "finger blast", "double sunday"), []
    async with showing(
        catalogue, live_fight(catalogue, foe, them=bo), explained=["dodge", "block"]
    ) as player:
        for _ in range(3):
            await player.until("GET READY")
            told.append(re.findall(r"NEW, ([\w ]+):", player.text))
            await player.until("YOUR MOVE", step=2)
            await player.send("pass")
    assert told == [["deflect"], [], ["wide"]]


@pytest.mark.parametrize(
    ("hp", "beans", "advice"),
    [
        (900, 1, "Type a move"),
        (501, 1, "One more hit"),
        (500, 1, "Type senzu to heal"),
        (500, 0, "Make this one count"),
    ],
)
async def test_a_player_at_the_line_is_warned(catalogue, hp, beans, advice):
    ann = sheet(catalogue, "Ann", hp=hp, items={"senzu": beans})
    async with showing(catalogue, live_fight(catalogue, Scripted(), ann, first=PLAYER)) as player:
        await player.until("YOUR MOVE")
        assert advice in player.text


async def test_a_name_shows_as_typed(catalogue):
    live = live_fight(catalogue, Scripted(), sheet(catalogue, "[/b]Zoë"), first=PLAYER)
    async with showing(catalogue, live) as player:
        await player.send("pass")
        assert player.text.count("[/b]Zoë") >= 3
