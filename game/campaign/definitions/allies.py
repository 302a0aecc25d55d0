"""What an ally, and a friend whom the epilogue remembers, are made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.rules.definitions import Entry
from game.rules.fields import CharacterId, MoveId, Ref, about, number

AllyId = Annotated[str, Ref("allies")]


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """One way that an ally's story can go."""

    assist: MoveId | None = about("Their assist from then on.", None)
    epilogue: str = about("What becomes of them.", "", max_length=100)


@dataclass(frozen=True, kw_only=True)
class Ally(Entry):
    """A foe who changes sides if spared."""

    who: CharacterId = about("Who must be knocked out and left alive.")
    story: tuple[Annotated[str, Ref("encounters")], ...] = about(
        "Their scenes, in order, each on a morning. They join in the first.",
        min_length=1,
        max_length=10,
    )
    wait: int = number("Days from one scene to the next, unless they are visited.", 3, most=100)
    assist: MoveId = about("The move that calls them. Give it `uses: 1`.")
    epilogue: str = about("What becomes of them if their story has no outcome.", "", max_length=100)
    outcomes: Mapping[str, Outcome] = about("By flag. The last whose flag is set holds.", {})

    @property
    def assists(self) -> list[str]:
        return [self.assist, *(each.assist for each in self.outcomes.values() if each.assist)]


@dataclass(frozen=True, kw_only=True)
class Friend:
    """Somebody for the epilogue who is never fought to the death."""

    who: CharacterId = about("Who is drawn.")
    met: str = about("The flag that makes them a friend. Leave out if they always are.", "")
    dead: str = about("The flag that is set when they die.", "")
    back: str = about("The flag that is set when they are wished back.", "")
