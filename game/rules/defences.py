"""The words that anyone can type in a count, and the check that every defence goes through."""

from collections.abc import Iterable

from game.rules.action import Action
from game.rules.commands import STRIKES, Command, Refused
from game.rules.definitions import AttackKind, Book, Move
from game.rules.match import Kit
from game.rules.play import Play
from game.rules.state import Count

ATTACK_RULES: dict[AttackKind, tuple[str, str]] = {
    "ki": ("3.1", "a ki attack"),
    "combo": ("4.1", "a combo"),
    "wave": ("6.6", "a shock wave"),
    "flare": ("6.2", "a flare"),
    "fall": ("6.1", "a fall"),
}

MOST_WORDS = 1000  # far past any typist; it keeps a runaway transcript quick to score


def answering(play: Play, defence: str, heavy_too: bool = False) -> Count:
    """The count, if this defence works on its attack: the ruleset's table, then the exceptions."""
    count = play.count
    assert count
    attack, title = count.attack, defence.capitalize()
    if count.blind:
        if defence != "block":
            raise Refused("6.2", f"{play.me.name} is {count.hindrance}, and can only block.")
        if attack.strikes:
            return count
    if defence not in play.rules.defences.get(attack.kind, ()):
        rule, what = ATTACK_RULES[attack.kind]
        raise Refused(rule, f"{title} does not work on {what}.")
    if "heavy" in attack.traits and defence in play.rules.heavy_bars and not heavy_too:
        if defence == "blast" and play.rules.struggles and attack.origin != "assist":
            raise Refused("3.5", "Only a heavy blast can meet a heavy one.")
        raise Refused("3.5", f"{title} does not work on a heavy blast.")
    return count


def paying_to_answer(play: Play, defence: str, heavy_too: bool = False) -> Count:
    """As `answering`, for a defence with a price, which is never wasted on a stopped attack."""
    count = answering(play, defence, heavy_too)
    if count.stopped:
        raise Refused("2.1", "The attack is already stopped.")
    return count


def score(play: Play, defence: str, takes_off: int = 0, stops: str = "") -> None:
    count = play.count
    assert count
    if len(count.words) >= MOST_WORDS:
        raise Refused("2.1", f"A count holds at most {MOST_WORDS:,} words.")
    words = (*count.words, (defence, takes_off))
    play.count = count._replace(words=words, stopped=count.stopped or stops)


def dodge_value(play: Play, count: Count) -> int:
    if "homing" in count.attack.traits:
        return 0
    usual = play.rules.wide_dodge if "wide" in count.attack.traits else play.rules.dodge
    return count.worth("dodge", usual)


def fire_back(play: Play, move: Move) -> None:
    """A ki move named in a count meets a blast (3.7, 9.7) or slows a fall (6.1)."""
    assert play.count
    # An ally who has fired and gone is not there to push.
    struggles = play.rules.struggles is not None and play.count.attack.origin != "assist"
    count = paying_to_answer(play, "blast", heavy_too=struggles and "heavy" in move.traits)
    attack = count.attack
    if "charged" in move.traits:
        raise Refused("3.5", f"{move.name} takes a turn to gather.")
    play.spend_ki_use(move)
    play.plays(move)
    if attack.kind == "fall":
        play.pay(play.cost(move))
        score(play, "blast", stops="fall slowed")
        return
    if attack.origin == "returned":
        raise Refused("3.5", "A returned blast cannot be met with another.")
    if count.times("blast"):
        raise Refused("3.7", "Only one blast a count.")
    play.use_up("blast", play.rules.blasts, "3.7", "Blast against blast")
    play.pay_real(play.cost(move), "3.7", move.name)
    if attack.move and struggles:
        play.count = count._replace(met_by=move.id)
        score(play, "blast", stops="beams meet")
    elif attack.move and move.pl >= attack.move.pl:
        score(play, "blast", stops="blasts cancel")
    else:
        score(play, "blast", play.rules.blast)


def mark(play: Play, count: Count, strike: str) -> None:
    """Use up the next position of a combo. Strikes beyond the last are ignored."""
    position = len(count.marks)
    if position < len(count.attack.strikes):
        play.count = count._replace(marks=(*count.marks, strike == count.attack.strikes[position]))


class Dodge(Action):
    verb = "dodge"
    rule = "3.1"
    words = ("dodge",)

    def in_count(self, play: Play, command: Command) -> None:
        score(play, "dodge", dodge_value(play, answering(play, "dodge")))


class Block(Action):
    verb = "block"
    rule = "3.1"
    words = ("block",)

    def in_count(self, play: Play, command: Command) -> None:
        count = answering(play, "block")
        if "piercing" in count.attack.traits and not count.blind:
            raise Refused("3.5", "Block takes nothing off a piercing blast.")
        score(play, "block", count.worth("block", play.rules.block))


class Deflect(Action):
    verb = "deflect"
    rule = "3.6"
    words = ("deflect",)

    def in_count(self, play: Play, command: Command) -> None:
        count = paying_to_answer(play, "deflect")
        play.pay_real(play.rules.deflect_energy, self.rule, "A deflect")
        score(play, "deflect", count.worth("deflect", play.rules.deflect))


class Strike(Action):
    """One strike of a combo, repeated back."""

    verb = "strike"
    rule = "4.1"
    words = ("a single strike",)

    def in_count(self, play: Play, command: Command) -> None:
        mark(play, answering(play, "match"), command.strikes[0])

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return [Command(self.verb, strikes=STRIKES[:1])]

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        return [(strike, Command(self.verb, strikes=(strike,))) for strike in STRIKES]

    def spelling(self, book: Book, command: Command) -> str:
        return command.strikes[0]


class Typo(Action):
    verb = "typo"
    rule = "2.1"
    words = ("?",)

    def in_count(self, play: Play, command: Command) -> None:
        assert play.count
        if not play.count.blind:
            mark(play, play.count, "")

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        return []

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        return []
