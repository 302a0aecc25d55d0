"""Every use of Textual's private parts. Each has a test that fails when it stops working."""

import os
import select
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import IO, Any, Protocol, cast

from rich.color import ColorSystem
from textual import events, messages
from textual._compositor import Compositor
from textual._styles_cache import StylesCache
from textual._time import get_time
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.css.query import NoMatches
from textual.driver import Driver
from textual.geometry import Region, Size
from textual.message import Message
from textual.message_pump import MessagePump
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets._footer import FooterKey

key_clock: Callable[[], float] = get_time  # what `Key.time` is read from

# A key starts compact and is then told that it is not, which restyles it twice for each screen.
vars(FooterKey)["compact"]._default = False


def _renders_within(
    compositor: Compositor, crop: Region | None = None
) -> Iterator[tuple[Region, Region, list[Strip]]]:
    """Textual's own renders all of a widget's siblings with it: the whole arena, for one letter."""
    for widget, (region, clip) in compositor.visible_widgets.items():
        shown = region.intersection(clip)
        if shown and (not crop or crop.overlaps(shown)):
            yield region, clip, widget.render_lines(shown.translate(-region.offset))


Compositor._get_renders = _renders_within  # type: ignore[method-assign, assignment]

_LONGEST_KNOWN = 32  # Textual gives up on a longer sequence, and types it out
_ASKED_FOR = (
    events.InputEvent,
    events.AppFocus,
    events.AppBlur,
    messages.TerminalSupportsSynchronizedOutput,
)


def parse_sequence(text: str) -> list[Message]:
    """What one character or one whole escape sequence means. Nothing, if it is not known."""
    if len(text) <= _LONGEST_KNOWN and text.count("\x1b") <= 1:
        with suppress(ValueError, OverflowError):
            return [each for each in XTermParser().feed(text) if isinstance(each, _ASKED_FOR)]
    return []


def is_busy(app: App[Any]) -> bool:
    """Whether the app, a screen, or a widget on the top screen has a message to deal with."""
    return any(map(_has_work, (app, *app.screen_stack, *app.screen.walk_children(Widget))))


def _has_work(pump: MessagePump) -> bool:
    queue: Any = pump._message_queue
    waits_for_a_message = bool(queue.ready_event._waiters)
    return not pump._closing and not (waits_for_a_message and queue.empty())


def paint_now(widget: Widget) -> None:
    """Textual's own timer can hold a change back for two of its frames."""
    widget.screen._compositor.update_widgets({widget})
    widget.screen._compositor_refresh()


def is_uncovered(widget: Widget) -> bool:
    """Whether all of it is on view, with no screen, notice or other widget over it."""
    app = widget.app
    if app._batch_count or not widget.screen.is_active:
        return False
    region, own = widget.content_region, set(widget.ancestors_with_self)
    on_view = widget.screen._compositor.visible_widgets
    others = (area for each, (area, _) in on_view.items() if each not in own)
    return (
        widget in on_view
        and on_view[widget][1].contains_region(region)
        and not any(map(region.overlaps, others))
    )


def send_raw(widget: Widget, sequences: str) -> None:
    """Write to the terminal as one frame, without Textual's compositor."""
    app = widget.app
    if sequences and app._driver and app._running and not app.is_headless:
        app._begin_update()
        app._driver.write(sequences)
        app._end_update()
        app._driver.flush()


def colour_system(app: App[Any]) -> ColorSystem:
    return app.console._color_system or ColorSystem.TRUECOLOR


def forget_dead_widgets() -> None:
    """Textual caches this method by instance, which keeps the rows of 1,024 dead widgets alive."""
    StylesCache.get_inner_outer.cache_clear()


class Decodes(Protocol):
    @property
    def patience(self) -> float | None: ...
    def feed(self, data: bytes) -> list[Message]: ...
    def flush(self) -> list[Message]: ...


class HookedApp(App[None]):
    """Keeps a crash for `launch` to report, and reads the terminal with a decoder of its own."""

    crash: Exception | None = None

    def new_decoder(self) -> Decodes:
        raise NotImplementedError

    def take_input(self, arrivals: Sequence[events.Event]) -> None:
        """The keys, clicks and pastes of one read."""
        raise NotImplementedError

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        return PosixDriver

    def _handle_exception(self, error: Exception) -> None:
        if self._exit and isinstance(getattr(error, "error", error), NoMatches):
            return  # a screen that opens as the game closes is never given its widgets
        self.crash = self.crash or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Close without Textual's traceback."""
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        """Nor the one that it prints for a failure outside a handler."""


