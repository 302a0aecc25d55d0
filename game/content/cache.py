"""The built-in content, kept ready-made beside Python's own bytecode.

Parsing and validating it takes as long as importing Textual, so it is done once after each change
to the files or to the code that reads them. The pickle is never kept among saves or mods, which
people share: whoever can write to `__pycache__` can already run code.
"""

import os
import pickle
import sys
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.content.catalogue import Catalogue, MergedDrafts
from game.content.packs import stamp
from game.content.reading.text import read_start

HERE = Path(__file__).resolve().parent
FILE = HERE / "__pycache__" / f"built-in.{sys.implementation.cache_tag}.pickle"

_LAYERS = ("rules", "campaign", "tournament", "content")
_CODE = stamp(sorted(file for layer in _LAYERS for file in (HERE.parent / layer).rglob("*.py")))
_latest: dict[object, Catalogue] = {}


class _LazyDrafts(MergedDrafts):
    """Unpickled on first use: drafts are large, and only packs and transcripts need them."""

    def __init__(self, stack: MergedDrafts) -> None:
        self._packed = pickle.dumps(stack)

    @cached_property
    def _whole(self) -> Any:
        return pickle.loads(self._packed)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._whole, name)


def remembered(files: Sequence[Path], make: Callable[[], Catalogue]) -> Catalogue:
    """The result of `make`, which is called only if the files or the code have changed."""
    try:
        # A clock can be too coarse to tell two quick edits apart, so the bytes count as well.
        key = _CODE, stamp(files), tuple(zlib.crc32(read_start(file)) for file in files)
    except OSError:
        return make()
    if key not in _latest:
        catalogue = _read(key) or _write(key, make())
        _latest.clear()
        _latest[key] = catalogue
    return _latest[key]


def _read(key: object) -> Catalogue | None:
    # A damaged pickle can raise almost anything, and the cure is always to make it afresh.
    with suppress(Exception), FILE.open("rb") as file:
        if pickle.load(file) == key:
            catalogue: Catalogue = pickle.load(file)
            return catalogue
    return None


def _write(key: object, catalogue: Catalogue) -> Catalogue:
    draft = FILE.with_suffix(f".{os.getpid()}")
    with suppress(OSError):  # a read-only install just starts more slowly
        FILE.parent.mkdir(exist_ok=True)
        try:
            packed = replace(catalogue, stack=_LazyDrafts(catalogue.stack))
            draft.write_bytes(pickle.dumps(key) + pickle.dumps(packed))
            draft.replace(FILE)
        finally:
            draft.unlink(missing_ok=True)
    return catalogue
