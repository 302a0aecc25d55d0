"""Random keys, clicks, pastes and resizes, on every screen, with awkward names."""

from contextlib import asynccontextmanager
from random import Random
from unittest.mock import patch

import yaml
from textual import events
from textual.screen import Screen

from game.content.loader import load
from game.storage import pack_sharing
from game.storage.home import Home
from tests.support.player import playing

NAMES = [
    "[/b]Zoë",
    "[@click=app.quit]x",
    "孫悟空ごくう",
    "🐉👨‍👩‍👧 Z",
    "W" * 60,
    "\\[$x]{y}",
    "Referee",
]
KEYS = [
    *["enter"] * 12, *["down"] * 6, *["escape", "up", "left", "right", "space"] * 2,
    "tab", "shift+tab", "backspace", "delete", "home", "end", "pageup", "pagedown", "f1",
    *"1122334455667789", *"abcdefghijklmnoprstuvwxyz[]/?é悟",
]  # fmt: skip
LINES = [
    "dodge",
    "block",
    "counter",
    "combo",
    "finisher",
    "pass",
    "lp rp lk rk lp rp",
    "split 3",
    "fly",
]
SIZES = [(80, 24), (80, 24), (120, 40), (81, 25), (200, 60), (100, 24), (80, 60), (40, 10), (1, 1)]
DOORS = "1234567l"  # the title screen's keys


def awkward_catalogue(folder):

    ids = ("goten", "gohan", "oob", "krillin", "raditz", "yamcha", "dojo-coach")
    pack = {
        "characters": {
            id: {"name": name, "about": name} for id, name in zip(ids, NAMES, strict=True)
        },
        "moves": {
            "kamehameha": {"name": NAMES[0]},
            "masenko": {"name": NAMES[2]},
            "finger-blast": {"name": NAMES[4]},
        },
    }
    (path := folder / "awkward.yaml").write_text(yaml.safe_dump(pack, allow_unicode=True), "utf-8")
    return load([path])


@asynccontextmanager
async def _exports_kept_at_home():
    """Whatever path the monkey types, its zip goes in the test's own home."""
    export, home = pack_sharing.export, Home.locate().root

    def at_home(library, pack, file):
        return export(library, pack, home / "exports" / file.name)

    with patch.object(pack_sharing, "export", at_home):
        yield


async def monkey(catalogue, seed, steps):
    """The kinds of screen that it reached. A crash or a dead screen raises."""
    dice, reached = Random(seed), set()
    settings = {"lesson_offered": True, "fitted_wpm": 60} if seed % 3 else {}
    async with _exports_kept_at_home(), playing(catalogue, **settings) as player:
        app = player.app
        await player.press(DOORS[seed % len(DOORS)])
        for _ in range(steps):
            await _meddle(player, dice)
            if not app.is_running or app._exit:
                break
            reached.add(type(app.screen).__name__)
        if app.is_running and not app._exit:
            await _check_alive(player)
    return reached


async def _meddle(player, dice):
    app, roll = player.app, dice.random()
    if app.too_small or roll < 0.02:
        await player.pilot.resize_terminal(*dice.choice(SIZES))
    elif roll < 0.06:
        app.post_message(events.Paste(dice.choice([*NAMES, "dodge\ndodge\n", "\x1b[31m\0", ""])))
        await player.settle()
    elif roll < 0.14:
        await player.pilot.click(
            offset=(dice.randrange(app.size.width), dice.randrange(app.size.height - 1))
        )
    elif roll < 0.22:
        await player.send(dice.choice(LINES))
    elif roll < 0.4:
        await player.wait(dice.choice([0.3, 1, 3, 9]))
    else:
        await player.press(*dice.choices(KEYS, k=dice.choice([1, 1, 1, 3])))


async def _check_alive(player):
    """Wherever it ended up, there is something to read, and F1 or Esc gets an answer."""
    app = player.app
    await player.pilot.resize_terminal(80, 24)
    await player.settle()
    before = app.screen
    assert type(before) is not Screen and player.text.strip(), "a blank screen"
    for key in ("f1", "escape", "enter") * 8:
        await player.press(key)
        await player.wait(6)
        if app._exit or app.screen is not before:
            return
    raise AssertionError(f"a dead screen:\n{player.text}")
