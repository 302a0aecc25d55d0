"""The words of a run or a chase, and how long each may take. The seed and the day decide them."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.campaign.campaign import Campaign
from game.campaign.definitions.snake_way import Chase, Dash, Obstacle, Road, Way
from game.campaign.encounters.scenes import beats_for


class Hurdle(NamedTuple):
    word: str
    beats: float
    obstacle: Obstacle | None = None
    treat: str = ""  # never begins as `word` does, so the first key says which is meant


class Course(NamedTuple):
    hurdles: Sequence[Hurdle]
    footing: int
    second_wind: int = 0  # clean words in a row that win back a footing, if any do


class Result(NamedTuple):
    passed: bool
    treats: int = 0
    streak: int = 0  # the longest


def for_way(campaign: Campaign, road: Road, way: Way) -> Course:
    dice = campaign.dice(f"run {campaign.state.day} {way.say}")
    words = {
        id: _dealt(dice, obstacle.words or campaign.definition.road_words)
        for id, obstacle in road.obstacles.items()
    }
    obstacles, hurdles = _dealt(dice, way.obstacles), []
    for place in range(way.length):
        id = way.finale if way.finale and place == way.length - 1 else next(obstacles)
        word = next(words[id]).strip() or id
        treats = [each for each in road.treats if each[:1].casefold() != word[0].casefold()]
        lucky = place > 0 and treats and dice.randrange(100) < way.treats
        treat = dice.choice(treats) if lucky else ""
        hurdles.append(Hurdle(word, _beats(campaign, way, place, word), road.obstacles[id], treat))
    return Course(hurdles, way.footing, road.second_wind)


def for_chase(campaign: Campaign, chase: Chase) -> Course:
    words = _dealt(campaign.dice(f"chase {campaign.state.day}"), chase.words)
    places = zip(range(chase.length), words, strict=False)
    return Course([Hurdle(w, _beats(campaign, chase, n, w)) for n, w in places], chase.footing)


def sprint_words(campaign: Campaign) -> str:
    """A campaign with no `road` sprints along one line of words."""
    words, count = list(campaign.definition.road_words), campaign.economy.sprint_words
    campaign.dice(f"sprint {campaign.state.day}").shuffle(words)
    return " ".join((words * count)[:count])


def _dealt(dice: Random, cards: Sequence[str]) -> Iterator[str]:
    """All of them come before any comes again."""
    return cycle(dice.sample(cards, k=len(cards)))


def _beats(campaign: Campaign, dash: Dash, place: int, word: str) -> float:
    hurry = dash.hurry / 100 * place / max(1, dash.length - 1)
    return beats_for(campaign, word) - hurry * campaign.economy.reading_beats
