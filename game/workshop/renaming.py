"""Renaming and deleting an entry, along with whatever refers to it."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.content.catalogue import Catalogue
from game.content.problems import quoted
from game.content.starters import id_for
from game.rules.names import plain
from game.storage.atomic import unused_name, write_atomically
from game.workshop.blast_looks import own_look
from game.workshop.changes import Changes, NotChanged, OpenFile, new_problems, refusing
from game.workshop.entries import NOUNS
from game.workshop.files import is_editable
from game.workshop.references import entries_in, mentions
from game.workshop.yaml_spans import Span

DELETED_FOLDER = "deleted"


def is_patch(catalogue: Catalogue, kind: str, id: str) -> bool:
    """Whether the entry would still be there without the player's files."""
    return not all(is_editable(Path(place.file)) for place in catalogue.stack.sources[kind, id])


def free_id(catalogue: Catalogue, kind: str, name: str, own: str = "") -> str:
    """The id for a name that hides no other entry. Raises `NotChanged`."""
    with refusing():
        id = id_for(name)
    for wanted in (name, id):
        if (other := catalogue.stack.names[kind].get(plain(wanted), own)) != own:
            taken = quoted(catalogue.entries(kind)[other].name)
            raise NotChanged(f"The {NOUNS[kind]} {taken} has that name. Choose another.")
    return id


def rename(changes: Changes, kind: str, id: str, name: str) -> str:
    """Returns its id, which follows the name unless something that cannot follow needs it."""
    catalogue, about = changes.catalogue, f"renaming to {name}"
    new_id = free_id(catalogue, kind, name, id)
    with refusing():
        name_only = _renamed(changes, kind, id, id, name)
        with_old_id = changes.tried(name_only)
        if not (is_patch(catalogue, kind, id) or is_in_a_save(changes, id)):
            with suppress(NotChanged):
                files = _renamed(changes, kind, id, new_id, name)
                after = changes.tried(files)
                if len(after.warnings) <= len(with_old_id.warnings):
                    changes.save(about, files, after)
                    return new_id
        changes.save(about, name_only, with_old_id)
    return id


def _renamed(changes: Changes, kind: str, id: str, new_id: str, name: str) -> list[OpenFile]:
    catalogue, files = changes.catalogue, _own_files(changes.catalogue)
    means_it = _meaning(catalogue, kind, id)
    aliases = set(map(plain, getattr(catalogue.entries(kind)[id], "aliases", ())))
    for file in files:
        for span, _, names in mentions(file, kind):
            stale = [means_it(each) and plain(each) not in {*aliases, new_id} for each in names]
            if any(stale) and names != [new_id]:
                new = (new_id if old else each for each, old in zip(names, stale, strict=True))
                file.replace(span, ", ".join(new))
        # A figure draws the character with the same id.
        for of in (kind, "figures") if kind == "characters" else (kind,):
            for entry in _definitions(file, of, id)[::-1]:
                if written_id := entry.child("id"):
                    file.replace(written_id, new_id)
                elif not entry.key:  # an item of a list, whose id came from its name
                    file.set((of, id, "id"), new_id)
                if entry.key and new_id != id:
                    file.replace(entry.key, new_id)
        if file.file.path == changes.path_of(kind, id):
            file.set((kind, new_id, "name"), name)
    return files


def losses(changes: Changes, kind: str, id: str) -> str:
    """What else deleting it would do, in words."""
    catalogue = changes.catalogue
    if is_patch(catalogue, kind, id):
        return "Only your changes go. The original comes back."
    means_it, users = _meaning(catalogue, kind, id), []
    with refusing():
        for file in _own_files(catalogue):
            named = [it.span for it in mentions(file, kind) if any(map(means_it, it.names))]
            users += [
                catalogue.entries(of)[user].name
                for of, entry in entries_in(file)
                if any(entry.start <= span.start < entry.end for span in named)
                if (user := catalogue.stack.names[of].get(plain(entry.name)))
            ]
    sentences = [f"It is taken from {', '.join(users)} too."] * bool(users)
    sentences += ["A saved campaign uses it, and would go without."] * is_in_a_save(changes, id)
    return " ".join(sentences)


def is_in_a_save(changes: Changes, id: str) -> bool:
    with refusing():
        saves = (path for path in changes.home.campaigns.glob("*.json") if path.is_file())
        return any(f'"{id}"'.encode() in path.read_bytes() for path in saves)


def delete(changes: Changes, kind: str, id: str) -> None:
    """Of a built-in entry, only the patch goes. Each file is first copied to `deleted/`."""
    catalogue = changes.catalogue
    about = f"deleting {catalogue.entries(kind)[id].name}"
    look = own_look(catalogue, id) if kind == "moves" else None
    with refusing():
        files = _own_files(catalogue)
        for file in files:
            for of, gone in [(kind, id), *([("effects", look.id)] if look else [])]:
                while found := _definitions(file, of, gone):
                    section = found[0].parent
                    file.remove(section if section and len(section.items) == 1 else found[0])
            if not is_patch(catalogue, kind, id):
                _drop_mentions(file, kind, _meaning(catalogue, kind, id))
        after = changes.watcher.load({each.file.path: str(each) for each in files})
        for problem in new_problems(catalogue.left_out, after.left_out):
            where = f"{Path(problem.place.file).name} {problem.field}".strip()
            raise NotChanged(f"It is still needed by {where}. {problem.cause}")
        edited = [each for each in files if str(each) != each.file.text]
        for each in edited:
            copy = unused_name(changes.home.root / DELETED_FOLDER / each.file.path.name, "before")
            write_atomically(copy, each.file.path.read_bytes())
        changes.save(about, edited, after)
        for each in edited:
            if each.file.path.parent == changes.home.mods and _holds_nothing(each):
                changes.remove_file(each.file.path)


def _drop_mentions(file: OpenFile, kind: str, means_it: Callable[[str], bool]) -> None:
    while found := [each for each in mentions(file, kind) if any(map(means_it, each.names))]:
        span, holder, names = found[0]
        if others := [name for name in names if not means_it(name)]:
            file.replace(span, ", ".join(others))
        elif holder:
            file.remove(_whole_step(holder))
        else:
            file.replace(span, [])


def _whole_step(field: Span) -> Span:
    """An ability's step goes whole once it has nothing left to do."""
    step = field.parent
    if not (field.key and step and step.parent and "do" in (step.name, step.parent.name)):
        return field
    left = {plain(each.name) for each in step.items if each is not field}
    return step if left <= {"to", "turns"} else field


def _holds_nothing(file: OpenFile) -> bool:
    return all(each.name == "pack" for document in file.documents for each in document.items)


def _definitions(file: OpenFile, kind: str, id: str) -> list[Span]:
    return [entry for of, entry in entries_in(file) if (of, plain(entry.name)) == (kind, plain(id))]


def _meaning(catalogue: Catalogue, kind: str, id: str) -> Callable[[str], bool]:
    return lambda name: catalogue.stack.names[kind].get(plain(name)) == id


def _own_files(catalogue: Catalogue) -> list[OpenFile]:
    names = {place.file for places in catalogue.stack.sources.values() for place in places}
    return [OpenFile(path) for path in sorted(map(Path, names)) if is_editable(path)]
