"""A talent as its owner is told it: what to do, and what comes of it. All of it is from its data.

An ability that does not fit these short forms gets the referee's full description.
"""

from collections.abc import Iterator
from dataclasses import replace

from game.campaign.definitions.training import Talent
from game.rules.abilities.definitions import Ability, Effect, Opening, Requirement
from game.rules.abilities.description import describe, duration, figure, prize
from game.rules.abilities.requirements import MATCH, OPENING
from game.rules.definitions import Book

_ATTACKS = {"ki": "blast", "combo": "combo", "counter": "counter", "wave": "shock wave"}
_MOMENTS = {
    "start": "at the bell",
    "turn": "each turn",
    "untouched": "take no damage from an attack",
    "defends": "face",
    "hits": "land",
    "hurt": "take",
}


def talent_words(book: Book, talent: Talent) -> str:
    sentences = [_ability(book, book.abilities[id]) for id in talent.abilities]
    sentences += [f"Comes with {book.moves[id].name}." for id in talent.moves]
    return " ".join(sentences)


def _ability(book: Book, ability: Ability) -> str:
    if not _fits(ability):
        return describe(ability, book)
    test, sentences = ability.only_if or Requirement(), []
    if ability.when and ability.do:
        cause = ", ".join([*_states(test), _deed(book, ability.when, test)])
        sentences.append(f"{cause}: {_effects(book, ability.do)}")
    if passive := _passive(book, ability):
        sentences.append(passive)
    if ability.uses is not None:
        times = {1: "once", 2: "twice"}.get(ability.uses, f"{ability.uses:,} times")
        sentences.append(f"{times} a match")
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)


def _fits(ability: Ability) -> bool:
    test = ability.only_if or Requirement()
    rare = test.race or test.tail is not None or test.has or test.lacks or test.foe
    about_an_attack = test.attack or test.minds_the_attack
    if ability.when == "used" or rare or (about_an_attack and ability.when == "untouched"):
        return False
    if test.typed:
        return ability.when == "defends" and test == Requirement(typed=test.typed)
    return not (ability.opening and not ability.opening.found)


def _states(test: Requirement) -> Iterator[str]:
    limits = (
        (test.hp_at_most, "HP or less"),
        (test.hp_at_least, "HP or more"),
        (test.energy_at_most, "energy or less"),
        (test.energy_at_least, "energy or more"),
    )
    yield from (f"at {figure(limit)} {words}" for limit, words in limits if limit is not None)
    if test.flying is not None:
        yield "in the air" if test.flying else "on the ground"
    if test.every > 1:
        yield f"in rounds {test.round_at_least:,}, {test.round_at_least + test.every:,} and so on"
    elif test.round_at_least > 1:
        yield f"from round {test.round_at_least:,}"


def _attack(book: Book, test: Requirement) -> str:
    """Such as `a combo of 130+`."""
    name = _ATTACKS.get(test.attack, f"{test.attack} attack") if test.attack else "hit"
    if test.move:
        name = f"{test.attack or ''} {book.moves[test.move].name}".strip()
    parts = [f"a {name}"]
    if test.damage_at_least:
        parts.append(f"of {test.damage_at_least:,}+")
    if test.shouted_at_least:
        parts.append(f"with {test.shouted_at_least}+ syllables")
    if (most := test.shouted_at_most) is not None:
        parts.append(f"with at most {most} syllables" if most else "with no shout")
    return " ".join(parts)


def _deed(book: Book, when: str, test: Requirement) -> str:
    if test.typed:
        return " and ".join(_typing(word, least) for word, least in test.typed.items())
    if when == "hits" and test == Requirement(attack="struggle"):
        return "win a beam struggle"
    if when in ("defends", "hits", "hurt"):
        return f"{_MOMENTS[when]} {_attack(book, test)}"
    return _MOMENTS[when]


def _typing(word: str, least: int) -> str:
    if word == OPENING:
        return "take an opening"
    if word == MATCH:
        return f"match {least:,} strikes"
    times = {1: "", 2: " twice"}.get(least, f" {least:,} times")
    return f"type `{word}`{times} in a count"


def _passive(book: Book, ability: Ability) -> str:
    """What holds while it is borne, and when."""
    bare = replace(ability, when=None, do=(), only_if=None, uses=None, opening=None)
    bare, clauses = replace(bare, modify=replace(ability.modify, beat=100)), []
    if longer := ability.modify.beat - 100:
        clauses.append(f"{abs(longer)}% {'more' if longer > 0 else 'less'} time to defend")
    if (words := describe(bare, book)) != describe(Ability(id="", name=""), book):
        clauses.append(words[0].lower() + words[1:-1])
    if opening := ability.opening:
        won = _effects(book, opening.do)
        clauses.append(f"you find an opening, `{opening.word}` ({won})")
    test = ability.only_if or Requirement()
    gate = list(_states(test))
    if test.attack or test.minds_the_attack:
        own = ability.modify.damage_dealt or ability.traits or ability.feint or ability.vanish_ms
        gate.append(f"{'on' if own else 'against'} {_attack(book, test)}")
    what = "; ".join(clauses)
    return ", ".join([*gate, what]) if what else ""


def _effects(book: Book, effects: tuple[Effect, ...]) -> str:
    parts = []
    for effect in effects:
        status = book.abilities[effect.give] if effect.give else None
        if status and not status.do and _fits(status) and not any(s.give for s in status.effects):
            parts.append(
                prize(Opening(word="", do=(replace(effect, give=None, turns=None),)), book)
            )
            parts.append(_lent(book, effect, status))
        else:
            parts.append(prize(Opening(word="", do=(effect,)), book))
    return "; ".join(filter(None, parts))


def _lent(book: Book, effect: Effect, status: Ability) -> str:
    what = _passive(book, status) or status.name
    if effect.to == "foe":
        return f"{duration(effect.turns)}, the foe gets {what}"
    return f"{'until your turn' if effect.turns == 0 else duration(effect.turns)}, {what}"
