"""An ally who steps into the fight for a moment."""

from dataclasses import replace

from game.content.catalogue import Catalogue
from game.rules.definitions import Move, Sheet
from game.rules.state import Attack, Side
from game.ui.art.canvas import WHITE
from game.ui.effects.playing import EASES
from game.ui.fight.arena.captions import NOTE
from game.ui.fight.arena.figures import Figure
from game.ui.fight.arena.shot import Shot


def called_by(catalogue: Catalogue, move: Move) -> Sheet | None:
    allies = (ally for ally in catalogue.allies.values() if move.id in ally.assists)
    return next((catalogue.characters[ally.who] for ally in allies), None)


def firer_of(catalogue: Catalogue, attack: Attack) -> Sheet | None:
    """An assist is named for whoever fires it, who need not be anyone with a sheet."""
    sheets = catalogue.characters.values()
    return next((each for each in sheets if attack.name.startswith(f"{each.name}'s ")), None)


def step_in(shot: Shot, seat: int, sheet: Sheet, arrived: float) -> Figure:
    """They come from behind their friend, who makes room. `arrived` runs from 0 to 1."""
    friend = shot.figures[seat]
    side = Side(replace(friend.side.kit, sheet=sheet), friend.side.bodies, sheet.tail)
    ally = Figure(shot.catalogue, side, None, friend.facing, friend.home, friend.floor, friend.size)
    arrived = 1 if shot.calm else EASES["out"](min(1, arrived))
    ally.forward, friend.forward = friend.size * (2.4 * arrived - 2), -friend.size * 0.3 * arrived
    if arrived < 1:
        ally.ghosts = (-friend.size * 0.4,)
    shot.guests.append(ally)
    shot.label(ally.centre, 0, sheet.name, WHITE, NOTE)
    return ally
