"""New entries: in a file of their own, or beside the entry that they are made for."""

from pathlib import Path
from typing import Any

from game.content import starters
from game.content.packs import pack_id
from game.rules.definitions import Entry
from game.workshop.changes import Changes, refusing
from game.workshop.examples import examples
from game.workshop.field_edits import FieldEdits, value_at
from game.workshop.renaming import free_id
from game.workshop.yaml_text import YamlText

LOOK_FIELDS = {"heads": "head", "sprites": "sprite"}


def make(
    changes: Changes,
    kind: str,
    name: str,
    fields: dict[str, Any] | None = None,
    beside: tuple[str, str] | None = None,
) -> str:
    """Returns its id. Without `fields` it is the kind's starter. `beside` is a kind and an id."""
    catalogue, about = changes.catalogue, f"making {name}"
    id = free_id(catalogue, kind, name)
    with refusing():
        if kind == "abilities":
            fields = examples()["abilities"][beside[0] if beside else "characters"]
        text = YamlText("" if fields else starters.starter(catalogue, kind, name))
        if fields:
            text.set((kind, id), {"name": name} | fields)
        if beside:
            data = written.data() if (written := text.find((kind, id))) else {}
            data = {key: _number(each) for key, each in data.items() if each not in ([], 0)}
            data["name"] = name
            changes.edit(about, changes.path_of(*beside), lambda file: file.set((kind, id), data))
        else:
            changes.add_file(about, id, str(text))
    return id


def _number(value: Any) -> Any:
    """A starter writes 1,200 for people to read."""
    digits = str(value).replace(",", "")
    return int(digits) if digits.isdecimal() else value


def copy(changes: Changes, kind: str, entry: Entry, name: str) -> str:
    id = free_id(changes.catalogue, kind, name)
    with refusing():
        changes.add_file(f"making {name}", id, starters.copy(changes.catalogue, kind, entry, name))
    return id


def patch(changes: Changes, kind: str, entry: Entry) -> None:
    with refusing():
        name = starters.id_for(f"my {entry.id}"[: starters.LONGEST_NAME])
        files = [Path(place.file) for place in changes.catalogue.stack.sources[kind, entry.id]]
        # Whatever its own name, it must load after the packs that it changes.
        holders = (it for it in changes.watcher.packs if any(f.is_relative_to(it) for f in files))
        text = starters.patch(kind, entry, needs=[pack_id(pack) for pack in holders])
        changes.add_file(f"changing {entry.name}", name, text)


def give(changes: Changes, kind: str, id: str, fighter: str) -> None:
    """Teach one of the player's fighters a move, form or ability, or put art on them."""
    sheet = changes.catalogue.characters[fighter]
    edits = FieldEdits(changes, "characters", fighter, f"giving it to {sheet.name}")
    if kind in LOOK_FIELDS:
        edits.set(("look", LOOK_FIELDS[kind]), id)
    elif id not in value_at(sheet, (kind,)):
        edits.change_list((kind,), come=id)
