"""The four trials of a breakthrough, on a clock that the test turns."""

from random import Random

import pytest

from game.play.campaign.trials import begin_trial
from game.play.pace import Pace, fitted_beat, pace_for
from game.play.typed_text import BACKSPACE
from game.storage.settings import Settings

each_trial = pytest.mark.parametrize("discipline", ["body", "ki", "speed", "mind"])
SLIP = "q"  # in none of the words


def trial(catalogue, discipline, pace=None, record=None):
    return begin_trial(catalogue.disciplines[discipline].trial, pace or Pace(), Random(1), record)


def type_rightly(run, letters, gap=0.0):
    for number in range(letters):
        if not run.over:
            run.update(number * gap)
            run.key(run.wanted, number * gap)


def type_text(run, text):
    for char in text:
        run.key(char, 0)


@each_trial
@pytest.mark.parametrize("wpm", [26, 90])
def test_typing_at_the_fitted_speed_does_it_well_and_at_a_third_of_it_does_not(
    catalogue, discipline, wpm
):
    for share, well in ((1, True), (1 / 3, False)):
        run = trial(catalogue, discipline, Pace(fitted_beat(catalogue, wpm)))
        type_rightly(run, 500, gap=12 / wpm / share)
        assert run.over and run.done_well == well


@each_trial
def test_the_clock_waits_for_a_letter_and_then_ends_it_in_ten_seconds(catalogue, discipline):
    run = trial(catalogue, discipline)
    run.key(" ", 0)
    run.update(100)
    assert run.seconds_left == 10
    run.key(SLIP, 100)
    run.update(109.9)
    assert not run.over
    run.update(110)
    assert run.over and not run.done_well


@each_trial
def test_untimed_it_is_letters_that_run_out(catalogue, discipline):
    untimed = pace_for(catalogue, Settings(pace="untimed"))
    careful, careless = (trial(catalogue, discipline, untimed) for _ in range(2))
    type_rightly(careful, 500, gap=60)
    type_text(careless, SLIP * (careless.letters_left + 1))
    assert careful.done_well and careless.over and not careless.done_well


@each_trial
def test_quitting_neither_helps_nor_hurts(catalogue, discipline):
    run = trial(catalogue, discipline)
    type_rightly(run, 11, gap=0.4)
    again = trial(catalogue, discipline, record=run.record)
    assert again.score == pytest.approx(run.score) and run.score > 0
    assert (again.seconds_left, again.typed, again.wanted) == (
        run.seconds_left,
        run.typed,
        run.wanted,
    )


def test_the_boulder_sinks_while_nothing_is_typed(catalogue):
    run = trial(catalogue, "body")
    type_text(run, "heave ho")
    run.update(3)
    assert run.score == 7 - 3 * run.trial.sinks


def test_a_slip_spills_ki_once_however_long_the_fingers_run_on(catalogue):
    run = trial(catalogue, "ki")
    type_rightly(run, 10)
    type_text(run, SLIP * 3)
    assert (run.score, run.slips) == (10 * (100 - run.trial.spills) // 100, 1)


def test_only_a_whole_hornet_scores_and_one_that_gets_past_is_lost(catalogue):
    run = trial(catalogue, "speed")
    caught = run.hornets[1].word
    type_text(run, caught[:-1])
    assert run.score == 0
    type_text(run, caught[-1] + run.hornets[0].word[0] + BACKSPACE + run.hornets[2].word[0])
    assert run.score == len(caught) and run.chased is run.hornets[2]
    run.update(run.trial.flight)
    assert (run.chased, run.typed, run.score) == (None, "", len(caught))


def test_words_vanish_at_the_first_key_and_reading_the_next_row_is_free(catalogue):
    run = trial(catalogue, "mind")
    first, _ = run.row
    assert not run.hidden
    type_text(run, first[0])
    assert run.hidden
    type_text(run, f"{first[1:]} {SLIP} ")
    run.update(60)
    assert (run.score, run.slips, len(run.row), run.hidden) == (len(first), 1, 3, False)
    assert run.seconds_left == 10
