"""Read a text file however an editor saved it."""

import re
from pathlib import Path

from game.content.problems import bad_file

LARGEST_FILE = 2_000_000
# With "ascii" listed, the library settles on sound UTF-8. Without it, a minus sign reads as cp1252.
ENCODINGS = ["ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_start(path: Path) -> bytes:
    """The file's bytes, stopping one past the limit. Raises `OSError`."""
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)


def read_text(path: Path) -> str:
    """The file's text with plain line ends. Raises `BadFile`."""
    try:
        if path.is_dir():
            raise bad_file(path, "This is a folder, not a file.")
        data = read_start(path)
    except OSError as error:
        raise bad_file(path, f"{error.strerror}.") from None
    return decoded(data, path)


def decoded(data: bytes, path: Path) -> str:
    """As `read_text`, for bytes that came from `path`."""
    # Imported here, since it is slow and most launches have nothing new to read.
    from charset_normalizer import from_bytes

    if len(data) > LARGEST_FILE:
        raise bad_file(path, f"The file is over the limit of {LARGEST_FILE:,} bytes.")
    # Not preemptive: a comment that names an encoding outlives saving the file in another.
    best = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if best is None or "\0" in (text := str(best)):
        raise bad_file(path, "This is not a text file. Save it as UTF-8.")
    return re.sub("\r{0,3}\n|\r", "\n", text).removeprefix("\ufeff").removesuffix("\x1a")
