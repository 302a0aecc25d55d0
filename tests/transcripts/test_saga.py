"""Shouts, twists and struggles: written by hand, recorded, and resumed."""

from pathlib import Path

import pytest

from game.play.replay import Replay
from game.play.timed_fight import Stage
from game.rules.state import Phase
from game.transcripts.heading import VERSION
from game.transcripts.reading import parse_transcript, read_transcript
from game.transcripts.referee import resume, score
from tests.support.ability_fights import spar
from tests.support.ring import fight, state

CASES = Path(__file__).parents[1] / "cases" / "saga"


def by_hand(lines, case="heavy-against-heavy"):
    """HP and energy, and the refusals, with this case's header over lines parted by slashes."""
    header = (CASES / f"{case}.txt").read_text("utf-8").partition("---\n")[0]
    scored = score(parse_transcript(f"{header}---\n" + lines.replace("/", "\n"), "log"))
    sides = scored.recorded.fight.sides
    return [(side.hp, side.energy) for side in sides], len(scored.refused)


MET = "Ann: anvil/Ref: 5/Bo: anvil/Ref: 1/"


@pytest.mark.parametrize(
    "lines",
    [
        "Ann: an vil/Bo: an",
        "Bo: AN!/Ann: AN! VIL!",
        "Ann: an/Bo: an/Ann: vil",
        "Ref: go!/Ann: an/Fan: come on Bo/Bo: an/Ann: vil/Ref: Ann wins",
        "Ref: go!/Ref: 5/Ann: an/Ref: 4/Bo: an/Ref: 3/Ann: vil/Ref: 1",
        "Bo: an/Bo: vli/Ann: an vil",
    ],
)
def test_a_struggle_may_be_written_in_any_order(lines):
    assert by_hand(MET + lines) == ([(1000, 880), (735, 890)], 0)


@pytest.mark.parametrize(
    "lines", ["Ann: an vil/Bo: pass/", "Bo: pass/Ann: an vil/", "Ann: an vil/"]
)
def test_a_fighter_may_pass_or_stay_silent(lines):
    assert by_hand(f"{MET}{lines}Bo: anvil") == ([(700, 880), (710, 800)], 0)


def test_one_that_nobody_shouts_is_settled_by_the_next_move_and_open_until_then():
    assert by_hand(MET) == ([(1000, 900), (1000, 900)], 0)
    assert by_hand(MET + "Ref: go!/Bo: anvil") == ([(700, 900), (760, 800)], 0)


def test_a_name_that_is_its_own_first_syllable_is_a_move_if_a_count_follows():
    lines = "Bo: zap/Ref: 5/Ann: zap/Ref: 1/Ann: zap/Bo: zap/Ann: ha/Ann: ha/Ann: zap/Ref: 5/Ref: 1"
    # 40 + (1 − 3) × 25 is even, and then Ann's Zap lands. Bo's Spite is left waiting.
    assert by_hand("Ann: pass/" + lines, "forced-struggle") == ([(1000, 770), (700, 890)], 0)


def test_a_forced_one_may_follow_an_attack_that_nobody_counted():
    lines = "Ann: zap/Bo: sun/Ann: mo on be"
    assert by_hand(lines, "forced-struggle") == ([(1000, 870), (440, 990)], 0)


def test_a_last_defence_that_begins_like_a_shout_is_still_a_defence():
    abilities = "x: {when: hurt, do: {struggle: big-zap}}\ny: {words: {big roll: 70}}"
    header = spar(abilities, b="x y").recorded.transcript()
    text = header.replace(f"version: {VERSION}", "version: null") + "Ann: zap\nRef: 1\nBo: big roll"
    assert score(parse_transcript(text, "log")).recorded.fight.sides[1].hp == 770


def test_the_exposure_of_the_worked_case_is_on_its_second_count():
    events = score(read_transcript(CASES / "exposure.txt")).recorded.events
    assert [event.count.exposed for event in events if hasattr(event, "count")] == [0, 17]


@pytest.mark.parametrize("case", sorted(CASES.iterdir()), ids=lambda case: case.stem)
def test_a_replay_ends_as_the_case_scores(case):
    transcript = read_transcript(case)
    replay = Replay(transcript)
    for frame in range(2000):
        replay.update(frame / 20)
    assert replay.stage is Stage.OVER
    assert state(replay.recorded.fight) == state(score(transcript).recorded.fight)


def resumed(recorded):
    return resume(parse_transcript(recorded.transcript(), "recording"))


@pytest.mark.parametrize("number", [None, 4, 3, 1])
@pytest.mark.parametrize("twist", ["feint: wide", "opening: {word: wrist, do: {pl: 5}}"])
def test_a_count_resumes_in_its_wind_up_with_the_twist_yet_to_come(twist, number):
    ring = spar(f"x: {{uses: 1, {twist}}}", "A: zap! zap ha", a="x")
    windup = state(ring.now)
    if number:
        ring.recorded.open_count()
        ring.recorded.call(number)
        ring.recorded.hear("deflect wrist")
    again = resumed(ring.recorded)
    assert state(again.fight) == windup and not again.fight.count.twist.came


@pytest.mark.parametrize(("said", "actor"), [("", 0), ("A: zap ha", 1), ("A: pass", 1)])
def test_a_struggle_resumes_with_what_was_shouted_and_the_counter_that_waits(said, actor):
    ring = fight(f"A: zap [zap, counter zap]; {said}", rules="saga")
    again = resumed(ring.recorded).fight
    assert (again.phase, again.actor, state(again)) == (Phase.STRUGGLE, actor, state(ring.now))


def test_a_recording_carries_its_shouts_and_the_moves_of_allies_and_forced_struggles():
    ability = (
        "x: {opening: {word: wrist, do: [{assist: {by: Al, move: pebble}}, {struggle: masenko}]}}"
    )
    text = spar(ability, a="x").recorded.transcript()
    match = parse_transcript(text, "recording").match
    assert {"pebble", "masenko"} <= set(match.book.moves)
    assert match.book.moves["zap"].shout == ("zap", "ha", "ha")
    assert match.rules.struggles.push == 25
