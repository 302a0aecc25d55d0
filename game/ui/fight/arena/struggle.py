"""Two beams that have met, pushing a ball of light back and forth."""

import math
from colorsys import rgb_to_hsv
from dataclasses import replace

from game.play.struggle import RunningStruggle
from game.rules.definitions import Move
from game.rules.events import CountClosed
from game.ui.art.canvas import BLACK, WHITE, Canvas, Point
from game.ui.effects import blasts
from game.ui.effects.drawings import drawing
from game.ui.effects.playing import colour_of, effect_named
from game.ui.effects.staging import Mark, Stroke, tones
from game.ui.fight.arena import attacks
from game.ui.fight.arena.cut_ins import cut_in
from game.ui.fight.arena.shot import Shot

REACH = 0.4  # how far from the middle the meeting point can go, as a share of the way
DUSK = 0.6
RIVAL_COLOURS = (0xFF5CC8, 0x6FD3FF)  # for the second of two beams that look alike
ALIKE = 0.14  # of the colour wheel
FACES, SWELL, BREAKTHROUGH = 0.85, 0.3, 0.7  # seconds


def beam_colours(moves: tuple[Move, Move]) -> tuple[int, int]:
    """Seat 0 keeps its colour. Seat 1 has the first that cannot be mistaken for it."""

    def hue(colour: int) -> float:
        return rgb_to_hsv(*colour.to_bytes(3))[0]

    one, two = map(colour_of, moves)
    unlike = (c for c in (two, *RIVAL_COLOURS) if ALIKE < abs(hue(c) - hue(one)) < 1 - ALIKE)
    return one, next(unlike)


class StruggleView:
    """It remembers when each fighter last shouted, since a beam swells with every syllable."""

    def __init__(self, running: RunningStruggle) -> None:
        self.running = running
        self._pushed = [0, 0]
        self._pushed_at = [-math.inf, -math.inf]

    def stage(self, shot: Shot) -> None:
        running, now, unit = self.running, shot.timed.now, shot.unit
        balance, colours = running.balance(now), beam_colours(running.state.moves)
        shot.darken(DUSK)
        for figure, way, colour in zip(shot.figures, (1, -1), colours, strict=True):
            shot.hold(figure, "fire", shot.age)
            figure.forward = figure.size * (0.15 * min(0, way * balance) - 0.1)  # driven back
            figure.aura, figure.blaze = figure.aura or colour, 1 + 0.5 * (way * balance > 0.2)
        hands = [figure.mark.point("hands") for figure in shot.figures]
        meeting = Stroke(hands[0], hands[1], 0.5 + REACH * balance, 0, 0).tip
        meeting = round(meeting[0]), round(meeting[1])
        beams = [
            Stroke(hands[seat], meeting, 1, self._girth(shot, seat), colours[seat], unit, shot.now)
            for seat in (0, 1)
        ]
        heat = 1 + 0.4 * round(running.progress(now), 1)
        middle = Mark(meeting[0], shot.figures[0].floor, shot.figures[0].size, 1, meeting)
        shot.before.append(drawing(_draw_beams, beams, meeting, heat, middle.feet))
        shot.loop("struggle", shot.staging(middle, middle, colours[balance < 0], heat))
        for seat, move in enumerate(running.state.moves):
            cut_in(shot, seat, colours[seat], move.name, shot.age / FACES, left=seat == 0)

    def _girth(self, shot: Shot, seat: int) -> float:
        pusher, now = self.running.pushers[seat], shot.timed.now
        if pusher.pushed != self._pushed[seat]:
            self._pushed[seat], self._pushed_at[seat] = pusher.pushed, now
        swell = max(0, 1 - (now - self._pushed_at[seat]) / SWELL)
        if swell:
            shout = pusher.heard.shout
            text = f"{shout[(pusher.heard.place - 1) % len(shout)].upper()}!"
            colour = beam_colours(self.running.state.moves)[seat]
            shot.label(shot.figures[seat].mark.point("hands")[0], 1, text, BLACK, colour)
        swell = 0 if shot.calm else math.ceil(swell * 2) / 2
        return shot.unit * (1.9 + min(1.5, pusher.pushed * 0.12) + swell)


def _draw_beams(
    canvas: Canvas, beams: list[Stroke], meeting: Point, heat: float, floor: float
) -> None:
    """The second beam has a corkscrew, so that no colour is needed to tell them apart."""
    (x, y), unit = meeting, beams[0].unit
    size = unit * (5 * heat + beams[0].tick % 2 * 0.4)
    for way, beam in zip((-1, 1), beams, strict=True):
        blasts.light(canvas, (x + way * size * 0.6, y), size * 1.7, beam.colour)
        canvas.oval(x + way * size, floor, size * 2.4, unit * 1.6, blasts.glow_of(beam.colour))
    for beam in beams:
        blasts.muzzle(canvas, beam)
        blasts.shaft(canvas, beam)
    blasts.spiral(canvas, replace(beams[1], size=beams[1].size + 1.5 * unit))
    for way, beam in zip((-1, 1), beams, strict=True):
        for share, shade in zip((1, 0.86, 0.66), tones(beam.colour), strict=True):
            canvas.oval(x + way * size * 0.42, y, size * 0.66 * share, size * share, shade)
    canvas.oval(x, y, size * 0.42, size * 0.7, WHITE)
    canvas.oval(x, y, size * 0.14, size * 1.5, WHITE)


def breakthrough(shot: Shot, closed: CountClosed, colour: int) -> None:
    """The winner's beam swallows the loser, and then the hit is seen as any other."""
    if shot.age >= BREAKTHROUGH:
        attacks.hit(shot, closed, shot.age - BREAKTHROUGH + attacks.HIT_STOP)
        return
    seat = closed.count.attack.seat
    engulf(shot, seat, colour, shot.age / BREAKTHROUGH)


def engulf(shot: Shot, seat: int, colour: int, progress: float) -> None:
    """A beam as tall as a fighter crosses the whole arena, with the loser a shadow in it."""
    winner, loser = shot.figures[seat], shot.figures[1 - seat]
    shot.darken(DUSK)
    shot.hold(winner, "fire", 1)
    shot.act(loser, "hit", 0.1)
    loser.shade, loser.aura = BLACK, None
    loser.forward = 0 if shot.calm else -loser.size * 0.2 * progress
    source = winner.mark
    beyond = Mark(source.x + source.facing * shot.width * 1.2, loser.mark.feet, loser.size)
    pieces = effect_named(shot.catalogue, "engulf").pieces
    shot.play(pieces, shot.staging(source, beyond, colour), 0.6 if shot.calm else progress)
