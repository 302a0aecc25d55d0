"""The picture of how a fight ended."""

from game.content.catalogue import Catalogue
from game.rules.state import Fight
from game.ui.art.actors import Motion, actor_of, frame
from game.ui.art.canvas import Canvas
from game.ui.art.gallery import picture
from game.ui.widgets.picture import SETTLED, setting


def podium(
    catalogue: Catalogue, place: str, fight: Fight, width: int, height: int, seconds: float = 0
) -> Canvas:
    canvas, floor, size = setting(catalogue, place, width, height, 2)
    reach = min(size * 0.8, width / 4)
    for seat, side in enumerate(fight.sides):
        won = fight.outcome and fight.outcome.winner == seat
        motion: Motion = "down" if not side.hp else "victory" if won else "idle"
        actor, facing = actor_of(side.kit.sheet, tail=side.tail), 1 - 2 * seat
        drawn = frame(catalogue, actor, motion, SETTLED + seconds, size, facing)
        drawn = drawn.at(width / 2 - facing * reach, floor)
        drawn.draw(canvas)
        if side.dead:
            halo = picture(catalogue, "halo", max(1, size // 26))
            canvas.stand(halo, drawn.crown[0], drawn.crown[1] - 1)
    return canvas
