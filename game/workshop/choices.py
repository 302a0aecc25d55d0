"""What a form's row can be set to, each with its description."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from game.content.catalogue import Catalogue
from game.content.reading.coerce import shape
from game.play.guidance.glossary import explain, explain_entry, facts
from game.rules.abilities.definitions import Ability
from game.rules.abilities.description import MOMENTS, describe
from game.rules.abilities.forbids import GAME_WORDS
from game.rules.abilities.modifiers import WORDS_WITH_BONUSES
from game.rules.abilities.requirements import MATCH, OPENING
from game.rules.definitions import Entry, Form, Move, Sheet
from game.rules.fields import kinds_in
from game.rules.names import plain
from game.rules.techniques import TECHNIQUES
from game.workshop.entries import own_place
from game.workshop.examples import named_colours
from game.workshop.references import KIT
from game.workshop.rows import PICKED, Row

WORDING: dict[str, Mapping[Any, str]] = {
    "when": MOMENTS,
    "to": {"self": "The bearer", "foe": "The foe"},
    "copy": {"last": "The last ki move"},
}
ART_FIELDS = {"sprite": ["figures", "sprites"], "head": ["heads"]}
NOTHING = {
    "when": "Always: it only modifies",
    "technique": "None: a ki attack",
    "head": "The body's own",
    "sprite": "As usual",
}


@dataclass(frozen=True)
class Choice:
    label: str
    value: Any = None
    note: str = ""
    about: str = ""
    entry: Entry | None = None
    kind: str = ""  # the entry's
    own: bool = False
    colour: str = ""


def kinds_for(row: Row) -> list[str]:
    """The kinds of entry that a row picks from."""
    if row.field in ART_FIELDS:
        return ART_FIELDS[row.field]
    if row.field in PICKED and row.field != "technique":
        return kinds_in(KIT)
    return kinds_in(_item(row).ref)


def choices_for(catalogue: Catalogue, row: Row) -> list[Choice]:
    """The player's own entries come first. There are none for a row that is typed."""
    want = _item(row)
    if row.is_colour:
        return colour_choices()
    if want.base is Literal:
        return [_word(catalogue, row, word) for word in want.arguments]
    if row.field == "technique":
        return list(_techniques(catalogue))
    if row.field == "typed":
        return [_word(catalogue, row, word) for word in (*WORDS_WITH_BONUSES, MATCH, OPENING)]
    blasts_only = row.field in ("learn", "forget", "struggle") or "assist" in row.path
    found = {
        id: entry_choice(catalogue, kind, entry)
        for kind in kinds_for(row)
        for id, entry in catalogue.entries(kind).items()
        if not (blasts_only and isinstance(entry, Move) and entry.technique)
    }
    words = sorted(GAME_WORDS) if row.field in ("forbids", "tricks", "when_hurt") else []
    return [*(_word(catalogue, row, word) for word in words), *in_order(catalogue, found.values())]


def colour_choices() -> list[Choice]:
    return [Choice(name, each, each, colour=each) for name, each in named_colours().items()]


def nothing_for(row: Row) -> Choice | None:
    """The choice that clears the row, if it may be left out."""
    if row.removable or row.control != "pick" or row.default not in (None, ""):
        return None
    return Choice(NOTHING.get(row.field, "As usual" if row.is_colour else "None"), row.default)


def chosen_in(catalogue: Catalogue, row: Row) -> Choice:
    """How the row's value reads."""
    if not row.value:
        return nothing_for(row) or Choice("None")
    if row.is_colour:
        names = {colour: name for name, colour in named_colours().items()}
        return Choice(names.get(row.value.lower(), row.value), row.value, colour=row.value)
    for kind in kinds_for(row)[::-1]:
        if id := catalogue.stack.names[kind].get(plain(row.value)):
            return entry_choice(catalogue, kind, catalogue.entries(kind)[id])
    return _word(catalogue, row, row.value)


def entry_choice(catalogue: Catalogue, kind: str, entry: Entry) -> Choice:
    rules, note = catalogue.usual_rules, ""
    about = explain_entry(catalogue, rules, entry)
    if isinstance(entry, Ability):
        about = describe(entry, catalogue.book).replace("`", "")
    elif isinstance(entry, Move | Form):
        traits = getattr(entry, "traits", ())
        meanings = [f"{each.title()}: {explain(catalogue, rules, each)}" for each in traits]
        about = " ".join([f"{', '.join(facts(entry, rules))}.", *meanings, about])
        note = f"PL {entry.pl:,}" if isinstance(entry, Move) else f"× {entry.multiplier:g}"
    elif isinstance(entry, Sheet):
        note = f"PL {entry.pl:,}"
    name = entry.name.replace("-", " ").title() if entry.name == entry.id else entry.name
    own = not _is_built_in(catalogue, kind, entry) and bool(own_place(catalogue, kind, entry.id))
    return Choice(name, entry.id, note, about, entry, kind, own)


def _is_built_in(catalogue: Catalogue, kind: str, entry: Entry) -> bool:
    """Without asking the disk, which would be slow for a list of hundreds."""
    places = catalogue.stack.sources[kind, entry.id]
    return bool(places == (catalogue.base or catalogue).stack.sources.get((kind, entry.id)))


def in_order(catalogue: Catalogue, choices: Iterable[Choice]) -> list[Choice]:
    """The player's own, then bodies that are nobody's in particular, then the rest by name."""
    people = {id.split("-")[0] for id in catalogue.characters}
    bodies = {id for id in catalogue.sprites if id.split("-")[0] not in people}

    def place(choice: Choice) -> tuple[bool, bool, bool, str]:
        is_body = choice.kind in ("sprites", "figures") and choice.value in bodies
        is_an_allys = isinstance(choice.entry, Move) and not choice.entry.pl
        return not choice.own, not is_body, is_an_allys, choice.label.casefold()

    return sorted(choices, key=place)


def _item(row: Row) -> Any:
    want = shape(row.hint)
    listed = want.base in (tuple, Mapping)
    return shape(want.arguments[0]) if listed else want


def _word(catalogue: Catalogue, row: Row, word: str) -> Choice:
    wording = WORDING.get(row.field, {})
    about = explain(catalogue, catalogue.usual_rules, word) if word in catalogue.words else ""
    return Choice(wording.get(word, word.capitalize()), word, about=about)


def _techniques(catalogue: Catalogue) -> Iterator[Choice]:
    for verb in TECHNIQUES:
        like = next((move for move in catalogue.moves.values() if move.technique == verb), None)
        about = (
            f"As {like.name}. {explain_entry(catalogue, catalogue.usual_rules, like)}"
            if like
            else ""
        )
        if verb == "effect":
            about = "It has no count, and only plays its abilities: a healing move, say."
        yield Choice(verb.capitalize(), verb, about=about, entry=like, kind="moves")
