"""Solar Flare and Saurken, and Energy Sense, which answers the first (6.2)."""

from dataclasses import dataclass

from game.rules.abilities.bearing import borne
from game.rules.abilities.requirements import holding
from game.rules.action import Technique
from game.rules.attacks import declare
from game.rules.commands import Command, Refused
from game.rules.defences import answering, score
from game.rules.definitions import Move
from game.rules.events import Blinded
from game.rules.gathering import Gathering
from game.rules.match import Match
from game.rules.play import Play
from game.rules.state import Attack, Condition, Count, Side, Term


@dataclass(frozen=True)
class Blind(Condition):
    """A turn lost, and only blocks against the next attack."""

    distracted: bool = False  # by Saurken, which does the same by other means
    wild_shot: Term | None = None  # the price of keeping the turn, where an ability does

    def label(self, turn: int) -> str:
        return "distracted" if self.distracted else "blind"

    def turn_begins(self, play: Play) -> None:
        if not self.wild_shot:
            play.turn = play.turn._replace(moves_left=0)

    def attacking(self, play: Play, attack: Attack) -> Attack:
        if not (self.wild_shot and attack.feels_gap):
            return attack
        return attack._replace(extras=(*attack.extras, self.wild_shot))

    def defending(self, play: Play, count: Count) -> Count:
        if count.attack.blinds:
            return count
        play.remove(self)
        return count._replace(blind=True, distracted=self.distracted)


@dataclass(frozen=True)
class JustFlared(Condition):
    pass


def blind(play: Play, distracted: bool = False) -> None:
    user, until = play.seat, play.own_turn(1)
    play.face(1 - user)
    condition = Blind(until, distracted, _wild_shot(play))
    play.add(condition)
    state = condition.label(play.turn.number)
    loss = "a wild shot" if condition.wild_shot else "a turn lost"
    text = f"{play.me.name} is {state}: {loss}, and only blocks against the next attack."
    play.events.append(Blinded(play.seat, text))
    play.face(user)


def _wild_shot(play: Play) -> Term | None:
    if play.match.abilities and play.me.condition(Gathering):
        for ability in holding(play, borne(play.match, play.me), None):
            if ability.fires_blind is not None:
                return Term(ability.name, -ability.fires_blind)
    return None


class Distraction(Technique):
    """Saurken: nothing stops it."""

    verb = "distraction"
    rule = "6.2"
    distracts = True

    def on_turn(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        play.take_turn()
        play.pay(play.cost(move))
        self.dazzle(play, move)

    def dazzle(self, play: Play, move: Move) -> None:
        play.announce(f"{play.me.name} uses {move.name}!")
        blind(play, distracted=self.distracts)


class Flare(Distraction):
    verb = "flare"
    distracts = False

    def dazzle(self, play: Play, move: Move) -> None:
        if play.me.condition(JustFlared):
            raise Refused(self.rule, f"{move.name} is never used two turns in a row.")
        play.add(JustFlared(play.own_turn(1)))
        if _has_an_answer(play.match, play.foe):
            declare(play, Attack(play.seat, "flare", move.name, move=move, effect=blind))
        else:
            super().dazzle(play, move)


def _has_an_answer(match: Match, target: Side) -> bool:
    """Whether the target has anything in the table's `flare` row, and so gets a count."""
    has = {move.technique for move in target.kit.moves.values()}
    held = (match.book.items[id] for id in target.kit.sheet.items if target.holds(id))
    if any(item.effect == "see" for item in held):
        has.add("scouter")
    return not has.isdisjoint(match.rules.defences.get("flare", ()))


class Sense(Technique):
    verb = "sense"
    rule = "6.2"

    def in_count(self, play: Play, command: Command) -> None:
        move = self.use(play, command)
        answering(play, "sense")
        score(play, "sense", stops=move.name)
