"""Lists with a picture: how they share the screen, and what the picture can act out."""

import pytest
from textual.geometry import Region, Size

from game.ui.widgets.demonstration import IN_FLIGHT, Demonstration
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.showcase import LEAST_PICTURE, arrangement


@pytest.mark.parametrize("size", [Size(80, 21), Size(120, 38), Size(200, 53)], ids=str)
async def test_the_parts_tile_the_screen_and_a_list_half_fills_any_column_that_it_has(size):
    for choices in (0, 1, 9, 10, 13, 20, 27, 60):
        menu = Menu([MenuItem("A choice", note="and its note")] * choices)
        for said in (1, 6, 30):
            *parts, spacing = arrangement(size, menu, lambda _, said=said: said)
            picture, listed, _ = parts
            assert Region.from_union(parts) == size.region
            assert sum(part.area for part in parts) == size.area
            assert picture.height >= LEAST_PICTURE
            assert listed.height < size.height or choices * spacing >= size.height // 2


async def test_long_stakes_in_town_are_shown_whole_at_80_by_24():
    menu = Menu([MenuItem("Challenge: Spopovich", note="battle, PL 9,800")] * 13)
    for said in range(1, 19):
        assert arrangement(Size(80, 20), menu, lambda _, said=said: said).words.height >= said + 2


def test_each_kind_of_entry_is_acted_out_in_its_own_way(catalogue):
    pair = Demonstration(catalogue, "dojo", *map(catalogue.characters.get, ("goten", "gohan")))
    entries = [
        *map(catalogue.moves.get, ("kamehameha", "destructo-disc", "ki-barrier")),
        *map(catalogue.words.get, ("dodge", "block", "combo", "match", "pass")),
        catalogue.forms["super-saiyan"],
        catalogue.items["senzu"],
        catalogue.characters["nappa"],
    ]
    pictures = {str(pair.of(entry)(48, 20, IN_FLIGHT).rows) for entry in entries}
    assert len(pictures) == len(entries)
