"""The content format as a JSON Schema, for editors to complete and check against.

It is built from the same hints as `coerce`, not by pydantic, since it describes files and not
definitions: any entry may be a patch, so no field is required, and `5,000` is a number.
"""

import dataclasses
import json
from collections.abc import Mapping
from pathlib import Path
from types import UnionType
from typing import Any, Literal

from game.content.as_written import default_of
from game.content.catalogue import KINDS
from game.content.manifest import Pack
from game.content.packs import built_in_folder
from game.content.reading.coerce import fields_of, shape

Schema = dict[str, Any]

_BOUNDS = {"ge": "minimum", "le": "maximum", "pattern": "pattern"}


def schema_file() -> Path:
    return built_in_folder() / "schema.json"


def schema_text() -> str:
    return json.dumps(schema(), indent=1) + "\n"


def schema() -> Schema:
    records: dict[str, Schema] = {}
    kinds = {
        kind: {
            "description": f"Entries by id. {summary(definition)}".strip(),
            "type": ["object", "null"],
            "additionalProperties": _value(definition, records),
        }
        for kind, definition in KINDS.items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "Five Count content",
        "description": "An entry whose id is already known changes only the fields that it gives.",
        "type": ["object", "null"],
        "properties": {"pack": _value(Pack, records), **kinds},
        "patternProperties": {r"^(_|\.|x-)": {"description": "Ignored: a home for anchors."}},
        "additionalProperties": False,
        "definitions": records,
    }


def summary(definition: type) -> str:
    """The first paragraph of its docstring, unless that is only a dataclass's signature."""
    text = (definition.__doc__ or "").split("\n\n")[0]
    return "" if text.startswith(f"{definition.__name__}(") else " ".join(text.split())


def _value(hint: Any, records: dict[str, Schema]) -> Schema:
    want = shape(hint)
    found: Schema
    if dataclasses.is_dataclass(want.base):
        found = _record(want.base, records)
    elif want.base is tuple:
        item = _value(want.arguments[0], records)
        whole = {"type": "array", "items": item}
        changes = dict.fromkeys(("add", "remove"), whole)
        edit = {"type": "object", "properties": changes, "additionalProperties": False}
        found = {"anyOf": [whole, item, edit]}
    elif want.base is Mapping:
        found = {"type": "object", "additionalProperties": _value(want.arguments[1], records)}
        if (keys := shape(want.arguments[0])).base is Literal:
            found["propertyNames"] = {"enum": list(keys.arguments)}
    elif want.base is Literal:
        found = {"enum": list(want.arguments)}
    elif want.base in (int, float, UnionType):
        number = "number" if want.base is float else "integer"
        sign = "[-+]?" if want.signed else ""
        percent = "%?" if want.percentage or want.base is UnionType else ""
        pattern = rf"^{sign}[0-9][0-9,_]*(\.[0-9]+)?{percent}$"
        found = {"type": [number, "string"], "pattern": pattern}
    else:
        found = {"type": "boolean" if want.base is bool else ["string", "number"]}
    return {"anyOf": [found, {"type": "null"}]} if want.optional else found


def _record(definition: Any, records: dict[str, Schema]) -> Schema:
    name = definition.__name__.removesuffix("Definition")
    if name not in records:
        fields: Schema = {}
        records[name] = {
            "description": summary(definition),
            "type": ["object", "null"],
            "properties": fields,
            "additionalProperties": False,
        }
        for key, (field, hint) in fields_of(definition).items():
            value, checks = _value(hint, records), field.metadata
            fields[key] = {"description": checks["description"]}
            fields[key] |= {"allOf": [value]} if "$ref" in value else value
            fields[key] |= {word: checks[each] for each, word in _BOUNDS.items() if each in checks}
            if shape(hint).base is str and "max_length" in checks:
                fields[key]["maxLength"] = checks["max_length"]
            if (default := default_of(field)) is not dataclasses.MISSING and "$ref" not in value:
                fields[key]["default"] = default
    return {"$ref": f"#/definitions/{name}"}
