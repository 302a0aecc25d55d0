"""What follows a declared attack: its count begins and closes, and the hit lands."""

from dataclasses import dataclass

from game.rules.abilities.firing import after_count, as_attack_launches
from game.rules.abilities.modifiers import influence_on, with_gained_traits
from game.rules.abilities.twists import twist_for
from game.rules.counters import follow_up
from game.rules.damage import damage, gap, sent_back
from game.rules.events import Attacked, CountClosed
from game.rules.forms import lose_tail
from game.rules.knockouts import notice_knockouts, weakest, wound
from game.rules.play import Play
from game.rules.saga.stagger import break_gathering
from game.rules.saga.struggles import begin_struggle
from game.rules.state import Attack, Condition, Count


@dataclass(frozen=True)
class Touching(Condition):
    """Hangs on the fighter whose combo landed, and serves both (4.3)."""

    def label(self, turn: int) -> str:
        return "touching"


def touching(play: Play) -> bool:
    return bool(play.me.condition(Touching) or play.foe.condition(Touching))


def launch(play: Play) -> None:
    """Begin the wind-up of the attack at the head of the queue."""
    attack, play.queue = play.queue[0], play.queue[1:]
    if play.match.has_gained_traits:
        play.face(attack.seat)
        attack = with_gained_traits(play, attack)
    play.face(1 - attack.seat)
    if play.me.whole:
        aimed = attack.aim - 1 in play.me.standing
        play.me = play.me._replace(lead=attack.aim - 1 if aimed else weakest(play.me))
    count = Count(attack, gap(play.rules, play.foe, play.me) if attack.feels_gap else 0)
    for condition in play.me.conditions:
        count = condition.defending(play, count)
    play.events.append(Attacked(attack.seat, attack))
    if play.match.abilities:
        as_attack_launches(play, attack)
        count = count._replace(influence=influence_on(play, attack))
        if play.match.has_twists:
            play.face(attack.seat)
            count = count._replace(twist=twist_for(play, count))
            play.face(1 - attack.seat)
    play.count = count


def close_count(play: Play, count: Count) -> None:
    attack, dealt = count.attack, damage(play.rules, count)
    attacker, defender = attack.seat, 1 - attack.seat
    play.count = None
    play.events.append(CountClosed(defender, count, dealt))

    play.face(attacker)
    if dealt.strikes_landed:
        play.add(Touching(play.own_turn(1)))
    if attack.effect and not dealt.stopped:
        attack.effect(play)

    play.face(defender)
    wound(play, play.me.lead, dealt.total)
    if "cutting" in attack.traits and play.me.tail and dealt.total >= play.rules.cutting_damage:
        lose_tail(play)
    tells = play.rules.tells
    if tells and dealt.strikes_landed >= tells.breaking_strikes and play.me.hp:
        break_gathering(play)
    if count.met_by:
        begin_struggle(play, attack, play.match.book.moves[count.met_by])
    if play.match.abilities:
        after_count(play, count, dealt.total)
    notice_knockouts(play)
    if play.outcome:
        return
    if sent_back(play.rules, count):
        returned = Attack(
            defender, "ki", attack.name, play.rules.start, attack.move, origin="returned"
        )
        play.queue = (returned, *play.queue)
    if count.counter:
        follow_up(play, count.counter)
