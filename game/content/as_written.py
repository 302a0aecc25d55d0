"""Definitions turned back into the plain data that a file would give."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from game.content.reading.hints import fields_of


def as_data(value: Any) -> Any:
    """A definition as a file would give it, with its defaults filled in."""
    if dataclasses.is_dataclass(value):
        fields = fields_of(type(value))
        return {key: as_data(getattr(value, each.name)) for key, (each, _) in fields.items()}
    if isinstance(value, Mapping):
        return {key: as_data(each) for key, each in value.items()}
    return [as_data(each) for each in value] if isinstance(value, tuple) else value


def default_of(field: dataclasses.Field[Any]) -> Any:
    """As a file would give it, or `dataclasses.MISSING`."""
    factory = field.default_factory
    default = field.default if factory is dataclasses.MISSING else factory()
    return default if default is dataclasses.MISSING else as_data(default)


def given_fields(record: Any) -> dict[str, Any]:
    """Its fields, but for the id and whatever is at its default."""
    given = {}
    for key, (field, _) in fields_of(type(record)).items():
        value = getattr(record, field.name)
        # A tail's default follows the race, so a Saiyan without one must say so.
        tailless = key == "tail" and getattr(record, "race", "") == "saiyan"
        if key != "id" and (tailless or as_data(value) != default_of(field)):
            given[key] = _without_defaults(value)
    return given


def _without_defaults(value: Any) -> Any:
    if dataclasses.is_dataclass(value):
        return given_fields(value)
    if isinstance(value, dict):
        return {key: _without_defaults(each) for key, each in value.items()}
    return [_without_defaults(each) for each in value] if isinstance(value, tuple) else value
