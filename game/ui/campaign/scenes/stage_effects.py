"""The blasts, blows, craters and halos of a scene."""

from collections.abc import Sequence

from game.campaign.definitions.staging import Direction
from game.content.catalogue import Catalogue
from game.content.definitions.effects import Piece
from game.ui.art.actors import Frame
from game.ui.art.canvas import BLACK, Canvas, mix, rgb
from game.ui.art.gallery import picture
from game.ui.campaign.scenes.blocking import CHANGES, CONTACT, LANDS, LET_FLY
from game.ui.effects.playing import USUAL_BLAST, colour_of, effect_for, effect_named, effect_of_move

SHAKE = Piece(shape="shake", size=1)
HALO_SIZE = 24  # of the figure that its picture suits


def colour(catalogue: Catalogue, direction: Direction) -> int:
    form = catalogue.forms.get(direction.form or "")
    if form and form.aura and direction.do == "transform":
        return rgb(form.aura)
    return colour_of(catalogue.moves.get(direction.move or ""))


def showing(
    catalogue: Catalogue, direction: Direction, share: float
) -> tuple[Sequence[Piece], float]:
    """The pieces that go with a direction when it is `share` done, and how far along they are."""
    for start, end, pieces in _phases(catalogue, direction):
        if start <= share < end:
            return pieces, (share - start) / (end - start)
    return (), 0


def _phases(
    catalogue: Catalogue, direction: Direction
) -> list[tuple[float, float, Sequence[Piece]]]:
    match direction.do:
        case "fire":
            move = catalogue.moves.get(direction.move or "")
            look = effect_of_move(catalogue, move) if move else effect_named(catalogue, USUAL_BLAST)
            impact = look.impact if direction.to else ()
            return [(0, LET_FLY, look.charge), (LET_FLY, LANDS, look.pieces), (LANDS, 1, impact)]
        case "transform":
            look = effect_for(catalogue, "forms", direction.form or "", "transform")
            return [(0, CHANGES, look.charge), (CHANGES, 1, look.pieces)]
        case "power":
            return [(0, 1, effect_named(catalogue, "transform").charge)]
        case "strike":
            return [(CONTACT, 1, effect_named(catalogue, USUAL_BLAST).impact)]
        case "explode":
            return [(0, 1, effect_named(catalogue, "self-destruct").pieces)]
        case "shake":
            return [(0, 1, [SHAKE])]
    return []


def draw_crater(canvas: Canvas, x: float, floor: int, size: int) -> None:
    earth = canvas.rows[-1][0]
    canvas.oval(x, floor - size / 16, size * 0.85, size / 4.5, mix(earth, BLACK, 0.3))
    canvas.oval(x, floor - size / 20, size * 0.7, size / 6.5, mix(earth, BLACK, 0.75))


def draw_halo(canvas: Canvas, catalogue: Catalogue, wearer: Frame, size: int) -> None:
    halo, (x, y) = picture(catalogue, "halo", max(1, size // HALO_SIZE)), wearer.crown
    canvas.stand(halo, x, max(halo.height, y - 1))
