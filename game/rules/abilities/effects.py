"""What each part of `do` does. Each acts on `play.me`, and tells what it changed, if anything."""

from collections.abc import Iterator

from game.rules.abilities.bearing import kept, own_ids, statuses
from game.rules.abilities.definitions import Ability, Assist, Effect, resolved
from game.rules.abilities.statuses import (
    AddedPower,
    DoneThisTurn,
    LastFired,
    Removed,
    Status,
    Stunned,
)
from game.rules.definitions import Move
from game.rules.events import Change
from game.rules.forms import become
from game.rules.gathering import Gathering
from game.rules.knockouts import wound
from game.rules.play import Play
from game.rules.saga.stagger import break_gathering, stagger
from game.rules.saga.struggles import begin_struggle
from game.rules.state import FOREVER, Attack


def apply(play: Play, ability: Ability, effect: Effect) -> list[Change]:
    """Run one step of `play.me`'s ability."""
    bearer = play.seat
    play.face(1 - bearer if effect.to == "foe" else bearer)
    changes = []
    # No part runs on a fighter who is down, so a knockout is never undone.
    parts = _parts(play, ability, effect)
    while play.me.hp and (change := next(parts, None)):
        changes.append(change)
    if effect.say:
        changes.append(Change(play.seat, "say", text=effect.say))
    play.face(bearer)
    return changes


def _parts(play: Play, ability: Ability, effect: Effect) -> Iterator[Change]:
    sheet = play.me.kit.sheet
    if effect.hp:
        yield from _add_hp(play, resolved(effect.hp, sheet.hp))
    if effect.energy:
        yield from _add_energy(play, resolved(effect.energy, sheet.energy))
    if effect.pl:
        yield from _add_pl(play, resolved(effect.pl, sheet.pl))
    if effect.remove:
        yield from _remove(play, effect.remove)
    if effect.give:
        yield from _give(play, play.match.abilities[effect.give], effect.turns, ability.name)
    if effect.form:
        yield from _enter_form(play, effect.form)
    if effect.stun:
        yield from _stun(play, effect.stun)
    if effect.copy and (last := play.foe.condition(LastFired)):
        yield from _learn(play, last.move)
    if effect.learn:
        yield from _learn(play, play.match.book.moves[effect.learn])
    if effect.forget:
        yield from _forget(play, effect.forget)
    if effect.stagger:
        stagger(play)
        yield Change(play.seat, "stagger")
    if effect.assist and _first_this_turn(play, "assist"):
        yield _assist(play, effect.assist)
    if effect.struggle and _first_this_turn(play, "struggle"):
        yield from _force_struggle(play, play.match.book.moves[effect.struggle])


def _shares(play: Play, amount: int) -> list[tuple[int, int]]:
    """Each standing body with its part of the amount, as a split divides any stat (6.9)."""
    standing = play.me.standing
    each, odd = divmod(amount, len(standing))
    return [(index, each + (place < odd)) for place, index in enumerate(standing)]


def _add_hp(play: Play, amount: int) -> Iterator[Change]:
    before = play.me.hp
    for index, share in _shares(play, amount):
        if share < 0:
            wound(play, index, -share)
        else:
            body = play.me.bodies[index]
            healed = body._replace(hp=min(play.me.body_max_hp, body.hp + share))
            play.me = play.me.with_body(index, healed)
    if play.me.hp != before:
        yield Change(play.seat, "hp", play.me.hp - before)


def _add_energy(play: Play, amount: int) -> Iterator[Change]:
    before = play.me.energy
    for index, share in _shares(play, amount):
        body = play.me.bodies[index]
        energy = max(0, min(play.me.body_max_energy, body.energy + share))
        play.me = play.me.with_body(index, body._replace(energy=energy))
    if play.me.energy != before:
        yield Change(play.seat, "energy", play.me.energy - before)


def _add_pl(play: Play, amount: int) -> Iterator[Change]:
    if amount:
        so_far = play.me.condition(AddedPower)
        play.add(AddedPower(FOREVER, amount + (so_far.pl if so_far else 0)))
        yield Change(play.seat, "pl", amount)


def _status_of(play: Play, id: str) -> Status | None:
    return next((status for status in statuses(play.me) if status.ability.id == id), None)


def _remove(play: Play, id: str) -> Iterator[Change]:
    if status := _status_of(play, id):
        play.remove(status)
    of_moves = [each for move in play.me.kit.moves.values() for each in move.abilities]
    own = kept(play.match, play.me, [*own_ids(play.match, play.me), *of_moves])
    is_own = any(ability.id == id for ability in own)
    if is_own:
        play.add(Removed(FOREVER, id))
    if status or is_own:
        yield Change(play.seat, "remove", text=play.match.abilities[id].name)


def _give(play: Play, ability: Ability, turns: int | None, lender: str) -> Iterator[Change]:
    until = FOREVER if turns is None else play.own_turn(turns) + 1
    earlier = _status_of(play, ability.id)
    if earlier is None or earlier.until < until:
        play.add(Status(until, ability, lender))
        yield Change(play.seat, "give", turns, ability.name)


def _enter_form(play: Play, id: str) -> Iterator[Change]:
    form = play.match.book.forms[id]
    if play.me.form != form:
        become(play, form)
        yield Change(play.seat, "form", text=form.name)


def _stun(play: Play, turns: int) -> Iterator[Change]:
    earlier, until = play.me.condition(Stunned), play.own_turn(turns)
    if earlier is None or earlier.until < until:
        play.add(Stunned(until))
        yield Change(play.seat, "stun", turns)


def _learn(play: Play, move: Move) -> Iterator[Change]:
    if move.id not in play.me.kit.moves:
        play.me = play.me._replace(kit=play.me.kit.learning(move))
        yield Change(play.seat, "copy", text=move.name)


def _forget(play: Play, id: str) -> Iterator[Change]:
    kit, gathering = play.me.kit, play.me.condition(Gathering)
    if id not in kit.learned:
        return
    if gathering and gathering.move.id == id:
        break_gathering(play)
    rest = tuple(each for each in kit.learned if each != id)
    play.me = play.me._replace(kit=play.match.kit(play.seat, rest))
    yield Change(play.seat, "forget", text=kit.moves[id].name)


def _first_this_turn(play: Play, effect: str) -> bool:
    mark = DoneThisTurn(play.turn.number, effect)
    first = mark not in play.me.conditions
    play.add(mark)
    return first


def _assist(play: Play, assist: Assist) -> Change:
    move = play.match.book.moves[assist.move]
    start = play.rules.start if assist.damage is None else assist.damage
    name = f"{assist.by}'s {move.name}"
    play.queue += (Attack(play.seat, "ki", name, start, move, move.traits, origin="assist"),)
    return Change(play.seat, "assist", text=assist.by)


def _force_struggle(play: Play, move: Move) -> Iterator[Change]:
    answers = [each for each in play.foe.kit.ki_moves if "charged" not in each.traits]
    if play.rules.struggles and answers and play.foe.hp and not play.struggle:
        attack = Attack(play.seat, "ki", move.name, play.rules.start, move, move.traits)
        begin_struggle(play, attack, answers[-1], forced=True)
        yield Change(play.seat, "struggle", text=move.name)
