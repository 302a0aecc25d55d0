"""Faults in effects, which their fields cannot show one at a time."""

from collections.abc import Iterator

from game.content.catalogue import Catalogue
from game.content.problems import Fault

TRAVELLERS = ("beam", "shaft", "spiral", "volley", "swarm")


def effect_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for id, effect in catalogue.effects.items():
        for field in ("charge", "pieces", "impact"):
            for number, piece in enumerate(getattr(effect, field), 1):
                if piece.end <= piece.start:
                    cause = f"Piece {number} is never seen: its end must be after its start."
                    yield Fault("effects", id, field, cause)
                if piece.shape in TRAVELLERS and piece.to in (None, piece.at):
                    cause = f"Piece {number}, a {piece.shape}, must travel: add 'to: foe'."
                    yield Fault("effects", id, field, cause)
