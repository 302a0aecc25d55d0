"""The entries that a file holds, and test fights for them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from random import getrandbits

from game.content.catalogue import STANDARD, Catalogue
from game.content.definitions.art import Head, Sprite
from game.content.problems import BadFile, Problem
from game.content.watcher import ContentWatcher
from game.play.duel import QuickDuel
from game.rules.abilities.definitions import Ability
from game.rules.abilities.listing import sheet_abilities
from game.rules.abilities.reach import reachable
from game.rules.character import Look
from game.rules.definitions import Entry, Form, Item, Move, Sheet
from game.rules.match import Match
from game.rules.names import plain
from game.simulation.series import FightResult, Series
from game.workshop.files import is_editable

NOUNS = {
    "characters": "fighter",
    "moves": "move",
    "forms": "form",
    "abilities": "ability",
    "heads": "head",
    "sprites": "sprite",
}
ART = ("heads", "sprites")
FIGHTS_EACH = 10
MANNEQUIN = "bald"  # the body under a head that nobody wears


@dataclass(frozen=True)
class CheckedText:
    """A file's text, tried in its place among the packs. `catalogue` is None if it is broken."""

    catalogue: Catalogue | None
    problems: list[Problem]


def check_text(watcher: ContentWatcher, path: Path, text: str) -> CheckedText:
    try:
        catalogue = watcher.load({path: text})
    except BadFile as error:
        return CheckedText(None, error.problems)
    pack = next((pack for pack in watcher.packs if path.is_relative_to(pack)), path)
    errors = [each for each in catalogue.left_out if Path(each.place.file).is_relative_to(pack)]
    warnings = [each for each in catalogue.warnings if each.place.file == str(path)]
    errors.sort(key=lambda each: (each.place.file != str(path), each.place))
    return CheckedText(None if errors else catalogue, errors + warnings)


def own_place(catalogue: Catalogue, kind: str, id: str) -> tuple[Path, int] | None:
    """The modder's file and line that last changed an entry, if any did."""
    file, line = catalogue.stack.sources[kind, id][-1]
    return (Path(file), line) if is_editable(Path(file)) else None


def entry_at(catalogue: Catalogue, path: Path, line: int) -> Entry | None:
    """The entry that a line is part of, or else the first in the file."""
    found = sorted(
        (place.line, (kind, id))
        for (kind, id), places in catalogue.stack.sources.items()
        for place in places
        if place.file == str(path) and kind in (*NOUNS, "items")
    )
    if not found:
        return None
    above = [key for start, key in found if start <= line]
    kind, id = above[-1] if above else found[0][1]
    return catalogue.entries(kind)[id]


def model_for(catalogue: Catalogue, entry: Entry) -> Sheet:
    """The fighter to show an entry on: one who has it, or else one who is given it."""
    if isinstance(entry, Sheet):
        return entry
    cast = _roster(catalogue)
    if isinstance(entry, Ability | Item):
        return _bearer(catalogue, cast, entry)
    if isinstance(entry, Head):
        return _wearer(catalogue, cast, entry)
    for sheet in reversed(cast):
        has = sheet.forms if isinstance(entry, Form) else sheet.moves
        strong_enough = not isinstance(entry, Move) or entry.pl <= sheet.pl
        if entry.id == sheet.look.sprite or (entry.id in has and strong_enough):
            return sheet
    sheet = catalogue.characters.get("goten", cast[0])
    if isinstance(entry, Move):
        energy = max(sheet.energy, 3 * entry.pl // catalogue.rules[STANDARD].pl_per_energy)
        moves = tuple(dict.fromkeys((entry.id, *sheet.moves)))
        return replace(sheet, pl=max(sheet.pl, entry.pl), energy=energy, moves=moves)
    if isinstance(entry, Form):
        return replace(sheet, forms=(entry.id,))
    return replace(sheet, id=entry.id, name=entry.name, aliases=(), look=Look(sprite=entry.id))


def catalogue_with(catalogue: Catalogue, art: Head | Sprite) -> Catalogue:
    """As if a pack had this art, so that it can be previewed before it is saved."""
    lent = replace(catalogue, base=catalogue.base or catalogue)
    if isinstance(art, Head):
        return replace(lent, heads={**catalogue.heads, art.id: art})
    return replace(lent, sprites={**catalogue.sprites, art.id: art})


def dressed(sheet: Sheet, art: Entry) -> Sheet:
    """The fighter with this head, or drawn as this sprite."""
    if isinstance(art, Head):
        return replace(sheet, look=replace(sheet.look, head=art.id))
    return replace(sheet, look=replace(sheet.look, sprite=art.id))


def _wearer(catalogue: Catalogue, cast: list[Sheet], head: Head) -> Sheet:
    sheet = catalogue.characters.get("goten", cast[0])
    look = Look(sprite=MANNEQUIN, head=head.id)
    lent = replace(sheet, id=head.id, name=head.name, aliases=(), look=look)
    return next((each for each in reversed(cast) if plain(each.look.head) == plain(head.id)), lent)


def _bearer(catalogue: Catalogue, cast: list[Sheet], entry: Ability | Item) -> Sheet:
    sheet, book = catalogue.characters.get("goten", cast[0]), catalogue.book
    if isinstance(entry, Item):
        lent = replace(sheet, items={**sheet.items, entry.id: 1})
        return next((each for each in reversed(cast) if each.items.get(entry.id)), lent)
    for each in reversed(cast):
        if entry.id in reachable(book, (own.ability.id for own in sheet_abilities(book, each))):
            return each
    carriers: list[Move | Item] = [*book.moves.values(), *book.items.values()]
    for carrier in carriers:
        if entry.id in reachable(book, carrier.abilities):
            return model_for(catalogue, carrier)
    return replace(sheet, abilities=(*sheet.abilities, entry.id))


def rivals(catalogue: Catalogue, sheet: Sheet) -> list[Sheet]:
    others = [each for each in _roster(catalogue) if each.id != sheet.id]
    return sorted(others, key=lambda each: each.pl) or [sheet]


def trial_duel(catalogue: Catalogue, entry: Entry, difficulty: str) -> QuickDuel:
    """Against whoever is nearest in PL."""
    you = model_for(catalogue, entry)
    foe = min(rivals(catalogue, you), key=lambda each: abs(each.pl - you.pl))
    moon = isinstance(entry, Form) and entry.moonlit
    rules, seed = catalogue.usual_rules, getrandbits(32)
    return QuickDuel(you, foe, rules, difficulty, seed, full_moon=moon, trial=True)


def against_roster(catalogue: Catalogue, sheet: Sheet) -> Iterator[tuple[int, FightResult]]:
    """Each result with its rival's index, a round at a time, so that all the scores grow together.

    The seed is fixed: two runs differ only by what was edited between them.
    """
    series = [
        Series(catalogue, Match(catalogue.book, catalogue.usual_rules, (sheet, rival)))
        for rival in rivals(catalogue, sheet)
    ]
    for number in range(FIGHTS_EACH):
        for index, fights in enumerate(series):
            yield index, fights(number)


def _roster(catalogue: Catalogue) -> list[Sheet]:
    everyone = list(catalogue.characters.values())
    return [sheet for sheet in everyone if sheet.roster] or everyone
