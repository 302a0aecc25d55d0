"""The methods that `dataclasses` writes, kept compiled between launches.

Python caches a file's bytecode, but compiles each dataclass's `__init__` and the rest from text at
every start, which takes a fifth of a launch. It has no hook for this, so `dataclasses` is given an
`exec` of its own. A Python that stopped calling it would only start more slowly.
"""

import atexit
import dataclasses
import marshal
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

FILE = Path(__file__).parent / "__pycache__" / f"methods.{sys.implementation.cache_tag}.marshal"


class CompiledMethods:
    """Each is kept under its whole source, so none can go stale."""

    def __init__(self, file: Path) -> None:
        self._file, self._changed = file, False
        self._bytecode: dict[str, bytes] = {}
        with suppress(OSError, EOFError, ValueError, TypeError):  # missing or damaged: begin again
            self._bytecode = dict(marshal.loads(file.read_bytes()))

    def exec(self, source: str, *namespaces: dict[str, Any]) -> None:
        if source not in self._bytecode:
            self._bytecode[source] = marshal.dumps(compile(source, "<string>", "exec"))
            self._changed = True
        exec(marshal.loads(self._bytecode[source]), *namespaces)

    def save(self) -> None:
        if self._changed:
            from game.storage.atomic import write_atomically

            with suppress(OSError):  # a read-only install just starts more slowly
                write_atomically(self._file, marshal.dumps(self._bytecode))


@cache
def use_compiled_methods() -> None:
    """For every dataclass that this process defines from now on."""
    methods = CompiledMethods(FILE)
    vars(dataclasses)["exec"] = methods.exec
    atexit.register(methods.save)
