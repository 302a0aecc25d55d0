"""A menu with more rows than its panel has lines."""

from types import SimpleNamespace

import pytest

from game.ui.fight.panels.menu import lines, row_at, shares_a_line

WIDE, NARROW = (72, 9), (47, 8)  # the panel at 120×40, and at 80×24


def chooser(rows, cursor=None):
    return SimpleNamespace(rows=[None] * rows, cursor=cursor)


@pytest.mark.parametrize("rows", [9, 10, 11, 15, 16, 21])
def test_a_wide_panel_shows_every_row_once_and_a_click_finds_it(rows):
    shown = lines(chooser(rows), *WIDE)
    assert len(shown) == 9 and sorted(n for line in shown for n in line) == list(range(rows))
    cell = WIDE[0] // max(map(len, shown))
    for y, line in enumerate(shown):
        for column, row in enumerate(line):
            assert row_at(chooser(rows), *WIDE, column * cell + 1, y) == row
    assert not shares_a_line(chooser(rows, cursor=2), *WIDE)
    assert shares_a_line(chooser(rows, cursor=rows - 1), *WIDE) == (rows > 9)


@pytest.mark.parametrize(("rows", "panel"), [(11, NARROW), (22, WIDE)])
def test_otherwise_it_scrolls_to_keep_the_cursor_in_sight(rows, panel):
    for cursor in range(rows):
        shown = lines(chooser(rows, cursor), *panel)
        assert len(shown) == panel[1] - 1 and range(cursor, cursor + 1) in shown
