"""The text of a new content file: a starter, a copy of an entry, or a patch to one."""

import json
import re
import textwrap
from collections.abc import Sequence
from string import Template
from typing import Any

from game.content.as_written import given_fields
from game.content.catalogue import Catalogue
from game.content.newer_ids import is_newer
from game.content.packs import built_in_folder
from game.content.problems import UnknownId, quoted
from game.content.reading.coerce import fields_of
from game.content.schema import schema_file
from game.rules.definitions import Entry
from game.rules.parser import plain

LONGEST_NAME = 40
WIDTH = 44  # what the workshop's editor shows at 80 columns
_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off")  # to other YAML readers


def id_for(name: str) -> str:
    """An id that is also safe as a file name. Raises `UnknownId`."""
    id = "-".join(re.findall(r"[^\W_]+", plain(name)))
    if not id or len(name) > LONGEST_NAME or len(id.encode()) > 200 or not name.isprintable():
        raise UnknownId(f"A name needs a letter or a digit, and at most {LONGEST_NAME} characters.")
    return id


def starter(catalogue: Catalogue, kind: str, name: str) -> str:
    """A kind with no starter of its own begins as a copy of its first entry."""
    entries, id = catalogue.entries(kind), _free_id(catalogue, kind, name)
    template = built_in_folder() / "starters" / f"{kind}.template"
    if not template.is_file():
        if not entries:
            raise UnknownId(f"There is nothing under {kind} to start from.")
        return copy(catalogue, kind, next(iter(entries.values())), name, explained=True)
    text = Template(template.read_text("utf-8"))
    return _file(text.safe_substitute(id=id, name=_scalar(name), beam=_scalar(f"{name} Beam")))


def copy(catalogue: Catalogue, kind: str, entry: Entry, name: str, explained: bool = False) -> str:
    id = _free_id(catalogue, kind, name)
    fields = given_fields(entry) | {"name": name}
    for key in ("aliases", "roster"):  # these would hide the original, or the copy
        fields.pop(key, None)
    lines = [f"# Began as a copy of {entry.id}.", f"{kind}:", f"  {id}:"]
    for key, value in fields.items():
        if explained:
            about = fields_of(type(entry))[key][0].metadata["description"]
            lines += [f"    # {row}" for row in textwrap.wrap(about, 90)]
        lines += _rows(key, value, 2)
    return _file("\n".join(lines) + "\n")


def patch(kind: str, entry: Entry, needs: Sequence[str] = ()) -> str:
    lines = ["# Only the fields left here change the", "# original. Delete the file to undo it."]
    if needs:
        lines += ["pack:", *_rows("needs", list(needs), 1)]
    elif is_newer(kind, entry.id):
        lines.append(f"pack: {{name: {_scalar(entry.name)}}}")
    lines += [f"{kind}:", f"  {_scalar(entry.id)}:"]
    lines += [row for key, value in given_fields(entry).items() for row in _rows(key, value, 2)]
    return _file("\n".join(lines) + "\n")


def _free_id(catalogue: Catalogue, kind: str, name: str) -> str:
    id = id_for(name)
    if plain(id) in map(plain, catalogue.entries(kind)):
        raise UnknownId(f"{quoted(id)} is already in {kind}. Choose another name.")
    return id


def _file(body: str) -> str:
    return f"# yaml-language-server: $schema={schema_file().as_uri()}\n{body}"


def _scalar(value: Any) -> str:
    plain_text = isinstance(value, str) and re.fullmatch(r"\w([\w '.!?-]*[\w.!?])?", value)
    if plain_text and value[0].isalpha() and value.casefold() not in _NOT_TEXT:
        return str(value)
    return json.dumps(value, ensure_ascii=False)


def _rows(key: str, value: Any, depth: int) -> list[str]:
    """Narrow enough for the workshop's editor, wherever the value can be broken."""
    pad = "  " * depth
    head = f"{pad}{_scalar(key)}:"
    if isinstance(value, dict) and value:
        return [head, *(row for k, each in value.items() for row in _rows(k, each, depth + 1))]
    if isinstance(value, list) and value and isinstance(value[0], dict):
        rows = [head]
        for item in value:
            first, *rest = (row for k, each in item.items() for row in _rows(k, each, depth + 2))
            rows += [f"{pad}  - {first.lstrip()}", *rest]
        return rows
    if isinstance(value, list):
        line = f"{head} [{', '.join(map(_scalar, value))}]"
        fits = len(line) <= WIDTH and "?" not in line
        return [line] if fits else [head, *(f"{pad}  - {_scalar(each)}" for each in value)]
    if isinstance(value, str) and "\n" in value:
        return [f"{head} |", *(f"{pad}  {row}".rstrip() for row in value.split("\n"))]
    line = f"{head} {_scalar(value)}"
    if len(line) > WIDTH and isinstance(value, str) and value == " ".join(value.split()):
        width = max(20, WIDTH - len(pad) - 2)
        words = textwrap.wrap(value, width, break_long_words=False, break_on_hyphens=False)
        return [f"{head} >-", *(f"{pad}  {row}" for row in words)]
    return [line]
