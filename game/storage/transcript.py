"""The transcript format: a YAML header, `---`, then `Speaker: words`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from game.content.catalogue import STANDARD, Catalogue
from game.content.layers import Layer
from game.content.loader import assemble, load
from game.content.problems import BadFile, Place, Problem
from game.content.text import read_text
from game.content.tidy import Draft, Tidier
from game.content.validate import Validator
from game.rules.fields import CharacterId, Ref, about, number
from game.rules.match import Match, MatchKind, Start
from game.rules.parser import plain

VERSION = 1


@dataclass(frozen=True, kw_only=True)
class Heading:
    """The header's `match` entry."""

    version: int | None = number("The format of a recording.", None, least=1)
    fighters: tuple[CharacterId, ...] = about("The two fighters.", min_length=2, max_length=2)
    speakers: tuple[str, ...] = about("Their labels on the lines below.", (), max_length=2)
    kind: MatchKind = about("A battle or a spar.", "battle")
    moon: Literal["none", "full"] = about("The moon.", "none")
    rules: Annotated[str, Ref("rules")] = about("The ruleset.", STANDARD)
    first: CharacterId | None = about("Who has the first turn.", None)
    start: Mapping[CharacterId, Start] = about("For fighters who begin hurt.", {})
    seed: int = about("What the foe's choices follow from.", 0)
    difficulty: str = about("The foe's level.", "")
    pace: str = about("Seconds a beat, or untimed.", "")
    place: str = about("The backdrop.", "")
    boss: bool = about("Whether the foe refuses every tie.", False)


class Line(NamedTuple):
    number: int
    seat: int | None  # None is the referee
    words: str
    at: float | None = None  # seconds into the count, where a recording kept them
    spoken: bool = True  # False if the line names no speaker


@dataclass(frozen=True)
class Transcript:
    heading: Heading
    match: Match
    lines: tuple[Line, ...]


_TIMESTAMP = re.compile(
    r"""^\s*[\[(]?(\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}[ T,]{1,2})?
    \d{1,2}:\d{2}(:\d{2}(\.\d{1,6})?)?Z?(\ ?[AP]M)?[\])]?(\ -)?\s+""",
    re.VERBOSE | re.IGNORECASE,
)
# Left in a copied log, these would turn a fighter's name into some other speaker's.
_COLOURS = re.compile(r"\x1b\[[0-9;]*[mK]")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\ufeff]")
_SPEECH = re.compile(r"<([^<>:]{1,200})>:?(.*)|([^:：]{1,200})[:：](.*)")


def called_number(words: str) -> int:
    """The number of the count, if the referee's words are no more than that; otherwise 0."""
    digits = plain(words)
    return int(digits) if digits.isdecimal() and len(digits) < 4 else 0


def read_transcript(
    path: Path, packs: Sequence[Path] = (), mods: Sequence[Path] = ()
) -> Transcript:
    """Raises `BadFile`."""
    return parse_transcript(read_text(path), str(path), packs, mods)


def parse_transcript(
    text: str, file: str, packs: Sequence[Path] = (), mods: Sequence[Path] = ()
) -> Transcript:
    rows = _COLOURS.sub("", text).split("\n")
    divider = _divider(rows, file)
    header = Layer(file)
    found = header.add_text("\n".join(rows[:divider]), file, extra="match")
    if not found:
        cause = "The header needs a line like 'match: {fighters: [goten, gohan]}'."
        raise BadFile(*header.problems, Problem(Place(file, 1), cause))
    tidier = Tidier()
    draft = tidier.draft(found[0], Heading, "match")
    assert draft
    version = draft.value["version"] if "version" in draft.value else Draft(draft.place, None)
    if (version.value or 0) > VERSION:
        cause = f"This is format {version.value}, from a newer Five Count. Update the game."
        raise BadFile(Problem(version.place, cause))
    header.problems += tidier.problems

    if version.value and any(kind == "rules" for kind, _, _ in header.entries):
        # A recording carries all that it used, so later edits to the content cannot reach it.
        catalogue = assemble([header])
    else:
        catalogue = load(packs, mods, top=header)
    heading = _heading(catalogue, draft)
    match = _match(catalogue, heading)
    return Transcript(heading, match, tuple(_lines(rows, divider, _speakers(heading, match))))


def _divider(rows: list[str], file: str) -> int:
    begun = False
    for index, row in enumerate(rows):
        bare = row.partition("#")[0].rstrip()
        if begun and re.fullmatch(r"-{3,}|[–—]-?", bare):
            return index
        begun = begun or bare.strip() not in ("", "---")
    cause = "A transcript is a YAML header, a line '---', then the fight. There is no '---'."
    raise BadFile(Problem(Place(file, 1), cause))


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


def _speakers(heading: Heading, match: Match) -> dict[str, int]:
    if heading.speakers:
        return {plain(label): seat for seat, label in enumerate(heading.speakers)}
    seats = list(enumerate(match.sheets))
    labels = {plain(name): seat for seat, sheet in seats for name in (*sheet.aliases, sheet.name)}
    labels |= {plain(sheet.id): seat for seat, sheet in seats}
    bodies = {f"{label}{body}": seat for label, seat in labels.items() for body in "1234"}
    return bodies | labels


def _lines(rows: list[str], divider: int, speakers: Mapping[str, int]) -> list[Line]:
    lines = []
    for position, row in enumerate(rows[divider + 1 :], divider + 2):
        said, _, comment = _INVISIBLE.sub("", row).partition("#")
        said = _TIMESTAMP.sub("", said.partition("<--")[0]).strip()
        if not said:
            continue
        speech = _SPEECH.fullmatch(said)
        if speech is None:
            lines.append(Line(position, None, said, spoken=False))
            continue
        speaker, words = speech[1] or speech[3], speech[2] or speech[4] or ""
        time = re.fullmatch(r"\s*([0-9]{1,4}\.[0-9]{1,6})s\s*", comment)
        at = float(time[1]) if time else None
        lines.append(Line(position, speakers.get(plain(speaker)), words.strip(" \t\xa0‘’'"), at))
    return lines
