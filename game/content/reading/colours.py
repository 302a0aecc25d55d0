"""Colours as people write them: `#ff8800`, `f80`, `pink`, `dark red`."""

import re
from contextlib import suppress

from game.content.problems import nearest, quoted
from game.rules.fields import COLOUR

QUOTE_COLOURS = "A colour is a name, like pink, or is written in quotes, like '#ff8800'."


def colour(text: str, suggest: bool = True) -> str:
    """As `#rrggbb`, or empty if the text is. Raises `ValueError` with the cause."""
    if re.fullmatch(COLOUR, text):
        return text
    import webcolors  # here, since the game's own files never need it

    bare = re.sub("[ _-]", "", text).casefold()
    with suppress(ValueError):
        return str(webcolors.name_to_hex(bare))
    # Without a # three digits are more likely a number in the wrong place.
    if not re.fullmatch("[0-9]{3}", bare):
        with suppress(ValueError):
            return str(webcolors.normalize_hex(f"#{bare.removeprefix('#')}"))
    close = nearest(bare, webcolors.names(), likeness=0.75) if suggest else ""
    advice = f"Did you mean '{close}'?" if close else QUOTE_COLOURS
    raise ValueError(f"{quoted(text)} is not a colour. {advice}")
