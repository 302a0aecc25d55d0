"""The roster as a wall of portraits, with a cursor for each seat."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.message import Message

from game.content.catalogue import Catalogue
from game.rules.definitions import Sheet
from game.ui.art.actors import actor_of, portrait
from game.ui.art.canvas import Canvas, mix, rgb
from game.ui.art.gallery import picture
from game.ui.ink import clip
from game.ui.theme import Palette
from game.ui.widgets.painted import Painted

FACES = (24, 20, 16, 12, 10, 8)  # pixels
NARROWEST = 7  # columns to a tile, which crops the smallest face a little
ON_ONE_PAGE = 21  # fighters that the layout must have room for; any more may scroll
SEAT_TAGS = ("YOU", "FOE")
TILE = 0x7F8BC8  # light enough for black hair to show


class Layout(NamedTuple):
    face: int
    columns: int
    rows: int

    @property
    def tile_rows(self) -> int:
        """The face and the name. A large tile has a row for the PL too."""
        return self.face // 2 + (1 if self.face == FACES[-1] else 2)

    @property
    def height(self) -> int:
        return self.rows * self.tile_rows


def layout_for(fighters: int, width: int, most_height: int) -> Layout:
    """The largest faces that show a usual roster whole, in rows of even length."""
    for face in FACES:
        across = max(1, width // (NARROWEST if face == FACES[-1] else face))
        room = max(1, most_height // Layout(face, 1, 1).tile_rows)
        if across * room >= min(fighters, ON_ONE_PAGE) and Layout(face, 1, 1).height <= most_height:
            break
    rows = ceil(fighters / across)
    return Layout(face, ceil(fighters / rows), rows) if rows <= room else Layout(face, across, room)


def short_name(name: str, width: int) -> str:
    """`Roshi` for Master Roshi, and `And. 19` for Android 19."""
    first, _, last = name.rpartition(" ")
    if cell_len(name) <= width or not first:
        return clip(name, width)
    return clip(f"{first[:3]}. {last}" if last.isdecimal() else last, width)


def short_pl(pl: int) -> str:
    unit, suffix = next((each for each in ((10**6, "M"), (1000, "k")) if pl >= each[0]), (1, ""))
    return f"{pl / unit:.{1 if pl < 10 * unit else 0}f}".removesuffix(".0") + suffix


class RosterGrid(Painted, can_focus=True):
    """The arrows move the cursor of the `seat` that is being chosen."""

    BINDINGS = [
        Binding("enter", "pick", "Choose", key_display="Enter"),
        Binding("r", "random", "Random", key_display="R"),
        Binding("left", "step(-1, 0)", show=False),
        Binding("right", "step(1, 0)", show=False),
        Binding("up", "step(0, -1)", show=False),
        Binding("down", "step(0, 1)", show=False),
        Binding("home", "jump(0)", show=False),
        Binding("end", "jump(-1)", show=False),
    ]

    @dataclass
    class Moved(Message):
        pass

    @dataclass
    class Picked(Message):
        pass

    def __init__(self, catalogue: Catalogue, colours: Palette) -> None:
        super().__init__()
        self.catalogue, self.colours = catalogue, colours
        self.cast: Sequence[Sheet] = ()
        self.cursors, self.seat = [0, 0], 0
        self.tiles, self._top = Layout(FACES[-1], 1, 1), 0

    def fit(self, width: int, most_height: int) -> None:
        self.tiles = layout_for(len(self.cast), width, most_height)
        self.styles.height = self.tiles.height

    @property
    def out_of_sight(self) -> int:
        return len(self.cast) - len(self._shown())

    def action_pick(self) -> None:
        self.post_message(self.Picked())

    def action_jump(self, index: int) -> None:
        self.cursors[self.seat] = index % len(self.cast)
        self.post_message(self.Moved())

    def action_random(self) -> None:
        """Never the fighter who is there already, so that it is always seen to act."""
        self.action_jump(self.cursors[self.seat] + random.randrange(1, max(2, len(self.cast))))

    def action_step(self, across: int, down: int) -> None:
        columns, index = self.tiles.columns, self.cursors[self.seat]
        cells = ceil(len(self.cast) / columns) * columns
        below = min((index + down * columns) % cells, len(self.cast) - 1)
        self.action_jump(below if down else index + across)

    def on_click(self, event: events.Click) -> None:
        """A first click moves the cursor, and a second picks."""
        column = event.x * self.tiles.columns // self.size.width
        index = (self._top + event.y // self.tiles.tile_rows) * self.tiles.columns + column
        if index == self.cursors[self.seat]:
            self.action_pick()
        elif index < len(self.cast):
            self.action_jump(index)
        elif index == len(self.cast):
            self.action_random()

    def on_mouse_scroll_down(self) -> None:
        self.action_step(0, 1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(0, -1)

    def on_resize(self) -> None:
        self.paint()

    def _shown(self) -> range:
        """It scrolls only as far as keeps the cursor in sight."""
        _, columns, rows = self.tiles
        row, last_top = self.cursors[self.seat] // columns, ceil(len(self.cast) / columns) - rows
        self._top = max(0, min(self._top, row, last_top), row - rows + 1)
        return range(self._top * columns, min(len(self.cast), (self._top + rows) * columns))

    def paint(self) -> None:
        width, tiles = self.size.width, self.tiles
        if width < tiles.columns:
            return
        canvas = Canvas([[rgb(self.colours.night)] * width for _ in range(2 * tiles.height)])
        shown = self._shown()
        a_gap_is_left = len(shown) < tiles.rows * tiles.columns
        for place, index in enumerate(range(shown.start, shown.stop + a_gap_is_left)):
            row, column = divmod(place, tiles.columns)
            left, right = (ceil(edge * width / tiles.columns) for edge in (column, column + 1))
            tile, top = self._tile(index, right - left, (row + column) % 2), row * tiles.tile_rows
            canvas.draw(tile.as_image(), left, 2 * top)
            for y, labels in tile.labels.items():
                for label in labels:
                    canvas.label(left + label.x, top + y, *label[1:])
        self.show(canvas.strips())

    def _random_tile(self, width: int) -> Canvas:
        night, gold, face = rgb(self.colours.night), rgb(self.colours.gold), self.tiles.face
        tile = Canvas([[mix(night, TILE, 0.2)] * width for _ in range(2 * self.tiles.tile_rows)])
        mark = picture(self.catalogue, "question-mark", max(1, face // 8))
        tile.stand(mark, width // 2, (face + mark.height) // 2)
        tile.centred_label(width / 2, face // 2, "Random", gold, tile.rows[-1][0])
        return tile

    def _tile(self, index: int, width: int, chequer: int) -> Canvas:
        if index == len(self.cast):
            return self._random_tile(width)
        sheet, face, colours = self.cast[index], self.tiles.face, self.colours
        night, ink = rgb(colours.night), rgb(colours.text)
        plate, behind = (
            mix(night, TILE, 0.08 + 0.24 * chequer),
            mix(night, TILE, 0.5 + 0.2 * chequer),
        )
        tag, seats = (
            "",
            [seat for seat in (self.seat, 1 - self.seat) if self.cursors[seat] == index],
        )
        if seats:
            plate, ink = rgb((colours.gold, colours.blue)[seats[0]]), night
            behind = mix(plate, night, 0.1 if seats[0] == self.seat else 0.35)
            tag = ("▶" if seats[0] == self.seat else "") + SEAT_TAGS[seats[0]]
        tile = Canvas([[behind] * width for _ in range(face)])
        tile.stand(portrait(self.catalogue, actor_of(sheet), face), width // 2, face)
        tile = Canvas(tile.rows + [[plate] * width for _ in range(2 * self.tiles.tile_rows - face)])
        name = short_name(sheet.name, self.size.width // self.tiles.columns)
        tile.centred_label(width / 2, face // 2, name, ink, plate)
        if self.tiles.face == FACES[-1]:
            corner = tag or short_pl(sheet.pl)
            tile.label(0, 0, corner, ink if tag else rgb(colours.gold), plate)
            return tile
        power = f"PL {sheet.pl:,}" if len(f"PL {sheet.pl:,}") < width + 1 else short_pl(sheet.pl)
        tile.centred_label(
            width / 2, face // 2 + 1, power, ink if tag else rgb(colours.faint), plate
        )
        tile.label(0, 0, tag, ink, plate)
        return tile
