"""The moments at which abilities fire, and in what order."""

from collections.abc import Callable, Sequence

from game.rules.abilities.bearing import borne, carried, move_behind, use_key, uses_left
from game.rules.abilities.definitions import Ability, Effect, Trigger
from game.rules.abilities.effects import apply
from game.rules.abilities.requirements import ClosedCount, holds
from game.rules.abilities.statuses import LastFired
from game.rules.definitions import Item, Move
from game.rules.events import AbilityFired
from game.rules.knockouts import notice_knockouts
from game.rules.play import Play
from game.rules.state import FOREVER, Attack, Count


def at_the_bell(play: Play) -> None:
    """The opener's abilities fire first."""
    for seat in (play.match.opener, 1 - play.match.opener):
        _fire_borne(play, seat, "start")
        notice_knockouts(play)


def as_turn_begins(play: Play) -> None:
    _fire_borne(play, play.turn.seat, "turn")


def as_attack_launches(play: Play, attack: Attack) -> None:
    move, seat = move_behind(attack), play.seat
    if move and not move.technique:
        play.face(attack.seat)
        play.add(LastFired(FOREVER, move))
        play.face(seat)


def after_playing(play: Play) -> None:
    """Fire `used` for what a command played. During an attack, that waits for its count to close.

    So no effect ever changes or ends a fight while someone is typing.
    """
    played, play.played = play.played, ()
    if play.count:
        waiting = tuple((seat, entry.id) for seat, entry in played)
        play.count = play.count._replace(played=play.count.played + waiting)
        return
    for seat, entry in played:
        attack = next((each for each in play.queue if move_behind(each) is entry), None)
        _fire_used(play, seat, entry, attack)
        notice_knockouts(play)


def after_count(play: Play, count: Count, dealt: int) -> None:
    """The attacker's, then the defender's. `hits` fires on a knockout blow, so recoil can tie."""
    attack, closed = count.attack, ClosedCount(count, dealt)
    attacker, defender = attack.seat, 1 - attack.seat
    if dealt:
        _fire_borne(play, attacker, "hits", attack, closed)
    _fire_waiting(play, attacker, count)
    notice_knockouts(play)
    if not (attack.blinds or count.met_by):
        _fire_borne(play, defender, "hurt" if dealt else "untouched", attack, closed)
        notice_knockouts(play)
        _fire_borne(play, defender, "defends", attack, closed)
        notice_knockouts(play)
    _fire_waiting(play, defender, count)
    if count.twist and count.twist.word and count.times(count.twist.word):
        _give_prize(play, defender, play.match.abilities[count.twist.ability])


def _give_prize(play: Play, seat: int, ability: Ability) -> None:
    notice_knockouts(play)
    if ability.opening and not play.outcome:
        facing = play.seat
        play.face(seat)
        _apply_all(play, AbilityFired(seat, ability, [], prize=True), ability.opening.do)
        play.face(facing)


def _fire_waiting(play: Play, seat: int, count: Count) -> None:
    for player, id in count.played:
        if player == seat:
            notice_knockouts(play)
            _fire_used(play, seat, play.match.book.moves[id], count.attack)


def _fire_used(play: Play, seat: int, entry: Move | Item, attack: Attack | None) -> None:
    _fire(play, seat, "used", attack, lambda: carried(play.match, play.me, entry))


def _fire_borne(
    play: Play,
    seat: int,
    trigger: Trigger,
    attack: Attack | None = None,
    closed: ClosedCount | None = None,
) -> None:
    if trigger not in play.match.triggers:
        return
    move = move_behind(attack) if attack and attack.seat == seat else None
    _fire(play, seat, trigger, attack, lambda: borne(play.match, play.me, move), closed)


def _fire(
    play: Play,
    seat: int,
    trigger: Trigger,
    attack: Attack | None,
    abilities: Callable[[], list[Ability]],
    closed: ClosedCount | None = None,
) -> None:
    """Fire one fighter's abilities in order, until one knocks somebody out.

    `abilities` is asked afresh for each: one that is taken away meanwhile does not fire. Nor does
    one that is gained meanwhile, since an effect fires no other ability.
    """
    if play.outcome:
        return
    facing = play.seat
    play.face(seat)
    before = play.me
    for ability in [each for each in abilities() if each.when == trigger]:
        ready = uses_left(play.me, ability) != 0 and holds(play, ability.only_if, attack, closed)
        if ready and (play.me is before or any(each is ability for each in abilities())):
            standing = _standing(play)
            _run(play, ability)
            if _standing(play) != standing:
                break
    play.face(facing)


def _standing(play: Play) -> tuple[bool, bool]:
    return bool(play.me.hp), bool(play.foe.hp)


def _run(play: Play, ability: Ability) -> None:
    if ability.uses is not None:
        play.me = play.me._replace(used=(*play.me.used, use_key(ability)))
    _apply_all(play, AbilityFired(play.seat, ability, []), ability.do)


def _apply_all(play: Play, fired: AbilityFired, effects: Sequence[Effect]) -> None:
    play.events.append(fired)  # before any event that its effects cause
    for effect in effects:
        fired.changes += apply(play, fired.ability, effect)
