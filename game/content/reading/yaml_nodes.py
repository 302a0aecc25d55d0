"""YAML text to nodes that keep their lines, with every scalar left as text.

It is built from the parser's events, not by `yaml.load`, so that `No` stays a name, duplicate keys
stay visible, and depth and alias expansion are counted before they can do harm.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple, TypeGuard

from game.content.problems import BadFile, Place, Problem, bad_file, quoted

DEEPEST = 32
MOST_NODES = 300_000
_TOO_DEEP = f"This is nested over the limit of {DEEPEST} deep."

# Stands in for a control character. The parser would stop at the first; this way each is reported.
UNPRINTABLE = "\ufdd0"
_RAW_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_HARMLESS_TAG = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|merge)")
_OPENING, _CLOSING = "“‘", "”’"
_FENCE = re.compile(r"```+ ?[A-Za-z]*")  # pasted from a chat. No YAML can begin a line so
_BARE_COLOUR = re.compile(r"[:\[,]\s*#[0-9a-fA-F]{6}\b")


@dataclass(slots=True)
class Scalar:
    place: Place
    text: str
    quoted: bool = False
    comment: str = ""  # a `#word` straight after it, which may have been meant as part of it
    anchored: bool = False

    @property
    def empty(self) -> bool:
        return not self.quoted and self.text in ("", "~", "null")


@dataclass(slots=True)
class Branch:
    """A list, or a mapping as its keys and values in turn."""

    place: Place
    mapping: bool
    items: list["Node"] = field(default_factory=list)
    anchored: bool = False  # whether an &anchor is set on it or in it

    @property
    def pairs(self) -> list[tuple["Node", "Node"]]:
        return list(zip(self.items[::2], self.items[1::2], strict=True))


Node = Scalar | Branch


@dataclass
class Allowance:
    """Values read so far, as if every alias were written out. A pack's files share one."""

    used: int = 0

    @property
    def spent(self) -> bool:
        return self.used > MOST_NODES


class _Anchor(NamedTuple):
    node: Node
    size: int
    height: int


@dataclass(slots=True)
class _Open:
    branch: Branch
    anchor: str | None
    used_before: int
    bracketed: bool = False
    height: int = 1


def parse(text: str, file: str, allowance: Allowance | None = None) -> list[Node]:
    """One node for each document in the text. Raises `BadFile`."""
    import yaml  # here, since a launch with no mods reads no YAML

    lines = _spaces_for_tabs(_RAW_CONTROL.sub(UNPRINTABLE, text), file)
    lines = ["" if _FENCE.fullmatch(line) else line for line in lines]
    try:
        return _build(lines, file, allowance or Allowance())
    except yaml.MarkedYAMLError as error:
        last = max((number for number, line in enumerate(lines, 1) if line), default=1)
        mark, context = error.problem_mark, error.context_mark
        line = min(mark.line + 1, last) if mark else 0
        first = min(context.line + 1, line) if context else line
        began = f" ({error.context}, from line {first})" if first != line else ""
        advice = _advice(str(error.problem), str(error.context), lines[max(0, first - 1) : line])
        cause = f"This is not valid YAML: {error.problem}{began}.{advice}"
        if "nesting depth" in cause:  # the parser's own limit, met as it looks ahead
            cause = _TOO_DEEP
        raise bad_file(file, cause, line) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise bad_file(file, "This is not valid YAML.") from None


def _advice(problem: str, context: str, lines: list[str]) -> str:
    if any(UNPRINTABLE in line for line in lines[-1:]):
        return " A control character is not allowed."
    if any(re.search("[“”]", line) for line in lines[-1:]):
        return ' YAML does not know curly quotes. Use straight ones: "…".'
    if "flow" in context and any(map(_BARE_COLOUR.search, lines)):
        return " A # starts a comment, so put a colour in quotes, like '#ff8800'."
    if "flow" in context:
        return " Is a comma or a closing bracket missing?"
    if "quoted" in context:
        return " Is a closing quote missing?"
    if "mapping values" in problem:
        return " Line it up with its neighbours, and quote text that has a colon in it."
    if "':'" in problem:
        return " A field is written 'key: value', with a space after the colon."
    return " Check its indentation, and quote text that starts with a symbol."


def _spaces_for_tabs(text: str, file: str) -> list[str]:
    lines = [line.rstrip(" \t") for line in text.replace("\xa0", " ").split("\n")]
    if "\t" not in text:
        return lines
    tabbed = spaced = 0  # the first line indented each way
    for number, line in enumerate(lines, 1):
        words = line.lstrip(" \t")
        indent = line[: len(line) - len(words)]
        if words.startswith("#"):
            continue
        if not tabbed and "\t" in indent:
            tabbed = number
        if not spaced and (indent.startswith(" ") or " \t" in indent):
            spaced = number
    if tabbed and spaced:
        cause = (
            f"Line {tabbed} is indented with a tab and line {spaced} with spaces, "
            "so the nesting is ambiguous. Use one or the other."
        )
        raise bad_file(file, cause, max(tabbed, spaced))
    # A tab is as wide as a list's "- ", so that the fields of a list item line up.
    return [line.replace("-\t", "- ").replace("\t", "  ") for line in lines]


