"""Mistakes in abilities, and abilities that can never act."""

import re
from collections.abc import Iterator
from dataclasses import replace

from game.content.catalogue import Catalogue
from game.content.checking.saga import steps
from game.content.problems import Fault, quoted, suggestion
from game.rules.abilities.definitions import (
    Ability,
    Amount,
    Effect,
    FighterTest,
    Modifiers,
    resolved,
)
from game.rules.abilities.forbids import GAME_WORDS
from game.rules.actions import ACTIONS
from game.rules.commands import STRIKES
from game.rules.definitions import Form, Item, Move, Sheet
from game.rules.names import plain, typed_names
from game.rules.techniques.effect import EffectMove

Holder = Sheet | Form | Item | Move

LONGEST_WORD = 20
# What a count records defences as, besides the words that are typed for them.
_RECORDED = ("wave", "zanzoken", "barrier", "absorb", "sense", "scouter")
_ATTACK_TECHNIQUES = ("", "wave", "renzoku")


def ability_faults(catalogue: Catalogue) -> Iterator[Fault]:
    if catalogue.abilities:
        typed = _typed_names(catalogue)
        abilities = catalogue.abilities.values()
        words = {plain(word) for each in abilities for word in each.count_words}
        defences = {plain(word): each.name for each in abilities for word in each.words}
        forbiddable = {*GAME_WORDS, *typed, *words}
        for ability in abilities:
            yield from _words(ability, typed)
            yield from _opening_word(ability, typed, defences)
            yield from _forbids(ability, forbiddable)
        for ability in catalogue.unchecked("abilities").values():
            yield from _effects(ability)
            yield from _timing(ability)
            yield from _requirement(ability)
        yield from _unborne(catalogue)
    yield from _holders(catalogue)


def _fault(ability: Ability, field: str, cause: str, item: str = "") -> Fault:
    return Fault("abilities", ability.id, field, cause, item=item)


def _warning(ability: Ability, field: str, cause: str, item: str = "") -> Fault:
    return replace(_fault(ability, field, cause, item), warning=True)


def _typed_names(catalogue: Catalogue) -> dict[str, str]:
    entries = [*catalogue.moves.values(), *catalogue.forms.values(), *catalogue.items.values()]
    return {name: entry.name for entry in entries for name in typed_names(entry)}


def _effects(ability: Ability) -> Iterator[Fault]:
    for field, effect in steps(ability):
        if effect.turns is not None and not effect.give:
            cause = "'turns' is how long a 'give' lasts. Write them together: {give: ID, turns: 2}."
            yield _fault(ability, f"{field}.turns", cause)
        elif effect == Effect(to=effect.to):
            cause = "This step does nothing. Write 'to' with its effect: {hp: -40, to: foe}."
            yield _warning(ability, field, cause)


def _words(ability: Ability, typed: dict[str, str]) -> Iterator[Fault]:
    for word, amount in ability.words.items():
        if fault := _bad_word(ability, "words", word, typed):
            yield replace(fault, item=word)
        elif not amount:
            yield _warning(ability, "words", f"{quoted(word)} takes off nothing.", word)


def _opening_word(
    ability: Ability, typed: dict[str, str], defences: dict[str, str]
) -> Iterator[Fault]:
    word = ability.opening.word if ability.opening else ""
    if word and (fault := _bad_word(ability, "opening.word", word, typed)):
        yield fault
    elif word and plain(word) in defences:
        cause = f"{quoted(word)} is a word of {defences[plain(word)]} too, which this would hide."
        yield _warning(ability, "opening.word", cause)


