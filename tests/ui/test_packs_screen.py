import zipfile

import pytest

from game.content.loader import load
from game.storage import pack_library
from game.workshop.typed_paths import completions, path_meant
from tests.support.player import playing


@pytest.mark.parametrize(
    "typed", ["{}/my saga.zip ", "'{}/my saga.zip'", "{}/my\\ saga.zip", "file://{}/my%20saga.zip"]
)
def test_a_dragged_file_is_understood(tmp_path, typed):
    assert path_meant(typed.format(tmp_path)) == tmp_path / "my saga.zip"


def test_only_packs_and_folders_complete_a_path(tmp_path):
    (tmp_path / "Sagas").mkdir()
    for name in ("saga.zip", "saga.png", "other.zip"):
        (tmp_path / name).touch()
    assert [path.name for path in completions(f"{tmp_path}/sa")] == ["saga.zip", "Sagas"]


async def test_a_newcomer_mends_orders_switches_and_shares_packs(home, tmp_path, monkeypatch):
    monkeypatch.setattr(pack_library, "shipped_packs", list)
    monkeypatch.setattr("game.workshop.typed_paths._downloads", lambda: tmp_path)
    (home / "mods").mkdir(parents=True)
    (home / "mods" / "kale.yaml.txt").write_text("characters: {kale: {pl: 5000}}")
    with zipfile.ZipFile(tmp_path / "tweak.zip", "w") as archive:
        archive.writestr("a.yaml", "pack: {name: '[/b]Tweak'}\ncharacters: {kale: {pl: 9000}}")

    async with playing(load()) as player:

        def pl():
            return player.app.catalogue.characters["kale"].pl

        assert "Pack left out: kale.yaml.txt" in player.text
        await player.press("p", "enter")
        assert pl() == 5000
        await player.press("a", "enter")
        assert pl() == 9000 and "● [/b]Tweak" in player.text and "kale: pl (kale)" in player.text
        await player.press("u")
        assert pl() == 5000 and "Changed by later packs" in player.text
        await player.press("down", "enter")
        assert pl() == 9000 and "1 of 2 on" in player.text
        await player.press("e", "enter", "x", "enter")
        assert zipfile.ZipFile(tmp_path / "kale.zip").namelist() == ["kale/kale.yaml"]
        assert (home / "removed-packs" / "kale.yaml").exists() and "1 of 1 on" in player.text
