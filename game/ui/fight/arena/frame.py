"""The arena: a picture of the fight at this instant. It only ever reads the fight and its clock."""

from game.content.catalogue import Catalogue
from game.play.shout import RunningShout
from game.play.timed_fight import Stage, TimedFight
from game.rules.abilities.bearing import drawn_as
from game.rules.attacks import Gathering
from game.rules.events import Finished, StruggleEnded
from game.rules.match import FOE, PLAYER
from game.rules.techniques.barrier import Shielded
from game.rules.techniques.flare import Blind
from game.ui.art.actors import Motion, size_for
from game.ui.art.canvas import WHITE, Canvas
from game.ui.effects.camera import Camera
from game.ui.effects.drawings import Layer
from game.ui.fight.arena import attacks, cameos, captions, showpieces
from game.ui.fight.arena.cues import Cue, Cues
from game.ui.fight.arena.figures import Figure
from game.ui.fight.arena.ground import Crater, craters_of, scenery
from game.ui.fight.arena.shot import Shot
from game.ui.fight.arena.struggle import StruggleView, beam_colours, breakthrough
from game.ui.scenery.backdrops import GROUND

GROUND_ROOM = 21  # pixels of height for each step of the ground's depth
ABREAST, WIDEST = 3, 5  # figures' heights: the least that an arena has, and the most between them
TELLS: dict[str, Motion] = {
    "a blast": "wind-up",
    "fists": "fists",
    "gathering": "gather",
    "powering up": "power-up",
    "a trick": "trick",
    "a finisher": "gather",
    "waiting": "idle",
}
STILL_CUE = 0.3  # how far through an effect reduced motion shows it


