"""Finding the effect for something, and drawing it at one instant.

effect = effect_of_move(catalogue, move)
staging = Staging(Mark(12, floor, 26), Mark(90, floor, 26, -1), colour_of(move), now=seconds)
play(canvas, effect.pieces, staging, progress=0.6)
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from game.content.catalogue import Catalogue
from game.content.definitions.effects import Piece, VisualEffect
from game.rules.definitions import Move, Trait
from game.ui.art.canvas import Canvas, rgb
from game.ui.effects import blasts, bursts, particles
from game.ui.effects.drawings import Drawing, drawing
from game.ui.effects.staging import PLAIN, UNITS_TALL, Staging, Stroke, in_ticks

USUAL_BLAST = "blast"
STEPS = 16  # in which a piece that stays where it is grows or fades
LARGEST = 100  # lengths, however a piece has grown
NOTHING = VisualEffect(id="", name="", pieces=())

SHAPES: dict[str, Callable[[Canvas, Stroke], None]] = {
    shape.__name__: shape
    for shape in (
        *(blasts.orb, blasts.beam, blasts.spiral, blasts.disc, blasts.volley, blasts.swarm),
        *(blasts.shaft, blasts.square, blasts.wave, blasts.glow),
        *(bursts.ring, bursts.bubble, bursts.dome, bursts.pillar, bursts.rays, bursts.star),
        *(particles.sparks, particles.gather, particles.rise, particles.debris, particles.smoke),
        *(particles.lightning, particles.streaks),
    )
}
EASES: dict[str, Callable[[float], float]] = {
    "linear": lambda share: share,
    "in": lambda share: share**2,
    "out": lambda share: 1 - (1 - share) ** 3,
    "in-out": lambda share: share**2 * (3 - 2 * share),
}


def colour_of(move: Move | None) -> int:
    return rgb(move.colour) if move and move.colour else PLAIN


@lru_cache(maxsize=256)
def effect_named(catalogue: Catalogue, id: str) -> VisualEffect:
    """With the usual charge and impact, unless it has its own. An unknown id draws nothing."""
    effect = catalogue.effects.get(id, NOTHING)
    usual = catalogue.effects.get(USUAL_BLAST, NOTHING)
    return replace(
        effect, charge=effect.charge or usual.charge, impact=effect.impact or usual.impact
    )


@lru_cache(maxsize=256)
def effect_for(catalogue: Catalogue, kind: str, id: str, otherwise: str) -> VisualEffect:
    """The last effect that lists this id among its `moves`, `forms` or `abilities`."""
    listing = [each.id for each in catalogue.effects.values() if id in getattr(each, kind)]
    return effect_named(catalogue, listing[-1] if listing else otherwise)


@lru_cache(maxsize=64)
def effect_of_traits(catalogue: Catalogue, traits: tuple[Trait, ...]) -> VisualEffect:
    """The effect that asks for the most of these traits, and for no others."""
    fitting = [e for e in catalogue.effects.values() if e.traits and set(e.traits) <= set(traits)]
    best = max(reversed(fitting), key=lambda each: len(each.traits), default=None)
    return effect_named(catalogue, best.id if best else USUAL_BLAST)


def effect_of_move(catalogue: Catalogue, move: Move) -> VisualEffect:
    """Its own, or else the one named after its technique, or else one that fits its traits."""
    otherwise = move.technique or effect_of_traits(catalogue, move.traits).id
    return effect_for(catalogue, "moves", move.id, otherwise)


def play(
    canvas: Canvas,
    pieces: Iterable[Piece],
    staging: Staging,
    progress: float,
    behind: bool | None = None,
) -> None:
    """Draw the pieces whose time it is: all, or only those behind or before the fighters.

    A flash or a shake waits for `staging.camera.apply`.
    """
    for each in drawings(pieces, staging, progress, behind):
        each.on(canvas)


def drawings(
    pieces: Iterable[Piece], staging: Staging, progress: float, behind: bool | None = None
) -> Iterator[Drawing]:
    for piece in pieces:
        if piece.start <= progress <= piece.end and behind in (None, piece.behind):
            stroke = _stroke(piece, staging, progress)
            if piece.shape == "flash":
                staging.camera.flash = stroke.tones.light
            elif piece.shape == "shake":
                staging.camera.shake = max(staging.camera.shake, stroke.size)
            else:
                yield drawing(SHAPES[piece.shape], stroke)


def _stroke(piece: Piece, staging: Staging, progress: float) -> Stroke:
    unit = staging.unit or staging.source.height / UNITS_TALL
    share = EASES[piece.ease]((progress - piece.start) / (piece.end - piece.start or 1))
    (x0, y0), (x1, y1) = staging.point(piece.at), staging.point(piece.to or piece.at)
    steps = max(STEPS, round(abs(x1 - x0)))  # less than a pixel's change is not worth a new frame
    share = round(share * steps) / steps
    size = piece.size * (1 + (piece.grow - 1) * share) * staging.power
    return Stroke(
        start=(x0, y0 - piece.lift * unit),
        end=(x1, y1 - piece.lift * unit),
        share=share,
        size=max(0.4, min(size, LARGEST) * unit),
        colour=rgb(piece.colour) if piece.colour else staging.colour,
        unit=unit,
        now=in_ticks(staging.now),
        count=piece.count,
        arc=piece.arc * unit,
        weave=piece.weave * unit,
        facing=staging.source.facing,
        floor=staging.source.feet if staging.floor is None else staging.floor,
    )
