"""The header of a recording: the match, and every sheet, move and figure that it used."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any, TypeVar

from game.content.ability_references import with_references
from game.content.as_written import as_data, given_fields
from game.rules.abilities.definitions import Ability
from game.rules.character import Personality
from game.rules.definitions import Entry, Move, Sheet
from game.rules.match import Match, Start
from game.rules.parser import plain
from game.rules.saga.shouts import syllables
from game.rules.techniques.renzoku import Renzoku
from game.transcripts.heading import VERSION, Heading
from game.transcripts.referee_calls import called_number

REFEREE = "Referee"

Holder = TypeVar("Holder", Sheet, Move)


def safe_id(id: str) -> str:
    """The id as a header would read it back."""
    return "-".join(id.casefold().split()) if any(map(str.isalnum, id)) else "fighter"


def speaker_labels(match: Match) -> tuple[str, str]:
    """The fighters' names, unless one could be misread on a `Speaker: words` line."""
    names = [sheet.name.replace(". ", " ") for sheet in match.sheets]  # Mr. Satan is still Mr Satan
    taken = {plain(REFEREE), "fighter 1", "fighter 2"}
    labels = []
    for seat, name in enumerate(names):
        safe = re.fullmatch(r"[^\W_]([\w '-]*\w)?", name) and "--" not in name
        labels.append(name if safe and plain(name) not in taken else f"Fighter {seat + 1}")
        taken.add(plain(name))
    return labels[0], labels[1]


def as_commentary(text: str) -> str:
    """One line that cannot be read as a count, as it might if a name like `5#` cut it short."""
    line = " ".join(text.split()).replace("#", "＃").replace("<--", "←")
    return f"({line})" if called_number(line) else line


def heading_for(match: Match, **notes: Any) -> Heading:
    ids = tuple(sheet.id for sheet in match.sheets)
    return Heading(
        version=VERSION,
        fighters=ids,
        speakers=speaker_labels(match),
        kind=match.kind,
        moon="full" if match.full_moon else "none",
        rules=match.rules.id,
        first=ids[match.opener],
        start={id: start for id, start in zip(ids, match.starts, strict=True) if start != Start()},
        **notes,
    )


def _without_idle_abilities(match: Match, holder: Holder) -> Holder:
    """Where abilities are off, the game's own are neither used nor mentioned."""
    needed = match.abilities or match.abilities_off
    return replace(holder, abilities=tuple(id for id in holder.abilities if id in needed))


def header_text(heading: Heading, match: Match, mentioned: Collection[str]) -> str:
    """`mentioned` holds the ids that were typed, since even a refused word must read the same."""
    book, used = match.book, set(mentioned)
    for kit in match.kits:
        used |= {*kit.moves, *kit.forms, *kit.sheet.items, *kit.sheet.personality.favourites}
    sheets = [_without_idle_abilities(match, sheet) for sheet in match.sheets]
    own = [id for sheet in sheets for id in sheet.abilities]
    used, abilities = with_references(book, used, own)

    lenders = [book.characters[sheet.partner] for sheet in match.sheets if sheet.partner]
    partners = [
        replace(
            each,
            moves=(),
            forms=(),
            items={},
            abilities=(),
            partner=None,
            personality=Personality(),
        )
        for each in lenders
    ]
    limits = {id: uses for id, uses in match.rules.limits.items() if id in used}
    sections: dict[str, list[Entry]] = {
        "characters": [*partners, *sheets],
        "moves": [_as_played(match, move) for id, move in book.moves.items() if id in used],
        "forms": [form for id, form in book.forms.items() if id in used],
        "items": [item for id, item in book.items.items() if id in used],
        "abilities": [ability for id, ability in book.abilities.items() if id in abilities],
        "rules": [replace(match.rules, limits=limits)],
    }
    import yaml  # here, so that a launch does not wait for it

    header = {"match": as_data(heading)}
    for kind, entries in sections.items():
        if entries or kind != "abilities":
            header[kind] = {entry.id: _fields(entry) for entry in entries}
    text: str = yaml.dump(
        header,
        Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper),
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=100,
    )
    return f"{text}---\n"


def _as_played(match: Match, move: Move) -> Move:
    if not (match.rules.abilities or move.technique):
        move = _without_idle_abilities(match, move)
    return _with_shout(match, move)


def _with_shout(match: Match, move: Move) -> Move:
    """Spelled out, so that a later way of making shouts from names cannot change the score."""
    if move.shout or not (match.rules.shouts or match.rules.struggles):
        return move
    shouted = not move.technique or move.technique == Renzoku.verb
    return replace(move, shout=syllables(match.rules, move)) if shouted else move


def _fields(entry: Entry) -> dict[str, Any]:
    """All but the id, the blurb, and whatever is blank and so at its default."""
    if isinstance(entry, Ability):
        return given_fields(entry)  # its blurb too, which a resumed fight's sheet shows
    blank: tuple[object, ...] = ("", None, [], {})
    return {
        key: value
        for key, value in as_data(entry).items()
        if key not in ("id", "about") and (value not in blank or key in ("defences", "heavy_bars"))
    }
