"""Every place in a file that names an entry, found by following the definitions' types."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from game.content.catalogue import KINDS
from game.content.reading.coerce import fields_of, shape
from game.content.reading.spellings import key_meant
from game.rules.fields import kinds_in
from game.workshop.yaml_spans import MERGE, Span
from game.workshop.yaml_text import YamlText

KIT = "moves or forms or items"
# Fields that are plain text to the loader, but name an entry all the same.
LOOSE = {
    "sprite": "sprites",
    "head": "heads",
    **dict.fromkeys(("who", "to"), "characters"),
    **dict.fromkeys(("tricks", "signatures", "when_hurt", "forbids"), KIT),
}


class Mention(NamedTuple):
    span: Span  # a scalar, or a key
    holder: Span | None  # what goes if the entry is deleted; None leaves an empty list
    names: list[str]  # more than one in a list written as `masenko, saurken`


def entries_in(text: YamlText) -> Iterator[tuple[str, Span]]:
    """Each entry, with its kind."""
    for document in text.documents:
        for section in document.items:
            if (kind := key_meant(section.name, KINDS)) in KINDS:
                yield from ((kind, entry) for entry in (section.target or section).entries)


def mentions(text: YamlText, kind: str) -> list[Mention]:
    """Of any entry of that kind, last first, so that changing one does not move the next."""
    found = {
        mention.span.start: mention
        for of, entry in entries_in(text)
        for mention in _within(entry, KINDS[of], kind)
    }
    return [found[start] for start in sorted(found, reverse=True)]


def is_list_edit(span: Span | None) -> bool:
    """Whether it is `{add: [...], remove: [...]}`. An ability's step has a `remove` of one name."""
    if span and span.target:
        return is_list_edit(span.target)
    if not span or span.kind != "mapping":
        return False
    removed = span.child("remove")
    return bool(span.child("add") or (removed and removed.kind != "scalar"))


def _within(span: Span, hint: Any, kind: str, loose: str = "") -> Iterator[Mention]:
    span, want = span.target or span, shape(hint)
    if want.base is tuple:
        yield from _in_list(span, hint, kind, loose)
    elif span.kind == "scalar" and kind in kinds_in(want.ref or (want.base is str) * loose):
        yield Mention(span, span, [span.text])
    elif span.kind == "mapping":
        for value in span.items:
            yield from _in_field(value, hint, kind)


def _in_list(span: Span, hint: Any, kind: str, loose: str) -> Iterator[Mention]:
    item = shape(hint).arguments[0]
    of_records = dataclasses.is_dataclass(shape(item).base)
    if span.kind == "scalar" and kind in kinds_in(shape(item).ref):
        yield Mention(span, None, [name.strip() for name in span.text.split(",")])
    elif is_list_edit(span) or (span.kind == "mapping" and not of_records):
        for part in span.items:
            yield from _within(part, hint, kind, loose)
    else:
        for each in span.items if span.kind == "list" else [span]:
            yield from _within(each, item, kind, loose)


def _in_field(value: Span, outer: Any, kind: str) -> Iterator[Mention]:
    want = shape(outer)
    fields = fields_of(want.base) if dataclasses.is_dataclass(want.base) else {}
    if value.name == MERGE:
        for source in value.items if value.kind == "list" else [value]:
            yield from _within(source, outer, kind)
    elif want.base is Mapping:
        if value.key and kind in kinds_in(shape(want.arguments[0]).ref):
            yield Mention(value.key, value, [value.name])
        yield from _within(value, want.arguments[1], kind)
    elif (name := key_meant(value.name, fields)) in fields:
        yield from _within(value, fields[name][1], kind, LOOSE.get(name, ""))
