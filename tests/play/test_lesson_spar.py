"""A lesson's exercises are fought through the real rules, on a clock that the test turns."""

import pytest

from game.campaign.encounters import exercises
from game.campaign.state.campaign import Attempt, Step
from game.content.loader import load
from game.play.campaign.lesson_spar import LessonSpar
from game.play.pace import Pace
from game.play.timed_fight import Stage
from game.rules.commands import Refused
from game.rules.match import PLAYER
from tests.support.campaigns import new_campaign
from tests.support.live_fights import Clock, type_at


def spar(catalogue, master, lesson, pl=30_000, attempt=None):
    campaign = new_campaign(catalogue)
    campaign.you.stats["pl"] = pl
    campaign.push(Step("drill", master, lesson, attempt=attempt))
    return LessonSpar(campaign, Pace())


def sit(live, in_counts=()):
    """Answer every exercise, except that the first counts get `in_counts`. Returns how many ran."""
    clock, planned, counts = Clock(), list(in_counts), []
    for _ in range(1000):
        live.update(clock.now)
        if live.stage is Stage.OVER:
            return len(counts)
        if live.choosing:
            live.play(*exercises.meant(live.recorded.fight, PLAYER, live.exercise.answer))
        elif live.stage is Stage.COUNT and live.players_go and live.count not in counts:
            counts.append(live.count)
            type_at(live, f"{planned.pop(0) if planned else live.exercise.answer} ", clock.now)
        clock.now += 0.5
    raise AssertionError(f"the lesson never ended:\n{live.recorded.transcript()}")


def lessons(catalogue):
    return [
        (master.id, id, choice)
        for master in catalogue.encounters.values()
        for id, choice in master.choices.items()
        if choice.pay.days and (choice.gain.moves or choice.gain.forms)
    ]


@pytest.mark.parametrize("pl", [10_000, 90_000])
def test_every_technique_is_taught_by_using_it(catalogue, pl):
    for master, id, choice in lessons(catalogue):
        live = spar(catalogue, master, id, pl)
        asked = [
            command.subject
            for exercise in choice.exercises
            for command in exercises.meant(live.recorded.fight, PLAYER, exercise.answer)
        ]
        assert {*choice.gain.moves, *choice.gain.forms} <= set(asked), id
        assert live.possible, id
        sit(live)
        assert (live.passed, live.misses) == (True, 0), id


def test_a_miss_is_rewound_and_thrown_again(catalogue):
    live = spar(catalogue, "gohan-teaches", "flight")
    # Without the rewind, a pupil who is already up could never `fly` again.
    assert sit(live, ["fly", "dodge dodge"]) == 4
    assert live.passed


def test_three_misses_at_one_exercise_fail_the_lesson(catalogue):
    live = spar(catalogue, "gohan-teaches", "flight")
    assert sit(live, ["block", "fly dodge", "dodge", "", "dodge dodge"]) == 5
    assert (live.passed, live.done) == (False, 1)


def test_on_the_pupils_turn_nothing_else_is_taken(catalogue):
    live = spar(catalogue, "tien-teaches", "split")
    live.update(0)
    for wrong in ("finger blast", "split 2", "pass"):
        with pytest.raises(Refused, match="Type split 4"):
            live.play(*exercises.meant(live.recorded.fight, PLAYER, wrong))
    assert (live.done, live.recorded.fight.turn.number) == (0, 0)


@pytest.mark.parametrize(
    ("exercise", "cause"),
    [
        ("{call: Up!, answer: flie}", "flie"),
        ("{call: Up!, answer: zanzoken}", "does not know Zanzoken"),
        ("{call: Up!, attack: [combo], answer: dodge}", "does not work on a combo"),
        ("{call: Up!, attack: [pass], answer: dodge}", "no attack to count"),
    ],
)
def test_an_exercise_that_cannot_be_done_is_reported(tmp_path, exercise, cause):
    pack = tmp_path / "pack.yaml"
    pack.write_text(
        f"encounters: {{gohan-teaches: {{choices: {{flight: {{exercises: [{exercise}]}}}}}}}}"
    )
    (warning,) = load([pack]).warnings
    assert cause in str(warning)


@pytest.mark.parametrize("pace", [Pace(), Pace(keys_per_beat=5)])
def test_a_lesson_broken_off_in_a_count_goes_on_with_its_words_and_its_time(catalogue, pace):
    campaign, clock = new_campaign(catalogue), Clock()
    campaign.push(Step("drill", "gohan-teaches", "flight", attempt=Attempt(done=1, slips=2)))

    def at_the_count():
        live = LessonSpar(campaign, pace)
        while live.stage is not Stage.COUNT:
            clock.now += 0.5
            live.update(clock.now)
        return live

    first = at_the_count()
    clock.now += 2
    first.update(clock.now)
    type_at(first, "dodge dox\b", clock.now)
    campaign.step.attempt = first.attempt
    again = at_the_count()
    assert again.attempt == first.attempt
    assert again.count.progress(again.now) == pytest.approx(first.count.progress(first.now))
    assert again.count.progress(again.now) > 0.25
    assert (again.count.first, again.count.typed, again.misses) == (6, "do", 2)
    type_at(again, "dge dodge ", clock.now)
    again.end_count(clock.now)
    sit(again, [""])
    assert again.passed


def test_every_lesson_can_be_finished_from_any_of_its_exercises(catalogue):
    for master, id, choice in lessons(catalogue):
        for done in range(1, len(choice.exercises) + 1):
            live = spar(catalogue, master, id, attempt=Attempt(done=done))
            sit(live)
            assert live.passed, (id, done)
