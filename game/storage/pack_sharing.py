"""Adding a pack to `mods/`, taking one out, and making a zip of one. Nothing is ever deleted."""

import io
import os
import shutil
import tempfile
import zipfile
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from game.content.layers import read_pack
from game.content.loader import load
from game.content.manifest import needs_first
from game.content.packs import (
    ARCHIVE,
    LARGEST_FOLDER,
    NO_CONTENT,
    is_archive,
    is_content,
    is_inside,
    pack_files,
    pack_id,
)
from game.content.problems import BadFile, Problem, bad_file, quoted
from game.storage.atomic import is_windows_device, write_atomically
from game.storage.pack_library import InstalledPack, PackLibrary


@dataclass(frozen=True)
class Added:
    pack: InstalledPack
    also_switched_on: list[InstalledPack]  # because it needs them
    replaced: Path | None  # where the pack that had its id is kept
    warnings: list[Problem]


class AlreadyInstalled(BadFile):
    """There is a pack of that id in `mods/`."""


def add(library: PackLibrary, source: Path, replace: bool = False) -> Added:
    """Copy a file, a folder or a zip into `mods/`, to load last, if it works there.

    Raises `BadFile` or `OSError`, and then `mods/` is as it was.
    """
    mods = library.home.mods
    target = mods / _name_in_mods(source)
    id = target.name if source.is_dir() else target.stem
    if is_inside(source, mods) or is_inside(mods, source):
        raise bad_file(source, "This is in the mods folder already, or holds it.")
    _namesake(library, source, id, target, replace)
    needed, warnings = _try_out(library, source, id)
    mods.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".adding-", dir=mods) as scratch:
        copy = Path(scratch, target.name)
        for name, data in _contents(source).items():
            write_atomically(copy / name if source.is_dir() else copy, data)
        with library.choices.locked():
            old = _namesake(library, source, id, target, replace)
            library.make_room(target.name, in_place_of=old, needed=needed)
            kept = remove(library, old) if old else None
            try:
                copy.rename(target)
            except OSError:
                if old and kept:
                    shutil.move(kept, old.path)
                raise
    return Added(library.find(target.name), needed, kept, warnings)


def remove(library: PackLibrary, pack: InstalledPack) -> Path:
    """Move it to the folder of removed packs, and say where. Raises `BadFile` or `OSError`."""
    if pack.shipped:
        cause = f"This comes with the game. Switch it off with: fivecount packs disable {pack.id}"
        raise bad_file(f"pack {quoted(pack.id)}", cause)
    removed = library.home.removed_packs
    # It keeps its name, and so its id if it is added again.
    places = (removed / (str(n) if n > 1 else "") / pack.path.name for n in count(1))
    with library.choices.locked():
        kept = next(place for place in places if _is_free(place, removed))
        kept.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(pack.path, kept)
    return kept


def name_meant(file: Path) -> Path | None:
    """For `kale.yaml.txt`, as Notepad saves it, the name that would load."""
    return file.with_suffix("") if file.suffix.lower() == ".txt" and is_content(file.stem) else None


def rename_to_load(file: Path) -> None:
    """Windows hides the `.txt`, so its players cannot easily do this. Raises `BadFile`."""
    if meant := name_meant(file):
        if os.path.lexists(meant):
            raise bad_file(meant, "This exists already, so the other keeps its name.")
        file.rename(meant)


def export(library: PackLibrary, pack: InstalledPack, file: Path) -> None:
    """Write a zip of it. Only another zip is written over. Raises `BadFile` or `OSError`."""
    if any(is_inside(file, own) for own in (library.home.mods, pack.path)):
        raise bad_file(file, "This would be among the packs themselves. Name another folder.")
    if file.is_file() and file.stat().st_size and not zipfile.is_zipfile(file):
        raise bad_file(file, "This file exists, and is not a zip. Name another.")
    contents = _contents(pack.path)
    if is_archive(pack.path):
        write_atomically(file, contents[pack.path.name])
        return
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in contents.items():
            written = f"{pack.id}/{name}".encode(errors="replace").decode()
            member = zipfile.ZipInfo(written)  # undated, so that one pack always gives one zip
            member.external_attr = 0o100644 << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    write_atomically(file, data.getvalue())


def _is_free(place: Path, removed: Path) -> bool:
    if place.parent != removed and os.path.lexists(place.parent):
        return place.parent.is_dir() and not os.path.lexists(place)
    return not os.path.lexists(place)


def _name_in_mods(source: Path) -> str:
    """One that will be loaded there, on any system: `kale.yaml.txt` becomes `kale.yaml`."""
    source.stat()
    if not (source.is_file() or source.is_dir()):
        raise bad_file(source, "This is a device or a pipe, not a file.")
    id, suffix = pack_id(source), ""
    if is_archive(source):
        suffix = ARCHIVE
    elif source.is_file():
        suffix = source.suffix if is_content(source.name) else ".yaml"
        id = Path(id).stem if is_content(id) else id
    id = id.lstrip(".#~_").rstrip("~ .") or "pack"
    return f"pack-{id}{suffix}" if is_windows_device(id) else f"{id}{suffix}"


def _namesake(
    library: PackLibrary, source: Path, id: str, target: Path, replace: bool
) -> InstalledPack | None:
    """The pack that a new one would take the place of."""
    own = (pack for pack in library.all() if not pack.shipped)
    same = [pack for pack in own if pack_id(pack.path).casefold() == id.casefold()]
    old = next((pack for pack in same if pack.path == target), same[0] if same else None)
    if old and not replace:
        cause = f"You have a pack called {quoted(old.id)}. Add --replace, or rename this one."
        raise AlreadyInstalled(*bad_file(source, cause).problems)
    if os.path.lexists(target) and not old:
        raise bad_file(target, "Something that is not a pack has this name. Move it away.")
    return old


def _try_out(
    library: PackLibrary, source: Path, id: str
) -> tuple[list[InstalledPack], list[Problem]]:
    """The packs to switch on for it, and its warnings. Raises `BadFile` if it would not load."""
    new = read_pack(source)
    if not new.files and all(problem.warning for problem in new.problems):
        raise BadFile(*new.problems, *bad_file(source, NO_CONTENT).problems)
    others = [pack for pack in library.all() if pack.shipped or pack.id.casefold() != id.casefold()]
    wanted = {each.name for each in needs_first([new], [read_pack(it.path) for it in others])}
    needed = [pack for pack in others if not pack.enabled and str(pack.path) in wanted]
    beside = [pack.path for pack in others if pack.enabled or pack in needed]
    catalogue = load(mods=[*beside, source])

    def own(problems: list[Problem]) -> list[Problem]:
        return [each for each in problems if Path(each.place.file).is_relative_to(source)]

    if errors := own(catalogue.left_out):
        raise BadFile(*errors)
    return needed, own(catalogue.warnings)


def _contents(pack: Path) -> dict[str, bytes]:
    """All of its files but the hidden ones, notes and pictures too, by their paths within it."""
    paths, problems = pack_files(pack, everything=True)
    if errors := [problem for problem in problems if not problem.warning]:
        raise BadFile(*errors)
    if sum(path.stat().st_size for path in paths) > LARGEST_FOLDER:
        raise bad_file(pack, f"This is over the limit of {LARGEST_FOLDER:,} bytes.")
    inside = pack if pack.is_dir() else pack.parent
    return {path.relative_to(inside).as_posix(): path.read_bytes() for path in paths}
