"""Setting one field of an entry in its file, however the file spells that field."""

import dataclasses
from collections.abc import Callable
from typing import Any

from game.content.as_written import as_data, given_fields
from game.content.catalogue import KINDS, Catalogue
from game.content.reading.coerce import fields_of, shape
from game.rules.fields import kinds_in
from game.rules.names import plain
from game.workshop.changes import USE_THE_TEXT, Changes, NotChanged, OpenFile
from game.workshop.references import is_list_edit
from game.workshop.yaml_spans import Steps


def value_at(record: Any, path: Steps) -> Any:
    """None where the path leads nowhere."""
    for step in path:
        if dataclasses.is_dataclass(record):
            record = getattr(record, fields_of(type(record))[str(step)][0].name)
        elif isinstance(step, int):
            record = record[step] if step < len(record or ()) else None
        else:
            record = (record or {}).get(step)
    return record


def hint_at(hint: Any, path: Steps) -> Any:
    for step in path:
        want = shape(hint)
        if dataclasses.is_dataclass(want.base):
            hint = fields_of(want.base)[str(step)][1]
        else:
            hint = want.arguments[0 if want.base is tuple else 1]
    return hint


def as_written(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return given_fields(value)
    return [as_written(each) for each in value] if isinstance(value, tuple) else as_data(value)


class FieldEdits:
    """Paths start inside the entry. Each method saves, or raises `NotChanged`."""

    def __init__(self, changes: Changes, kind: str, id: str, about: str) -> None:
        self.changes, self.kind, self.id, self.about = changes, kind, id, about
        self.path = changes.path_of(kind, id)

    def set(self, path: Steps, value: Any) -> None:
        self._edit(lambda file: file.set(self._opened(file, path), value))

    def set_many(self, values: dict[Steps, Any]) -> None:
        def write(file: OpenFile) -> None:
            for path, value in values.items():
                if value or self._value(path):
                    file.set(self._opened(file, path), value)

        self._edit(write)

    def clear(self, path: Steps, default: Any = None) -> None:
        """Take its line out. If a patch or a merge would then show through, say the default."""

        def take_out(file: OpenFile) -> None:
            span = file.find(self._opened(file, path))
            outer = span and span.parent
            only_field = outer and len(outer.items) == 1 and outer.key and len(path) > 1
            if span:
                file.remove(outer if outer and only_field else span)

        def say_default(file: OpenFile) -> None:
            outer = self._value(path[:-1])
            if dataclasses.is_dataclass(outer):
                file.set(self._opened(file, path), default)
            else:
                kept = {key: each for key, each in outer.items() if key != path[-1]}
                file.set(self._opened(file, path[:-1]), kept)

        def is_clear(catalogue: Catalogue) -> bool:
            return as_data(self._value(path, catalogue)) in (None, default)

        self._edit(take_out, say_default, until=is_clear)

    def change_list(self, path: Steps, gone: int | None = None, come: Any = None) -> None:
        """Take out the item at `gone`, put in `come`, or put the one in the other's place."""
        old = as_written(self._value(path) or ())
        at = len(old) if gone is None else gone
        wanted = [*old[:at], *([] if come is None else [come]), *old[at + 1 :]]
        of_records = dataclasses.is_dataclass(shape(hint_at(KINDS[self.kind], (*path, 0))).base)

        def write(file: OpenFile, thoroughly: bool = False) -> None:
            whole = self._opened(file, (*path, 0) if of_records else path)[: len(path) + 2]
            span = file.find(whole)
            written = span and (span.target or span)
            if written and written.kind == "mapping" and not of_records:
                if gone is not None:
                    self._move(file, path, old[gone], "add", "remove", thoroughly)
                if come is not None:
                    self._move(file, path, come, "remove", "add", thoroughly)
            elif thoroughly or not span or span.kind != "list" or len(span.items) != len(old):
                file.set(whole, wanted)
            elif gone is None:
                file.append(span, come)
            elif come is None:
                file.remove(span.items[gone])
            else:
                file.replace(span.items[gone], come)

        def is_done(catalogue: Catalogue) -> bool:
            now = self._value(path, catalogue) or ()
            return len(now) == len(wanted) if of_records else sorted(now) == sorted(wanted)

        self._edit(write, lambda file: write(file, thoroughly=True), until=is_done)

    def _move(
        self, file: OpenFile, path: Steps, item: str, out_of: str, into: str, thoroughly: bool
    ) -> None:
        """In `{add, remove}`, striking it from one list is tried before adding to the other."""
        whole = (self.kind, self.id, *path)
        ref = shape(hint_at(KINDS[self.kind], (*path, 0))).ref
        names = [self.changes.catalogue.stack.names[kind] for kind in kinds_in(ref)]

        def is_it(name: object) -> bool:
            said = plain(str(name))
            return said == plain(item) or any(each.get(said) == item for each in names)

        def listed(key: str) -> list[Any]:
            edit = file.find(whole)
            given = {plain(name): each for name, each in (edit.data() if edit else {}).items()}
            if isinstance(found := given.get(key) or [], list):
                return found
            return [each.strip() for each in str(found).split(",")] if ref else [found]

        struck = [n for n, each in enumerate(listed(out_of)) if is_it(each)]
        for n in reversed(struck):
            if (span := file.find((*whole, out_of))) and span.kind == "list":
                file.remove(span.items[n])
            else:
                file.set((*whole, out_of), [each for each in listed(out_of) if not is_it(each)])
        if (thoroughly or not struck) and not any(map(is_it, listed(into))):
            if (span := file.find((*whole, into))) and span.kind == "list":
                file.append(span, item)
            else:
                file.set((*whole, into), [*listed(into), item])

    def _opened(self, file: OpenFile, path: Steps) -> Steps:
        """The path in the file. A list on the way that is only inherited is written out."""
        for depth in range(1, len(path)):
            outer, whole = path[:depth], (self.kind, self.id, *path[:depth])
            want, span = shape(hint_at(KINDS[self.kind], outer)), file.find(whole)
            if want.base is tuple and is_list_edit(span):
                raise NotChanged(f"This list is written as add and remove. {USE_THE_TEXT}")
            is_otherwise = not span or (want.whole and span.kind != "mapping")
            if (want.base is tuple or want.whole) and is_otherwise and self._value(outer):
                file.set(whole, as_written(self._value(outer)))
        return (self.kind, self.id, *path)

    def _value(self, path: Steps, catalogue: Catalogue | None = None) -> Any:
        return value_at((catalogue or self.changes.catalogue).entries(self.kind).get(self.id), path)

    def _edit(
        self,
        *ways: Callable[[OpenFile], object],
        until: Callable[[Catalogue], bool] = lambda _: True,
    ) -> None:
        self.changes.edit(self.about, self.path, *ways, until=until)
