"""The `fivecount` command.

Each subcommand's file has `add_to` and `run`, and imports what it needs inside `run`, so that
`--help` stays instant.
"""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import TracebackType
from typing import TextIO

from game.cli import title
from game.cli.common import add_shared_options
from game.cli.compiled_methods import use_compiled_methods
from game.content.problems import BadFile, UnknownId, printable

SUBCOMMANDS = (
    "campaign", "duel", "tournament", "ref", "replay", "simulate", "content", "packs", "saves"
)  # fmt: skip


def parser(first_word: str = "") -> argparse.ArgumentParser:
    """If the first word names a subcommand, the others are not built."""
    top = argparse.ArgumentParser(
        prog="fivecount",
        description="Five Count, an unofficial Dragon Ball fan game. With no command, play it.",
    )
    add_shared_options(top, top_level=True)
    top.set_defaults(run=title.run)
    commands = top.add_subparsers(metavar="COMMAND")
    for name in [first_word] if first_word in SUBCOMMANDS else SUBCOMMANDS:
        import_module(f"game.cli.{name}").add_to(commands)
    return top


def main(argv: Sequence[str] | None = None) -> int:
    sys.excepthook = _unexpected
    if sys.stderr is None:  # closed; `print` would send errors to standard output instead
        sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115 - for the life of the process
    if sys.stdout is None:
        return _fail("fivecount: standard output is closed.")
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    # Starting up makes many objects and no garbage, so collecting as often as usual only slows it.
    gc.set_threshold(500_000)
    use_compiled_methods()
    try:
        return _run(argv)
    except (BadFile, UnknownId) as error:
        return _fail("\n".join(map(printable, str(error).split("\n"))))
    except BrokenPipeError:
        return _fail("fivecount: the output was closed before it was all written.")
    except OSError as error:
        return _fail(printable(f"{error.filename or 'fivecount'}: {error.strerror or error}."))
    except KeyboardInterrupt:
        return 130
    finally:
        _flush_or_discard(sys.stdout)
        _flush_or_discard(sys.stderr)


def _run(argv: Sequence[str] | None) -> int:
    try:
        words = sys.argv[1:] if argv is None else argv
        args = parser(*words[:1]).parse_args(words)
        return int(args.run(args) or 0)
    finally:
        sys.stdout.flush()  # here, where a failure can still be reported


def _fail(message: str) -> int:
    with suppress(OSError):  # the status is all that is left to say it with
        print(message, file=sys.stderr)
    return 1


def _flush_or_discard(stream: TextIO) -> None:
    """Python flushes again on the way out, and would complain of a full disk or a closed pipe."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _unexpected(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    if sys.flags.dev_mode:
        sys.__excepthook__(kind, error, trace)
    elif kind is not KeyboardInterrupt:
        what = printable(repr(error))[:200]
        _fail(f"fivecount: sorry, an unexpected error: {what}. PYTHONDEVMODE=1 shows where.")
