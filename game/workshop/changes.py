"""Changes to the player's files. Each is tried among the packs, saved, and can be undone."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from ruamel.yaml.error import YAMLError

from game.content.catalogue import Catalogue
from game.content.problems import BadFile, Problem, UnknownId
from game.content.watcher import ContentWatcher
from game.storage.atomic import write_atomically
from game.storage.home import Home
from game.workshop.entries import own_place
from game.workshop.files import ChangedOutside, EditedFile, add_pack
from game.workshop.yaml_text import YamlText

USE_THE_TEXT = "Change it in the text editor."


class NotChanged(Exception):
    """The message says why. The files are as they were."""


class OpenFile(YamlText):
    """A file as it is on disk now, with the edits made to it since."""

    def __init__(self, path: Path) -> None:
        self.file = EditedFile(path)
        super().__init__(self.file.text)


@dataclass(frozen=True)
class Change:
    about: str
    before: Mapping[Path, bytes | None]  # None where there is no file
    after: Mapping[Path, bytes | None]


@contextmanager
def refusing() -> Iterator[None]:
    """Whatever can go wrong with a file becomes `NotChanged`."""
    try:
        yield
    except BadFile as error:
        raise NotChanged(error.problems[0].cause) from None
    except UnknownId as error:
        raise NotChanged(str(error)) from None
    except OSError as error:
        raise NotChanged(f"Not saved: {error.strerror}.") from None
    except ChangedOutside:
        raise NotChanged("The file has just been changed outside. Try again.") from None
    except YAMLError:
        raise NotChanged(f"A form cannot follow this file's YAML. {USE_THE_TEXT}") from None


class Game(Protocol):
    home: Home
    watcher: ContentWatcher
    catalogue: Catalogue


class Changes:
    def __init__(self, game: Game) -> None:
        """Each change gives the game its new catalogue."""
        self._game, self.home, self.watcher = game, game.home, game.watcher
        self.done: list[Change] = []

    @property
    def catalogue(self) -> Catalogue:
        return self._game.catalogue

    def _take_up(self, loaded: Catalogue | None = None) -> None:
        self.watcher.changed()  # so that the game does not load it a second time
        self._game.catalogue = loaded or self.watcher.load()

    def path_of(self, kind: str, id: str) -> Path:
        known = id in self.catalogue.entries(kind)
        if place := known and own_place(self.catalogue, kind, id):
            return place[0]
        raise NotChanged(f"'{id}' is not in a file of your own.")

    def tried(self, files: Iterable[OpenFile]) -> Catalogue:
        """The content as it would be. Raises `NotChanged` if that would break a pack."""
        catalogue = self.watcher.load({each.file.path: str(each) for each in files})
        if broken := new_problems(self.catalogue.left_out, catalogue.left_out):
            raise NotChanged(broken[0].cause)
        return catalogue

    def save(self, about: str, files: list[OpenFile], catalogue: Catalogue | None = None) -> None:
        """`catalogue` is from `tried`, if that has been asked already."""
        catalogue = catalogue or self.tried(files)
        edited = [each for each in files if str(each) != each.file.text]
        with self._recorded(about, [each.file.path for each in edited]):
            for each in edited:
                each.file.save(str(each))
        self._take_up(catalogue)

    def edit(
        self,
        about: str,
        path: Path,
        *ways: Callable[[OpenFile], object],
        until: Callable[[Catalogue], bool] = lambda _: True,
    ) -> None:
        """Make the edits in turn, and save as soon as the content is as `until` wants it."""
        with refusing():
            file, refusal = OpenFile(path), NotChanged(f"That comes from elsewhere. {USE_THE_TEXT}")
            for way in ways:
                way(file)
                try:
                    catalogue = self.tried([file])
                except NotChanged as error:
                    refusal = error
                    continue
                if until(catalogue):
                    return self.save(about, [file], catalogue)
            raise refusal

    def add_file(self, about: str, id: str, text: str) -> Path:
        """A new pack in the mods folder, named after the id."""
        with refusing():
            taken = {pack.stem.casefold() for pack in self.home.mods.glob("*")}
            names = (f"{id}-{n}" if n > 1 else id for n in range(1, len(taken) + 2))
            path = add_pack(self.home, next(n for n in names if n not in taken), text)
            self.done.append(Change(about, {path: None}, {path: path.read_bytes()}))
            self._take_up()
        return path

    def remove_file(self, path: Path) -> None:
        """As part of the last change."""
        with self.as_one(len(self.done) - 1), self._recorded("", [path]):
            path.unlink()

    @contextmanager
    def as_one(self, first: int | None = None) -> Iterator[None]:
        """The changes made meanwhile, or since the `first`, are undone together."""
        first = len(self.done) if first is None else first
        try:
            yield
        finally:
            while len(self.done) > first + 1:
                later, earlier = self.done.pop(), self.done.pop()
                before, after = {**later.before, **earlier.before}, {**earlier.after, **later.after}
                self.done.append(replace(earlier, before=before, after=after))

    def undo(self) -> str:
        """Returns what was undone."""
        if not self.done:
            raise NotChanged("There is nothing to undo.")
        with refusing():
            change = self.done[-1]
            for path, data in change.after.items():
                if _bytes_of(path) != data:
                    self.done.pop()
                    cause = f"{path.name} has been edited since, so this stays: {change.about}."
                    raise NotChanged(cause)
            _restore(change.before)
            self.done.pop()
            self._take_up()
        return change.about

    @contextmanager
    def _recorded(self, about: str, paths: list[Path]) -> Iterator[None]:
        """If one file cannot be written, those before it are put back."""
        before = {path: _bytes_of(path) for path in paths}
        try:
            yield
        except OSError:
            _restore(before)
            raise
        if paths:
            self.done.append(Change(about, before, {path: _bytes_of(path) for path in paths}))


def new_problems(before: Iterable[Problem], after: Iterable[Problem]) -> list[Problem]:
    """Lines move as a file is edited, so they are not compared."""
    known = {(each.place.file, each.cause) for each in before}
    return [each for each in after if (each.place.file, each.cause) not in known]


def _bytes_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _restore(files: Mapping[Path, bytes | None]) -> None:
    for path, data in files.items():
        if data is None:
            path.unlink(missing_ok=True)
        elif _bytes_of(path) != data:
            write_atomically(path, data)
