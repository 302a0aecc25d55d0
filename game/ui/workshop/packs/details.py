"""What the screen says of a pack, and the picture above it."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from textual.content import Content

from game.content.catalogue import Catalogue
from game.content.changes import Change
from game.content.problems import Place, Problem, listed, printable
from game.rules.definitions import Sheet
from game.ui.widgets.picture import Painter, scene
from game.workshop.pack_reports import ListedPack, PackEffects

MOST_LINES = 60  # under one heading
MOST_DRAWN = 4
# The kinds that a player would know by name, and what they call them. The rest are only counted.
NAMED = {
    "campaigns": "Campaigns",
    "characters": "Fighters",
    "moves": "Moves",
    "forms": "Forms",
    "talents": "Talents",
    "items": "Items",
    "difficulties": "Levels",
    "rules": "Rules",
}

HOW_TO_ADD = Content.from_markup(
    "A pack brings fighters, moves, art or a whole campaign.\n\n"
    "[b $accent]1[/] Get one from a friend: a [b].zip[/], a\n  folder or a [b].yaml[/] file.\n"
    "[b $accent]2[/] Press [b]Enter[/] and say where it is.\n\n"
    "[$faint]What you make in the workshop is a pack too. E zips it up to share.[/]"
)


def pack_text(
    pack: ListedPack, effects: PackEffects, catalogue: Catalogue, names: Mapping[str, str]
) -> Content:
    """`names` has each pack's name, by its path."""
    said, is_on = pack.manifest.pack, pack.installed.enabled
    credit = filter(
        None, (said.author and f"by {said.author}", said.version and f"v{said.version}")
    )
    needs = f"Needs {', '.join(said.needs)}." if said.needs else ""
    opening = [
        Content.styled(" · ".join(credit), "$faint"),
        Content(said.about),
        Content.styled(needs, "$secondary"),
    ]
    errors, warnings = pack.errors(catalogue), pack.own(catalogue.warnings)
    loads = is_on and not errors
    parts = [
        Content("\n").join(filter(None, opening)),
        _section("Left out" if is_on else "Broken", map(_problem, errors), "$error"),
        _section("Adds" if loads else "Would add", _added(pack, effects)),
        _section("Changes" if loads else "Would change", _changes(effects.changes, pack, names)),
        _section("Changed by later packs", _changes(effects.overruled, pack, names), "$warning"),
        _section("Warnings", map(_problem, warnings), "$warning"),
    ]
    return Content("\n\n").join(filter(None, parts)) or Content("There is nothing in it yet.")


def problems_text(problems: list[Problem]) -> Content:
    return _section("Not loaded", map(_problem, problems), "$error")


def picture(catalogue: Catalogue, effects: PackEffects | None, otherwise: list[Sheet]) -> Painter:
    """The fighters that it brings or changes, in a place of its own if it has one."""
    ids, places = [], []
    if effects:
        changed = [change.id for change in effects.changes if change.kind == "characters"]
        ids = [*effects.added.get("characters", ()), *changed]
        places = [id for id in effects.added.get("backdrops", ()) if id in catalogue.backdrops]
    cast = [catalogue.characters[id] for id in dict.fromkeys(ids) if id in catalogue.characters]
    return scene(catalogue, places[0] if places else "dojo", cast[:MOST_DRAWN] or otherwise)


def _section(heading: str, lines: Iterable[Content], colour: str = "$accent") -> Content:
    shown = list(lines)
    if more := len(shown[MOST_LINES:]):
        shown[MOST_LINES:] = [Content.styled(f"And {more:,} more.", "$faint")]
    title = Content.styled(heading, f"bold {colour}")
    return Content("\n").join([title, *shown]) if shown else Content()


def _problem(problem: Problem) -> Content:
    where = Place(Path(problem.place.file).name, problem.place.line)
    heading = printable(f"{where} {problem.field}".strip())
    cause = "\n".join(map(printable, (problem.cause, *problem.lines)))
    return Content.assemble((f"{heading}\n", "$secondary"), cause)


def _added(pack: ListedPack, effects: PackEffects) -> Iterator[Content]:
    names = {
        (kind, id): draft.value["name"].value
        for kind, id, draft in pack.layer.entries
        if "name" in draft.value
    }
    for kind, label in NAMED.items():
        if ids := effects.added.get(kind):
            shown = [names.get((kind, id), id) for id in ids]
            yield Content.assemble((f"{label}: ", "$secondary"), printable(listed(shown)))
    rest = (
        f"{kind.replace('_', ' ')} {len(ids):,}"
        for kind, ids in effects.added.items()
        if kind not in NAMED
    )
    if counted := ", ".join(rest):
        yield Content.styled(f"Also: {counted}", "$faint")


def _changes(
    changes: list[Change], pack: ListedPack, names: Mapping[str, str]
) -> Iterator[Content]:
    for change in changes:
        other = change.earlier if change.pack == pack.layer.name else change.pack
        whose = names.get(other, Path(other).name) if other else "built in"
        yield Content.assemble(
            (printable(f"{change.id}: "), "$secondary"),
            printable(listed(change.fields) or "all of it"),
            (printable(f" ({whose})"), "$faint"),
        )
