"""A foe's commitment to its next turn, which the player sees as a tell (9.1)."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.ai.temperament import uses_finisher
from game.ai.words import attempt
from game.rules.attacks import Combo, Gathering, combo_length, finisher_line
from game.rules.commands import CLOSE, PASS, STRIKES, Command
from game.rules.engine import step, still_choosing
from game.rules.events import Event
from game.rules.saga.stagger import STUMBLE, Staggered
from game.rules.state import Fight, Phase, Side

Chooser = Callable[[Fight], Command]


class Plan(NamedTuple):
    """Free actions, then one move. `before` and `after` are the fight as the foe imagines it."""

    commands: tuple[Command, ...]
    before: Fight
    after: Fight


def plan_turn(
    fight: Fight, seat: int, choose: Chooser, watch: Callable[[list[Event]], None]
) -> Plan | None:
    """What `seat` would do next if the turn now beginning were passed. None if it has no turn."""
    own_turn = fight.turn.number + 1
    while fight.turn.number < own_turn or fight.phase is not Phase.TURN:
        if fight.outcome:
            return None
        fight, events = step(fight, fight.actor, CLOSE if fight.count else PASS)
        watch(events)
    if fight.turn.number != own_turn:
        return None
    before, commands = fight, list[Command]()
    while still_choosing(before, fight):
        commands.append(choose(fight))
        fight, events = step(fight, seat, commands[-1])
        watch(events)
    return Plan(tuple(commands), before, fight)


def carried_out(plan: Plan, fight: Fight) -> tuple[Command, ...]:
    """The plan as it can now be played, or something weaker if its move has become impossible."""
    return playable(plan.commands, fight, releases(plan))


def releases(plan: Plan) -> bool:
    """Whether its move is to fire what has been gathered."""
    gathering = plan.before.sides[plan.before.actor].condition(Gathering)
    return gathering is not None and gathering.move.id == plan.commands[-1].subject


def playable(commands: Sequence[Command], fight: Fight, releasing: bool) -> tuple[Command, ...]:
    """A broken gathering spoils a plan that is `releasing` it, though its name is still legal."""
    *free, move = commands
    side = fight.sides[fight.actor]
    broken = releasing and not side.condition(Gathering)
    if not (broken or side.condition(Staggered)):
        ready, done = fight, []
        for command in free:
            if after := attempt(ready, command):
                ready = after
                done.append(command)
        if fitted := _fitted(ready, move):
            return (*done, fitted)
    return _wrong_footed(fight)


def may_drop_plan(fight: Fight) -> bool:
    """Whether the acting fighter could want a finisher or a bean instead."""
    me, other = fight.sides[fight.actor], fight.sides[1 - fight.actor]
    if uses_finisher(fight, fight.actor) and _at_the_line(fight, other):
        return True
    return _at_the_line(fight, me) and any(me.holds(item) for item in me.kit.sheet.items)


def _at_the_line(fight: Fight, side: Side) -> bool:
    return any(0 < body.hp <= finisher_line(fight.match.rules, side) for body in side.bodies)


def _fitted(fight: Fight, move: Command) -> Command | None:
    """The move with as much of its shout as can be paid for, and as many strikes as it needs."""
    move = move._replace(number=0) if move.number and not attempt(fight, move) else move
    if move.strikes:
        length = combo_length(fight.match.rules, fight.sides[fight.actor])
        move = move._replace(strikes=(move.strikes * length)[:length])
    shouts = (move._replace(shout=shout) for shout in range(move.shout, -1, -1))
    return next((each for each in shouts if attempt(fight, each)), None)


def _wrong_footed(fight: Fight) -> tuple[Command, ...]:
    """The cheapest blast that burns no PL, or else fists, or else nothing."""
    stumbled = attempt(fight, STUMBLE)
    ready, side, rules = stumbled or fight, fight.sides[fight.actor], fight.match.rules
    wishes = [
        Command("fire", move.id)
        for move in side.kit.ki_moves
        if "charged" not in move.traits and move.pl // rules.pl_per_energy <= side.body.energy
    ]
    strikes = Random(fight.turn.number).choices(STRIKES, k=combo_length(rules, side))
    wishes.append(Command(Combo.verb, strikes=tuple(strikes)))
    move = next((wish for wish in wishes if attempt(ready, wish)), PASS)
    return (STUMBLE, move) if stumbled else (move,)
