"""Giving a move the look of any blast, as a copy of that effect beside the move."""

from game.content.as_written import given_fields
from game.content.catalogue import Catalogue
from game.content.definitions.effects import VisualEffect
from game.workshop.changes import Changes, OpenFile
from game.workshop.entries import own_place

FOR_WHAT = ("moves", "forms", "abilities", "traits")


def blast_looks(catalogue: Catalogue) -> list[VisualEffect]:
    """The game's effects that fly at the foe."""
    return [
        effect
        for effect in (catalogue.base or catalogue).effects.values()
        if (effect.moves or effect.traits) and not effect.id.startswith("assist-")
        if any(piece.to == "foe" for piece in effect.pieces)
    ]


def own_look(catalogue: Catalogue, move: str) -> VisualEffect | None:
    """The player's effect that is for this move and nothing else."""
    for effect in reversed(list(catalogue.effects.values())):
        alone = effect.moves == (move,) and not (effect.forms or effect.abilities or effect.traits)
        is_new = len(catalogue.stack.sources["effects", effect.id]) == 1
        if alone and is_new and own_place(catalogue, "effects", effect.id):
            return effect
    return None


def set_look(changes: Changes, move: str, effect: VisualEffect | None) -> None:
    """With none, it looks as its traits suggest."""
    old = own_look(changes.catalogue, move)
    path = changes.path_of("effects", old.id) if old else changes.path_of("moves", move)
    id = old.id if old else f"{move}-look"
    while not old and id in changes.catalogue.effects:
        id += "-2"

    def write(file: OpenFile) -> None:
        if effect:
            drawn = {key: each for key, each in given_fields(effect).items() if key not in FOR_WHAT}
            file.set(("effects", id), drawn | {"name": f"Like {effect.name}", "moves": [move]})
        elif (span := file.find(("effects", id))) and span.parent:
            file.remove(span if len(span.parent.items) > 1 else span.parent)

    changes.edit("its look", path, write)
