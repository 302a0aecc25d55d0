"""Which talents work together. It is read from their abilities, so a pack's talents have it too."""

from collections.abc import Iterable, Iterator

from game.campaign.definitions.training import Talent
from game.rules.abilities.definitions import Ability, resolved
from game.rules.abilities.listing import lent_by
from game.rules.definitions import Book

_PLURALS = {"match": "matches"}


def combinations(book: Book, talent: Talent, others: Iterable[Talent]) -> list[tuple[Talent, str]]:
    """Each other talent that pays for the same thing, or feeds it or on it, and that thing."""
    pays, feeds = _subjects(book, talent)
    found = []
    for other in others:
        other_pays, other_feeds = _subjects(book, other)
        if shared := pays & (other_pays | other_feeds) | feeds & other_pays:
            found.append((other, min(shared)))
    return found


def _subjects(book: Book, talent: Talent) -> tuple[set[str], set[str]]:
    own = [book.abilities[id] for id in talent.abilities]
    abilities = [*own, *(lent for each in own for lent in lent_by(book, each))]
    pays = {subject for each in abilities for subject in _pays_for(each)}
    return pays, {subject for each in abilities for subject in _feeds(each)}


def _pays_for(ability: Ability) -> Iterator[str]:
    modify = ability.modify
    yield from (f"{word}s" for word in ("dodge", "block", "deflect") if getattr(modify, word) > 0)
    if modify.shout > 0:
        yield "shouts"
    if ability.vanish_ms:
        yield "combos"
    if not (test := ability.only_if):
        return
    yield from (_PLURALS.get(word, f"{word}s") for word in test.typed)
    if test.shouted_at_least:
        yield "shouts"
    if test.attack == "combo" and ability.when != "hurt":
        yield "combos"
    if test.hp_at_most is not None:
        yield "low HP"
    if test.energy_at_least is not None:
        yield "energy"
    if test.damage_at_least:
        yield "hard hits" if ability.when == "hits" else "taking hits"


def _feeds(ability: Ability) -> Iterator[str]:
    modify = ability.modify
    if ability.finds_openings:
        yield "openings"
    if modify.beat > 100:
        yield from ("dodges", "blocks", "matches", "deflects")
    if modify.damage_dealt > 0:
        yield "hard hits"
    if modify.damage_taken > 0:
        yield "taking hits"
    for effect in (each for each in ability.effects if each.to == "self"):
        if effect.energy and resolved(effect.energy, 100) > 0:
            yield from ("energy", "deflects")
        if effect.hp and resolved(effect.hp, 100) < 0:
            yield "low HP"
