"""A definition's fields and their types, taken apart."""

import dataclasses
import types
import typing
from dataclasses import dataclass
from functools import cache
from typing import Any

from game.rules.fields import PERCENTAGE, SIGNED, WHOLE, Ref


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
