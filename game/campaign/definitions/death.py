"""What the next dimension is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.campaign.definitions.story import EncounterId, Needs
from game.rules.definitions import Entry
from game.rules.fields import CharacterId, Ref, about, number


@dataclass(frozen=True, kw_only=True)
class Meeting:
    text: str = about("The scene. `{name}` is the player.", min_length=1, max_length=230)
    needs: Needs | None = about(
        "For a friend: when they are dead. A foe needs only finishing.", None
    )


@dataclass(frozen=True, kw_only=True)
class Afterlife(Entry):
    """Makes death last until friends have gathered the home world's balls and spent the wish."""

    balls_a_day: int = number(
        "That friends find, once the balls are not stone.", 2, least=1, most=7
    )
    wish_days: int = number("Whole days from the last ball to the wish.", 1, least=1, most=30)
    wish: EncounterId | None = about("The friends' wish. The campaign's `revival` follows.", None)
    picture: Annotated[str, Ref("pictures")] | None = about("Where the dead wait.", None)
    stone: str = about("The news while the balls are stone.", "", max_length=150)
    searching: tuple[str, ...] = about("The news on a day of the search.", ())
    gathered: str = about("The news once they have them all.", "", max_length=150)
    meetings: Mapping[CharacterId, Meeting] = about("With those who have lines of their own.", {})
    strangers: tuple[str, ...] = about(
        "With anyone else, who is `{foe}`.",
        ("{foe} has a halo, and nothing to say.",),
        min_length=1,
    )
