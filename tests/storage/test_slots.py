import errno
import json
import os

import pytest

from game.storage import slots as slots_module
from game.storage.slots import DamagedSave, Save, SlotError, Slots
from tests.tools.kills import kill_while_saving


def save_on(day, name="[/b]Zoë"):
    return Save(name, day, 5000, 1000.0 + day, {"day": day})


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


def test_a_new_campaign_never_takes_a_used_name(slots):
    assert [slots.free_name(name) for name in ("Zoë", "悟空", "NUL")] == [
        "zoe-2",
        "saiyan",
        "saiyan",
    ]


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
    with slots.open("zoe") as slot:
        with pytest.raises(DamagedSave, match=r"zoe\.json"):
            slot.load()
        assert slot.last_good() == save_on(1)
        assert slot.restore().read_bytes() == damage
        assert slot.load() == save_on(1)


def test_a_newer_save_is_refused_and_left_alone(slots):
    path = slots.path("zoe")
    newer = path.read_text("utf-8").replace('"version": 1', '"version": 99')
    path.write_text(newer, "utf-8")
    with slots.open("zoe") as slot, pytest.raises(SlotError, match="newer"):
        slot.load()
    assert path.read_text("utf-8") == newer


def test_an_older_save_goes_through_its_migrations(slots, monkeypatch):
    monkeypatch.setattr(slots_module, "VERSION", 2)
    monkeypatch.setitem(slots_module.MIGRATIONS, 1, lambda row: {**row, "pl": row["pl"] + 1})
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
    assert json.loads(file.read_bytes())["save"]["1"]["version"] == 1
    with slots.open(slots.take_in(file)) as copy:
        assert (copy.name, copy.load(), copy.fight.read_text()) == (
            "zoe-2",
            save_on(2),
            "half a fight",
        )
    with pytest.raises(SlotError, match="in use"):
        slots.take_in(file, "zoe")
    assert slots.take_in(file, "zoe", replace=True) == "zoe"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_kill_in_a_write_loses_nothing_and_leaves_no_lock(tmp_path):
    assert kill_while_saving(tmp_path, kills=10).lost == 0
