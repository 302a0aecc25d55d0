"""Run a terminal program in a real pty, type at it and read its screen (Linux only)."""

from __future__ import annotations

import fcntl
import os
import re
import select
import struct
import subprocess
import termios
import threading
import time
from collections import deque
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import pyte

KEYS = {
    "enter": "\r", "escape": "\x1b", "tab": "\t", "shift+tab": "\x1b[Z", "space": " ",
    "backspace": "\x7f", "delete": "\x1b[3~", "home": "\x1b[H", "end": "\x1b[F",
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "pageup": "\x1b[5~", "pagedown": "\x1b[6~",
    **{f"f{n}": f"\x1bO{c}" for n, c in enumerate("PQRS", 1)},
    **{f"ctrl+{chr(96 + n)}": chr(n) for n in range(1, 27)},
}  # fmt: skip
ESCAPE = re.compile(rb"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b]*(?:\a|\x1b\\))")
UNFINISHED = re.compile(rb"(?:\x1b(?:\[[0-?]*[ -/]*|\][^\a\x1b]*\x1b?)?)?\Z")
# pyte misreads kitty keyboard sequences, and drops the text after an emoji joiner or selector.
UNSUPPORTED = re.compile(rb"\x1b\[[<=>][0-9;]*[a-zA-Z]|\xe2\x80\x8d|\xef\xb8\x8f")
ALT_SCREEN = re.compile(rb"\x1b\[\?1049[hl]")
SYNC_QUERY, FRAME_START, FRAME_END = b"\x1b[?2026$p", b"\x1b[?2026h", b"\x1b[?2026l"

# Block elements as (left, top, right, bottom) rectangles, in eighths of a cell.
QUARTERS = [(0, 0, 4, 4), (4, 0, 8, 4), (0, 4, 4, 8), (4, 4, 8, 8)]
BLOCKS = {
    "▀": [(0, 0, 8, 4)], "▐": [(4, 0, 8, 8)], "▔": [(0, 0, 8, 1)], "▕": [(7, 0, 8, 8)],
    **{c: [(0, 7 - n, 8, 8)] for n, c in enumerate("▁▂▃▄▅▆▇█")},
    **{c: [(0, 0, n + 1, 8)] for n, c in enumerate("▏▎▍▌▋▊▉")},
    **{c: [q for n, q in enumerate(QUARTERS) if bits >> n & 1]
       for c, bits in zip("▖▗▘▙▚▛▜▝▞▟", (4, 8, 1, 13, 9, 7, 11, 2, 6, 14), strict=True)},
}  # fmt: skip
SHADES = {"░": 0.25, "▒": 0.5, "▓": 0.75}
ANSI = {
    "black": "000000", "red": "cd0000", "green": "00cd00", "brown": "cdcd00",
    "blue": "0000ee", "magenta": "cd00cd", "cyan": "00cdcd", "white": "e5e5e5",
    "brightblack": "7f7f7f", "brightred": "ff0000", "brightgreen": "00ff00",
    "brightbrown": "ffff00", "brightblue": "5c5cff", "brightmagenta": "ff00ff",
    "brightcyan": "00ffff", "brightwhite": "ffffff", "bfightmagenta": "ff00ff",  # pyte's typo
}  # fmt: skip


