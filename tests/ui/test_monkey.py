import pytest

from tests.support.monkey import DOORS, awkward_catalogue, monkey


@pytest.mark.parametrize("seed", range(len(DOORS)))
async def test_a_monkey_finds_no_crash_or_dead_screen(tmp_path, seed):
    assert await monkey(awkward_catalogue(tmp_path), seed, steps=60)
