"""The terminal's bytes as keys, clicks and pastes. Whatever is none of those is dropped."""

import codecs
import re

from textual import events
from textual.message import Message

from game.ui.terminal.keys import latin
from game.ui.textual_hooks import parse_sequence

ESC = "\x1b"
ESCAPE_WAIT = 0.05  # seconds in which the rest of a sequence may still arrive
PASTE_WAIT = 1.0  # or of a paste, which would otherwise swallow every later key
PASTE_START, PASTE_END = f"{ESC}[200~", f"{ESC}[201~"
LONGEST_SEQUENCE = 4096

_SEQUENCE = re.compile(
    r"""\x1b(
      \[M[^\x1b]{3}                       # a click, as old terminals send it
    | \[\[[A-E] | \[[0-9]+\$              # function keys on the Linux console and rxvt
    | \[(?![M\[])[0-?]*[ -/]*[@-~]
    | O[0-9;]*[@-~]
    | [\]P_^X][^\a\x1b]*(\a|\x1b\\)       # the terminal's reply to some program's question
    | \x7f                                # Alt+Backspace
    )""",
    re.VERBOSE,
)
_UNFINISHED = re.compile(
    r"\x1b(\[M[^\x1b]{0,2}|\[\[|\[[0-?]*[ -/]*|O[0-9;]*|[\]P_^X][^\a\x1b]*\x1b?)?"
)
_CUT_SHORT = re.compile(r"\x1b\[[0-?]+[ -/]*")

# The kitty protocol: CSI key:shifted:key-on-a-US-layout ; modifiers:event ; text u
_KITTY = re.compile(r"\x1b\[(\d+)(?::(\d*))?(?::(\d*))?(?:;(\d*)(?::(\d))?)?(?:;([\d:]*))?u", re.A)
_SHIFT, _ALT, _CTRL, _SUPER = 1, 2, 4, 8
_RELEASED = "3"
_TAB, _BACKSPACE = 9, 127
_KEYPAD = dict(enumerate("0123456789./*-+\r=,", 57399)) | {
    code: f"{ESC}[{ending}"
    for code, ending in enumerate(("D", "C", "A", "B", "5~", "6~", "H", "F", "2~", "3~"), 57417)
}
_KITTY_OWN_KEYS = range(57344, 63744)  # Shift alone, Caps Lock, media keys


class Decoder:
    def __init__(self, encoding: str) -> None:
        self._decode = codecs.getincrementaldecoder(encoding)("ignore").decode
        self._rest = ""

    @property
    def patience(self) -> float | None:
        """How long to wait for more bytes before calling `flush`, if anything is unfinished."""
        if not self._rest:
            return None
        return PASTE_WAIT if self._rest.startswith(PASTE_START) else ESCAPE_WAIT

    def feed(self, data: bytes) -> list[Message]:
        self._rest += self._decode(data)
        return self._read(final=False)

    def flush(self) -> list[Message]:
        return self._read(final=True)

    def _read(self, final: bool) -> list[Message]:
        text, at, found = self._rest, 0, list[Message]()
        while at < len(text):
            if text.startswith(PASTE_START, at):
                pasted, ended, _ = text[at + len(PASTE_START) :].partition(PASTE_END)
                if not (ended or final):
                    break
                found.append(events.Paste(pasted))
                at += len(PASTE_START + pasted + ended)
            elif sequence := _SEQUENCE.match(text, at):
                found += _sequence(sequence[0])
                at = sequence.end()
            elif (
                not final and len(text) - at < LONGEST_SEQUENCE and _UNFINISHED.fullmatch(text, at)
            ):
                break
            elif broken := _CUT_SHORT.match(text, at):
                at = broken.end()
            elif text[at : at + 2] in (f"{ESC}b", f"{ESC}f"):
                found.append(events.Key(f"alt+{text[at + 1]}", text[at + 1]))
                at += 2
            else:
                found += _character(text[at])
                at += 2 if text.startswith("\r\n", at) else 1
        self._rest = text[at:]
        return found


def _character(char: str) -> list[Message]:
    return [events.Key("escape", ESC)] if char == ESC else parse_sequence(char)


def _sequence(text: str) -> list[Message]:
    kitty = _KITTY.fullmatch(text)
    if not kitty:
        return parse_sequence(text)
    try:
        plain = _without_kitty(*kitty.groups(""))
        plain.encode()
    except (ValueError, OverflowError):  # a number that is no character, or half of one
        return []
    if plain.startswith(f"{ESC}["):
        return parse_sequence(plain)
    return [message for char in plain for message in _character(char)]


def _without_kitty(key: str, shifted: str, us: str, modifiers: str, event: str, text: str) -> str:
    """What a terminal without the protocol would send for this key."""
    code, held = int(key), int(modifiers or 1) - 1
    if event == _RELEASED or held & _SUPER:
        return ""
    if code == _BACKSPACE and held & (_CTRL | _ALT):
        return "\x17"  # Ctrl+W
    if code == _TAB and held & _SHIFT:
        return f"{ESC}[Z"
    if code in _KITTY_OWN_KEYS:
        return _KEYPAD.get(code, "")
    if held & _CTRL:
        letter = latin(chr(int(us or key)))
        return chr(ord(letter) % 32) if "a" <= letter <= "z" else ""
    if text:
        return "".join(chr(int(each)) for each in text.split(":"))
    if held & _ALT:
        return ""
    return chr(int(shifted or key)).upper() if held & _SHIFT else chr(code)
