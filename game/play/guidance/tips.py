"""Each new word is explained once, the first time that it matters.

What an attack demands is told at once, and so is a word that an ability adds. Of the other words,
a fight introduces only one.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.content.catalogue import Catalogue
from game.play.guidance.glossary import explain
from game.play.guidance.hints import Hint, hints
from game.rules.state import Fight

READING_TIME = 3.0  # seconds added to the wind-up that carries a tip


class Tip(NamedTuple):
    topic: str
    text: str
    optional: bool  # a defence that this attack does not demand


def first_tip(
    catalogue: Catalogue, fight: Fight, known: Container[str], told: Sequence[Tip]
) -> Tip | None:
    """The most pressing thing about the coming attack that the player has not been told.

    `told` holds this fight's earlier tips.
    """
    assert fight.count
    attack = fight.count.attack
    offered = hints(fight)
    words = [(hint.topic, hint.word) for hint in offered if not hint.ability]
    added = {f"word {hint.word}": hint for hint in offered if hint.ability}
    about_attack: list[tuple[str, str]] = [(trait, trait) for trait in attack.traits]
    if attack.strikes and not fight.count.blind:
        about_attack.append(("match", "combo"))
    if twist := fight.count.twist:
        about_attack.append(("opening", "opening") if twist.word else ("feint", "feint"))
    if attack.kind == "fall":
        about_attack, words = [("drop", "drop")], []
    if attack.kind == "wave" and attack.move:
        about_attack.append((attack.move.id, attack.move.name))
    first_word = words[:1] if attack.kind in ("ki", "flare") else []
    demanded = [*first_word, *about_attack, *((id, hint.word) for id, hint in added.items())]
    optional = [] if any(tip.optional for tip in told) else words
    for topic, title in (*demanded, *optional):
        if topic in known or any(tip.topic == topic for tip in told):
            continue
        if topic in added:
            return Tip(topic, f"NEW, {title}: {_added_word(added[topic])}", optional=False)
        if text := explain(catalogue, fight.match.rules, topic):
            return Tip(topic, f"NEW, {title}: {text}", (topic, title) not in demanded)
    return None


def _added_word(hint: Hint) -> str:
    return (
        f"{hint.ability} adds this word to the count. Type it as often as you can, like any other:"
        f" {hint.effect} damage each time."
    )
