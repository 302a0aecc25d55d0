"""The one thing that the player most needs to know as they choose a move."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.play.guidance.menu import WINS, Row
from game.play.guidance.stakes import danger, way_to_break, way_to_hurt
from game.play.guidance.tells import Tell, at_the_line
from game.rules.events import Event
from game.rules.gathering import Gathering
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight, Phase


class TurnAdvice(NamedTuple):
    text: str
    tone: Literal["chance", "note", "danger"]


def turn_advice(
    fight: Fight, rows: Sequence[Row], tell: Tell | None, events: Sequence[Event]
) -> TurnAdvice | None:
    if fight.tie_offer == FOE:
        offer = f"{fight.sides[FOE].name} offers a tie. Type accept, or fight on to decline."
        return TurnAdvice(offer, "note")
    if fight.phase is Phase.COUNTER:
        return TurnAdvice("Choose your counter.", "note")
    if any(row.effect == WINS for row in rows):
        return TurnAdvice("They are at the line: a finisher wins now.", "chance")
    if at_the_line(fight):
        cures = [row for row in rows if row.command.verb == "item" and not row.refusal]
        way_out = f"Type {cures[0].label.lower()} to heal." if cures else "Make this one count."
        text = f"You are at the line: their finisher wins next turn. {way_out}"
        return TurnAdvice(text, "danger")
    if gathering := fight.sides[PLAYER].condition(Gathering):
        text = f"{gathering.move.name} is gathered. Fire it now, or it is lost."
        return TurnAdvice(text, "chance")
    if chance := way_to_break(fight, rows):
        return TurnAdvice(chance, "chance")
    if tell and tell.threat:
        return TurnAdvice(tell.threat, "danger")
    if hopeless := way_to_hurt(fight, rows):
        return TurnAdvice(hopeless, "note")
    if warning := danger(fight, events):
        return TurnAdvice(warning, "danger")
    return None
