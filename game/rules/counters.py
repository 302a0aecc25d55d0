"""Striking back out of turn (5.1)."""

from game.rules.abilities.forbids import refuse_if_forbidden
from game.rules.action import Action
from game.rules.attacks import Combo, Fire
from game.rules.commands import Command, Refused
from game.rules.defences import answering
from game.rules.play import Play


def throw(play: Play, attack: Command) -> None:
    if play.match.abilities:
        refuse_if_forbidden(play, attack)
    action = {Fire.verb: Fire, Combo.verb: Combo}.get(attack.verb, Action)
    action().as_counter(play, attack)


def rehearse(play: Play, attack: Command) -> None:
    """Raise `Refused` if the counter could not be thrown as things stand."""
    throw(Play(play.frozen()._replace(count=None), play.seat), attack)


def follow_up(play: Play, counter: Command) -> None:
    """After the count: throw the counter that was named, or wait for one to be chosen."""
    if play.struggle:  # which comes first, and may change what can be thrown
        play.struggle = play.struggle._replace(counter=(play.seat, counter))
        return
    if counter.attack:
        try:
            rehearse(play, counter.attack)
        except Refused as refusal:
            # The hit just taken can put the named move out of reach, as a cut tail does.
            play.announce(f"{refusal} Choose another counter.")
        else:
            throw(play, counter.attack)
            return
    play.countering = play.seat


class Counter(Action):
    verb = "counter"
    rule = "5.1"
    words = ("counter",)
    takes = "attack"

    def in_count(self, play: Play, command: Command) -> None:
        count = answering(play, "counter")
        if count.attack.origin == "counter":
            raise Refused(self.rule, "A counter cannot be countered.")
        if count.attack.origin == "returned":
            raise Refused("3.5", "A returned blast cannot be countered.")
        if count.counter:
            raise Refused(self.rule, "The counter is already called.")
        play.use_up("counter", play.rules.counters, self.rule, "Counter")
        if command.attack:
            rehearse(play, command.attack)
        play.count = count._replace(counter=command)

    def uses_left(self, play: Play, command: Command) -> int | None:
        return play.left("counter", play.rules.counters)
