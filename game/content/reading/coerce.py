"""Nodes to drafts, guided by a definition's types.

This is where `5,000` becomes a number, `PL` the field `pl`, and one move a list of one.
"""

import dataclasses
import re
import types
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from game.content.problems import MOST_SUGGESTIONS, Problem, nearest, quoted, suggestion
from game.content.reading.colours import colour
from game.content.reading.corrections import as_its_main_field, nested, pairs_in
from game.content.reading.drafts import Draft as Draft
from game.content.reading.drafts import ListEdit
from game.content.reading.hints import Shape
from game.content.reading.hints import fields_of as fields_of
from game.content.reading.hints import shape as shape
from game.content.reading.item_counts import counted_items
from game.content.reading.numbers import number
from game.content.reading.spellings import key_meant
from game.content.reading.yaml_nodes import UNPRINTABLE, Branch, Node, Scalar
from game.rules.fields import COLOUR, LARGEST, Percent, kinds_in
from game.rules.parser import plain

MOST_REMOVED = 100  # from one list, since each is compared with every item

NOT_FIELDS = "Lines of the form 'key: value', with a space after the colon, belong here."

# Fields that hold the game's own words, which are lower case however a file writes them.
KEYWORDS = {"race", "technique", "defences", "heavy_bars", "sprite", "goal", "backdrop", "picture"}

# Fields of colours that have no pattern to say so.
_COLOUR_LISTS = {"palette", "sky", "ground"}
_YES, _NO = ("true", "yes", "on", "y"), ("false", "no", "off", "n")
_CONTROL = re.compile(
    f"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069{UNPRINTABLE}]"
)


