"""A file's top-level keys, and the entries under each."""

from collections.abc import Iterable, Iterator

from game.content.catalogue import KINDS
from game.content.manifest import Pack
from game.content.newer_ids import first_kinds, only_holds_anchors
from game.content.problems import MOST_SUGGESTIONS, nearest, quoted
from game.content.reading.coerce import Coercer, fields_of
from game.content.reading.corrections import Pair, nested, pairs_in
from game.content.reading.drafts import Draft
from game.content.reading.spellings import key_meant
from game.content.reading.yaml_nodes import Branch, Node, Scalar
from game.rules.parser import plain

_USUAL_KINDS = ("characters", "moves", "forms", "items", "abilities", "encounters")


def kind_of(key: Scalar, section: Node, knows_newer_ids: bool, extra: str) -> str:
    """What a top-level key stands for. Empty if it is only a home for anchors."""
    spelt = key_meant(key.text, ())
    if key.text.startswith(("_", ".", "x-")):
        return ""
    if not section.anchored:
        return key_meant(key.text, KINDS)
    if spelt in KINDS:
        return "" if not knows_newer_ids and only_holds_anchors(spelt, section) else spelt
    return spelt if spelt == extra or _is_misspelt(spelt, first_kinds()) else ""


def is_detail(key: Scalar, value: Node) -> bool:
    """Whether this is the pack's name, author or the like, with no `pack:` above it."""
    return key_meant(key.text, fields_of(Pack)) in fields_of(Pack) and not pairs_in(value)


def entries_in(coercer: Coercer, kind: str, section: Node) -> Iterator[tuple[str, Draft]]:
    for key, node in _by_id(coercer, kind, section):
        id = "-".join(key.text.casefold().split())
        if not plain(id):
            coercer.fail(key, kind, "An id needs a letter or a digit.")
        elif draft := coercer.draft(node, KINDS[kind], f"{kind}.{id}"):
            draft.place = key.place
            yield id, draft


def report_unknown(coercer: Coercer, unknown: list[Pair], beside: list[Pair], extra: str) -> None:
    """Top-level keys that are no kind. `beside` are those read as the pack's name and the like."""
    loose = [(key, value) for key, value in unknown if not pairs_in(value)]
    if len(loose) < MOST_SUGGESTIONS and (kind := _likeliest_kind(loose)):
        unknown = [pair for pair in unknown if pair not in loose]
        _report_loose_fields(coercer, kind, [*beside, *loose], "")
    for key, value in unknown:
        cause = f"{quoted(key.text)} is not a top-level key."
        spelt = key_meant(key.text, ())
        if not coercer.has_time_to_advise:
            coercer.fail(key, "", cause)
        elif not _is_misspelt(spelt, KINDS) and (kind := _likeliest_kind(pairs_in(value))):
            lines = nested((kind, key.text), pairs_in(value))
            coercer.fail(key, "", f"{cause} An entry goes under its kind:", lines)
        else:
            coercer.fail(key, "", cause + coercer.suggest(spelt, [*KINDS, *filter(None, [extra])]))


def _is_misspelt(key: str, kinds: Iterable[str]) -> bool:
    return bool(nearest(key, kinds, likeness=0.8))


def _by_id(coercer: Coercer, kind: str, section: Node) -> list[Pair]:
    if isinstance(section, Branch) and not section.mapping:
        return coercer.pairs(_list_as_mapping(coercer, kind, section), kind)
    pairs = coercer.pairs(section, kind)
    loose = [
        (key, value)
        for key, value in pairs
        if key_meant(key.text, fields_of(KINDS[kind])) in fields_of(KINDS[kind])
        and (not value.empty if isinstance(value, Scalar) else not value.mapping)
    ]
    if not loose:
        return pairs
    blank = [key for key, value in pairs if isinstance(value, Scalar) and value.empty]
    above = [key for key in blank if key.place < loose[0][0].place][-1:]
    _report_loose_fields(coercer, kind, loose, kind, *(key.text for key in above))
    return [pair for pair in pairs if pair not in loose and pair[0] not in above]


def _list_as_mapping(coercer: Coercer, kind: str, section: Branch) -> Branch:
    """Each item is `id: {…}`, or is the fields themselves with an `id` or a `name` among them."""
    mapping = Branch(section.place, mapping=True)
    for item in section.items:
        pairs = pairs_in(item)
        given = {plain(key.text): value for key, value in pairs}
        if isinstance(id := given.get("id", given.get("name")), Scalar):
            mapping.items += Scalar(item.place, id.text.strip("“”‘’")), item
        elif pairs and all(isinstance(value, Branch) and value.mapping for _, value in pairs):
            mapping.items += (node for pair in pairs for node in pair)
        else:
            head = pairs[0] if pairs and pairs[0][1] == Scalar(pairs[0][0].place, "") else None
            written = item.text if isinstance(item, Scalar) else head[0].text if head else "my-id"
            lines = nested((kind, written), [pair for pair in pairs if pair is not head])
            coercer.fail(item, kind, "An entry is an id, with its fields indented below it:", lines)
    return mapping


def _report_loose_fields(
    coercer: Coercer, kind: str, fields: list[Pair], path: str, id: str = ""
) -> None:
    names = [value for key, value in fields if plain(key.text) == "name"]
    named = plain(names[0].text).replace(" ", "-") if names and isinstance(names[0], Scalar) else ""
    cause = "These fields belong to an entry, indented below its id:"
    coercer.fail(fields[0][0], path, cause, nested((kind, id or named or "my-id"), fields))


def _likeliest_kind(fields: list[Pair]) -> str:
    """The kind that has most of these fields, if any has most of them."""

    def known(kind: str) -> int:
        own = fields_of(KINDS[kind])
        return sum(key_meant(key.text, own) in own for key, _ in fields)

    best = max(_USUAL_KINDS, key=known)
    return best if known(best) * 2 > len(fields) else ""
