"""Each saga drill gives its best score to the pupil who does what it teaches."""

from itertools import cycle

import pytest

from game.content.loader import load
from game.play.dojo import Practice
from game.play.pace import UNTIMED, pace_for
from game.play.timed_fight import Stage
from game.rules.match import PLAYER
from game.rules.parser import read_line
from game.storage.settings import Settings
from tests.support.live_fights import Clock

COMBO = "LP RP LK RK LP RP"
QUIET, LOUD = "kamehameha", "kamehameha ka me ha me ha"


def score(catalogue, drill, word=lambda count: "dodge", moves=("pass",), pushes=0):
    """Untimed, so that keys are the clock. `word` picks each word from the count as it stands."""
    pace = pace_for(catalogue, Settings(), UNTIMED)
    practice, clock = Practice(catalogue, catalogue.drills[drill], pace, seed=1), Clock()
    moves = cycle(moves)
    for _ in range(2000):
        clock.now += 0.25
        practice.update(clock.now)
        fight, keys = practice.recorded.fight, ""
        if practice.stage is Stage.OVER:
            return practice.score
        if practice.choosing:
            practice.play(*read_line(fight, PLAYER, next(moves)))
        elif practice.stage is Stage.COUNT and practice.players_go:
            keys = f"{word(fight.count)} "
        elif practice.struggle and practice.may_end_count:
            shout, said = (
                practice.struggle.pushers[0].heard.shout,
                practice.struggle.pushers[0].heard.place,
            )
            keys = f"{shout[said % len(shout)]} "
            if said >= pushes:
                practice.end_count(clock.now)
        for char in keys:
            practice.key(char, clock.now)
    raise AssertionError(practice.recorded.transcript())


def taking(*words):
    def word(count):
        twist = count.twist
        wanted = twist.came and twist.word in words and not count.times(twist.word)
        return twist.word if wanted else "dodge"

    return word


def test_openings_reward_taking_only_the_good_ones(catalogue):
    never, choosing, always = (
        score(catalogue, "openings", taking(*words)) for words in ([], ["shove"], ["shove", "prod"])
    )
    assert choosing < min(never, always)


def test_feints_reward_changing_the_word(catalogue):
    def reading(count):
        traits = count.attack.traits
        return "block" if "wide" in traits and "piercing" not in traits else "dodge"

    stubborn = (
        score(catalogue, "feints", lambda count, each=each: each) for each in ("dodge", "block")
    )
    assert score(catalogue, "feints", reading) < min(stubborn)


def test_tells_reward_answering_them(catalogue):
    answering = score(catalogue, "tells", moves=[COMBO, COMBO, f"fly {COMBO}", COMBO])
    assert answering < score(catalogue, "tells", moves=[COMBO]) < score(catalogue, "tells")


def test_shouts_reward_shouting_when_it_is_safe(catalogue):
    never, choosing, always = (
        score(catalogue, "shouts", moves=moves) for moves in ([QUIET], [LOUD, QUIET], [LOUD])
    )
    assert choosing < min(never, always)


def test_struggles_reward_pushing(catalogue):
    idle, pushing = (score(catalogue, "struggles", lambda count: QUIET, pushes=n) for n in (0, 12))
    assert pushing < 0 < score(catalogue, "struggles") < idle


def test_the_lesson_stays_under_standard(catalogue):
    assert {drill.rules for drill in catalogue.drills.values() if drill.lesson} == {"standard"}


@pytest.mark.parametrize("id", ["mine", "shouts"])
def test_an_older_packs_drill_is_as_it_was_even_with_one_of_our_ids(tmp_path, id):
    pack = tmp_path / "pack.yaml"
    pack.write_text(f"drills: {{{id}: {{pupil: goten, coach: dojo-coach, attack: finger blast}}}}")
    drill = load([pack]).drills[id]
    assert (drill.rules, drill.pupil_attacks, drill.scores_dealt) == ("standard", False, False)
