"""A form for one of the player's entries: its rows, and what choosing or typing in each does."""

import dataclasses
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from game.content.as_written import default_of
from game.content.problems import Place
from game.content.reading.coerce import Coercer, fields_of, shape
from game.content.reading.yaml_nodes import Scalar
from game.rules.definitions import Entry, Move
from game.rules.names import plain
from game.workshop.blast_looks import blast_looks, own_look, set_look
from game.workshop.changes import Changes, NotChanged
from game.workshop.choices import Choice, choices_for, chosen_in, nothing_for
from game.workshop.examples import examples
from game.workshop.field_edits import FieldEdits, hint_at, value_at
from game.workshop.renaming import rename
from game.workshop.rows import BESIDE_AN_EFFECT, Row, addable, is_set, is_sparse, row_at, rows_of
from game.workshop.yaml_spans import Steps

SHAPE = Row("pick", ("shape",), "Shape", "How it flies. Any blast's shape takes this one's colour.")
NOBODY_HAS_IT = "Nobody has it: Ctrl+G gives it."
BY_TRAITS = Choice("By its traits", "", about="It flies as its traits suggest.")


class EntryForm:
    """A method that changes the entry saves it, or raises `NotChanged`."""

    def __init__(self, changes: Changes, kind: str, id: str) -> None:
        self.changes, self.kind = changes, kind
        self._ids = [id]  # undoing a renaming brings an earlier one back

    @property
    def id(self) -> str:
        """Empty once the entry is gone."""
        entries = self.changes.catalogue.entries(self.kind)
        return next((id for id in reversed(self._ids) if id in entries), "")

    @property
    def entry(self) -> Entry:
        if not self.id:
            raise NotChanged("This entry is no longer in its file.")
        return self.changes.catalogue.entries(self.kind)[self.id]

    def rows(self) -> list[Row]:
        rows = rows_of(self.kind, self.entry)
        if isinstance(self.entry, Move) and not self.entry.technique:
            look = own_look(self.changes.catalogue, self.id)
            after_colour = [row.path for row in rows].index(("colour",)) + 1
            rows.insert(after_colour, replace(SHAPE, value=look and look.name))
        return rows

    def warnings(self) -> list[str]:
        within = f"{self.kind}.{self.id}."
        found = self.changes.catalogue.warnings
        return [
            NOBODY_HAS_IT if "nothing lists it" in each.cause else each.cause
            for each in found
            if f"{each.field}.".startswith(within)
        ]

    def chosen(self, row: Row) -> Choice:
        if row.path == SHAPE.path:
            return Choice(row.value.replace("-", " "), row.value) if row.value else BY_TRAITS
        return chosen_in(self.changes.catalogue, row)

    def choices(self, row: Row) -> list[Choice]:
        """For a row that adds a condition, an effect or a modifier, each value is a `Row`."""
        if row.path == SHAPE.path:
            looks = sorted(blast_looks(self.changes.catalogue), key=lambda each: not each.traits)
            named = ((each.name.replace("-", " ").capitalize(), each) for each in looks)
            return [BY_TRAITS, *(Choice(name, f"Like {it.name}", entry=it) for name, it in named)]
        if holds_fields(row):
            path = row.path if is_sparse(row.hint) else (*row.path, len(row.value))
            rows = (
                each for each in addable(self.entry, path) if each.field not in BESIDE_AN_EFFECT
            )
            unset = (replace(each, removable=True) for each in rows if not is_set(each))
            return [Choice(each.label, each, about=each.about) for each in unset]
        held = row.value if row.control == "add" else ()
        if isinstance(row.path[-1], int):
            held = [each for each in value_at(self.entry, row.path[:-1]) if each != row.value]
        found = choices_for(self.changes.catalogue, row)
        return [it for it in (nothing_for(row), *found) if it and it.value not in (held or ())]

    def example(self, row: Row) -> Any:
        """What a field starts as when it is added, or None if the player must be asked."""
        if row.control == "switch":
            return True
        if holds_fields(row):
            return None
        if row.control == "number" or dataclasses.is_dataclass(shape(row.hint).base):
            return examples()["fields"].get(row.field, 1)
        return None

    def type(self, row: Row, text: str) -> None:
        """Text is read as a file's would be. None at all clears the row."""
        text = text.strip()
        if row.path == ("name",):
            self._ids.append(rename(self.changes, self.kind, self.id, " ".join(text.split())))
        elif not text and row.removable:
            self.remove(row)
        elif not text and row.default is dataclasses.MISSING:
            raise NotChanged("This cannot be left empty.")
        elif not text or row.control != "number":
            self.set(row, text or row.default)
        else:
            reader = Coercer()
            if not (draft := reader.draft(Scalar(Place(""), text), row.hint, "")):
                raise NotChanged(reader.problems[0].cause)
            self.set(row, draft.value)

    def choose(self, row: Row, choice: Choice) -> Steps:
        """Returns the path of the row that now shows it."""
        if row.path == SHAPE.path:
            effects = self.changes.catalogue.effects
            set_look(self.changes, self.id, effects[choice.entry.id] if choice.entry else None)
        elif row.field == "technique":
            self._set_technique(row, choice)
        else:
            return self.set(row, choice.value)
        return row.path

    def set(self, row: Row, value: Any) -> Steps:
        """On a row that adds, the value is the new item or key. Returns the path that shows it."""
        edits, path, base = self._edits(row), row.path, shape(row.hint).base
        steps = [n for n, step in enumerate(path[:-1]) if isinstance(step, int)]
        if steps and value_at(self.entry, path[: steps[-1] + 1]) is None:  # a new effect
            beside = examples()["effects"].get(row.field, {})
            edits.change_list(path[: steps[-1]], come={row.field: value} | beside)
        elif isinstance(path[-1], int):
            edits.change_list(path[:-1], path[-1], value)
        elif base is tuple:
            edits.change_list(path, come=value)
            return (*path, len(row.value or ()))
        elif base is Mapping:
            if not plain(value) or plain(value) in map(plain, row.value or ()):
                raise NotChanged("It needs a word that it does not have yet.")
            edits.set((*path, value.casefold()), examples()["fields"].get(row.field, 1))
            return (*path, value.casefold())
        elif value in (None, "") or (row.field == "to" and value == row.default):
            edits.clear(path, value)
        else:
            edits.set(path, value)
        return path

    def remove(self, row: Row) -> None:
        """An effect goes with its last field, and an assist or an opening with its first."""
        path = row.path
        outer = shape(hint_at(type(self.entry), path[:-1])).base
        if dataclasses.is_dataclass(outer):
            if default_of(fields_of(outer)[row.field][0]) is dataclasses.MISSING:
                path = path[:-1]
                row = row_at(self.entry, path)
            if len(path) > 1 and isinstance(path[-2], int):
                doing = {it.field for it in addable(self.entry, path[:-1]) if is_set(it)}
                path = path[:-1] if doing <= {row.field, *BESIDE_AN_EFFECT} else path
        if isinstance(path[-1], int):
            self._edits(row).change_list(path[:-1], gone=path[-1])
        else:
            self._edits(row).clear(path, row.default)

    def _set_technique(self, row: Row, choice: Choice) -> None:
        """It takes the numbers of a move with that technique, and loses what only a blast has."""
        values: dict[Steps, Any] = {row.path: choice.value}
        values[("numbers",)] = dict(getattr(choice.entry, "numbers", {}))
        if choice.value:
            values |= {("traits",): [], ("shout",): []}
        self._edits(row).set_many(values)

    def _edits(self, row: Row) -> FieldEdits:
        about = f"{self.entry.name}'s {row.field.replace('_', ' ')}"
        return FieldEdits(self.changes, self.kind, self.id, about)


def holds_fields(row: Row) -> bool:
    """Whether it adds a condition, a modifier or an effect."""
    if row.control != "add":
        return False
    want = shape(row.hint)
    of_effects = want.base is tuple and dataclasses.is_dataclass(shape(want.arguments[0]).base)
    return of_effects or is_sparse(row.hint)
