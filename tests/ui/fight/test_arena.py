"""Every kind of blast can be seen in flight. `SNAPSHOTS=update` rewrites their pictures."""

from itertools import pairwise
from pathlib import Path
from typing import get_args

import pytest

from game.content.loader import load
from game.play.timed_fight import Stage
from game.rules.commands import Command
from game.rules.definitions import Trait
from game.ui.fight.arena.frame import Arena
from tests.support.live_fights import Clock, Scripted, live_fight, run_until, sheet
from tests.support.snapshots import assert_snapshot, canvas_colours

PINK = 0xFF00FF  # nothing else in the arena has this colour
MIXED_TRAITS = ["homing-cutting", "wide-cutting", "charged-piercing"]  # drawn in ways of their own
BLASTS = {
    "plain": "traits: []",
    **{name: f"traits: [{name.replace('-', ', ')}]" for name in [*get_args(Trait), *MIXED_TRAITS]},
    "wave": "technique: wave, uses: 1, damage: 300",
}


@pytest.fixture(scope="module")
def pink():
    """The game's content, with a pink move for each kind of blast."""
    moves = [f"  pink-{name}: {{pl: 1000, colour: '#ff00ff', {BLASTS[name]}}}" for name in BLASTS]
    text = "\n".join(["moves:", "  solar-flare: {colour: '#ff00ff'}", *moves])
    return load([Path("pink.yaml")], unsaved={Path("pink.yaml"): text})


def thrown(catalogue, move):
    """A fight, and its clock, as the count for the foe's move opens."""
    name, charged = catalogue.moves[move].name, "charged" in catalogue.moves[move].traits
    foe = Scripted(name, name) if charged else Scripted(name)
    you = sheet(catalogue, "Ann", "energy-sense")  # with no answer to a flare, there is no count
    live, clock = live_fight(catalogue, foe, you, sheet(catalogue, "Bo", move)), Clock()
    if charged:
        run_until(live, clock, Stage.MOVE)
        live.play(Command("pass"))
    run_until(live, clock, Stage.COUNT)
    return live, clock


def frame_at(catalogue, live, time):
    live.update(time)
    return Arena(catalogue, live, 80, 20, calm=True).painted()


def pink_columns(canvas):
    return {x for row in canvas.rows for x, pixel in enumerate(row) if pixel == PINK}


@pytest.mark.parametrize("move", [*(f"pink-{name}" for name in BLASTS), "solar-flare"])
def test_a_blast_is_seen_to_near_the_defender(pink, move):
    live, clock = thrown(pink, move)
    early, late = (frame_at(pink, live, clock.now + live.count.seconds * n) for n in (0.3, 0.7))
    assert pink_columns(early) and pink_columns(late)
    assert min(pink_columns(late)) < min(pink_columns(early))
    assert_snapshot(f"blasts/{move.removeprefix('pink-')}", canvas_colours(late))


def test_a_blast_is_seen_in_the_wind_up_and_as_it_hits(pink):
    foe, them = Scripted("pink plain"), sheet(pink, "Bo", "pink-plain")
    live, clock = live_fight(pink, foe, them=them), Clock()
    run_until(live, clock, Stage.WINDUP)
    assert any(x > 40 for x in pink_columns(frame_at(pink, live, clock.now + 0.3)))
    run_until(live, clock, Stage.AFTER)
    assert any(x < 40 for x in pink_columns(frame_at(pink, live, clock.now + 0.1)))


def test_a_finisher_is_seen_to_charge_and_then_to_cross_the_arena(pink):
    you, them = sheet(pink, "Ann", hp=100), sheet(pink, "Bo", "pink-plain")
    live, clock = live_fight(pink, Scripted("finisher pink plain"), you, them), Clock()
    run_until(live, clock, Stage.AFTER)
    charging, fired = (frame_at(pink, live, clock.now + seconds) for seconds in (0.5, 1.0))
    assert pink_columns(charging) and min(pink_columns(charging)) > 40
    assert pink_columns(fired) >= set(range(20, 50))
    assert_snapshot("blasts/finisher", canvas_colours(fired))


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
