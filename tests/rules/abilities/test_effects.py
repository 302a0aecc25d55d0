"""What each effect does, with the moves and items that are made of them."""

import pytest

from game.rules.match import Start
from game.rules.options import options
from game.rules.state import Outcome
from tests.support.ability_fights import labels, spar
from tests.support.ring import PLAIN

HALF = (Start(500, 500), Start(500, 500))
TRICK = "trick: {name: Trick, pl: 0, technique: effect, abilities: x}"
POISON = "poison: {name: Poison, when: turn, do: {hp: -40}}\n"
FURY = "fury: {name: Fury, modify: {damage_dealt: 40}}\n"


def trick(effects, script="A: trick", also="", **setting):
    abilities = f"{also}x: {{name: X, when: used, do: {effects}}}"
    return spar(abilities, script, **{"moves": TRICK, **setting})


@pytest.mark.parametrize(
    ("effect", "hp", "energy", "said"),
    [
        ("{hp: 200}", (700, 500), (500, 500), "+200 HP."),
        ("{hp: 9000}", (1000, 500), (500, 500), "+500 HP."),
        ("{hp: -15%, to: foe}", (500, 350), (500, 500), "Bo −150 HP."),
        ("{energy: 70%}", (500, 500), (1000, 500), "+500 energy."),
        ("{energy: -900, to: foe}", (500, 500), (500, 0), "Bo −500 energy."),
        ("[{hp: 600}, {hp: -600}]", (400, 500), (500, 500), "+500 HP, −600 HP."),
        ("[{hp: 5, energy: 5}, {say: Hm.}]", (505, 500), (505, 500), "+5 HP, +5 energy. “Hm.”"),
        ("{copy: last}", (500, 500), (500, 500), "no effect."),
    ],
)
def test_hp_and_energy_stay_in_range_and_the_log_gives_what_changed(effect, hp, energy, said):
    ring = trick(effect, starts=HALF)
    assert (ring.hp, ring.energy, ring.a.pl, ring.b.pl) == (hp, energy, 5000, 5000)
    assert ring.said[-1] == f"Ann's X: {said}"


def test_pl_adds_up_after_a_forms_multiplier_and_never_goes_below_zero():
    script = "A: trick; B: pass; A: kaioken; B: pass; A: trick"
    assert trick("{pl: 20%}", script, ann={"forms": ("kaioken",)}).a.pl == 12_000
    assert trick("{pl: -9000, to: foe}").b.pl == 0


def test_poison_knocks_out_before_its_bearer_can_move():
    ring = trick("{give: poison, to: foe}", "A: trick; B: zap!1.3", POISON, bo={"hp": 40})
    assert ring.now.outcome == Outcome(0, "knockout")


def test_nothing_heals_the_fallen():
    ring = trick("[{hp: -1000}, {hp: 500}]")
    assert (ring.a.hp, ring.now.outcome.winner) == (0, 1)


def test_one_ability_that_fells_both_is_a_tie():
    ring = trick("[{hp: -1000, to: foe}, {hp: -1000}]")
    assert ring.now.outcome == Outcome(None, "knockout")
    assert ring.said[-1] == "Both are down. It is a tie." and not (ring.a.dead or ring.b.dead)


def test_recoil_from_a_knockout_blow_can_tie():
    ring = spar("x: {when: hits, do: {hp: -100}}", "A: zap []", "x", ann={"hp": 100}, bo={"hp": 9})
    assert ring.now.outcome == Outcome(None, "knockout")


def test_a_knockout_by_an_effect_ends_the_counter_and_the_other_attacks():
    thorns = "x: {when: hurt, do: {hp: -1000, to: foe}}"
    ring = spar(thorns, "A: multi zap [counter zap]", b="x")
    assert (ring.hp, ring.energy[1], ring.now.outcome.winner) == ((0, 700), 1000, 1)


def test_a_match_can_end_at_the_bell():
    ring = spar("x: {when: start, do: {hp: -100%, to: foe}}", a="x", b="x")
    assert (ring.hp, ring.now.outcome.winner) == ((1000, 0), 0)


