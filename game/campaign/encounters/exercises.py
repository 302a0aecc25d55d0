"""The spar that ends a lesson, in which a master has the pupil use what is being taught."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import cycle, islice

from game.campaign.definitions.story import Exercise, Gain
from game.rules.attacks import Combo, combo_length
from game.rules.commands import CLOSE, OPEN, PASS, STRIKES, Command, Refused
from game.rules.definitions import Book, Ruleset, Sheet
from game.rules.engine import begin, step, step_together
from game.rules.forms import leading_to
from game.rules.match import Match
from game.rules.parser import Unknown, plain, read_line
from game.rules.state import Fight

PUPIL, MASTER = 0, 1


def spar(book: Book, rules: Ruleset, you: Sheet, master: Sheet, coach: Sheet, gain: Gain) -> Match:
    """Equals, on the coach's HP and energy. The pupil has one blast and the new technique.

    Talents are set aside, since one could answer an exercise for them.
    """
    earlier = (each for id in gain.forms for each in leading_to(book, book.forms[id]))
    pupil = replace(
        you,
        hp=coach.hp,
        energy=coach.energy,
        tail=True,
        moves=tuple(dict.fromkeys((*gain.moves, *coach.moves[:1]))),
        forms=tuple(dict.fromkeys((*earlier, *gain.forms))),
        items={},
        abilities=(),
        partner=gain.partner,
    )
    master = replace(
        coach,
        id=master.id,
        name=master.name,
        look=master.look,
        tail=master.tail,
        pl=you.pl,
        speed=you.speed,
    )
    return Match(
        book,
        replace(rules, counters=0, tells=None, shouts=None, struggles=None),
        (pupil, master),
        "spar",
        first=PUPIL,
    )


def meant(fight: Fight, seat: int, text: str) -> list[Command]:
    """The commands in an exercise's text, where `combo` stands for any. Raises `Unknown`."""
    if plain(text) != Combo.verb:
        return read_line(fight, seat, text)
    length = combo_length(fight.match.rules, fight.sides[seat])
    return [Command(Combo.verb, strikes=tuple(islice(cycle(STRIKES), length)))]


def answers(asked: Sequence[Command], said: Sequence[Command]) -> bool:
    """Whether all that was asked for was said, in any order and with any strikes."""
    wanted, given = ([each._replace(strikes=()) for each in side] for side in (asked, said))
    return all(wanted.count(each) <= given.count(each) for each in wanted)


def flaw(match: Match, exercises: Sequence[Exercise]) -> str:
    """Why a perfect pupil could not get through, or nothing."""
    fight = begin(match)
    for exercise in exercises:
        try:
            fight = _rehearsed(fight, exercise)
        except (Refused, Unknown) as reason:
            return f"The exercise '{exercise.answer}' cannot be done: {reason}"
    return ""


def after(match: Match, exercises: Sequence[Exercise]) -> Fight:
    """The spar once these are done. They must have no `flaw`."""
    fight = reduce(_rehearsed, exercises, begin(match))
    while fight.count:
        fight, _ = step(fight, fight.actor, CLOSE)
    return fight


def _rehearsed(fight: Fight, exercise: Exercise) -> Fight:
    seat = MASTER if exercise.attack else PUPIL
    for text in exercise.attack or (exercise.answer,):
        while fight.count or fight.actor != seat:
            fight, _ = step(fight, fight.actor, CLOSE if fight.count else PASS)
        fight, _ = step_together(fight, seat, meant(fight, seat, text))
    if exercise.attack:
        for command in (OPEN, *meant(fight, PUPIL, exercise.answer)):
            fight, _ = step(fight, PUPIL, command)
    return fight
