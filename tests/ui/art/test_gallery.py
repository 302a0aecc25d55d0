from dataclasses import replace

from game.rules.character import Look
from game.ui.art.gallery import look_of


def test_fighters_with_no_look_get_steady_ones_of_their_own(catalogue):
    bare = replace(catalogue.characters["goten"], look=Look())
    one, again, other = (look_of(replace(bare, id=id)) for id in ("kale", "kale", "okra"))
    assert one == again != other and one.sprite in catalogue.sprites
