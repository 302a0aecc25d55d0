"""The blasts, blows and craters of a scene."""

from collections.abc import Callable, Mapping

from game.content.catalogue import Catalogue
from game.rules.state import Attack
from game.ui.art import blasts
from game.ui.art.actors import SIZES, Frame
from game.ui.art.canvas import BLACK, Canvas, mix
from game.ui.campaign.scenes.blocking import BURSTS, CONTACT, LANDS, LET_FLY
from game.ui.campaign.scenes.timeline import Action, Timeline

FIRE = 0xFF9030


def draw(
    canvas: Canvas,
    catalogue: Catalogue,
    action: Action,
    seconds: float,
    frames: Mapping[str, Frame],
    spot: tuple[float, float],
    size: int,
) -> None:
    """Whatever goes with an action that is under way. `spot` is the middle of whoever does it."""
    direction, share = action.direction, action.share(seconds)
    doer, target = frames.get(direction.who), frames.get(direction.to)
    if direction.do == "explode" and share >= BURSTS:
        blasts.burst(canvas, *spot, (share - BURSTS) / (1 - BURSTS), size * 0.9, FIRE)
    elif direction.do == "strike" and target and share >= CONTACT:
        blasts.burst(canvas, *target.chest, (share - CONTACT) / (1 - CONTACT), size / 6, FIRE)
    elif direction.do == "fire" and doer and share >= LET_FLY:
        move = catalogue.moves.get(direction.move or "")
        path = blasts.Path(doer.hands, target.chest if target else (canvas.width / 2, -size))
        attack = Attack(0, "ki", "", 0, move, move.traits if move else ())
        flown = min(1, (share - LET_FLY) / (LANDS - LET_FLY))
        blasts.in_flight(canvas, attack, path, flown, 0.7, max(1, size // SIZES[0]))


def draw_craters(
    canvas: Canvas,
    timeline: Timeline,
    seconds: float,
    across: Callable[[float], float],
    floor: int,
    size: int,
) -> None:
    """One stays wherever somebody has exploded on the ground."""
    earth = canvas.rows[-1][0] if canvas.width and canvas.height else BLACK
    for action in timeline.begun(seconds):
        on_the_ground = action.direction.do == "explode" and not action.before.up
        if on_the_ground and action.share(seconds) >= BURSTS:
            x = across(action.after.at)
            canvas.oval(x, floor - size / 20, size * 0.8, size / 5, mix(earth, BLACK, 0.2))
            canvas.oval(x, floor - size / 20, size * 0.65, size / 7, mix(earth, BLACK, 0.75))
