"""One name for each key, whatever the case, the layout or the terminal."""

import unicodedata

from textual import events

from game.play.typed_text import BACKSPACE, ERASE_LINE, ERASE_WORD

QUIT = ("ctrl+q", "ctrl+c")
OTHER_LAYOUT = "The game's words are in Latin letters. Is your keyboard on another layout?"

_SAME_AS = {
    "enter": ("shift+enter", "ctrl+j"),
    "space": ("shift+space",),
    "backspace": ("shift+backspace", "ctrl+h"),
    "ctrl+w": ("ctrl+backspace", "alt+backspace"),
}
_NAMES = {other: name for name, others in _SAME_AS.items() for other in others}
_TYPES = {
    "enter": " ",
    "space": " ",
    "backspace": BACKSPACE,
    "ctrl+w": ERASE_WORD,
    "ctrl+u": ERASE_LINE,
}
# The letters of the Russian and Greek layouts, and the Latin ones on the same keys.
_LAYOUTS = str.maketrans(
    "йцукенгшщзфывапролдячсмить" "ςερτυθιοπασδφγηξκλζχψωβνμ",
    "qwertyuiopasdfghjklzxcvbnm" "wertyuiopasdfghjklzxcvbnm",
)  # fmt: skip


def latin(letter: str) -> str:
    return letter.lower().translate(_LAYOUTS)


def rename(event: events.Key) -> None:
    """Give a key the name that bindings use. The character that it types stays as it is."""
    event.key = latin(event.key) if len(event.key) == 1 else _NAMES.get(event.key, event.key)


def typed_char(event: events.Key) -> str | None:
    """A key as prompts, counts and drills take it: Enter is a space. None if it types nothing."""
    return _TYPES.get(event.key) or (event.character if event.is_printable else None)


def is_text(event: events.Key) -> bool:
    """Whether pasted text could have sent this key."""
    return event.is_printable or event.key in ("enter", "tab")


def is_non_latin(text: str) -> bool:
    return any(char.isalpha() and "LATIN" not in unicodedata.name(char, "") for char in text)
