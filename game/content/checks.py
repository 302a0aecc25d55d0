"""Faults that show only when entries are read together."""

import re
from collections.abc import Callable, Iterator, Mapping

from game.content.art import POSES
from game.content.campaign_checks import campaign_faults
from game.content.catalogue import KINDS, Catalogue
from game.content.problems import Fault, quoted, suggestion
from game.rules.action import names
from game.rules.actions import ACTIONS
from game.rules.commands import STRIKES
from game.rules.definitions import Entry
from game.rules.parser import plain
from game.rules.techniques import TECHNIQUES

LARGEST_ART = 200


def _names(catalogue: Catalogue) -> Iterator[Fault]:
    for kind in KINDS:
        for id, entry in catalogue.entries(kind).items():
            if "\n" in entry.name:
                yield Fault(kind, id, "name", "A name must be one line.")

    words = {plain(word) for action in ACTIONS.values() for word in (*action.words, *STRIKES)}
    claimed = {plain(m.word): m.technique for m in catalogue.moves.values() if m.technique}
    claimed |= {plain(id): id for id in catalogue.items}
    for kind in ("moves", "forms", "items"):
        for id, entry in getattr(catalogue, kind).items():
            own = getattr(entry, "technique", id)
            for name in filter(plain, (*names(entry), getattr(entry, "word", ""))):
                if plain(name) in words or claimed.get(plain(name), own) != own:
                    field = "aliases" if name in entry.aliases else "name"
                    cause = f"{quoted(name)} is already a word of the game. Choose another."
                    yield Fault(kind, id, field, cause)


def _techniques(catalogue: Catalogue) -> Iterator[Fault]:
    for id, move in catalogue.moves.items():
        technique = TECHNIQUES.get(move.technique)
        if move.technique and not technique:
            close = suggestion(move.technique, TECHNIQUES)
            yield Fault("moves", id, "technique", f"{quoted(move.technique)} is not known.{close}")
            continue
        needed = technique.numbers if technique else ()
        for name in needed:
            if name not in move.numbers:
                yield Fault("moves", id, "numbers", f"This technique needs '{name}'.")
        for name, value in move.numbers.items():
            if name not in needed:
                cause = f"{quoted(name)} is not one of its numbers.{suggestion(name, needed)}"
                yield Fault("moves", id, "numbers", cause)
            elif technique and value > technique.most.get(name, value):
                yield Fault("moves", id, "numbers", f"'{name}' is at most {technique.most[name]}.")
        if technique and move.traits:
            yield Fault("moves", id, "traits", "Only a ki attack has traits.")


def _characters(catalogue: Catalogue) -> Iterator[Fault]:
    for id, sheet in catalogue.characters.items():
        best = max((catalogue.forms[form].multiplier for form in sheet.forms), default=1)
        for move in (catalogue.moves[move] for move in sheet.moves):
            if move.pl > sheet.pl * max(1, best):
                cause = f"{move.name} needs PL {move.pl:,}, and {sheet.name} has {sheet.pl:,}."
                yield Fault("characters", id, "moves", cause, warning=True)
        sprite = sheet.look.sprite
        if sprite and catalogue.sprites and plain(sprite) not in map(plain, catalogue.sprites):
            cause = f"{quoted(sprite)} is not in sprites.{suggestion(sprite, catalogue.sprites)}"
            yield Fault("characters", id, "look", cause, warning=True)


def _tricks(catalogue: Catalogue) -> Iterator[Fault]:
    words = {plain(text) for each in ACTIONS.values() for text, _ in each.phrases(catalogue.book)}
    for id, sheet in catalogue.characters.items():
        nature = sheet.personality
        for trick in (*nature.tricks, *nature.signatures, *nature.when_hurt):
            if plain(trick) not in words:
                cause = f"{quoted(trick)} is not a move, form or word.{suggestion(trick, words)}"
                yield Fault("characters", id, "personality", cause, warning=True)


def _colours(kind: str, entry: Entry, field: str, colours: list[str]) -> Iterator[Fault]:
    if not all(re.fullmatch("#[0-9a-fA-F]{6}", colour) for colour in colours):
        yield Fault(kind, entry.id, field, "A colour is written in quotes, like '#ff8800'.")


def _drawing(kind: str, entry: Entry, palette: Mapping[str, str], *fields: str) -> Iterator[Fault]:
    yield from _colours(kind, entry, "palette", list(palette.values()))
    for field in fields:
        rows = getattr(entry, field).split()
        if unknown := set("".join(rows).lower()) - {".", *palette}:
            yield Fault(kind, entry.id, field, f"'{min(unknown)}' is not in the palette.")
        elif rows and max(len(rows), *map(len, rows)) > LARGEST_ART:
            yield Fault(kind, entry.id, field, f"Art is at most {LARGEST_ART} pixels each way.")


def _art(catalogue: Catalogue) -> Iterator[Fault]:
    for sprite in catalogue.sprites.values():
        yield from _drawing("sprites", sprite, sprite.palette, *POSES)
    for picture in catalogue.pictures.values():
        yield from _drawing("pictures", picture, picture.palette, "pixels")
    for backdrop in catalogue.backdrops.values():
        yield from _drawing("backdrops", backdrop, backdrop.palette, "skyline")
        yield from _colours("backdrops", backdrop, "sky", list(backdrop.sky))
        yield from _colours("backdrops", backdrop, "ground", list(backdrop.ground))


CHECKS: tuple[Callable[[Catalogue], Iterator[Fault]], ...] = (
    _names,
    _techniques,
    _characters,
    _tricks,
    _art,
    campaign_faults,
)
