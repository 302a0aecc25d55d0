"""Explanations of moves and words, with their figures taken from the loaded content."""

import re
from dataclasses import is_dataclass

from game.content.catalogue import Catalogue, Word
from game.rules.abilities.description import describe
from game.rules.abilities.listing import Holder, held_abilities, lent_by
from game.rules.definitions import Entry, Form, Move, Ruleset


def filled(entry: Entry, rules: Ruleset) -> str:
    """An entry's `about`, with each `{figure}` looked up in the entry and then in the rules.

    `{shouts.damage}` is a figure inside another. `{flag? words}` keeps its words only if that
    figure is set, and `{!flag? words}` only if it is not.
    """
    figures = vars(rules) | vars(entry) | dict(getattr(entry, "numbers", {}))
    figures["deflects_to_return"] = rules.deflects_to_return
    for group, inner in vars(rules).items():
        if is_dataclass(inner):
            figures |= {f"{group}.{name}": value for name, value in vars(inner).items()}
    if entry.id in rules.limits:
        figures["uses"] = rules.limits[entry.id]

    def figure(found: re.Match[str]) -> str:
        value = figures.get(found[1])
        return f"{value:,}" if isinstance(value, int) else found[0]

    def clause(found: re.Match[str]) -> str:
        negated, name, words = found.groups()
        if name not in figures:
            return found[0]
        return words if bool(figures[name]) != bool(negated) else ""

    text = re.sub(r"\{(!?)(\w+)\?((?:[^{}]|\{[\w.]+\})*)\}", clause, entry.about)
    return re.sub(r"\{([\w.]+)\}", figure, " ".join(text.split()))


def topic(catalogue: Catalogue, id: str) -> Entry | None:
    kinds = (catalogue.words, catalogue.moves, catalogue.forms, catalogue.items)
    return next((entries[id] for entries in kinds if id in entries), None)


def explain(catalogue: Catalogue, rules: Ruleset, id: str) -> str:
    entry = topic(catalogue, id)
    return explain_entry(catalogue, rules, entry) if entry else ""


def explain_entry(catalogue: Catalogue, rules: Ruleset, entry: Entry) -> str:
    """Its abilities come before its `about`, since a line that is too long loses its end."""
    book, parts = catalogue.book, []
    if isinstance(entry, Form) and entry.needs:
        parts.append(f"Entered from {book.forms[entry.needs].name}.")
    if rules.abilities and isinstance(entry, Holder):
        for listed in held_abilities(book, entry):
            parts.append(f"{listed.ability.name}. {listed.description}")
            parts += [
                f"{lent.name}. {describe(lent, book)}" for lent in lent_by(book, listed.ability)
            ]
    return " ".join(filter(None, [*parts, filled(entry, rules)]))


def facts(entry: Entry, rules: Ruleset) -> list[str]:
    """The figures of a move or a form, each as a short phrase."""
    found: list[str] = []
    if isinstance(entry, Word) and entry.rule:
        found.append(f"rule {entry.rule}")
    if isinstance(entry, Move):
        found.append(f"PL {entry.pl:,}")
        if not entry.technique:
            found.append(f"{entry.pl // rules.pl_per_energy:,} energy")
        if entry.damage is not None:
            found.append(f"starts at {entry.damage}")
        if (uses := rules.limits.get(entry.id, entry.uses)) is not None:
            found.append(f"{uses} a match")
    if isinstance(entry, Form):
        prices = {
            f"{entry.energy_per_turn} energy a turn": entry.energy_per_turn,
            f"{entry.hp_per_turn} HP a turn": entry.hp_per_turn,
            f"{entry.speed_percent}% speed": entry.speed_percent != 100,
        }
        found += [f"PL × {entry.multiplier:g}", *(text for text, paid in prices.items() if paid)]
    return found
