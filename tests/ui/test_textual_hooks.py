"""Each private part of Textual that the game uses still does its job.

The driver's hooks need a terminal, and are tested in `test_real_terminal.py`.
"""

import ast
import asyncio
import gc
import re
import weakref
from pathlib import Path

import textual
from textual import events
from textual.app import App
from textual.screen import Screen
from textual.strip import Strip
from textual.widgets import Input, OptionList, TextArea

import game
from game.ui import textual_hooks as hooks
from game.ui.widgets.menu import Menu
from game.ui.widgets.painted import Painted
from tests.support.player import playing


def test_no_other_module_touches_a_private_part():
    theirs = {
        name
        for kind in (App, Screen, Input, OptionList, TextArea)
        for name in dir(kind())
        if re.match("_[a-z]", name)
    }
    found = []
    for path in Path(game.__file__).parent.rglob("*.py"):
        text = path.read_text("utf-8")
        if "from textual" in text and path != Path(hooks.__file__):
            found += re.findall(r"from textual[\w.]*\.(?:_|driver)\w*", text)
            for node in ast.walk(ast.parse(text)):
                name = getattr(node, "attr", None) or getattr(node, "name", None)
                if name in theirs:
                    found.append(f"{path.name}: {name}")
    assert not found


def test_every_override_has_something_to_override():
    for kind in (hooks.HookedApp, hooks.PosixDriver):
        own = {"_step_aside", "_take_back", "_read", "_read_until_stopped", "_raw_mode"}
        overrides = {name for name in vars(kind) if re.match("_[a-z]", name)} - own
        assert overrides and not {name for name in overrides if not hasattr(kind.__base__, name)}


def test_the_pin_is_the_minor_version_tested():
    major, minor, _ = textual.__version__.split(".")
    pinned = (Path(game.__file__).parent.parent / "pyproject.toml").read_text("utf-8")
    assert re.search(rf'"textual>={major}\.{minor}[.\d]*,<{major}\.{int(minor) + 1}"', pinned)


def test_keys_are_stamped_by_the_key_clock():
    assert hooks.key_clock() <= events.Key("a", "a").time <= hooks.key_clock()


def test_sequences_are_parsed():
    assert [each.key for each in hooks.parse_sequence("\x1b[1;5D")] == ["ctrl+left"]
    assert hooks.parse_sequence("\x1b[5z") == []


async def test_the_app_is_busy_until_a_handler_has_finished(catalogue):
    async with playing(catalogue) as player:
        app, release = player.app, asyncio.Event()
        await player.pilot.pause()
        assert not hooks.is_busy(app)
        app.focused.call_later(release.wait)
        assert hooks.is_busy(app)
        await asyncio.sleep(0.01)
        assert hooks.is_busy(app)
        release.set()
        await player.pilot.pause()
        assert not hooks.is_busy(app)


async def test_a_widget_can_be_painted_between_frames(catalogue, monkeypatch):
    async with playing(catalogue) as player:
        await player.pilot.pause()
        picture, shown = player.app.screen.query_one(Painted), []
        monkeypatch.setattr(player.app, "_display", lambda _, update: shown.append(update))
        picture.show([Strip([player.app.ink("just typed")])])
        hooks.paint_now(picture)
        assert "just typed" in shown[0].render_segments(player.app.console)


class TwoPanes(App):
    CSS = "Painted { height: 1fr; }"

    def compose(self):
        yield from (Painted(), Painted())


async def test_painting_a_widget_renders_none_of_its_siblings(monkeypatch):
    async with TwoPanes().run_test() as pilot:
        await pilot.pause()
        (upper, lower), rendered = pilot.app.query(Painted), []
        monkeypatch.setattr(upper, "render_lines", lambda crop: rendered.append(crop) or [])
        lower.show([Strip.blank(5)])
        hooks.paint_now(lower)
        assert not rendered


async def test_a_notice_covers_only_what_is_under_it():
    async with TwoPanes().run_test(notifications=True) as pilot:
        pilot.app.notify("In the lower right corner")
        await pilot.pause()
        await pilot.pause()
        assert list(map(hooks.is_uncovered, pilot.app.query(Painted))) == [True, False]


async def test_a_closed_screen_is_forgotten(catalogue):
    async with playing(catalogue) as player:
        await player.press("7")
        await player.pilot.pause()
        rows = weakref.ref(player.app.screen.query_one(Menu)._styles_cache)
        for key in ("escape", "4", "escape"):
            await player.press(key)
            await player.pilot.pause()
        gc.collect()
        assert rows() is None


def test_a_footers_keys_start_as_they_will_stay():
    assert hooks.FooterKey("a", "a", "Act", "act").compact is False
