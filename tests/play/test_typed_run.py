"""Typing a run on Snake Way."""

import pytest

from game.campaign.snake_way.course import Course, Hurdle, Result
from game.play.campaign.typed_run import TypedRun
from game.play.pace import Pace

COURSE = Course([Hurdle("leap", 2, treat="tip")] * 5, footing=2, second_wind=2)


def typed(run, text, at=0.0):
    for char in text:
        run.key(char, at)
    return run


def test_the_clock_waits_for_the_first_key_and_then_each_word_has_its_own():
    run = TypedRun(COURSE, Pace(1.5))
    run.update(100)
    typed(run, "l", at=100).update(103.2)
    assert run.footing == 2
    run.update(103.25)
    assert (run.footing, run.done, run.passed) == (1, 1, None)
    run.update(106.5)
    assert run.passed is False


def test_a_wrong_key_costs_only_the_streak():
    run = typed(TypedRun(COURSE, Pace()), "LEAP lexap\b" + "leap" * 3)
    assert run.result == Result(True, treats=0, streak=3)


def test_a_streak_wins_back_a_footing():
    run = typed(TypedRun(COURSE, Pace()), "l")
    assert typed(run, "leap", at=2.25).footing == 1
    assert typed(run, "leap", at=2.25).footing == 2


def test_a_treat_is_taken_once_and_can_be_dropped_halfway():
    run = typed(TypedRun(COURSE, Pace()), "tipleap" + "tileap")
    assert (run.done, run.streak, run.result.treats) == (2, 2, 1)
    assert typed(run, "tiptip").result.treats == 2


def test_untimed_it_is_keys_that_bring_the_obstacle():
    run = typed(TypedRun(COURSE, Pace(keys_per_beat=3)), "x" * 5)
    run.update(1000)
    assert run.footing == 2
    assert typed(run, "x").footing == 1


@pytest.mark.parametrize("pace", [Pace(), Pace(keys_per_beat=5)])
def test_quitting_keeps_everything_and_stops_the_clock(pace):
    run = typed(TypedRun(COURSE, pace), "leaptiplx")
    left = run.attempt(1.5)
    resumed = TypedRun(COURSE, pace, left)
    assert resumed.used(500) == run.used(1.5) > 0
    assert typed(resumed, "e", at=500).attempt(500) == typed(run, "e", at=1.5).attempt(1.5)
