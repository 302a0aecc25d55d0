"""An ability in words. They are made from its data, so they cannot disagree with what it does."""

from collections.abc import Iterator
from dataclasses import replace

from game.rules.abilities.definitions import (
    Ability,
    Amount,
    Effect,
    FighterTest,
    Opening,
    Requirement,
    Trigger,
)
from game.rules.abilities.modifiers import WORDS_WITH_BONUSES
from game.rules.abilities.requirements import MATCH, OPENING
from game.rules.definitions import Book

MOMENTS: dict[Trigger, str] = {
    "start": "At the bell",
    "turn": "Each turn",
    "hits": "After dealing damage",
    "hurt": "After taking damage",
    "untouched": "After an attack does no damage",
    "used": "When played",
    "defends": "After defending",
}
_ATTACK_KINDS = {
    "ki": "a ki attack",
    "combo": "a combo",
    "wave": "a shock wave",
    "flare": "a flare",
    "fall": "a fall",
    "counter": "a counter",
    "struggle": "the beam that wins a struggle",
}


def describe(ability: Ability, book: Book, on_move: bool = False) -> str:
    """Such as `After taking damage, if HP is at most 60%: +200 HP. Once a match.`

    With `on_move`, it is told as a move carries it: its words and beat are then the defender's.
    """
    gate = " and ".join(_requirement(ability.only_if, book))
    sentences = []
    if ability.when and ability.do:
        moment = f"{MOMENTS[ability.when]}, if {gate}" if gate else MOMENTS[ability.when]
        steps = "; ".join(_effect(effect, book) for effect in ability.do)
        sentences.append(f"{moment}: {steps}")
        if ability.uses is not None:
            sentences.append(_uses(ability.uses))
    clauses = [*_passives(ability, "the defender's " if on_move else ""), *_twists(ability, book)]
    if passives := "; ".join(clauses):
        sentences.append(f"If {gate}: {passives}" if gate else passives)
    if ability.twists and ability.uses is not None and not ability.do:
        sentences.append(_uses(ability.uses))
    return " ".join(map(_as_sentence, sentences)) or "Does nothing by itself."


def prize(opening: Opening, book: Book) -> str:
    """What an opening gives whoever takes it."""
    steps = (replace(effect, say="") for effect in opening.do)
    return "; ".join(_effect(step, book) for step in steps if step != Effect(to=step.to))


def _twists(ability: Ability, book: Book) -> Iterator[str]:
    if ability.opening and ability.opening.found:
        word, won = ability.opening.word, prize(ability.opening, book)
        yield f"the foe's attack has an opening; type `{word}`: {won}"
    elif ability.opening:
        yield f"an opening; whoever types `{ability.opening.word}`: {prize(ability.opening, book)}"
    if ability.feint == "southpaw":
        yield "a feint, in which the rest of the combo swaps left and right"
    elif ability.feint:
        yield f"a feint, in which the blast turns {ability.feint}"


def _uses(uses: int) -> str:
    times = {0: "Never in", 1: "Once", 2: "Twice"}.get(uses, f"{uses:,} times")
    return f"{times} a match"


def _as_sentence(text: str) -> str:
    return text[0].upper() + text[1:] + ("" if text.endswith("”") else ".")


def signed(amount: Amount) -> str:
    text = figure(amount)
    return text.replace("-", "−") if text.startswith("-") else f"+{text}"


def figure(amount: Amount) -> str:
    return f"{amount:,}" if isinstance(amount, int) else amount


def turns(number: int) -> str:
    return "1 turn" if number == 1 else f"{number:,} turns"


def duration(number: int | None) -> str:
    """How long a `give` lasts."""
    if number is None:
        return "for the match"
    return f"for {turns(number)}" if number else "until their next turn"


def _requirement(requirement: Requirement | None, book: Book) -> Iterator[str]:
    if requirement:
        yield from _test(requirement, book, whose="", who="the bearer")
        yield from _attack_test(requirement, book)
        if requirement.foe:
            yield from _test(requirement.foe, book, whose="the foe's ", who="the foe")


def _attack_test(test: Requirement, book: Book) -> Iterator[str]:
    if test.move:
        yield f"the move is {book.moves[test.move].name}"
    if test.shouted_at_least:
        yield f"{test.shouted_at_least} or more syllables are shouted"
    if test.shouted_at_most is not None:
        most = test.shouted_at_most
        yield f"{most} or fewer syllables are shouted" if most else "there is no shout"
    if test.damage_at_least:
        yield f"the damage is {test.damage_at_least:,} or more"
    for word, least in test.typed.items():
        if word == OPENING:
            yield "an opening was taken"
        elif word == MATCH:
            yield f"{least:,} or more strikes were matched"
        else:
            times = {1: "", 2: " twice"}.get(least, f" {least:,} times")
            yield f"`{word}` was typed{times}"


