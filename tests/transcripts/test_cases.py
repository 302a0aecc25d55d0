"""Every worked fight in tests/cases scores as its `# expect:` line says."""

import json
import re
from pathlib import Path

import pytest

from game.transcripts.reading import parse_transcript, read_transcript
from game.transcripts.referee import score

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*/*.txt"))


def look_up(sheet, key):
    if key == "refused":
        return str(len(sheet["refused"]))
    fighter, _, field = key.partition(".")
    value = sheet["fighters"][fighter][field] if field else sheet[key]
    return value if isinstance(value, str) else json.dumps(value)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case_holds(case):
    (line,) = re.findall(r"^# expect:(.*)$", case.read_text("utf-8"), re.MULTILINE)
    expected = dict(pair.split("=") for pair in line.split())
    sheet = score(read_transcript(case)).as_json()
    assert {key: look_up(sheet, key) for key in expected} == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_case_scores_the_same_once_recorded(case):
    scored = score(read_transcript(case))
    again = score(parse_transcript(scored.recorded.transcript(), "recording"))
    assert again.as_json() | {"refused": []} == scored.as_json() | {"refused": []}
