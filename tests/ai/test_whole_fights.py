"""Foes with random kits, typing through a real `Bout`."""

from random import Random

import pytest

from game.ai.foe import MOST_FREE_ACTIONS, Foe
from game.rules.match import Match
from game.rules.timing import beat_scale
from game.simulation.series import Series
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import Bout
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
    bout = Bout(random_match(dice, dice.sample(techniques, 5)))
    wpm = dice.choice([None, None, 30, 150])
    foes, watched, in_a_row = [Foe(house(), level, seat, seed, wpm) for seat in (0, 1)], 0, 0
    while not bout.fight.outcome:
        seat, turn = bout.fight.actor, bout.fight.turn.number
        if bout.fight.count:
            bout.open_count()
        for foe in foes:
            foe.watch(bout.events[watched:])
        watched = len(bout.events)
        action = act(foes[seat], bout.fight)

        if dice.random() < 0.15:
            resumed = Foe(house(), level, seat, seed, wpm)
            resumed.watch(bout.events)
            assert act(resumed, bout.fight) == action, bout.transcript()
        if not bout.fight.count:
            bout.play(seat, action)
            in_a_row = in_a_row + 1 if bout.fight.turn.number == turn else 0
            assert in_a_row <= MOST_FREE_ACTIONS + 1, bout.transcript()
            continue
        in_a_row = 0
        heard = [each for word in action for each in bout.hear(word.text, word.ended)]
        heard += bout.close_count()
        assert [each.command for each in heard] == [word.command for word in action]
        assert all(0 <= word.began < word.ended for word in action)
        if level != "random":
            assert not any(each.refusal for each in heard), bout.transcript()
    return bout


@pytest.mark.parametrize("level", FIGHTS)
def test_a_foe_is_legal_reads_back_and_resumes_the_same(level):
    for seed in range(FIGHTS[level]):
        assert play(level, seed).fight.outcome.reason not in ("forfeit", "agreed")


def test_a_foe_rebuilt_from_the_transcript_remembers_the_same():
    bout = play("normal", 3)
    twin = rebuild(parse_transcript(bout.transcript(), "twin"))
    live, resumed = (Foe(house(), "normal", 0, 3) for _ in range(2))
    live.watch(bout.events)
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
        return [Foe(catalogue, "hard", each.actor, 1, wpm, beat).choose(each) for each in turns]

    assert choices(20, 4) == choices(80, 1) != choices(20, 1)
