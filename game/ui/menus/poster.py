"""The title screen's picture: the logo, over two famous beams that have just met."""

from game.content.catalogue import Catalogue
from game.ui.art.actors import SIZES, actor_of, frame, glow, size_for
from game.ui.art.canvas import Canvas
from game.ui.art.gallery import picture
from game.ui.effects import blasts
from game.ui.effects.playing import colour_of
from game.ui.effects.staging import PLAIN, Stroke
from game.ui.widgets.picture import SETTLED, setting

PLACE, RIVALS = "wasteland", ("goku", "vegeta")


def poster(catalogue: Catalogue, width: int, height: int) -> Canvas:
    canvas, floor, _ = setting(catalogue, PLACE, width, height)
    logo = picture(catalogue, "logo", max(1, min(height // 30, width // 78)))
    size = size_for(floor - logo.height * 2 // 3, width, 4)
    reach, unit = min(size * 2, width // 2 - size * 2 // 3), size / 16
    meeting = (width / 2, floor - size * 0.42)
    for id, facing in zip(RIVALS, (1, -1), strict=True):
        if sheet := catalogue.characters.get(id):
            drawn = frame(catalogue, actor_of(sheet), "fire", SETTLED, size, facing)
            drawn = drawn.at(width // 2 - facing * reach, floor)
            colour = colour_of(catalogue.moves[sheet.moves[0]] if sheet.moves else None)
            if size > SIZES[0]:  # beside the smallest figures, it would crowd the logo
                glow(canvas, drawn, colour, strength=0.8)
            drawn.draw(canvas)
            blasts.shaft(canvas, Stroke(drawn.hands, meeting, 1, 1.7 * unit, colour, unit, 0))
            blasts.ball(canvas, drawn.hands, 1.8 * unit, colour)
    blasts.light(canvas, meeting, 7 * unit, PLAIN, floor)
    blasts.ball(canvas, meeting, 4 * unit, PLAIN)
    canvas.draw(logo, (width - logo.width) // 2, max(1, (floor - size - logo.height) // 2))
    return canvas
