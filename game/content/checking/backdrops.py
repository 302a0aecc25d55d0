"""Faults in a backdrop's layers."""

from collections.abc import Iterator

from game.content.catalogue import Catalogue
from game.content.definitions.backdrops import Layer, read_part
from game.content.problems import Fault, quoted

FORMS = "Write 'box a x,y width,height', 'oval a x,y across,up' or 'poly a x,y x,y x,y'."


def backdrop_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for id, backdrop in catalogue.unchecked("backdrops").items():
        letters = {*backdrop.palette, *map(str.upper, backdrop.palette)}
        if backdrop.motes and backdrop.motes not in letters:
            yield Fault("backdrops", id, "motes", f"'{backdrop.motes}' is not in the palette.")
        for number, layer in enumerate(backdrop.layers, 1):
            for cause in _causes(layer, letters):
                yield Fault("backdrops", id, "layers", f"Layer {number}: {cause}")


def _causes(layer: Layer, letters: set[str]) -> Iterator[str]:
    if (layer.shape == "drawing") != bool(layer.drawing):
        yield "give either a drawing or another shape."
    elif not layer.drawing and layer.colour not in letters:
        yield f"'{layer.colour}' is not in the palette."
    for line in layer.drawing:
        if not (part := read_part(line)):
            yield f"{quoted(line)} is not a part. {FORMS}"
        elif part.letter not in letters:
            yield f"'{part.letter}' is not in the palette."
