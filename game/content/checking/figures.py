"""Faults in rigged figures, their parts and their motions."""

import re
from collections.abc import Iterator, Mapping

from game.content.catalogue import Catalogue
from game.content.checking.validate import QUOTE_COLOURS
from game.content.definitions.figures import Figure, Part
from game.content.problems import Fault
from game.content.shapes import BadShape, parse, parts_used


def figure_faults(catalogue: Catalogue) -> Iterator[Fault]:
    # Reading the whole cast takes a while, so what no pack has touched is not read again.
    parts = catalogue.unchecked("parts").values()
    figures = (catalogue.figures if parts else catalogue.unchecked("figures")).values()
    faults = [fault for part in parts for fault in _part(catalogue, "parts", part)]
    yield from faults
    for figure in figures if not faults else ():
        yield from list(_part(catalogue, "figures", figure)) or _whole(catalogue, figure)
    for id, motion in catalogue.motions.items():
        times = [key.at for key in motion.keys]
        if times != sorted(set(times)):
            yield Fault("motions", id, "keys", "Each key must come later than the one before.")
        elif times and (motion.repeat_from or 0) > times[-1]:
            yield Fault("motions", id, "repeat_from", "This is later than the last key.")


def _part(catalogue: Catalogue, kind: str, part: Part) -> Iterator[Fault]:
    for letter, colour in part.palette.items():
        if not re.fullmatch("[a-wz]", letter):
            cause = "A colour's key is one lower-case letter, other than x and y."
            yield Fault(kind, part.id, "palette", cause, item=letter)
        elif not re.fullmatch("#[0-9a-fA-F]{6}", colour):
            yield Fault(kind, part.id, f"palette.{letter}", QUOTE_COLOURS)
    try:
        parse(part.shapes)
    except BadShape as error:
        yield Fault(kind, part.id, "shapes", str(error), row=error.row * ("\n" in part.shapes))
    try:
        list(parts_used(catalogue.parts, part.uses))
    except BadShape as error:
        yield Fault(kind, part.id, "uses", str(error))


def _whole(catalogue: Catalogue, figure: Figure) -> Iterator[Fault]:
    try:
        used = list(parts_used(catalogue.parts, f"{figure.uses} {figure.tail}"))
    except BadShape as error:
        yield Fault("figures", figure.id, "tail", str(error))
        return
    used.append((figure, {"x": "c", "y": "t"}))
    if not (figure.uses or figure.shapes):
        yield Fault("figures", figure.id, "uses", "A figure needs some parts, or some shapes.")
    painted = {letter for part, colours in used for letter in _letters(part, colours)}
    for letter in sorted(painted.difference(*(part.palette for part, _ in used))):
        yield Fault("figures", figure.id, "palette", f"'{letter}' is not in the palette.")


def _letters(part: Part, colours: Mapping[str, str]) -> set[str]:
    written = "".join(shape.paint or "".join(shape.dots) for shape in parse(part.shapes))
    return {colours.get(letter, letter) for letter in set(written.lower()) - {"."}}
