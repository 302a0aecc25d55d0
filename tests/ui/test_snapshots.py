"""The main screens, character for character. `SNAPSHOTS=update` rewrites them."""

import os
from itertools import pairwise
from pathlib import Path

import pytest

from game.play.timed_fight import Stage
from game.rules.match import PLAYER
from game.ui.duel.report import DuelReport
from game.ui.fight.arena.frame import Arena
from game.ui.fight.screen import FightScreen
from tests.support.campaign_screens import campaign_player, put
from tests.support.campaigns import new_campaign
from tests.support.live_fights import Clock, Scripted, live_fight, run_until, sheet
from tests.support.player import playing

FOLDER = Path(__file__).parent / "snapshots"
SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])


def holds(player, name):
    path = FOLDER / "{}-{}x{}.txt".format(name, *player.app.size)
    if os.environ.get("SNAPSHOTS") == "update":
        path.write_text(player.text + "\n", "utf-8")
    assert player.text + "\n" == path.read_text("utf-8")


@SIZES
@pytest.mark.parametrize(
    ("name", "key"), [("title", "x"), ("duel", "3"), ("dojo", "4"), ("settings", "7")]
)
async def test_menus(catalogue, size, name, key):
    async with playing(catalogue, size=size) as player:
        await player.press(key)
        await player.pilot.pause()
        holds(player, name)


@SIZES
async def test_a_fight_from_the_menu_to_the_report(catalogue, size):
    ann = sheet(catalogue, "Ann", "finger-blast", "destructo-disc", items={"senzu": 1})
    live = live_fight(
        catalogue, Scripted("finger blast"), ann, sheet(catalogue, "Bo", hp=700), first=PLAYER
    )
    known = tuple(catalogue.words)

    def opening(game):
        def report(_):
            game.push_screen(DuelReport(live, (0, 0, 0), (1, 0, 0)))

        game.push_screen(FightScreen(live), report)

    async with playing(catalogue, opening, size, explained=known) as player:
        await player.until("YOUR MOVE")
        holds(player, "your-move")
        await player.send("1")
        await player.until("DEFEND", step=0.25)
        await player.press("d")
        await player.wait(2.5)
        await player.press(*"odge dodge dod")
        await player.wait(0.5)
        holds(player, "count")
        await player.until("YOUR MOVE")
        await player.send("finisher")
        await player.until("Rematch")
        await player.pilot.pause()
        holds(player, "report")


@SIZES
@pytest.mark.parametrize(
    ("name", "keys"),
    [("hub", []), ("calendar", ["c"]), ("town", ["5"]), ("hunt", ["4", "space"]), ("road", ["6"])],
)
async def test_campaign(catalogue, home, size, name, keys):
    put(home, new_campaign(catalogue).state)
    async with campaign_player(catalogue, size=size) as player:
        for key in keys:
            await player.press(key)
            await player.pilot.pause()
        holds(player, name)


@pytest.mark.parametrize(("calm", "flashes"), [(False, 1), (True, 0)])
def test_a_hit_flashes_once_and_not_at_all_with_reduced_motion(catalogue, calm, flashes):
    clock, live = Clock(), live_fight(catalogue, Scripted("finger blast"))
    run_until(live, clock, Stage.COUNT)
    brightness = []
    for frame in range(30):
        live.update(clock.now + 5 + frame / 30)
        rows = Arena(catalogue, live, 80, 20, calm).painted().rows
        brightness.append(sum(pixel & 255 > 215 for row in rows for pixel in row[:18]) > 60)
    assert sum(now and not before for before, now in pairwise([False, *brightness])) == flashes
