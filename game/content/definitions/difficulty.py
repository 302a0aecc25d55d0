"""How well a foe plays: its typing and its judgement, each with its own settings."""

from dataclasses import dataclass
from typing import Literal

from game.rules.definitions import Entry
from game.rules.fields import about, number


@dataclass(frozen=True, kw_only=True)
class Hands:
    wpm: float = number("Words a minute, at five keys to the word.", 60, least=1, most=1000)
    reaction: float = number("Seconds before the first key.", 0.6, most=60)
    bursts: float = number("How much the speed varies between counts, as a share.", 0.2, most=1)
    typos: float = number("The chance that any one key is wrong.", 0.012, most=1)
    reading: float = number("Keys' worth of time to read the hardest strike.", 1.5, most=100)
    misreads: float = number("The chance of taking the hardest strike for another.", 0.12, most=1)


@dataclass(frozen=True, kw_only=True)
class Wits:
    depth: int = number("Turns looked ahead, counting both fighters'.", 3, least=1, most=9)
    width: int = number("Attacks tried on each of those turns.", 1, least=1, most=5)
    nodes: int = number("Positions that one decision may look at.", 400, least=1, most=100_000)
    whim: int = number("How far, in HP, it may misjudge a move.", 0, most=1000)
    lapses: float = number("The share of counts in which it dodges without thinking.", 0, most=1)
    learns: bool = about("Whether it uses what it has seen of the other's typing.", True)
    wary: bool = about("Whether it expects counters and limited attacks.", False)
    cunning: int = number("Combos thought up, to throw the hardest to read.", 1, least=1, most=50)


@dataclass(frozen=True, kw_only=True)
class Difficulty(Entry):
    judgement: Literal["lookahead", "greedy", "random"] = about("How it decides.", "lookahead")
    offered: bool = about("Whether menus offer it, or only the simulator.", True)
    hands: Hands = about("How it types.", Hands())
    wits: Wits = about("How well a lookahead thinks.", Wits())
