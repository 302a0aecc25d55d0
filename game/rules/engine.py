"""The way in: `begin` a match, then `step` it one command at a time."""

from collections.abc import Sequence

from game.rules.abilities.firing import after_playing
from game.rules.abilities.forbids import refuse_if_forbidden
from game.rules.abilities.twists import bring_twist
from game.rules.actions import ACTIONS
from game.rules.commands import CLOSE, OPEN, TWIST, Command, Refused
from game.rules.events import AbilitiesOff, Event
from game.rules.landing import close_count
from game.rules.match import Kit, Match, Start
from game.rules.play import Play
from game.rules.state import Body, Fight, Side, Turn
from game.rules.timing import first_number
from game.rules.turns import advance, ring_bell

_TICKS = frozenset((OPEN.verb, TWIST.verb, CLOSE.verb))


def begin(match: Match) -> Fight:
    return opening(match)[0]


def opening(match: Match) -> tuple[Fight, list[Event]]:
    """The fight as it first waits for a word, and what abilities made happen before that."""
    play = Play(before_the_bell(match), match.opener)
    if match.abilities:
        ring_bell(play)
    elif match.abilities_off:
        text = f"Abilities are off under {match.rules.name}."
        play.events.append(AbilitiesOff(play.seat, text))
    return play.frozen(), play.events


def before_the_bell(match: Match) -> Fight:
    """The fighters as their sheets have them, untouched by any ability."""
    one, two = map(_side, match.kits, match.starts)
    return Fight(match, (one, two), Turn(match.opener), match.full_moon)


def _side(kit: Kit, start: Start) -> Side:
    sheet = kit.sheet
    hp = sheet.hp if start.hp is None else min(start.hp, sheet.hp)
    energy = sheet.energy if start.energy is None else min(start.energy, sheet.energy)
    return Side(kit, (Body(hp, energy),), sheet.tail)


def step(fight: Fight, seat: int, command: Command) -> tuple[Fight, list[Event]]:
    """The fight after `seat` says `command`, and what happened. Raises `Refused`."""
    if fight.outcome:
        raise Refused("1.3", "The match is over.")
    play = Play(fight, seat)
    if command.verb in _TICKS:
        _tick(play, command)
    else:
        _act(play, fight, command)
    if play.played:
        after_playing(play)
    if not play.count:
        advance(play)
    return play.frozen(), play.events


def step_together(
    fight: Fight, seat: int, commands: Sequence[Command]
) -> tuple[Fight, list[Event]]:
    """A line of free actions and at most one move: all of it, or none (1.2)."""
    events: list[Event] = []
    after = fight
    for command in commands:
        if not (still_choosing(fight, after) or ACTIONS[command.verb].any_time):
            raise Refused("1.2", "A turn is one move: two never combine.")
        after, more = step(after, seat, command)
        events += more
    return after, events


def still_choosing(before: Fight, after: Fight) -> bool:
    """Whether all that was said between the two was free."""
    return (
        after.turn.number == before.turn.number
        and after.turn.moves_made == before.turn.moves_made
        and after.struggle is before.struggle
        and after.phase is before.phase
    )


def _tick(play: Play, command: Command) -> None:
    count = play.count
    if count is None:
        raise Refused("2.1", "There is no attack to count.")
    if command.verb == CLOSE.verb:
        if count.twist:
            bring_twist(play)  # so that the result is the same for a caller who sent no TWIST
        close_count(play, play.count or count)
    elif command.verb == TWIST.verb:
        bring_twist(play)
    else:
        play.face(1 - count.attack.seat)
        play.count = count._replace(first=count.first or first_number(play.rules, play.me))


def _act(play: Play, fight: Fight, command: Command) -> None:
    action, count, mine = ACTIONS[command.verb], play.count, fight.actor == play.seat
    if play.match.abilities and (mine or action.any_time) and command.verb != "push":
        refuse_if_forbidden(play, command)
    if count and count.first and mine:
        action.in_count(play, command)
        return
    if action.any_time:
        action.on_turn(play, command)
        return
    if not mine:
        raise Refused("1.2", f"It is not {play.me.name}'s move.")
    if count:
        raise Refused("2.2", "Too early: the count has not begun.")
    if play.struggle:
        action.in_struggle(play, command)
        return
    if play.tie_offer != play.seat:
        play.tie_offer = None  # fighting on declines it
    if play.countering is None:
        action.on_turn(play, command)
        return
    action.as_counter(play, command)
    if play.queue != fight.queue:
        play.countering = None
