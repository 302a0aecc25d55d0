"""`pack:`, and the packs that come with the game."""

from pathlib import Path

import pytest

from game.content.layers import read_pack
from game.content.loader import load
from game.content.packs import shipped_packs
from game.content.problems import BadFile
from game.storage.home import Home
from game.storage.pack_library import PackLibrary

BASE = "pack: {name: The Base}\nmoves: {zap: {pl: 100}}"
EXTRA = "pack: {needs: [%s]}\nmoves: {zap: {pl: 200}}"


def test_the_manifest_is_gathered_from_all_the_files(write):
    write("pack: {name: Saga, author: Me, version: 1.10, needs: a}", "saga/1.yaml")
    folder = write("pack: {about: Long., needs: [b]}", "saga/2.yaml").parent
    pack = read_pack(folder).manifest.pack
    assert (pack.name, pack.author, pack.version, pack.about) == ("Saga", "Me", "1.10", "Long.")
    assert pack.needs == ("a", "b")


@pytest.mark.parametrize("need", ["base", "the base"])
def test_what_a_pack_needs_loads_before_it(write, need):
    mods = [write(EXTRA % need, "a.yaml"), write(BASE, "base.yaml")]
    assert load(mods=mods).moves["zap"].pl == 200


def test_packs_that_need_each_other_both_load(write):
    mods = [write(EXTRA % "b", "a.yaml"), write(EXTRA % "a", "b.yaml")]
    assert not load(mods=mods).left_out


def test_a_pack_is_left_out_with_the_one_that_it_needs(write):
    extra = write(EXTRA % "base", "a.yaml")
    catalogue = load(mods=[extra, write(BASE + "\nforms: {x: {}}", "base.yaml")])
    assert "zap" not in catalogue.moves
    assert "needs the pack 'base'" in catalogue.left_out[-1].cause
    with pytest.raises(BadFile, match="needs the pack 'base'"):
        load([extra])


def test_a_shipped_pack_is_off_until_it_is_switched_on(catalogue):
    pack, *_ = shipped_packs()
    files = {place.file for places in catalogue.stack.sources.values() for place in places}
    assert not any(Path(file).is_relative_to(pack) for file in files)
    library = PackLibrary(Home.locate())
    assert library.switched_on() == []
    library.switch([library.find(pack.name)], on=True)
    assert library.switched_on() == [pack]
