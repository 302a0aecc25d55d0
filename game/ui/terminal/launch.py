"""Run the game in a terminal, and leave the terminal as it was found."""

import asyncio
import signal
import sys
import traceback
from contextlib import suppress
from datetime import datetime

from game.storage.atomic import write_atomically
from game.ui.app import FiveCount


def launch(app: FiveCount) -> int:
    """The exit status."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        print("fivecount: the game needs a terminal to play in.", file=sys.stderr)
        return 1
    try:
        asyncio.run(_run(app))
    finally:
        _drop_unread_keys()
    if app.crash:
        print(_report(app, app.crash), file=sys.stderr)
        return 1
    return app.return_code or 0


async def _run(app: FiveCount) -> None:
    # Left alone, these signals would end the process with the terminal still in raw mode.
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, app.exit, None, 128 + number)
    await app.run_async()


def _drop_unread_keys() -> None:
    """A `dodge` typed as the game closed must not reach the shell."""
    if sys.platform == "win32":
        import msvcrt

        while msvcrt.kbhit():
            msvcrt.getwch()
    else:
        import termios

        with suppress(termios.error):
            termios.tcflush(sys.stdin, termios.TCIFLUSH)


def _report(app: FiveCount, error: Exception) -> str:
    path = app.home.root / f"crash-{datetime.now():%Y-%m-%d-%H%M%S}.txt"
    report = "".join(traceback.format_exception(getattr(error, "error", error)))
    with suppress(Exception):
        report += f"\nThe last fight, with its seed:\n\n{app.last_transcript()}"
    try:
        write_atomically(path, report)
    except OSError as failure:
        return f"fivecount: unexpected error ({error!r}). No report was kept: {failure.strerror}."
    return f"fivecount: sorry, an unexpected error stopped the game. There is a report in {path}"
