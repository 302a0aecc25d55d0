"""Filters over all that reaches the terminal, for one with few characters or few colours."""

from collections.abc import Callable
from colorsys import rgb_to_hsv
from functools import lru_cache

from rich.cells import cell_len
from rich.color import Color as RichColor
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    '"': "▀▔“”", "'": "’‘", "_": "▄▁▂▃", ".": "·▱…▖▗▘▝", ":": "░", "%": "▒", "&": "♣",
    "#": "█▉▊▋▅▆▇▓■▰▙▛▜▟", "|": "▌▍▎▏▐▕│┃║╎┊╹╻", "-": "─╌−–—╴╶", "=": "━═╸╺",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋╔╗╚╝✓✔", "x": "✗✘", "/": "÷╱▞", "\\": "╲▚",
    ">": "▶►▸→›❯⏎↳", "<": "◀◄◂←‹", "^": "▲↑▴", "v": "▼↓▾", "*": "×★☆•●◆◉✦", "o": "○◇◌◎◐◑☾☽",
}  # fmt: skip
_TABLE = {ord(char): plain for plain, chars in _STAND_INS.items() for char in chars}
# Any other box, block, arrow or symbol. Letters stay as typed, so a name is never mangled.
_TABLE = dict.fromkeys(range(0x2190, 0x2800), "*") | _TABLE

BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE = range(8)
BRIGHT = 8
# Each colour, and the hue in degrees up to which it stands in.
_HUES = (
    (18, RED),
    (70, YELLOW),
    (165, GREEN),
    (205, CYAN),
    (265, BLUE),
    (335, MAGENTA),
    (361, RED),
)


@lru_cache
def can_draw_blocks(encoding: str) -> bool:
    return b"?" not in "▀▏╭✓".encode(encoding, "replace")


class PlainAscii(LineFilter):
    """A letter that the terminal's encoding lacks becomes question marks, as wide as it was."""

    def __init__(self, encoding: Callable[[], str]) -> None:
        super().__init__()
        self._encoding = encoding

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(self._plain(text), style) for text, style, _ in segments]

    def _plain(self, text: str) -> str:
        text = text.translate(_TABLE)
        if text.isascii():
            return text
        encoding = self._encoding()
        return "".join(c if c.encode(encoding, "ignore") else "?" * cell_len(c) for c in text)


class SixteenColours(LineFilter):
    """Colours go by hue. The nearest of the sixteen to any muted colour is a grey."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            Segment(text, style and _in_sixteen(style, any(map(str.isalnum, text))))
            for text, style, _ in segments
        ]


@lru_cache(maxsize=1024)
def _in_sixteen(style: Style, is_text: bool) -> Style:
    if not style.bgcolor:
        return style
    colour = by_hue(*style.color.get_truecolor()) if style.color else WHITE
    on = by_hue(*style.bgcolor.get_truecolor())
    if is_text and colour == on:
        colour = WHITE if on in (BLACK, BLUE) else BLACK
    return style + Style(color=RichColor.from_ansi(colour), bgcolor=RichColor.from_ansi(on))


def by_hue(red: int, green: int, blue: int) -> int:
    hue, saturation, value = rgb_to_hsv(red / 255, green / 255, blue / 255)
    if value < 0.24:
        return BLACK
    if saturation < (0.45 if value > 0.9 else 0.25):  # skin is white, not yellow
        return BLACK + BRIGHT if value < 0.55 else WHITE if value < 0.85 else WHITE + BRIGHT
    colour = next(colour for limit, colour in _HUES if hue * 360 < limit)
    is_orange = colour == YELLOW and hue * 360 < 40
    return colour + BRIGHT if value > 0.8 and not is_orange else colour
