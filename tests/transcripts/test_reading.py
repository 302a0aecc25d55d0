"""Transcripts as people write them."""

import json

import pytest

from game.cli import main
from game.content.problems import BadFile
from game.transcripts.reading import parse_transcript, read_transcript
from game.transcripts.referee import score
from tests.support.transcripts import BLAST, EXAMPLE, outcome, sheet, text_of


def test_ref_prints_the_score_sheet_as_json(tmp_path, capsys):
    (file := tmp_path / "fight.txt").write_text(EXAMPLE)
    assert main(["ref", str(file), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["result"], printed["winner"], printed["refused"]) == ("unfinished", None, [])
    assert printed["fighters"] == {
        "goten": {
            "name": "Goten",
            "hp": 730,
            "energy": 200,
            "pl": 5000,
            "tail": True,
            "dead": False,
        },
        "kale": {
            "name": "Kale",
            "hp": 800,
            "energy": 200,
            "pl": 5000,
            "tail": False,
            "dead": False,
        },
    }


def test_ref_prints_it_for_people_too(tmp_path, capsys):
    (file := tmp_path / "fight.txt").write_text(EXAMPLE + "Referee: time\nGoten: pass\n")
    assert main(["ref", str(file)]) == 0
    printed = capsys.readouterr().out
    assert "HP   730" in printed
    assert "line 19: It is not Goten's move. (rule 1.2)" in printed


def test_the_result_is_a_win_a_tie_or_unfinished():
    endings = [sheet(lines) for lines in ("Ann: forfeit", "Ann: offer tie/Bo: accept", "")]
    assert [(each["result"], each["winner"]) for each in endings] == [
        ("win", "bo"),
        ("tie", None),
        ("unfinished", None),
    ]


@pytest.mark.parametrize(("match", "dead"), [("", True), ("kind: spar,", False)])
def test_a_match_is_a_battle_unless_it_says_spar(match, dead):
    scored = sheet("Ann: finisher: d-disk", match + "start: {bo: {hp: 500}}")
    assert (scored["winner"], scored["fighters"]["bo"]["dead"]) == ("ann", dead)


def test_there_is_no_moon_unless_it_says_full():
    assert outcome("Ann: oozaru")[2] == [1]
    assert sheet("Ann: oozaru", "moon: full")["fighters"]["ann"]["pl"] > 5000


def test_start_gives_a_hurt_fighter_and_pl_is_as_it_stands():
    ann = sheet(BLAST, "start: {ann: {hp: 7, energy: 0}}")["fighters"]["ann"]
    assert (ann["hp"], ann["energy"], ann["pl"]) == (7, 0, 4000)


def test_first_says_who_has_the_first_turn():
    assert outcome(BLAST + "Bo: finger blast", "first: bo") == (700, 1000, [1])


def test_without_it_the_first_to_act_goes_first_flight_aside():
    assert outcome("Bo: finger blast") == (700, 1000, [])
    assert outcome("Bo: fly/" + BLAST) == (1000, 700, [])
    assert outcome("Bo: hello/" + BLAST) == (1000, 700, [1])


def test_the_header_is_a_content_file():
    text = "rules: {standard: {dodge: 7}}\n" + text_of(BLAST + "Ref: 1/Bo: dodge")
    assert score(parse_transcript(text, "")).as_json()["fighters"]["bo"]["hp"] == 707


@pytest.mark.parametrize("speaker", ["bo", "Bo Peep", "BO-PEEP", "peep", "Bo2"])
def test_a_fighter_speaks_by_id_name_or_alias(speaker):
    assert outcome(f"{BLAST}Ref: 1/{speaker}: dodge") == (1000, 750, [])


def test_whoever_opens_a_count_is_its_referee():
    lines = "Oob: 5/Bo: dodge/Gohan:1/Gohan: 9/Oob: 1/Gohan: wow/Bo: dodge/Oob: time/Bo: dodge"
    assert outcome(BLAST + lines) == (1000, 800, [10])


def test_nobody_else_can_end_it_and_the_sheet_says_so():
    scored = sheet(BLAST + "Oob: 5/Bo: dodge/Gohan: 1")
    assert scored["fighters"]["bo"]["hp"] == 1000
    assert scored["refused"] == [
        {"line": 9, "reason": "Only whoever opened the count, on line 7, can end it."}
    ]


@pytest.mark.parametrize(
    "count",
    [
        "Gohan: 1/Oob: 5/Bo: dodge/Oob: 1",
        "Gohan: 5/Oob: 5/Bo: dodge/Oob: 1",
        "Oob: 5/Gohan: 5/Bo: dodge/Gohan: 1/Oob: 1",
        "Gohan: 5/Bo: block/Gohan: 4/Oob: 5/Bo: dodge/Oob: 1",
        "Referee: 5/Bo: dodge/ref: 1",
    ],
)
def test_a_stray_number_or_a_referee_who_walks_off_does_not_cost_the_count(count):
    assert outcome(BLAST + count) == (1000, 750, [])


def test_each_count_may_have_its_own_referee():
    lines = "Oob: 5/Bo: counter d-disk/Bo: counter finger blast/Oob: 1/Gohan: 5/Ann: block/Gohan: 1"
    assert outcome(BLAST + lines) == (730, 700, [3])


@pytest.mark.parametrize(
    "combo",
    [
        "Ann: LP RP LK RP RK LK/",
        "Ann: LP/Ann: RP/Ann: LK/Ann: RP/Ann: RK/Ann: LK/",
        "Ann: lp,rp,lk/Ann: rp+rk+lk/",
        "Ann: LP RP LK/Oob: here it comes/Ann: RP RK LK/",
    ],
)
def test_a_combo_is_one_line_or_a_line_a_strike(combo):
    assert outcome(combo + "Ref: 5/Bo: LP/Bo: LK <-- hit/Bo: LK RK/Ref: 1") == (1000, 800, [])


def test_a_short_combo_does_not_spoil_the_next_try():
    assert outcome("Ann: LP RP/Ann: LP RP LK RP RK LK") == (1000, 700, [1])


def test_a_line_in_a_count_may_hold_several_words_or_part_of_a_name():
    assert outcome(BLAST + "Ref: 5/Bo: dodge block dodge/Ref: 1") == (1000, 830, [])
    assert outcome(BLAST + "Ref: 5/Bo: finger/Ref: 4/Bo: blast/Ref: 1") == (1000, 1000, [])


def test_a_question_mark_is_a_typo():
    assert outcome("Ann: LP LP LP LP LP RK/Ref: 1/Bo: ? ? ? ? ? RK") == (1000, 750, [])


def test_a_reserved_counter_is_the_counterers_first_line_after_the_count():
    lines = BLAST + "Ref: 5/Bo: counter/Ref: 1/Ref: time/Bo: finger blast/Ref: 1/Ann: block/"
    assert outcome(lines + "Bo: finger blast") == (430, 700, [])


@pytest.mark.parametrize("closer", ["Ref: done/", "Ref: 5/", "Ann: dodge/"])
def test_a_count_closes_after_its_1_at_a_line_by_the_referee_or_the_attacker(closer):
    assert outcome(f"{BLAST}Ref: 5/Ref: 1/Bo: dodge/{closer}Bo: dodge")[:2] == (1000, 750)


def test_or_at_the_end_of_the_file():
    assert outcome(BLAST + "Ref: 5/Ref: 1/Bo: dodge") == (1000, 750, [])


def test_commentary_before_the_1_does_not_close_it_and_is_never_trusted():
    lines = BLAST + "Ref: 5/Ref: Bo wins/Bo: dodge/Ref: 1/Ref: 6 in, damage 0"
    assert outcome(lines) == (1000, 750, [])


def test_the_attacker_cannot_speak_in_a_count_except_to_fly():
    assert outcome(BLAST + "Ref: 5/Ann: fly/Ann: d-disk/Bo: dodge/Ref: 1") == (1000, 750, [4])


def test_a_count_that_never_reaches_1_is_not_scored():
    assert outcome(BLAST + "Ref: 5/Bo: dodge/Ref: 2/Bo: dodge") == (1000, 1000, [])


def test_a_count_that_starts_again_is_run_afresh():
    assert outcome(BLAST + "Ref: 5/Bo: dodge/Ref: 4/Ref: 5/Bo: block/Ref: 1") == (1000, 730, [])


@pytest.mark.parametrize(("lines", "winner"), [("Bo: forfeit", "ann"), ("Ann: forfeit", "bo")])
def test_a_fighter_may_leave_in_a_count_that_broke_off(lines, winner):
    scored = sheet(BLAST + "Ref: 5/Bo: dodge/" + lines)
    assert (scored["winner"], scored["fighters"]["bo"]["hp"]) == (winner, 1000)


def test_forfeit_in_a_count_that_goes_on_is_only_a_refused_word():
    lines = BLAST + "Ref: 5/Bo: forfeit/" + "Bo: oops/" * 30 + "Ref: 1"
    assert outcome(lines) == (1000, 700, [3])


@pytest.mark.parametrize("after", ["", "Bo: pass", "Bo: fly/Bo: pass", "Bo: forfeit", "Ref: ouch"])
def test_an_attack_with_no_count_lands_undefended(after):
    assert outcome(BLAST + after) == (1000, 700, [])


@pytest.mark.parametrize("aside", ["Bo: fly/", "Bo: offer tie/Ref: well?/Ann: decline/", "Bo: ,/"])
def test_what_may_be_said_at_any_time_does_not_cost_the_count(aside):
    assert outcome(BLAST + aside + "Ref: 5/Bo: dodge/Ref: 1") == (1000, 750, [])


def test_nor_does_a_word_typed_too_early():
    assert outcome(BLAST + "Bo: dodge/Ref: 5/Bo: dodge/Ref: 1") == (1000, 750, [2])


def test_blank_lines_and_comments_are_ignored():
    lines = (
        BLAST + "/# Ref: 1/Ref: 5 # go//Bo: dodge # dodge/Bo: dodge <-- dodge/<-- Bo: block/Ref: 1"
    )
    assert outcome(lines) == (1000, 800, [])


def test_refusals_in_and_out_of_a_count_are_listed_and_scoring_goes_on():
    lines = "Ann: senzu/" + BLAST + "Ref: 5/Bo: LP dodge/Ref: 1/Ref: time/Ann: pass"
    assert outcome(lines) == (1000, 750, [1, 4, 7])
    assert sheet(lines)["refused"][0]["reason"] == "Ann has no Senzu Bean. (rule 1.6)"


def test_unknown_text_is_listed_outside_a_count_and_a_typo_inside_one():
    assert outcome("Ann: hello/" + BLAST + "Ref: 5/Bo: hello/Ref: 1") == (1000, 700, [1])


def test_a_line_with_no_speaker_is_listed():
    assert outcome(BLAST + "Ref: 5/dodge/Ref: 1") == (1000, 700, [3])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_any_editors_file_reads_the_same(tmp_path, encoding, newline):
    file = tmp_path / "fight.txt"
    file.write_text(EXAMPLE.replace("Kale", "Zoë"), encoding, newline=newline)
    kale = score(read_transcript(file)).as_json()["fighters"]["kale"]
    assert (kale["name"], kale["hp"]) == ("Zoë", 800)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "f:1: A transcript is a YAML header"),
        ("match: {fighters: [goten, gohan]}\nGoten: pass", "There is no '---'"),
        ("mtach: {fighters: [goten, gohan]}\n---\n", "Did you mean 'match'"),
        ("moves: {}\n---\n", "f:1: The header needs a line"),
        ("\nmatch: {kind: spar}\n---\n", "f:2: match.fighters: This field is required"),
        ("match: {fighters: [goten]}\n---\n", "f:1: match.fighters"),
        ("match: {fighters: [goten, gohn]}\n---\n", "Did you mean 'gohan'"),
        ("match: {fighters: [goten, goten]}\n---\n", "different ids"),
        ("match: {fighters: [goten, gohan], first: oob}\n---\n", "not one of the fighters"),
        ("match: {fighters: [goten, gohan], speakers: [Al]}\n---\n", "two different labels"),
        ("match: {fighters: [goten, gohan], speakers: [Al, al]}\n---\n", "two different labels"),
        ("match: {fighters: [goten, gohan], version: 99}\n---\n", "newer Five Count"),
    ],
)
def test_a_bad_header_names_its_line_and_cause(text, message):
    with pytest.raises(BadFile, match=message):
        parse_transcript(text, "f")
