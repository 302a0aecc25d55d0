"""Read a text file however an editor saved it."""

import codecs
import re
from pathlib import Path

from game.content.problems import BadFile, Place, Problem

LARGEST_FILE = 2_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path) -> str:
    """The file's text with plain line ends. Raises `BadFile`."""
    try:
        if path.is_dir():
            raise _bad(path, "This is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise _bad(path, f"{error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise _bad(path, f"The file is over the limit of {LARGEST_FILE:,} bytes.")
    text = _decode(data)
    if text is None or "\0" in text:
        raise _bad(path, "This is not a text file. Save it as UTF-8.")
    return re.sub("\r{0,3}\n|\r", "\n", text).removesuffix("\x1a")


def _bad(path: Path, cause: str) -> BadFile:
    return BadFile(Problem(Place(str(path)), cause))


def _decode(data: bytes) -> str | None:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) > len(data) // 4:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None
