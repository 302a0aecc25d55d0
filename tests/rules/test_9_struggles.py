"""Beam struggles (9.7). The attacker starts 40 ahead, and a syllable is 25 points for 10 energy."""

import pytest

from game.rules.commands import PASS, Refused
from game.rules.engine import step_together
from game.rules.options import options
from game.rules.state import Phase
from game.rules.timing import struggle_beats
from tests.support.ability_fights import spar
from tests.support.ring import SAIYAN, fight, house

MET = "A: zap [zap];"


def saga(script, **setting):
    return fight(script, rules="saga", **setting)


def zaps(times):
    return " ".join((["zap", "ha", "ha"] * 9)[:times]) or "pass"


def pushed(ann, bo):
    return f" A: {zaps(ann)}; B: {zaps(bo)};"


def weights(ring):
    return {term.label: term.amount for term in ring.now.struggle.weights}


@pytest.mark.parametrize(
    ("ann", "bo", "hp"),
    [
        (0, 0, (1000, 760)),
        (2, 1, (1000, 735)),
        (9, 0, (1000, 700)),
        (0, 1, (1000, 1000)),
        (0, 2, (1000, 1000)),
        (0, 3, (765, 1000)),
        (0, 12, (700, 1000)),
    ],
)
def test_the_loser_takes_the_damage_and_the_lead_and_an_even_one_cancels(ann, bo, hp):
    ring = saga(MET + pushed(ann, bo))
    assert (ring.hp, ring.energy) == (hp, (900 - 10 * ann, 900 - 10 * bo))
    assert (ring.now.phase, ring.up) == (Phase.TURN, "B")


def test_a_defender_who_loses_takes_what_the_blast_had_over_a_usual_one():
    usual, stronger = (saga(MET + pushed(12, 0), a={"pl": pl}) for pl in (5000, 45_000))
    assert (usual.hp[1], stronger.hp[1]) == (700, 500)
    assert saga(MET + pushed(0, 12), a={"pl": 9000}).hp == (700, 1000)


def test_a_slip_uses_up_its_place():
    assert saga(MET + "A: zap oops ha ha zap").a.energy == 880


def test_syllables_past_the_limit_or_the_energy_count_for_nothing():
    ring = saga(MET + pushed(20, 20), b={"energy": 135})
    assert (ring.energy, ring.b.pl) == ((780, 5), 5000)
    assert "Syllables: 12 against 3." in ring.said[-2]


@pytest.mark.parametrize(
    ("script", "a", "expected"),
    [
        ("A: zap [big zap]", {}, {"head start": 40, "move PL": -50}),
        (MET, {"pl": 9000}, {"head start": 40, "gap": 20}),
        ("A: zap! zap ha [zap]", {}, {"head start": 60}),
        ("A: bomb; B: pass; A: bomb [zap]", {}, {"head start": 140}),
        ("A: *stumbles*; A: zap [zap]", {}, {}),
    ],
)
def test_what_weighs_on_it(script, a, expected):
    assert weights(saga(script, a=a)) == expected


def test_abilities_weigh_by_name():
    ring = spar("x: {modify: {struggle: 30}}\ny: {modify: {struggle: 5}}", MET, a="x", b="y")
    assert weights(ring) == {"head start": 40, "x": 30, "y": -5}


def test_only_a_heavy_blast_meets_a_heavy_one():
    assert saga("A: anvil [zap!3.5, anvil]").now.struggle
    assert fight("A: anvil [anvil!3.5]").b.hp == 700


def test_it_keeps_the_limits_of_a_blast():
    once = MET + pushed(0, 1) + "B: pass;"
    assert saga(once * 2 + "A: zap [zap!3.7]").b.hp == 700
    assert saga("A: zap [zap!3.7]", b={"energy": 99}).b.hp == 700


def test_the_attacker_is_heard_first_and_nothing_else_is_a_move():
    ring = saga(MET + "B: zap!1.2; A: orb!9.7; A: dodge!9.7; A: *stumbles*!9.7")
    legal = [option for option in options(ring.now) if not option.refusal]
    assert [(option.command, option.free) for option in legal] == [(PASS, False)]


def test_a_push_and_the_next_turn_are_not_one_line():
    with pytest.raises(Refused):
        step_together(saga(MET + "A: pass").now, 1, [PASS, PASS])


