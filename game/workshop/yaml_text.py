"""Changing one value in a file, and no other line.

ruamel.yaml finds the old value and writes the new one, which is put in the old one's place. Its
round trip of a whole file will not do: that re-indents every line, and breaks `{pl: 5,000}`.
"""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import Any

from game.rules.names import plain
from game.workshop.yaml_spans import MERGE, Span, Steps, documents_in
from game.workshop.yaml_values import ENTRY_DEPTH, block, inline


def with_old_lines(
    written: Sequence[str], read: Sequence[str], edited: Sequence[str], write: Callable[[str], str]
) -> list[str]:
    """`read` is `written` tidied, line for line. Lines that `edited` keeps go back untidied."""
    lines: list[str] = []
    for change, start, end, first, last in SequenceMatcher(None, read, edited).get_opcodes():
        lines += written[start:end] if change == "equal" else map(write, edited[first:last])
    return lines


class YamlText:
    """Its methods raise ruamel's `YAMLError` for text that is not YAML."""

    def __init__(self, text: str) -> None:
        self._written = text
        spaced = text.replace("\xa0", " ").replace("-\t", "- ").replace("\t", "  ")
        self._read = self._text = re.sub("^```", "#``", spaced, flags=re.MULTILINE)  # from a chat

    def __str__(self) -> str:
        tabbed = re.search(r"^\t+[^\s#]", self._written, re.MULTILINE)

        def write(line: str) -> str:
            return re.sub("^(  )+", lambda it: "\t" * (len(it[0]) // 2), line) if tabbed else line

        versions = (text.split("\n") for text in (self._written, self._read, self._text))
        written, read, edited = versions
        return "\n".join(with_old_lines(written, read, edited, write))

    @cached_property
    def documents(self) -> list[Span]:
        return documents_in(self._text)

    def find(self, path: Steps) -> Span | None:
        """What is written at that very place, and not reached through an alias or a merge."""
        span, rest = self._nearest(path)
        return None if rest else span

    def set(self, path: Steps, value: Any) -> None:
        """Through an alias or a merge, it changes this place alone and not their source."""
        span, rest = self._nearest(path)
        if span is None:
            gap = "\n" if self._text and not self._text.endswith("\n") else ""
            added = block(str(path[0]), _with(None, path[1:], value), 1, 2)
            self._splice(len(self._text), len(self._text), f"{gap}{added}\n")
        elif rest and span.target and span.target.kind == "mapping" and isinstance(rest[0], str):
            self._splice(span.start, span.end, f"{{{MERGE}: *{span.text}}}")
            self.set(path, value)
        elif rest and span.is_section and span.kind == "list" and span.items:
            self.append(span, _with(None, rest, value))
        elif rest and span.kind == "mapping" and (span.items or not span.key):
            key = str(rest[0])
            self._insert(span, key, _with(span.data(), rest, value)[key])
        else:
            self.replace(span, _with(span.data(), rest, value))

    def replace(self, span: Span, value: Any) -> None:
        in_block = span.key and span.parent and not span.parent.flow
        on_lines = span.style in ("|", ">") or not (span.flow or span.kind in ("scalar", "alias"))
        if span.style == "|" and span.text.strip() and isinstance(value, str) and "\n" in value:
            first = self._line_end(span.start) + 1
            pad = " " * (len(self._text[first:]) - len(self._text[first:].lstrip(" ")))
            self._splice(first, span.end, "\n".join(pad + row for row in value.splitlines()))
        elif span.key and in_block and "\n" in (lines := self._block(span.key, "k", value)):
            self._replace_from_colon(span, lines.partition(":")[2])
        elif span.key and in_block and on_lines:
            self._replace_from_colon(span, f" {inline(value)}")
        else:
            self._replace_in_line(span, value, bool(in_block))

    def append(self, span: Span, value: Any) -> None:
        """To a list."""
        if span.flow:
            self._add_in_brackets(span, inline(value))
        else:
            dash = self._text.rindex("-", 0, self._start(span.items[0]))
            end = self._line_end(span.end)
            self._splice(end, end, f"\n{' ' * self._column(dash)}- {inline(value)}")

    def remove(self, span: Span) -> None:
        """With its key, and in a block with the comment on its line."""
        parent, start = span.parent, self._start(span)
        assert parent
        if parent.flow:
            self._remove_in_brackets(start, span.end)
        elif len(parent.items) == 1 and parent.parent:
            self.replace(parent, {} if span.key else [])
        elif span.key and self._text[start - self._column(start) : start].strip():  # after a dash
            self._splice(start, self._start(parent.items[1]), "")
        else:
            start = start if span.key else self._text.rindex("-", 0, start)
            self._splice(start - self._column(start), self._line_end(span.end) + 1, "")

    def _nearest(self, path: Steps) -> tuple[Span | None, Steps]:
        """The deepest span on the way, and the steps left. The entry's last document counts."""
        ends = []
        for span in self.documents:
            rest = path
            while rest and (child := span.child(rest[0])):
                span, rest = child, rest[1:]
            if span.parent or not span.is_empty:
                ends.append((span, rest))
        outside = max(0, len(path) - ENTRY_DEPTH)
        return min(ends[::-1], key=lambda end: max(outside, len(end[1])), default=(None, path))

    def _insert(self, mapping: Span, key: str, value: Any) -> None:
        if mapping.flow:
            self._add_in_brackets(mapping, inline({key: value})[1:-1])
            return
        sibling, end = mapping.items[0].key, self._line_end(mapping.end)
        assert sibling
        gap = "\n" if mapping.parent else "\n\n"
        pad = " " * self._column(sibling.start)
        self._splice(end, end, gap + pad + self._block(sibling, key, value))

    def _block(self, beside: Span, key: str, value: Any) -> str:
        """Indented to stand where the key `beside` does, but for its first line."""
        depth, outer = 0, beside.parent
        while outer:
            depth, outer = depth + 1, outer.parent
        steps = re.findall(r"^( {2,8})[^\s#-]", self._text, re.MULTILINE)
        lines = block(key, value, depth, len(steps[0]) if steps else 2)
        return lines.replace("\n", "\n" + " " * self._column(beside.start))

    def _replace_from_colon(self, span: Span, text: str) -> None:
        """The anchor and the comment on the key's line stay there."""
        assert span.key
        start = self._text.index(":", span.key.end) + 1
        line_end = self._line_end(start)
        anchor = re.match(r"( +&\S+)?", self._text[start:line_end])
        comment = re.search(
            " +#.*", self._text[span.end if span.end <= line_end else start : line_end]
        )
        head, newline, body = text.partition("\n")
        kept = f"{anchor[0] if anchor else ''}{head}{comment[0] if comment else ''}"
        self._splice(start, self._line_end(span.end), kept + newline + body)

    def _replace_in_line(self, span: Span, value: Any, in_block: bool) -> None:
        text, end = inline(value), span.end
        if in_block and type(value) is int and re.fullmatch(r"[0-9]+(,[0-9]{3})+", span.text):
            text = f"{value:,}"
        if span.start == end:
            text = f": {text}" if span.key and span.key.end == end else f" {text}"
        if aligned := re.match("  +(?=#)", self._text[end : self._line_end(end)]):
            end += aligned.end()
            text = f"{text}  ".ljust(end - span.start if "\n" not in span.text else 0)
        self._splice(span.start, end, text)

    def _add_in_brackets(self, span: Span, text: str) -> None:
        at = span.items[-1].end if span.items else span.start + 1
        if span.bare:
            self._splice(span.start, at, f"{{{self._text[span.start : at]}, {text}}}")
        else:
            self._splice(at, at, f", {text}" if span.items else text)

    def _remove_in_brackets(self, start: int, end: int) -> None:
        line_start = start - self._column(start)
        if after := re.match(r"\s*, *", self._text[end:]):
            end += after.end()
        elif before := re.search(", *$", self._text[line_start:start]):
            start = line_start + before.start()
        rest = self._text[end : self._line_end(end)].strip()
        if not self._text[line_start:start].strip() and rest[:1] in ("", "#"):
            start, end = line_start, self._line_end(end) + 1
        elif not rest:
            start = len(self._text[:start].rstrip(" "))
        self._splice(start, end, "")

    def _start(self, span: Span) -> int:
        """Where a key or an item begins, with its anchor."""
        first = span.key or span
        if first.kind == "mapping" and not first.flow:
            return self._start(first.items[0])
        line_start = first.start - self._column(first.start)
        anchor = re.search(r"&[^\s,\[{]+ +$", self._text[line_start : first.start])
        return line_start + anchor.start() if anchor else first.start

    def _column(self, at: int) -> int:
        return at - self._text.rfind("\n", 0, at) - 1

    def _line_end(self, at: int) -> int:
        return end if (end := self._text.find("\n", at)) >= 0 else len(self._text)

    def _splice(self, start: int, end: int, text: str) -> None:
        self._text = self._text[:start] + text + self._text[end:]
        self.__dict__.pop("documents", None)


def _with(data: Any, path: Steps, value: Any) -> Any:
    """A copy of the data, with the value at the path."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        items = data if isinstance(data, list) else [data]
        return [_with(each, rest, value) if n == step else each for n, each in enumerate(items)]
    given = data if isinstance(data, dict) else {}
    others = {key: each for key, each in given.items() if plain(key) != plain(step)}
    old = next((each for key, each in given.items() if key not in others), None)
    return others | {step: _with(old, rest, value)}
