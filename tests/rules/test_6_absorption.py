"""6.7: Energy Absorption."""

from game.rules.match import Start
from game.rules.techniques.absorption import Absorbed
from tests.support.ring import dealt, fight

DRAINED = (Start(), Start(energy=0))


def test_each_word_takes_off_40_and_gives_as_much_energy():
    b = fight("A: zap [absorb absorb]", starts=DRAINED).b
    assert (b.hp, b.energy) == (780, 80)


def test_energy_stops_at_the_maximum():
    b = fight("A: zap [deflect absorb]").b
    assert (b.hp, b.energy) == (820, 1000)


def test_it_is_a_defence_only():
    assert fight("A: absorb!6.7").up == "A"


def test_each_attack_drawn_on_counts_its_pl_once():
    ring = fight("A: multi big zap [absorb absorb] [absorb]; B: pass; A: zap [dodge]")
    assert ring.b.condition(Absorbed).pl == 4000


def test_a_solar_flare_carries_its_pl():
    ring = fight("A: solar flare [absorb]", starts=DRAINED)
    assert (ring.b.condition(Absorbed).pl, ring.b.energy) == (1500, 40)


def test_it_works_until_it_would_pass_200000():
    # Two attacks a turn, as 33 turns would outlast the match.
    a, b = {"pl": 6000, "energy": 99_999}, {"pl": 6000, "hp": 99_999}
    extra = "A: zanzoken huge [absorb]; A: huge [absorb]; B: pass;"
    ring = fight(extra * 4 + "A: huge [absorb]; B: pass;" * 25, a=a, b=b)
    assert ring.b.condition(Absorbed).pl == 198_000
    ring.then("A: multi big zap [absorb absorb] [absorb!6.7]")
    assert ring.b.condition(Absorbed).pl == 200_000


def test_absorbed_energy_can_pay_for_a_deflect_in_the_same_count():
    assert dealt("A: zap [deflect!3.6, absorb, deflect]", starts=DRAINED) == 180
