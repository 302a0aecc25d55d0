"""When abilities fire, in what order, and what `if` and `uses` hold back."""

import pytest

from game.rules.engine import begin
from game.rules.events import AbilityFired
from game.rules.match import Start
from tests.support.ability_fights import spar
from tests.support.ring import PLAIN


def fired(ring):
    return [event.ability.id for event in ring.recorded.events if isinstance(event, AbilityFired)]


def marker(when, more=""):
    return f"x: {{when: {when}, do: {{pl: 1}}, {more}}}"


def test_start_and_the_openers_first_turn_reach_the_log_and_begin():
    abilities = """
        roar: {name: Roar, when: start, do: {pl: 500}}
        drain: {name: Drain, when: turn, do: {energy: -10}}
    """
    ring = spar(abilities, a="drain roar", b="roar drain")
    assert ring.said == ["Ann's Roar: +500 PL.", "Bo's Roar: +500 PL.", "Ann's Drain: −10 energy."]
    assert [side.energy for side in begin(ring.now.match).sides] == [990, 1000]


def test_the_first_turn_still_has_no_regen():
    ring = spar(marker("turn"), a="x", ann={"regen": 50}, starts=(Start(energy=0), Start()))
    assert ring.a.energy == 0


@pytest.mark.parametrize(
    ("when", "bearer", "script", "times"),
    [
        ("turn", "a", "A: pass; B: pass; A: pass", 2),
        ("turn", "b", "A: saurken", 1),
        ("hits", "a", "A: zap []", 1),
        ("hits", "a", "A: zap [zanzoken]", 0),
        ("hits", "a", "A: multi zap [] []", 2),
        ("hits", "b", "A: zap [counter zap] []", 1),
        ("hurt", "b", "A: COMBO [LP]", 1),
        ("hurt", "b", "A: zap [dodge dodge dodge dodge dodge dodge]", 0),
        ("hurt", "b", "A: solar flare []", 0),
        ("untouched", "b", "A: COMBO [COMBO]", 1),
        ("untouched", "b", "A: zap [zanzoken]", 1),
        ("untouched", "b", "A: zap [zap]", 0),
        ("untouched", "b", "A: zap []", 0),
        ("untouched", "b", "A: solar flare [sense]", 0),
        ("untouched", "b", "A: solar flare []", 0),
        ("untouched", "b", "A: orb [deflect deflect deflect] []", 1),
        ("hits", "b", "A: orb [deflect deflect deflect] []", 1),
    ],
)
def test_a_trigger_fires_at_its_moment(when, bearer, script, times):
    assert len(fired(spar(marker(when), script, **{bearer: "x"}))) == times


def test_the_fallen_are_not_hurt():
    ring = spar("x: {when: hurt, do: {hp: 500}}", "A: zap []", b="x", bo={"hp": 300})
    assert (ring.now.outcome.winner, ring.b.hp, fired(ring)) == (0, 0, [])


@pytest.mark.parametrize(
    ("move", "script", "times"),
    [
        ("zap", "A: zap", 1),
        ("zap", "A: big zap []", 0),
        ("zap", "A: multi zap [] []", 1),
        ("zap", "A: needle [counter zap]", 1),
        ("zap", "A: needle [zap]", 1),
        ("bomb", "A: bomb", 0),
        ("bomb", "A: bomb; B: pass; A: bomb", 1),
        ("zanzoken", "A: zanzoken", 1),
        ("ki-barrier", "A: zap [barrier]", 1),
        ("bukujutsu", "B: fly", 1),
    ],
)
def test_used_fires_when_its_move_is_played(move, script, times):
    ring = spar(marker("used"), script, moves=f"{move}: {{abilities: [x]}}")
    assert len(fired(ring)) == times


def test_used_comes_before_the_attack_is_weighed():
    ring = spar("x: {when: used, do: {pl: 2000}}", "A: zap []", moves="zap: {abilities: x}")
    assert ring.b.hp == 690


def test_what_is_played_in_a_count_fires_as_it_closes():
    spikes = "x: {when: used, do: {hp: -1000, to: foe}}"
    ring = spar(spikes, "A: zap [barrier, dodge]", moves="ki-barrier: {abilities: x}")
    assert (ring.hp, ring.now.outcome.winner) == ((0, 900), 1)


