"""The plain-ASCII setting: one filter over all that reaches the terminal."""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    '"': "▀▔“”", "'": "’‘", "_": "▄▁▂▃", ".": "·▱…▖▗▘▝", ":": "░", "%": "▒", "&": "♣",
    "#": "█▉▊▋▅▆▇▓■▰▙▛▜▟", "|": "▌▍▎▏▐▕│┃║╎┊╹╻", "-": "─╌−–—╴╶", "=": "━═╸╺",
    "+": "┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋╔╗╚╝✓✔", "x": "✗✘", "/": "÷╱▞", "\\": "╲▚",
    ">": "▶►▸→›❯⏎", "<": "◀◄◂←‹", "^": "▲↑▴", "v": "▼↓▾", "*": "×★☆•●◆◉✦", "o": "○◇◌◎◐◑☾☽",
}  # fmt: skip
_TABLE = {ord(char): plain for plain, chars in _STAND_INS.items() for char in chars}
# Any other box, block, arrow or symbol. Letters stay as typed, so a name is never mangled.
_TABLE = dict.fromkeys(range(0x2190, 0x2800), "*") | _TABLE


class PlainAscii(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_TABLE), style) for text, style, _ in segments]
