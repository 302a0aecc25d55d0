"""Foes with random kits, typing through a real `RecordedFight`."""

from random import Random

import pytest

from game.ai.foe import MOST_FREE_ACTIONS, AiFighter
from game.rules.match import Match
from game.rules.timing import beat_scale
from game.simulation.series import Series
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import rebuild
from tests.support.random_fights import random_match
from tests.support.ring import house

FIGHTS = {"random": 40, "greedy": 10, "easy": 12, "normal": 16, "hard": 6, "legend": 1}


def act(foe, fight):
    if fight.count:
        return foe.defend(fight, fight.count.first * beat_scale(fight))
    return foe.choose(fight)


def play(level, seed):
    dice = Random(seed)
    techniques = [id for id, move in house().moves.items() if move.technique]
    recorded = RecordedFight(random_match(dice, dice.sample(techniques, 5)))
    wpm = dice.choice([None, None, 30, 150])
    foes, watched, in_a_row = [AiFighter(house(), level, seat, seed, wpm) for seat in (0, 1)], 0, 0
    while not recorded.fight.outcome:
        seat, turn = recorded.fight.actor, recorded.fight.turn.number
        if recorded.fight.count:
            recorded.open_count()
        for foe in foes:
            foe.watch(recorded.events[watched:])
        watched = len(recorded.events)
        action = act(foes[seat], recorded.fight)

        if dice.random() < 0.15:
            resumed = AiFighter(house(), level, seat, seed, wpm)
            resumed.watch(recorded.events)
            assert act(resumed, recorded.fight) == action, recorded.transcript()
        if not recorded.fight.count:
            recorded.play(seat, action)
            in_a_row = in_a_row + 1 if recorded.fight.turn.number == turn else 0
            assert in_a_row <= MOST_FREE_ACTIONS + 1, recorded.transcript()
            continue
        in_a_row = 0
        heard = [each for word in action for each in recorded.hear(word.text, word.ended)]
        heard += recorded.close_count()
        assert [each.command for each in heard] == [word.command for word in action]
        assert all(0 <= word.began < word.ended for word in action)
        if level != "random":
            assert not any(each.refusal for each in heard), recorded.transcript()
    return recorded


@pytest.mark.parametrize("level", FIGHTS)
def test_a_foe_is_legal_reads_back_and_resumes_the_same(level):
    for seed in range(FIGHTS[level]):
        assert play(level, seed).fight.outcome.reason not in ("forfeit", "agreed")


def test_a_foe_rebuilt_from_the_transcript_remembers_the_same():
    recorded = play("normal", 3)
    twin = rebuild(parse_transcript(recorded.transcript(), "twin"))
    live, resumed = (AiFighter(house(), "normal", 0, 3) for _ in range(2))
    live.watch(recorded.events)
    resumed.watch(twin.events)
    assert live.memory.counts == resumed.memory.counts > 0
    assert live.memory.combos == resumed.memory.combos
    seen = [[event.count.words for event in foe.memory.defences] for foe in (live, resumed)]
    assert seen[0] == seen[1]


def test_slow_hands_with_a_long_beat_judge_like_fast_hands_with_a_short_one(catalogue):
    sheets = catalogue.characters["goten"], catalogue.characters["piccolo"]
    match, turns = Match(catalogue.book, catalogue.rules["standard"], sheets), []
    Series(catalogue, match).play(0, lambda fight, _: fight.count or turns.append(fight))

    def choices(wpm, beat):
        return [
            AiFighter(catalogue, "hard", each.actor, 1, wpm, beat).choose(each) for each in turns
        ]

    assert choices(20, 4) == choices(80, 1) != choices(20, 1)
