"""The hunt's map and the dragons, as plain painters."""

from types import SimpleNamespace

import pytest

from game.campaign.dragon_balls import hunt, world_map
from game.ui.campaign.hunt import pixel_map, summoning
from game.ui.campaign.hunt.layout import Layout
from game.ui.campaign.hunt.text_map import POSSIBLE, text_map
from game.ui.ink import Ink
from game.ui.theme import DUSK
from tests.support.campaigns import new_campaign
from tests.support.hunts import twisted


@pytest.mark.parametrize("size", [(55, 36), (92, 68), (154, 98)])
def test_every_cell_has_a_character_of_its_own_that_a_click_finds(catalogue, size):
    for world in catalogue.worlds.values():
        layout = Layout.fitting(world, *size, focus=(0, 0))
        for cell in world_map.cells(world):
            column, row = layout.character(cell)
            assert layout.cell_under(column, row) == cell
            assert 0 <= column < size[0] and 0 <= row < size[1] // 2


def test_the_possible_cells_show_in_text_and_in_pixels(catalogue):
    campaign = twisted(catalogue, "jammed")
    search, possible = hunt.current(campaign), hunt.radar(campaign).possible
    layout = Layout.fitting(campaign.world, 55, 36, search.you)
    rows = [strip.text for strip in text_map(campaign, layout, Ink(DUSK))]
    plain, shaded = (pixel_map.shaded(catalogue, "earth", layout, 0, c) for c in (set(), possible))
    taken = {search.you, search.rival, *(each.at for each in campaign.world.landmarks.values())}
    for cell in set(world_map.cells(campaign.world)) - taken:
        (column, row), (x, y) = layout.character(cell), layout.centre(cell)
        assert (rows[row][column] == POSSIBLE) == (cell in possible)
        assert (shaded.rows[y][x] >> 16 >= plain.rows[y][x] >> 16) == (cell in possible)


def test_the_sky_darkens_before_the_dragon_fills_it(catalogue):
    session = SimpleNamespace(catalogue=catalogue, campaign=new_campaign(catalogue))

    def pixels(world, seconds):
        canvas = summoning.painter(session, catalogue.worlds[world], seconds)(80, 44)
        return [pixel.to_bytes(3) for row in canvas.rows for pixel in row]

    def green(pixels):
        return sum(g > r + 40 and g > b + 30 for r, g, b in pixels) / len(pixels)

    day, dark = pixels("earth", 0), pixels("earth", summoning.DARKENING)
    assert sum(map(sum, dark)) < sum(map(sum, day)) / 2
    shenron, porunga = (pixels(world, summoning.ARRIVED) for world in ("earth", "namek"))
    assert green(dark) < 0.05 and green(shenron) > 0.3 and green(porunga) > 0.15
    assert green(shenron) != green(porunga)
