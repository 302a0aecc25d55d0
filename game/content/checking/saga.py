"""Mistakes in shouts, assists and forced struggles, and openings and feints that never come."""

import unicodedata
from collections.abc import Iterator

from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted
from game.rules.abilities.definitions import Ability, Effect
from game.rules.definitions import LONGEST_SHOUT, Move, Sheet
from game.rules.names import plain
from game.rules.saga.shouts import NEVER_SYLLABLES

LONGEST_SYLLABLE = 12


def saga_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for move in catalogue.unchecked("moves").values():
        yield from _shout(move)
    for ability in catalogue.abilities.values():
        yield from _blasts_named(catalogue, ability)
        if wasted := _wasted_twist(ability):
            yield Fault("abilities", ability.id, *wasted, warning=True)
    for sheet in catalogue.characters.values():
        yield from _hidden_twists(catalogue, sheet)


def steps(ability: Ability) -> Iterator[tuple[str, Effect]]:
    """Each effect, its opening's included, with its field."""
    yield from ((f"do.{index}", effect) for index, effect in enumerate(ability.do))
    prize = ability.opening.do if ability.opening else ()
    yield from ((f"opening.do.{index}", effect) for index, effect in enumerate(prize))


def _shout(move: Move) -> Iterator[Fault]:
    for written in move.shout:
        if cause := _bad_syllables(plain(written).split()):
            yield Fault("moves", move.id, "shout", cause, item=written)
    if len(plain(" ".join(move.shout)).split()) > LONGEST_SHOUT:
        yield Fault("moves", move.id, "shout", f"A shout has at most {LONGEST_SHOUT} syllables.")


def _bad_syllables(syllables: list[str]) -> str:
    if not syllables:
        return "This syllable is empty. Write them like this: [ka, me, ha]."
    for syllable in syllables:
        # Marks are the vowel signs and accents of some scripts.
        letters = all(unicodedata.category(char)[0] in "LM" for char in syllable)
        if not letters or len(syllable) > LONGEST_SYLLABLE:
            return f"{quoted(syllable)} cannot be shouted. Use 1 to {LONGEST_SYLLABLE} letters."
        if syllable in NEVER_SYLLABLES:
            return f"{quoted(syllable)} means something else in a struggle. Choose another."
    return ""


def _blasts_named(catalogue: Catalogue, ability: Ability) -> Iterator[Fault]:
    for field, effect in steps(ability):
        for part, blast in (("learn", effect.learn), ("forget", effect.forget)):
            if (learned := catalogue.moves.get(blast or "")) and learned.technique:
                cause = f"{learned.name} is a technique. Name a ki attack."
                yield Fault("abilities", ability.id, f"{field}.{part}", cause)
        named = {"struggle": effect.struggle, "assist.move": effect.assist and effect.assist.move}
        for part, id in named.items():
            move = catalogue.moves.get(id or "")
            if move and (move.technique or "charged" in move.traits):
                what = "is a technique" if move.technique else "takes a turn to gather"
                cause = f"{move.name} {what}. Name a ki attack that fires at once."
                # A pack that changed the move may be older than the game's use of it.
                built_in = ability.id in catalogue.built_in_abilities
                yield Fault("abilities", ability.id, f"{field}.{part}", cause, warning=built_in)


def _wasted_twist(ability: Ability) -> tuple[str, str] | None:
    """The field at fault, and why."""
    attack = ability.only_if.attack if ability.only_if else None
    if ability.cue and not ability.twists:
        return "cue", "It is never shown: a cue needs an 'opening' or a 'feint'."
    if ability.opening and ability.feint:
        return "feint", "It can never come: the opening does. Make them two abilities."
    if ability.opening and not ability.opening.do:
        return "opening.do", "This opening has no prize. Give it one: {energy: 60}."
    if ability.opening and attack in ("flare", "fall"):
        return "if.attack", f"It can never come: a {attack} has no opening."
    if ability.feint == "southpaw" and attack not in (None, "combo"):
        return "if.attack", "It can never come: only a combo turns southpaw."
    if ability.feint not in (None, "southpaw") and attack in ("combo", "wave", "flare", "fall"):
        return "if.attack", "It can never come: only a ki attack feints."
    if ability.feint and attack == ability.feint:
        return "if.attack", f"It can never come: the attack is {attack} already."
    return None


def _hidden_twists(catalogue: Catalogue, sheet: Sheet) -> Iterator[Fault]:
    """A count has one twist, the first that holds, so one that always does hides the rest."""
    always = None
    for ability in filter(None, map(catalogue.abilities.get, sheet.abilities)):
        if ability.finds_openings:
            continue  # it comes in the foe's attacks
        if always and ability.twists:
            cause = f"{ability.name} can never come: {always.name} always does. List it first."
            yield Fault("characters", sheet.id, "abilities", cause, warning=True, item=ability.id)
        elif ability.opening and not ability.only_if and ability.uses is None:
            removed = (
                effect.remove for each in catalogue.abilities.values() for effect in each.effects
            )
            always = None if ability.id in removed else ability
