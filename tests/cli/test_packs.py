"""`fivecount packs`, and the order and switches that it stores."""

import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest
from filelock import FileLock

from game.cli import main
from game.storage import pack_library
from game.storage.home import Home
from game.storage.pack_library import PackLibrary
from game.storage.slots import Slots

SAMPLES = Path(__file__).parents[1] / "samples"
ZAP = "moves: {zap: {pl: %d}}\n"


@pytest.fixture(autouse=True)
def shipped(monkeypatch):
    """The packs that come with the game: none, unless a test adds one."""
    packs = []
    monkeypatch.setattr(pack_library, "shipped_packs", lambda: packs)
    return packs


@pytest.fixture
def packs(capsys):
    def packs(*words):
        return main(["packs", *map(str, words)]), *capsys.readouterr()

    return packs


@pytest.fixture
def write(tmp_path):
    def write(name, text=""):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def library():
    return PackLibrary(Home.locate())


def states():
    return [(pack.id, pack.enabled) for pack in library().all()]


def test_packs_that_were_there_keep_their_order_and_an_added_one_is_last(packs, write):
    for name in ("Zed/a.yaml", "kale.yaml", "kale-tweak.yaml"):
        write(f"home/mods/{name}")
    assert packs("add", write("aaa.yml", "pack: {name: First?}"))[0] == 0
    assert packs("disable", "KALE")[0] == 0
    assert json.loads(packs("list", "--json")[1]) == [
        {"id": "kale-tweak", "name": "kale-tweak", "enabled": True},
        {"id": "kale", "name": "kale", "enabled": False},
        {"id": "Zed", "name": "Zed", "enabled": True},
        {"id": "aaa", "name": "First?", "enabled": True},
    ]


def test_an_export_installs_elsewhere_with_its_notes(packs, write, home, tmp_path):
    write("home/mods/saga/moves/zap.yaml", ZAP % 7)
    write("home/mods/saga/README.md", "Enjoy.")
    write("home/mods/saga/.secret", "Mine.")
    assert packs("export", "saga", tmp_path / "saga.zip")[0] == 0
    assert zipfile.ZipFile(tmp_path / "saga.zip").namelist() == [
        "saga/moves/zap.yaml",
        "saga/README.md",
    ]
    shutil.rmtree(home)
    assert packs("add", tmp_path / "saga.zip")[:2] == (0, "Added saga.\n")
    assert [path.name for path in (home / "mods").iterdir()] == ["saga.zip"]
    assert main(["content", "show", "moves", "zap"]) == 0


def test_an_export_never_overwrites_writing(packs, write, home):
    mine, notes = write("home/mods/kale.yaml", ZAP % 1), write("notes.txt", "Mine.")
    for file in (mine, notes, home / "packs.db"):
        assert packs("export", "kale", file)[0] == 1
    assert (mine.read_text(), notes.read_text()) == (ZAP % 1, "Mine.")


def test_removing_or_replacing_keeps_every_version(packs, write, home):
    write("home/mods/kale.yaml", ZAP % 1)
    write("home/mods/last.yaml")
    newer = write("kale/zap.yaml", ZAP % 2).parent
    status, _, err = packs("add", newer)
    assert status == 1 and "--replace" in err
    assert packs("add", newer, "--replace")[0] == 0
    assert states() == [("kale", True), ("last", True)]
    assert packs("remove", "kale")[0] == 0
    write("home/mods/kale.yaml", ZAP % 3)
    way_back = packs("remove", "kale")[1].split("fivecount packs ")[1].split()
    kept = sorted(path.read_text() for path in (home / "removed-packs").rglob("*.yaml"))
    assert kept == [ZAP % 1, ZAP % 2, ZAP % 3]
    assert packs(*way_back)[0] == 0 and (home / "mods/kale.yaml").read_text() == ZAP % 3


@pytest.mark.parametrize("failing", [(os, "fsync"), (Path, "rename")])
def test_a_failed_add_leaves_mods_as_it_was(packs, write, home, monkeypatch, failing):
    def full(*_):
        raise OSError(28, "No space left on device")

    write("home/mods/kale.yaml", ZAP % 1)
    monkeypatch.setattr(*failing, full)
    status, _, err = packs("add", write("kale.yaml", ZAP % 2), "--replace")
    assert status == 1 and "No space" in err
    assert [path.read_text() for path in (home / "mods").iterdir()] == [ZAP % 1]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("bad.yaml", "moves: {zap: {}}", "bad.yaml:1: moves.zap.pl"),
        ("needy.yaml", "pack: {needs: base}", "needs the pack 'base'"),
        ("empty/notes.md", "", "no .yaml file"),
    ],
)
def test_a_pack_that_would_not_load_is_not_added(packs, write, home, tmp_path, name, text, cause):
    write(name, text)
    status, _, err = packs("add", tmp_path / Path(name).parts[0])
    assert status == 1 and cause in err and not home.exists()


