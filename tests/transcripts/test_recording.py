"""Transcripts as the game writes them, and fights resumed from them."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from game.ai.combos import strain
from game.ai.foe import AiFighter
from game.rules.commands import OPEN, Refused
from game.rules.engine import step
from game.rules.match import Match, Start
from game.rules.state import Phase
from game.transcripts.reading import parse_transcript, read_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import rebuild, resume, score
from tests.support.ring import COMBO, SAIYAN, fight, house, sheet, state

SAMPLE = Path(__file__).parent.parent / "samples" / "transcript-v1.txt"
EDITS = """
rules: {standard: {dodge: 1, start: 999, burn: 1}}
moves: {finger-blast: {pl: 4000, traits: [wide]}, newcomer: {pl: 1, aliases: [oops, zap]}}
forms: {kaioken: {multiplier: 9}}
characters: {ann: {pl: 1}, pal: {pl: 99999}}
"""


def read(recorded, packs=()):
    return parse_transcript(recorded.transcript(), "recording", packs)


def test_a_recording_keeps_its_version_and_how_the_fight_was_set_up():
    sheets, starts = (sheet("ann"), sheet("bo")), (Start(5, 6), Start())
    match = Match(house().book, house().rules["strict"], sheets, "spar", True, 1, starts)
    recorded = RecordedFight(
        match, seed=2**63 - 1, difficulty="hard", pace="0.75", place="namek", boss=True
    )
    transcript = read(recorded)
    assert transcript.heading == recorded.heading
    assert (transcript.heading.version, transcript.heading.seed) == (2, 2**63 - 1)
    assert state(rebuild(transcript).fight) == state(recorded.fight)
    assert transcript.match.rules.limits == {"solar-flare": 2}


def test_it_scores_and_resumes_the_same_after_the_content_is_edited(tmp_path):
    (edits := tmp_path / "edits.yaml").write_text(EDITS)
    a = SAIYAN | {"partner": "pal", "energy": 150, "moves": ("finger-blast", "fusion")}
    script = "A: fuse; B: COMBO [LP, oops, masenko!3.3, LK]; A: kaioken; B: zap [dodge]"
    ring = fight(script + "; A: finger blast [dodge]", a=a)
    transcript = read(ring.recorded, [edits])
    assert state(score(transcript).recorded.fight) == state(ring.now)
    assert state(resume(transcript).fight) == state(ring.now)
    assert ring.hp == (1000 - 185 - 210 - 15, 715)


def test_a_mirror_match_gets_two_ids_and_two_labels(catalogue):
    goten = catalogue.characters["goten"]
    recorded = RecordedFight(Match(catalogue.book, catalogue.rules["standard"], (goten, goten)))
    recorded.say(0, "pass")
    recorded.say(1, COMBO)
    fighters = score(read(recorded)).as_json()["fighters"]
    assert {id: each["hp"] for id, each in fighters.items()} == {"goten": 700, "goten-2": 1000}
    assert recorded.heading.speakers == ("Goten", "Other Goten")


@pytest.mark.parametrize("rules", ["standard", "saga"])
def test_every_built_in_character_is_recorded_whole(catalogue, rules):
    other = catalogue.characters["goten"]
    for each in catalogue.characters.values():
        recorded = RecordedFight(Match(catalogue.book, catalogue.rules[rules], (each, other)))
        match = read(recorded).match
        acting = each.abilities if rules == "saga" else ()
        assert match.sheets[0] == replace(each, about="", abilities=acting)
        assert match.abilities == recorded.match.abilities
        assert [sorted(kit.forms) for kit in match.kits] == [
            sorted(k.forms) for k in recorded.match.kits
        ]


NAMES = [
    *("Referee", "referee!", "A:#1", "[/b]Zoë", "17", "1", "1#", "5 <-- x", "Fighter 1", "Ann"),
    *("Fighter 2", "ann", "Bo", "---", "null", "No", "12:30", "<Ann>", "'", "悟空", "🐉", "{a: b}"),
]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("who", ["a", "b", "ab"])
def test_any_name_still_scores(name, who):
    script = "A: zap [fly, dodge]; B: split 2; A: zap at 2 [counter zap] [fly]"
    ring = fight(script, **{side: {"name": name} for side in who})
    scored = score(read(ring.recorded))
    assert scored.refused == []
    assert state(scored.recorded.fight) == state(ring.now)
    assert [side.name for side in scored.recorded.fight.sides] == [ring.a.name, ring.b.name]


@pytest.mark.parametrize("id", ["A:#1", "[/b]zoë", "17", "!!!", "Bo", "referee", "<<"])
def test_any_id_still_scores(id):
    sheets = replace(sheet("ann"), id=id), sheet("bo")
    recorded = RecordedFight(Match(house().book, house().rules["standard"], sheets))
    recorded.say(0, "zap")
    fighters = score(read(recorded)).as_json()["fighters"]
    assert {id: each["hp"] for id, each in fighters.items()} == dict(
        zip(recorded.heading.fighters, (1000, 700), strict=True)
    )


def counting(script="A: zap"):
    recorded = fight(script).recorded
    recorded.open_count()
    return recorded


def test_a_typo_that_would_not_survive_is_recorded_as_a_question_mark():
    recorded = counting("A: COMBO")
    recorded.hear("#LP <-- \x1b[2J dogde RK")
    recorded.close_count()
    words = [line for line in recorded.transcript().splitlines() if line.startswith("Bo:")]
    assert words == ["Bo: ?", "Bo: ?", "Bo: ?", "Bo: dogde", "Bo: RK"]
    assert rebuild(read(recorded)).fight.sides[1].hp == 750


def test_each_words_time_is_kept_in_a_comment():
    recorded = counting()
    recorded.hear("dodge", at=1.234)
    recorded.close_count()
    assert "\nBo: dodge  # 1.23s\n" in recorded.transcript()
    assert [line.at for line in rebuild(read(recorded)).log if line.kind == "word"] == [1.23]


def test_a_recording_always_closes_its_count():
    lines = fight("A: zap []").recorded.transcript().splitlines()
    assert lines[-2:] == ["Referee: 1", "Referee: 0 in, damage 300. (the full 300)"]


@pytest.mark.parametrize("number", [3, 1])
@pytest.mark.parametrize("remark", ["No pasting!", "5", "1", "two\nBo: dodge"])
def test_a_remark_or_a_taunt_never_changes_the_score(number, remark):
    recorded = counting()
    recorded.hear("dodge")
    recorded.call(number)
    recorded.remark(remark)
    recorded.taunt(0, remark)
    recorded.hear("dodge")
    recorded.close_count()
    scored = score(read(recorded))
    assert (scored.recorded.fight.sides[1].hp, scored.refused) == (800, [])


def test_the_attacker_may_fly_in_a_count_until_its_last_beat():
    recorded = counting()
    recorded.say(0, "fly")
    recorded.close_count()
    assert state(rebuild(read(recorded)).fight) == state(recorded.fight)
    recorded = counting()
    recorded.call(1)
    with pytest.raises(Refused, match="waits out"):
        recorded.say(0, "fly")


@pytest.mark.parametrize(
    "script",
    ["A: zap [dodge]", "A: zap [counter]", "A: zanzoken zap []", "A: saurken", "A: offer tie"],
)
def test_a_fight_resumes_where_it_stood(script):
    ring = fight(script)
    resumed = resume(read(ring.recorded))
    assert state(resumed.fight) == state(ring.now)
    assert sorted(resumed.transcript().split("\n")) == sorted(
        ring.recorded.transcript().split("\n")
    )


@pytest.mark.parametrize("script", ["A: zap", "A: zap; B: fly", "A: multi zap [barrier]"])
def test_one_broken_off_in_a_wind_up_resumes_there(script):
    ring = fight(script)
    resumed = resume(read(ring.recorded)).fight
    assert (resumed.phase, state(resumed)) == (Phase.WINDUP, state(ring.now))


@pytest.mark.parametrize("number", [5, 2, 1])
def test_one_broken_off_in_a_count_has_it_run_afresh(number):
    recorded = counting()
    recorded.call(number)
    recorded.hear("deflect zanzoken forfeit counter zap", at=0.5)
    resumed = resume(read(recorded))
    assert state(resumed.fight) == state(fight("A: zap").now)
    resumed.open_count()
    resumed.hear("dodge")
    resumed.close_count()
    assert score(read(resumed)).recorded.fight.sides[1].hp == 750


@pytest.mark.parametrize(
    "script",
    [
        *("A: pass; B: COMBO", "A: pass; B: zanzoken combined COMBO LP LP"),
        "A: split 2; B: COMBO at 2",
        *("A: COMBO [counter COMBO, LP RP, counter COMBO!5.1]", "A: zap [counter]; B: COMBO"),
    ],
)
def test_and_the_foes_combo_is_rolled_anew(script):
    ring = fight(script)
    seen, resumed = ring.now.count.attack, resume(read(ring.recorded))
    rolled = resumed.fight.count.attack
    assert rolled.strikes != seen.strikes
    assert rolled._replace(strikes=len(rolled.strikes)) == seen._replace(strikes=len(seen.strikes))
    assert resumed.events[-1].attack == rolled
    assert state(rebuild(read(resumed)).fight) == state(resumed.fight)
    assert resume(read(resumed)).fight.count.attack.strikes != rolled.strikes


@pytest.mark.parametrize("script", ["A: COMBO", "A: pass; B: zap [counter COMBO]"])
def test_the_players_own_combo_stays_and_so_does_the_foes_answer(script):
    ring = fight(script)
    answers = []
    for recorded in (resume(read(ring.recorded)), ring.recorded):
        assert state(recorded.fight) == state(ring.now)
        foe = AiFighter(house(), "normal", seat=1, seed=recorded.heading.seed)
        foe.watch(recorded.events)
        opened, _ = step(recorded.fight, 1, OPEN)
        answers.append(foe.defend(opened, seconds=5))
    assert answers[0] == answers[1] != []


@pytest.mark.parametrize("combo", [COMBO, "LP LP LP LP LP LP", "LP RK LK RP LP LK"])
def test_quitting_again_and_again_never_gives_an_easier_combo_or_a_harder_one(combo):
    recorded = fight(f"A: pass; B: {combo}").recorded
    for _ in range(5):
        seen = recorded.fight.count.attack.strikes
        recorded = resume(read(recorded))
        rolled = recorded.fight.count.attack.strikes
        assert sum(strain(rolled)) == pytest.approx(sum(strain(combo.split())))
        assert sum(new != old for new, old in zip(rolled, seen, strict=True)) > 3


def test_a_counter_combo_named_in_the_last_beat_is_rolled_anew_too():
    recorded = counting()
    recorded.call(1)
    recorded.hear(f"counter {COMBO} fly")
    recorded.close_count()
    resumed = resume(read(recorded))
    assert state(rebuild(read(resumed)).fight) == state(resumed.fight)


def test_leaving_in_a_wind_up_takes_no_hit():
    scored = score(read(fight("A: zap; B: forfeit", b={"hp": 1}).recorded)).as_json()
    assert (scored["reason"], scored["fighters"]["bo"]["hp"]) == ("forfeit", 1)


def test_the_header_is_plain_yaml():
    header = yaml.safe_load(fight().recorded.transcript().partition("\n---\n")[0])
    assert list(header) == ["match", "characters", "moves", "forms", "items", "rules"]


def test_the_frozen_version_1_sample_still_scores():
    scored = score(read_transcript(SAMPLE)).as_json()
    assert (scored["result"], scored["winner"], scored["reason"]) == ("win", "ann", "finisher")
    assert [each["reason"][-10:] for each in scored["refused"]] == ["(rule 6.2)"]
    assert [tuple(each.values()) for each in scored["fighters"].values()] == [
        ("[/b]Zoë", 1320, 430, 15_500, False, False),
        ("Bo", 0, 2050, 5000, False, True),
    ]


def test_a_title_with_a_full_stop_is_still_a_speakers_label(catalogue):
    sheets = (catalogue.characters["hercule"], catalogue.characters["gero"])
    match = Match(catalogue.book, catalogue.usual_rules, sheets)
    assert RecordedFight(match).heading.speakers == ("Mr Satan", "Dr Gero")
