"""A modder's file, edited as text so that comments survive. Outside edits are never overwritten."""

import errno
import os
import re
import shlex
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

from charset_normalizer import from_bytes

from game.content.loader import load
from game.content.packs import built_in_folder, is_inside
from game.content.problems import BadFile, bad_file
from game.content.reading.text import ENCODINGS, read_start, read_text
from game.storage.atomic import is_windows_device, unused_name, write_atomically
from game.storage.home import Home
from game.storage.pack_library import PackLibrary
from game.workshop.yaml_text import with_old_lines

BYTE_ORDER_MARK = "\ufeff"
LINE_END = r"\r{0,3}\n|\r"
_LINE = re.compile(rf"[^\r\n]*(?:{LINE_END})|[^\r\n]+")


class ChangedOutside(Exception):
    """The file is no longer as it was read."""


def is_installed(path: Path) -> bool:
    return is_inside(path, built_in_folder())


def is_editable(path: Path) -> bool:
    """Whether it is the player's own file, and not the game's or one inside a zip."""
    return path.is_file() and not is_installed(path)


def add_pack(home: Home, id: str, text: str) -> Path:
    """Write a new file in `mods/`, if its text works there. Raises `BadFile` or `OSError`."""
    library = PackLibrary(home)
    path = home.mods / (f"pack-{id}.yaml" if is_windows_device(id) else f"{id}.yaml")
    # An empty file has nothing to lose, and is what `content new … > mods/ID.yaml` begins with.
    if is_installed(path) or (os.path.lexists(path) and path.stat().st_size):
        raise bad_file(path, "This file exists already. Choose another name.")
    others = [pack for pack in library.switched_on() if pack != path]
    try:
        load([path], others, unsaved={path: text})
    except BadFile as error:
        if own := [each for each in error.problems if each.place.file == str(path)]:
            raise BadFile(*own) from None
    write_atomically(path, text)
    if path not in library.switched_on():  # an earlier file of its name was switched off
        library.switch([library.find(path.name)], on=True)
    return path


class EditedFile:
    def __init__(self, path: Path) -> None:
        """Raises `BadFile`."""
        self.path = path
        self.read()

    def read(self) -> None:
        seen = self._on_disk()
        self.text = read_text(self.path)
        self._seen = seen

    @property
    def changed_outside(self) -> bool:
        return self._on_disk() not in (self._seen, None)

    def save(self, text: str) -> None:
        """Raises `ChangedOutside` or `OSError`. The file keeps its encoding and line ends."""
        if text == self.text:
            return
        if is_installed(self.path):
            raise PermissionError(errno.EACCES, "The game's own files are never changed")
        if self.path.exists() and self._on_disk() is None:
            raise PermissionError(errno.EACCES, "The file cannot be read, so it is not replaced")
        if self.changed_outside:
            raise ChangedOutside
        written = _saved_like(self._seen or b"", text)
        write_atomically(self.path, written)
        self.text, self._seen = text, written

    def set_aside(self, text: str) -> Path:
        """Keep text beside the file, under a name that is not loaded. Raises `OSError`."""
        path = unused_name(self.path, "mine")
        write_atomically(path, text)
        return path

    def _on_disk(self) -> bytes | None:
        try:
            return read_start(self.path)
        except OSError:
            return None


def _saved_like(old: bytes, text: str) -> bytes:
    """The text with the old file's encoding and line ends. UTF-8 takes what that cannot hold."""
    encoding = _encoding_of(old)
    before = old.decode(encoding)
    mark = BYTE_ORDER_MARK if before.startswith(BYTE_ORDER_MARK) else ""
    written = _LINE.findall(before.removeprefix(mark))
    read = [re.sub(LINE_END, "\n", line) for line in written]
    usual = found[0] if (found := re.search(LINE_END, before)) else "\n"
    lines = with_old_lines(written, read, _LINE.findall(text), lambda it: it.replace("\n", usual))
    after = mark + "".join(lines)
    with suppress(UnicodeError):
        # Windows-1252 has no mark, so it is kept only if it will be recognised again.
        if (data := after.encode(encoding)).decode(_encoding_of(data)) == after:
            return data
    return after.encode()


def _encoding_of(data: bytes) -> str:
    """One that leaves a byte order mark in the text."""
    found = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    name = found.encoding if found and found.encoding != "ascii" else "utf_8"
    if name in ("utf_16", "utf_32"):
        return f"{name}_le" if data.startswith(b"\xff") else f"{name}_be"
    return name


def outside_editor() -> list[str]:
    """The command for the player's own editor. Raises `OSError` if there is none."""
    chosen = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not chosen:
        chosen = next(filter(shutil.which, ("nano", "notepad", "vi")), "")
    try:
        words = [word.strip('"') for word in shlex.split(chosen, posix=os.name != "nt")]
    except ValueError:
        words = []
    if not words or not (program := shutil.which(words[0])):
        raise FileNotFoundError(errno.ENOENT, f"Set EDITOR to an editor: '{chosen}' was not found")
    return [program, *words[1:]]


def run_editor(command: list[str], path: Path) -> str:
    """Why the editor would not start, if so."""
    try:
        subprocess.run([*command, str(path.absolute())], check=False)
    except OSError as error:
        return f"{command[0]}: {error.strerror}"
    return ""
