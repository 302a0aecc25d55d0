"""6.6: Shock Wave. Its answers are a row of test_defence_table.py."""

from tests.support.ring import dealt, fight


def test_it_starts_at_300_feels_the_gap_and_is_paid_for():
    ring = fight("A: shock wave []", a={"pl": 7000})
    assert (ring.b.hp, ring.a.energy) == (690, 900)


def test_it_burns_pl_when_energy_is_short():
    ring = fight("A: shock wave [shock wave]", a={"energy": 0}, b={"energy": 0})
    assert (ring.a.pl, ring.b.pl) == (4000, 4000)


def test_twice_a_match():
    assert dealt("A: shock wave []; B: pass;" * 2 + "A: shock wave!6.6") == 600


def test_another_cancels_it_is_paid_for_and_is_one_of_the_two():
    ring = fight("A: shock wave [shock wave]; B: shock wave []; A: shock wave [shock wave!6.6]")
    assert (ring.hp, ring.b.energy) == ((700, 700), 800)
