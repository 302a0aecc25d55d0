"""A Saiyan's points, wounds and the like are saved beside `you`, as they were released."""

import json

import pytest

from game.storage.saved_state import as_json, from_json
from tests.support.saves import RELEASED_SAVES, save_on


@pytest.mark.parametrize("sample", RELEASED_SAVES, ids=lambda path: path.stem)
def test_a_save_is_written_with_the_fields_that_it_was_released_with(sample):
    released = json.loads(sample.read_bytes())["save"]["1"]["campaign"]
    written = as_json(from_json(released))
    for old, new in ((released, written), (released["rewind"], written["rewind"])):
        if old:
            assert old.keys() <= new.keys()
            assert old["you"].keys() <= new["you"].keys()
            assert new["you"].keys().isdisjoint(old.keys())


def test_a_bad_field_is_named_as_the_file_has_it():
    good = save_on(1).campaign
    with pytest.raises(ValueError, match="'zeni' is not what belongs"):
        from_json(good | {"zeni": "lots"})
    with pytest.raises(ValueError, match=r"'rewind\.wins' is not what belongs"):
        from_json(good | {"rewind": good | {"wins": None}})
