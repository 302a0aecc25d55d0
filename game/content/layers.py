"""Content files as drafts, and drafts laid over each other."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from game.content.catalogue import KINDS, Stack
from game.content.problems import BadFile, Place, Problem, quoted, suggestion
from game.content.text import read_text
from game.content.tidy import Draft, Tidier
from game.content.tree import Node, parse
from game.rules.parser import plain

SUFFIXES = (".yaml", ".yml")


@dataclass
class Layer:
    """One file or folder: its entries in order, as kind, id and draft."""

    name: str
    entries: list[tuple[str, str, Draft]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: set[str] = field(default_factory=set)

    def add_text(self, text: str, file: str, extra: str = "") -> list[Node]:
        """Add a file's entries. Returns the nodes under the top-level key `extra`, if any."""
        self.files.add(file)
        tidier, extras = Tidier(), []
        for document in parse(text, file):
            for key, section in tidier.pairs(document, ""):
                kind = plain(key.text).replace(" ", "_")
                if kind in KINDS:
                    self._add_section(tidier, kind, section)
                elif kind == extra:
                    extras.append(section)
                elif not key.text.startswith(("_", ".", "x-")):  # a home for anchors
                    close = suggestion(kind, [*KINDS, *filter(None, [extra])])
                    tidier.fail(key, "", f"{quoted(key.text)} is not a top-level key.{close}")
        self.problems += tidier.problems
        return extras

    def _add_section(self, tidier: Tidier, kind: str, section: Node) -> None:
        for key, node in tidier.pairs(section, kind):
            id = re.sub(r"\s+", "-", key.text.strip().casefold())
            if not plain(id):
                tidier.fail(key, kind, "An id needs a letter or a digit.")
            elif draft := tidier.draft(node, KINDS[kind], f"{kind}.{id}"):
                draft.place = key.place
                self.entries.append((kind, id, draft))


def is_hidden(name: str) -> bool:
    """Hidden files, and the backups and locks that editors leave."""
    return name.startswith((".", "#", "~", "__MACOSX")) or name.endswith("~")


def pack_files(pack: Path) -> list[Path]:
    if not pack.is_dir():
        return [pack]
    return sorted(
        path
        for path in pack.rglob("*")
        if path.suffix.lower() in SUFFIXES
        and not path.is_dir()
        and not any(map(is_hidden, path.relative_to(pack).parts))
    )


def read_pack(pack: Path) -> Layer:
    layer = Layer(str(pack))
    for path in pack_files(pack):
        layer.files.add(str(path))
        if path != pack and not path.resolve().is_relative_to(pack.resolve()):
            layer.problems.append(Problem(Place(str(path)), "This links to outside its pack."))
            continue
        try:
            layer.add_text(read_text(path), str(path))
        except BadFile as error:
            layer.problems += error.problems
    return layer


def stack(layers: list[Layer]) -> Stack:
    merged = Stack({kind: {} for kind in KINDS}, {kind: {} for kind in KINDS}, {})
    ids: dict[tuple[str, str], str] = {}
    for layer in layers:
        for kind, written, draft in layer.entries:
            id = ids.setdefault((kind, plain(written)), written)
            merged.drafts[kind][id] = draft.over(merged.drafts[kind].get(id))
            merged.sources.setdefault((kind, id), []).append(draft.place)
    for kind, drafts in merged.drafts.items():
        for id, draft in drafts.items():
            given = [draft.value["name"]] if "name" in draft.value else []
            given += draft.value["aliases"].value if "aliases" in draft.value else []
            merged.names[kind] |= {plain(name.value): id for name in given}
        merged.names[kind] |= {plain(id): id for id in drafts}
    return merged