class Coercer:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def fail(self, node: Node, path: str, cause: str, lines: tuple[str, ...] = ()) -> None:
        self.problems.append(Problem(node.place, cause, path, lines=lines))

    @property
    def has_time_to_advise(self) -> bool:
        return len(self.problems) < MOST_SUGGESTIONS

    def suggest(self, word: str, choices: Iterable[str]) -> str:
        return suggestion(word, choices) if self.has_time_to_advise else ""

    def draft(self, node: Node, hint: Any, path: str) -> Draft | None:
        """None if the node is unusable, with the reason added to `problems`."""
        want = shape(hint)
        if isinstance(node, Scalar) and node.comment and self._lost_to_comment(node, want, path):
            return None
        if want.optional and isinstance(node, Scalar) and node.empty:
            return Draft(node.place, None)
        if want.base is tuple:
            return self._list(node, want, path)
        if want.base is Mapping:
            return self._mapping(node, want, path)
        if dataclasses.is_dataclass(want.base):
            if want.optional and isinstance(node, Scalar) and plain(node.text) in (*_NO, "none"):
                return Draft(node.place, None)
            return self._record(node, want, path)
        if isinstance(node, Branch):
            self._fail_for_many(node, want, path)
            return None
        try:
            return Draft(node.place, self._scalar(node, want), want.ref)
        except ValueError as error:
            self.fail(node, path, str(error))
            return None

    def pairs(self, node: Node, path: str) -> list[tuple[Scalar, Node]]:
        """A mapping's entries, with `<<` merged in and duplicates reported."""
        if isinstance(node, Scalar) and node.empty:
            return []
        if not (isinstance(node, Branch) and node.mapping):
            self.fail(node, path, NOT_FIELDS)
            return []
        merged: dict[str, tuple[Scalar, Node]] = {}
        given: dict[str, tuple[Scalar, Node]] = {}
        for key, value in node.pairs:
            if not isinstance(key, Scalar) or _CONTROL.search(key.text) or "\n" in key.text:
                self.fail(key, path, "A key is one line of text, with no control characters.")
            elif key.text == "<<":
                many = isinstance(value, Branch) and not value.mapping
                for source in value.items[::-1] if isinstance(value, Branch) and many else [value]:
                    merged |= {plain(k.text) or k.text: (k, v) for k, v in self.pairs(source, path)}
            elif (same := plain(key.text) or key.text) in given:
                first = given[same][0].place.line
                self.fail(key, path, f"{quoted(key.text)} is given twice, first on line {first}.")
            else:
                given[same] = key, value
        return list((merged | given).values())

    def _fail_for_many(self, node: Branch, want: Shape, path: str) -> None:
        pairs = pairs_in(node)
        if not (want.ref and pairs):
            self.fail(node, path, "One value is expected here. Quote text that has [, { or ':'.")
            return
        kind, (key, value) = kinds_in(want.ref)[0], pairs[0]
        if pairs_in(value):
            lines = nested((kind, key.text), pairs_in(value))
        else:
            lines = nested((kind, "my-id"), pairs)
        cause = f"Only an id belongs here. Define the entry apart, under the top-level '{kind}':"
        self.fail(node, path, cause, lines)

    def _lost_to_comment(self, node: Scalar, want: Shape, path: str) -> bool:
        cause = f"YAML reads {quoted(node.comment)} as a comment. To keep it, put it all in quotes."
        if not node.text and (want.base is str or re.match("#[0-9a-fA-F]{6}", node.comment)):
            self.fail(node, path, cause)
            return True
        if want.base is str and node.comment[1:].isdecimal():  # as in Android #17
            self.problems.append(Problem(node.place, cause, path, warning=True))
        return False

    def _scalar(self, node: Scalar, want: Shape) -> Any:
        if _CONTROL.search(node.text):
            raise ValueError("A control character is not allowed.")
        text = node.text.strip()
        if len(text) > 1 and text[0] + text[-1] in ("“”", "‘’") and not node.quoted:
            text = text[1:-1]
        if want.base is str:
            return "" if node.empty else text
        if not text:
            raise ValueError("The value is missing.")
        if want.base is bool:
            if text.casefold() not in _YES + _NO:
                raise ValueError(f"{quoted(text)} is not true or false.")
            return text.casefold() in _YES
        if want.base is Literal:
            for choice in want.arguments:
                if plain(str(choice)) == plain(text):
                    return choice
            close = self.suggest(text, map(str, want.arguments))
            raise ValueError(f"{quoted(text)} is not known.{close}")
        if want.base is types.UnionType:
            return _amount(text, want)
        if want.percentage:
            text = text.removesuffix("%").rstrip()
        return number(text, whole=want.base is int, signed=want.signed)

    def _list(self, node: Node, want: Shape, path: str) -> Draft:
        item = shape(want.arguments[0])
        nodes: list[Node]
        if _is_list_edit(node, item):
            return self._list_edit(node, want, path)
        if isinstance(node, Branch):
            nodes = [node] if node.mapping else node.items
        elif (item.ref or item.base is Literal) and not node.empty:
            nodes = [Scalar(node.place, part) for part in node.text.split(",") if part.strip()]
        else:
            nodes = [] if node.empty else [node]
        for each in nodes[1:] if item.base is int else ():
            if isinstance(each, Scalar) and re.fullmatch("0[0-9]{2}", each.text):
                self.fail(each, path, "In a list, 5,000 could be two numbers. Write it as 5000.")
        drafts = [self.draft(each, want.arguments[0], path) for each in nodes]
        return Draft(node.place, [draft for draft in drafts if draft])

    def _list_edit(self, node: Node, want: Shape, path: str) -> Draft:
        lists: dict[str, list[Draft]] = {"add": [], "remove": []}
        for key, value in self.pairs(node, path):
            if plain(key.text) not in lists:
                self.fail(key, path, f"{quoted(key.text)} is not add or remove.")
            elif (draft := self._list(value, want, path)).edit:
                self.fail(value, path, f"A plain list belongs under {quoted(key.text)}.")
            else:
                lists[plain(key.text)] = draft.value
        if len(lists["remove"]) > MOST_REMOVED:
            self.fail(node, path, f"This removes over {MOST_REMOVED}. Give the whole list instead.")
            lists["remove"] = []
        item = shape(want.arguments[0])
        edit = ListEdit(lists["remove"], [], distinct=bool(item.ref) or item.base is Literal)
        return Draft(node.place, lists["add"], edit=edit)

    def _mapping(self, node: Node, want: Shape, path: str) -> Draft:
        key_hint, value_hint = want.arguments
        entries = {}
        if shape(key_hint).ref == "items" and value_hint is int:
            node = counted_items(node)
        if shape(key_hint).ref and _is_list_edit(node, shape(str), lists_only=True):
            self.fail(node, path, "This is not a list, so it has no add or remove. Give all of it.")
            return Draft(node.place, {}, merges=True)
        for key, value in self.pairs(node, path):
            name = self.draft(key, key_hint, path)
            draft = self.draft(value, value_hint, f"{path}.{key.text}")
            if name and draft:
                _lower_case(name)
                if isinstance(value, Branch):
                    draft.place = key.place
                entries[name.value] = draft
        return Draft(node.place, entries, shape(key_hint).ref, merges=not want.whole)

    def _record(self, node: Node, want: Shape, path: str) -> Draft:
        fields, given = fields_of(want.base), dict[str, Draft]()
        if isinstance(node, Scalar) and not node.empty:
            self.fail(node, path, NOT_FIELDS, as_its_main_field(node, want.base, path))
            return Draft(node.place, given, merges=True)
        for key, value in self.pairs(node, path):
            name = key_meant(key.text, fields)
            if name not in fields:
                self._fail_for_field(key, value, want.base, path)
            elif name in given:
                cause = f"{quoted(key.text)} is '{name}', given already on line"
                self.fail(key, path, f"{cause} {given[name].place.line}.")
            elif draft := self._field(value, name, *fields[name], f"{path}.{name}"):
                if isinstance(value, Branch):
                    draft.place = key.place
                given[name] = draft
        return Draft(node.place, given, merges=True)

    def _field(
        self, node: Node, name: str, field: dataclasses.Field[Any], hint: Any, path: str
    ) -> Draft | None:
        if name == "multiplier" and isinstance(node, Scalar):
            node = dataclasses.replace(node, text=node.text.strip("xX× "))
        if (draft := self.draft(node, hint, path)) is None:
            return None
        if name in KEYWORDS:
            _lower_case(draft)
        if name in _COLOUR_LISTS or field.metadata.get("pattern") == COLOUR:
            self._to_colours(draft, path)
        if draft.edit and isinstance(field.default, tuple):
            draft.edit.default = [Draft(node.place, each) for each in field.default]
        return draft

    def _to_colours(self, draft: Draft, path: str) -> None:
        if isinstance(draft.value, dict):
            for key, each in draft.value.items():
                self._to_colours(each, f"{path}.{key}")
        elif isinstance(draft.value, list):
            for each in (*draft.value, *(draft.edit.removed if draft.edit else ())):
                self._to_colours(each, path)
        elif isinstance(draft.value, str):
            try:
                draft.value = colour(draft.value, self.has_time_to_advise)
            except ValueError as error:
                self.problems.append(Problem(draft.place, str(error), path))
                draft.value = "#000000"  # so that it is reported only once

    def _fail_for_field(self, key: Scalar, value: Node, definition: Any, path: str) -> None:
        fields, cause = fields_of(definition), f"{quoted(key.text)} is not a field."
        if not self.has_time_to_advise:
            self.fail(key, path, cause)
            return
        for name, (_, hint) in fields.items():
            inner = shape(hint).base
            own = fields_of(inner) if dataclasses.is_dataclass(inner) else {}
            if key_meant(key.text, own) in own and not nearest(key.text, fields, likeness=0.8):
                lines = nested([name], [(key, value)])
                self.fail(key, path, f"{cause} It belongs under '{name}':", lines)
                return
        held = pairs_in(value)
        if held and all(key_meant(each.text, fields) in fields for each, _ in held):
            self.fail(key, path, f"{cause} What it holds belongs in its place:", nested([], held))
        else:
            close = self.suggest(plain(key.text), (field for field in fields if field != "id"))
            self.fail(key, path, cause + close)


def _is_list_edit(node: Node, item: Shape, lists_only: bool = False) -> bool:
    given = {plain(key.text): value for key, value in pairs_in(node)}
    own = fields_of(item.base) if dataclasses.is_dataclass(item.base) else {}
    # An ability's step has a `remove` of its own, which takes one name and never a list.
    return any(
        key in given and (isinstance(given[key], Branch) or not (lists_only or key in own))
        for key in ("add", "remove")
    )


def _lower_case(draft: Draft) -> None:
    if isinstance(draft.value, str):
        draft.value = draft.value.casefold()
    elif isinstance(draft.value, list | dict):
        for each in draft.value.values() if isinstance(draft.value, dict) else draft.value:
            _lower_case(each)


def _amount(text: str, want: Shape) -> float | Percent:
    """A whole number or a percentage, which is the one union that a file can hold."""
    if set(want.arguments) != {int, Percent}:
        raise TypeError(f"A file cannot hold a union of {want.arguments}.")
    value = number(text.removesuffix("%").rstrip(), whole=True, signed=want.signed)
    if abs(value) > LARGEST:
        raise ValueError(f"{quoted(text)} is too large.")
    return Percent(f"{value}%") if text.endswith("%") else value