def test_a_moves_ability_is_for_that_move_and_does_not_ride_back_on_it():
    moves = "orb: {abilities: x}"
    assert fired(spar(marker("hits"), "A: zap []; B: orb []", moves=moves)) == ["x"]
    assert fired(spar(marker("hits"), "A: orb [deflect deflect deflect] []", moves=moves)) == []


def test_the_attackers_fire_first_then_sheet_form_item_status_and_move_in_turn():
    ids = ["second", "first", "of-form", "of-item", "lent", "of-move"]
    abilities = "".join(f"{id}: {{when: hits, do: {{pl: 1}}}}\n" for id in sorted(ids))
    abilities += "lend: {when: start, do: {give: lent}}\nouch: {when: hurt, do: {pl: 1}}"
    ring = spar(
        abilities,
        "A: kaioken; B: pass; A: zap []",
        a="lend second first second",
        b="ouch",
        ann={"forms": ("kaioken",), "items": {"charm": 2}},
        moves="zap: {abilities: of-move}",
        forms="kaioken: {abilities: of-form}",
        items="charm: {abilities: of-item}",
    )
    assert fired(ring) == ["lend", *ids, "ouch"]


def test_an_effect_fires_no_other_ability():
    abilities = """
        thorns: {when: hurt, do: {hp: -50, to: foe}}
        lend: {when: turn, uses: 1, do: {give: tick}}
        tick: {when: turn, do: {hp: -1}}
    """
    assert fired(spar(abilities, "A: zap []", a="thorns", b="thorns lend")) == ["thorns", "lend"]


def test_one_taken_away_in_the_same_moment_does_not_fire():
    abilities = "cure: {when: turn, do: {remove: x}}\n" + marker("turn")
    assert fired(spar(abilities, a="cure x")) == ["cure"]


def test_if_is_tested_as_each_fires():
    abilities = "drop: {when: turn, do: {hp: -500}}\n" + marker("turn", "if: {hp_at_most: 50%}")
    assert fired(spar(abilities, a="drop x")) == ["drop", "x"]
    assert fired(spar(abilities, a="x drop")) == ["drop"]


def test_uses_are_spent_only_by_firing():
    ability = marker("turn", "uses: 2, if: {round_at_least: 2}")
    assert spar(ability, "A: pass; B: pass;" * 4, a="x").a.pl == 5002


@pytest.mark.parametrize(
    ("holds", "fails"),
    [
        ("hp_at_most: 700", "hp_at_most: 699"),
        ("hp_at_most: 70%", "hp_at_most: 69%"),
        ("hp_at_least: 70%", "hp_at_least: 701"),
        ("energy_at_most: 40%", "energy_at_most: 399"),
        ("energy_at_least: 400", "energy_at_least: 41%"),
        ("round_at_least: 2", "round_at_least: 3"),
        ("attack: ki", "attack: combo"),
        ("attack: wide", "attack: homing"),
        ("has: mark", "has: [mark, other]"),
        ("has: big", "has: kaioken"),
        ("lacks: other", "lacks: big"),
        ("foe: {energy_at_most: 900}", "foe: {hp_at_most: 99%}"),
        ("foe: {attack: ki, has: other}", "foe: {has: mark}"),
        ("hp_at_most: 700, attack: ki", "hp_at_most: 700, attack: wave"),
    ],
)
def test_each_part_of_if(holds, fails):
    abilities = f"""
        mark: {{}}
        other: {{}}
        yes: {{when: hurt, if: {{{holds}}}, do: {{pl: 1}}}}
        no: {{when: hurt, if: {{{fails}}}, do: {{pl: 1}}}}
    """
    ring = spar(
        abilities,
        "A: pass; B: big; A: flood []",
        a="other",
        b="mark yes no",
        bo={"forms": ("big",), **PLAIN},
        forms="big: {multiplier: 1}",
        starts=(Start(), Start(energy=400)),
    )
    assert fired(ring) == ["yes"]


def test_under_standard_nothing_fires_and_the_log_says_so():
    ring = spar(marker("start"), a="x", rules="standard")
    assert (ring.a.pl, ring.said) == (5000, ["Abilities are off under Standard."])
    assert spar(marker("start"), rules="standard").said == []
