"""Any file gives a value or a clear refusal, and whatever is written reads back."""

import json
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.campaign.calendar import days
from game.content.loader import load
from game.play.campaign.saved import content_of, newest_campaign, reopened
from game.storage.save_file import read_save, write_save
from game.storage.saved_state import as_json, from_json
from game.storage.settings import Settings, SettingsFile, Typing
from game.storage.slots import SlotError, Slots
from tests.support.saves import RELEASED_SAVES, SAMPLES, save_on

ANY_TEXT = st.text(st.characters() | st.sampled_from("\ud800\x1b\n[/"), max_size=6)
NUMBERS = st.integers() | st.sampled_from([-1, 0, 1000, 10**6, 10**9, 10**30, 10**400])
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | ANY_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(ANY_TEXT, inner, max_size=3),
    max_leaves=5,
)


@st.composite
def edited(draw, files):
    """One of the files, with one value replaced or removed."""
    tables = json.loads(draw(st.sampled_from(files)).read_bytes())
    (rows,) = tables.values()
    parent = rows["1"]
    if "campaign" in parent and draw(st.integers(0, 4)):
        parent = parent["campaign"]
    while True:
        key = draw(st.sampled_from(list(parent) if type(parent) is dict else range(len(parent))))
        if not (isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 3))):
            break
        parent = parent[key]
    if draw(st.integers(0, 9)):
        parent[key] = draw({int: NUMBERS, str: ANY_TEXT}.get(type(parent[key]), JSON) | JSON)
    else:
        del parent[key]
    return json.dumps(tables).encode()


ANY_FILE = st.binary(max_size=20) | JSON.map(lambda value: json.dumps(value).encode())


@settings(max_examples=100)
@given(edited(RELEASED_SAVES) | ANY_FILE)
@example(b'{"save": {"' + b"1" * 5000 + b'": {}}}')
@example(b'{"save": {"1": {"x": ' + b"[" * 500 + b"]" * 500 + b"}}}")
def test_any_save_is_refused_in_a_line_or_opens_and_saves_again(data):
    catalogue = load()  # as an argument, Hypothesis would spend seconds printing it
    with TemporaryDirectory() as folder, Slots(Path(folder)).open("a") as slot:
        slot.path.write_bytes(data)
        assert list(Slots(Path(folder)).all()) == ["a"]
        try:
            save = slot.load()
        except SlotError as error:
            assert "a.json" in str(error) and str(error).isprintable()
            assert slot.path.read_bytes() == data
            return
        slot.save(save)
        assert slot.load() == save
        campaign = reopened(
            content_of(catalogue, newest_campaign(catalogue)), from_json(save.campaign)
        )
        days.advance(campaign)
        assert as_json(campaign.state)["day"] >= save.campaign.get("day", 1)


@settings(max_examples=60)
@given(ANY_TEXT, NUMBERS, st.floats() | st.floats(0, 2e9), st.lists(ANY_TEXT, max_size=2))
@example("Zoë 悟空", 10**30, 0.1, ["a\nb"])
def test_a_save_reads_back_exactly_or_is_not_written(name, seed, played, flags):
    save = replace(save_on(1, name, flags=flags), played=played)
    save.campaign["seed"] = seed
    with TemporaryDirectory() as folder:
        path = Path(folder, "a.json")
        try:
            write_save(path, save)
        except OSError as error:
            assert "would not open again" in str(error) and not path.exists()
        else:
            assert read_save(path) == save


@settings(max_examples=60)
@given(edited([SAMPLES / "settings-v1.db"]) | ANY_FILE)
@example(b'{"settings": {"' + b"1" * 5000 + b'": {}}}')
def test_any_settings_file_is_read_or_named_and_kept(data):
    with TemporaryDirectory() as folder:
        (path := Path(folder, "s.db")).write_bytes(data)
        file = SettingsFile(path)
        changed = replace(file.read(), rules="changed")
        file.write(changed)
        if file.trouble:
            assert "s.db" in file.trouble
            assert data in [each.read_bytes() for each in Path(folder).iterdir()]
        else:
            assert SettingsFile(path).read() == changed


SPEED = st.floats(0, 10**9)
WORD = st.text(max_size=6)


@settings(max_examples=25)
@given(
    st.builds(
        Settings,
        pace=WORD,
        fitted_wpm=st.none() | SPEED,
        bell=st.booleans(),
        explained=st.lists(WORD, unique=True, max_size=3).map(tuple),
        history=st.lists(st.builds(Typing, SPEED, SPEED, SPEED), max_size=3).map(tuple),
        fights_since_fit=st.integers(-99, 10**20),
        bests=st.dictionaries(WORD, st.integers(0, 10**20), max_size=3),
    )
)
def test_settings_read_back_exactly(written):
    with TemporaryDirectory() as folder:
        SettingsFile(Path(folder, "s.db")).write(written)
        assert SettingsFile(Path(folder, "s.db")).read() == written
