"""Which files make up a pack."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath

from game.content.problems import Place, Problem

SUFFIXES = (".yaml", ".yml")
ARCHIVE = ".zip"
MOST_FILES = 5_000
LARGEST_FOLDER = 50_000_000  # bytes in a zip, packed or unpacked, or in a folder that is copied
SHIPPED_FOLDER = "packs"
NO_CONTENT = "There is no .yaml file in this, so there is nothing to load."

_MISNAMED = re.compile(r"(.*\.ya?ml)(\.(txt|rtf|docx?|odt|html?)|\s+)", re.IGNORECASE)
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2")
# What is no use in mods/ but was never meant to be: notes, backups and the system's own files.
_HARMLESS = re.compile(
    r"(read ?me|licen[cs]e|notes|thumbs\.db|desktop\.ini|icon\r).*"
    r"|.*\.(md|png|jpe?g|gif|bak|orig|old|off|disabled|swp|tmp|mine-\d+)",
    re.IGNORECASE,
)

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


def is_content(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def is_pack_name(name: str) -> bool:
    return name.lower().endswith((*SUFFIXES, ARCHIVE))


def is_archive(path: Path) -> bool:
    """A zip, by its name or, since an export may be called anything, by how it begins."""
    try:
        if not path.is_file() or is_content(path.name):
            return False
        if path.suffix.lower() == ARCHIVE:
            return True
        with path.open("rb") as file:
            return file.read(4) == b"PK\x03\x04"
    except OSError:
        return False


def is_inside(path: Path, folder: Path) -> bool:
    """With links followed. A path is inside itself."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def packs_in(mods: Path) -> list[Path]:
    """Each YAML file, zip or folder in `mods/` is one pack."""
    _, folders, files = next(os.walk(mods), ("", [], []))
    names = [*folders, *(name for name in files if is_pack_name(name))]
    found = [mods / name for name in sorted(names, key=_order) if not is_hidden(name)]
    return [path for path in found if not _is_special(path)]


def strays_in(mods: Path) -> list[Problem]:
    """A warning for each file in `mods/` that is not loaded, and may have been meant to be."""
    _, _, files = next(os.walk(mods), ("", [], []))
    problems = []
    for name in sorted(files, key=_order):
        if not (is_pack_name(name) or is_hidden(name) or _HARMLESS.fullmatch(name)):
            cause = "This is not loaded. A pack is a folder, a .zip, or a file ending in .yaml."
            otherwise = Problem(Place(str(mods / name)), cause, warning=True)
            problems.append(next(passed_over(mods / name), otherwise))
    return problems


def passed_over(path: Path) -> Iterator[Problem]:
    """Why a file in a pack is not read, if it looks as though it should be."""
    if misnamed := _MISNAMED.fullmatch(path.name):
        cause = f"This is not loaded, since it ends in '{misnamed[2]}'. Save it as plain text,"
        yield Problem(Place(str(path)), f"{cause} named '{misnamed[1]}'.", warning=True)
    elif path.suffix.lower() in (ARCHIVE, *_OTHER_ARCHIVES):
        cause = "This is not loaded. Unpack it, and put what it holds in mods/."
        yield Problem(Place(str(path)), cause, warning=True)


def reading_order(path: PurePath) -> list[tuple[str, str]]:
    return [_order(part) for part in path.parts]


def pack_files(pack: Path, everything: bool = False) -> tuple[list[Path], list[Problem]]:
    """The files to read, in order, and a problem for each that cannot be read.

    With `everything`, notes and pictures are listed too. A zip is one file here.
    """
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
        shown = [name for name in files if not is_hidden(name)]
        wanted = [name for name in shown if everything or is_content(name)]
        for name in sorted(set(shown) - set(wanted)):
            problems += passed_over(Path(folder, name))
        for name in (*folders, *wanted):
            path = Path(folder, name)
            if os.path.islink(path) and not is_inside(path, pack):  # noqa: PTH114
                problems.append(Problem(Place(str(path)), "This links to outside its pack."))
            elif name not in folders and not _is_special(path):
                found.append(path)
    return sorted(found, key=reading_order), problems


def stamp(paths: Iterable[Path | str]) -> Stamp:
    """The files' sizes and times, to compare with a later stamp."""
    marks = []
    for path in paths:
        try:
            status = os.stat(path)  # noqa: PTH116 - making a Path of each would take longer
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
