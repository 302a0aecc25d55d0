"""Naming a blast in a count by a few of its letters."""

import pytest

from game.play.short_names import short_names
from game.play.timed_fight import Stage
from game.rules.match import FOE
from game.transcripts.reading import parse_transcript
from game.transcripts.referee import rebuild
from tests.support.live_fights import Clock, Scripted, run_until, type_at
from tests.support.ring import state
from tests.support.saga_fights import saga_fight

MOVES = ("chasing-bullet", "death-beam", "death-saucer", "solar-kamehameha", "solar-flare")


def counting(clock, attack="finger blast"):
    them = {"abilities": ("test-feint",)}
    live = saga_fight(Scripted(attack), {"moves": MOVES}, them, first=FOE)
    run_until(live, clock, Stage.COUNT)
    return live


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("chas", ["Chasing Bullet"]),
        ("CHASING", ["Chasing Bullet"]),
        ("chasing bullet", ["Chasing Bullet"]),
        ("dodge beam", ["dodge", "Death Beam"]),
        ("death beam", ["death beam"]),
        ("counter chasing bullet dodge", ["counter Chasing Bullet", "dodge"]),
        ("counter death beam", ["counter death beam"]),
        ("cha deat", ["cha", "deat"]),
    ],
)
def test_a_short_name_is_heard_at_once_and_recorded_in_full(typed, heard):
    clock = Clock()
    live = counting(clock)
    type_at(live, f"{typed} ", clock.now)
    assert [word.text for word in live.count.heard] == heard
    live.count.close()
    twin = rebuild(parse_transcript(live.recorded.transcript(), "recording"))
    assert state(twin.fight) == state(live.recorded.fight)


def test_letters_that_could_mean_anything_else_are_no_short_name():
    short = short_names(counting(Clock()).recorded.fight)
    assert {"chas", "sauc", "beam"} <= set(short)
    assert not {"deat", "death", "sola", "flar", "kame", "dodg", "fing"} & set(short)


def test_a_transcript_knows_no_short_names():
    recorded = counting(Clock()).recorded
    assert [word.command.verb for word in recorded.hear("chas")] == ["typo"]
