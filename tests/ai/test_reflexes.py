from random import Random
from statistics import mean

import pytest

from game.ai.combos import invent, strain
from game.content.definitions.difficulty import Hands
from tests.support.ai_fights import FOE, PLAYER, Dojo, thinker

EASY, HARD = "LP LP LP LP LP LP", "LP RK LK RP RK LP"
UNARMED = {"moves": (), "hp": 9000, "energy": 0}


def dodges(hands, seed):
    dojo = Dojo(
        UNARMED, {"moves": ("anvil",), "pl": 60_000}, first=PLAYER, foe=thinker(seed, hands)
    )
    return dojo.answer_to("anvil")


@pytest.mark.parametrize(
    ("wpm", "least", "most"), [(40, 1.5, 2.3), (75, 3.6, 4.4), (110, 5.4, 6.5)]
)
def test_speed_sets_the_dodges_in_a_classic_count(wpm, least, most):
    counts = [dodges(Hands(wpm=wpm), seed).count("dodge") for seed in range(60)]
    assert least < mean(counts) < most
    assert len(set(counts)) > 1


def test_typos_are_near_misses():
    typed = {word for seed in range(10) for word in dodges(Hands(typos=0.1), seed)}
    assert len(typed) > 2
    assert all(set(word) == set("dodge") for word in typed)


def test_a_slow_reaction_leaves_no_time():
    assert dodges(Hands(reaction=10), 0) == []


def missed(combos, seeds=60, intellect=25):
    """Strikes of the last combo that land, on average."""
    hands, totals = Hands(wpm=70), []
    for seed in range(seeds):
        ann = {**UNARMED, "intellect": intellect}
        dojo = Dojo(ann, first=PLAYER, foe=thinker(seed, hands, lapses=1))
        for combo in combos:
            before = dojo.fight.sides[FOE].hp
            dojo.answer_to(combo)
            dojo.recorded.say(FOE, "pass")
        totals.append((before - dojo.fight.sides[FOE].hp) / 50)
    return mean(totals)


def test_a_combo_that_is_harder_to_read_is_missed_more():
    assert missed([HARD]) > missed([EASY]) + 0.7


def test_a_repeated_combo_gets_learned():
    assert missed([HARD] * 3) < missed([EASY, EASY, HARD]) - 0.7


def test_a_longer_wind_up_makes_a_combo_easier():
    assert missed([HARD], intellect=300) < missed([HARD]) - 0.5


def test_cunning_throws_harder_combos():
    def hardness(tries):
        return mean(sum(strain(invent(6, tries, Random(seed)))) for seed in range(50))

    assert hardness(12) > hardness(1) + 0.7
