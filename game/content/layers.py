"""Content files as drafts, and drafts laid over each other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain
from pathlib import Path

from game.content.catalogue import KINDS, STANDARD, MergedDrafts
from game.content.changes import BUILT_IN, Change, ChangeLog
from game.content.list_edits import ListEditor
from game.content.manifest import Manifest, Pack
from game.content.newer_ids import make_way, names_given
from game.content.pack_texts import pack_texts
from game.content.packs import pack_id
from game.content.problems import BadFile, Problem, bad_file
from game.content.reading.coerce import Coercer, Draft
from game.content.reading.yaml_nodes import Allowance, Branch, Node, parse
from game.content.sections import entries_in, is_detail, kind_of, report_unknown
from game.content.sequels import forerunners, with_inherited
from game.rules.fields import kinds_in
from game.rules.parser import plain

LARGEST_PACK = 10_000_000


@dataclass(eq=False)
class Layer:
    """One file or folder: its entries in order, as kind, id and draft."""

    name: str
    entries: list[tuple[str, str, Draft]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    files: set[str] = field(default_factory=set)
    unread: list[str] = field(default_factory=list)  # the text of files that would not parse
    allowance: Allowance = field(default_factory=Allowance)
    knows_newer_ids: bool = False  # it has a `pack:` key
    manifest: Manifest = field(default_factory=Manifest)

    def add_text(self, text: str, file: str, extra: str = "") -> list[Node]:
        """Add a file's entries. Returns the nodes under the top-level key `extra`, if any."""
        self.files.add(file)
        coercer, extras = Coercer(), []
        for document in parse(text, file, self.allowance):
            details, unknown = [], []
            for key, section in coercer.pairs(document, ""):
                kind = kind_of(key, section, self.knows_newer_ids, extra)
                if kind in KINDS:
                    self.entries += [(kind, *each) for each in entries_in(coercer, kind, section)]
                elif kind == "pack":
                    self.knows_newer_ids = True
                    self._add_manifest(coercer, section)
                elif kind and kind == extra:
                    extras.append(section)
                elif kind and not extra and is_detail(key, section):
                    details.append((key, section))
                elif kind:
                    unknown.append((key, section))
            report_unknown(coercer, unknown, details, extra)
            self._add_manifest(coercer, Branch(document.place, True, [*chain(*details)]))
        self.problems += coercer.problems
        return extras

    def _add_manifest(self, coercer: Coercer, node: Node) -> None:
        if draft := coercer.draft(node, Pack, "pack"):
            self.manifest.add(draft)


def read_pack(pack: Path, unsaved: Mapping[Path, str] | None = None) -> Layer:
    """`unsaved` holds text to read in place of a file's own."""
    readers, problems = pack_texts(pack)
    layer, size = Layer(str(pack), problems=problems, manifest=Manifest(pack_id(pack))), 0
    for path, read in readers.items():
        text = ""
        try:
            text = unsaved[path] if unsaved and path in unsaved else read()
            size += len(text)
            if size > LARGEST_PACK:
                raise bad_file(path, f"The pack is over the limit of {LARGEST_PACK:,} characters.")
            layer.add_text(text, str(path))
        except BadFile as error:
            if size > LARGEST_PACK or layer.allowance.spent:
                return Layer(str(pack), problems=error.problems, manifest=layer.manifest)
            layer.problems += error.problems
            layer.unread.append(text)
    return layer


def stack(layers: list[Layer], base: MergedDrafts | None = None) -> MergedDrafts:
    """An entry of `base` that no layer changes keeps the very same draft."""
    merged = MergedDrafts(
        {kind: dict(base.drafts[kind]) if base else {} for kind in KINDS},
        {kind: {} for kind in KINDS},
        {key: list(places) for key, places in base.sources.items()} if base else {},
    )
    log = ChangeLog(
        {file: layer.name for layer in layers for file in layer.files},
        {layer.name: layer.manifest for layer in layers},
    )
    for layer in layers:
        if base and not layer.knows_newer_ids:
            for kind, id, draft in layer.entries:
                replaced = make_way(merged, base, kind, id, draft)
                merged.warnings += replaced.values()
                log.changes += [Change(layer.name, BUILT_IN, kind, each, ()) for each in replaced]
    ids = {(kind, plain(id)): id for kind in KINDS for id in merged.drafts[kind]}
    named = dict.fromkeys(merged.sources)  # entries, in the order that they were last named
    id_of = _name_index(layers, base)
    editor = ListEditor(id_of)
    for layer in layers:
        for kind, written, draft in layer.entries:
            id = ids.setdefault((kind, plain(written)), written)
            earlier = inherited = merged.drafts[kind].get(id)
            if kind == "rules" and (standard := merged.drafts[kind].get(STANDARD)):
                inherited = earlier.over(standard) if earlier else standard
            if kind == "campaigns":
                before = forerunners(merged.drafts[kind], draft.over(earlier), partial(id_of, kind))
                inherited = with_inherited(earlier or Draft(draft.place, {}, merges=True), before)
            if base and earlier:
                log.note(kind, id, draft, earlier, merged.sources[kind, id][0])
            merged.drafts[kind][id] = editor.applied(draft, inherited, f"{kind}.{id}").over(earlier)
            merged.sources.setdefault((kind, id), []).append(draft.place)
            if "name" in draft.value or "aliases" in draft.value:
                named[kind, id] = named.pop((kind, id), None)
    for kind, id in named:
        given = names_given(merged.drafts[kind][id])
        merged.names[kind] |= {plain(name): id for name in given if plain(name)}
    for (kind, name), id in ids.items():
        merged.names[kind][name] = id
    merged.warnings += editor.warnings + log.warnings
    merged.changes = log.changes
    return merged


def _name_index(layers: list[Layer], base: MergedDrafts | None) -> Callable[[str, str], str]:
    """Finds the id for a name while the layers are still being merged."""

    @cache
    def names(kind: str) -> dict[str, str]:
        entries = [(id, draft) for layer in layers for of, id, draft in layer.entries if of == kind]
        given = {plain(name): id for id, draft in entries for name in names_given(draft)}
        ids = [*(base.drafts[kind] if base else ()), *(id for id, _ in entries)]
        return (base.names[kind] if base else {}) | given | {plain(id): id for id in ids}

    def id_of(ref: str, name: str) -> str:
        return next(filter(None, (names(kind).get(plain(name)) for kind in kinds_in(ref))), name)

    return id_of
