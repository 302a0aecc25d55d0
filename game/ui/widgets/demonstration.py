"""Two fighters acting out a move, a form or a word, for a list to show beside it."""

from dataclasses import dataclass, replace
from functools import partial

from game.content.catalogue import Catalogue, Word
from game.content.definitions.effects import VisualEffect
from game.rules.definitions import Entry, Form, Move, Sheet
from game.ui.art.actors import Frame, Motion, actor_of, frame, glow, size_for
from game.ui.art.canvas import Canvas, rgb
from game.ui.effects.playing import colour_of, effect_for, effect_named, effect_of_move, play
from game.ui.effects.staging import Mark, Staging
from game.ui.scenery.backdrops import GROUND, backdrop
from game.ui.widgets.moving_picture import MovingPainter, MovingPicture

FIRES, LANDS, SETTLES, ENDS = 0.7, 1.4, 2.1, 3.2  # seconds
IN_FLIGHT = LANDS - 0.05  # the moment that stands for it all, when nothing may move
STRIKES: tuple[Motion, ...] = ("lp", "rp", "lk", "rk")
A_STRIKE = 0.4  # seconds
DEFENCES: dict[str, Motion] = {"dodge": "dodge", "block": "block", "deflect": "deflect"}

Moment = tuple[Motion, float]  # and the seconds since it began


