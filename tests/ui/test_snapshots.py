"""The main screens, in characters and colours. `SNAPSHOTS=update` rewrites them."""

import pytest

from game.rules.match import PLAYER
from game.ui.duel.report import DuelReport
from game.ui.fight.records import note_result
from game.ui.fight.screen import FightScreen
from tests.support.campaign_screens import campaign_player, put
from tests.support.campaigns import new_campaign
from tests.support.live_fights import Scripted, live_fight, sheet
from tests.support.player import playing
from tests.support.snapshots import assert_screen

SIZES = pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])


@SIZES
@pytest.mark.parametrize(
    ("name", "key"), [("title", "x"), ("duel", "3"), ("dojo", "4"), ("settings", "7")]
)
async def test_menus(catalogue, size, name, key):
    async with playing(catalogue, size=size) as player:
        await player.press(key)
        await player.pilot.pause()
        assert_screen(player, name)


@SIZES
async def test_a_fight_from_the_menu_to_the_report(catalogue, size):
    ann = sheet(catalogue, "Ann", "finger-blast", "destructo-disc", items={"senzu": 1})
    live = live_fight(
        catalogue, Scripted("finger blast"), ann, sheet(catalogue, "Bo", hp=700), first=PLAYER
    )
    known = tuple(catalogue.words)

    def opening(game):
        def report(_):
            entered = note_result(game, live.recorded, "duel", live.typing)
            game.push_screen(DuelReport(live, entered))

        game.push_screen(FightScreen(live), report)

    async with playing(catalogue, opening, size, explained=known) as player:
        await player.until("YOUR MOVE")
        assert_screen(player, "your-move")
        await player.send("1")
        await player.until("DEFEND", step=0.25)
        await player.press("d")
        await player.wait(2.5)
        await player.press(*"odge dodge dod")
        await player.wait(0.5)
        assert_screen(player, "count")
        await player.until("YOUR MOVE")
        await player.send("finisher")
        await player.until("Rematch")
        await player.pilot.pause()
        assert_screen(player, "report")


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
        assert_screen(player, name)
