"""The workshop's new files, beside packs that are zipped or switched off."""

import zipfile
from types import SimpleNamespace

from game.content.watcher import ContentWatcher
from game.storage.home import Home
from game.storage.pack_library import PackLibrary
from game.workshop import making
from game.workshop.changes import Changes
from game.workshop.entries import own_place
from game.workshop.files import add_pack


def test_a_change_to_a_zipped_fighter_loads_after_the_zip(home):
    (home / "mods").mkdir(parents=True)
    with zipfile.ZipFile(home / "mods" / "zoo.zip", "w") as archive:
        archive.writestr("a.yaml", "characters: {yak: {pl: 9}}")
    watcher = ContentWatcher(PackLibrary(Home.locate()).switched_on)
    game = SimpleNamespace(home=Home.locate(), watcher=watcher, catalogue=watcher.load())
    making.patch(Changes(game), "characters", game.catalogue.characters["yak"])
    assert own_place(game.catalogue, "characters", "yak")[0].name == "my-yak.yaml"


def test_a_new_file_is_on_though_the_last_of_its_name_was_off(home):
    library = PackLibrary(Home.locate())
    path = add_pack(library.home, "kale", "")
    library.switch(library.all(), on=False)
    path.unlink()
    add_pack(library.home, "kale", "")
    assert library.switched_on() == [path]
