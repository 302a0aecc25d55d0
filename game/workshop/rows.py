"""An entry as the rows of a form, made from its definition's fields."""

import dataclasses
import re
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, dataclass, replace
from typing import Any, Literal

from game.content.as_written import as_data, default_of
from game.content.catalogue import KINDS
from game.content.reading.coerce import fields_of, shape
from game.rules.abilities.definitions import Modifiers
from game.rules.definitions import Entry
from game.rules.fields import COLOUR
from game.workshop.field_edits import hint_at, value_at
from game.workshop.yaml_spans import Steps

# What comes first. Every other field follows under More, so a new one needs nothing here.
SECTIONS = {
    "characters": {
        "": "name pl moves forms abilities",
        "Looks": "look",
        "Figures": "hp energy speed int race tail items",
        "When the computer plays them": "personality",
    },
    "moves": {"": "name pl traits abilities", "Looks": "colour", "Figures": "damage uses"},
    "forms": {
        "": "name multiplier energy_per_turn hp_per_turn speed_percent abilities",
        "Looks": "aura hair sprite",
    },
    "abilities": {
        "": "name",
        "When": "when uses",
        "If": "if",
        "Do": "do",
        "While borne": "modify words forbids traits",
    },
}
MORE = "More"
LABELS = {
    "sprite": "Body",
    "to": "Acts on",
    "multiplier": "PL times",
    "speed_percent": "Speed %",
    "energy_per_turn": "Energy a turn",
    "hp_per_turn": "HP a turn",
    "hp": "HP",
    "pl": "PL",
    "vanish_ms": "Vanish (ms)",
}
# In place of descriptions that speak of how a file is written.
ABOUT = {
    "name": "Shown in the game. Whatever refers to it follows a new name.",
    "sprite": "A figure to be drawn as, or a sprite of your own.",
    "head": "Any body can wear a head that you draw.",
    "hair": "The hair's colour.",
    "skin": "The skin's colour.",
    "clothes": "The clothes' colour.",
    "when": "The moment at which its effects happen.",
    "do": "What happens then, in order.",
}
ADDED = {
    "if": "a condition",
    "do": "an effect",
    "modify": "a modifier",
    "abilities": "an ability",
    "aliases": "a name to type",
    "shout": "a syllable",
    **dict.fromkeys(("forbids", "when_hurt", "made_of", "has", "lacks"), "one"),
    "typed": "a word",
}
# Text fields whose values are picked from a list.
PICKED = ("sprite", "head", "technique", "forbids", "tricks", "signatures", "when_hurt")
BESIDE_AN_EFFECT = ("to", "turns")


@dataclass(frozen=True)
class Row:
    control: Literal["heading", "text", "number", "switch", "pick", "add"]
    path: Steps
    label: str = ""
    about: str = ""
    value: Any = None
    hint: Any = None
    default: Any = None
    removable: bool = False
    is_colour: bool = False

    @property
    def field(self) -> str:
        return next((step for step in reversed(self.path) if isinstance(step, str)), "")


def label_of(name: str) -> str:
    return LABELS.get(name) or name.replace("_", " ").capitalize().replace("Hp ", "HP ")


def added_by(row: Row) -> str:
    """Such as `a move`."""
    if "taunts" in row.path:
        return "a line"
    noun = row.field.removesuffix("s")
    return ADDED.get(row.field, f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}")


def rows_of(kind: str, entry: Entry) -> list[Row]:
    sections = {heading: names.split() for heading, names in SECTIONS[kind].items()}
    placed = {"id", *(name for names in sections.values() for name in names)}
    sections[MORE] = [name for name in fields_of(KINDS[kind]) if name not in placed]
    rows = []
    for heading, names in sections.items():
        rows += [Row("heading", (heading,), heading)] if heading else []
        for name in names:
            rows += _field_rows(entry, (name,))
    return rows


def row_at(entry: Entry, path: Steps) -> Row:
    """For a field of a record. A list's or a mapping's is the row that adds to it."""
    name = str(path[-1])
    field, hint = fields_of(shape(hint_at(type(entry), path[:-1])).base)[name]
    label = label_of(f"foe_{name}").replace(" hp ", " HP ") if "foe" in path[:-1] else ""
    is_colour = field.metadata.get("pattern") == COLOUR
    default, value = default_of(field), value_at(entry, path)
    control = "pick" if is_colour else _control(name, hint)
    about = ABOUT.get(name) if len(path) == 1 or path[0] == "look" else None
    about = about or re.sub(", as '#rrggbb'", "", field.metadata["description"])
    about = about.replace("Leave out", "Leave it empty")
    return Row(
        control, path, label or label_of(name), about, value, hint, default, False, is_colour
    )


