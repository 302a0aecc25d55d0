"""A pack's files as text, whether it is a file, a folder or a zip."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath

from game.content.packs import (
    NO_CONTENT,
    is_archive,
    is_content,
    is_hidden,
    pack_files,
    passed_over,
    reading_order,
)
from game.content.problems import BadFile, Place, Problem
from game.content.reading.text import decoded, read_text

Readers = dict[Path, Callable[[], str]]  # each raises `BadFile`


def pack_texts(pack: Path) -> tuple[Readers, list[Problem]]:
    """The files in order. One in a zip has the path that it would have in a folder."""
    if not is_archive(pack):
        paths, problems = pack_files(pack)
        return {path: partial(read_text, path) for path in paths}, problems

    from game.content.reading.archives import read_archive  # zipfile is slow to import

    try:
        members = read_archive(pack, lambda name: _is_shown(name) and is_content(name.name))
    except BadFile as error:
        return {}, error.problems
    readers: Readers = {}
    problems = []
    for name in sorted(filter(_is_shown, members), key=reading_order):
        if (data := members[name]) is not None:
            readers[pack / name] = partial(decoded, data, pack / name)
        else:
            problems += passed_over(pack / name)
    return readers, problems if readers else [*problems, Problem(Place(str(pack)), NO_CONTENT)]


def _is_shown(name: PurePosixPath) -> bool:
    return not any(map(is_hidden, name.parts))
