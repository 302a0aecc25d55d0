"""Recordings of bosses whose abilities name moves, or whose moves have abilities."""

from dataclasses import replace

import pytest

from game.content.loader import load
from game.rules.match import Match
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import score
from tests.support.ring import state


@pytest.mark.parametrize(
    ("boss", "move", "sign"),
    [("vegeta", "galick-gun", "forces a struggle"), ("android-17", "destructo-disc", "cuts in")],
)
def test_a_recording_reads_back_though_a_pack_made_the_move_a_technique(tmp_path, boss, move, sign):
    pack = tmp_path / "pack.yaml"
    pack.write_text(f"moves:\n  {move}: {{technique: wave, traits: []}}\n")
    game = load([pack])
    you = replace(game.characters["oob"], hp=5000)
    match = Match(game.book, game.rules["saga"], (you, game.characters[boss]), first=0)
    recorded = RecordedFight(match)
    for _ in range(12):
        fight = recorded.fight
        if fight.count:
            recorded.open_count()
            recorded.close_count()
        else:
            recorded.say(fight.actor, "pass" if fight.struggle else "LP RP LK RP RK LK")
    while recorded.fight.count:
        recorded.open_count()
        recorded.close_count()
    assert sign in "".join(line.text for line in recorded.log)

    scored = score(parse_transcript(recorded.transcript(), "recording"))
    assert (state(scored.recorded.fight), scored.refused) == (state(recorded.fight), [])


def test_a_built_in_blasts_ability_is_not_reported_as_off_in_a_standard_recording(catalogue):
    sheets = catalogue.characters["king-piccolo"], catalogue.characters["oob"]
    recorded = RecordedFight(Match(catalogue.book, catalogue.rules["standard"], sheets))
    assert "abilities_off" not in score(parse_transcript(recorded.transcript(), "")).as_json()
