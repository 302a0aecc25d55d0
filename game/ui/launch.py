"""Run the game in a terminal, and leave the terminal as it was found."""

import asyncio
import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime

from game.storage.atomic import write_atomically
from game.ui.app import FiveCount

LAST_SECONDS = 4.0  # that the game gets to close in good order, once a signal has told it to
WITHOUT_A_TERMINAL = "For a duel in lines of text: fivecount duel --plain"


def launch(app: FiveCount) -> int:
    """The exit status."""
    if cause := _why_not():
        print(f"fivecount: {cause} {WITHOUT_A_TERMINAL}", file=sys.stderr)
        return 1
    app.encoding = sys.stdout.encoding
    gc.freeze()  # all that is loaded by now stays, and walking it would stall a count
    gc.set_threshold(50_000)  # few enough that a collection is never felt
    try:
        asyncio.run(_run(app))
    except Exception as error:
        app.crash = app.crash or error
    finally:
        _drop_unread_keys()
    with suppress(OSError):  # the terminal may have gone
        for text in app.parting_words:
            print(f"\n{text}", flush=True)
    if app.crash:
        print(_report(app, app.crash), file=sys.stderr)
        return 1
    return app.return_code or 0


def _why_not() -> str:
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return "the game needs a terminal to play in."
    if (kind := os.environ.get("TERM")) in ("dumb", "unknown"):
        return f"the game needs a terminal that can move its cursor, and TERM is '{kind}'."
    return ""


async def _run(app: FiveCount) -> None:
    # Left alone, these signals would end the process with the terminal still in raw mode.
    if sys.platform != "win32":
        import termios

        loop, as_found = asyncio.get_running_loop(), termios.tcgetattr(sys.stdin)

        def end_at_once(status: int) -> None:
            with suppress(termios.error):
                termios.tcsetattr(sys.stdin, termios.TCSANOW, as_found)
            os._exit(status)  # every file is written whole or not at all, so nothing is lost

        def close(number: int, _: object) -> None:
            timer = threading.Timer(LAST_SECONDS, end_at_once, [128 + number])
            timer.daemon = True
            timer.start()
            if not loop.is_closed():
                loop.call_soon_threadsafe(app.exit, None, 128 + number)

        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            signal.signal(number, close)
    await app.run_async()


@contextmanager
def terminal_lent(app: FiveCount) -> Iterator[None]:
    """Let another program have the terminal, and the Ctrl+C and Ctrl+\\ that are typed at it."""
    numbers = [signal.SIGINT] if sys.platform == "win32" else [signal.SIGINT, signal.SIGQUIT]
    # Not SIG_IGN, which the other program would inherit.
    handlers = {number: signal.signal(number, lambda *_: None) for number in numbers}
    try:
        with app.suspend():
            yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)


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
