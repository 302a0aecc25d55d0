"""Catalogues kept ready-made beside Python's own bytecode.

Parsing and validating takes longer than importing Textual, so it is done once after each change to
the files or to the code that reads them. Each kind is unpickled when it is first used. The pickles
are never kept among saves or mods, which people share: whoever can write to `__pycache__` can
already run code.
"""

import dataclasses
import io
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from game.content.catalogue import KINDS, Catalogue
from game.content.packs import Stamp, pack_files, stamp
from game.content.reading.text import read_start

HERE = Path(__file__).resolve().parent
FILE = HERE / "__pycache__" / f"built-in.{sys.implementation.cache_tag}.pickle"
SETS_OF_PACKS = 8  # that are kept at once, at most

_LAYERS = ("rules", "campaign", "tournament", "content")
_latest: dict[object, Catalogue] = {}  # the built-in content, by its key

Packed = dict[str, bytes]  # each field of a catalogue, pickled apart
Token = tuple[str, str, bool]  # a built-in entry: its kind, its id, and whether its draft is meant


def remembered(folder: Path, make: Callable[[], Catalogue]) -> Catalogue:
    """The built-in content. `make` is called only if its files or the code have changed."""
    if (files := _fingerprint([folder])) is None:
        return make()
    if (key := (_code(), files)) not in _latest:
        catalogue = _read(FILE, key, None) or _write(FILE, key, make())
        _latest.clear()
        _latest[key] = catalogue
    return _latest[key]


def remembered_over(
    base: Catalogue, packs: Sequence[Path], mods: Sequence[Path], make: Callable[[], Catalogue]
) -> Catalogue:
    """As `remembered`, for packs laid over what it gave. Only what they change is stored."""
    base_keys = [key for key, catalogue in _latest.items() if catalogue is base]
    if not base_keys or (files := _fingerprint([*mods, *packs])) is None:
        return make()
    number = zlib.crc32(ascii([*map(str, mods), *map(str, packs)]).encode()) % SETS_OF_PACKS
    file, key = FILE.with_name(f"packs-{number}.{FILE.name}"), (base_keys, len(mods), files)
    return _read(file, key, base) or _write(file, key, make(), base)


@cache
def _code() -> Stamp:
    walks = (each for layer in _LAYERS for each in os.walk(HERE.parent / layer))
    sources = (f"{folder}/{name}" for folder, _, names in walks for name in names)
    return stamp(sorted(name for name in sources if name.endswith((".py", ".json"))))


def _fingerprint(packs: Sequence[Path]) -> tuple[object, ...] | None:
    """None if one cannot be read, or is a pipe, which can be read only once."""
    marks: list[object] = []
    for pack in packs:
        files, problems = pack_files(pack)
        try:
            if not (pack.is_dir() or pack.is_file()):
                return None
            # A clock can be too coarse to tell two quick edits apart, so the bytes count as well.
            sums = tuple(zlib.crc32(read_start(file)) for file in files)
        except OSError:
            return None
        marks.append((str(pack), stamp(files), sums, tuple(map(str, problems))))
    return tuple(marks)


class _PackedCatalogue(Catalogue):
    """A field is unpickled when first asked for, and is an ordinary attribute from then on."""

    def __getattr__(self, name: str) -> Any:
        if name not in self.__dict__.get("_packed", ()):
            raise AttributeError(name)
        value = _Unpickler(self._packed[name], self._over).load()
        return self.__dict__.setdefault(name, value)  # of two threads, the first wins


class _Pickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, tokens: dict[int, Token]) -> None:
        super().__init__(file)
        self._tokens = tokens

    def persistent_id(self, obj: Any) -> Token | None:
        return self._tokens.get(id(obj))


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, base: Catalogue | None) -> None:
        super().__init__(io.BytesIO(data))
        self._base = base

    def persistent_load(self, token: Token) -> Any:
        assert self._base
        kind, id, is_draft = token
        return (self._base.stack.drafts[kind] if is_draft else getattr(self._base, kind))[id]


def _read(path: Path, key: object, base: Catalogue | None) -> Catalogue | None:
    # A damaged pickle can raise almost anything, and the cure is always to make it afresh.
    with suppress(Exception), path.open("rb") as file:
        if pickle.load(file) != key:
            return None
        packed, checksum, has_base, built_in_abilities = pickle.load(file)
        if checksum == _checksum(packed):  # now, since a field may be unpickled in a fight
            catalogue = object.__new__(_PackedCatalogue)
            known = {"base": base if has_base else None, "built_in_abilities": built_in_abilities}
            catalogue.__dict__.update(known, _packed=packed, _over=base)
            return catalogue
    return None


def _write(
    path: Path, key: object, catalogue: Catalogue, base: Catalogue | None = None
) -> Catalogue:
    draft = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):  # a read-only install just starts more slowly
        path.parent.mkdir(exist_ok=True)
        try:
            with draft.open("wb") as file:
                packed, has_base = _packed(catalogue, base), catalogue.base is not None
                pickle.dump(key, file)
                pickle.dump(
                    (packed, _checksum(packed), has_base, catalogue.built_in_abilities), file
                )
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return catalogue


def _packed(catalogue: Catalogue, base: Catalogue | None) -> Packed:
    names = {field.name for field in dataclasses.fields(Catalogue)} - {"base", "built_in_abilities"}
    if base is None:
        return {name: pickle.dumps(getattr(catalogue, name)) for name in names}
    tokens: dict[int, Token] = {}
    for kind in KINDS:
        for is_draft, entries in ((False, base.entries(kind)), (True, base.stack.drafts[kind])):
            tokens |= {id(entry): (kind, key, is_draft) for key, entry in entries.items()}
    packed = {}
    for name in names:
        _Pickler(data := io.BytesIO(), tokens).dump(getattr(catalogue, name))
        packed[name] = data.getvalue()
    return packed


def _checksum(packed: Packed) -> dict[str, int]:
    return {name: zlib.crc32(data) for name, data in packed.items()}
