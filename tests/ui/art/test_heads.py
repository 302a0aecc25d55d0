from dataclasses import replace

import pytest

from game.content.loader import load
from game.content.problems import BadFile
from game.rules.character import Look
from game.ui.art.actors import SIZES, Actor, frame, portrait

PACK = """
heads:
  dot: {palette: {h: "#00ff00", r: "#010203"}, pixels: %s}
characters:
  kale: {pl: 5000, look: {head: %s, sprite: %s}}
"""
PIXELS = " ".join(["." * 16] * 8 + ["......hhhhhh", "......hhhrhh", "......hhhhhh"])


def loaded(tmp_path, pixels=PIXELS, head="Dot", sprite="bob"):
    (tmp_path / "a.yaml").write_text(PACK % (pixels, head, sprite))
    return load([tmp_path / "a.yaml"])


def colours(image):
    return {pixel for row in image.rows for pixel in row}


def test_a_drawn_head_keeps_its_one_odd_pixel_at_every_size(tmp_path):
    catalogue = loaded(tmp_path)
    kale = Actor("kale", "Kale", catalogue.characters["kale"].look)
    for size in SIZES:
        assert {0x00FF00, 0x010203} <= colours(frame(catalogue, kale, size=size).image)
    assert 0x010203 in colours(portrait(catalogue, kale, 24))
    dyed = colours(frame(catalogue, replace(kale, look=Look(head="dot", hair="#0000ff"))).image)
    assert 0x0000FF in dyed and 0x00FF00 not in dyed
    ape = replace(kale, form=catalogue.forms["oozaru"])
    assert 0x010203 not in colours(frame(catalogue, ape, size=32).image)


def test_a_head_that_cannot_be_worn_is_reported(tmp_path):
    with pytest.raises(BadFile, match="Did you mean 'dot'"):
        loaded(tmp_path, head="dott")
    with pytest.raises(BadFile, match="at most 16 pixels"):
        loaded(tmp_path, pixels="h" * 17)


def test_an_older_pack_may_keep_its_anchors_under_heads(tmp_path):
    text = "heads: {a: &a {sprite: bob}}\ncharacters: {kale: {pl: 1, look: *a}}"
    (tmp_path / "a.yaml").write_text(text)
    assert load([tmp_path / "a.yaml"]).characters["kale"].look.sprite == "bob"
