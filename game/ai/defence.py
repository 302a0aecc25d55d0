"""Choosing what to type in a count."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.ai.forecast import MOST_WORDS, Outlook, in_time
from game.ai.habits import KEYS_A_STRIKE
from game.ai.lookahead import REACH, Lookahead, OutOfNodes
from game.ai.words import COUNTER, RepeatedWord, attempt, keys_for, one_offs, words_wanted
from game.rules.attacks import combo_length
from game.rules.commands import Command
from game.rules.damage import damage
from game.rules.state import Fight

MOST_ONE_OFFS = 3
MOST_BEAMS = 3
LEAST_GAIN = 3  # what a rare word must gain, in HP


class Answer(NamedTuple):
    value: float
    one_offs: tuple[Command, ...]
    run: tuple[RepeatedWord, ...]
    after: Fight  # with the one-offs in
    keys: float  # left after them


def answer(look: Lookahead, keys: float) -> Iterator[Command]:
    """The words to type, in order, for a defender with about `keys` to spend."""
    fight = look.root
    assert fight.count
    turn, near = fight.turn.number, any(look.appraisal.exposed(fight, s, REACH) for s in (0, 1))
    # Blindness shows only in the turns after it, so a flare is always followed that far.
    best = _best(look, keys, turn + (3 if fight.count.attack.blinds else 1))
    if look.wits.wary and near:
        look.budget = look.nodes + look.wits.nodes
        with suppress(OutOfNodes):
            best = _best(look, keys, turn + 3)
    return _in_order(best)


def _best(look: Lookahead, keys: float, until: int) -> Answer:
    """Start from the best repeated word, and add one-off words for as long as each one helps."""
    fight = look.root
    plain = [
        Answer(look.after_count(fight, outlook, until) + _pull(look, (), run), (), run, fight, keys)
        for outlook, run in _ways(look, keys)
    ]
    best = max(plain, key=lambda way: way.value)
    for _ in range(MOST_ONE_OFFS):
        better = max(_additions(look, best, until), key=lambda way: way.value, default=best)
        if better.value <= best.value + LEAST_GAIN:
            break
        best = better
    return best


def _ways(look: Lookahead, keys: float) -> list[tuple[Outlook, tuple[RepeatedWord, ...]]]:
    """Each word repeated, and also begun with as many of another as an ability asks for."""
    fight = look.root
    assert fight.count
    ways = list(look.outlooks(fight, keys))
    best = min(ways, key=lambda way: way[0].mean.damage)[1]
    for word, times in words_wanted(fight.match, look.seat):
        for run in [run for _, run in ways if run and run[0].word[0] == word and run != best][:1]:
            mixed = (*run[:times], *best)[:MOST_WORDS]
            ways.append((look.forecaster.repeating(fight.count, mixed, round(keys)), mixed))
    return ways


def _additions(look: Lookahead, so_far: Answer, until: int) -> Iterator[Answer]:
    fight, seat, temperament = so_far.after, look.seat, look.temperament
    called_counter = bool(look.root.count and look.root.count.counter)
    for word in _worth_trying(fight):
        saved = temperament.saves_counter and not look.appraisal.exposed(fight, 1 - seat, REACH)
        misread = called_counter and word.verb == "fire"  # as the counter's move
        after = None if misread or (word == COUNTER and saved) else attempt(fight, word)
        if after is None or word in so_far.one_offs:
            continue
        words, needed = (*so_far.one_offs, word), keys_for(fight.match, seat, word)
        outlook, run = look.outlook(after, so_far.keys - needed)
        gain = look.after_count(after, outlook, until) + _pull(look, words, run) - so_far.value
        value = so_far.value + gain * in_time(needed, so_far.keys)
        yield Answer(value, words, run, after, so_far.keys - needed)


def _worth_trying(fight: Fight) -> list[Command]:
    """Of many blasts to meet one with, only the cheapest and the two dearest that it can fire."""
    words, moves = one_offs(fight), fight.match.book.moves
    beams = [word for word in words if word.verb == "fire"]
    if len(beams) > MOST_BEAMS:
        usable = [word for word in beams if attempt(fight, word)]
        usable.sort(key=lambda word: moves[word.subject].pl)
        beams = [*usable[:1], *usable[1:][1 - MOST_BEAMS :]]
    return [word for word in words if word.verb != "fire" or word in beams]


def _pull(look: Lookahead, words: tuple[Command, ...], run: tuple[RepeatedWord, ...]) -> int:
    liked = [*words, *(repeated.command for repeated in run[:1])]
    return sum(map(look.temperament.pull_in_count, liked))


def _in_order(plan: Answer) -> Iterator[Command]:
    """`counter` never comes before a blast or a whole combo, which would be read as its move."""
    fight = plan.after
    assert fight.count
    yield from (word for word in plan.one_offs if word != COUNTER)
    # A run of words against a combo is typed in place of its strikes.
    rest = [] if fight.count.stopped or fight.count.blind or plan.run else strikes_back(fight)
    if COUNTER in plan.one_offs:
        too_many = len(rest) - combo_length(fight.match.rules, fight.sides[fight.actor]) + 1
        before = max(0, too_many, int(plan.keys / KEYS_A_STRIKE) - 1)
        rest.insert(before, COUNTER)
    yield from rest
    yield from _while_useful(fight, plan.run)


def _while_useful(fight: Fight, run: tuple[RepeatedWord, ...]) -> Iterator[Command]:
    for repeated in run:
        assert fight.count
        dealt = damage(fight.match.rules, fight.count)
        may_turn = "homing" in fight.count.attack.traits
        name, wanted = repeated.word[0], words_wanted(fight.match, fight.actor)
        counted = any(word == name and fight.count.times(name) < times for word, times in wanted)
        if dealt.stopped or not (dealt.total or may_turn or counted or repeated.energy < 0):
            return
        if after := attempt(fight, repeated.command):
            fight = after
            yield repeated.command


def strikes_back(fight: Fight) -> list[Command]:
    assert fight.count
    to_come = fight.count.attack.strikes[len(fight.count.marks) :]
    return [Command("strike", strikes=(strike,)) for strike in to_come]