class Arena:
    """Keep one for a whole fight: it remembers the effects that are still playing."""

    def __init__(self, catalogue: Catalogue, timed: TimedFight) -> None:
        self.catalogue, self.timed = catalogue, timed
        self._camera, self._layers = Camera(), (Layer(), Layer(), Layer())
        self._cues = Cues(catalogue, timed)
        self._struggle: StruggleView | None = None
        self._craters: tuple[int, tuple[Crater, ...]] = (0, ())  # with the events behind them

    @property
    def busy(self) -> bool:
        """Whether an effect is playing that deserves every frame."""
        return bool(self._cues.playing)

    def painted(
        self, width: int, height: int, clock: float, calm: bool = False, bare: bool = False
    ) -> Canvas:
        """`calm` is reduced motion, and `bare` leaves out the scenery.

        `clock` is in real seconds, by which flashes are rationed even in a quickened replay.
        If nothing has changed, it is the same canvas as last time.
        """
        self._cues.update()
        self._camera.calm = calm
        shot = self._shot(width, height, calm)
        self._stage(shot)
        self._play_cues(shot)
        self._show_conditions(shot)

        count = self.timed.recorded.fight.count
        attacker_last = shot.figures[:: -1 if count and count.attack.seat == PLAYER else 1]
        figures = [each for f in (*attacker_last, *shot.guests) for each in f.drawings(shot.now)]
        drawings = (shot.behind + figures, shot.before, self._camera.drawings(clock) + shot.over)
        canvas = scenery(shot, self._craters_so_far(), bare)
        for layer, each in zip(self._layers, drawings, strict=True):
            canvas = layer.over(canvas, each)
        return canvas

    def _shot(self, width: int, height: int, calm: bool) -> Shot:
        floor = height - GROUND * max(1, height // GROUND_ROOM)
        size = size_for(min(floor + 1, max(44, round(floor * 0.95))), width, ABREAST)
        margin = max(size * 2 // 5 + 7, size * 7 // 10, (width - WIDEST * size) // 2)
        room = margin - size * 0.5
        sides, forms = self.timed.recorded.fight.sides, self._cues.forms
        figures = [
            Figure(self.catalogue, sides[0], forms[0], 1, margin, floor, size, room),
            Figure(self.catalogue, sides[1], forms[1], -1, width - margin, floor, size, room),
        ]
        shot = Shot(self.catalogue, self.timed, width, height, figures, self._camera, calm)
        for figure in figures:
            figure.sprite = drawn_as(self.timed.recorded.match, figure.side)
            figure.stand(shot.now, width)
        return shot

    def _craters_so_far(self) -> tuple[Crater, ...]:
        """A finisher's is dug only as it lands."""
        events = self.timed.recorded.events
        finishing = self.timed.stage is Stage.AFTER and self._finished()
        if len(events) != self._craters[0] and not finishing:
            self._craters = len(events), craters_of(events)
        return self._craters[1]

    def _finished(self) -> Finished | None:
        return next((each for each in self.timed.happened if isinstance(each, Finished)), None)

    def _stage(self, shot: Shot) -> None:
        timed, fight = self.timed, self.timed.recorded.fight
        if timed.stage in (Stage.WINDUP, Stage.COUNT) and fight.count:
            attacks.attack(shot, fight.count, self._cues.answered_with)
            captions.twist(shot, fight.count)
            if timed.count:
                aside = 0.3 * bool(fight.count.attack.strikes) * (2 * fight.count.attack.seat - 1)
                captions.numeral(shot, timed.count, shot.width * (0.5 + aside))
        elif timed.shout:
            self._shout(shot, timed.shout)
        elif timed.struggle:
            if not self._struggle or self._struggle.running is not timed.struggle:
                self._struggle = StruggleView(timed.struggle)
            self._struggle.stage(shot)
        elif timed.stage in (Stage.AFTER, Stage.OVER):
            self._aftermath(shot)
        if timed.tell and timed.stage in (Stage.MOVE, Stage.SHOUT):
            shot.hold(shot.figures[FOE], TELLS[timed.tell.kind], shot.now)
            if timed.tell.attacks and timed.tell.kind != "fists":
                shot.loop("tell", shot.between(FOE))
            captions.tell(shot, timed.tell, shot.figures[FOE])

    def _shout(self, shot: Shot, shout: RunningShout) -> None:
        fight = self.timed.recorded.fight
        book, last = fight.match.book, shout.commands[-1] if shout.commands else None
        if last and last.verb != "transform":
            attacks.shout(shot, shout, book.moves[(last.attack or last).subject])
        elif form := book.forms[last.subject] if last else fight.sides[PLAYER].form:
            showpieces.rouse(shot, shout, form)

    def _aftermath(self, shot: Shot) -> None:
        timed, outcome, hit = self.timed, self.timed.recorded.fight.outcome, self.timed.last_hit
        showing, finished = timed.stage is Stage.AFTER, self._finished()
        if showing and finished and showpieces.finisher(shot, finished):
            return
        if outcome:
            showpieces.ending(shot, outcome)
        ended = [each for each in timed.happened if isinstance(each, StruggleEnded)]
        if showing and hit and ended:
            breakthrough(shot, hit, beam_colours(ended[0].struggle.moves)[1 - hit.seat])
        elif showing and hit:
            attacks.hit(shot, hit, shot.age)

    def _play_cues(self, shot: Shot) -> None:
        now = self.timed.now
        cues = [cue for cue in self._cues.playing if cue.began <= now]
        for cue in cues:
            if now - cue.began < cue.effect.seconds:
                _pose(shot, cue, now - cue.began)
        named = [cue for cue in cues if cue.name][-2:]
        for row, cue in enumerate(named, 1):
            shot.label(shot.figures[cue.seat].home, -row, cue.name, WHITE, captions.NOTE)
        for cue in cues:
            if (progress := (now - cue.began) / cue.effect.seconds) < 1:
                staging = shot.between(cue.seat, cue.colour)
                shot.play(cue.effect.pieces, staging, STILL_CUE if shot.calm else progress)
                if cue.form:
                    showpieces.transformation(shot, cue, cue.form)

    def _show_conditions(self, shot: Shot) -> None:
        for seat, figure in enumerate(shot.figures):
            side = figure.side
            if not side.hp:
                continue
            if side.condition(Shielded):
                shot.loop("shielded", shot.between(seat))
            if side.condition(Blind):
                shot.loop("stun", shot.between(seat))
            if figure.aura is not None and not shot.calm:
                shot.loop("aura", shot.between(seat, figure.aura))
            gathering = side.condition(Gathering)
            if gathering and not (seat == PLAYER and self.timed.shout):
                attacks.gather(shot, seat, gathering.move)


def _pose(shot: Shot, cue: Cue, age: float) -> None:
    """A dodger slips back, and leaves an afterimage where they stood."""
    figure, foe = shot.figures[cue.seat], shot.figures[1 - cue.seat]
    if cue.motion and figure.side.hp and figure.motion != "fall":
        shot.act(figure, cue.motion, age)
    if cue.ally:
        arrived = min(age, cue.effect.seconds - age) / attacks.DASH
        shot.hold(cameos.step_in(shot, cue.seat, cue.ally, arrived), "fire", age - attacks.DASH)
    if cue.foes_motion:
        shot.act(foe, cue.foes_motion, age + attacks.HIT_STOP / 2)
    if cue.motion == "dodge":
        slip = figure.size * 0.3 * (1 if shot.calm else min(1, 2 - 2 * age / cue.effect.seconds))
        figure.forward, figure.ghosts = -slip, (figure.size * 0.15 + slip,)
