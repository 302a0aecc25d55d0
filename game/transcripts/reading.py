"""The transcript format: a YAML header, `---`, then a chat log."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.content.assembly import assemble
from game.content.catalogue import KINDS, Catalogue
from game.content.checking.validate import Validator
from game.content.layers import Layer
from game.content.loader import load
from game.content.problems import BadFile, Place, Problem
from game.content.reading.coerce import Coercer, Draft
from game.content.reading.text import read_text
from game.rules.match import Match, Start
from game.rules.parser import plain
from game.transcripts.chat_logs import Row, Said, read_chat, read_recording, without_colours
from game.transcripts.heading import VERSION, Heading
from game.transcripts.older_recordings import as_version_1
from game.transcripts.speakers import check_speakers, fighters_in, handle, seat_of, seats_by_label


class Line(NamedTuple):
    number: int
    seat: int | None  # None is anyone but a fighter
    words: str
    at: float | None = None  # seconds into the count, where a recording kept them
    spoken: bool = True  # False if the line names no speaker
    speaker: str = ""  # tells a count's referee from onlookers. A recording has no onlookers


@dataclass(frozen=True)
class Transcript:
    heading: Heading
    match: Match
    lines: tuple[Line, ...]
    warnings: tuple[Problem, ...] = ()


_MATCH_ENTRY = re.compile(r"""\bfighters["']?\s*:\s*(\[|$)|^match\s*:\s*(\{|$)""", re.IGNORECASE)
_HEADER_KEY = re.compile(rf"""^[\s{{"']*(match|{"|".join(KINDS)})["']?\s*:""", re.IGNORECASE)


def read_transcript(
    path: Path, packs: Sequence[Path] = (), mods: Sequence[Path] = ()
) -> Transcript:
    """Raises `BadFile`."""
    return parse_transcript(read_text(path), str(path), packs, mods)


def parse_transcript(
    text: str, file: str, packs: Sequence[Path] = (), mods: Sequence[Path] = ()
) -> Transcript:
    rows = without_colours(text).split("\n")
    divider = _divider(rows, file)
    if divider is None:
        chat = read_chat(enumerate(rows, 1))
        catalogue = load(packs, mods)
        heading = Heading(fighters=fighters_in(chat, catalogue, file))
        return _from_chat(heading, _match(catalogue, heading), chat, file)

    catalogue, heading = _read_header("\n".join(rows[:divider]), file, packs, mods)
    match, body = _match(catalogue, heading), enumerate(rows[divider + 1 :], divider + 2)
    if heading.version is None:
        return _from_chat(heading, match, read_chat(body), file)
    if heading.version == 1:
        match = as_version_1(match)
    return _from_recording(heading, match, body)


def _read_header(
    text: str, file: str, packs: Sequence[Path], mods: Sequence[Path]
) -> tuple[Catalogue, Heading]:
    header = Layer(file)
    found = header.add_text(text, file, extra="match")
    if not found:
        cause = "The header needs a line like 'match: {fighters: [goten, gohan]}'."
        raise BadFile(*header.problems, Problem(Place(file, 1), cause))
    coercer = Coercer()
    draft = coercer.draft(found[0], Heading, "match")
    assert draft
    version = draft.value["version"] if "version" in draft.value else Draft(draft.place, None)
    if (version.value or 0) > VERSION:
        cause = f"This is format {version.value}, from a newer Five Count. Update the game."
        raise BadFile(Problem(version.place, cause))
    header.problems += coercer.problems
    header.knows_newer_ids |= any(kind == "abilities" for kind, _, _ in header.entries)

    if version.value and any(kind == "rules" for kind, _, _ in header.entries):
        # A recording carries all that it used, so later edits to the content cannot reach it.
        catalogue = assemble([header], played=True)
    else:
        catalogue = load(packs, mods, top=header)
    return catalogue, _heading(catalogue, draft)


def _divider(rows: list[str], file: str) -> int | None:
    """The index of the row that ends the header, or None for a chat log that has no header."""
    begun = has_match = has_key = False
    for index, row in enumerate(rows):
        bare = row.partition("#")[0].rstrip()
        if begun and re.fullmatch(r"-{3,}|[–—]-?", bare):
            return index if has_match or has_key else None
        begun = begun or bare.strip() not in ("", "---")
        has_match = has_match or bool(_MATCH_ENTRY.search(bare))
        has_key = has_key or bool(_HEADER_KEY.match(bare))
    if has_match:
        cause = "A transcript is a YAML header, a line '---', then the fight. There is no '---'."
        raise BadFile(Problem(Place(file, 1), cause))
    return None


def _heading(catalogue: Catalogue, draft: Draft) -> Heading:
    validator = Validator(catalogue.stack, [])
    heading = validator.build(Heading, draft, "match")
    if heading is None or validator.problems:
        raise BadFile(*validator.problems)
    if heading.fighters[0] == heading.fighters[1]:
        cause = "The two fighters need different ids, so that their lines can be told apart."
        raise BadFile(Problem(draft.place, cause, "match.fighters"))
    if heading.speakers and len(set(map(plain, heading.speakers))) != len(heading.fighters):
        place = draft.value["speakers"].place
        raise BadFile(Problem(place, "Give two different labels, or none.", "match.speakers"))
    if heading.rules not in catalogue.rules:
        raise BadFile(Problem(draft.place, "A recording names its ruleset.", "match.rules"))
    for field, ids in (("first", [heading.first]), ("start", list(heading.start))):
        if not set(ids) <= {None, *heading.fighters}:
            place = draft.value[field].place
            raise BadFile(Problem(place, "This is not one of the fighters.", f"match.{field}"))
    return heading


def _match(catalogue: Catalogue, heading: Heading) -> Match:
    one, two = heading.fighters
    return Match(
        catalogue.book,
        catalogue.rules[heading.rules],
        (catalogue.characters[one], catalogue.characters[two]),
        heading.kind,
        heading.moon == "full",
        heading.fighters.index(heading.first) if heading.first else None,
        (heading.start.get(one, Start()), heading.start.get(two, Start())),
    )


def _from_recording(heading: Heading, match: Match, body: Iterable[Row]) -> Transcript:
    seats = seats_by_label(match.sheets, heading.speakers)
    lines = (
        _line(said, None if said.speaker is None else seats.get(plain(said.speaker)))
        for said in read_recording(body)
    )
    return Transcript(heading, match, tuple(lines))


def _from_chat(heading: Heading, match: Match, chat: list[Said], file: str) -> Transcript:
    seats = seats_by_label(match.sheets, heading.speakers)
    warnings = check_speakers(chat, match, seats, file)
    lines = (_line(said, seat_of(said.speaker, seats), handle(said.speaker or "")) for said in chat)
    return Transcript(heading, match, tuple(lines), tuple(warnings))


def _line(said: Said, seat: int | None, speaker: str = "") -> Line:
    time = re.fullmatch(r"\s*([0-9]{1,4}\.[0-9]{1,6})s\s*", said.comment)
    at = float(time[1]) if time else None
    return Line(said.number, seat, said.words, at, said.speaker is not None, speaker)