def test_a_counter_waits_for_it_and_is_paid_for_afterwards():
    ring = saga("A: zap [zap, counter big zap]; A: pass", b={"energy": 200})
    assert ring.b.energy == 100
    ring.then(f"B: {zaps(2)}")
    assert (ring.now.count.attack.origin, ring.b.energy, ring.b.pl) == ("counter", 0, 3800)


def test_a_reserved_counter_is_chosen_afterwards():
    ring = saga("A: zap [counter, dodge, zap];" + pushed(0, 0))
    assert (ring.now.phase, ring.up) == (Phase.COUNTER, "B")


def test_a_knockout_ends_it_all():
    ring = saga("A: multi zap [zap, counter zap];" + pushed(0, 0), b={"hp": 240})
    assert (ring.now.outcome, ring.b.dead, ring.now.queue) == ((0, "knockout", None), False, ())


@pytest.mark.parametrize(
    ("before", "after"), [("A: multi zap", "[]"), ("A: zanzoken; A: zap", "A: zap []")]
)
def test_the_turns_other_attacks_follow_it_and_the_counter(before, after):
    ring = saga(f"{before} [zap, counter zap];" + pushed(0, 1) + "[dodge]")
    assert ring.hp == (750, 1000)
    assert (ring.then(after).hp, ring.up) == ((750, 700), "B")


def test_each_split_body_pays_and_the_one_aimed_at_is_hit():
    ring = saga("A: pass; B: split 2; A: zap at 2 [zap];" + pushed(1, 1))
    assert [body[:2] for body in ring.b.bodies] == [(500, 440), (240, 340)]  # 10 for the gap


def test_the_winning_beam_has_no_traits():
    assert saga("A: saw [zap]; A: pass; B: pass", b=SAIYAN).b.tail


def test_either_may_leave_in_it():
    assert saga(MET + "A: zap; A: forfeit").now.outcome.winner == 1
    ring = saga(MET + "B: offer tie; A: zap; A: accept")
    assert (ring.now.outcome.reason, ring.now.struggle) == ("agreed", None)


def test_a_tie_offer_is_never_read_as_a_syllable():
    ring = spar("x: {}", MET + "A: offer tie", moves="zap: {shout: [bow, tie]}")
    assert ring.now.tie_offer == 0


def test_what_is_forbidden_meanwhile_cannot_silence_a_fighter():
    abilities = "x: {when: used, do: {give: y, to: foe}}\ny: {forbids: [zap, blast]}"
    ring = spar(abilities, "A: zap [orb]; A: zap ha; B: pass", moves="orb: {abilities: x}")
    assert ring.b.hp == 710


def test_hits_and_hurt_fire_for_the_result_and_nothing_for_the_meeting():
    abilities = """
        x: {when: hits, do: {pl: 1}}
        y: {when: hurt, do: {pl: 10}}
        z: {when: untouched, do: {pl: 100}}
    """
    ring = spar(abilities, MET + pushed(0, 9), a="x y z", b="x y z")
    assert (ring.a.pl, ring.b.pl) == (5010, 5001)


def test_long_syllables_are_given_longer():
    rules = house().rules["saga"]
    assert [struggle_beats(rules, [each]) for each in ("kam", "kamehas")] == [5, 10]


def test_a_forced_one_is_free_and_met_by_the_dearest_blast():
    ring = spar("x: {when: hurt, do: {struggle: zap}}", "A: zap []", b="x")
    assert [move.id for move in ring.now.struggle.moves] == ["huge", "zap"]
    assert (ring.up, ring.energy) == ("B", (900, 1000))


def test_forced_ones_cannot_go_on_for_ever():
    ring = spar("x: {when: hurt, do: {struggle: huge}}", "A: zap [counter zap]", a="x", b="x")
    ring.then("B: pass; A: pass; A: pass; B: pass")
    assert (ring.hp, ring.now.count.attack.origin) == ((760, 460), "counter")


def test_a_forced_move_brings_its_abilities_though_nobody_knows_it():
    abilities = "x: {when: turn, do: {struggle: pebble}}\ny: {modify: {struggle: 7}}"
    assert weights(spar(abilities, a="x", moves="pebble: {abilities: y}"))["y"] == 7


def test_nobody_is_forced_who_has_no_blast():
    ring = spar("x: {when: turn, do: {struggle: zap}}", a="x", bo={"moves": ()})
    assert ring.now.phase is Phase.TURN
