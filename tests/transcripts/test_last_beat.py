"""After the `1` of a count that nobody closes, the defender may go straight on to their turn."""

import pytest

from game.transcripts.heading import VERSION
from game.transcripts.reading import parse_transcript
from game.transcripts.referee import score
from tests.support.ring import COMBO, fight
from tests.support.transcripts import BLAST, outcome, sheet

COUNT = "Ref: 5/Bo: dodge/Ref: 1/"
ANN_BLOCKS = "/Ref: 5/Ann: block/Ref: 1"
ANN_MATCHES_TWO = "/Ref: 5/Ann: RK RK/Ref: 1"
KICKS = "RK RK LK LK RK RK"
KICKS_BY_LINE = "/".join(f"Bo: {strike}" for strike in KICKS.split())


def scored(header, lines):
    text = header + lines.replace("/", "\n")
    return score(parse_transcript(text, "")).as_json()


@pytest.mark.parametrize("header", ["", "match: {fighters: [goten, gohan]}\n---\n"])
def test_a_disc_a_combo_and_a_countered_disc_in_a_row(header):
    def four_dodges(who):
        return f"Oob:5/{who}:dodge/{who}:dodge/Oob:3/{who}:dodge/Oob:2/{who}:dodge/Oob:1/"

    disc = "Goten: D-disk/" + four_dodges("Gohan") + "Oob: four of those count/"
    combo = "".join(f"Gohan:{strike}/" for strike in COMBO.split())
    two_matched = "Oob:5/Goten:LP/Goten:LK <-- wrong/Oob:3/Goten:LK/Goten:RK/Oob:2/Oob:1/"
    countered = (
        "Goten: D-disk/Oob:5/Gohan:dodge/Oob:3/Gohan:dodge/Gohan:dodge/"
        "Gohan: counter: finger blast/Oob:1/Oob: that is 150/Oob: now the counter/"
    )
    result = scored(header, disc + combo + two_matched + countered + four_dodges("Goten"))
    figures = {id: (each["hp"], each["energy"]) for id, each in result["fighters"].items()}
    assert (figures, result["refused"]) == ({"goten": (700, 100), "gohan": (750, 400)}, [])


@pytest.mark.parametrize(
    "turn",
    ["Bo: finger blast", "Bo: fly finger blast", "Oob: ouch/Bo: finger blast"],
)
def test_a_ki_move_is_their_turn(turn):
    assert outcome(BLAST + COUNT + turn + ANN_BLOCKS) == (730, 750, [])


def test_even_after_a_last_dodge_or_with_no_count_of_its_own():
    assert outcome(BLAST + COUNT + "Bo: dodge/Bo: finger blast") == (700, 800, [])


def test_it_comes_too_late_to_save_them():
    assert outcome(BLAST + COUNT + "Bo: finger blast", "start: {bo: {hp: 9}}") == (1000, 0, [5])


@pytest.mark.parametrize("combo", [f"Bo: {KICKS}", KICKS_BY_LINE])
@pytest.mark.parametrize(
    ("before", "bo"),
    [
        (BLAST + COUNT, 750),
        (f"Ann: {COMBO}/Ref: 5/Ref: 1/", 700),
        (f"Ann: {COMBO}/Ref: 5/Bo: LP RP/Ref: 1/", 800),
        (f"Ann: {COMBO}/Ref: 5/Bo: LP RP/Ref: 1/Bo: LK/Bo: RP/", 900),
        (f"Ann: {COMBO}/Ref: 5/Ref: 1/Bo: {COMBO}/", 1000),
    ],
)
def test_so_is_a_new_combo_while_last_matches_are_still_matches(before, bo, combo):
    assert outcome(before + combo + ANN_MATCHES_TWO) == (800, bo, [])


@pytest.mark.parametrize("end", ["", "/Ref: all six"])
def test_strikes_that_fit_the_attack_and_get_no_count_are_matches(end):
    assert outcome(f"Ann: {COMBO}/Ref: 5/Ref: 1/Bo: {COMBO}{end}") == (1000, 1000, [])


def test_so_is_any_other_move_that_is_no_defence():
    assert outcome(BLAST + COUNT + "Bo: pass/" + BLAST) == (1000, 450, [])
    finished = sheet(BLAST + COUNT + "Bo: finisher: finger blast", "start: {ann: {hp: 500}}")
    assert (finished["winner"], finished["fighters"]["bo"]["hp"]) == ("bo", 750)


@pytest.mark.parametrize(
    "counter",
    [
        "Bo: counter/Ref: 1/Bo: finger blast",
        "Bo: counter dodge/Ref: 1/Bo: finger blast",
        "Ref: 1/Bo: counter: finger blast",
    ],
)
def test_a_counter_is_still_a_counter(counter):
    ann, _, refused = outcome(f"{BLAST}Ref: 5/{counter}{ANN_BLOCKS}/Bo: finger blast")
    assert (ann, refused) == (430, [])


@pytest.mark.parametrize(
    ("lines", "hp"),
    [
        ("Ann: zap/Ref: 1/Bo: zanzoken", (1000, 1000)),
        ("Ann: shock wave/Ref: 1/Bo: shock wave", (1000, 1000)),
        ("Ann: zap/Ref: 5/Bo: big/Ref: 1/Bo: zap", (1000, 1000)),
        ("Ann: multi zap/Ref: 1/Bo: zap/Ref: 5/Ref: 1", (1000, 700)),
        ("Ann: zap/Ref: 1/Bo: shock wave", (700, 700)),
        (f"Ann: zap/Ref: 1/Bo: zanzoken combined {COMBO} LP LP", (600, 700)),
    ],
)
def test_a_word_that_could_be_either_goes_by_what_it_can_do(lines, hp):
    header = fight().recorded.transcript().replace(f"version: {VERSION}", "version: null")
    result = scored(header, lines)
    assert tuple(each["hp"] for each in result["fighters"].values()) == hp
    assert result["refused"] == []


def test_in_a_recording_the_last_beat_is_all_defence_and_anyone_may_count():
    lines = BLAST + "Oob: 5/Ref: 1/Bo: finger blast/Oob: time"
    assert outcome(lines, "version: 1") == (1000, 1000, [])
