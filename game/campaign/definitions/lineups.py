"""What a lineup is made of: foes with figures of their own, which stay as the player grows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.rules.definitions import Entry
from game.rules.fields import CharacterId, Ref, about, number

LineupId = Annotated[str, Ref("lineups")]


@dataclass(frozen=True, kw_only=True)
class FoeFigures:
    week: int = number(
        "The week that they suit. The board and the hunt never draw them sooner.", 1, least=1
    )
    pl: int = number("Their PL.")
    hp: int = number("Their HP.", least=1)
    energy: int = number("Their energy.")
    yields: str = about("What happens when they yield.", "", max_length=200)


@dataclass(frozen=True, kw_only=True)
class Lineup(Entry):
    """Foes whose figures stay. A beaten boss keeps their Sunday's; others follow the week."""

    foes: Mapping[CharacterId, FoeFigures] = about("A fight's `power` does not change these.", {})
    yields_under: int = number(
        "A foe yields under this percent of the player's PL, in their best moonless form.",
        45,
        most=100,
    )
    yield_minutes: int = number("What a yield takes, with getting there.", 30, least=1, most=1440)
    yields: str = about(
        "For a foe with no line of their own, who is `{foe}`.", "{foe} yields.", max_length=200
    )
    adds: Mapping[str, str] = about(
        "For any of the campaign's decks, another to shuffle in, which borrowers do not get.", {}
    )
