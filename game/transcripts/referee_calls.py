"""Telling the count from whatever else a referee says."""

from game.rules.names import plain


def called_number(words: str) -> int:
    """The number of the count, if the referee's words are no more than that; otherwise 0."""
    digits = plain(words)
    return int(digits) if digits.isdecimal() and len(digits) < 4 else 0
