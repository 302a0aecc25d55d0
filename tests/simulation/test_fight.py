"""A simulated fight under `saga`, with tells and on record."""

from functools import partial

import pytest

from game.ai.foe import AiFighter
from game.rules.match import FOE, PLAYER, Match
from game.simulation.fight import fight_out, record
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import rebuild
from tests.support.ring import state


def match_of(catalogue, *ids, rules="saga"):
    return Match(catalogue.book, catalogue.rules[rules], tuple(map(catalogue.characters.get, ids)))


@pytest.mark.parametrize("ids", [("goku", "vegeta"), ("raditz", "zarbon")])
def test_the_transcript_scores_as_the_fight_went(catalogue, ids):
    match = match_of(catalogue, *ids)
    recorded = RecordedFight(match)
    foes = tuple(AiFighter(catalogue, "normal", seat, 3) for seat in (PLAYER, FOE))
    fight = fight_out(match, foes, partial(record, recorded), tells=True)
    scored = rebuild(parse_transcript(recorded.transcript(), "recording")).fight
    assert state(scored) == state(fight)


@pytest.mark.parametrize(("rules", "read"), [("saga", True), ("standard", False)])
def test_the_player_reads_tells_only_under_rules_that_have_them(catalogue, rules, read):
    player, foe = (AiFighter(catalogue, "greedy", seat, 0) for seat in (PLAYER, FOE))
    fight_out(match_of(catalogue, "goku", "nappa", rules=rules), (player, foe), tells=True)
    assert (player.tell is not None) == read
    assert foe.tell is None
