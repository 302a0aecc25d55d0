"""The limit on being away from a fight (1.4)."""

from game.play.absence import Absence
from game.storage.settings import Settings
from tests.support.live_fights import Clock


def test_time_already_away_counts_and_a_clock_set_back_gives_none_of_it_back(catalogue):
    clock = Clock()
    absence = Absence(catalogue.rules["standard"], Settings(), clock, already=100)
    clock.now += 150
    assert absence.seconds_left() == 50
    clock.now -= 1000
    assert (absence.seconds_left(), absence.too_long()) == (50, False)
    clock.now += 50
    assert absence.too_long()


def test_the_relaxed_setting_lifts_the_limit(catalogue):
    absence = Absence(catalogue.rules["standard"], Settings(relaxed=True), Clock(), already=9999)
    assert (absence.seconds_left(), absence.too_long()) == (None, False)