def test_a_status_shows_its_turns_and_lasts_until_the_next_one_begins():
    ring = trick("{give: poison, to: foe, turns: 2}", also=POISON)
    assert (ring.b.hp, labels(ring.b, ring)) == (960, ["Poison 1"])
    ring.then("B: pass; A: pass; B: pass")
    assert (ring.b.hp, labels(ring.b, ring)) == (920, ["Poison ending"])
    ring.then("A: pass")
    assert (ring.b.hp, labels(ring.b, ring), ring.said[-1]) == (920, [], "Bo's Poison wears off.")


@pytest.mark.parametrize(("turns", "hp"), [(0, 400), (1, 360), (2, 320)])
def test_the_turn_in_which_it_is_given_is_not_one_of_them(turns, hp):
    script = "A: trick; B: pass; A: zap []; B: pass; A: zap []"
    assert trick(f"{{give: fury, turns: {turns}}}", script, FURY).b.hp == hp


@pytest.mark.parametrize(("turns", "hp"), [(0, (1000, 1000)), (1, (960, 960))])
def test_at_the_bell_both_fighters_first_turns_are_still_to_come(turns, hp):
    abilities = POISON + f"x: {{when: start, do: {{give: poison, turns: {turns}}}}}"
    assert spar(abilities, "A: pass; B: pass; A: pass", a="x", b="x").hp == hp


def test_giving_again_renews_and_does_not_stack_or_erase_another():
    effects = "[{give: poison, to: foe, turns: 2}, {give: fury, to: foe}]"
    ring = trick(effects, "A: trick; B: pass; A: trick", POISON + FURY)
    assert (ring.b.hp, sorted(labels(ring.b, ring))) == (920, ["Fury", "Poison 1"])


def test_a_short_gift_does_not_cut_a_long_one_short():
    ring = trick("[{give: fury, turns: 5}, {give: fury, turns: 1}]", also=FURY)
    assert labels(ring.a, ring) == ["Fury 5"]


def test_remove_takes_a_status_or_an_ability_of_their_own():
    assert trick("[{give: poison}, {remove: poison}]", "A: trick; B: pass", POISON).a.hp == 1000
    ring = trick("{remove: fury, to: foe}", "A: trick; B: zap []", FURY, b="fury")
    assert ring.a.hp == 700 and "Ann's X: Bo loses Fury." in ring.said


def test_what_was_removed_can_be_given_back():
    ring = trick("[{remove: fury}, {give: fury}]", "A: trick; B: pass; A: zap []", FURY, a="fury")
    assert ring.b.hp == 660


def test_a_form_is_entered_unknown_brings_its_abilities_and_can_be_left():
    forms = "giant: {multiplier: 2, energy_per_turn: 100, abilities: fury}"
    ring = trick("{form: giant}", "A: trick; B: pass", FURY, forms=forms)
    assert (ring.a.pl, ring.a.energy) == (10_000, 900)
    assert [each.refusal for each in options(ring.now) if each.command.verb == "revert"] == [None]
    assert ring.then("A: zap []; B: pass").b.hp == 1000 - 365
    assert ring.then("A: revert; A: zap []").b.hp == 1000 - 365 - 300


def test_what_is_left_of_a_form_when_the_tail_is_cut_has_its_own_abilities():
    script = "A: trick; B: saw []; A: zap []"
    forms = "super-saiyan: {multiplier: 1, abilities: fury}"
    assert trick("{form: golden-oozaru}", script, FURY, forms=forms, ann={"tail": True}).b.hp == 660


def test_stun_skips_turns_which_still_fire_and_use_up_statuses():
    effects = "{stun: 2, give: poison, turns: 2, to: foe}"
    ring = trick(effects, "A: trick; A: zap [dodge]", POISON)
    assert (ring.up, ring.b.hp) == ("A", 1000 - 250 - 80)
    assert (ring.then("A: pass").up, ring.b.hp) == ("B", 670)
    assert ring.said.count("Bo is stunned, and loses a turn.") == 2


def test_a_stun_at_the_bell_costs_the_opener_the_first_turn():
    assert spar("x: {when: start, do: {stun: 1, to: foe}}", b="x").up == "B"


def test_stun_leaves_the_counter_and_wastes_a_gathered_move():
    ring = spar("x: {when: hits, do: {stun: 1, to: foe}}", a="x")
    ring.then("A: pass; B: bomb; A: zap [counter zap] []")
    assert ring.hp == (700, 700) and "Bo's bomb fizzles out." in ring.said