def _bad_word(ability: Ability, field: str, word: str, typed: dict[str, str]) -> Fault | None:
    spoken = (each for action in ACTIONS.values() for each in action.words)
    text = plain(word)
    if not re.fullmatch(r"[^\W\d_]+( [^\W\d_]+)*", text) or len(text) > LONGEST_WORD:
        return _fault(ability, field, f"A word is made of letters, at most {LONGEST_WORD} of them.")
    if text in map(plain, (*spoken, *STRIKES, *GAME_WORDS, *_RECORDED)):
        instead = "Choose another."
        if field == "words" and hasattr(Modifiers, text):
            instead = f"To make it stronger, write 'modify: {{{text}: 20}}'."
        return _fault(ability, field, f"{quoted(word)} is already a word of the game. {instead}")
    if text in typed:
        cause = f"{quoted(word)} also names {typed[text]}, and is no use in a fight with that."
        return _warning(ability, field, cause)
    return None


def _forbids(ability: Ability, known: set[str]) -> Iterator[Fault]:
    for name in ability.forbids:
        if plain(name) not in known:
            close = suggestion(name, sorted(known))
            cause = f"{quoted(name)} is not a word, move, form or item that can be forbidden."
            yield _fault(ability, "forbids", cause + close, name)


def _modifies(ability: Ability) -> bool:
    changes_counts = ability.words or ability.forbids or ability.twists or ability.vanish_ms
    return bool(ability.modify != Modifiers() or changes_counts or ability.traits)


def _timing(ability: Ability) -> Iterator[Fault]:
    if ability.do and not ability.when:
        cause = "This can never fire. Say when, such as 'when: turn' or 'when: hurt'."
        yield _warning(ability, "do", cause)
    elif ability.when and not ability.do:
        cause = "There is nothing to fire. Add 'do', or drop 'when': modifiers need none."
        yield _warning(ability, "when", cause)
    elif ability.uses is not None and not (ability.when or ability.twists):
        cause = "Only firings are counted, so this limits nothing. 'give' it for some turns."
        yield _warning(ability, "uses", cause)
    elif ability.uses == 0:
        yield _warning(ability, "uses", "With no uses, it can never fire.")


def _requirement(ability: Ability) -> Iterator[Fault]:
    if requirement := ability.only_if:
        yield from _test(ability, requirement, "if")
        if requirement.foe:
            yield from _test(ability, requirement.foe, "if.foe")
            if requirement.foe.attack and ability.when == "hits":
                cause = "It can never fire: the attack that hits is the bearer's, not the foe's."
                yield _warning(ability, "if.foe.attack", cause)
        if ability.id in requirement.lacks:
            yield _warning(ability, "if.lacks", "It can never act: its bearer has it.", ability.id)


def _test(ability: Ability, test: FighterTest, path: str) -> Iterator[Fault]:
    def never(field: str, why: str) -> Fault:
        return _warning(ability, f"{path}.{field}", f"It can never act: {why}.")

    limits = {
        "hp": (test.hp_at_least, test.hp_at_most),
        "energy": (test.energy_at_least, test.energy_at_most),
    }
    for stat, (least, most) in limits.items():
        if isinstance(least, str) and resolved(least, 100) > 100:
            yield never(f"{stat}_at_least", f"nobody has {least} of their maximum")
        elif _crossed(least, most):
            yield never(f"{stat}_at_least", f"nothing is at least {least} and at most {most}")
    if path == "if" and test.hp_at_most is not None and not resolved(test.hp_at_most, 100):
        yield never("hp_at_most", "0 HP is a knockout at once")
    if both := set(test.has) & set(test.lacks):
        yield never("lacks", f"it asks both for and against {quoted(min(both))}")
    if _modifies(ability):
        return
    if ability.when == "start" and test.round_at_least > 1:
        yield never("round_at_least", "the bell is in round 1")
    if ability.when in ("start", "turn") and test.attack:
        yield never("attack", f"there is no attack in hand at '{ability.when}'")
    if ability.when in ("hits", "hurt", "untouched", "defends") and test.attack == "flare":
        yield never("attack", f"a flare never fires '{ability.when}'")


def _crossed(least: Amount | None, most: Amount | None) -> bool:
    """A number and a percentage cannot be compared without knowing the bearer."""
    if least is None or most is None or type(least) is not type(most):
        return False
    return resolved(least, 100) > resolved(most, 100)


