"""Where each value lies in a file's text, as ruamel.yaml's parser finds it."""

import re
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml import YAML, events

from game.content.reading.spellings import key_meant
from game.rules.names import plain

MERGE = "<<"
FREE_KEYS = ("words", "typed", "numbers", "palette", "items")  # whose keys are not fields
Step = str | int  # a key, or a place in a list
Steps = tuple[Step, ...]

_ANCHOR_AND_TAG = re.compile(r"([&!][^\s,\]}]*\s*)*")
_COLON = re.compile(r" *:( +[&!][^\s,\]}]*)*")


@dataclass(eq=False)
class Span:
    """One value. It starts after any anchor, so that replacing it leaves the anchor in place."""

    kind: Literal["scalar", "alias", "list", "mapping"]
    start: int
    end: int
    parent: "Span | None" = None
    text: str = ""
    style: str = ""  # a scalar's quote, `|` or `>`
    flow: bool = False  # a list or mapping in brackets
    bare: bool = False  # a mapping of one pair with no braces, as in [hp: 200]
    key: "Span | None" = None  # its key, in a mapping
    items: list["Span"] = field(default_factory=list)  # a mapping's values, or a list's
    target: "Span | None" = None  # what an alias stands for

    @property
    def is_empty(self) -> bool:
        return self.kind == "scalar" and not self.style and self.text in ("", "~", "null")

    @property
    def name(self) -> str:
        """Its key. An entry in a list is known by its `id` or its `name`."""
        if self.key:
            return self.key.text
        given = {plain(each.name): each.text for each in self.items if each.key}
        return given.get("id", given.get("name", ""))

    @property
    def is_section(self) -> bool:
        return bool(self.parent and not self.parent.parent)

    @property
    def entries(self) -> list["Span"]:
        """Those of a section, which may be written as a list."""
        return [each for item in self.items for each in ([item] if item.name else item.items)]

    def child(self, step: Step) -> "Span | None":
        """Only what is written here. One value stands for a list of one, as it does on loading."""
        if isinstance(step, str):
            among = self.entries if self.is_section else self.items
            found = [each for each in among if plain(each.name) == plain(step)]
            if not (found or self.is_section or plain(self.name) in FREE_KEYS):
                found = [each for each in among if key_meant(each.name, [step]) == step]
            return found[0] if found else None
        items = self.items if self.kind == "list" else [self] * (self.kind == "mapping")
        return items[step] if step < len(items) else None

    def data(self) -> Any:
        """With aliases and merges written out."""
        if self.target:
            return self.target.data()
        if self.kind == "scalar":
            is_number = not self.style and re.fullmatch("-?[1-9][0-9]{0,17}|0", self.text)
            return None if self.is_empty else int(self.text) if is_number else self.text
        if self.kind == "list":
            return [each.data() for each in self.items]
        given = {each.name: each.data() for each in self.items}
        merges = given.pop(MERGE, None) or []
        sources = merges if isinstance(merges, list) else [merges]
        return {key: each for source in [*sources[::-1], given] for key, each in source.items()}


def documents_in(text: str) -> list[Span]:
    """Raises ruamel's `YAMLError`."""
    stream = Span("list", 0, len(text))
    opened, anchors = [stream], dict[str, Span]()
    for event in YAML(typ="safe", pure=True).parse(text):
        if isinstance(event, events.CollectionEndEvent):
            _close(opened.pop(), event.end_mark.index, text)
        elif isinstance(event, events.NodeEvent):
            span = _span(event, text)
            span.parent = opened[-1]
            span.parent.items.append(span)
            if span.kind == "alias":
                span.target = anchors.get(event.anchor)
            elif event.anchor:
                anchors[event.anchor] = span
            if isinstance(event, events.CollectionStartEvent):
                opened.append(span)
    for document in stream.items:
        document.parent = None
    return stream.items


def _span(event: Any, text: str) -> Span:
    first, last = event.start_mark.index, event.end_mark.index
    if isinstance(event, events.AliasEvent):
        return Span("alias", first, last, text=event.anchor)
    if isinstance(event, events.ScalarEvent):
        written = text[first:last].rstrip()
        before = _ANCHOR_AND_TAG.match(written)
        start = first + (before.end() if before else 0)
        return Span("scalar", start, first + len(written), None, event.value, event.style or "")
    flow = bool(event.flow_style)
    is_mapping = isinstance(event, events.MappingStartEvent)
    if flow and is_mapping and not text[first:last].endswith("{"):
        return Span("mapping", first, last, flow=True, bare=True)
    return Span("mapping" if is_mapping else "list", last - flow, last, flow=flow)


def _close(span: Span, end: int, text: str) -> None:
    if span.kind == "mapping":
        keys, values, span.items = span.items[::2], span.items[1::2], []
        for key, value in zip(keys, values, strict=True):
            if value.start == value.end:  # the parser puts an empty value at whatever comes next
                colon = _COLON.match(text, key.end)
                value.start = value.end = colon.end() if colon else key.end
            if span.items and value.end == key.end and re.fullmatch("[0-9]{3}", key.text):
                number = span.items[-1]  # YAML reads {pl: 5,000} as pl: 5 and a key 000
                number.text, number.end = f"{number.text},{key.text}", key.end
            else:
                value.key = key
                span.items.append(value)
    span.end = end if span.flow and not span.bare else span.items[-1].end
