"""How to reach each screen outside the campaign."""

import shutil
from dataclasses import replace

from game.content.loader import load
from game.play.dojo import Practice
from game.play.pace import Pace
from game.play.replay import Replay
from game.rules.character import Look
from game.rules.match import PLAYER
from game.storage.home import Home
from game.storage.settings import Typing
from game.transcripts.reading import read_transcript
from game.transcripts.referee import score
from game.ui.dojo.screen import DojoScreen, PracticeScreen
from game.ui.dojo.warmup import WarmUpScreen
from game.ui.duel.records.screen import RecordsScreen
from game.ui.fight.replay import ReplayScreen
from game.ui.fight.report import ReportScreen
from game.ui.fight.screen import FightScreen
from game.ui.menus.replays import ReplaysScreen
from game.ui.menus.slots import SlotsScreen
from game.ui.settings import SettingsScreen
from tests.generators.screen_shots import Screens
from tests.support.live_fights import Scripted, live_fight
from tests.support.saves import RELEASE, SAMPLES

SCREENS = Screens()
screen = SCREENS.add
RECORDING = RELEASE / "replays" / "gohan-cell.txt"


async def choose(game, label, *keys, **settings):
    """From the title screen, whatever its number there."""
    await game.open(**settings)
    menu = game.player.app.screen.query_one("Menu")
    menu.highlighted = [choice.label for choice in menu.choices].index(label)
    await game.press("enter", *keys)


def with_records():
    Home.locate().root.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLES / "records-v1.db", Home.locate().records)


async def fight(game, you, foe, *moves):
    cast = game.catalogue.characters
    you, foe = (cast[each] if isinstance(each, str) else each for each in (you, foe))
    live = live_fight(game.catalogue, Scripted(*moves), you, foe, PLAYER, rules="saga")
    await game.show(lambda: FightScreen(live), explained=tuple(game.catalogue.words))
    await game.player.until("YOUR MOVE")


@screen
async def title(game):
    await game.open()


@screen
async def help(game):
    await game.open()
    await game.press("f1")


@screen
async def move_list(game):
    await game.open()
    await game.press("l")


@screen
async def ki_moves(game):
    await game.open()
    await game.press("l", *["left"] * 4, "down", "down", 1.0)


@screen
async def slots(game):
    game.add_past_games()
    await game.show(SlotsScreen, "down")


@screen
async def settings(game):
    await game.show(SettingsScreen)


@screen
async def dojo(game):
    await game.show(DojoScreen, "down")


@screen
async def coach(game):
    await game.show(DojoScreen, "enter")


@screen
async def warm_up(game):
    await game.show(WarmUpScreen, *"dodge dod", 3.0)


@screen
async def practice(game):
    drill = next(iter(game.catalogue.drills.values()))
    await game.show(lambda: PracticeScreen(Practice(game.catalogue, drill, Pace(), 1)))
    await game.player.until("DEFEND")


@screen
async def replays(game):
    game.add_past_games()
    await game.show(ReplaysScreen)


@screen
async def no_replays(game):
    await game.show(ReplaysScreen)


@screen
async def replay(game):
    await game.show(lambda: ReplayScreen(Replay(read_transcript(RECORDING))), *["right"] * 9, 1.0)


@screen
async def hall_of_fame(game):
    game.add_past_games()
    await choose(game, "Hall of fame", 1.0)


@screen
async def duel(game):
    await choose(game, "Quick duel")


@screen
async def records(game):
    with_records()
    await game.show(RecordsScreen, "down")


@screen
async def records_typing(game):
    with_records()
    await game.show(RecordsScreen, "2")


@screen
async def records_feats(game):
    with_records()
    await game.show(RecordsScreen, "3")


@screen
async def workshop(game):
    await choose(game, "Workshop")


@screen
async def packs(game):
    await choose(game, "Workshop")
    await game.press("p", 1.0)


@screen
async def your_move(game):
    await fight(game, "goku", "vegeta")


@screen
async def count(game):
    await fight(game, "goku", "vegeta", "galick gun")
    await game.player.send("pass")
    await game.player.until("DEFEND", step=0.25)
    await game.press("d", 2.0, *"odge dod", 0.2)


@screen
async def shout(game):
    await fight(game, "goku", "vegeta")
    await game.player.send("kamehameha")
    await game.press(*"ka me ", 0.3)


@screen
async def pause(game):
    await fight(game, "goku", "vegeta")
    await game.press("escape", 0.1)


@screen
async def abilities(game):
    await fight(game, "goku", "vegeta")
    await game.press("f2", 0.1)


@screen
async def pack_fighters(game):
    """A released pack's 16-pixel sprite, against somebody with no art at all."""
    game.catalogue = load([SAMPLES / "pack-v1"])
    *_, drawn = game.catalogue.characters.values()
    await fight(game, drawn, replace(drawn, id="nobody", name="Nobody", look=Look()))


@screen
async def report(game):
    recorded = score(read_transcript(RECORDING)).recorded
    history = tuple(Typing(wpm, 0.96, 4.2) for wpm in (38, 41, 40, 46, 44, 51))
    await game.show(lambda: ReportScreen(recorded, history[-1]), history=history)
