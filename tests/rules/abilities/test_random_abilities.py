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


def scored(recorded):
    return score(parse_transcript(recorded.transcript(), "recording")).as_json()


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
def test_with_no_abilities_saga_scores_as_standard_but_for_flight_and_homing(seed, kit):
    standard = house().rules["standard"]
    saga = replace(house().rules["saga"], paid_takeoff=False, homing_deflects=None)
    fights = [
        RandomFight(seed, kit, False, lambda match, rules=rules: replace(match, rules=rules))
        for rules in (standard, saga)
    ]
    for fight in fights:
        fight.run()
    assert fights[0].recorded.log == fights[1].recorded.log
    assert scored(fights[0].recorded) == scored(fights[1].recorded)
