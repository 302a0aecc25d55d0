"""An attack from its shout to its hit. A blast's place in the arena is the count's timer."""

from game.content.definitions.effects import VisualEffect
from game.play.shout import RunningShout
from game.play.timed_fight import Stage
from game.rules.commands import Command
from game.rules.damage import damage
from game.rules.definitions import Move
from game.rules.events import CountClosed
from game.rules.match import PLAYER
from game.rules.saga.shouts import syllables
from game.rules.state import Attack, Count
from game.ui.art.actors import Motion
from game.ui.art.canvas import WHITE
from game.ui.effects.playing import EASES, colour_of, effect_named, effect_of_move, effect_of_traits
from game.ui.effects.staging import Staging
from game.ui.fight.arena import cameos, captions
from game.ui.fight.arena.cues import STRIKES
from game.ui.fight.arena.figures import Figure
from game.ui.fight.arena.shot import Shot

CHARGE, DASH, HIT_STOP, IMPACT, RECOVERY = 0.7, 0.22, 0.1, 0.8, 0.25  # seconds
BLAST_DUSK = 0.35
REACH = 0.8  # how near a fighter comes to strike, in heights
POSES: dict[str, Motion] = {"cupped": "wind-up", "raised": "gather", "outstretched": "fire"}
out = EASES["out"]


def look_of(shot: Shot, attack: Attack) -> VisualEffect:
    if attack.move:
        return effect_of_move(shot.catalogue, attack.move)
    return effect_named(shot.catalogue, "blast" if attack.kind == "ki" else attack.kind)


def charge(shot: Shot, seat: int, move: Move, progress: float, power: float = 1) -> None:
    effect = effect_of_move(shot.catalogue, move)
    shot.hold(shot.figures[seat], POSES[effect.pose], shot.age)
    shot.play(effect.charge, shot.between(seat, colour_of(move), power), min(1, progress))


def gather(shot: Shot, seat: int, move: Move) -> None:
    """A move that is being gathered stays in sight, whatever its gatherer must do meanwhile."""
    effect, figure = effect_of_move(shot.catalogue, move), shot.figures[seat]
    if figure.motion in ("idle", "fly", "wind-up"):
        shot.hold(figure, POSES[effect.pose], shot.now)
    shot.play(effect.charge, shot.between(seat, colour_of(move)), 0.75)


def shout(shot: Shot, running: RunningShout, move: Move) -> None:
    """The charge swells with each syllable."""
    shot.darken(BLAST_DUSK)
    done = running.done / len(running.syllables)
    charge(shot, PLAYER, move, 0.15 + 0.85 * done, 1 + 0.25 * done)
    captions.syllables(shot, running.syllables[: running.done])


def attack(shot: Shot, count: Count, answer: Command | None) -> None:
    """The wind-up and the count. `answer` is the last move that the defender named."""
    thrown, timed = count.attack, shot.timed
    attacker, defender = shot.figures[thrown.seat], shot.figures[1 - thrown.seat]
    share = timed.count.progress(timed.now) if timed.count else 0
    if count.times("zanzoken"):
        defender.ghosts = (defender.size * 0.3, -defender.size * 0.3)
    if thrown.kind == "fall":
        shot.hold(defender, "fall", shot.now)
        defender.lift = defender.floor * 0.6 * (1 - share)
        shot.play(look_of(shot, thrown).pieces, shot.between(thrown.seat), share)
    elif thrown.strikes:
        _close_in(shot, count, attacker, defender)
    elif timed.stage is Stage.WINDUP:
        _wind_up(shot, count)
    else:
        _blast(shot, count, share, answer)


def _firing(shot: Shot, thrown: Attack, motion: Motion, seconds: float, power: float) -> Staging:
    """Pose whoever fires it. An ally steps in front, and one with no sheet stays out of sight."""
    firer, target = shot.figures[thrown.seat], shot.figures[1 - thrown.seat].mark
    if thrown.origin == "assist":
        sheet = cameos.firer_of(shot.catalogue, thrown)
        if not sheet:
            corner = 0 if firer.facing > 0 else shot.width, firer.size / 4
            source = firer.mark._replace(hands=corner)
            return shot.staging(source, target, colour_of(thrown.move), power)
        arrived = shot.age / DASH if shot.timed.stage is Stage.WINDUP else 1
        firer = cameos.step_in(shot, thrown.seat, sheet, arrived)
    elif shot.timed.stage is not Stage.WINDUP:
        firer.forward = -firer.size * 0.1  # the recoil
    shot.hold(firer, motion, seconds)
    return shot.staging(firer.mark, target, colour_of(thrown.move), power)


