"""Numbers as people write them: `5000`, `5,000`, `5k`, `1.5 million`."""

import re
from decimal import Decimal

from game.content.problems import quoted
from game.rules.fields import LARGEST

_NUMBER = re.compile(
    r"[-+]?([0-9]{1,30}|[0-9]{1,3}([, _'][0-9]{3}){1,9}|(?=\.[0-9]))(\.[0-9]{1,30})?"
)
# A small m could be minutes, so it is left to be refused.
_SCALED = re.compile(
    r"([-+]?[0-9]{1,9}(?:\.[0-9]{1,9})?) ?([kKM]|(?i:thousand|mil|million|billion))", re.ASCII
)
_ZEROS = {"k": 3, "t": 3, "m": 6, "b": 9}


def number(text: str, whole: bool, signed: bool = False) -> float:
    """Raises `ValueError` with the cause."""
    text = re.sub("^[−–]", "-", text)  # as a word processor or this game's own log writes a minus
    if text.endswith("%"):
        raise ValueError(f"{quoted(text)} is a percentage, and this takes only a plain number.")
    written = text
    if scaled := _SCALED.fullmatch(text):
        written = f"{Decimal(scaled[1]).scaleb(_ZEROS[scaled[2][0].lower()]).normalize():f}"
    if not _NUMBER.fullmatch(written):
        raise ValueError(f"{quoted(text)} is not a number. Write it like 5000, 5,000, 5k or 1.5.")
    digits, _, fraction = re.sub("[, _']", "", written).partition(".")
    if whole and len(fraction) == 3 and not scaled:
        raise ValueError(f"{quoted(text)} is ambiguous. Write {digits}{fraction} or {digits}.")
    if whole and fraction.strip("0"):
        raise ValueError(f"{quoted(text)} is not a whole number.")
    if not digits.strip("+-"):  # as in .5
        digits += "0"
    value = int(digits) if whole else float(f"{digits}.{fraction}0")
    if value < 0 and not signed:
        raise ValueError(f"{quoted(text)} is negative.")
    if abs(value) > LARGEST * LARGEST * 100:
        raise ValueError(f"{quoted(text)} is too large.")
    return value
