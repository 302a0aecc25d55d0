"""YAML text to nodes that keep their lines, with every scalar left as text.

It is built from the parser's events, not by `yaml.load`, so that `No` stays a name, duplicate keys
stay visible, and depth and alias expansion are counted before they can do harm.
"""

import re
from dataclasses import dataclass, field

import yaml

from game.content.problems import BadFile, Place, Problem

DEEPEST = 32
MOST_NODES = 300_000

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_OPENERS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    quoted: bool = False

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")


@dataclass(slots=True)
class Branch:
    """A list, or a mapping as its keys and values in turn."""

    place: Place
    mapping: bool
    items: list["Node"] = field(default_factory=list)

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Scalar | Branch


def parse(text: str, file: str) -> list[Node]:
    """One node for each document in the text. Raises `BadFile`."""
    text = _spaces_for_tabs(text, file)
    try:
        return _build(text, file)
    except yaml.MarkedYAMLError as error:
        mark, context = error.problem_mark, error.context_mark
        line = min(mark.line + 1, text.rstrip().count("\n") + 1) if mark else 0
        began = f" ({error.context}, from line {context.line + 1})" if context else ""
        cause = f"This is not valid YAML: {error.problem}{began}."
        raise BadFile(Problem(Place(file, line), cause)) from None
    except (yaml.YAMLError, UnicodeError):
        found = re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text)
        line = text.count("\n", 0, found.start()) + 1 if found else 0
        raise BadFile(Problem(Place(file, line), "A control character is not allowed.")) from None


def _spaces_for_tabs(text: str, file: str) -> str:
    lines = [line.rstrip(" \t\xa0") for line in text.split("\n")]
    first = {"\t": 0, " ": 0}
    for number, line in enumerate(lines, 1):
        if line[:1] in first and not line.lstrip().startswith("#"):
            first[line[0]] = first[line[0]] or number
    if all(first.values()):
        cause = (
            f"Line {first[chr(9)]} is indented with a tab and line {first[' ']} with spaces, "
            "so the nesting is ambiguous. Use one or the other."
        )
        raise BadFile(Problem(Place(file, max(first.values())), cause))
    return "\n".join(lines).replace("\t", "    ").replace("\xa0", " ") + "\n"


def _build(text: str, file: str) -> list[Node]:
    root = Branch(Place(file), mapping=False)
    opened: list[tuple[Branch, str | None, int]] = [(root, None, 0)]
    anchors: dict[str, tuple[Node, int]] = {}
    nodes = 0  # as if every alias were written out

    for event in yaml.parse(text, _Parser):
        assert event.start_mark
        place, parent = Place(file, event.start_mark.line + 1), opened[-1][0]
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(place, event.value, bool(event.style))
            parent.items.append(node)
            size = 1 + len(event.value) // 100
            nodes += size
            if event.anchor:
                anchors[event.anchor] = node, size
        elif isinstance(event, _OPENERS):
            branch = Branch(place, isinstance(event, yaml.MappingStartEvent))
            parent.items.append(branch)
            opened.append((branch, event.anchor, nodes))
            nodes += 1
            if len(opened) > DEEPEST:
                raise BadFile(Problem(place, f"This is nested over the limit of {DEEPEST} deep."))
        elif isinstance(event, yaml.CollectionEndEvent):
            branch, anchor, before = opened.pop()
            if branch.mapping:
                _rejoin_thousands(branch)
            if anchor:
                anchors[anchor] = branch, nodes - before
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise BadFile(Problem(place, f"*{event.anchor} has no finished &anchor above it."))
            parent.items.append(anchors[event.anchor][0])
            nodes += anchors[event.anchor][1]
        if nodes > MOST_NODES:
            cause = (
                f"With its aliases written out, this is over the limit of {MOST_NODES:,} values."
            )
            raise BadFile(Problem(place, cause))
    return root.items


def _rejoin_thousands(mapping: Branch) -> None:
    """YAML reads `{pl: 5,000}` as `pl: 5` and an empty key `000`."""
    items: list[Node] = []
    for key, value in mapping.pairs:
        match items[-1:], key, value:
            case [Scalar() as head], Scalar(), Scalar(text="", quoted=False) if (
                head.place == key.place
                and re.fullmatch(r"-?[0-9,]+,[0-9]{3}", f"{head.text},{key.text}")
            ):
                items[-1] = Scalar(head.place, f"{head.text},{key.text}")
            case _:
                items += key, value
    mapping.items = items
