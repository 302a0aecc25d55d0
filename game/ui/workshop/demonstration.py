"""A fighter in the dojo, showing off an entry over and over."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.catalogue import Catalogue
from game.content.definitions.effects import Piece, VisualEffect
from game.rules.abilities.definitions import Ability
from game.rules.definitions import Entry, Form, Move, Sheet
from game.ui.art.actors import Motion, actor_of, frame, glow, size_for
from game.ui.art.canvas import Canvas, rgb
from game.ui.effects.playing import colour_of, effect_for, effect_of_move, play
from game.ui.effects.staging import PLAIN, Mark, Staging
from game.ui.widgets.picture import setting
from game.workshop.entries import rivals

PLACE = "dojo"
STILL = 0.6  # the second that shows the most, for reduced motion
SMALLEST = 20  # that a fighter shrinks to, to leave room for a blast
ROOM_FOR_TWO = 2.5  # fighters' heights across


@dataclass(frozen=True)
class Act:
    motion: Motion
    seconds: float
    pieces: Sequence[Piece] = ()
    colour: int = PLAIN
    form: Form | None = None
    foe: Motion = "idle"
    into: float = 0  # seconds of the motion that have been played already


@dataclass(frozen=True)
class Demonstration:
    catalogue: Catalogue
    sheet: Sheet
    acts: Sequence[Act]
    foe: Sheet | None = None  # someone to aim at, who is drawn if there is room

    def __call__(self, width: int, height: int, seconds: float) -> Canvas:
        # The built-in content's scenery is kept from one edit to the next.
        canvas, floor, size = setting(self.catalogue.base or self.catalogue, PLACE, width, height)
        if self.foe:
            size = min(size, max(SMALLEST, size_for(floor, int(width / ROOM_FOR_TWO))))
        act, since = self._act_at(seconds)
        x, foe_x = (size * 9 // 20, width - 2) if self.foe else (width // 2, width + size)
        foe = None
        if self.foe and width >= size * ROOM_FOR_TWO:
            foe_x = width - x
            foe = frame(self.catalogue, actor_of(self.foe), act.foe, since, size, -1)
        actor = actor_of(self.sheet, act.form)
        drawn = frame(self.catalogue, actor, act.motion, act.into + since, size).at(x, floor)
        marks = Mark(x, floor, size, 1, drawn.hands), Mark(foe_x, floor, size, -1)
        staging = Staging(*marks, act.colour, now=seconds)
        play(canvas, act.pieces, staging, since / act.seconds, behind=True)
        if act.form and act.form.aura:
            glow(canvas, drawn, rgb(act.form.aura), seconds)
        drawn.draw(canvas)
        if foe:
            foe.at(foe_x, floor).draw(canvas)
        play(canvas, act.pieces, staging, since / act.seconds, behind=False)
        return canvas

    def _act_at(self, seconds: float) -> tuple[Act, float]:
        seconds %= sum(act.seconds for act in self.acts)
        for act in self.acts:
            if seconds < act.seconds:
                break
            seconds -= act.seconds
        return act, seconds


def demonstration(
    catalogue: Catalogue, entry: Entry, sheet: Sheet, effect: VisualEffect | None = None
) -> Demonstration:
    """It begins with what there is most to see of. `effect` takes the place of a move's own."""
    if isinstance(entry, Move):
        acts = _firing(entry, effect or effect_of_move(catalogue, entry))
        foe = min(rivals(catalogue, sheet), key=lambda each: abs(each.pl - sheet.pl))
        is_aimed = any(piece.to for piece in acts[0].pieces)
        return Demonstration(catalogue, sheet, acts, foe if is_aimed else None)
    if isinstance(entry, Form):
        return Demonstration(catalogue, sheet, _transforming(catalogue, entry))
    if isinstance(entry, Ability):
        pieces = effect_for(catalogue, "abilities", entry.id, "ability").pieces
        return Demonstration(catalogue, sheet, [Act("gather", 1.2, pieces), Act("idle", 2.4)])
    blows = [Act("lp", 0.3), Act("rp", 0.35), Act("rk", 0.55)]
    return Demonstration(catalogue, sheet, [Act("idle", 2.4), *blows, Act("victory", 1.2)])


def _firing(move: Move, effect: VisualEffect) -> list[Act]:
    colour = colour_of(move)
    if not any(piece.to for piece in effect.pieces):
        return [Act("trick", 1.2, effect.pieces, colour), Act("idle", 1.2)]
    return [
        Act("fire", 1, effect.pieces, colour, foe="block"),
        Act("fire", 0.7, effect.impact, colour, foe="hit", into=1),
        Act("idle", 0.4),
        Act("wind-up", 0.8, effect.charge, colour),
    ]


def _transforming(catalogue: Catalogue, form: Form) -> list[Act]:
    effect = effect_for(catalogue, "forms", form.id, "transform")
    colour = rgb(form.aura) if form.aura else PLAIN
    return [
        Act("idle", 2.4, form=form),
        Act("idle", 0.6),
        Act("power-up", 0.8, effect.charge, colour),
        Act("power-up", 0.8, effect.pieces, colour, form, into=0.8),
    ]