def _wind_up(shot: Shot, count: Count) -> None:
    """A feint can be read from the pose: the attacker twitches, and never settles."""
    thrown, effect = count.attack, look_of(shot, count.attack)
    shot.darken(BLAST_DUSK)
    staging = _firing(shot, thrown, POSES[effect.pose], shot.age, 1 + 0.25 * bool(thrown.shout))
    if count.twist and count.twist.trait:
        shot.act(shot.figures[thrown.seat], "feint", shot.age % 0.6)
    gathered = "charged" in thrown.traits
    shot.play(effect.charge, staging, 1 if gathered else min(1, shot.age / CHARGE))
    if thrown.shout and thrown.move:
        rules = shot.timed.recorded.match.rules
        captions.syllables(shot, syllables(rules, thrown.move)[: thrown.shout[0].times])


def _blast(shot: Shot, count: Count, share: float, answer: Command | None) -> None:
    """It shrinks as words take its damage off, and is gone when none is left."""
    thrown, match = count.attack, shot.timed.recorded.match
    left, effect = damage(match.rules, count), look_of(shot, thrown)
    if count.twist and count.twist.came and count.twist.trait in thrown.traits:
        effect = effect_of_traits(shot.catalogue, (count.twist.trait,))
    met = answer and (count.times("blast") or count.times("wave"))
    share = min(share, 0.5) if met and left.stopped else share
    power = (
        1 if thrown.blinds or met else 0.5 + 0.5 * min(1.6, left.total / max(1, match.rules.start))
    )
    shot.darken(BLAST_DUSK)
    staging = _firing(shot, thrown, "fire", shot.age, power)
    if met or left.total or (thrown.blinds and not left.stopped):
        shot.play(effect.pieces, staging, share)
    if met and answer:
        move, seat = match.book.moves[answer.subject], 1 - thrown.seat
        shot.hold(shot.figures[seat], "fire", shot.age)
        pieces = effect_of_move(shot.catalogue, move).pieces
        shot.play(pieces, shot.between(seat, colour_of(move), 0.8), 1 - share)


def _close_in(shot: Shot, count: Count, attacker: Figure, defender: Figure) -> None:
    """A strike is shown only once it is answered, since some combos must be remembered."""
    shot.hold(attacker, "fists", shot.now)
    if shot.timed.stage is Stage.WINDUP:
        if count.twist and count.twist.trait:
            shot.act(attacker, "feint", shot.age % 0.6)
        return
    gone = 1 if shot.calm else out(min(1, shot.age / DASH))
    _approach(attacker, defender, gone)
    if gone < 1:
        shot.hold(attacker, "run", shot.age)
    if gone < 1 or len(count.attack.strikes) > shot.timed.recorded.match.rules.strikes:
        attacker.ghosts = (-attacker.size * 0.7, -attacker.size * 0.35)
    shot.loop("combo", shot.between(count.attack.seat))


def _approach(attacker: Figure, defender: Figure, share: float) -> None:
    apart = abs(attacker.mark.x - defender.mark.x)
    attacker.forward = max(0, apart - defender.size * REACH) * share
    attacker.lift += (defender.lift - attacker.lift) * share


def hit(shot: Shot, closed: CountClosed, age: float) -> None:
    """Everything stops for an instant, and then the defender is thrown back."""
    thrown, total = closed.count.attack, closed.damage.total
    attacker, target = shot.figures[thrown.seat], shot.figures[closed.seat]
    lands = bool(total or (thrown.blinds and not closed.damage.stopped))
    weight = min(1.5, total / max(1, shot.timed.recorded.match.rules.start))
    moving = max(0, age - HIT_STOP)
    if age < IMPACT:
        if thrown.strikes:
            _approach(attacker, target, 1 if shot.calm else min(1, (IMPACT - age) / RECOVERY))
            shot.act(attacker, STRIKES[thrown.strikes[-1].lower()], HIT_STOP + moving)
        elif thrown.kind != "fall":
            shot.darken(BLAST_DUSK)
            _firing(shot, thrown, "fire", 1, 1)
        staging = shot.between(thrown.seat, colour_of(thrown.move), 0.6 + 0.4 * (weight or 1))
        pieces = (
            look_of(shot, thrown).impact
            if lands
            else effect_named(shot.catalogue, "stopped").pieces
        )
        shot.play(pieces, staging, 0.3 if shot.calm else age / IMPACT)
        _recoil(shot, target, lands, weight, age)
    captions.damage(
        shot, target, f"-{total}" if total else "BLIND" if lands else "SAFE", lands, age
    )


def _recoil(shot: Shot, target: Figure, lands: bool, weight: float, age: float) -> None:
    if not lands:
        shot.hold(target, "block", 1)
        return
    moving = max(0, age - HIT_STOP) / (IMPACT - HIT_STOP)
    shot.act(target, "hit", 0.05 + moving * 0.4)
    if shot.calm:
        return
    if weight and not moving:
        target.shade = WHITE
    back = min(out(min(1, moving * 2.5)), (1 - moving) * 3 if target.side.hp else 1)
    target.forward = -target.size * (0.08 + 0.16 * weight) * back
    if moving and not target.side.hp:
        shot.hold(target, "fall", moving)
        target.forward, target.lift = 0, target.size * 1.4 * moving * (1 - moving)
