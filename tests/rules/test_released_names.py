"""A program written against the released `game.rules` keeps working.

Each sample is what `public_names.py` printed in a release. They are never edited.
"""

from pathlib import Path

import pytest

from game.rules.commands import CLOSE, Command
from game.rules.definitions import Book
from game.rules.engine import begin, step
from game.rules.match import Match
from game.rules.state import Attack, Count, Fight
from tests.support.public_names import look_up, signature

SAMPLES = Path(__file__).parents[1] / "samples"


def still_fits(then, now):
    """Whether every call that suited the old parameters suits the new."""
    old, new = ([name.rstrip("=") for name in names] for names in (then, now))
    positional = [name for name in old if not name.startswith("*")]
    required = {name for name in now if not name.endswith("=")}
    return new[: len(positional)] == positional and set(old) <= set(new) and required <= set(then)


@pytest.mark.parametrize("release", [1, 2])
def test_every_released_name_takes_the_arguments_that_it_took(release):
    released = (SAMPLES / f"rules-names-v{release}.txt").read_text().splitlines()
    names = {path: then for path, *then in map(str.split, released)}
    assert len(names) > 500
    broken = [
        path for path, then in names.items() if not still_fits(then, signature(look_up(path)))
    ]
    assert broken == []


def test_a_book_of_four_parts_still_makes_a_fight(catalogue):
    book = Book(catalogue.moves, catalogue.forms, catalogue.items, catalogue.characters)
    sheets = book.characters["goten"], book.characters["gohan"]
    fight = begin(Match(book, catalogue.rules["standard"], sheets))
    assert isinstance(fight, Fight) and step(fight, 0, Command("pass"))[0].actor == 1


def test_an_attacks_effect_runs_as_it_lands_and_does_not_make_it_a_flare(catalogue):
    sheets = catalogue.characters["goten"], catalogue.characters["gohan"]
    fight = begin(Match(catalogue.book, catalogue.rules["standard"], sheets))
    attack = Attack(0, "ki", "Sting", 100, effect=lambda play: play.announce("It stings."))
    after, events = step(fight._replace(count=Count(attack, 0)), 1, CLOSE)
    assert (after.sides[1].hp, events[1].text, attack.blinds) == (900, "It stings.", False)
