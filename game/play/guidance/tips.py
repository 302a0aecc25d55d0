"""Each new word is explained once, the first time that it matters.

What an attack demands is told at once. Of the other words, a fight introduces only one.
"""

from collections.abc import Container, Sequence
from typing import NamedTuple

from game.content.catalogue import Catalogue
from game.play.guidance.glossary import explain
from game.play.guidance.hints import hints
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
    words = [(hint.topic, hint.word) for hint in hints(fight)]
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
    demanded = [*first_word, *about_attack]
    optional = [] if any(tip.optional for tip in told) else words
    for topic, title in (*demanded, *optional):
        if topic in known or any(tip.topic == topic for tip in told):
            continue
        if text := explain(catalogue, fight.match.rules, topic):
            return Tip(topic, f"NEW, {title}: {text}", (topic, title) not in demanded)
    return None