def _build(lines: list[str], file: str, allowance: Allowance) -> list[Node]:
    import yaml

    root = Branch(Place(file), mapping=False)
    opened, place = [_Open(root, None, 0)], root.place
    anchors: dict[str, _Anchor] = {}

    for event in yaml.parse("\n".join(lines) + "\n", getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
        assert event.start_mark and event.end_mark
        if event.start_mark.line + 1 != place.line:
            place = Place(file, event.start_mark.line + 1)
        parent, height = opened[-1], 0
        if (tag := getattr(event, "tag", None)) and not _HARMLESS_TAG.fullmatch(tag):
            cause = f"The tag {quoted(tag)} is not allowed. Quote text that starts with '!'."
            raise BadFile(Problem(place, cause))
        if isinstance(event, yaml.ScalarEvent):
            node = Scalar(place, event.value, bool(event.style))
            if not node.quoted and event.end_mark.line < len(lines):
                end = event.end_mark.column
                after = lines[event.end_mark.line][end : end + 40].lstrip()
                node.comment = after if after[:1] == "#" and after[1:2].strip() else ""
            parent.branch.items.append(node)
            size = 1 + len(event.value) // 100
            allowance.used += size
            if event.anchor:
                anchors[event.anchor] = _Anchor(node, size, 0)
                node.anchored = parent.branch.anchored = True
        elif isinstance(event, yaml.CollectionStartEvent):
            branch = Branch(place, isinstance(event, yaml.MappingStartEvent))
            parent.branch.items.append(branch)
            opened.append(_Open(branch, event.anchor, allowance.used, bool(event.flow_style)))
            allowance.used += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            done = opened.pop()
            height = done.height
            if done.bracketed:
                _rejoin_curly_quotes(done.branch)
            if done.branch.mapping:
                _rejoin_thousands(done.branch)
            if done.anchor or done.branch.anchored:
                done.branch.anchored = opened[-1].branch.anchored = True
            if done.anchor:
                size = allowance.used - done.used_before
                anchors[done.anchor] = _Anchor(done.branch, size, height)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise BadFile(Problem(place, f"*{event.anchor} has no finished &anchor above it."))
            aliased, size, height = anchors[event.anchor]
            parent.branch.items.append(aliased)
            allowance.used += size
        opened[-1].height = max(opened[-1].height, height + 1)
        if len(opened) - 1 + height > DEEPEST:
            raise BadFile(Problem(place, _TOO_DEEP))
        if allowance.spent:
            cause = f"With aliases written out, this is over the limit of {MOST_NODES:,} values."
            raise BadFile(Problem(place, cause))
    return root.items


def _rejoin_curly_quotes(branch: Branch) -> None:
    """YAML does not know them, so in brackets it splits `“Go away, now”` at the comma."""
    step = 2 if branch.mapping else 1
    items: list[Node] = []
    opened = None  # where in `items` a quote began
    for index in range(0, len(branch.items), step):
        first, *value = group = branch.items[index : index + step]
        alone = all(isinstance(each, Scalar) and each.empty for each in value)
        if opened is not None and alone and _is_plain(first) and first.text[:1] not in _OPENING:
            if first.text[-1:] in _CLOSING:
                parts = [each.text for each in (*items[opened:], first) if _is_plain(each)]
                items[opened:] = [Scalar(items[opened].place, ", ".join(parts))]
                opened = None
                continue
        elif _is_plain(last := group[-1]) and last.text[0] in _OPENING:
            is_closed = _CLOSING[_OPENING.index(last.text[0])] in last.text
            opened = None if is_closed else len(items) + step - 1
        else:
            opened = None
        items += group
    branch.items = items


def _is_plain(node: Node) -> TypeGuard[Scalar]:
    return isinstance(node, Scalar) and not node.quoted and bool(node.text)


def _rejoin_thousands(mapping: Branch) -> None:
    """YAML reads `{pl: 5,000}` as `pl: 5` and an empty key `000`."""
    items: list[Node] = []
    for key, value in mapping.pairs:
        match items[-1:], key, value:
            case [Scalar() as head], Scalar(), Scalar(text="", quoted=False) if (
                head.place == key.place
                and re.fullmatch(r"-?[0-9,]{1,40},[0-9]{3}", f"{head.text},{key.text}")
            ):
                items[-1] = Scalar(head.place, f"{head.text},{key.text}")
            case _:
                items += key, value
    mapping.items = items
