"""Whatever is in the file: a score sheet or a clean `BadFile`, in work that grows with its size."""

import sys
from pathlib import Path
from random import Random

import pytest

from game.content.problems import BadFile
from game.session.referee import rebuild, resume, score
from game.storage.transcript import parse_transcript
from tests.rules.random_fights import NOISE
from tests.rules.ring import COMBO, fight, state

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
    bout = score(transcript).bout
    for each in (bout, resume(transcript)):
        recording = parse_transcript(each.transcript(), "recording")
        assert state(rebuild(recording).fight) == state(each.fight), text


def mangled(dice):
    rows = SAMPLE.split("\n")
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(rows))
        words = rows[at].split(" ")
        spot = dice.randrange(len(words))
        words[spot] = dice.choice(JUNK) + words[spot][-1:] * words[spot].endswith((",", "}", "]"))
        cut = rows[at][: dice.randrange(len(rows[at]) + 1)]
        rows[at] = dice.choice([" ".join(words)] * 3 + ["", cut, dice.choice(rows)])
    return "\n".join(rows)


def babble(dice):
    rows = []
    for _ in range(150):
        if dice.random() < 0.3:
            rows.append(f"Referee: {dice.choice(['5', '5', '3', '1', '1', '1', 'time', '0'])}")
        else:
            words = " ".join(dice.choices(WORDS, k=dice.choice([1, 1, 1, 2, 3])))
            rows.append(f"{dice.choice(['Ann', 'Bo'])}: {words}")
    return "\n".join(row for row in rows if "forfeit" not in row or dice.random() < 0.1)


def test_a_mangled_recording_scores_or_is_a_bad_file():
    refused = 0
    for seed in range(200):
        try:
            referee(mangled(Random(seed)))
        except BadFile as error:
            assert all(problem.place.file == "fuzz" for problem in error.problems), error
            refused += 1
    assert 20 < refused < 180


def test_any_talk_at_all_scores():
    header = fight(a={"partner": "pal", "hp": 3000}, b={"hp": 3000}).bout.transcript()
    by_hand = header.replace("version: 1", "version: null")
    for seed in range(50):
        referee((header if seed % 5 else by_hand) + babble(Random(seed)))


# Each is the start of a fight, and then a piece that is repeated.
LONG = {
    "one line of moves": ("Ann: ", "fly land "),
    "one line of strikes": ("Ann: ", "LP "),
    "one endless aim": ("Ann: zap at ", "x "),
    "one line of dodges": ("Ann: zap\nRef: 1\nBo: ", "dodge "),
    "a line a word": ("Ann: zap\nRef: 1\n", "Bo: absorb\n"),
    "counter upon counter": ("Ann: zap\nRef: 1\nBo: ", "counter multi "),
    "an endless wind-up": ("Ann: zap\n", "Bo: fly\nRef: well\n"),
    "counts begun again": ("Ann: zap\n", "Ref: 5\nRef: 4\n"),
    "a line a strike": ("", "Ann: LP\n"),
    "nobody acts": ("", "Ann: hm\n"),
    "one word": ("Ann: ", "x"),
    "spaces": ("", " "),
}


def long_transcript(shape, size):
    start, piece = LONG[shape]
    header = "match: {fighters: [ann, bo]}\nmoves: {zap: {pl: 1}}\ncharacters:\n"
    header += "".join(
        f"  {id}: {{pl: 99999, moves: [zap, flight, energy-absorption]}}\n" for id in ("ann", "bo")
    )
    return f"{header}---\n{start}{piece * (size // len(piece))}x"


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
