"""Any valid abilities, in any fight."""

from dataclasses import replace
from random import Random

from hypothesis import given, settings

from game.ai.foe import AiFighter
from game.simulation.fight import fight_out
from game.transcripts.reading import parse_transcript
from game.transcripts.referee import score
from tests.support.random_abilities import handouts
from tests.support.random_fights import KITS, SEEDS, RandomFight, random_match
from tests.support.ring import house


@settings(max_examples=40)
@given(SEEDS, KITS, handouts())
def test_the_fight_ends_in_range_with_a_legal_action_and_the_same_score(seed, kit, hand_out):
    RandomFight(seed, kit, twin_every_command=False, altered=hand_out).run()


@settings(max_examples=5)
@given(SEEDS, KITS, handouts())
def test_the_ai_plays_only_legal_moves_to_the_end(seed, kit, hand_out):
    match = hand_out(random_match(Random(seed), kit))
    match = replace(match, rules=replace(match.rules, rounds=4))
    foes = AiFighter(house(), "easy", 0, seed), AiFighter(house(), "greedy", 1, seed)
    assert fight_out(match, foes).outcome


@settings(max_examples=10)
@given(SEEDS, KITS)
def test_with_no_abilities_a_fight_that_uses_nothing_of_sagas_scores_as_standard(seed, kit):
    """A fight is cut short where it first meets something that section 9 changes."""
    standard, saga = house().rules["standard"], house().rules["saga"]
    fight = RandomFight(seed, kit, False, lambda match: replace(match, rules=standard))
    fight.run()
    transcript = parse_transcript(fight.recorded.transcript(), "recording")
    unchanged = replace(saga, paid_takeoff=False, homing_deflects=None)
    under_saga = replace(transcript, match=replace(transcript.match, rules=unchanged))
    ours, theirs = (
        [(line.seat, line.text) for line in score(each).recorded.log]
        for each in (transcript, under_saga)
    )
    for our, their in zip(ours, theirs, strict=False):
        if their[1] == "The beams meet!" or "is broken before" in their[1]:
            return
        assert our == their
    assert score(transcript).as_json() == score(under_saga).as_json()
