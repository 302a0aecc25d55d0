"""The `fivecount` command.

Each subcommand's file has `add_to` and `run`, and imports what it needs inside `run`, so that
`--help` stays instant.
"""

import argparse
import gc
import os
import sys
from collections.abc import Sequence

from game.cli import campaign, content, duel, ref, replay, saves, simulate, title
from game.cli.common import add_shared_options
from game.content.problems import BadFile, UnknownId, printable

SUBCOMMANDS = (campaign, duel, ref, replay, simulate, content, saves)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="fivecount",
        description="Five Count, an unofficial Dragon Ball fan game. With no command, play it.",
    )
    add_shared_options(top, top_level=True)
    top.set_defaults(run=title.run)
    commands = top.add_subparsers(metavar="COMMAND")
    for subcommand in SUBCOMMANDS:
        subcommand.add_to(commands)
    return top


def main(argv: Sequence[str] | None = None) -> int:
    args = parser().parse_args(argv)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    # Starting up makes many objects and no garbage, so collecting as often as usual only slows it.
    gc.set_threshold(50_000)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except (BadFile, UnknownId) as error:
        return _fail("\n".join(map(printable, str(error).split("\n"))))
    except BrokenPipeError:
        # Python would otherwise complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _fail("fivecount: the output was closed before it was all written.")
    except OSError as error:
        return _fail(printable(f"{error.filename or 'fivecount'}: {error.strerror}."))
    except KeyboardInterrupt:
        return 130
    return status


def _fail(message: str) -> int:
    print(message, file=sys.stderr)
    return 1
