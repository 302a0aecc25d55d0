import pytest

from game.play.pace import Pace, fitted_beat, pace_for, refit_wpm
from game.play.timed_fight import Stage
from game.play.warmup import WarmUp
from game.storage.settings import Settings, Typing
from tests.support.live_fights import Clock, Scripted, hp, live_fight, run_until


@pytest.mark.parametrize("wpm", [15, 26, 40, 60, 78, 120])
def test_the_warm_up_fits_any_typist_to_four_dodges(catalogue, wpm):
    key, warmup, at = 12 / wpm, WarmUp(catalogue.paces["fitted"]), 0
    while warmup.left(at):
        for char in warmup.word(len(warmup.marks)) + " ":
            warmup.key(char, at)
            at += key
    assert warmup.wpm == pytest.approx(wpm, rel=0.05)

    clock, pace = Clock(), Pace(fitted_beat(catalogue, warmup.wpm))
    live = live_fight(catalogue, Scripted("finger blast"), pace=pace)
    run_until(live, clock, Stage.COUNT)
    for index, char in enumerate("dodge " * 9):
        live.key(char, clock.now + 0.5 + index * key)
    run_until(live, clock, Stage.AFTER)
    assert hp(live) == 900


def test_wrong_words_do_not_count_in_the_warm_up(catalogue):
    warmup = WarmUp(catalogue.paces["fitted"])
    for char in "dodeg dodge ":
        warmup.key(char, 1)
    assert (warmup.marks, warmup.wpm) == ([False, True], 3.6)


def test_each_pace(catalogue):
    settings = Settings(fitted_wpm=60)
    assert pace_for(catalogue, settings) == Pace(1.16)
    assert pace_for(catalogue, settings, "classic") == Pace(1)
    assert pace_for(catalogue, settings, "0.4") == Pace(0.4)
    assert pace_for(catalogue, Settings(pace="untimed")).keys_per_beat


@pytest.mark.parametrize(
    ("speeds", "offer"),
    [((55, 60, 65), 60), ((30, 30, 30), 30), ((60, 41, 60), None), ((60, 60), None)],
)
def test_a_refit_is_offered_after_three_fights_well_off_the_fit(catalogue, speeds, offer):
    history = tuple(Typing(wpm, 1, 4) for wpm in speeds)
    settings = Settings(fitted_wpm=40, history=history, fights_since_fit=len(speeds))
    assert refit_wpm(catalogue, settings) == offer
    assert pace_for(catalogue, settings) == pace_for(catalogue, Settings(fitted_wpm=40))
