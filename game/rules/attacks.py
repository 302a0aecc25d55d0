"""Ki attacks, combos and finishers (sections 3 to 5)."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules import defences
from game.rules.action import Action, MoveAction
from game.rules.commands import STRIKES, Command, Refused
from game.rules.definitions import AttackKind, Book, Move, Ruleset
from game.rules.events import Finished
from game.rules.gathering import Gathering as Gathering
from game.rules.knockouts import weakest
from game.rules.match import Kit
from game.rules.play import Play
from game.rules.saga.shouts import with_shout
from game.rules.state import Attack, Condition, Side


@dataclass(frozen=True)
class Airborne(Condition):
    """Off the ground for one attack, without flying."""

    def label(self, turn: int) -> str:
        return "jumping"

    def attacking(self, play: Play, attack: Attack) -> Attack:
        if attack.strikes:
            play.remove(self)
        return attack


def aimed_body(foe: Side, aim: int) -> int:
    """The index of the body that `aim` names, or of the weakest for 0."""
    if not aim:
        return weakest(foe) if foe.whole else 0
    if not foe.whole or aim - 1 not in foe.standing:
        raise Refused("6.9", f"There is no {foe.name}{aim} standing.")
    return aim - 1


def declare(play: Play, attack: Attack) -> None:
    """Queue an attack. A counter jumps the queue (5.1)."""
    if attack.aim:
        aimed_body(play.foe, attack.aim)
    for condition in play.me.conditions:
        attack = condition.attacking(play, attack)
    play.queue = (attack, *play.queue) if attack.origin == "counter" else (*play.queue, attack)


def blast(play: Play, move: Move, aim: int, kind: AttackKind = "ki") -> Attack:
    usual = play.rules.charged_start if "charged" in move.traits else play.rules.start
    start = usual if move.damage is None else move.damage
    return Attack(play.seat, kind, move.name, start, move, move.traits, aim=aim)


def ki_move_named(play: Play, command: Command | None, rule: str, what: str) -> Command:
    if command is None or command.verb != Fire.verb:
        raise Refused(rule, f"{what} names one ki move.")
    return command


def combo_length(rules: Ruleset, side: Side) -> int:
    """One more strike for each standing body beyond the first (6.9)."""
    extra = sum([condition.extra_strikes() for condition in side.conditions])
    return rules.strikes + extra + len(side.standing) - 1


class Fire(MoveAction):
    verb = "fire"
    rule = "3.3"
    takes = "aim"

    def on_turn(self, play: Play, command: Command) -> None:
        gathering = play.me.condition(Gathering)
        if gathering and gathering.move.id == command.subject:
            if play.turn.moves_made:
                raise Refused("3.5", "A charged move is never an extra attack.")
            play.take_attack()
            play.remove(gathering)
            play.plays(gathering.move)
            declare(play, self._shouted(play, gathering.move, command))
            return
        move = play.usable(command.subject)
        play.spend_ki_use(move)
        play.pay(play.cost(move))
        if "charged" in move.traits:
            if command.shout:
                raise Refused("9.3", f"{move.name} is shouted as it is fired, not as it gathers.")
            play.take_turn()
            play.add(Gathering(play.own_turn(1), move))
            play.announce(f"{play.me.name} gathers {move.name}. It can be fired next turn.")
        else:
            play.take_attack()
            play.plays(move)
            declare(play, self._shouted(play, move, command))

    def _shouted(self, play: Play, move: Move, command: Command) -> Attack:
        attack = blast(play, move, command.number)
        return with_shout(play, attack, move, command.shout) if command.shout else attack

    def as_counter(self, play: Play, command: Command) -> None:
        if command.shout:
            raise Refused("9.3", "There is no time to shout a counter.")
        move = play.usable(command.subject)
        if "charged" in move.traits:
            raise Refused("3.5", "A charged move is never a counter.")
        play.spend_ki_use(move)
        play.pay(play.cost(move))
        play.plays(move)
        declare(play, blast(play, move, command.number)._replace(origin="counter"))

    def in_count(self, play: Play, command: Command) -> None:
        defences.fire_back(play, play.usable(command.subject))

    def uses_left(self, play: Play, command: Command) -> int | None:
        own = play.ki_uses_left(play.match.book.moves[command.subject])
        if not (play.count and play.count.attack.kind == "ki"):
            return own
        blasts = play.left("blast", play.rules.blasts)
        return min(left for left in (own, blasts) if left is not None)


class Combo(Action):
    verb = "combo"
    rule = "4.1"
    words = ("combo",)
    takes = "aim"

    def on_turn(self, play: Play, command: Command) -> None:
        play.take_attack()
        declare(play, self._attack(play, command))

    def as_counter(self, play: Play, command: Command) -> None:
        declare(play, self._attack(play, command)._replace(origin="counter"))

    def phrases(self, book: Book) -> Iterable[tuple[str, Command]]:
        return []

    def spelling(self, book: Book, command: Command) -> str:
        return " ".join(command.strikes)

    def _attack(self, play: Play, command: Command) -> Attack:
        length = combo_length(play.rules, play.me)
        if len(command.strikes) != length:
            raise Refused(self.rule, f"This combo is {length} of {', '.join(STRIKES)}.")
        if play.foe.flying and not (play.me.flying or play.me.condition(Airborne)):
            raise Refused("6.1", "A combo cannot reach a flier: fly or jump first.")
        return Attack(play.seat, "combo", "Combo", strikes=command.strikes, aim=command.number)


class Finisher(Action):
    verb = "finisher"
    rule = "5.2"
    words = ("finisher:", "finish")
    takes = "attack"

    def on_turn(self, play: Play, command: Command) -> None:
        named = ki_move_named(play, command.attack, self.rule, "A finisher")
        move = play.known(named.subject)
        play.take_turn()
        index = aimed_body(play.foe, named.number)
        body, line = play.foe.bodies[index], finisher_line(play.rules, play.foe)
        if body.hp > line:
            raise Refused(self.rule, f"{play.foe.name} is over {line} HP, too strong to finish.")
        play.foe = play.foe.with_body(index, body._replace(hp=0))
        play.events.append(Finished(play.seat, move))
        if play.foe.hp:
            play.foe = play.foe._replace(lead=weakest(play.foe))
            play.announce(f"{play.foe.name}'s body {index + 1} is down.")
        else:
            play.foe = play.foe._replace(dead=play.match.kind == "battle")
            play.end(play.seat, "finisher")

    def candidates(self, kit: Kit, book: Book) -> Iterable[Command]:
        # Every move finishes alike, so only the grandest is offered.
        return [Command(self.verb, attack=Command(Fire.verb, m.id)) for m in kit.ki_moves[-1:]]

    def title(self, book: Book, command: Command) -> str:
        return "Finisher"


def finisher_line(rules: Ruleset, side: Side) -> int:
    return rules.finisher_hp // len(side.bodies)
