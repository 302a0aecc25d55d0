"""Who is drawn as whom, and that everyone moves."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from game.content.loader import load
from game.rules.character import Look
from game.ui.art.actors import SIZES, Motion, actor_of, duration, frame, glow, portrait, size_for
from game.ui.art.canvas import Canvas
from game.ui.art.casting import cast
from game.ui.art.rig.masks import Grid
from game.ui.art.rig.timing import step_at

RELEASED_PACK = Path(__file__).parents[2] / "samples" / "pack-v1"
PINK, GOLD = 0xFF00AA, 0xFFE14D


def colours(image):
    return {colour for row in image.rows for colour in row}


def drawn(catalogue, id):
    return frame(catalogue, actor_of(catalogue.characters[id]), size=26).image


@pytest.fixture
def with_pack(tmp_path):
    def loaded(text):
        (tmp_path / "pack.yaml").write_text(text)
        return load([tmp_path / "pack.yaml"])

    return loaded


def test_every_character_has_a_figure_that_nobody_of_another_name_has(catalogue):
    names = {}
    for sheet in catalogue.characters.values():
        figure = cast(catalogue, actor_of(sheet)).figure
        assert figure in catalogue.characters, f"{sheet.id} is drawn as a body type"
        assert names.setdefault(figure, sheet.name) == sheet.name


def test_every_built_in_sprite_has_a_figure_and_every_motion_has_keys(catalogue):
    assert set(catalogue.sprites) <= set(catalogue.figures)
    assert set(get_args(Motion)) == set(catalogue.motions)


def test_every_figure_fits_the_smallest_arena(catalogue):
    anyone = replace(catalogue.characters["goten"], id="anyone")
    heights = {
        id: -frame(catalogue, actor_of(replace(anyone, look=Look(sprite=id)))).corner[1]
        for id in catalogue.figures
    }
    assert {id: height for id, height in heights.items() if not 10 <= height <= 18} == {}


@pytest.mark.parametrize("size", [16, 26])
def test_each_motion_has_its_own_frames_and_none_stands_still(catalogue, size):
    goku, seen = actor_of(catalogue.characters["goku"]), set()
    for motion in get_args(Motion):
        times = (duration(catalogue, motion) * share for share in (0, 0.3, 0.55, 0.8))
        frames = {frame(catalogue, goku, motion, at, size).image.rows for at in times}
        assert frames - seen, motion
        assert len(frames) > 1, motion
        seen |= frames
    assert len(seen) >= 50


def test_a_motion_has_only_so_many_frames_however_long_it_runs(catalogue):
    for motion in get_args(Motion):
        assert len({step_at(catalogue, motion, tick * 0.37) for tick in range(-3, 300)}) < 25
    assert step_at(catalogue, "lp", 5)[0] == "idle"
    assert step_at(catalogue, "down", 5) == step_at(catalogue, "down", 50)


def test_facing_left_mirrors_the_picture_and_its_points_about_the_feet(catalogue):
    goku = actor_of(catalogue.characters["goku"])
    right, left = (frame(catalogue, goku, "fire", 1, 26, way).at(30, 28) for way in (1, -1))
    one, other = (Canvas([[0] * 61 for _ in range(30)]) for _ in range(2))
    right.draw(one)
    left.draw(other)
    assert [row[::-1] for row in one.rows] == other.rows
    assert right.hands[0] - 30 == 30 - left.hands[0] > 5


@pytest.mark.parametrize("size", [16, 26, 40])
def test_a_players_colours_carry_into_golden_hair_that_stands_taller(catalogue, size):
    for look in next(iter(catalogue.campaigns.values())).looks.values():
        you = replace(catalogue.characters["goten"], id="you", look=look)
        plain, golden = (
            frame(catalogue, actor_of(you, form), size=size).image
            for form in (None, catalogue.forms["super-saiyan"])
        )
        assert int(look.clothes[1:], 16) in colours(plain) & colours(golden), look
        assert GOLD in colours(golden) - colours(plain) and golden.height > plain.height, look


def test_a_form_can_have_a_figure_for_one_fighter_alone(catalogue):
    sheets, oozaru = catalogue.characters, catalogue.forms["oozaru"]
    figures = [cast(catalogue, actor_of(sheets[id], oozaru)).figure for id in ("vegeta", "goten")]
    assert figures == ["armoured-ape", "ape"]


def test_fighters_with_no_look_get_steady_ones_of_their_own(catalogue):
    bare = replace(catalogue.characters["goten"], look=Look())
    one, again, other = (
        cast(catalogue, actor_of(replace(bare, id=id))) for id in ("kale", "kale", "okra")
    )
    assert one == again != other and one.figure in catalogue.figures


def test_a_released_packs_sprite_shows_and_moves_at_every_size():
    game = load([RELEASED_PACK])
    sheet = next(each for each in game.characters.values() if each.look.sprite == "keeper")
    coat = int(game.sprites["keeper"].palette["c"][1:], 16)
    for size in SIZES:
        images = [frame(game, actor_of(sheet), "idle", at, size).image for at in (0, 0.6)]
        assert coat in colours(images[0]) and images[0].rows != images[1].rows
        assert size * 0.75 <= images[0].height <= size
    assert coat in colours(portrait(game, actor_of(sheet), 30))


def test_a_pack_that_patches_a_look_or_a_sprite_gets_what_it_asked_for(with_pack, catalogue):
    game = with_pack("""
        characters:
          goku: {look: {clothes: "#ff00aa"}}
          krillin: {look: {sprite: robot}}
        forms: {monster: {sprite: beast}}
        sprites:
          nappa: {palette: {z: "#ff00aa"}, idle: zz}
          tien: {palette: {z: "#ff00aa"}, idle: zz}
    """)
    goku, krillin, zarbon = (game.characters[id] for id in ("goku", "krillin", "zarbon"))
    assert cast(game, actor_of(goku)).figure == "goku" and PINK in colours(drawn(game, "goku"))
    assert cast(game, actor_of(krillin)).figure == "robot"
    assert cast(game, actor_of(zarbon, game.forms["monster"])).figure == "beast"
    assert colours(drawn(game, "nappa")) == {PINK, None}
    assert drawn(game, "tien").rows == drawn(catalogue, "tien").rows  # he never named that sprite


def test_the_manuals_figure_is_drawn(with_pack):
    manual = (Path(__file__).parents[3] / "docs" / "art.md").read_text("utf-8")
    game = with_pack(manual.partition("## A figure")[2].split("```")[1].removeprefix("yaml"))
    assert not game.warnings and 0x58B848 in colours(drawn(game, "kale"))


@pytest.mark.parametrize("height", [1, 12, 33])
def test_a_portrait_is_as_large_as_was_asked(catalogue, height):
    image = portrait(catalogue, actor_of(catalogue.characters["cell"]), height)
    assert (image.width, image.height) == (height, height)


def test_a_glow_only_ever_brightens_and_keeps_to_the_canvas(catalogue):
    sky = 0x4070C0
    canvas = Canvas([[sky] * 12 for _ in range(20)])
    glow(canvas, frame(catalogue, actor_of(catalogue.characters["goku"])).at(2, 18), GOLD, 0, 2)
    lit = colours(canvas) - {sky}
    assert lit and all(max(colour.to_bytes(3)) >= 0xC0 for colour in lit)
    assert {len(row) for row in canvas.rows} == {12}


def test_more_room_gets_a_larger_size():
    assert [size_for(room) for room in (5, 16, 30, 44, 500)] == [16, 16, 26, 40, 80]
    assert size_for(100, width=60, figures=2) == 26


def test_a_polygon_is_clipped_to_its_grid():
    grid = Grid(12, 3)
    image, left, top = grid.image({7: grid.polygon([-9 - 9j, 99 - 9j, 99 + 99j, -9 + 99j])})
    assert (image.rows, left, top) == (((7,) * 4,) * 3, 4, 0)