class Terminal:
    """A program on a true-colour pty. `env` is laid over the inherited environment.

    A thread only reads and timestamps output. It is parsed when the screen is asked for.
    """

    def __init__(
        self,
        argv: Sequence[str],
        cols: int = 80,
        rows: int = 24,
        env: Mapping[str, str] | None = None,
        cwd: str | Path | None = None,
    ) -> None:
        self.screen = pyte.Screen(cols, rows)
        self._stream = pyte.ByteStream(self.screen)
        self._chunks: deque[tuple[float, bytes]] = deque()
        self._open_frame = b""
        self._rows: dict[int, str] = {}
        self._closed = False
        self._fd, child = os.openpty()
        self.resize(cols, rows)
        base = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        try:
            self.process = subprocess.Popen(
                argv, stdin=child, stdout=child, stderr=child, cwd=cwd, start_new_session=True,
                env={**base, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(env or {})},
                preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
            )  # fmt: skip
        except OSError:
            os.close(self._fd)
            raise
        finally:
            os.close(child)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc: object) -> None:
        self.kill()
        self.close()

    def close(self) -> None:
        """Close the terminal's window, whether or not the program is still in it."""
        if not self._closed:
            self._closed = True
            self._reader.join()
            os.close(self._fd)

    def _read(self) -> None:
        rest = b""
        while not self._closed:
            if not select.select([self._fd], [], [], 0.1)[0]:
                continue
            try:
                data, now = rest + os.read(self._fd, 1 << 16), time.perf_counter()
            except OSError:  # The program has closed its end.
                return
            # Never cut inside an escape sequence, so each chunk can be searched by itself.
            tail = UNFINISHED.search(data, max(0, len(data) - 256))
            cut = tail.start() if tail else len(data)
            data, rest = data[:cut], data[cut:]
            if SYNC_QUERY in data:
                with suppress(OSError):
                    self._write("\x1b[?2026;2$y")
            self._chunks.append((now, data))

    def _write(self, text: str) -> None:
        self.send(text.encode())

    def send(self, data: bytes) -> None:
        """Send these bytes in one write."""
        while data:
            data = data[os.write(self._fd, data) :]

    def text(self) -> str:
        """The screen as plain text; a synchronized frame shows only once it is complete."""
        new = [self._chunks.popleft()[1] for _ in range(len(self._chunks))]
        data = b"".join([self._open_frame, *new])
        start = data.rfind(FRAME_START)
        cut = start if start > data.rfind(FRAME_END) else len(data)
        data, self._open_frame = data[:cut], data[cut:]
        self._stream.feed(ALT_SCREEN.sub(b"\x1b[2J\x1b[H", UNSUPPORTED.sub(b"", data)))
        screen = self.screen
        for y in screen.dirty:  # this is polled, so rows that have not changed are not read again
            row = screen.buffer[y]
            self._rows[y] = "".join([row[x].data for x in range(screen.columns)]).rstrip()
        screen.dirty.clear()
        return "\n".join(self._rows[y] for y in range(screen.lines))

    def wait_for(self, regex: str, timeout: float = 10) -> float:
        """Wait until the screen matches, and return the seconds waited."""
        start = time.perf_counter()
        while not re.search(regex, screen := self.text(), re.MULTILINE):
            if time.perf_counter() - start > timeout:
                raise TimeoutError(f"no {regex!r} after {timeout} s; the screen:\n{screen}")
            time.sleep(0.005)
        return time.perf_counter() - start

    def press(self, *keys: str) -> None:
        """Press keys, each a name in KEYS or a single character."""
        for key in keys:
            self._write(key if len(key) == 1 else KEYS[key])
            if key == "escape":  # A key right behind it would be read as alt+key.
                time.sleep(0.15)

    def type(self, text: str, wpm: float = 80) -> None:
        """Type at an even pace, five characters to the word."""
        start = time.perf_counter()
        for n, char in enumerate(text):
            time.sleep(max(0, start + n * 12 / wpm - time.perf_counter()))
            self._write(char)

    def hold(self, key: str, seconds: float, delay: float = 0.3, rate: float = 30) -> int:
        """Hold a key down as a keyboard repeats it, and return how many times it was sent."""
        times = 1 + max(0, round((seconds - delay) * rate))
        for n in range(times):
            self._write(key if len(key) == 1 else KEYS[key])
            time.sleep(1 / rate if n else delay)
        return times

    def echoes(self) -> bool:
        """Whether the terminal itself shows what is typed, as it does at a shell."""
        return bool(termios.tcgetattr(self._fd)[3] & termios.ECHO)

    def forget_output(self) -> bytes:
        """Take all the output that has not been parsed."""
        return b"".join([self._chunks.popleft()[1] for _ in range(len(self._chunks))])

    def paste(self, text: str) -> None:
        """Send text as one bracketed paste."""
        self._write(f"\x1b[200~{text}\x1b[201~")

    def resize(self, cols: int, rows: int) -> None:
        """Change the window's size; the program gets SIGWINCH."""
        self.text()
        self.screen.resize(rows, cols)
        fcntl.ioctl(self._fd, termios.TIOCSWINSZ, struct.pack("HHHH", rows, cols, 0, 0))

    def echo_latency(self, char: str, timeout: float = 2) -> float:
        """Seconds from writing `char` to reading it back outside any escape sequence.

        Any repaint that holds the character counts, so pick one not already being redrawn.
        """
        seen, start, shown = len(self._chunks), time.perf_counter(), b""
        self._write(char)
        while time.perf_counter() - start < timeout:
            if seen == len(self._chunks):
                time.sleep(0.005)
                continue
            (when, data), seen = self._chunks[seen], seen + 1
            if when > start and char.encode() in (shown := shown[-3:] + ESCAPE.sub(b"", data)):
                return when - start
        raise TimeoutError(f"no echo of {char!r} after {timeout} s; the screen:\n{self.text()}")

    def first_seen(self, text: bytes, timeout: float = 10, after: float = 0) -> float:
        """When `text` was first sent after `after`. It parses nothing, so it adds no load."""
        start = time.perf_counter()
        while time.perf_counter() - start < timeout:
            before = b""  # a read may end in the middle of the text
            for when, data in list(self._chunks):
                if when > after and text in before + data:
                    return when
                before = data[1 - len(text) :] if when > after else b""
            time.sleep(0.05)
        raise TimeoutError(f"no {text!r} after {timeout} s; the screen:\n{self.text()}")

    def _stat(self, field: int) -> int:
        """A field of /proc/PID/stat, numbered as in proc(5)."""
        stat = Path(f"/proc/{self.process.pid}/stat").read_text()
        return int(stat.rpartition(")")[2].split()[field - 3])

    def cpu_seconds(self) -> float:
        """User plus system time of the program, without its children."""
        return (self._stat(14) + self._stat(15)) / os.sysconf("SC_CLK_TCK")

    def rss_mb(self) -> float:
        """Resident memory of the program in MiB, without its children."""
        return self._stat(24) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def kill(self) -> None:
        """SIGKILL the program, and nothing else."""
        self.process.kill()
        self.process.wait()

    def png(self, path: str | Path) -> None:
        """Paint the screen, 12x24 pixels to the cell. Needs Pillow and fonts-dejavu-core."""
        self.text()
        paint(self.screen.buffer, self.screen.columns, self.screen.lines).save(path)


