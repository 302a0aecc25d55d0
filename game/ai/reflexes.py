"""Hands: when each word of a plan gets typed, and whether it comes out right."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.rules.commands import TYPO, Command
from game.rules.fields import number


@dataclass(frozen=True, kw_only=True)
class Hands:
    wpm: float = number("Words a minute, at five keys to the word.", least=1, most=1000)
    reaction: float = number("Seconds before the first key.", most=60)
    typos: float = number("The chance that any one key is wrong.", most=1)


class Typed(NamedTuple):
    text: str
    command: Command  # what the text comes to
    began: float  # seconds into the count
    ended: float


def type_out(
    plan: Iterable[tuple[str, Command]], hands: Hands, seconds: float, dice: Random
) -> list[Typed]:
    """The words of the plan that are finished within `seconds`."""
    typed, now = [], hands.reaction * dice.uniform(0.7, 1.3)
    for text, command in plan:
        ended = now + (len(text) + 1) * 12 / hands.wpm * dice.uniform(0.85, 1.15)
        if ended >= seconds:
            break
        if dice.random() < hands.typos * len(text):
            text, command = text[1] + text[0] + text[2:], TYPO
        typed.append(Typed(text, command, now, ended))
        now = ended
    return typed