def _all_holders(catalogue: Catalogue) -> Iterator[tuple[str, Holder]]:
    for kind in ("characters", "forms", "items", "moves"):
        for holder in getattr(catalogue, kind).values():
            yield kind, holder


def _unborne(catalogue: Catalogue) -> Iterator[Fault]:
    borne = {id for _, holder in _all_holders(catalogue) for id in holder.abilities}
    borne |= {id for talent in catalogue.talents.values() for id in talent.abilities}
    for rank in (*catalogue.ranks.values(), *catalogue.tournament_ranks.values()):
        borne |= {*rank.abilities, *rank.foe_abilities}
    for ability in catalogue.abilities.values():
        for field, effect in steps(ability):
            given = catalogue.abilities.get(effect.give or "")
            if given and given is not ability:
                borne.add(given.id)
            if given and given.when in ("start", "used"):
                cause = f"{given.name} can never fire: a '{given.when}' ability cannot be lent."
                yield _warning(ability, f"{field}.give", cause)
    for ability in catalogue.abilities.values():
        if ability.id not in borne:
            cause = "It can never act: nothing lists it under 'abilities', and nothing gives it."
            yield _warning(ability, "", cause)


def _holders(catalogue: Catalogue) -> Iterator[Fault]:
    for kind, holder in _all_holders(catalogue):
        abilities = [
            catalogue.abilities[id] for id in holder.abilities if id in catalogue.abilities
        ]
        for ability in abilities:
            if why := _misplaced(ability, holder):
                cause = f"{ability.name} can never act here: {why}."
                yield Fault(kind, holder.id, "abilities", cause, warning=True, item=ability.id)
        if len(abilities) < len(holder.abilities):
            continue  # an unknown one has been reported
        if isinstance(holder, Item) and not (holder.effect or abilities):
            yield Fault(kind, holder.id, "effect", "An item needs an 'effect', or 'abilities'.")
        is_effect = isinstance(holder, Move) and holder.technique == EffectMove.verb
        if is_effect and not any(ability.when == "used" for ability in abilities):
            cause = "This move does nothing. List an ability that has 'when: used'."
            yield Fault(kind, holder.id, "technique", cause, warning=True)


def _misplaced(ability: Ability, holder: Holder) -> str:
    """Why some of the ability is wasted on this holder, or nothing."""
    if isinstance(holder, Move):
        return _misplaced_on_move(ability, holder)
    if ability.when == "used" and not isinstance(holder, Item):
        return "only a move or an item is 'used'"
    if ability.when == "start" and isinstance(holder, Form):
        return "nobody is in a form at the bell"
    least = ability.only_if and ability.only_if.hp_at_least
    if isinstance(holder, Sheet) and least and resolved(least, holder.hp) > holder.hp:
        return f"{holder.name} has only {holder.hp:,} HP"
    race = ability.only_if.race if ability.only_if else ""
    if isinstance(holder, Sheet) and race and race.casefold() != holder.race.casefold():
        return f"{holder.name}'s race is not {quoted(race)}"
    return ""


def _misplaced_on_move(ability: Ability, move: Move) -> str:
    if ability.when not in (None, "used", "hits"):
        return f"a move's abilities fire on 'used' or 'hits', and '{ability.when}' is a fighter's"
    if move.technique == "self-destruct" and ability.when:
        return "the match is over once it is played"
    if ability.modify.damage_taken:
        return "a move takes no damage; use 'damage_dealt'"
    if ability.vanish_ms:
        return "only a combo vanishes, and a combo is not a move"
    if ability.feint == "southpaw":
        return "only a combo turns southpaw, and a combo is not a move"
    if ability.feint in move.traits:
        return f"this move is {ability.feint} already"
    if (ability.feint and move.technique == "wave") or (ability.modify.shout and move.technique):
        return "this move is not a ki attack"
    needs_damage = ability.when == "hits" or ability.modify.damage_dealt or ability.words
    if (needs_damage or ability.twists) and move.technique not in _ATTACK_TECHNIQUES:
        return "this move is not an attack that does damage"
    return ""
