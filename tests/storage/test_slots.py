import errno
import json
import os

import pytest

from game.storage import save_file
from game.storage.slots import DamagedSave, LoneBackup, SlotError, Slots
from tests.support.kills import kill_while_saving
from tests.support.saves import edit_campaign, save_on


@pytest.fixture
def slots(home):
    slots = Slots(home)
    with slots.open("zoe") as slot:
        slot.save(save_on(1))
        slot.save(save_on(2))
    return slots


def test_a_save_comes_back_whole_and_lists_last_played_first(slots):
    with slots.open("other") as slot:
        assert slot.load() is None
        slot.save(save_on(9))
    assert list(slots.all().items()) == [("other", save_on(9)), ("zoe", save_on(2))]


@pytest.mark.parametrize(
    ("hero", "name"), [("Zoë", "zoe-2"), ("悟空", "saiyan"), ("NUL", "saiyan")]
)
def test_a_new_campaign_never_takes_a_used_name(slots, hero, name):
    with slots.open_new(hero) as slot:
        assert slot.name == name


def test_a_lone_backup_is_listed_and_its_name_is_not_free(slots, tmp_path):
    slots.path("zoe").unlink()
    (listed,) = slots.all().values()
    assert isinstance(listed, LoneBackup) and listed.day == 1
    slots.export("zoe", tmp_path / "out.json")
    with pytest.raises(SlotError, match="in use"):
        slots.import_save(tmp_path / "out.json", "zoe")
    assert slots.import_save(tmp_path / "out.json") == "zoe-2"
    with slots.open("zoe") as slot:
        with pytest.raises(DamagedSave, match="missing"):
            slot.load()
        assert slot.restore() is None
        assert slot.load() == save_on(1)


@pytest.mark.parametrize("name", ["zoe.json", "zoe.json.bak"])
@pytest.mark.parametrize("damage", ["empty", "newer", "impossible"])
def test_a_save_keeps_any_file_that_it_cannot_read(slots, home, name, damage):
    file, told = home / name, []
    with slots.open("zoe") as slot:
        slot.load()
        if damage == "impossible":
            edit_campaign(file, day=0)
        else:
            newer = file.read_bytes().replace(b'"version": 2', b'"version": 3')
            file.write_bytes(newer if damage == "newer" else b"")
        unreadable, slot.on_set_aside = file.read_bytes(), told.append
        slot.save(save_on(3))
        assert slot.load() == save_on(3) and slot.last_good()
    assert told == [home / f"{name}.damaged-1"] and told[0].read_bytes() == unreadable


@pytest.mark.parametrize(
    "change", [{"voyage": 10**9}, {"flags": ["\ud800"]}, {"flags": ["x" * 2_000_000]}, {"day": 0}]
)
def test_a_save_that_would_not_open_is_never_written(slots, change):
    unopenable = save_on(3)
    unopenable.campaign.update(change)
    with slots.open("zoe") as slot:
        with pytest.raises(OSError, match="would not open again"):
            slot.save(unopenable)
        assert slot.load() == save_on(2)


@pytest.mark.parametrize(
    "name", ["../up", "/abs", "a/b", "a\\b", "", ".", ".hidden", "nul", "a\n", "x" * 300]
)
def test_a_slot_name_cannot_leave_the_folder(slots, name):
    with pytest.raises(SlotError, match="A slot's name"):
        slots.open(name)


def test_a_slot_is_open_in_one_game_at_a_time(slots):
    with slots.open("zoe"), pytest.raises(SlotError, match="another copy"):
        slots.open("zoe")
    slots.open("zoe").close()


@pytest.mark.parametrize(
    "damage",
    [b"", b"{", b"\xff\x00", b"[]", b"{}", b'{"save": {"1": {"version": 1}}}', b"[" * 100_000],
)
def test_a_damaged_save_is_kept_and_the_backup_restored(slots, damage):
    slots.path("zoe").write_bytes(damage)
    assert "its backup, of day 1" in str(slots.all()["zoe"])
    with slots.open("zoe") as slot:
        with pytest.raises(DamagedSave, match=r"zoe\.json"):
            slot.load()
        assert slot.last_good() == save_on(1)
        assert slot.restore().read_bytes() == damage
        assert slot.load() == save_on(1)


def test_a_newer_save_is_refused_and_left_alone(slots):
    path = slots.path("zoe")
    newer = path.read_text("utf-8").replace(f'"version": {save_file.VERSION}', '"version": 99')
    path.write_text(newer, "utf-8")
    with slots.open("zoe") as slot, pytest.raises(SlotError, match="newer"):
        slot.load()
    assert path.read_text("utf-8") == newer


def test_an_older_save_goes_through_its_migrations(slots, monkeypatch):
    today = save_file.VERSION
    monkeypatch.setattr(save_file, "VERSION", today + 1)
    monkeypatch.setitem(save_file.MIGRATIONS, today, lambda row: {**row, "pl": row["pl"] + 1})
    assert slots.all()["zoe"].pl == 5001


def test_a_full_disk_keeps_the_old_save_and_a_retry_works(slots, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with slots.open("zoe") as slot:
        slot.load()
        with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
            patch.setattr(os, "fsync", full)
            slot.save(save_on(3))
        assert slots.all() == {"zoe": save_on(2)}
        slot.save(save_on(3))
    assert slots.all() == {"zoe": save_on(3)}


def test_export_and_import_carry_a_fight_and_replace_nothing_unasked(slots, tmp_path):
    file = tmp_path / "out.json"
    with slots.open("zoe") as slot:
        slot.fight.write_text("half a fight")
    slots.export("zoe", file)
    assert json.loads(file.read_bytes())["save"]["1"]["version"] == 2
    with slots.open(slots.import_save(file)) as copy:
        assert (copy.name, copy.load(), copy.fight.read_text()) == (
            "zoe-2",
            save_on(2),
            "half a fight",
        )
    with pytest.raises(SlotError, match="in use"):
        slots.import_save(file, "zoe")
    assert slots.import_save(file, "zoe", replace=True) == "zoe"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_in_a_write_loses_nothing_and_leaves_no_lock(tmp_path):
    assert kill_while_saving(tmp_path, kills=10).lost == 0
