"""The one place where damage is worked out (3.8, 4.2), with its reasons kept."""

from typing import NamedTuple

from game.rules.definitions import Ruleset
from game.rules.state import Count, Influence, Side, Term


class Damage(NamedTuple):
    total: int
    added: tuple[Term, ...] = ()
    halved: bool = False
    taken_off: tuple[Term, ...] = ()
    stopped: str = ""
    strikes_landed: int = 0

    def __str__(self) -> str:
        """The sum, such as `300 + 15 gap − 4 × 50 dodge = 115`."""
        if self.stopped:
            return f"{self.stopped} = 0"
        text = " ".join(map(_signed, self.added)).removeprefix("+ ")
        if self.halved:
            text = f"({text}) ÷ 2 barrier" if len(self.added) > 1 else f"{text} ÷ 2 barrier"
        if len(self.added) == 1 and not (self.halved or self.taken_off or self.strikes_landed):
            return f"the full {self.total}"
        return " ".join([text, *map(_signed, self.taken_off), f"= {self.total}"])


def _signed(term: Term) -> str:
    times = f"{term.times} × " if term.times != 1 else ""
    return f"{'−' if term.amount < 0 else '+'} {times}{abs(term.amount)} {term.label}".rstrip()


def whole_steps(difference: int, step: int) -> int:
    """Whole steps in a difference, the same number either way round."""
    return difference // step if difference >= 0 else -(-difference // step)


def gap(rules: Ruleset, attacker: Side, defender: Side) -> int:
    return whole_steps(attacker.pl - defender.pl, rules.gap_step) * rules.gap_damage


def sent_back(rules: Ruleset, count: Count) -> bool:
    homing = "homing" in count.attack.traits and not count.stopped
    return homing and count.times("deflect") >= rules.deflects_to_return


def damage_inputs(count: Count) -> tuple[object, ...]:
    """A key that two counts share only if `damage` treats them alike.

    All of the count is in it, so that a new field cannot be forgotten. Of the attack it holds
    what `damage` reads, since a move's name or a combo's strikes would only keep equals apart.
    """
    attack = count.attack
    return attack.start, attack.traits, len(attack.strikes), attack.extras, attack.shout, count[1:]


def damage(rules: Ruleset, count: Count) -> Damage:
    """What would land if the count closed now."""
    attack = count.attack
    if count.stopped:
        return Damage(0, stopped=count.stopped)
    if "homing" in attack.traits:
        if sent_back(rules, count):
            return Damage(0, stopped="sent back")
        if count.times("dodge") >= rules.homing_words:
            return Damage(0, stopped="shaken off")

    landed = len(attack.strikes) - sum(count.marks)
    if attack.strikes and count.twist and count.times(count.twist.word):
        landed = min(len(attack.strikes), landed + rules.opening_strikes)
    if attack.strikes and not landed:
        return Damage(0, stopped="all matched")
    added = [
        Term("hit", rules.strike, landed) if landed else Term("", attack.start),
        *attack.extras,
    ]
    if count.gap:
        added.append(Term("gap", count.gap))
    added += attack.shout
    if count.influence:
        added += count.influence.damage
    total = sum([term.amount * term.times for term in added])
    if count.halved:
        total //= 2

    taken_off = [
        Term(name, -amount, count.words.count((name, amount)))
        for name, amount in dict.fromkeys(count.words)
        if amount
    ]
    if count.influence:
        taken_off = [part for term in taken_off for part in _credited(count.influence, term)]
    total += sum([term.amount * term.times for term in taken_off])
    return Damage(max(0, total), tuple(added), count.halved, tuple(taken_off), "", landed)


def _credited(influence: Influence, term: Term) -> list[Term]:
    """What one word took off, in parts that name the abilities behind it."""
    if offer := dict(influence.words).get(term.label):
        return [term._replace(label=f"{term.label} ({offer.label})")]
    bonuses = influence.bonuses_of(term.label)
    usual = term._replace(amount=term.amount + sum([bonus.amount for bonus in bonuses]))
    return [usual, *(Term(bonus.label, -bonus.amount, term.times) for bonus in bonuses)]
