"""Section 2: the count."""

import pytest

from game.rules.commands import Refused
from game.rules.timing import beat_scale, windup_seconds
from tests.support.ring import dealt, fight


def numbers(ring):
    return "".join(line.text for line in ring.recorded.log if line.kind == "number")


def test_the_count_runs_from_five():
    assert numbers(fight("A: zap []")) == "54321"


def test_it_runs_from_six_for_a_flying_defender_only():
    assert numbers(fight("B: fly; A: zap []")) == "654321"
    assert numbers(fight("A: fly zap []")) == "54321"


def test_a_word_in_the_last_beat_counts():
    recorded = fight("A: zap").recorded
    recorded.open_count()
    recorded.call(1)
    recorded.hear("dodge")
    recorded.close_count()
    assert recorded.fight.sides[1].hp == 750


def test_a_word_after_the_close_does_not():
    assert dealt("A: zap []; B: dodge!3.1") == 300


def test_the_defender_cannot_type_in_the_wind_up():
    assert dealt("A: zap; B: dodge!2.2 []") == 300


def test_the_attacker_waits_out_the_count():
    recorded = fight("A: zap").recorded
    recorded.open_count()
    for line in ("dodge", "zap", "offer tie"):
        with pytest.raises(Refused, match="waits out"):
            recorded.say(0, line)


def test_a_space_ends_a_word_and_case_is_ignored():
    assert dealt("A: ZAP [DODGE Dodge bLoCk]") == 170


def test_a_typo_counts_for_nothing():
    assert dealt("A: zap [dodg, dodgee, dodgedodge, dodge]") == 250


@pytest.mark.parametrize("word", ["LP!3.1", "pass!2.1", "forfeit!2.1", "saurken!2.1", "huge!3.3"])
def test_a_known_word_that_does_not_apply_is_refused(word):
    assert dealt(f"A: zap [{word}, dodge]") == 250


def test_a_word_that_begins_a_longer_name_waits_for_the_rest():
    recorded = fight("A: zap").recorded
    recorded.open_count()
    assert (recorded.hear("big"), recorded.waiting) == ([], ["big"])
    assert [heard.command.subject for heard in recorded.hear("zap")] == ["big-zap"]


def test_a_beginning_that_leads_nowhere_does_not_swallow_the_next_word():
    assert dealt("A: zap [big, dodge, big]") == 250


@pytest.mark.parametrize("word", ["dodge", "zanzoken", "teleport", "barrier", "absorb", "fly"])
def test_a_defence_is_judged_at_once(word):
    recorded = fight("A: zap").recorded
    recorded.open_count()
    assert [heard.text for heard in recorded.hear(word)] == [word]


@pytest.mark.parametrize(
    ("attacker", "defender", "scale"),
    [
        *[(50, 50, 1), (50, 89, 1), (50, 90, 1.01), (50, 850, 1.2), (50, 5000, 1.2)],
        *[(89, 50, 1), (90, 50, 0.99), (129, 50, 0.99), (5000, 50, 0.8)],
    ],
)
def test_speed_stretches_the_beat(attacker, defender, scale):
    ring = fight("A: zap", a={"speed": attacker}, b={"speed": defender}, first=0)
    assert beat_scale(ring.now) == pytest.approx(scale)


@pytest.mark.parametrize(("intellect", "seconds"), [(0, 0.9), (100, 1.5), (9999, 3)])
def test_the_defenders_int_lengthens_the_wind_up(intellect, seconds):
    assert windup_seconds(fight("A: zap", b={"intellect": intellect}).now) == seconds


def test_the_referee_says_the_words_in_and_the_damage():
    ring = fight("A: zap [dodge, dodge, oops, block, LP!3.1]", a={"pl": 8000})
    assert ring.said == ["3 in, damage 185. (300 + 15 gap − 2 × 50 dodge − 30 block = 185)"]
