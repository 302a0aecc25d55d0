"""Abilities as text, for every screen that lists them."""

from collections.abc import Iterable, Iterator

from textual.content import Content

from game.rules.abilities.definitions import Ability
from game.rules.abilities.description import describe, turns
from game.rules.abilities.listing import (
    Holder,
    ListedAbility,
    held_abilities,
    lent_by,
    sheet_abilities,
)
from game.rules.definitions import Book, Entry, Ruleset, Sheet

MARK = "◆"  # stands before an ability's name wherever one is shown


def off_notice(rules: Ruleset) -> Content:
    return Content.styled(f"Abilities are off under the {rules.name} rules.", "$error")


def ability_names(listed: Iterable[ListedAbility]) -> Content:
    names = ", ".join(dict.fromkeys(each.ability.name for each in listed))
    return Content.styled(f"{MARK} {names}" if names else "", "$accent")


def described(description: str) -> Content:
    """A word for the count, which a description puts in backticks, stands out."""
    parts = enumerate(description.split("`"))
    return Content.assemble(*((part, "bold $success" if n % 2 else "") for n, part in parts))


def brief_lines(book: Book, listed: Iterable[ListedAbility]) -> Iterator[Content]:
    """A paragraph for each, followed by the statuses that it lends."""
    for each in listed:
        yield Content.assemble(
            (f"{MARK} {each.ability.name}: ", "$accent"), described(each.description)
        )
        yield from lent_lines(book, each.ability)


def entry_lines(book: Book, entry: Entry) -> list[Content]:
    """The abilities of a fighter, move, form or item. Other entries have none."""
    if isinstance(entry, Sheet):
        return list(brief_lines(book, sheet_abilities(book, entry)))
    return list(brief_lines(book, held_abilities(book, entry))) if isinstance(entry, Holder) else []


def lent_lines(book: Book, ability: Ability) -> Iterator[Content]:
    for lent in lent_by(book, ability):
        yield Content.assemble((f"↳ {lent.name}: ", "$primary"), described(describe(lent, book)))


def source_words(listed: ListedAbility) -> str:

    return {
        "character": "signature",
        "form": f"as {listed.source_name}",
        "item": f"item: {listed.source_name}",
        "move": f"move: {listed.source_name}",
        "status": f"from {listed.source_name}",
    }[listed.source]


def what_is_left(listed: ListedAbility) -> str:
    """Its turns and uses, and why it is not acting if it is not."""
    parts = []
    if listed.source == "status":
        if listed.turns_left is None:
            parts.append("for the match")
        else:
            parts.append(f"{turns(listed.turns_left)} left" if listed.turns_left else "ending")
    if listed.uses_left is not None:
        few = {0: "used up", 1: "1 use left"}
        parts.append(few.get(listed.uses_left, f"{listed.uses_left:,} uses left"))
    if not listed.in_force:
        parts.append({"form": "not in this form", "item": "gone"}.get(listed.source, "taken away"))
    return ", ".join(parts)
