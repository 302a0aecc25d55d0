"""Which files make up a pack."""

import os
from collections.abc import Iterable
from pathlib import Path

from game.content.problems import Place, Problem

SUFFIXES = (".yaml", ".yml")
MOST_FILES = 5_000
SHIPPED_FOLDER = "packs"

Stamp = tuple[tuple[str, int, int, int], ...]


def built_in_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    installed = package / "_content"
    return installed if installed.is_dir() else package.parent / "content"


def shipped_packs() -> list[Path]:
    """The packs that come with the game. They are no part of the built-in content."""
    return packs_in(built_in_folder() / SHIPPED_FOLDER)


def pack_id(pack: Path) -> str:
    """Its name in `mods/`, less any suffix."""
    name = Path(os.path.abspath(pack)).name  # noqa: PTH100 - a link keeps its own name
    return name if os.path.isdir(pack) else Path(name).stem  # noqa: PTH112


def is_hidden(name: str) -> bool:
    """Hidden files, and the backups and locks that editors leave."""
    return name.startswith((".", "#", "~", "__MACOSX")) or name.endswith("~")


def is_inside(path: Path, folder: Path) -> bool:
    """With links followed. A path is inside itself."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def packs_in(mods: Path) -> list[Path]:
    """Each file or folder in `mods/` is one pack."""
    _, folders, files = next(os.walk(mods), ("", [], []))
    names = [*folders, *(name for name in files if name.lower().endswith(SUFFIXES))]
    found = [mods / name for name in sorted(names, key=_order) if not is_hidden(name)]
    return [path for path in found if not _is_special(path)]


def pack_files(pack: Path) -> tuple[list[Path], list[Problem]]:
    """The files to read, in order, and a problem for each that cannot be read."""
    if not os.path.isdir(pack):  # noqa: PTH112 - Path.is_dir raises where it may not look
        return [pack], []
    found: list[Path] = []
    problems: list[Problem] = []
    seen = 0
    is_built_in = Path(os.path.realpath(pack)) == built_in_folder()
    without = pack / SHIPPED_FOLDER if is_built_in else None

    def unreadable(error: OSError) -> None:
        problems.append(Problem(Place(str(error.filename)), f"{error.strerror}."))

    for folder, folders, files in os.walk(pack, onerror=unreadable):
        folders[:] = [
            name for name in folders if not is_hidden(name) and Path(folder, name) != without
        ]
        seen += len(folders) + len(files)
        if seen > MOST_FILES:
            cause = f"This folder is over the limit of {MOST_FILES:,} files."
            return [], [Problem(Place(str(pack)), cause)]
        wanted = [name for name in files if name.lower().endswith(SUFFIXES) and not is_hidden(name)]
        for name in (*folders, *wanted):
            path = Path(folder, name)
            if os.path.islink(path) and not is_inside(path, pack):  # noqa: PTH114
                problems.append(Problem(Place(str(path)), "This links to outside its pack."))
            elif name not in folders and not _is_special(path):
                found.append(path)
    return sorted(found, key=lambda path: [_order(part) for part in path.parts]), problems


def stamp(paths: Iterable[Path]) -> Stamp:
    """The files' sizes and times, to compare with a later stamp."""
    marks = []
    for path in paths:
        try:
            status = path.stat()
        except OSError:
            marks.append((str(path), 0, 0, 0))
        else:
            marks.append((str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return tuple(marks)


def _order(name: str) -> tuple[str, str]:
    return name.casefold(), name


def _is_special(path: Path) -> bool:
    """A pipe or a device, which could keep a reader waiting for ever."""
    try:
        return path.exists() and not (path.is_file() or path.is_dir())
    except OSError:
        return False
