"""A group photograph: people in one or two rows, as large as there is room for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size

from game.content.catalogue import Catalogue
from game.rules.definitions import Form, Sheet
from game.ui.art.actors import SIZES, Motion, actor_of, frame, glow
from game.ui.art.canvas import BLACK, Canvas, mix, rgb
from game.ui.art.gallery import tinted
from game.ui.campaign.scenes.stage_effects import draw_halo
from game.ui.scenery.backdrops import backdrop

NAME, PLATE, STAR = 0xECE8DC, 0x1B1F3A, 0xFFD23F
PLATE_HEIGHT = 2  # pixels under each row, for the names
COURSE = 6  # pixels, of the wall that the back row stands on
ELBOW_ROOM = 0.68  # of a figure's height
ONE_ROW = 7  # so few never need a second
ARRIVAL_GAP, ARRIVAL = 0.12, 0.4  # seconds


class Sitter(NamedTuple):
    sheet: Sheet
    motion: Motion = "stand"
    halo: bool = False
    form: Form | None = None
    starred: bool = False
    unknown: bool = False  # a shadow, with no name


@dataclass(frozen=True)
class Crowd:
    """The first sitters get the middle of the front row. Any for whom there is no room wait."""

    catalogue: Catalogue
    place: str
    sitters: Sequence[Sitter]
    named: bool = True
    in_order: bool = False  # from the left, and not from the middle

    def paint(self, width: int, height: int, seconds: float) -> Canvas:
        """They drop in one after another."""
        size, rows = self._seating(width, height)
        scale = max(1, size // SIZES[0])
        canvas = backdrop(self.catalogue, self.place, width, height, scale, 0, seconds).copy()
        rise = min(size + PLATE_HEIGHT + 2 * scale, height - PLATE_HEIGHT - size) // 2 * 2
        for number, row in reversed(list(enumerate(rows))):
            floor = height - PLATE_HEIGHT - number * rise
            pitch = min(width / max(1, len(row)), size * 1.3)
            left = (width - pitch * len(row)) / 2
            if number:
                _draw_bench(canvas, round(left), floor, round(pitch * len(row)))
            for order, sitter in reversed(list(enumerate(row))):
                seat = (len(row) - 1) // 2 + (order + 1) // 2 * (1 if order % 2 else -1)
                x = left + pitch * ((order if self.in_order else seat) + 0.5)
                since = seconds - ARRIVAL_GAP * (order + number)
                if since >= 0:
                    self._draw(canvas, sitter, x, floor, size, since)
                if self.named:
                    _draw_name(canvas, sitter, x, floor // 2, int(pitch) - 1)
        return canvas

    def seated(self, width: int, height: int, seconds: float) -> Canvas:
        """With everybody already there."""
        return self.paint(width, height, ARRIVAL + ARRIVAL_GAP * len(self.sitters) + seconds)

    def _seating(self, width: int, height: int) -> tuple[int, list[Sequence[Sitter]]]:
        count, rows = len(self.sitters), 1
        for size in reversed(SIZES):
            across = max(1, int(width / (size * ELBOW_ROOM)))
            tall = size * 1.12 + PLATE_HEIGHT
            room_for_two = height >= tall + size * (1 if self.named else 0.5)
            rows = 2 if count > max(across, ONE_ROW) and room_for_two else 1
            if height >= tall and count <= across * rows:
                break
        front = min(across, -(-count // rows))
        return size, [self.sitters[row * front : (row + 1) * front] for row in range(rows)]

    def _draw(
        self, canvas: Canvas, sitter: Sitter, x: float, floor: int, size: int, since: float
    ) -> None:
        drop = max(0, 1 - since / ARRIVAL) ** 2 * floor
        actor, facing = actor_of(sitter.sheet, sitter.form), -1 if x > canvas.width / 2 + 1 else 1
        shown = frame(self.catalogue, actor, sitter.motion, since, size, facing)
        shown = shown.at(x, floor - drop)
        if sitter.unknown:
            shown = shown.showing(tinted(shown.image, PLATE, 1))
        if sitter.form and sitter.form.aura:
            glow(canvas, shown, rgb(sitter.form.aura), since)
        shown.draw(canvas)
        if sitter.halo:
            draw_halo(canvas, self.catalogue, shown, size)


def _draw_bench(canvas: Canvas, left: int, top: int, width: int) -> None:
    stone = mix(canvas.rows[-1][0], BLACK, 0.45)
    canvas.box(left, top, width, canvas.height - top - PLATE_HEIGHT, stone)
    for y in range(top + COURSE, canvas.height - PLATE_HEIGHT, COURSE):
        canvas.box(left, y, width, 1, mix(stone, BLACK, 0.2))
    canvas.box(left, top, width, PLATE_HEIGHT, PLATE)


def _draw_name(canvas: Canvas, sitter: Sitter, x: float, row: int, room: int) -> None:
    name = "???" if sitter.unknown else sitter.sheet.name
    name = f"★ {name}" if sitter.starred else name
    if cell_len(name) > room:
        name = set_cell_size(name, max(1, room - 1)) + "…"
    ink, paper = (PLATE, STAR) if sitter.starred else (NAME, PLATE)
    canvas.label(round(x - cell_len(name) / 2), row, name, ink, paper)
