"""Logs pasted from chat programs, and who is fighting in them."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.content.problems import BadFile
from game.transcripts.reading import parse_transcript
from game.transcripts.referee import score

HEADER = "match: {fighters: [goten, gohan]}\n---\n"
FIGHT = """\
Goten: D-disk
Oob: 5
Oob: 4
Gohan: dodge
Trunks: go on Gohan
Gohan: dodge
Gohan: counter: finger blast
Oob: 1
Oob: damage: 200
Oob: 5
Goten: block
Oob: 1
"""
SPEECH = [line.split(": ", 1) for line in FIGHT.splitlines()]
RESULT = ({"goten": 730, "gohan": 800}, [])


def result(text):
    """Each fighter's HP, and what was refused."""
    sheet = score(parse_transcript(text, "log")).as_json()
    return {id: each["hp"] for id, each in sheet["fighters"].items()}, sheet["refused"]


def problem(text):
    with pytest.raises(BadFile) as caught:
        parse_transcript(text, "log")
    (only,) = caught.value.problems
    return only


@pytest.mark.parametrize(
    "layout",
    [
        *("[12:30] {}: {}", "12:30:05 {}: {}", "(2004-05-06 9:15 PM) {}: {}", "<{}> {}"),
        *("[06/05/2004, 21:15:09] {}: {}", "{}: “{}”", "{}: ‘{}’", "{}：{}", "  {} :\t{}!  "),
        *("\x1b[1;31m{}\x1b[0m: {}", "\u200e[12:30] {}: \u200b{}", "6/5/04, 9:15 PM - {}: {}"),
        *("[12:30] <@{}> {}", "12:30 < {}> {}", "[12:30]<+{}> {}", "May 06 21:15:09 <{}>\t{}"),
        *("2004-05-06 21:15:09\t@{}\t{}", "<\x0304{}\x03> \x02{}\x0f", "[12:30] * {} {}"),
        *("{} (9:04:00 PM): {}", "{} [9:04 P.M.]: {}", "{}(5/6/2004 9:04:00 PM):{}"),
        *("[9:04\u202fPM]{}: {}", "{}#1234: {}"),
    ],
)
def test_a_speaker_on_each_line(layout):
    log = "\n".join(layout.format(*said) for said in SPEECH)
    assert result(log) == result(HEADER + log) == RESULT


@pytest.mark.parametrize(
    "byline",
    [
        *("{} — Today at 9:04 PM", "{} — 9:04\u202fPM", "{} - Yesterday at 21:04"),
        *("{} — 05/06/2024 9:04 PM", "{} — 5/6/24, 9:04 PM", "{}Today at 9:04 PM"),
        *("{}\n — Today at 9:04 PM", "{}\nOP\n — Today at 9:04 PM", "[06-May-24 09:04 PM] {}#1234"),
    ],
)
@pytest.mark.parametrize("more", ["{}", "[9:04 PM]\n{} (edited)"])
def test_a_speaker_above_all_that_they_say(byline, more):
    rows, last = [], None
    for speaker, words in SPEECH:
        rows += [more.format(words)] if speaker == last else ["", byline.format(speaker), words]
        last = speaker
    log = "\n".join(rows)
    assert result(log) == result(HEADER + log) == RESULT


@pytest.mark.parametrize(
    "notice",
    [
        *("*** Yamcha has joined #dojo", "12:30 -!- Yamcha [y@host] has quit [Ping timeout]"),
        *("* Goten has joined #dojo", "* Parts: Yamcha", "--- Log opened Thu May 06 21:15:09 2004"),
        *("Yamcha has entered the room.", "Yamcha signed off at 9:04:00 PM.", "-----"),
    ],
)
def test_comings_and_goings_are_not_speech(notice):
    assert result(FIGHT.replace("Oob: 4", notice)) == RESULT


def test_one_line_that_looks_like_a_byline_does_not_take_over_the_log():
    assert result("Rematch - 9:04 PM\n" + FIGHT)[0] == RESULT[0]


def test_with_no_header_a_split_fighter_may_speak_by_body():
    assert result(FIGHT.replace("Goten: block", "Goten2: block")) == RESULT


def test_with_no_header_a_packs_characters_are_known(tmp_path):
    (pack := tmp_path / "kale.yaml").write_text("characters: {kale: {pl: 5000}}")
    transcript = parse_transcript("Goten: D-disk\nKale: pass", "log", [pack])
    assert transcript.heading.fighters == ("goten", "kale")


def test_ref_shows_what_to_add_for_screen_names_and_exits_1(tmp_path, capsys):
    log = Path(__file__).with_name("screen-names.txt")
    assert main(["ref", str(log), "--json"]) == 1
    out, err = capsys.readouterr()
    cause, addition = err.splitlines()
    assert cause.startswith(f"{log}:3: The referee cannot tell who is fighting.")
    assert (out, addition) == ("", "speakers: [SSJGoten99, xXGohanXx]")
    mended = log.read_text().replace("]}", f"], {addition}}}")
    assert result(mended) == ({"goten": 1000, "gohan": 900}, [])


@pytest.mark.parametrize(
    ("goten", "gohan"),
    [("Goten", "xXGohanXx"), ("kid", "Gohan"), ("kid", "[x] Gohan, Jr"), ("kid", "scholar")],
)
def test_the_names_that_it_offers_mend_the_log(goten, gohan):
    log = FIGHT.replace("Goten:", f"{goten}:").replace("Gohan:", f"{gohan}:")
    (addition,) = problem(HEADER + log).lines
    assert result(HEADER.replace("]}", f"], {addition}}}") + log) == RESULT


def test_so_does_the_header_that_it_offers():
    log = FIGHT.replace("Goten:", "SSJGoten99:")
    found = problem(log)
    assert "No character is called 'SSJGoten99'." in found.cause
    assert result("\n".join((*found.lines, log))) == RESULT


@pytest.mark.parametrize(
    ("log", "doubt"),
    [
        (FIGHT + "Trunks: dodge", "made by 'Goten', 'Gohan' and 'Trunks'"),
        ("Goten: D-disk\nOob: 5\nOob: 1", "made by 'Goten'."),
        ("Goten: hi\nGohan: hi", "Nobody here makes a move"),
        (HEADER + FIGHT.replace(": ", "> "), "no line by Goten or Gohan"),
        (HEADER.replace("gohan", "vegeta") + FIGHT, "moves by 'Gohan', and none by Vegeta"),
    ],
)
def test_it_never_guesses_who_is_fighting(log, doubt):
    found = problem(log)
    assert doubt in found.cause
    assert found.lines


def test_a_fighter_who_never_answers_is_no_error():
    log = HEADER + "Goten: D-disk\nOob: 5\nTrunks: wake up\nOob: 1"
    assert result(log) == ({"goten": 1000, "gohan": 700}, [])


def test_an_onlookers_move_is_not_scored_and_ref_says_so(tmp_path, capsys):
    (file := tmp_path / "log.txt").write_text(HEADER + FIGHT.replace("Oob: 4", "Gohn: dodge"))
    assert main(["ref", str(file), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["fighters"]["gohan"]["hp"] == 800
    assert err == f"{file}:5: warning: 'Gohn' is neither fighter, so their moves are not scored.\n"
