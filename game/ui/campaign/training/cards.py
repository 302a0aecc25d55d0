"""Talents as cards: the Saiyan in their style's pose, and what they do."""

import math
from dataclasses import dataclass
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.strip import Strip

from game.campaign.definitions.training import Talent, TalentStyle
from game.content.catalogue import Catalogue
from game.ui.art.actors import SIZES, Actor, frame, glow, portrait, size_for
from game.ui.art.canvas import BLACK, Canvas, mix, rgb
from game.ui.campaign.training.talent_text import effect_rows
from game.ui.ink import Ink, clip

RAYS = 9
LEAST_ART = 4  # rows
SMALLEST_FACE = 12  # pixels
POSED = 0.6  # seconds into a motion, for a card that is not chosen


def boxed(
    ink: Ink,
    rows: list[Strip],
    width: int,
    title: str,
    foot: str = "",
    colour: str = "",
    chosen: bool = False,
) -> list[Strip]:
    """The rows, which are `width` less 2 wide, in a frame. A chosen one has a heavy frame."""
    corners, flat, upright = ("┏┓┗┛", "━", "┃") if chosen else ("╭╮╰╯", "─", "│")
    line = (colour or ink.palette.orange) if chosen else ink.palette.line

    def edge(left: str, text: str, right: str) -> Strip:
        roomy = text and cell_len(text) + 4 <= width
        label = clip(f" {text} " if roomy else text, width - 2)
        words = (
            ink(label, ink.palette.night, True, line)
            if chosen
            else ink(label, colour or ink.palette.gold, True)
        )
        spare = width - 2 - cell_len(label)
        before, after = flat * min(1, spare), flat * max(0, spare - 1)
        return Strip([ink(left + before, line), words, ink(after + right, line)])

    side = Strip([ink(upright, line)])
    inside = [
        Strip.join([side, row.adjust_cell_length(width - 2, ink("").style), side]) for row in rows
    ]
    return [edge(corners[0], title, corners[1]), *inside, edge(corners[2], foot, corners[3])]


@dataclass(frozen=True)
class Cards:
    """Paints the cards of one Saiyan."""

    catalogue: Catalogue
    actor: Actor
    ink: Ink

    def style_of(self, talent: Talent) -> TalentStyle:
        return self.catalogue.talent_styles[talent.style]

    def text(self, talent: Talent, width: int, roomy: bool) -> list[list[Segment]]:
        """A roomy card has margins, and the talent's own line."""
        ink, panel, margin = self.ink, self.ink.palette.panel, 2 if roomy else 1
        rows = effect_rows(ink, self.catalogue.book, talent, width - 1 - 2 * margin, panel)
        return [[ink(" " * margin, on=panel), *row] for row in ([[], *rows, []] if roomy else rows)]

    def thumbnail(self, talent: Talent, width: int, rows: int) -> list[Strip]:
        return _art(self.catalogue, self.actor, self.style_of(talent), width, rows, None)

    def card(
        self,
        talent: Talent,
        text: list[list[Segment]],
        size: tuple[int, int],
        foot: str,
        seconds: float | None,
    ) -> list[Strip]:
        """The picture takes the rows that the text leaves. Only the chosen card has `seconds`."""
        (width, height), ink, style = size, self.ink, self.style_of(talent)
        spare = height - 2 - len(text)
        art = (
            _art(self.catalogue, self.actor, style, width - 2, spare, seconds)
            if spare >= LEAST_ART
            else []
        )
        words = [*text, *([] for _ in range(spare))][: height - 2 - len(art)]
        rows = [*art, *(ink.row(width - 2, row, on=ink.palette.panel) for row in words)]
        return boxed(ink, rows, width, talent.name, foot, style.colour, seconds is not None)


@lru_cache(maxsize=16)
def _art(
    catalogue: Catalogue,
    actor: Actor,
    style: TalentStyle,
    width: int,
    rows: int,
    seconds: float | None,
) -> list[Strip]:
    """Where there is no room for the figure, its face."""
    height, colour, chosen = 2 * rows, rgb(style.colour), seconds is not None
    moment = POSED if seconds is None else seconds
    shades = (mix(colour, BLACK, 0.72 - 0.3 * y / height if chosen else 0.8) for y in range(height))
    canvas = Canvas([[shade] * width for shade in shades])
    middle, reach = (width / 2, height * 0.6), width + height
    for ray in range(RAYS):
        angles = (ray * math.tau / RAYS + moment * 0.3 + turn for turn in (0, math.pi / RAYS))
        tips = [(middle[0] + math.cos(a) * reach, middle[1] + math.sin(a) * reach) for a in angles]
        canvas.polygon([middle, *tips], mix(colour, BLACK, 0.35 if chosen else 0.7))
    if height <= SIZES[0]:
        face = portrait(catalogue, actor, max(SMALLEST_FACE, height), shouting=chosen)
        canvas.stand(face, width // 2, height)
        return canvas.strips()
    size = size_for(height - 1, round(width * 1.1))
    floor = min(height - 1, round(height * 0.6 + size / 2))
    you = frame(catalogue, actor, style.pose, moment, size).at(width // 2, floor)
    glow(canvas, you, colour, moment, 1 if chosen else 0)
    you.draw(canvas)
    return canvas.strips()