def paint(buffer, cols: int, rows: int):
    """A pyte screen buffer as a Pillow image."""
    from PIL import Image, ImageDraw, ImageFont

    w, h = 12, 24
    fonts = [ImageFont.truetype(f"DejaVuSansMono{s}.ttf", 20) for s in ("", "-Bold")]
    image = Image.new("RGB", (cols * w, rows * h))
    draw = ImageDraw.Draw(image)
    for y in range(rows):
        # Right to left, so the empty second cell of a wide glyph does not cover it.
        for x in reversed(range(cols)):
            cell, left, top = buffer[y][x], x * w, y * h
            fg, bg = _rgb(cell.fg, "e5e5e5"), _rgb(cell.bg, "000000")
            if cell.reverse:
                fg, bg = bg, fg
            ink = SHADES.get(cell.data, 0)
            bg = tuple(round(f * ink + b * (1 - ink)) for f, b in zip(fg, bg, strict=True))
            image.paste(bg, (left, top, left + w, top + h))
            for x0, y0, x1, y1 in BLOCKS.get(cell.data, []):
                xs, ys = (x0 * w // 8, x1 * w // 8), (y0 * h // 8, y1 * h // 8)
                image.paste(fg, (left + xs[0], top + ys[0], left + xs[1], top + ys[1]))
            if cell.data not in BLOCKS and not ink:
                draw.text((left, top), cell.data, fg, fonts[cell.bold])
            if cell.underscore:
                image.paste(fg, (left, top + h - 2, left + w, top + h - 1))
    return image


def _rgb(colour: str, default: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(default if colour == "default" else ANSI.get(colour, colour)))
