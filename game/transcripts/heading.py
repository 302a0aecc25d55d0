"""What a transcript says of its match, for those who write one and those who read it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from game.content.catalogue import STANDARD
from game.rules.fields import CharacterId, Ref, about, number
from game.rules.match import MatchKind, Start

VERSION = 2


@dataclass(frozen=True, kw_only=True)
class Heading:
    """The header's `match` entry."""

    version: int | None = number("The format of a recording.", None, least=1)
    fighters: tuple[CharacterId, ...] = about("The two fighters.", min_length=2, max_length=2)
    speakers: tuple[str, ...] = about("Their labels on the lines below.", (), max_length=2)
    kind: MatchKind = about("A battle or a spar.", "battle")
    moon: Literal["none", "full"] = about("The moon.", "none")
    rules: Annotated[str, Ref("rules")] = about("The ruleset.", STANDARD)
    first: CharacterId | None = about("Who has the first turn.", None)
    start: Mapping[CharacterId, Start] = about("For fighters who begin hurt.", {})
    seed: int = about("What the foe's choices follow from.", 0)
    difficulty: str = about("The foe's level.", "")
    pace: str = about("Seconds a beat, or untimed.", "")
    place: str = about("The backdrop.", "")
    boss: bool = about("Whether the foe refuses every tie.", False)
