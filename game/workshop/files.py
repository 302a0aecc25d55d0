"""A modder's file, edited as text so that comments survive. Outside edits are never overwritten."""

import errno
import os
import shlex
import shutil
import subprocess
from pathlib import Path

from game.content.loader import load
from game.content.packs import built_in_folder, is_inside, packs_in
from game.content.problems import BadFile, bad_file
from game.content.reading.text import read_start, read_text
from game.storage.atomic import is_windows_device, unused_name, write_atomically


class ChangedOutside(Exception):
    """The file is no longer as it was read."""


def is_installed(path: Path) -> bool:
    return is_inside(path, built_in_folder())


def add_pack(mods: Path, id: str, text: str) -> Path:
    """Write a new file in `mods`, if its text works there. Raises `BadFile` or `OSError`."""
    path = mods / (f"pack-{id}.yaml" if is_windows_device(id) else f"{id}.yaml")
    # An empty file has nothing to lose, and is what `content new … > mods/ID.yaml` begins with.
    if is_installed(path) or (os.path.lexists(path) and path.stat().st_size):
        raise bad_file(path, "This file exists already. Choose another name.")
    others = [pack for pack in packs_in(mods) if pack != path]
    try:
        load([path], others, unsaved={path: text})
    except BadFile as error:
        if own := [each for each in error.problems if each.place.file == str(path)]:
            raise BadFile(*own) from None
    write_atomically(path, text)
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
        """Raises `ChangedOutside` or `OSError`. It is written as UTF-8, with its own line ends."""
        if text == self.text:
            return
        if is_installed(self.path):
            raise PermissionError(errno.EACCES, "The game's own files are never changed")
        if self.path.exists() and self._on_disk() is None:
            raise PermissionError(errno.EACCES, "The file cannot be read, so it is not replaced")
        if self.changed_outside:
            raise ChangedOutside
        written = text.replace("\n", "\r\n") if b"\r\n" in (self._seen or b"") else text
        write_atomically(self.path, written)
        self.text, self._seen = text, written.encode()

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
