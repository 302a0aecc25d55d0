"""Paths as a player types, pastes or drags them, and the packs that they may be looking for."""

import os
import re
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

from game.content.packs import MOST_FILES, is_hidden, is_pack_name, packs_in
from game.storage.home import Home

MOST_OFFERED = 50


def path_meant(text: str) -> Path:
    """A terminal quotes a file that is dragged onto it, escapes its spaces, or makes it a URL."""
    text = text.strip()
    if len(text) > 1 and text[0] == text[-1] in "\"'":
        text = text[1:-1].replace("'\\''", "'")
    elif text.startswith("file://"):
        text = url2pathname(urlparse(text).path)
    elif os.sep == "/" and not os.path.lexists(text):
        text = re.sub(r"\\(.)", r"\1", text)
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's raises for an unknown user


def written(path: Path) -> str:
    """As short as it can be typed."""
    with suppress(ValueError, RuntimeError):
        return str("~" / path.relative_to(Path.home()))
    return str(path)


def completions(text: str) -> list[Path]:
    """The folders, zips and YAML files that begin as the text does."""
    path = path_meant(text)
    is_whole = text.rstrip().endswith(("/", os.sep))
    folder, start = (path, "") if is_whole else (path.parent, path.name.casefold())
    found = (each for each in _listed(folder) if each.name.casefold().startswith(start))
    wanted = (each for each in found if is_pack_name(each.name) or os.path.isdir(each))  # noqa: PTH112
    return sorted(wanted, key=lambda each: each.name.casefold())[:MOST_OFFERED]


def likely_packs(home: Home) -> list[Path]:
    """What was lately downloaded or removed, the newest first."""
    found = [each for each in _listed(_downloads()) if is_pack_name(each.name)]
    for each in packs_in(home.removed_packs):
        found += packs_in(each) if each.name.isdecimal() else [each]
    return sorted(found, key=_changed_at, reverse=True)[:MOST_OFFERED]


def unused_export(id: str) -> Path:
    folder = _downloads() if os.path.isdir(_downloads()) else _downloads().parent  # noqa: PTH112
    names = (folder / (f"{id}-{n}.zip" if n > 1 else f"{id}.zip") for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _downloads() -> Path:
    from platformdirs import user_downloads_path

    return user_downloads_path()


def _listed(folder: Path) -> list[Path]:
    try:
        with os.scandir(folder) as entries:
            names = [entry.name for entry in islice(entries, MOST_FILES)]
    except (OSError, ValueError):
        return []
    return [folder / name for name in names if not is_hidden(name)]


def _changed_at(path: Path) -> float:
    try:
        return path.lstat().st_ctime
    except OSError:
        return 0