def item_row(adder: Row, step: str | int, value: Any) -> Row:
    """One item of a list, or one value of a mapping."""
    want = shape(adder.hint)
    hint = want.arguments[0 if want.base is tuple else 1]
    return Row(
        _control(adder.field, hint), (*adder.path, step), "", adder.about, value, hint, None, True
    )


def addable(entry: Entry, path: Steps) -> Iterator[Row]:
    """The fields of a condition, a modifier or an effect, which show only once they are set."""
    for name, (_, hint) in fields_of(shape(hint_at(type(entry), path)).base).items():
        if is_sparse(hint):
            yield from addable(entry, (*path, name))
        else:
            yield row_at(entry, (*path, name))


def is_sparse(hint: Any) -> bool:
    want = shape(hint)
    if not dataclasses.is_dataclass(want.base):
        return False
    optional = all(default_of(field) is not MISSING for field, _ in fields_of(want.base).values())
    return optional and (want.optional or want.base is Modifiers)


def is_set(row: Row) -> bool:
    return as_data(row.value) not in (None, row.default) or (
        row.value is False and row.default is None
    )


def _control(name: str, hint: Any) -> Literal["text", "number", "switch", "pick", "add"]:
    want = shape(hint)
    if want.base in (tuple, Mapping) or dataclasses.is_dataclass(want.base):
        return "add"
    if want.base is bool:
        return "switch"
    if want.ref or want.base is Literal or name in PICKED:
        return "pick"
    return "text" if want.base is str else "number"


def _field_rows(entry: Entry, path: Steps) -> Iterator[Row]:
    row = row_at(entry, path)
    want = shape(row.hint)
    if row.control != "add":
        yield row
    elif is_sparse(row.hint):
        yield from _rows_that_are_set(entry, path)
        yield replace(row, label="")
    elif dataclasses.is_dataclass(want.base):
        yield from _record_rows(entry, row)
    elif want.base is Mapping:
        for key, value in (row.value or {}).items():
            yield replace(item_row(row, key, value), label=label_of(key.replace("-", " ")))
        if row.field != "numbers":  # a technique brings its own
            yield replace(row, label="" if row.value else row.label)
    elif dataclasses.is_dataclass(shape(want.arguments[0]).base):
        for number in range(len(row.value)):
            yield from _effect_rows(entry, (*path, number))
        yield replace(row, label="")
    else:
        items = [item_row(row, n, each) for n, each in enumerate(row.value or ())]
        first, *rest = [*items, replace(row, label="")]
        yield from (replace(first, label=row.label), *rest)


def _record_rows(entry: Entry, row: Row) -> Iterator[Row]:
    """One that may be left out goes whole with its first field."""
    want = shape(row.hint)
    if row.value is None:
        yield row
        return
    for number, name in enumerate(fields_of(want.base)):
        for each in _field_rows(entry, (*row.path, name)):
            if want.optional and not number:
                each = replace(each, label=f"{row.label} {name}", removable=True)
            elif len(row.path) > 1 and each.label and not want.optional:
                each = replace(each, label=f"{row.label[:-1]}: {name}")
            yield each


def _rows_that_are_set(entry: Entry, path: Steps) -> Iterator[Row]:
    for row in filter(is_set, addable(entry, path)):
        if row.control == "add":
            yield from _field_rows(entry, row.path)
        else:
            yield replace(row, removable=True)


def _effect_rows(entry: Entry, path: Steps) -> Iterator[Row]:
    rows = [each for each in _rows_that_are_set(entry, path) if each.field not in BESIDE_AN_EFFECT]
    aim = row_at(entry, (*path, "to"))
    if value_at(entry, (*path, "give")):
        rows.append(row_at(entry, (*path, "turns")))
    if [each.field for each in rows] != ["say"]:
        rows.append(aim if rows else replace(aim, removable=True))
    for number, row in enumerate(rows):
        yield replace(row, label=f"{'  ' if number else f'{int(path[-1]) + 1}.'} {row.label}")
