"""What the campaign says to a player: what can be done, what has happened, and what is refused."""

from typing import NamedTuple

from game.campaign.definitions.staging import Direction
from game.campaign.definitions.story import Choice


class Offer(NamedTuple):
    """One thing that the player could do now. Menus and the simulator's policies read these.

    It is only a description. `days.take` plays it, if no other choice has been made since.
    """

    id: str
    title: str
    tag: str = ""  # the gist, in a word or two
    stakes: str = ""
    closed: str = ""  # why it cannot be taken
    warning: str = ""  # a cost that deserves a second thought
    choice: Choice | None = None
    menu: str = ""  # that listed it
    listed_at: int = 0  # how many choices had been made by then


class News(NamedTuple):
    """Something to tell the player. With `text` it deserves a screen; without, a line."""

    line: str
    text: str = ""
    encounter: str = ""
    beaten: bool = False  # whoever the encounter is about has just lost a fight
    stage: tuple[Direction, ...] = ()


class Closed(Exception):
    """The choice cannot be taken, for the reason given. Nothing has changed."""
