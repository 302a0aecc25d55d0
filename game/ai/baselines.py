"""Two judgements that do not look ahead, to measure the others against."""

from collections.abc import Iterable, Iterator
from random import Random

from game.ai.defence import strikes_back
from game.ai.forecast import MOST_WORDS
from game.ai.lookahead import fitted
from game.ai.offence import would_say
from game.ai.temperament import uses_finisher
from game.ai.words import COUNTER, attempt, one_offs, repeated_words
from game.rules.attacks import Gathering, finisher_line
from game.rules.commands import PASS, STRIKES, Command
from game.rules.engine import still_choosing
from game.rules.options import candidates
from game.rules.state import Fight


def greedy_move(fight: Fight) -> Command:
    """A finisher, else a bean when in range of one, else the strongest attack it can afford."""
    side, rules = fight.sides[fight.actor], fight.match.rules
    wishes = [command for command in candidates(fight) if command.verb == "finisher"]
    if not uses_finisher(fight, fight.actor):
        wishes = []
    if side.body.hp <= finisher_line(rules, side):
        wishes += [Command("item", id) for id in side.kit.sheet.items]
    if gathering := side.condition(Gathering):
        wishes.append(Command("fire", gathering.move.id))
    blasts = [(Command("fire", move.id), move.pl) for move in side.kit.ki_moves]
    wishes += [fire for fire, pl in blasts[::-1] if pl // rules.pl_per_energy <= side.body.energy]
    wishes.append(fitted(fight, Command("combo", strikes=STRIKES)))
    wishes += [fire for fire, _ in blasts[:1]]  # burning PL beats standing still under a flier
    return next((command for command in wishes if attempt(fight, command)), PASS)


def plain_answer(fight: Fight, thinking: bool = True) -> list[Command]:
    """Only matches, dodges and blocks. Without `thinking`, dodges even where blocks are better."""
    assert fight.count
    if fight.count.attack.strikes and not fight.count.blind:
        return strikes_back(fight)
    free = [
        repeated
        for repeated in repeated_words(fight)
        if not repeated.energy and not repeated.command.subject
    ]
    if thinking:
        free.sort(key=lambda repeated: -repeated.word[1])
    return [repeated.command for repeated in free[:1]] * MOST_WORDS


def random_move(fight: Fight, dice: Random, may_act_freely: bool) -> Command:
    for command in _shuffled(candidates(fight), dice):
        after = attempt(fight, command) if would_say(fight, command) else None
        if after and (may_act_freely or not still_choosing(fight, after)):
            return command
    return PASS


def random_answer(fight: Fight, dice: Random) -> list[Command]:
    """Perhaps one rare word, then a repeated word or the strikes."""
    assert fight.count
    word = dice.choice(one_offs(fight))
    first = [word] if attempt(fight, word) else []
    if fight.count.attack.strikes and not fight.count.blind:
        return strikes_back(fight) + first if word == COUNTER else first + strikes_back(fight)
    usable = repeated_words(fight)
    return first + [dice.choice(usable).command] * MOST_WORDS if usable else first


def _shuffled(commands: Iterable[Command], dice: Random) -> Iterator[Command]:
    """Drawn one at a time, since the first or second usually does."""
    pool = list(commands)
    while pool:
        yield pool.pop(int(dice.random() * len(pool)))