def stage(
    catalogue: Catalogue, place: str, width: int, height: int, size: int, dusk: float = 0
) -> tuple[Canvas, int]:
    """A backdrop for figures of this size, and the height of its floor."""
    scale = max(1, size // 16)
    return backdrop(catalogue, place, width, height, scale, dusk).copy(), height - GROUND * scale


def thrower_motion(seconds: float) -> Moment:
    if seconds < FIRES:
        return "wind-up", seconds
    return ("fire", seconds - FIRES) if seconds < SETTLES else ("idle", seconds)


def draw_blast(
    canvas: Canvas, catalogue: Catalogue, move: Move, staging: Staging, seconds: float
) -> None:
    effect = effect_of_move(catalogue, move)
    for pieces, begins, ends in (
        (effect.charge, 0.0, FIRES),
        (effect.pieces, FIRES, LANDS),
        (effect.impact, LANDS, SETTLES),
    ):
        if begins <= seconds < ends:
            play(canvas, pieces, staging, (seconds - begins) / (ends - begins))


def demonstrate(picture: MovingPicture, painter: MovingPainter) -> None:
    """Over and over."""
    picture.play(painter, IN_FLIGHT, ENDS)


@dataclass(frozen=True)
class Demonstration:
    """`doer` acts, and `partner` puts up with it. With `facing` -1, the doer is on the right."""

    catalogue: Catalogue
    place: str
    doer: Sheet
    partner: Sheet
    facing: int = 1

    @property
    def turned(self) -> "Demonstration":
        """Each stays where they are, and the partner acts."""
        return replace(self, doer=self.partner, partner=self.doer, facing=-self.facing)

    def of(self, entry: Entry) -> MovingPainter:
        if isinstance(entry, Move) and not entry.technique:
            return partial(self.blast, entry, "hit")
        if isinstance(entry, Move):
            return partial(self.alone, effect_of_move(self.catalogue, entry), None)
        if isinstance(entry, Form):
            effect = effect_for(self.catalogue, "forms", entry.id, "transform")
            return partial(replace(self, doer=self._owner(entry)).alone, effect, entry)
        if isinstance(entry, Sheet):
            return replace(self, doer=entry).posing
        if isinstance(entry, Word):
            return self._of_word(entry.id)
        effect = effect_named(self.catalogue, entry.id)
        return partial(self.alone, effect if effect.pieces else self._effect("item"), None)

    def _owner(self, form: Form) -> Sheet:
        """Whoever has a figure of their own for it, as a boss has for a phase."""
        cast, figures = self.catalogue.characters, self.catalogue.figures
        owners = (cast[id] for id in figures if id in cast and form.id in figures[id].forms)
        return next(owners, self.doer)

    def _of_word(self, word: str) -> MovingPainter:
        blasts = [move for move in self.catalogue.moves.values() if not move.technique]
        blasts.sort(key=lambda move: (word not in move.traits, len(move.traits), move.pl))
        if word in ("combo", "touching", "finisher"):
            return partial(self.combo, "hit")
        if word == "match":
            return partial(self.turned.combo, "block")
        if blasts and word in DEFENCES:
            return partial(self.turned.blast, blasts[0], DEFENCES[word])
        if blasts and (word in blasts[0].traits or word in ("blast", "shout", "gap", "burn")):
            return partial(self.blast, blasts[0], "hit")
        if self._effect(word).pieces:
            return partial(self.facing_off, self._effect(word))
        return partial(self.facing_off, None)

    def _effect(self, id: str) -> VisualEffect:
        return effect_named(self.catalogue, id)

    def blast(self, move: Move, answer: Motion, width: int, height: int, seconds: float) -> Canvas:
        """A defence begins while it is in the air, and `hit` as it lands."""
        since = seconds - (LANDS if answer == "hit" else (FIRES + LANDS) / 2)
        theirs: Moment = (answer, since) if since >= 0 and seconds < SETTLES else ("idle", seconds)
        canvas, staging = self._pair(width, height, thrower_motion(seconds), theirs, apart=1.5)
        staging = replace(staging, colour=colour_of(move), now=seconds)
        if answer in ("hit", "block") or seconds < LANDS:
            draw_blast(canvas, self.catalogue, move, staging, seconds)
        return canvas

    def combo(self, answer: Motion, width: int, height: int, seconds: float) -> Canvas:
        strike, since = divmod(seconds, A_STRIKE)
        doing: tuple[Moment, Moment] = (("fists", seconds), ("idle", seconds))
        if 0 < strike <= len(STRIKES):
            doing = ((STRIKES[int(strike) - 1], since), (answer, since))
        return self._pair(width, height, *doing, apart=0.4)[0]

    def facing_off(
        self, effect: VisualEffect | None, width: int, height: int, seconds: float
    ) -> Canvas:
        canvas, staging = self._pair(width, height, ("fists", seconds), ("idle", seconds), apart=1)
        if effect:
            play(canvas, effect.pieces, replace(staging, now=seconds), _progress(seconds))
        return canvas

    def alone(
        self, effect: VisualEffect, form: Form | None, width: int, height: int, seconds: float
    ) -> Canvas:
        canvas, floor, size = self._stage(width, height, figures=1)
        form = form if seconds >= FIRES else None
        moment: Moment = ("power-up", seconds) if seconds < SETTLES else ("idle", seconds)
        doer = frame(self.catalogue, actor_of(self.doer, form), *moment, size).at(width // 2, floor)
        marks = Mark(*doer.feet, size, 1, doer.hands), Mark(width, floor, size, -1)
        staging = Staging(*marks, now=seconds)
        if form and form.aura:
            staging.colour = rgb(form.aura)
            glow(canvas, doer, staging.colour, seconds)
        play(canvas, effect.pieces, staging, _progress(seconds), behind=True)
        doer.draw(canvas)
        play(canvas, effect.pieces, staging, _progress(seconds), behind=False)
        return canvas

    def posing(self, width: int, height: int, seconds: float) -> Canvas:
        canvas, floor, size = self._stage(width, height, figures=1)
        posed = frame(self.catalogue, actor_of(self.doer), "fists", seconds, size)
        posed.at(width // 2, floor).draw(canvas)
        return canvas

    def _stage(self, width: int, height: int, figures: int) -> tuple[Canvas, int, int]:
        size = size_for(height * 7 // 8, width * 4 // 5, figures)
        return *stage(self.catalogue, self.place, width, height, size), size

    def _pair(
        self, width: int, height: int, doers: Moment, partners: Moment, apart: float
    ) -> tuple[Canvas, Staging]:
        """Each stands `apart` times their height from the middle, if there is room."""
        canvas, floor, size = self._stage(width, height, figures=2)
        reach = min(size * apart, width / 2 - size * 0.45)

        def placed(sheet: Sheet, moment: Moment, facing: int) -> Frame:
            posed = frame(self.catalogue, actor_of(sheet), *moment, size, facing)
            return posed.at(width / 2 - facing * reach, floor)

        partner = placed(self.partner, partners, -self.facing)
        doer = placed(self.doer, doers, self.facing)
        partner.draw(canvas)
        doer.draw(canvas)
        source = Mark(*doer.feet, size, self.facing, doer.hands)
        return canvas, Staging(source, Mark(*partner.feet, size, -self.facing))


def _progress(seconds: float) -> float:
    """Of an effect that is no blast. Outside 0 to 1, nothing of it is drawn."""
    return (seconds - FIRES) / (SETTLES - FIRES)
