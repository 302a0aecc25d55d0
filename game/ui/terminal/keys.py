"""Key presses as the characters that counts, warm-ups and drills take."""

from textual import events

_NAMED = {"enter": " ", "space": " ", "backspace": "\b", "ctrl+h": "\b", "ctrl+j": " "}


def typed_char(event: events.Key) -> str | None:
    """Enter is a space and Backspace is `\\b`. None for a key that types nothing."""
    return _NAMED.get(event.key) or (event.character if event.is_printable else None)
