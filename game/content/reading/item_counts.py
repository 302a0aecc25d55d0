"""Items as people list them."""

import re

from game.content.reading.yaml_nodes import Branch, Node, Scalar
from game.rules.parser import plain

_ITEM_COUNT = re.compile(r"([0-9]+) ?[x×]? (.+)|(.+?) [x×] ?([0-9]+)")


def counted_items(node: Node) -> Node:
    """`[senzu, senzu]`, `[senzu: 2]` and `senzu x2` as `{senzu: 2}`."""
    if isinstance(node, Branch) and node.mapping:
        return node
    if isinstance(node, Branch):
        items = node.items
    else:
        names = [] if node.empty else filter(str.strip, node.text.split(","))
        items = [Scalar(node.place, name.strip()) for name in names]
    counted, counts = Branch(node.place, mapping=True), dict[str, Scalar]()
    for item in items:
        if isinstance(item, Branch):
            if not item.mapping:
                return node
            counted.items += item.items
            continue
        found = _ITEM_COUNT.fullmatch(item.text[:200])
        name, count = (found[2] or found[3], found[1] or found[4]) if found else (item.text, "1")
        if plain(name) not in counts:
            counts[plain(name)] = Scalar(item.place, "0")
            counted.items += Scalar(item.place, name), counts[plain(name)]
        counts[plain(name)].text = str(int(counts[plain(name)].text) + int(count))
    return counted
