"""For a value in the wrong place, the lines that would put it right."""

import json
import re
from collections.abc import Iterable
from typing import Any

from game.content.reading.hints import fields_of, shape
from game.content.reading.yaml_nodes import Branch, Node, Scalar

MOST_LINES = 8
WIDTH = 70

Pair = tuple[Scalar, Node]


def nested(keys: Iterable[str], pairs: Iterable[Pair]) -> tuple[str, ...]:
    """The pairs, under each of the keys in turn."""
    lines = [f"{'  ' * depth}{key}:" for depth, key in enumerate(keys, 1)]
    pad = "  " * (len(lines) + 1)
    lines += [f"{pad}{key.text}: {_shortened(_written(value))}" for key, value in pairs]
    return (*lines[:MOST_LINES], f"{pad}…") if len(lines) > MOST_LINES else tuple(lines)


def as_its_main_field(node: Scalar, definition: Any, path: str) -> tuple[str, ...]:
    """The lines that `look: bob` or `kale: 5000` may have been meant as."""
    if ":" in node.text or "=" in node.text:
        fixed = re.sub(r" *[:=] *", ": ", node.text[:70])
        return (f"  {fixed}",) if fixed.count(":") == 1 else ()
    wanted = (int, float) if node.text[:1].isdecimal() else (str,)
    for name, (_, hint) in fields_of(definition).items():
        if name != "id" and shape(hint).base in wanted:
            return nested([path.rpartition(".")[2]], [(Scalar(node.place, name), node)])
    return ()


def pairs_in(node: Node) -> list[Pair]:
    """A mapping's pairs, with no complaint if it is not one."""
    pairs = node.pairs if isinstance(node, Branch) and node.mapping else []
    return [(key, value) for key, value in pairs if isinstance(key, Scalar)]


def _written(node: Node, depth: int = 0) -> str:
    if isinstance(node, Scalar):
        is_plain = re.fullmatch(r"[\w .%+'-]*", node.text)
        return node.text if is_plain else json.dumps(node.text[:WIDTH], ensure_ascii=False)
    if depth > 2:
        return "…"
    if not node.mapping:
        return f"[{', '.join(_written(each, depth + 1) for each in node.items[:MOST_LINES])}]"
    pairs = pairs_in(node)[:MOST_LINES]
    return f"{{{', '.join(f'{key.text}: {_written(each, depth + 1)}' for key, each in pairs)}}}"


def _shortened(text: str) -> str:
    return text if len(text) <= WIDTH else f"{text[:WIDTH]}…"
