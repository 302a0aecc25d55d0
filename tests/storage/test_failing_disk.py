"""Each step of each storage operation fails in turn. What is left is the old or the new, whole."""

import os
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest

from game.storage.atomic import set_aside, write_atomically
from game.storage.save_file import read_save, write_save
from game.storage.settings import Settings, SettingsFile
from game.storage.slots import DamagedSave, Slots
from game.workshop.files import EditedFile
from tests.support.failing_disk import FAILURES, Disk, SuddenStop
from tests.support.saves import save_on

RUBBISH = b"{ unreadable"


class Operation(NamedTuple):
    prepare: Callable[[Path], object]
    act: Callable[[Path], object]
    look: Callable[[Path], object]
    old: object
    new: object


def playing(folder):
    """Day 2 in the middle of a fight, with day 1 as the backup, and two files to import."""
    with Slots(folder).open("zoe") as slot:
        slot.save(save_on(1))
        slot.save(save_on(2))
        slot.fight.write_text("old fight")
    for name, fight in (("fighting", "new fight"), ("resting", "")):
        write_save(folder / f"{name}.export", replace(save_on(9), extras={"fight": fight}))


def spoiled(name, lone=False):
    def prepare(folder):
        playing(folder)
        if lone:
            (folder / name).unlink()
        else:
            (folder / name).write_bytes(RUBBISH)

    return prepare


def in_slot(action, name="zoe"):
    def act(folder):
        with Slots(folder).open(name) as slot:
            action(slot)

    return act


def campaign(folder, name="zoe"):
    """The day and the fight that a player finds, taking the backup if it is offered."""
    slots = Slots(folder)
    if name not in slots.all():
        return None
    with slots.open(name) as slot:
        try:
            save = slot.load()
        except DamagedSave:
            slot.restore()
            save = slot.load()
        assert save == save_on(save.day)
        return save.day, slot.fight.read_text() if slot.fight.exists() else ""


def other_campaign(folder):
    assert campaign(folder) == (2, "old fight")
    return campaign(folder, "other")


def importing(file, slot="zoe"):
    return lambda folder: Slots(folder).import_save(folder / f"{file}.export", slot, replace=True)


def exported(folder):
    save = read_save(folder / "fighting.export")
    return save.day, save.extras["fight"]


def set_hard(folder):
    SettingsFile(folder / "s.db").write(Settings(difficulty="hard"))


def settings(folder):
    read = SettingsFile(folder / "s.db").read()
    return read.bell, read.difficulty


def file_holding(name, data):
    return lambda folder: (folder / name).write_bytes(data)


def text_of(name):
    return lambda folder: (folder / name).read_text() if (folder / name).exists() else None


save_day_3 = in_slot(lambda slot: slot.save(save_on(3)))
restore = in_slot(lambda slot: slot.restore())
DAY_1, DAY_2, DAY_3 = ((day, "old fight") for day in (1, 2, 3))
IMPORTED = (9, "new fight")

OPERATIONS = {
    "first save": Operation(lambda folder: None, save_day_3, campaign, None, (3, "")),
    "save": Operation(playing, save_day_3, campaign, DAY_2, DAY_3),
    "save over damage": Operation(spoiled("zoe.json"), save_day_3, campaign, DAY_1, DAY_3),
    "save, backup damaged": Operation(spoiled("zoe.json.bak"), save_day_3, campaign, DAY_2, DAY_3),
    "restore": Operation(spoiled("zoe.json"), restore, campaign, DAY_1, DAY_1),
    "restore a lone backup": Operation(spoiled("zoe.json", True), restore, campaign, DAY_1, DAY_1),
    "delete": Operation(playing, in_slot(lambda slot: slot.delete()), campaign, DAY_2, None),
    "import": Operation(playing, importing("fighting", "other"), other_campaign, None, IMPORTED),
    "replace": Operation(playing, importing("fighting"), campaign, DAY_2, IMPORTED),
    "replace, no fight": Operation(playing, importing("resting"), campaign, DAY_2, (9, "")),
    "replace damage": Operation(
        spoiled("zoe.json"), importing("fighting"), campaign, DAY_1, IMPORTED
    ),
    "export": Operation(
        playing,
        lambda folder: Slots(folder).export("zoe", folder / "fighting.export"),
        exported,
        IMPORTED,
        DAY_2,
    ),
    "record a fight": Operation(
        playing,
        in_slot(lambda slot: write_atomically(slot.fight, "longer fight")),
        campaign,
        DAY_2,
        (2, "longer fight"),
    ),
    "set a fight aside": Operation(
        file_holding("a.fight", RUBBISH),
        lambda folder: set_aside(folder / "a.fight"),
        text_of("a.fight"),
        RUBBISH.decode(),
        None,
    ),
    "settings": Operation(
        lambda folder: SettingsFile(folder / "s.db").write(Settings(bell=True)),
        set_hard,
        settings,
        (True, "normal"),
        (True, "hard"),
    ),
    "settings over damage": Operation(
        file_holding("s.db", RUBBISH), set_hard, settings, (False, "normal"), (False, "hard")
    ),
    "workshop": Operation(
        file_holding("a.yaml", b"# old"),
        lambda folder: EditedFile(folder / "a.yaml").save("# new"),
        text_of("a.yaml"),
        "# old",
        "# new",
    ),
}


def rubbish_in(folder):
    return sum(path.read_bytes() == RUBBISH for path in folder.iterdir())


@pytest.mark.parametrize("failure", FAILURES)
@pytest.mark.parametrize("name", OPERATIONS)
def test_a_failure_at_any_step_leaves_the_old_or_the_new(tmp_path, monkeypatch, name, failure):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # only to save time
    operation = OPERATIONS[name]
    for step in count():
        (folder := tmp_path / str(step)).mkdir()
        operation.prepare(folder)
        unreadable = rubbish_in(folder)
        with Disk(step, failure).in_use() as disk:
            try:
                operation.act(folder)
                allowed = [operation.new]
            except OSError:
                allowed = [operation.old, operation.new] if name == "delete" else [operation.old]
            except SuddenStop:
                allowed = [operation.old, operation.new]
        assert operation.look(folder) in allowed, disk.steps[: step + 1]
        assert rubbish_in(folder) == unreadable, disk.steps[: step + 1]
        if not disk.failed:
            break
    assert step >= 2


def test_the_new_file_is_synced_before_the_swap_and_the_folder_after(tmp_path):
    with Disk().in_use() as disk:
        write_atomically(tmp_path / "file", "text")
    assert disk.steps == ["create", "write", "sync", "replace", "sync folder"]


def test_opening_a_slot_clears_the_drafts_of_killed_writes(tmp_path):
    with Disk(1, "sudden stop").in_use(), pytest.raises(SuddenStop):
        save_day_3(tmp_path)
    assert list(tmp_path.glob(".*.tmp"))
    Slots(tmp_path).open("zoe").close()
    assert not list(tmp_path.glob(".*.tmp"))


@pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")
def test_a_replaced_file_keeps_its_permissions_and_the_link_to_it(tmp_path):
    (file := tmp_path / "file").touch(0o600)
    (tmp_path / "link").symlink_to(file)
    write_atomically(tmp_path / "link", "text")
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("text", 0o600)


def test_text_that_utf_8_cannot_hold_is_refused_unchanged(tmp_path):
    with pytest.raises(OSError, match="broken character"):
        write_atomically(tmp_path / "file", "\ud800")
    assert not list(tmp_path.iterdir())
