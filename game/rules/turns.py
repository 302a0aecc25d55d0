"""The turn loop. It knows no technique: they reach it through conditions."""

from game.rules.abilities.firing import as_turn_begins, at_the_bell
from game.rules.events import TurnBegan
from game.rules.forms import pay_upkeep
from game.rules.knockouts import notice_knockouts
from game.rules.landing import launch
from game.rules.play import Play
from game.rules.state import Turn


def ring_bell(play: Play) -> None:
    """Fire the `start` abilities, and begin the first turn, which has no upkeep or `regen`."""
    first = play.turn
    # They act as if on the turn before it, so that the opener's first is a turn to come.
    play.turn = Turn(1 - first.seat, first.number - 1)
    at_the_bell(play)
    if not play.outcome:
        _expire(play)
    play.turn = first
    if not play.outcome:
        _begin_turn(play)
        advance(play)


def advance(play: Play) -> None:
    """Carry on until the fight needs a word from someone."""
    while not play.count:
        notice_knockouts(play)
        if play.outcome or play.countering is not None:
            return
        if play.queue:
            launch(play)
        elif play.turn.moves_left > 0:
            return
        else:
            _end_turn(play)


def _expire(play: Play) -> None:
    """Drop the conditions that end with this turn, and face the fighter whose turn is next."""
    seat, number = play.turn.seat, play.turn.number
    for bearer in (seat, 1 - seat):
        play.face(bearer)
        for condition in play.me.conditions:
            if condition.until <= number:
                play.remove(condition)
                condition.wears_off(play)


def _end_turn(play: Play) -> None:
    _expire(play)
    number = play.turn.number
    if number + 1 >= 2 * play.rules.rounds:
        play.end(None, "round limit")
        return

    play.turn = Turn(play.seat, number + 1)
    play.events.append(TurnBegan(play.seat, (number + 1) // 2 + 1))
    if regen := play.me.kit.sheet.regen:
        play.gain(regen)
    if play.me.form:
        pay_upkeep(play, play.me.form)
    _begin_turn(play)


def _begin_turn(play: Play) -> None:
    for condition in play.me.conditions:
        condition.turn_begins(play)
    if play.match.abilities:
        as_turn_begins(play)
