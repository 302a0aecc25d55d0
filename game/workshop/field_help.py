"""What the line under a modder's cursor means, and what could be written there."""

import dataclasses
import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from game.content.catalogue import KINDS, Catalogue
from game.content.reading.coerce import fields_of, shape
from game.rules.abilities.definitions import Ability
from game.rules.abilities.description import MOMENTS, describe
from game.rules.abilities.modifiers import WORDS_WITH_BONUSES
from game.rules.definitions import Entry
from game.rules.fields import kinds_in
from game.rules.parser import plain
from game.rules.techniques import TECHNIQUES

_KEY = re.compile(r"([\s-]*)([^\s#:{\[][^#:]{0,80}):(\s|$)")


class FieldHelp(NamedTuple):
    name: str
    about: str
    choices: Mapping[str, str]  # each value, and a note on it
    many: bool = False


def keys_above(lines: list[str], row: int, column: int) -> list[str]:
    """The keys that lead to a place, read from the indentation so that broken YAML has them too."""
    line = lines[row]
    keys = _keys_in_braces(line[:column].rstrip("]} "))
    depth = len(line) + 1
    if not _KEY.match(line):
        depth = len(line) - len(line.lstrip(" \t-")) if line.strip() else column
    for above in lines[row::-1]:
        if (found := _KEY.match(above)) and len(found[1]) < depth:
            keys.insert(0, found[2].strip(" \"'"))
            depth = len(found[1])
    return keys


def _keys_in_braces(text: str) -> list[str]:
    """The latest key of each `{` that is still open at the end of the text."""
    keys: list[str] = []
    for key, brace in re.findall(r"([\w-]+):|([{}])", text):
        if brace == "{":
            keys.append("")
        elif keys and brace:
            keys.pop()
        elif keys:
            keys[-1] = key
    return list(filter(None, keys))


def field_help(catalogue: Catalogue, keys: list[str]) -> FieldHelp | None:
    if len(keys) < 2 or plain(keys[0]) not in KINDS:
        return None
    hint: Any = KINDS[plain(keys[0])]
    name, about = keys[1], "The id that other entries use."
    for key in keys[2:]:
        want = shape(hint)
        want = shape(want.arguments[0]) if want.base is tuple else want
        field = plain(key).replace(" ", "_")
        if want.base is Mapping and not shape(want.arguments[0]).ref:
            hint = want.arguments[1]
        elif dataclasses.is_dataclass(want.base) and field in fields_of(want.base):
            definition, hint = fields_of(want.base)[field]
            name, about = field, definition.metadata["description"]
    return FieldHelp(name, about, _choices(catalogue, name, hint), shape(hint).base is tuple)


def _choices(catalogue: Catalogue, name: str, hint: Any) -> dict[str, str]:
    want = shape(hint)
    want = shape(want.arguments[0]) if want.base is tuple else want
    if dataclasses.is_dataclass(want.base):
        fields = fields_of(want.base).items()
        return {f"{key}:": each.metadata["description"] for key, (each, _) in fields if key != "id"}
    if want.base is Mapping:
        return {
            f"{key}: 1": note for key, note in _choices(catalogue, "", want.arguments[0]).items()
        }
    if name == "when" and want.base is Literal:
        return {moment: MOMENTS[moment] for moment in want.arguments}
    if name == "forbids":
        kit = (*catalogue.moves, *catalogue.forms, *catalogue.items)
        return dict.fromkeys((*WORDS_WITH_BONUSES, *kit), "")
    if want.base is Literal:
        words = catalogue.words
        return {word: words[word].about if word in words else "" for word in want.arguments}
    if name == "technique":
        return dict.fromkeys(TECHNIQUES, "")
    kind = want.ref or (f"{name}s" if name in ("sprite", "backdrop", "picture") else "")
    entries = [entry for each in kinds_in(kind) for entry in catalogue.entries(each).items()]
    return {id: _note(catalogue, entry) for id, entry in entries}


def _note(catalogue: Catalogue, entry: Entry) -> str:
    if isinstance(entry, Ability):
        return describe(entry, catalogue.book)
    return f"PL {entry.pl:,}" if hasattr(entry, "pl") else entry.about


def with_choice(line: str, help: FieldHelp, choice: str) -> str:
    """The line with a choice written in: added to a list, or in place of a single value."""
    code, comment = re.fullmatch(r"(.*?)((?:\s+#.*)?)", line).groups()  # type: ignore[union-attr]
    indent = line[: len(line) - len(line.lstrip())]
    written = f"{choice} " if choice.endswith(":") else choice
    if code.endswith(("]", "}")) and (help.many or ":" in choice):
        joint = "" if code[:-1].rstrip().endswith(("[", "{", ",")) else ", "
        return f"{code[:-1]}{joint}{written}{code[-1]}{comment}"
    if code.lstrip().startswith("-"):
        return f"{line}\n{indent}- {choice}"
    own = re.search(rf"\b{re.escape(help.name)}:[ \t]*([^,}}]*)", code, re.IGNORECASE)
    if ":" in choice or not own:
        if not code.strip():
            return f"{line}- {written}" if help.many else line + written
        return f"{line}\n{indent}  {written}" if own else f"{line}\n{indent}{written}"
    value = f"[{', '.join(filter(None, (own[1], choice)))}]" if help.many else choice
    return f"{code[: own.start(1)].rstrip()} {value}{code[own.end(1) :]}{comment}"
