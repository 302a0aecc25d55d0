"""The words and the numeral that are laid over the arena."""

import math
from collections.abc import Sequence

from rich.cells import cell_len

from game.play.count import RunningCount
from game.play.guidance.tells import Tell, at_the_line
from game.rules.state import Count
from game.ui.art.canvas import BLACK, WHITE, Canvas, Image, mix
from game.ui.art.gallery import picture, tinted
from game.ui.effects.drawings import drawing
from game.ui.effects.staging import PLAIN
from game.ui.fight.arena.figures import Figure
from game.ui.fight.arena.shot import Shot
from game.ui.ink import clip

HURT, SAFE, NOTE = 0xD82020, 0x208038, 0x383060
RISE = 0.6  # seconds in which a hit's figure floats up
NUMERAL_ROOM = 26  # pixels of the arena's height for each step of the numeral's scale


def syllables(shot: Shot, shouted: Sequence[str]) -> None:
    if shouted:
        shot.label(shot.width / 2, 2, f"{'-'.join(shouted).upper()}!", BLACK, PLAIN)


def damage(shot: Shot, target: Figure, text: str, lands: bool, age: float) -> None:
    risen = 1 if shot.calm else min(1, age / RISE)
    row = round((target.floor - target.size * (0.6 + 0.4 * risen)) / 2)
    x = target.home + target.facing * target.size * 0.6
    shot.label(x, max(1, row), text, WHITE, HURT if lands else SAFE)


def tell(shot: Shot, told: Tell, foe: Figure) -> None:
    details = f": {', '.join(told.details)}" if told.details else ""
    text, colour = f"{told.kind}{details}", HURT if told.attacks else SAFE
    if told.kind == "a finisher" or at_the_line(shot.timed.recorded.fight):
        text, colour = "a FINISHER, unless you heal or win", HURT
    lead = " NEXT ▸ "
    text = f" {clip(text, shot.width - len(lead) - 4)} "
    right = min(shot.width - 1, foe.home + foe.size * 3 // 4)
    left = max(0, right - cell_len(lead + text))
    shot.over.append(drawing(Canvas.label, left, 0, lead, WHITE, colour))
    shot.over.append(
        drawing(Canvas.label, left + len(lead), 0, text, WHITE, mix(colour, BLACK, 0.6))
    )


def twist(shot: Shot, count: Count) -> None:
    """It is called out under the attacker, for eyes that are on the arena."""
    turned = count.twist
    if turned and turned.came and not count.times(turned.word):
        text, colour = (turned.word, SAFE) if turned.word else (turned.trait, HURT)
        shot.label(shot.figures[count.attack.seat].centre, -1, f"{text}!", WHITE, colour)


def numeral(shot: Shot, count: RunningCount, centre: float) -> None:
    """The count's number, draining from the top as its beat goes by."""
    now, scale = shot.timed.now, max(1, shot.height // NUMERAL_ROOM)
    number, spent = count.number(now), count.progress(now) * count.first % 1
    digit = picture(shot.catalogue, f"digit-{number}", scale)
    x, y = round(centre) - digit.width // 2, max(0, (shot.height - 20) // 10)
    drained = math.ceil(spent * digit.height - 1)
    full = tinted(digit, HURT, 0.6) if number == 1 else digit
    shot.over.append(drawing(_draw_numeral, full, x, y, drained))


def _draw_numeral(canvas: Canvas, digit: Image, x: int, y: int, drained: int) -> None:
    for left, top in ((-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)):
        canvas.draw(tinted(digit, BLACK, 0.9), x + left, y + top)
    canvas.draw(tinted(digit, WHITE, 0.85), x, y)
    for left, top, colours in digit.runs:
        if top >= drained:
            canvas.put(x + left, y + top, colours)
