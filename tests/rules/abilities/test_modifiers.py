"""What holds while an ability is borne: `modify`, `words` and `forbids`."""

import pytest

from game.rules.options import options
from game.rules.timing import beat_scale
from tests.support.ability_fights import spar
from tests.support.ring import PLAIN


def last_sum(ring):
    return [line for line in ring.said if " in, damage" in line][-1].partition(". (")[2][:-1]


@pytest.mark.parametrize(
    ("bearer", "fields", "script", "written"),
    [
        ("a", "modify: {damage_dealt: 40}", "A: zap []", "300 + 40 X = 340"),
        ("b", "modify: {damage_dealt: 40}", "A: zap []", "the full 300"),
        ("b", "modify: {damage_taken: -400}", "A: zap []", "300 − 400 X = 0"),
        ("b", "modify: {damage_taken: 40}", "A: zap [barrier]", "(300 + 40 X) ÷ 2 barrier = 170"),
        ("a", "modify: {damage_dealt: 40}", "A: COMBO [LP]", "5 × 50 hit + 40 X = 290"),
        ("a", "modify: {damage_dealt: 40}", "A: COMBO [COMBO]", "all matched = 0"),
        ("b", "modify: {dodge: 10}", "A: zap [dodge fly]", "300 − 2 × 50 dodge − 2 × 10 X = 180"),
        ("b", "modify: {dodge: 10}", "A: flood [dodge]", "300 − 20 dodge − 10 X = 270"),
        ("b", "modify: {dodge: 10}", "A: orb [dodge]", "the full 300"),
        ("b", "modify: {block: -10}", "A: zap [block]", "300 − 30 block + 10 X = 280"),
        ("b", "modify: {block: -99}", "A: zap [block]", "the full 300"),
        ("b", "modify: {deflect: 5}", "A: zap [deflect]", "300 − 80 deflect − 5 X = 215"),
        ("a", "modify: {damage_dealt: 9}, if: {attack: combo}", "A: zap []", "the full 300"),
        ("b", "words: {duck: 70}", "A: zap [DUCK, duck]", "300 − 2 × 70 duck (X) = 160"),
        ("b", "words: {Roll-Away: 70}", "A: orb [roll away]", "300 − 70 roll away (X) = 230"),
        ("b", "words: {duck: 70}", "A: COMBO [LP, duck, RP]", "4 × 50 hit − 70 duck (X) = 130"),
        ("a", "words: {duck: 70}", "A: zap [duck!9]", "the full 300"),
        ("b", "words: {duck: 70}, if: {attack: wide}", "A: zap [duck!9]", "the full 300"),
        ("b", "words: {duck: 70}", "A: saurken; A: zap [duck!6.2]", "the full 300"),
    ],
)
def test_the_sum_names_each_ability_that_changes_it(bearer, fields, script, written):
    assert last_sum(spar(f"x: {{name: X, {fields}}}", script, **{bearer: "x"})) == written


def test_a_fall_has_no_gap_and_so_no_modifier_or_word():
    ability = "x: {modify: {damage_dealt: 40, damage_taken: 40}, words: {duck: 70}}"
    ring = spar(ability, "A: COMBO [LP RP]; B: pass; A: drop [duck!9]", a="x", b="x", bo=PLAIN)
    assert last_sum(ring) == "the full 300"


def test_a_returned_blast_has_the_deflectors_abilities_and_not_its_own():
    abilities = "x: {name: X, modify: {damage_dealt: 40}}\ny: {name: Y, modify: {damage_dealt: 7}}"
    ring = spar(
        abilities, "A: orb [deflect deflect deflect] []", b="y", moves="orb: {abilities: x}"
    )
    assert last_sum(ring) == "300 + 7 Y = 307"


def test_of_two_offers_of_a_word_the_better_holds():
    abilities = "x: {words: {duck: 90}}\ny: {words: {duck: 10}}"
    assert spar(abilities, "A: zap [duck]", b="x y").b.hp == 790


def test_a_word_gives_way_to_a_move_of_that_name_in_the_fight():
    assert spar("x: {words: {saw: 10}}", "A: zap [saw]", b="x").now.struggle


def test_cost_scales_moves_and_is_named_in_the_log():
    abilities = "x: {name: X, modify: {cost: 50%}}\ny: {modify: {cost: 300}, if: {attack: wide}}"
    ring = spar(abilities, "A: zap [deflect]", a="x y", b="x")
    assert ring.energy == (950, 990) and "Ann's X: 50% of the usual energy." in ring.said
    assert ring.then("B: pass; A: flood").a.energy == 800


def test_beat_scales_the_bearers_counts():
    ring = spar("x: {name: X, modify: {beat: 150}}", "A: dart", b="x")
    assert beat_scale(ring.now) == pytest.approx(1.35)
    assert ring.said == ["Bo's X: beats last 150% as long."]
    assert beat_scale(ring.then("[]; B: zap").now) == 1


def test_on_a_move_all_that_concerns_the_count_is_for_its_defender():
    ability = "x: {name: X, modify: {block: 10, beat: 80, cost: 0}, forbids: dodge}"
    ring = spar(ability, "A: zap", moves="zap: {abilities: x}")
    assert (beat_scale(ring.now), ring.a.energy) == (0.8, 1000)
    assert ring.then("[dodge!9, block]; B: saw [dodge, block]").hp == (780, 740)


@pytest.mark.parametrize(
    ("forbidden", "script"),
    [
        ("dodge", "A: zap [dodge]; B: zap [dodge!9, block]"),
        ("bean", "A: senzu!9"),
        ("zap", "A: zap!9; A: multi zap!9; A: pass; B: saw [zap!9, counter zap!9]"),
        ("zap", "A: saw []; B: pass; A: saw []; B: pass; A: finisher zap"),
        ("fly", "A: bukujutsu!9; A: pass; A: fly!9"),
        ("zanzoken", "A: zanzoken combined!9; A: teleport"),
        ("kaio-ken", "A: kaioken!9"),
        ("combo", "A: COMBO!9"),
        ("match", "A: pass; B: COMBO [LP!9]"),
        ("blast", "A: zap []; B: zap [zap!9]"),
        ("counter", "A: pass; B: zap [counter!9]"),
    ],
)
def test_forbids_refuses_a_thing_by_any_of_its_names(forbidden, script):
    ann = {"items": {"senzu": 1}, "forms": ("kaioken",)}
    spar(f"x: {{forbids: [{forbidden}]}}", script, a="x", ann=ann)


def test_a_counter_that_the_hit_forbids_is_chosen_again():
    abilities = "seal: {forbids: zap}\nx: {when: hits, do: {give: seal, to: foe}}"
    assert spar(abilities, "A: saw [counter zap]; B: zap!9; B: saw []", a="x").hp == (700, 700)


def test_with_everything_forbidden_a_fighter_can_still_pass():
    ring = spar("x: {forbids: [zap, combo, finisher, jump]}", a="x", ann=PLAIN)
    legal = {option.command.verb for option in options(ring.now) if not option.refusal}
    assert legal == {"pass", "offer", "forfeit"}
