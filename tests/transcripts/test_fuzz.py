"""Whatever is in the file: a score sheet or a clean `BadFile`, in work that grows with its size."""

import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.problems import BadFile
from game.transcripts.reading import parse_transcript
from game.transcripts.referee import rebuild, resume, score
from tests.support.long_transcripts import LONG, long_transcript
from tests.support.random_fights import NOISE
from tests.support.ring import COMBO, fight, state

SAMPLE = (Path(__file__).parent.parent / "samples" / "transcript-v1.txt").read_text("utf-8")
JUNK = (
    *("", "0", "-1", "999999999", "1e9", "null", "[]", "{}", "[[a]]", "*x", "&x", "!!python/x"),
    *("ann", "zap", "oozaru", "split", "true", "'", ":", "---", "\t", "\x00", "\ud800", "٣", "²"),
)
WORDS = (
    *NOISE,
    *(COMBO, "LP", "zap", "orb", "bomb", "dodge", "deflect " * 4, "fly", "jump", "pass", "split 3"),
    *("zap at 2", "rejoin", "offer tie", "zanzoken", "multi saw", "solar flare", "saurken", "fuse"),
    *("barrier", "renzoku", "counter zap", f"counter {COMBO}", "drop", "shock wave", "", "at"),
)


def referee(text):
    """Score it. Its own recording must then give the same fight, and resume."""
    transcript = parse_transcript(text, "fuzz")
    recorded = score(transcript).recorded
    for each in (recorded, resume(transcript)):
        recording = parse_transcript(each.transcript(), "recording")
        assert state(rebuild(recording).fight) == state(each.fight), text


@st.composite
def mangled(draw):
    """The frozen recording, with up to three rows spoilt."""
    rows = SAMPLE.split("\n")
    for at in draw(st.lists(st.sampled_from(range(len(rows))), min_size=1, max_size=3)):
        words = rows[at].split(" ")
        spot = draw(st.sampled_from(range(len(words))))
        closer = words[spot][-1:] if words[spot].endswith((",", "}", "]")) else ""
        words[spot] = draw(st.sampled_from(JUNK)) + closer
        cut = rows[at][: draw(st.integers(0, len(rows[at])))]
        other = draw(st.sampled_from(rows))
        rows[at] = draw(st.sampled_from([" ".join(words)] * 3 + ["", cut, other]))
    return "\n".join(rows)


def test_a_mangled_recording_scores_or_is_a_bad_file():
    refused = []

    @settings(max_examples=200)
    @given(mangled())
    def check(text):
        try:
            referee(text)
        except BadFile as error:
            assert all(problem.place.file == "fuzz" for problem in error.problems), error
            refused.append(text)

    check()
    assert 20 < len(refused) < 180  # so both ends were tried


NUMBERS = st.sampled_from(["5", "5", "3", "1", "1", "1", "time", "0"])
# A forfeit would cut most fights short.
PHRASES = st.sampled_from([word for word in WORDS if word != "forfeit"])
MOVES = PHRASES | PHRASES | st.lists(PHRASES, min_size=2, max_size=3).map(" ".join)
TALK = st.one_of(
    st.tuples(st.sampled_from(["Referee"] * 5 + ["Oob"]), NUMBERS),
    st.tuples(st.just("Ann"), MOVES),
    st.tuples(st.just("Bo"), MOVES),
).map(": ".join)
HEADER = fight(a={"partner": "pal", "hp": 3000}, b={"hp": 3000}).recorded.transcript()


@pytest.mark.parametrize("version", ["1", "null"])
@settings(max_examples=25)
@given(st.lists(TALK, min_size=100, max_size=150), st.integers(0, 400), st.booleans())
def test_any_talk_at_all_scores(version, rows, forfeit_at, by_ann):
    if forfeit_at < len(rows):
        rows[-1 - forfeit_at] = f"{'Ann' if by_ann else 'Bo'}: forfeit"
    referee(HEADER.replace("version: 1", f"version: {version}") + "\n".join(rows))


LOG_PIECES = (
    *("Goten", "Gohan", "Ref", "xX", ": ", "\n", "\n", "\t", " ", "<", ">", "* ", "#", "---"),
    *("d-disk", "dodge", "5", "1", "[9:04]", " (9:04 PM)", " — Today at 9:04 PM\n", "\x03"),
    *("\nGoten: d-disk\n", "\nGohan: dodge\n"),
)


@settings(max_examples=60)
@given(st.lists(st.sampled_from(LOG_PIECES) | st.text(max_size=3), max_size=40).map("".join))
def test_any_chat_log_scores_or_is_a_bad_file(text):
    try:
        transcript = parse_transcript(text, "fuzz")
    except BadFile as error:
        assert [problem.place.file for problem in error.problems] == ["fuzz"]
    else:
        assert {line.seat for line in transcript.lines} >= {0, 1}
        assert score(transcript).as_json()["result"] == "unfinished"


def calls(transcript):
    made = 0

    def count(frame, event, arg):
        nonlocal made
        made += 1

    sys.setprofile(count)
    try:
        score(transcript)
    finally:
        sys.setprofile(None)
    return made


@pytest.mark.parametrize("shape", LONG)
def test_twice_the_length_is_about_twice_the_work(shape):
    """Counted in calls. tests/bench/long_transcripts.py times the same shapes at 2 MB."""
    short, long = (calls(parse_transcript(long_transcript(shape, n), "")) for n in (2000, 4000))
    assert long < 2.3 * short
