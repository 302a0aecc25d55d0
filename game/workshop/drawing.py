"""A head or a sprite as it is being drawn."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from game.content.definitions.art import HEAD_SIDE, POSES, Head, Sprite
from game.storage.atomic import unused_name, write_atomically
from game.workshop.changes import Changes, NotChanged, refusing
from game.workshop.examples import colour_name, examples, named_colours
from game.workshop.field_edits import FieldEdits
from game.workshop.yaml_spans import Steps

CLEAR = "."
ROLES = {"h": "Hair", "s": "Skin", "c": "Clothes", "t": "Trim", "q": "Tail"}
SPRITE_SIDE = 16  # the least room to draw a sprite in

Rows = tuple[str, ...]
Point = tuple[int, int]


@dataclass(frozen=True)
class Art:
    """One moment of a drawing. A head has one pose, called `pixels`."""

    poses: Mapping[str, Rows]
    palette: Mapping[str, str]


class Drawing:
    def __init__(self, entry: Head | Sprite) -> None:
        self.entry, self.kind = entry, "heads" if isinstance(entry, Head) else "sprites"
        palette = dict(entry.palette)
        for name in examples()["paints"]:
            is_new = name not in (colour_name(palette[key]) for key in palette if key not in ROLES)
            if is_new and (letter := _free_letter(palette, name)):
                palette[letter] = named_colours()[name]
        roles_first = dict(sorted(palette.items(), key=lambda pair: pair[0] not in ROLES))
        self.art = self._saved = Art(_poses(entry), roles_first)
        self.pose = next(iter(self.art.poses))
        self._undone: list[tuple[Art, str]] = []
        self._done: list[tuple[Art, str]] = []

    @property
    def rows(self) -> Rows:
        return self.art.poses[self.pose]

    @property
    def size(self) -> Point:
        return len(self.rows[0]), len(self.rows)

    @property
    def unsaved(self) -> bool:
        return self.art != self._saved

    def at(self, point: Point) -> str:
        return self.rows[point[1]][point[0]]

    def name_of(self, letter: str) -> str:
        return ROLES.get(letter) or colour_name(self.art.palette[letter])

    def line(self, start: Point, end: Point, letter: str, goes_on: bool = False) -> None:
        """With `goes_on` it is part of the stroke before, and is undone with it."""
        (x0, y0), (x1, y1) = start, end
        steps = max(1, abs(x1 - x0), abs(y1 - y0))
        shares = (step / steps for step in range(steps + 1))
        points = {(round(x0 + (x1 - x0) * it), round(y0 + (y1 - y0) * it)) for it in shares}
        self._paint(points, letter, goes_on)

    def fill(self, start: Point, letter: str) -> None:
        """All that touches it and is the same colour."""
        (width, height), old = self.size, self.at(start)
        found, waiting = set(), [start]
        for x, y in waiting:
            if (
                (x, y) not in found
                and 0 <= x < width
                and 0 <= y < height
                and self.at((x, y)) == old
            ):
                found.add((x, y))
                waiting += [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
        self._paint(found, letter)

    def copy_first_pose(self) -> None:
        self._become(self._with_rows(next(iter(self.art.poses.values()))))

    def recolour(self, letter: str, colour: str) -> None:
        self._become(replace(self.art, palette={**self.art.palette, letter: colour}))

    def add_colour(self, colour: str) -> str:
        """Returns its letter. Raises `NotChanged`."""
        palette = self.art.palette
        same = (key for key in palette if palette[key] == colour and key not in ROLES)
        if not (letter := next(same, "") or _free_letter(palette, colour_name(colour))):
            raise NotChanged("The palette is full. Change one of its colours instead.")
        self.recolour(letter, colour)
        return letter

    def undo(self) -> bool:
        return self._step(self._done, self._undone)

    def redo(self) -> bool:
        return self._step(self._undone, self._done)

    def as_entry(self) -> Head | Sprite:
        """For a preview."""
        poses: dict[str, Any] = {pose: "\n".join(rows) for pose, rows in self.art.poses.items()}
        return replace(self.entry, palette=self.art.palette, **poses)

    def save(self, changes: Changes) -> Path | None:
        """Writes the poses and colours that have changed. Raises `NotChanged`.

        If the art was changed outside meanwhile, that version is kept, and its path is returned.
        """
        poses, saved = self.art.poses, self._saved.poses
        values: dict[Steps, Any] = {
            (pose,): "\n".join(rows) for pose, rows in poses.items() if rows != saved[pose]
        }
        used = set("".join(row for rows in poses.values() for row in rows).lower())
        for letter, colour in self.art.palette.items():
            if self.entry.palette.get(letter, "" if letter in used else colour) != colour:
                values["palette", letter] = colour
        kept = None
        if values:
            edits = FieldEdits(changes, self.kind, self.entry.id, f"drawing {self.entry.name}")
            if changes.catalogue.entries(self.kind)[self.entry.id] != self.entry:
                with refusing():
                    kept = unused_name(edits.path, "outside")
                    write_atomically(kept, edits.path.read_bytes())
            edits.set_many(values)
            now = changes.catalogue.entries(self.kind)[self.entry.id]
            assert isinstance(now, Head | Sprite)
            self.entry = now
        self._saved = self.art
        return kept

    def _paint(self, points: set[Point], letter: str, goes_on: bool = False) -> None:
        rows = tuple(
            "".join(letter if (x, y) in points else each for x, each in enumerate(row))
            for y, row in enumerate(self.rows)
        )
        if goes_on:
            self.art = self._with_rows(rows)
        else:
            self._become(self._with_rows(rows))

    def _with_rows(self, rows: Rows) -> Art:
        """A pose that the file leaves out follows the first, until it is drawn on."""
        first, poses = next(iter(self.art.poses)), dict(self.art.poses)
        for pose in poses if self.pose == first else ():
            if not getattr(self.entry, pose) and poses[pose] == self.rows:
                poses[pose] = rows
        return replace(self.art, poses=poses | {self.pose: rows})

    def _become(self, art: Art) -> None:
        self._done.append((self.art, self.pose))
        self._undone.clear()
        self.art = art

    def _step(self, source: list[tuple[Art, str]], other: list[tuple[Art, str]]) -> bool:
        """Past any stroke that changed nothing, and on to the pose that it changes."""
        while source:
            art, pose = source.pop()
            if art != self.art:
                other.append((self.art, pose))
                self.art, self.pose = art, pose
                return True
        return False


def starting_fields(art: Head | Sprite) -> dict[str, Any]:
    """A copy, as a file gives it."""
    names = ("pixels",) if isinstance(art, Head) else POSES
    poses = {pose: "\n".join(rows) for pose in names if (rows := getattr(art, pose).split())}
    return {"palette": dict(art.palette), **poses}


def _poses(entry: Head | Sprite) -> dict[str, Rows]:
    if isinstance(entry, Head):
        rows = (*entry.pixels.split(), *[""] * HEAD_SIDE)[:HEAD_SIDE]
        return {"pixels": tuple(row.ljust(HEAD_SIDE, CLEAR) for row in rows)}
    return {pose: _with_room(entry.pose(pose).split()) for pose in POSES}


def _with_room(rows: list[str]) -> Rows:
    """A sprite stands on its last row, around its middle, so room goes above and to both sides."""
    width = max(map(len, rows))
    padded = [*[""] * (SPRITE_SIDE - len(rows)), *rows]
    return tuple(row.ljust(width, CLEAR).center(SPRITE_SIDE, CLEAR) for row in padded)


def _free_letter(palette: Mapping[str, str], name: str) -> str:
    """One from its name if possible, since the file is read by people too."""
    letters = (each for each in name.lower() + ascii_lowercase if each in ascii_lowercase)
    return next((each for each in letters if each not in palette and each not in ROLES), "")
