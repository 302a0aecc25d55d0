"""In a chat room nobody need close a count: after its `1`, the defender just takes their turn.

The same words can be a last defence or that turn, and this tells the two apart.
"""

from collections.abc import Sequence

from game.rules.action import Action
from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, Fire, combo_length
from game.rules.commands import CLOSE, PASS, Command, Refused
from game.rules.engine import step, step_together
from game.rules.parser import Unknown, read_line, read_word, split_words
from game.rules.saga.pushes import Push
from game.rules.state import Fight
from game.transcripts.reading import Line
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee_calls import called_number


def commands_in(fight: Fight, line: Line) -> list[Command]:
    """What a fighter's line would say outside a count, or nothing if it is not all commands."""
    try:
        return [] if line.seat is None else read_line(fight, line.seat, line.words)
    except Unknown:
        return []


def begins_turn(recorded: RecordedFight, lines: Sequence[Line], at: int) -> bool:
    """Whether the defender's line at `at`, in the last beat of the open count, is their turn.

    So is their shout, once a struggle is on its way.
    """
    fight, defender = recorded.fight, recorded.fight.actor
    commands = commands_in(fight, lines[at])
    if _begins_struggle(recorded, lines[at], commands):
        return True
    if not commands or _ends_a_name(recorded, lines[at]):
        return False
    verbs = [command.verb for command in commands]
    if verbs == [Combo.verb] and not _is_new_combo(fight, fight, lines, at):
        return False
    if Fire.verb not in verbs and _defends(fight, commands):
        return False

    closed, _ = step(fight, defender, CLOSE)
    if not closed.outcome and (closed.count or closed.actor != defender):
        return False  # another count, or the attacker, comes first
    if verbs in ([Fire.verb], [Combo.verb]):
        return True
    if verbs[-1] == Combo.verb:  # after free actions, which may lengthen it
        ready = _after(closed, defender, commands[:-1])
        return ready is not None and _is_new_combo(fight, ready, lines, at)
    return _after(closed, defender, commands) is not None


def _begins_struggle(recorded: RecordedFight, line: Line, commands: Sequence[Command]) -> bool:
    fight, defender = recorded.fight, recorded.fight.actor
    if not fight.match.rules.struggles or _ends_a_name(recorded, line):
        return False
    if commands and commands[0].verb != Fire.verb and _defends(fight, commands):
        return False
    if recorded.waiting:
        fight = _after(fight, defender, [read_word(fight, recorded.waiting).command]) or fight
    closed, _ = step(fight, defender, CLOSE)
    verbs = [command.verb for command in commands_in(closed, line)]
    return closed.struggle is not None and verbs in ([Push.verb], [PASS.verb])


def _defends(fight: Fight, commands: Sequence[Command]) -> bool:
    if any(type(ACTIONS[command.verb]).on_turn is Action.on_turn for command in commands):
        return True  # such as `dodge`, which is never a turn
    return _after(fight, fight.actor, commands) is not None


def _ends_a_name(recorded: RecordedFight, line: Line) -> bool:
    words = [*recorded.waiting, *split_words(line.words)]
    return bool(recorded.waiting) and read_word(recorded.fight, words).length > len(
        recorded.waiting
    )


def _after(fight: Fight, seat: int, commands: Sequence[Command]) -> Fight | None:
    try:
        return step_together(fight, seat, commands)[0]
    except Refused:
        return None


def _is_new_combo(fight: Fight, ready: Fight, lines: Sequence[Line], at: int) -> bool:
    """Whether the strikes from here on make one whole combo, and are not the last matches.

    `ready` is the fight as the combo would be thrown.
    """
    count, defender = fight.count, fight.actor
    assert count
    length = combo_length(fight.match.rules, ready.sides[defender])
    strikes, counted = len(commands_in(fight, lines[at])[-1].strikes), False
    for line in lines[at + 1 : at + 1 + length]:
        more = commands_in(fight, line) if line.seat == defender else []
        if [command.verb for command in more] != [Combo.verb]:
            counted = line.seat is None and called_number(line.words) > 1
            break
        strikes += len(more[0].strikes)
    unanswered = 0 if count.blind else len(count.attack.strikes) - len(count.marks)
    return strikes == length and (counted or strikes > unanswered)
