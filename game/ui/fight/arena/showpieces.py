"""The moments that take the whole arena: a change of form, a finisher, the end."""

from game.play.shout import RunningShout
from game.play.timed_fight import Stage
from game.rules.definitions import Form
from game.rules.events import Finished
from game.rules.match import PLAYER
from game.rules.state import Outcome
from game.ui.art.canvas import BLACK
from game.ui.effects.playing import colour_of, effect_for, effect_named, effect_of_move
from game.ui.effects.staging import PLAIN
from game.ui.fight.arena import attacks, captions
from game.ui.fight.arena.cues import Cue, form_colour
from game.ui.fight.arena.cut_ins import cut_in
from game.ui.fight.arena.shot import Shot
from game.ui.fight.arena.struggle import DUSK, engulf

FACE_AT, FACE = 0.15, 1.1  # seconds into a change of form, and how long the face is shown
CHARGED, ARRIVED, ENGULFED = 1.0, 1.35, 1.85  # seconds into a finisher
CHEERS_AFTER = 0.9


def rouse(shot: Shot, shout: RunningShout, form: Form) -> None:
    """The player shouts their way into a form, which shows through at the last syllable."""
    you, done = shot.figures[PLAYER], shout.done / len(shout.syllables)
    shot.darken(DUSK)
    shot.hold(you, "power-up", shot.now)
    you.aura, you.blaze = form_colour(form), 0.4 + 1.6 * done
    if shout.finished:
        you.form = form
    charge = effect_for(shot.catalogue, "forms", form.id, "transform").charge
    shot.play(charge, shot.between(PLAYER, you.aura), done)
    captions.syllables(shot, shout.syllables[: shout.done])


def transformation(shot: Shot, cue: Cue, form: Form) -> None:
    """The face covers the other fighter, so it is left out while there is typing to do."""
    shot.figures[cue.seat].blaze = 2
    if shot.timed.stage not in (Stage.COUNT, Stage.STRUGGLE, Stage.SHOUT):
        shot.darken(DUSK)
        progress = (shot.timed.now - cue.began - FACE_AT) / FACE
        cut_in(shot, cue.seat, cue.colour, f"{form.name}!", progress, left=bool(cue.seat))


def finisher(shot: Shot, finished: Finished) -> bool:
    """Whether it is still being shown."""
    seat, move, age = finished.seat, finished.move, shot.age
    winner, loser, colour = shot.figures[seat], shot.figures[1 - seat], colour_of(move)
    blast = effect_named(shot.catalogue, "finisher")
    if age >= ENGULFED + blast.seconds:
        return False
    shot.darken(DUSK)
    winner.aura, winner.blaze = winner.aura or colour, 1.5
    shot.label(shot.width / 2, 0, f"FINISHER: {move.name.upper()}", BLACK, PLAIN)
    if age < CHARGED:
        shot.hold(loser, "block", age)
        attacks.charge(shot, seat, move, age / CHARGED, 1.4)
        cut_in(shot, seat, colour, winner.side.name, age / CHARGED, left=bool(seat))
    elif age < ARRIVED:
        shot.hold(winner, "fire", age - CHARGED)
        shot.hold(loser, "block", age)
        progress = (age - CHARGED) / (ARRIVED - CHARGED)
        pieces = effect_of_move(shot.catalogue, move).pieces
        shot.play(pieces, shot.between(seat, colour, 1.5), progress)
    elif age < ENGULFED:
        engulf(shot, seat, colour, (age - ARRIVED) / (ENGULFED - ARRIVED))
    else:
        shot.hold(winner, "fire", 1)
        shot.hold(loser, "down", age - ENGULFED)
        progress = 0.3 if shot.calm else (age - ENGULFED) / blast.seconds
        shot.play(blast.pieces, shot.between(seat, colour), progress)
    return True


def ending(shot: Shot, outcome: Outcome) -> None:
    if outcome.winner is None:
        shot.label(shot.width / 2, 1, " A TIE ", BLACK, PLAIN)
        return
    winner = shot.figures[outcome.winner]
    if winner.side.hp and (shot.timed.stage is Stage.OVER or shot.age > CHEERS_AFTER):
        shot.hold(winner, "victory", shot.now)
    if outcome.reason == "finisher":
        shot.hold(shot.figures[1 - outcome.winner], "down", 1 + shot.age)
    shot.label(shot.width / 2, 1, f" {winner.side.name} WINS ", BLACK, PLAIN)