@pytest.mark.parametrize(
    ("name", "installed"),
    [("kale.yaml.txt", "kale.yaml"), ("#1.yml", "1.yml"), ("aux.yaml", "pack-aux.yaml")],
)
def test_an_added_file_gets_a_name_that_loads_anywhere(packs, write, home, name, installed):
    assert packs("add", write(name, ZAP % 1))[0] == 0
    assert library().switched_on() == [home / "mods" / installed]


def test_a_pack_brings_on_what_it_needs(packs, write, shipped):
    shipped.append(write("own/base/a.yaml", ZAP % 1).parent)
    extra = write("extra.yaml", "pack: {needs: base}\ncharacters: {x: {pl: 9, moves: zap}}")
    assert main(["content", "check", str(extra)]) == 0
    assert "needs them: base" in packs("add", extra)[1]
    assert "need it: extra" in packs("disable", "base")[1]
    assert "broken" in packs("list")[1]
    assert packs("enable", "extra")[0] == 0 and states() == [("base", True), ("extra", True)]
    status, _, err = packs("remove", "base")
    assert status == 1 and "packs disable base" in err and shipped[0].exists()


def test_packs_of_one_name_are_told_apart(write, shipped):
    shipped.append(write("own/kale/a.yaml").parent)
    for name in ("kale/a.yaml", "kale.yaml", "kale.zip"):
        write(f"home/mods/{name}")
    assert states() == [
        ("built-in-kale", False),
        ("kale", True),
        ("kale.yaml", True),
        ("kale.zip", False),  # or it would undo the edits made to what it was unzipped to
    ]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("kale.yaml.txt", "named 'kale.yaml'"),
        ("pack/kale.yml.rtf", "named 'kale.yml'"),
        ("saga.rar", "Unpack it"),
        ("kale", "ending in .yaml"),
    ],
)
def test_a_file_that_is_passed_over_is_named(write, capsys, name, advice):
    for each in (name, "README.txt", "kale.yaml.bak"):
        write(f"home/mods/{each}", ZAP % 1)
    assert main(["content", "check"]) == 0
    [line] = capsys.readouterr().err.splitlines()
    assert Path(name).name in line and advice in line


def test_the_first_format_of_the_choices_still_opens(write, home, shipped):
    shipped.append(write("own/extra/a.yaml").parent)
    for name in "abcd":
        write(f"home/mods/{name}.yaml")
    shutil.copy(SAMPLES / "packs-v1.db", home / "packs.db")
    assert states() == [("extra", True), ("b", True), ("c", False), ("a", True), ("d", True)]
    assert Slots(home).all() == {}


def test_two_copies_keep_each_others_choices(write):
    for name in "abc":
        write(f"home/mods/{name}.yaml")
    one, other = library(), library()
    a, b, _ = one.all()
    other.reorder(lambda packs: packs[::-1])
    other.switch([b], on=False)
    one.switch([a], on=False)
    assert states() == [("c", True), ("b", False), ("a", False)]


def test_a_copy_waits_for_the_lock_and_then_says_so(packs, write, home, monkeypatch):
    write("home/mods/a.yaml")
    monkeypatch.setattr("game.storage.locks.WAIT", 0)
    with FileLock(home / ".packs.db.lock"):
        status, _, err = packs("disable", "a")
    assert status == 1 and "Another copy" in err and states() == [("a", True)]


@pytest.mark.parametrize("text", ["", "{}", '{"packs": {"1": {"version": 1, "order": 3}}}'])
def test_damaged_choices_are_named_and_kept(packs, write, home, text):
    write("home/mods/a.yaml")
    write("home/packs.db", text)
    assert "damaged" in packs("list")[2]
    assert "kept as" in packs("disable", "a")[2]
    assert (home / "packs.db.damaged-1").read_text() == text and states() == [("a", False)]


def test_choices_from_a_newer_game_are_left_alone(packs, write):
    write("home/mods/a.yaml")
    file = write("home/packs.db", newer := '{"packs": {"1": {"version": 2}}}')
    status, _, err = packs("disable", "a")
    assert status == 1 and "newer" in err and file.read_text() == newer
