"""Each new word is explained once, the first time that it matters."""

from collections.abc import Container
from typing import NamedTuple

from game.content.catalogue import Catalogue
from game.rules.state import Fight
from game.session.glossary import explain
from game.session.hints import hints

READING_TIME = 3.0  # seconds added to the wind-up that carries a tip


class Tip(NamedTuple):
    topic: str
    text: str


def first_tip(catalogue: Catalogue, fight: Fight, known: Container[str]) -> Tip | None:
    """The most pressing thing about the coming attack that the player has not been told."""
    assert fight.count
    attack = fight.count.attack
    words = [(hint.topic, hint.word) for hint in hints(fight)]
    about_attack: list[tuple[str, str]] = [(trait, trait) for trait in attack.traits]
    if attack.strikes and not fight.count.blind:
        about_attack.append(("match", "combo"))
    if attack.kind == "fall":
        about_attack, words = [("drop", "drop")], []
    if attack.kind == "wave" and attack.move:
        about_attack.append((attack.move.id, attack.move.name))
    basic = words[:1] if attack.kind == "ki" else []
    for topic, title in (*basic, *about_attack, *words):
        if topic not in known and (text := explain(catalogue, fight.match.rules, topic)):
            return Tip(topic, f"NEW, {title}: {text}")
    return None
