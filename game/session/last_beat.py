"""In a chat room nobody need close a count: after its `1`, the defender just takes their turn.

The same words can be a last defence or that turn, and this tells the two apart.
"""

from collections.abc import Sequence

from game.rules.attacks import Combo, Fire, combo_length
from game.rules.commands import CLOSE, Command, Refused
from game.rules.engine import step, step_together
from game.rules.parser import Unknown, read_line, read_word, split_words
from game.rules.state import Fight
from game.session.bout import Bout
from game.storage.speakers import called_number
from game.storage.transcript import Line


def commands_in(fight: Fight, line: Line) -> list[Command]:
    """What a fighter's line would say outside a count, or nothing if it is not all commands."""
    try:
        return [] if line.seat is None else read_line(fight, line.seat, line.words)
    except Unknown:
        return []


def begins_turn(bout: Bout, lines: Sequence[Line], at: int) -> bool:
    """Whether the defender's line at `at`, in the last beat of the open count, is their turn."""
    fight, defender = bout.fight, bout.fight.actor
    commands = commands_in(fight, lines[at])
    if not commands or _ends_a_name(bout, lines[at]):
        return False
    closed, _ = step(fight, defender, CLOSE)
    if not closed.outcome and (closed.count or closed.actor != defender):
        return False  # another count, or the attacker, comes first
    verbs = [command.verb for command in commands]
    if verbs == [Fire.verb]:
        return True
    if verbs == [Combo.verb]:
        return _is_new_combo(fight, lines, at)
    if verbs[-1] == Combo.verb:
        return _allowed(closed, defender, commands[:-1]) and _is_new_combo(fight, lines, at)
    defends = Fire.verb not in verbs and _allowed(fight, defender, commands)
    return not defends and _allowed(closed, defender, commands)


def _ends_a_name(bout: Bout, line: Line) -> bool:
    words = [*bout.waiting, *split_words(line.words)]
    return bool(bout.waiting) and read_word(bout.fight, words).length > len(bout.waiting)


def _allowed(fight: Fight, seat: int, commands: Sequence[Command]) -> bool:
    try:
        step_together(fight, seat, commands)
    except Refused:
        return False
    return True


def _is_new_combo(fight: Fight, lines: Sequence[Line], at: int) -> bool:
    """Whether the strikes from here on make one whole combo, and are not the last matches."""
    count, defender = fight.count, fight.actor
    assert count
    *free, first = commands_in(fight, lines[at])
    thrower = step_together(step(fight, defender, CLOSE)[0], defender, free)[0] if free else fight
    length = combo_length(fight.match.rules, thrower.sides[defender])
    strikes, counted = len(first.strikes), False
    for line in lines[at + 1 : at + 1 + length]:
        more = commands_in(fight, line) if line.seat == defender else []
        if [command.verb for command in more] != [Combo.verb]:
            counted = line.seat is None and called_number(line.words) > 1
            break
        strikes += len(more[0].strikes)
    unanswered = 0 if count.blind else len(count.attack.strikes) - len(count.marks)
    return strikes == length and (counted or strikes > unanswered)
