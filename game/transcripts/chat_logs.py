"""Who said what, in the layouts that chat programs log and copy. It knows nothing of fights."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Row = tuple[int, str]  # a line's number in its file, and its text


class Said(NamedTuple):
    number: int
    speaker: str | None  # None if the line names nobody
    words: str
    comment: str = ""


# Left in a copied log, these would turn a fighter's name into some other speaker's.
_TERMINAL_COLOURS = re.compile(r"\x1b\[[0-9;]*[mK]")
_IRC_COLOURS = re.compile(r"\x03(\d{1,2}(,\d{1,2})?)?|[\x02\x0f\x16\x1d\x1f]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_ODD_SPACES = re.compile("[\xa0\u2009\u202f]")

_SPEECH = re.compile(r"<([^<>:]{1,200})>:?(.*)|([^:：]{1,200})[:：](.*)")

# What version 1 recordings are read with. Widening these could change a recording's score.
_V1_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_V1_TIMESTAMP = re.compile(
    r"""^\s*[\[(]?(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}[ T,]{1,2})?
    \d{1,2}:\d{2}(:\d{2}(\.\d{1,6})?)?Z?(\ ?[AP]M)?[\])]?(\ -)?\s+""",
    re.VERBOSE | re.IGNORECASE,
)

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DAY = rf"""(?:
    today | yesterday | (?:last\ )?(?:mon|tues|wednes|thurs|fri|satur|sun)day
    | \d{{1,4}}[-/.](?:\d{{1,2}}|{_MONTH})[-/.]\d{{1,4}}
    | (?:{_MONTH}\ \d{{1,2}} | \d{{1,2}}\ {_MONTH})(?:,?\ \d{{4}})?
)(?:,?\ at\ |[ T,]{{1,2}})"""
_CLOCK = r"\d{1,2}:\d{2}(?::\d{2}(?:\.\d{1,6})?)?(?:Z|[+-]\d\d:?\d\d)?(?:\ ?[AP]\.?M\.?)?"
_WHEN = rf"(?:{_DAY})?{_CLOCK}"
_NAME = r"(?P<name>[^:：<>\s][^:：<>\t]{0,79}?)"


def _pattern(text: str) -> str:
    """Verbose, in any case, and left for `re` to compile when used: every launch imports these."""
    return f"(?xi){text}"


_TIME_FIRST = _pattern(rf"^(?:[\[(]{_WHEN}[\])]|{_WHEN}(?=\s|$))(?:\ -\ )?\s*")
_DISCORD_TAG = re.compile(r"(?<=\w)#\d{4}\b")
_EDITED = re.compile(r" ?\(edited\)$")
_BADGES = ("APP", "BOT", "OP")

# The chat program's own lines, about who came and went.
_NOTICE = _pattern(
    r"""(?:\*\*\*|-!-|-->|---|--\t|===)
    | [-–—]+$
    | (?:\*\s)?\s?[^:<>]{1,200}\ (?:has|have)\ (?:just\ )?(?:joined|entered|left|quit)\b
    | \*\s(?:joins|parts|quits):
    | [^:<>]{1,80}\ (?:signed\ o(?:n|ff)|(?:entered|left)\ the\ room|is\ now\ known\ as)\b"""
)
_ONE_LINE_LAYOUTS = (
    _pattern(rf"{_NAME}\ ?[\[(]{_WHEN}[\])]\ ?:(?P<words>.*)"),  # AIM: Goten (9:04 PM): words
    _pattern(r"\*\s(?P<name>[^\s:]{1,80})\s(?P<words>.*)"),  # IRC's /me: * Goten words
    _pattern(r"(?P<name>[^\s:：<>]{1,80})\t(?![\s:：])(?P<words>.*)"),  # WeeChat: a tab between
)
# Discord names the speaker once, above all that they go on to say.
_BYLINES = (
    _pattern(rf"(?P<name>.{{1,80}}?)??\ ?—\ {_WHEN}"),  # Goten — Today at 9:04 PM
    _pattern(rf"{_NAME}\ [–-]\ {_WHEN}"),  # Goten - Today at 9:04 PM
    _pattern(rf"{_NAME}\ ?(?:today|yesterday)\ at\ {_CLOCK}"),  # GotenToday at 9:04 PM
    _pattern(rf"\[{_DAY}{_CLOCK}\]\ {_NAME}"),  # an export: [12/25/2004 9:04 PM] Goten
)


def without_colours(text: str) -> str:
    return _TERMINAL_COLOURS.sub("", text)


def read_recording(rows: Iterable[Row]) -> Iterator[Said]:
    """`Speaker: words`, a line each."""
    for number, row in rows:
        text, comment = _uncommented(_V1_INVISIBLE.sub("", row))
        if text := _V1_TIMESTAMP.sub("", text).strip():
            yield _said(number, *_speech(text), comment)


def read_chat(rows: Iterable[Row]) -> list[Said]:
    """A log as it was typed or pasted, in whichever layout accounts for more of it."""
    tidy = [(number, *_uncommented(_tidied(row))) for number, row in rows]
    tidy = [(number, text.strip(), comment) for number, text, comment in tidy if text.strip()]
    by_line = list(_a_speaker_a_line(tidy))
    bylines = {number: found for number, text, _ in tidy if (found := _in_one_of(_BYLINES, text))}
    named = sum(1 for said in by_line if said.speaker and said.number not in bylines)
    if bylines and len(bylines) >= named:
        return _under_bylines([(number, text) for number, text, _ in tidy], bylines)
    return by_line


def _a_speaker_a_line(rows: Iterable[tuple[int, str, str]]) -> Iterator[Said]:
    for number, row, comment in rows:
        text = re.sub(_TIME_FIRST, "", row)
        if not text or re.match(_NOTICE, text):
            continue
        found = _in_one_of(_ONE_LINE_LAYOUTS, text)
        speaker, words = (found["name"], found["words"]) if found else _speech(text)
        yield _said(number, speaker, words, comment)


def _under_bylines(rows: list[Row], bylines: dict[int, re.Match[str]]) -> list[Said]:
    lines: list[Said] = []
    speaker = None
    for number, row in rows:
        if number not in bylines:
            if (words := re.sub(_TIME_FIRST, "", row)) and words not in _BADGES:
                lines.append(_said(number, speaker, words))
        elif name := bylines[number]["name"]:
            speaker = name
        elif lines:  # a name with a badge is copied on a row of its own, above the time
            speaker = lines.pop().words
    return lines


def _in_one_of(layouts: Iterable[str], text: str) -> re.Match[str] | None:
    return next(filter(None, (re.fullmatch(layout, text) for layout in layouts)), None)


def _tidied(row: str) -> str:
    row = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", _IRC_COLOURS.sub("", row)))
    return _EDITED.sub("", _DISCORD_TAG.sub("", row).rstrip())


def _uncommented(row: str) -> tuple[str, str]:
    text, _, comment = row.partition("#")
    return text.partition("<--")[0], comment


def _speech(text: str) -> tuple[str | None, str]:
    speech = _SPEECH.fullmatch(text)
    if speech is None:
        return None, text
    return speech[1] or speech[3], speech[2] or speech[4] or ""


def _said(number: int, speaker: str | None, words: str, comment: str = "") -> Said:
    return Said(number, speaker and speaker.strip(), words.strip(" \t\xa0‘’'"), comment)
