"""What a journey along Snake Way is made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from game.campaign.definitions.story import EncounterId
from game.rules.definitions import Entry
from game.rules.fields import Ref, about, number

PictureId = Annotated[str, Ref("pictures")]
Feat = Literal["leap", "duck", "strike", "blast"]


@dataclass(frozen=True, kw_only=True)
class Obstacle:
    call: str = about("Shown beside its word.", min_length=1, max_length=30)
    picture: Annotated[str, Ref("pictures")] = about("How it looks.")
    feat: Feat = about("How the runner gets past it.", "leap")
    words: tuple[str, ...] = about("One is typed. Defaults to the campaign's `road_words`.", ())


@dataclass(frozen=True, kw_only=True)
class Dash:
    """Words typed one after another, each against its own clock."""

    length: int = number("Words to type.", 12, least=1, most=40)
    footing: int = number("The missed word that ends it.", 3, least=1, most=9)
    hurry: int = number("Percent of the `reading_beats` that the last word loses.", 60, most=100)


@dataclass(frozen=True, kw_only=True)
class Way(Dash):
    """One branch of a fork: a day's run."""

    say: str = about("The line on the menu.", min_length=1, max_length=26)
    stretches: int = number("That it covers.", 2, least=1, most=12)
    obstacles: tuple[str, ...] = about("From the road's `obstacles`.", min_length=1)
    finale: str | None = about("An obstacle that comes last, and only then.", None)
    treats: int = number("Percent of its words that come with a treat.", 25, most=100)
    scene: EncounterId | None = about("What it leads to, in place of one from the deck.", None)
    sky: tuple[str, ...] = about("Its own colours, from the top down.", ())
    about: str = about("Shown with the stakes.", "", max_length=90)


@dataclass(frozen=True, kw_only=True)
class Chase(Dash):
    say: str = about("The line on the menu.", min_length=1, max_length=26)
    picture: Annotated[str, Ref("pictures")] = about("Who is chased.")
    words: tuple[str, ...] = about("What it is made of.", min_length=1)
    caught: EncounterId = about("Follows a catch. After that the chase is not offered.")
    missed: str = about("Told after a miss.", "", max_length=150)
    about: str = about("Shown with the stakes.", "", max_length=90)


@dataclass(frozen=True, kw_only=True)
class Planet:
    """The place at the end of the road. The campaign's `road_end` is its first choice."""

    name: str = about("Its heading.", min_length=1, max_length=30)
    text: str = about("On arriving.", "", max_length=230)
    again: str = about("Once `road_end` has been played.", "", max_length=230)
    greet: str = about("The menu's line for `road_end`.", "Say hello", min_length=1, max_length=26)
    sights: tuple[PictureId, ...] = about("What stands on it.", ())
    lessons: tuple[EncounterId, ...] = about("Their choices are listed here.", ())
    chase: Chase | None = about("A typed game, which can be tried once a day.", None)


@dataclass(frozen=True, kw_only=True)
class Road(Entry):
    """Makes Snake Way a journey of days in a row, with forks, scenes and a planet at its end."""

    pays: int = number("Percent of the economy's `walk` and `sprint` points.", 100, most=100)
    ways: Mapping[str, Way] = about("By an id of your own. The first is always open.", min_length=1)
    forks: int = number("Other ways that are open each day, drawn by the seed.", 2, most=3)
    obstacles: Mapping[str, Obstacle] = about("By an id of your own.", min_length=1)
    second_wind: int = number("Clean words in a row that win back a footing.", 5, least=1, most=40)
    treats: tuple[str, ...] = about("Extra words, typed for zeni while the clock runs.", ())
    treat_zeni: int = number("For each.", 0, most=100_000)
    treat_picture: PictureId | None = about("How one looks.", None)
    head: PictureId | None = about("Stands at the start.", None)
    deck: str = about("The deck of what happens after a day on the road.", "")
    fall: EncounterId | None = about("On falling off. With none, a fall loses a stretch.", None)
    planet: Planet = about("What is at the end.")
