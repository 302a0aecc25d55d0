"""Each fighter's shouting in a beam struggle, which is settled once both are in (9.7)."""

from collections.abc import Iterable
from itertools import cycle, islice

from game.rules.action import Action
from game.rules.commands import Command, Refused
from game.rules.counters import follow_up
from game.rules.definitions import Book, Ruleset
from game.rules.events import StruggleEnded
from game.rules.landing import close_count
from game.rules.match import Kit
from game.rules.play import Play
from game.rules.saga.shouts import syllables
from game.rules.saga.struggles import RULE, at_stake, figures_of, lead, loser_takes
from game.rules.state import Attack, Count, Fight, Side


def most_syllables(rules: Ruleset, side: Side) -> int:
    """How many a fighter can pay for."""
    figures = figures_of(rules)
    energy = min(side.bodies[index].energy for index in side.standing)
    return min(figures.most, energy // figures.energy) if figures.energy else figures.most


def push_command(fight: Fight, seat: int, shouted: int) -> Command:
    assert fight.struggle
    return Command(Push.verb, fight.struggle.moves[seat].id, number=shouted)


def spell_push(rules: Ruleset, book: Book, command: Command) -> str:
    shout = cycle(syllables(rules, book.moves[command.subject]))
    return " ".join(islice(shout, command.number)) or "pass"


def push(play: Play, shouted: int) -> None:
    """Syllables past the limit, or past the fighter's energy, count for nothing."""
    struggle = play.struggle
    assert struggle
    shouted = min(max(0, shouted), most_syllables(play.rules, play.me))
    play.pay(shouted * figures_of(play.rules).energy)
    if struggle.first_push is None:
        play.struggle = struggle._replace(first_push=shouted)
        return
    first = struggle.first_push
    pushes = (shouted, first) if struggle.attacker else (first, shouted)
    points = lead(play.rules, struggle, 0, pushes)
    dealt, winner = at_stake(play.rules, struggle, 0, points), int(points < 0)
    play.struggle = None
    play.events.append(StruggleEnded(winner, struggle, pushes, dealt))
    if dealt:
        move, terms = struggle.moves[winner], loser_takes(play.rules, struggle, 0, points)
        start, extras = terms[0].amount, terms[1:]
        beam = Attack(winner, "ki", move.name, start, move, extras=extras, origin="struggle")
        close_count(play, Count(beam, gap=0))
    if struggle.counter and not play.outcome:
        seat, counter = struggle.counter
        play.face(seat)
        follow_up(play, counter)


class Push(Action):
    """The command's subject is the fighter's move, and its number their syllables."""

    verb = "push"
    rule = RULE

    def on_turn(self, play: Play, command: Command) -> None:
        raise Refused(RULE, "There is no struggle.")

    def in_struggle(self, play: Play, command: Command) -> None:
        push(play, command.number)

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return []

    def title(self, book: Book, command: Command) -> str:
        return "Push"
