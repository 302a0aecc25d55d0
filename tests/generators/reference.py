"""The field reference in docs/fields.md. Run this to rewrite it, and content/schema.json."""

import dataclasses
import json
from collections.abc import Mapping
from pathlib import Path
from types import UnionType
from typing import Literal

from game.content.as_written import default_of
from game.content.catalogue import KINDS
from game.content.manifest import Pack
from game.content.reading.coerce import fields_of, shape
from game.content.schema import schema_file, schema_text, summary

DOCS = Path(__file__).parents[2] / "docs"
FIELDS = DOCS / "fields.md"
MARK = "<!-- Made from the definitions by `python -m tests.generators.reference`. -->\n"
PLAIN = {str: "text", int: "whole number", float: "number", bool: "true or false"}
FILLED_IN = {"name": "the id"}
FILLED_IN_A_SHEET = dict.fromkeys(("hp", "energy", "speed", "int"), "the reference sheet's") | {
    "tail": "true for a saiyan"
}


def reference():
    titles = {definition: kind for kind, definition in KINDS.items()} | {Pack: "pack"}
    waiting, lines = list(titles), []

    def written(hint):
        want = shape(hint)
        if dataclasses.is_dataclass(want.base):
            if want.base not in titles:
                titles[want.base] = want.base.__name__.removesuffix("Definition")
                waiting.append(want.base)
            return f"[{titles[want.base]}](#{titles[want.base].lower()})"
        if want.base is tuple:
            return f"list of {written(want.arguments[0])}"
        if want.base is Mapping:
            return "{{{}: {}}}".format(*map(written, want.arguments))
        if want.base is UnionType:
            return "whole number or percentage" + (", + or −" if want.signed else "")
        if want.base is Literal:
            return " / ".join(f"`{choice}`" for choice in want.arguments)
        return f"→ {want.ref}" if want.ref else PLAIN[want.base]

    for definition in waiting:
        title = titles[definition]
        lines += ["", f"## {title}", ""]
        if summary(definition):
            lines += [summary(definition), ""]
        lines += ["| field | value | default | meaning |", "| --- | --- | --- | --- |"]
        filled = dict(FILLED_IN) if title in KINDS else {}
        filled |= FILLED_IN_A_SHEET if title == "characters" else {}
        for key, (field, hint) in fields_of(definition).items():
            default = filled.get(key) or _default(field)
            about = field.metadata["description"].replace("|", "\\|")
            lines.append(f"| `{key}` | {written(hint)}{_range(field)} | {default} | {about} |")
    return "\n".join(lines) + "\n"


def _default(field):
    default = default_of(field)
    if field.name == "id":
        return "the key"
    if default is dataclasses.MISSING:
        return ""
    if dataclasses.is_dataclass(field.default):
        return "its own defaults"
    return "none" if default in (None, "", [], {}) else f"`{json.dumps(default)}`"


def _range(field):
    least, most = field.metadata.get("ge", 0), field.metadata.get("le", 10**9)
    if least < 0:
        return ", + or −"
    if most < 10**6:
        return f", {least:,} to {most:,}"
    return f", from {least:,}" if least else ""


def fields_page():
    return FIELDS.read_text("utf-8").partition(MARK)[0] + MARK + reference()


if __name__ == "__main__":
    FIELDS.write_text(fields_page(), "utf-8")
    schema_file().write_text(schema_text(), "utf-8")
