"""How a beam struggle begins, and how it stands (9.7). `pushes` settles it."""

from game.rules.abilities.modifiers import added_by_abilities
from game.rules.damage import gap
from game.rules.definitions import Move, Ruleset
from game.rules.events import StruggleBegan
from game.rules.play import Play
from game.rules.saga.figures import StruggleRules
from game.rules.state import Attack, Struggle, Term

RULE = "9.7"


def figures_of(rules: Ruleset) -> StruggleRules:
    assert rules.struggles
    return rules.struggles


def begin_struggle(play: Play, attack: Attack, answer: Move, forced: bool = False) -> None:
    """`answer` is the other fighter's move. An ability's `forced` struggle had no blast to meet."""
    assert attack.move
    figures, facing = figures_of(play.rules), play.seat
    play.face(attack.seat)
    above_usual = attack.start - play.rules.start
    above_usual += sum(term.amount * term.times for term in (*attack.extras, *attack.shout))
    stronger_by = gap(play.rules, play.me, play.foe)
    excess = 0 if forced else max(0, above_usual + stronger_by)
    weights = [
        Term("head start", figures.head_start + above_usual // 2),
        Term("move PL", attack.move.pl // figures.pl_step - answer.pl // figures.pl_step),
        Term("gap", stronger_by),
        *added_by_abilities(play, "struggle", attack),
    ]
    play.face(1 - attack.seat)
    answering = Attack(play.seat, "ki", answer.name, move=answer, traits=answer.traits)
    for term in added_by_abilities(play, "struggle", answering):
        weights.append(term._replace(amount=-term.amount))
    moves = (answer, attack.move) if attack.seat else (attack.move, answer)
    weights = [each for each in weights if each.amount]
    play.struggle = Struggle(attack.seat, moves, tuple(weights), excess)
    play.events.append(StruggleBegan(attack.seat, play.struggle))
    play.face(facing)


def lead(rules: Ruleset, struggle: Struggle, seat: int, pushes: tuple[int, int]) -> int:
    """The points by which `seat` is ahead, once each seat has pushed this many syllables."""
    weight = sum(term.amount for term in struggle.weights)
    pushed = (pushes[seat] - pushes[1 - seat]) * figures_of(rules).push
    return pushed + (weight if seat == struggle.attacker else -weight)


def head_start(rules: Ruleset, struggle: Struggle, seat: int) -> int:
    """The lead that `seat` has before anyone shouts, to the nearest syllable."""
    return round(lead(rules, struggle, seat, (0, 0)) / max(1, figures_of(rules).push))


def loser_takes(rules: Ruleset, struggle: Struggle, seat: int, points: int) -> tuple[Term, ...]:
    """The damage, in its parts, if it ends with `seat` this far ahead. Nothing, if it is even."""
    figures = figures_of(rules)
    if abs(points) <= figures.even:
        return ()
    terms = Term("struggle", figures.damage), Term("lead", min(abs(points), figures.most_lead))
    attacker_wins = (points > 0) == (seat == struggle.attacker)
    return (*terms, Term("blast", struggle.excess)) if attacker_wins and struggle.excess else terms


def at_stake(rules: Ruleset, struggle: Struggle, seat: int, points: int) -> int:
    return sum(term.amount for term in loser_takes(rules, struggle, seat, points))