def _test(test: FighterTest, book: Book, whose: str, who: str) -> Iterator[str]:
    limits = {
        "HP is at most": test.hp_at_most,
        "HP is at least": test.hp_at_least,
        "energy is at most": test.energy_at_most,
        "energy is at least": test.energy_at_least,
    }
    for words, limit in limits.items():
        if limit is not None:
            yield f"{whose}{words} {figure(limit)}"
    if test.every > 1:
        first = test.round_at_least
        yield f"it is round {first:,}, {first + test.every:,}, {first + 2 * test.every:,}…"
    elif test.round_at_least > 1:
        yield f"it is round {test.round_at_least:,} or later"
    if test.race:
        yield f"{who} is a {test.race.title()}"
    if test.tail is not None:
        yield f"{who} has {'a' if test.tail else 'no'} tail"
    if test.flying is not None:
        yield f"{who} is {'flying' if test.flying else 'on the ground'}"
    if test.attack:
        yield f"{whose or 'the '}attack is {_ATTACK_KINDS.get(test.attack, test.attack)}"
    for ids, has, is_in in ((test.has, "has", "is in"), (test.lacks, "lacks", "is not in")):
        for id in ids:
            if id in book.abilities:
                yield f"{who} {has} {book.abilities[id].name}"
            else:
                yield f"{who} {is_in} {book.forms[id].name}"


def _effect(effect: Effect, book: Book) -> str:
    amounts = {"HP": effect.hp, "energy": effect.energy, "PL": effect.pl}
    parts = [f"{signed(amount)} {stat}" for stat, amount in amounts.items() if amount]
    if parts and effect.to == "foe":
        parts[0] = f"gets {parts[0]}"
    if effect.remove:
        parts.append(f"loses {book.abilities[effect.remove].name}")
    if effect.give:
        parts.append(f"gains {book.abilities[effect.give].name} {duration(effect.turns)}")
    if effect.form:
        parts.append(f"becomes {book.forms[effect.form].name}")
    if effect.stun:
        parts.append(f"is stunned for {turns(effect.stun)}")
    if effect.copy:
        parts.append("learns the last ki move fired at them")
    if effect.learn:
        parts.append(f"learns {book.moves[effect.learn].name}")
    if effect.forget:
        parts.append(f"forgets {book.moves[effect.forget].name}")
    if effect.stagger:
        parts.append("is wrong-footed")
    if effect.assist:
        parts.append(f"has {effect.assist.by} fire {book.moves[effect.assist.move].name}")
    if effect.struggle:
        parts.append(f"forces a struggle with {book.moves[effect.struggle].name}")
    if parts and effect.to == "foe":
        parts[0] = f"the foe {parts[0]}"
    if effect.say:
        parts.append(f"“{effect.say}”")
    return ", ".join(parts) or "nothing"


def _passives(ability: Ability, whose: str) -> Iterator[str]:
    modify = ability.modify
    if modify.damage_dealt:
        yield f"{signed(modify.damage_dealt)} damage dealt"
    if modify.damage_taken:
        yield f"{signed(modify.damage_taken)} damage taken"
    for word in WORDS_WITH_BONUSES:
        if bonus := getattr(modify, word):
            yield f"{whose}{word}s take off {abs(bonus):,} {'more' if bonus > 0 else 'less'}"
    if modify.shout:
        yield f"{signed(modify.shout)} for each syllable shouted"
    if modify.struggle:
        yield f"{signed(modify.struggle)} in a beam struggle"
    if ability.traits:
        yield f"{'it is' if whose else 'blasts are'} {' and '.join(ability.traits)}"
    if ability.fires_blind is not None:
        yield f"blinded while gathering, keeps the turn, for {ability.fires_blind:,} less damage"
    if ability.vanish_ms:
        yield "combos vanish as the count begins, and are answered from memory"
    if modify.cost != 100:
        yield f"{'it costs' if whose else 'moves cost'} {modify.cost}% of the usual energy"
    if modify.beat != 100:
        yield f"{whose}beats last {modify.beat}% as long"
    for word, amount in ability.words.items():
        yield f"{whose or 'the '}word `{word}` takes off {amount:,}"
    if ability.forbids:
        yield f"{'the defender ' if whose else ''}cannot use {', '.join(ability.forbids)}"
