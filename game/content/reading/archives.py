"""A pack in a zip. It is read where it lies, and nothing in it is ever written to the disk."""

import io
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from game.content.packs import LARGEST_FOLDER, MOST_FILES
from game.content.problems import bad_file, quoted
from game.content.reading.text import LARGEST_FILE

_DIRECTORY_RECORD = b"PK\x01\x02"
_ENCRYPTED, _NAMED_IN_UTF_8 = 0x1, 0x800
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def read_archive(
    path: Path, wanted: Callable[[PurePosixPath], bool]
) -> dict[PurePosixPath, bytes | None]:
    """Every file in the zip, with the bytes of those wanted. Raises `BadFile`."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FOLDER + 1)
    except OSError as error:
        raise bad_file(path, f"{error.strerror}.") from None
    if len(data) > LARGEST_FOLDER:
        raise bad_file(path, f"This zip is over the limit of {LARGEST_FOLDER:,} bytes.")
    # Counted first, since merely opening a zip of a million empty files takes seconds.
    if data.count(_DIRECTORY_RECORD) > MOST_FILES:
        raise bad_file(path, f"This zip is over the limit of {MOST_FILES:,} files.")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = _members(path, archive)
            return {
                name: _bytes_of(path, archive, member) if wanted(name) else None
                for name, member in members.items()
            }
    except _DAMAGE:
        raise bad_file(path, "This is not a zip, or it is damaged. Ask for it again.") from None


def _members(path: Path, archive: zipfile.ZipFile) -> dict[PurePosixPath, zipfile.ZipInfo]:
    if sum(member.file_size for member in archive.infolist()) > LARGEST_FOLDER:
        raise bad_file(path, f"Unpacked, this zip is over the limit of {LARGEST_FOLDER:,} bytes.")
    members = {}
    for member in archive.infolist():
        written = _name_of(member)
        name = PurePosixPath(written)
        if name.is_absolute() or ".." in name.parts or re.match("[A-Za-z]:", written):
            raise bad_file(path, f"{quoted(written)} reaches outside the zip, so it is refused.")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise bad_file(path, f"{quoted(written)} is a link, which a zip may not hold.")
        if name.parts and not written.endswith("/"):
            members[name] = member  # of two with one name the later wins, as on unzipping
    return members


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _NAMED_IN_UTF_8:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not say so
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _bytes_of(path: Path, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise bad_file(path, "This zip has a password. Unzip it, and add the folder.")
    # zipfile cannot stop the other methods at a limit, and neither Windows nor macOS uses them.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise bad_file(path, "This zip is packed in an unusual way. Unzip it, and add the folder.")
    with archive.open(member) as file:
        return file.read(LARGEST_FILE + 1)