def test_two_who_never_move_run_out_the_rounds():
    abilities = "x: {when: start, do: {stun: 1}}\ny: {when: turn, do: {stun: 1}}"
    assert spar(abilities, a="x y", b="x y").now.outcome == Outcome(None, "round limit")


def test_copy_learns_the_last_ki_move_with_its_abilities():
    abilities = FURY + "x: {when: hurt, do: {copy: last}}"
    ring = spar(
        abilities, "A: pass; B: saw!3.3; B: pass", b="x", bo=PLAIN, moves="saw: {abilities: fury}"
    )
    ring.then("A: saw []")
    assert "saw" in [option.command.subject for option in options(ring.now)]
    assert ring.then("B: saw []; A: shock wave []").a.hp == 660
    assert list(ring.b.kit.moves) == ["zap", "saw"]


def test_split_bodies_share_an_amount_and_the_fallen_get_none():
    ring = trick("{hp: -101}", "A: split 2; B: pass; A: trick")
    assert sorted(body.hp for body in ring.a.bodies) == [449, 450]
    ring = trick("{hp: 90}", "A: split 4; B: zap []; A: pass; B: zap [dodge dodge]; A: trick")
    assert sorted(body.hp for body in ring.a.bodies) == [0, 65, 250, 250]


def test_an_effect_can_fell_one_body():
    script = "A: pass; B: split 2; A: zap []; B: pass; A: trick; B: zap []"
    ring = trick("{hp: -400, to: foe}", script)
    assert [body.hp for body in ring.b.bodies] == [0, 300]
    assert "Bo's body 1 is down." in ring.said


def test_fusion_lends_pl_beside_an_effects_but_none_of_the_partners_abilities():
    ring = trick(
        "{pl: 1000}",
        "A: trick; B: pass; A: fuse; B: pass; A: zap []",
        FURY,
        ann={"partner": "pal"},
        characters="pal: {abilities: fury}",
    )
    assert (ring.a.pl, ring.b.hp) == (9000, 680)


def test_an_effect_move_is_paid_for_by_burning_and_is_a_turns_only_move():
    moves = "trick: {pl: 2000, technique: effect, abilities: x}"
    assert trick("{hp: 1}", moves=moves, ann={"energy": 0}).a.pl == 3000
    trick("{hp: 1}", "A: zanzoken; A: trick!6.3; A: zap [trick!2.1]")


def test_an_item_with_used_is_used_up_and_takes_what_it_lent_with_it():
    ring = trick(
        "{hp: 100}",
        "A: zap []; B: pass; A: tonic; B: pass; A: tonic!1.6; A: zap []",
        FURY,
        items="tonic: {abilities: [x, fury]}",
        ann={"items": {"tonic": 1}},
        starts=(Start(500), Start()),
    )
    assert (ring.hp, ring.a.holds("tonic")) == ((600, 360), 0)


def test_an_item_that_is_only_held_is_not_played():
    trick("{hp: 1}", "A: vest!9", FURY, items="vest: {abilities: fury}", ann={"items": {"vest": 1}})


def test_where_abilities_are_off_what_is_made_of_them_is_refused():
    setting = {"items": "tonic: {abilities: x}", "ann": {"items": {"tonic": 1}}}
    trick("{hp: 1}", "A: trick!9; A: tonic!9", rules="standard", **setting)


@pytest.mark.parametrize("rules", ["standard", "saga"])
@pytest.mark.parametrize(
    "script",
    [
        "A: zap []; B: pass; A: zap!3.3",
        "A: multi zap!3.3",
        "A: pass; B: needle [zap]; PUSHES A: zap!3.3",
        "A: zap []; B: needle [counter zap!3.3]",
        "A: bomb; B: pass; A: bomb []; B: pass; A: bomb!3.3",
        "A: zap []; B: pass; A: saw []; B: pass; A: finisher zap",
    ],
)
def test_uses_limit_a_ki_move_however_it_is_fired(rules, script):
    script = script.replace("PUSHES", "B: pass; A: pass;" if rules == "saga" else "")
    spar("", script, rules=rules, moves="zap: {uses: 1}\nbomb: {uses: 1}")
