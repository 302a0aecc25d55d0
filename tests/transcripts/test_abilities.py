"""Recordings with abilities, and those from before there were any."""

import json
from pathlib import Path

from game.cli import main
from game.play.live import LiveFight
from game.play.pace import Pace
from game.play.replay import Replay
from game.play.timed_fight import Stage
from game.transcripts.reading import parse_transcript, read_transcript
from game.transcripts.referee import resume, score
from tests.support.ability_fights import spar
from tests.support.ai_fights import thinker
from tests.support.ring import PLAIN, state

SAMPLES = Path(__file__).parents[1] / "samples"
CASES = Path(__file__).parents[1] / "cases" / "abilities"


def figures(fight):
    return [(side.hp, side.energy, side.pl) for side in fight.sides]


def test_the_version_2_sample_keeps_its_score():
    scored = score(read_transcript(SAMPLES / "transcript-v2.txt"))
    assert (figures(scored.recorded.fight), scored.refused) == (
        [(0, 910, 5500), (550, 89, 17_500)],
        [],
    )


def test_a_replay_shows_the_same_fight():
    transcript = read_transcript(SAMPLES / "transcript-v2.txt")
    replay = Replay(transcript)
    while replay.stage is not Stage.OVER:
        replay.step()
    said = [
        [line.text for line in recorded.log if line.kind == "comment"]
        for recorded in (replay.recorded, score(transcript).recorded)
    ]
    assert said[0] == said[1] and any("Boil Over" in line for line in said[0])


def test_version_1_never_counted_a_ki_moves_uses_and_its_saga_is_not_ours():
    scored = score(read_transcript(SAMPLES / "transcript-v1-uses.txt"))
    assert (figures(scored.recorded.fight), scored.refused) == (
        [(1000, 0, 5000), (740, 25, 5000)],
        [],
    )
    assert (
        score(parse_transcript(scored.recorded.transcript(), "again")).as_json() == scored.as_json()
    )


def test_a_version_1_fight_that_broke_off_resumes_under_its_own_rules():
    text = (SAMPLES / "transcript-v1-uses.txt").read_text("utf-8")
    recorded = resume(parse_transcript(text[: text.rindex("Referee: 6")], "broken off"))
    assert recorded.fight.count.attack.name == "orb" and not recorded.match.rules.abilities
    recorded.open_count()
    recorded.hear("deflect deflect deflect")
    recorded.close_count()
    assert figures(resume(parse_transcript(recorded.transcript(), "saved")).fight)[1] == (
        740,
        25,
        5000,
    )


def test_a_recording_carries_all_that_its_abilities_name_and_no_more(catalogue):
    abilities = """
        x: {when: hurt, if: {lacks: [mark, oozaru]}, do: [{give: lent}, {copy: last}]}
        lent: {when: turn, do: [{form: giant}, {remove: gone}], forbids: [masenko, duck]}
        of-form: {modify: {dodge: 1}}
        of-move: {modify: {cost: 50}}
        offer: {words: {duck: 1}}
        mark: {}
        gone: {}
        stranger: {}
    """
    ring = spar(
        abilities,
        "A: saw []; B: saw",
        b="x",
        bo=PLAIN,
        forms="giant: {multiplier: 2, abilities: of-form}",
        moves="saw: {abilities: of-move}",
    )
    transcript = parse_transcript(ring.recorded.transcript(), "recording")
    left_out = set(ring.now.match.book.abilities) - set(transcript.match.book.abilities)
    assert left_out == {"stranger", *catalogue.abilities}
    assert state(resume(transcript).fight) == state(ring.now)


def test_a_header_with_abilities_patches_saga():
    text = (CASES / "regeneration.txt").read_text("utf-8")
    patched = text.replace("abilities:\n", "rules: {saga: {start: 400}}\nabilities:\n", 1)
    assert score(parse_transcript(patched, "case")).recorded.fight.sides[1].hp == 760


def test_ref_says_when_abilities_are_off(capsys):
    def ref(case, *flags):
        assert main(["ref", str(CASES / case), *flags]) == 0
        return capsys.readouterr().out

    assert "Abilities are off under Standard: regrow." in ref("off-under-standard.txt")
    assert json.loads(ref("off-under-standard.txt", "--json"))["abilities_off"] == ["regrow"]
    assert "off" not in ref("regeneration.txt") + ref("regeneration.txt", "--json")


def test_the_foe_still_greets_after_an_ability_at_the_bell(catalogue):
    bo = {"personality": catalogue.characters["vegeta"].personality}
    ring = spar("x: {when: start, do: {pl: 1}}", b="x", bo=bo)
    LiveFight(ring.recorded, thinker(), Pace())
    assert [line.kind for line in ring.recorded.log] == ["comment", "taunt"]
