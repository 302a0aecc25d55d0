"""The turn loop. It knows no technique: they reach it through conditions."""

from game.rules.events import TurnBegan
from game.rules.forms import pay_upkeep
from game.rules.landing import launch
from game.rules.play import Play
from game.rules.state import Turn


def advance(play: Play) -> None:
    """Carry on until the fight needs a word from someone."""
    while not (play.outcome or play.count or play.countering is not None):
        if play.queue:
            launch(play)
        elif play.turn.moves_left > 0:
            return
        else:
            _end_turn(play)


def _end_turn(play: Play) -> None:
    seat, number = play.turn.seat, play.turn.number
    for bearer in (seat, 1 - seat):
        play.face(bearer)
        for condition in play.me.conditions:
            if condition.until <= number:
                play.remove(condition)
                condition.wears_off(play)
    if number + 1 >= 2 * play.rules.rounds:
        play.end(None, "round limit")
        return

    play.turn = Turn(play.seat, number + 1)
    play.events.append(TurnBegan(play.seat, (number + 1) // 2 + 1))
    if regen := play.me.kit.sheet.regen:
        play.gain(regen)
    if play.me.form:
        pay_upkeep(play, play.me.form)
    for condition in play.me.conditions:
        condition.turn_begins(play)
