"""Drafts to definitions: look up references, fill in defaults, and validate them with pydantic."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterable, Mapping
from functools import cache
from types import UnionType
from typing import TYPE_CHECKING, Any, Literal, TypeVar, cast

from game.content.catalogue import KINDS, STANDARD, Catalogue, MergedDrafts
from game.content.problems import MOST_SUGGESTIONS, Problem, quoted, suggestion
from game.content.reading.coerce import NOT_FIELDS, Draft, fields_of, shape
from game.content.reading.colours import QUOTE_COLOURS as QUOTE_COLOURS
from game.content.sequels import forerunners, with_earlier_bosses, with_inherited
from game.rules.fields import kinds_in
from game.rules.parser import plain

if TYPE_CHECKING:
    from pydantic import TypeAdapter
    from pydantic_core import ErrorDetails

T = TypeVar("T")
Steps = tuple[int | str, ...]

SAIYAN = "saiyan"

_CAUSES = {
    "missing": "This field is required.",
    "greater_than_equal": "This must be at least {ge:,}.",
    "less_than_equal": "This can be at most {le:,}.",
    "string_too_short": "This is empty or too short.",
    "string_too_long": "This can be at most {max_length} characters long.",
    "too_short": "This needs at least {min_length}.",
    "too_long": "This can hold at most {max_length}.",
}


@cache
def adapter(definition: Any) -> TypeAdapter[Any]:
    from pydantic import ConfigDict, TypeAdapter  # slow to import, and often not needed

    # A dataclass takes no config of its own, but inherits that of the type around it.
    return TypeAdapter(list[definition], config=ConfigDict(extra="forbid", allow_inf_nan=False))


class Validator:
    def __init__(
        self, stack: MergedDrafts, known: list[Problem], unread: Iterable[str] = ()
    ) -> None:
        """A name found in `unread`, the text of broken files, is not reported as unknown."""
        self.stack = stack
        self.problems = list(known)
        self._faulty = {problem.field for problem in known if not problem.warning}
        self._fieldless = {problem.field for problem in known if problem.cause == NOT_FIELDS}
        self._reported: set[int] = set()
        self._unread = {plain(key) for text in unread for key in _keys_and_values(text)}

    def entries(self, kind: str, base: Catalogue | None = None) -> dict[str, Any]:
        """A faulty entry gets a stand-in. What `base` has validated already is reused."""
        passed, validated = (base.entries(kind), base.stack.drafts[kind]) if base else ({}, {})
        standard = self.stack.drafts["rules"].get(STANDARD)
        if base and kind in ("rules", "characters"):
            validated = validated if standard is base.stack.drafts["rules"].get(STANDARD) else {}
        entries = {}
        for id, draft in self.stack.drafts[kind].items():
            if validated.get(id) is draft:
                entries[id] = passed[id]
            else:
                filled = self._with_defaults(kind, id, draft)
                entries[id], _ = self._validate(KINDS[kind], filled, f"{kind}.{id}")
        return entries

    def build(self, definition: type[T], draft: Draft, path: str) -> T | None:
        built, sound = self._validate(definition, draft, path)
        return built if sound else None

    def _validate(self, definition: type[T], draft: Draft, path: str) -> tuple[T, bool]:
        from pydantic import ValidationError

        data = self._data(draft, path)
        try:
            return adapter(cast(type, definition)).validate_python([data])[0], True
        except ValidationError as error:
            details = error.errors(include_url=False, include_input=False)
        for detail in details:
            self._report(draft, path, detail)
        return _stand_in(definition, data, {detail["loc"][1:] for detail in details}, ()), False

    def _with_defaults(self, kind: str, id: str, draft: Draft) -> Draft:
        standard = self.stack.drafts["rules"].get(STANDARD)
        given, defaults = draft.value, dict[str, Draft]()
        if "id" in given and plain(given["id"].value) != plain(id):
            cause = f"The id is the key above, {quoted(id)}. Change that, and drop this line."
            self._fail(given["id"], f"{kind}.{id}.id", cause)
        if kind == "rules" and standard:
            own = ("id", "name", "about")
            inherited = {key: each for key, each in standard.value.items() if key not in own}
            given = draft.over(Draft(draft.place, inherited, merges=True)).value
        if kind == "campaigns":
            names, campaigns = self.stack.names[kind], self.stack.drafts[kind]
            earlier = forerunners(campaigns, draft, lambda name: names.get(plain(name), name))
            given = with_inherited(with_earlier_bosses(draft, earlier), earlier).value
        if kind == "characters":
            if standard and "reference" in standard.value:
                defaults |= standard.value["reference"].value
            race = given["race"].value if "race" in given else ""
            defaults["tail"] = Draft(draft.place, plain(race) == SAIYAN)
        named = Draft(draft.place, id)
        return Draft(draft.place, {"name": named} | defaults | given | {"id": named})

    def _data(self, draft: Draft, path: str) -> Any:
        value = draft.value
        if isinstance(value, list):
            return [self._data(each, path) for each in value]
        if not isinstance(value, dict):
            return self._id(draft.ref, value, draft, path)
        chosen: dict[Any, Draft] = {}
        for key, each in value.items():
            id = self._id(draft.ref, key, each, path)
            if id in chosen and chosen[id].place.file == each.place.file:
                self._fail(each, path, f"{quoted(key)} is {quoted(id)}, which is given twice.")
            chosen[id] = each
        return {id: self._data(each, f"{path}.{id}") for id, each in chosen.items()}

    def _id(self, kind: str, name: Any, draft: Draft, path: str) -> Any:
        if not kind:
            return name
        kinds = kinds_in(kind)
        # Where two kinds would do, an id in either comes before a name in the other.
        found = [id for each in kinds if (id := self.stack.names[each].get(plain(name)))]
        if found:
            return min(found, key=lambda id: plain(id) != plain(name))
        if plain(name) not in self._unread:
            close = ""
            if len(self.problems) < MOST_SUGGESTIONS:
                ids = [id for each in kinds for id in self.stack.drafts[each]]
                names = {key: id for each in kinds for key, id in self.stack.names[each].items()}
                close = suggestion(name, ids, names)
            self._fail(draft, path, f"{quoted(name)} is not in {kind}.{close}")
        return name

    def _fail(self, draft: Draft, path: str, cause: str) -> None:
        self.problems.append(Problem(draft.place, cause, path))

    def _report(self, draft: Draft, path: str, detail: ErrorDetails) -> None:
        entry = path
        for step in detail["loc"][1:]:
            if isinstance(draft.value, dict):
                draft = draft.value.get(step, draft)
                path += f".{step}"
            elif isinstance(draft.value, list) and isinstance(step, int):
                draft = draft.value[step] if step < len(draft.value) else draft
        if detail["type"] == "missing":
            # A value that was given but unreadable has been reported already.
            reference = f"rules.{STANDARD}.reference.{path.rpartition('.')[2]}"
            inherited = path.replace(entry, f"rules.{STANDARD}") if "rules." in entry else ""
            if self._faulty & {path, reference, inherited or path}:
                return
            if path.rpartition(".")[0] in self._fieldless:
                return
        elif id(draft) in self._reported:
            return  # one value, inherited by several entries
        elif draft.place.line and not isinstance(draft.value, str):
            self._reported.add(id(draft))
        if detail["type"] in _CAUSES:
            cause = _CAUSES[detail["type"]].format(**detail.get("ctx", {})).replace(".0.", ".")
        elif detail["type"] == "string_pattern_mismatch" and "#" in detail["msg"]:
            cause = QUOTE_COLOURS
        else:
            cause = f"{detail['msg'].replace('Input', 'This', 1)}."
        self._fail(draft, path, cause)


def _keys_and_values(text: str) -> list[str]:
    return re.split(r"[:\n{}\[\],]", text)


def _stand_in(hint: Any, data: Any, bad: set[Steps], steps: Steps) -> Any:
    """What can be kept of a faulty value, so that the checks can go on to find its other faults."""
    want = shape(hint)
    data = None if steps in bad else data
    if data is None and want.optional:
        return None
    if dataclasses.is_dataclass(want.base):
        given = {
            field.name: _stand_in(inner, (data or {}).get(key), bad, (*steps, key))
            for key, (field, inner) in fields_of(want.base).items()
            if (key in (data or {})) != ((*steps, key) in bad) or _is_required(field)
        }
        return cast(type, want.base)(**given)
    if want.base is tuple:
        items = enumerate(data or ())
        return tuple(_stand_in(want.arguments[0], each, bad, (*steps, n)) for n, each in items)
    if want.base is Mapping:
        pairs = (data or {}).items()
        return {key: _stand_in(want.arguments[1], each, bad, (*steps, key)) for key, each in pairs}
    if data is not None:
        return data
    if want.base is UnionType:
        return _stand_in(want.arguments[0], None, bad, steps)
    if want.base is Literal:
        return want.arguments[0]
    return "" if want.base is str else want.base(1)


def _is_required(field: dataclasses.Field[Any]) -> bool:
    return field.default is dataclasses.MISSING and field.default_factory is dataclasses.MISSING
