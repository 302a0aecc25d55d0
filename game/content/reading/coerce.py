"""Nodes to drafts, guided by a definition's types.

This is where `5,000` becomes a number, `PL` the field `pl`, and one move a list of one.
"""

import dataclasses
import re
import types
import typing
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from game.content.problems import MOST_SUGGESTIONS, Problem, quoted, suggestion
from game.content.reading.drafts import Draft as Draft
from game.content.reading.drafts import ListEdit
from game.content.reading.yaml_nodes import UNPRINTABLE, Branch, Node, Scalar
from game.rules.fields import LARGEST, PERCENTAGE, SIGNED, WHOLE, Percent, Ref
from game.rules.parser import plain


@dataclass(frozen=True)
class Shape:
    """A type hint, taken apart once. A union's `base` is `UnionType`, and its arms are kept."""

    base: Any
    arguments: tuple[Any, ...]
    optional: bool
    ref: str
    whole: bool
    signed: bool = False
    percentage: bool = False


@cache
def shape(hint: Any) -> Shape:
    optional, marks = False, []
    while (origin := typing.get_origin(hint)) in (typing.Annotated, typing.Union, types.UnionType):
        first, *rest = parts = typing.get_args(hint)
        if origin is typing.Annotated:
            hint = first
            marks += rest
            continue
        arms = tuple(arm for arm in parts if arm is not type(None))
        optional |= len(arms) < len(parts)
        if len(arms) > 1:
            return Shape(types.UnionType, arms, optional, "", False, SIGNED in marks)
        (hint,) = arms
    ref = next((mark.kind for mark in marks if isinstance(mark, Ref)), "")
    flags = (mark in marks for mark in (WHOLE, SIGNED, PERCENTAGE))
    return Shape(origin or hint, typing.get_args(hint), optional, ref, *flags)


def fields_of(definition: Any) -> dict[str, tuple[dataclasses.Field[Any], Any]]:
    """Each field and its type hint, by the name that a file gives it."""
    return _fields_of(definition)  # apart, since mypy takes a dataclass's type for unhashable


@cache
def _fields_of(definition: Any) -> dict[str, tuple[dataclasses.Field[Any], Any]]:
    hints = typing.get_type_hints(definition, include_extras=True)
    return {
        field.metadata.get("alias", field.name): (field, hints[field.name])
        for field in dataclasses.fields(definition)
    }


NOT_FIELDS = "Lines of the form 'key: value', with a space after the colon, belong here."

# Fields that hold the game's own words, which are lower case however a file writes them.
KEYWORDS = {"race", "technique", "defences", "heavy_bars", "sprite", "goal", "backdrop", "picture"}

_NUMBER = re.compile(
    r"[-+]?([0-9]{1,30}|[0-9]{1,3}([, _'][0-9]{3}){1,9}|(?=\.[0-9]))(\.[0-9]{1,30})?"
)
_YES, _NO = ("true", "yes", "on", "y"), ("false", "no", "off", "n")
_CONTROL = re.compile(
    f"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069{UNPRINTABLE}]"
)


class Coercer:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def fail(self, node: Node, path: str, cause: str) -> None:
        self.problems.append(Problem(node.place, cause, path))

    def suggest(self, word: str, choices: Iterable[str]) -> str:
        return suggestion(word, choices) if len(self.problems) < MOST_SUGGESTIONS else ""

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
            self.fail(node, path, "One value is expected here. Quote text that has [, { or ':'.")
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
        return _number(text, whole=want.base is int, signed=want.signed)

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
        item = shape(want.arguments[0])
        edit = ListEdit(lists["remove"], [], distinct=bool(item.ref) or item.base is Literal)
        return Draft(node.place, lists["add"], edit=edit)

    def _mapping(self, node: Node, want: Shape, path: str) -> Draft:
        key_hint, value_hint = want.arguments
        entries = {}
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
        fields, given = fields_of(want.base), {}
        for key, value in self.pairs(node, path):
            name = plain(key.text).replace(" ", "_")
            if name not in fields:
                close = self.suggest(name, (field for field in fields if field != "id"))
                self.fail(key, path, f"{quoted(key.text)} is not a field.{close}")
            elif draft := self.draft(value, fields[name][1], f"{path}.{name}"):
                if name in KEYWORDS:
                    _lower_case(draft)
                if isinstance(value, Branch):
                    draft.place = key.place
                if draft.edit and isinstance(default := fields[name][0].default, tuple):
                    draft.edit.default = [Draft(key.place, each) for each in default]
                given[name] = draft
        return Draft(node.place, given, merges=True)


def _is_list_edit(node: Node, item: Shape) -> bool:
    if not (isinstance(node, Branch) and node.mapping):
        return False
    given = {plain(key.text): value for key, value in node.pairs if isinstance(key, Scalar)}
    own = fields_of(item.base) if dataclasses.is_dataclass(item.base) else {}
    # An ability's step has a `remove` of its own, which takes one name and never a list.
    return any(
        key in given and (key not in own or isinstance(given[key], Branch))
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
    value = _number(text.removesuffix("%").rstrip(), whole=True, signed=want.signed)
    if abs(value) > LARGEST:
        raise ValueError(f"{quoted(text)} is too large.")
    return Percent(f"{value}%") if text.endswith("%") else value


def _number(text: str, whole: bool, signed: bool = False) -> float:
    text = re.sub("^[−–]", "-", text)  # as a word processor or this game's own log writes a minus
    if text.endswith("%"):
        raise ValueError(f"{quoted(text)} is a percentage, and this takes only a plain number.")
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"{quoted(text)} is not a number. Write it like 5000, 5,000 or 1.5.")
    digits, _, fraction = re.sub("[, _']", "", text).partition(".")
    if whole and len(fraction) == 3:
        raise ValueError(f"{quoted(text)} is ambiguous. Write {digits}{fraction} or {digits}.")
    if whole and fraction.strip("0"):
        raise ValueError(f"{quoted(text)} is not a whole number.")
    if not digits.strip("+-"):  # as in .5
        digits += "0"
    value = int(digits) if whole else float(f"{digits}.{fraction}0")
    if value < 0 and not signed:
        raise ValueError(f"{quoted(text)} is negative.")
    if abs(value) > LARGEST * LARGEST * 100:
        raise ValueError(f"{quoted(text)} is too large.")
    return value