class _Output:
    """Standard output. An error would end Textual's writer, and then its queue fills and hangs."""

    def write(self, text: str) -> None:
        assert sys.__stdout__
        data = text.encode(sys.__stdout__.encoding, "replace")
        with suppress(OSError):
            while data:
                select.select([], [sys.__stdout__], [])
                with suppress(BlockingIOError):
                    data = data[os.write(sys.__stdout__.fileno(), data) :]

    def flush(self) -> None:
        """Nothing is held back."""


if sys.platform != "win32":
    import termios

    from textual.drivers.linux_driver import LinuxDriver

    # Of the kitty protocol, only an unmistakable Esc and each key's place on a US layout.
    KITTY_FLAGS = "\x1b[=5;1u"
    POLL = 0.1  # seconds between looks at whether to stop reading

    class PosixDriver(LinuxDriver):
        """Textual's own draws on standard error, dies of a stray byte, and starts a second reader
        when the process is continued.
        """

        _raw_mode: list[Any] | None = None  # the terminal's settings, while the game has it

        def start_application_mode(self) -> None:
            self._file = cast(IO[str], _Output())  # type: ignore[assignment]
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self.write(KITTY_FLAGS)
            with suppress(termios.error):
                self._raw_mode = termios.tcgetattr(self.fileno)

        def stop_application_mode(self) -> None:
            self._raw_mode = None
            super().stop_application_mode()

        def write(self, data: str) -> None:
            if self._writer_thread:  # there is none if the terminal closed as the game began
                super().write(data)

        def _get_terminal_size(self) -> tuple[int, int]:
            """Asked of the terminal, since COLUMNS and LINES go stale."""
            with suppress(OSError):
                width, height = os.get_terminal_size(self.fileno)
                return width or 80, height or 24
            return 80, 24

        def _query_in_band_window_resize(self) -> None:
            """The size comes by signal."""

        def _sigtstp_application(self, *_: object) -> None:
            if self._raw_mode:
                self._loop.call_soon_threadsafe(self._step_aside)
            else:
                os.kill(os.getpid(), signal.SIGSTOP)

        def _step_aside(self) -> None:
            if self._raw_mode:
                self.suspend_application_mode()
                os.kill(os.getpid(), signal.SIGSTOP)
                with suppress(termios.error):  # in the background, this waits for the foreground
                    termios.tcdrain(self.fileno)
                self.resume_application_mode()
                self._take_back()

        def _sigcont_application(self, *_: object) -> None:
            if self._raw_mode:
                self._loop.call_soon_threadsafe(self._take_back)

        def _take_back(self) -> None:
            """A shell may have used the terminal, or resized it, while the game was stopped."""
            if self._raw_mode:
                with suppress(termios.error):
                    termios.tcsetattr(self.fileno, termios.TCSANOW, self._raw_mode)
                self.write(f"\x1b[?1049h\x1b[?25l{KITTY_FLAGS}")
                self._enable_bracketed_paste()
                size = Size(*self._get_terminal_size())
                self.send_message(events.Resize(size, size))
                self._app.call_later(self._app.refresh, layout=True)

        def _run_input_thread(self) -> None:
            try:
                self._read_until_stopped(cast(HookedApp, self._app))
            except Exception as error:
                self._app.call_later(self._app._handle_exception, error)

        def _read_until_stopped(self, app: HookedApp) -> None:
            decoder = app.new_decoder()
            while not self.exit_event.is_set():
                if not select.select([self.fileno], [], [], decoder.patience or POLL)[0]:
                    found = decoder.flush()
                elif data := self._read():
                    found = decoder.feed(data)
                elif data is None:
                    continue
                else:
                    # The terminal has closed, which only its own session is told by signal.
                    signal.raise_signal(signal.SIGHUP)
                    return
                arrivals = []
                for message in found:
                    if isinstance(message, events.InputEvent | events.Paste):
                        message.time = found[0].time  # however long they took to decode
                        arrivals.append(message.set_sender(app))
                    else:
                        self.process_message(message)
                if arrivals:
                    self._loop.call_soon_threadsafe(app.take_input, arrivals)

        def _read(self) -> bytes | None:
            """Empty once the terminal has closed, and None if there was nothing after all."""
            try:
                return os.read(self.fileno, 4096)
            except BlockingIOError:
                return None
            except OSError:
                return b""
