from types import SimpleNamespace

import pytest

from game.content.watcher import ContentWatcher
from game.storage.home import Home
from game.storage.pack_library import PackLibrary
from game.workshop.changes import Changes


@pytest.fixture
def workshop(home):
    """Writes files in mods/, by name, and gives the `Changes` for them."""

    def with_files(**texts):
        own = Home.locate()
        own.mods.mkdir(parents=True, exist_ok=True)
        for name, text in texts.items():
            (own.mods / f"{name}.yaml").write_bytes(text.encode())
        watcher = ContentWatcher(PackLibrary(own).switched_on)
        changes = Changes(SimpleNamespace(home=own, watcher=watcher, catalogue=watcher.load()))
        assert not changes.catalogue.left_out
        return changes

    return with_files
