"""Openings and feints (9.5, 9.6), wrong-footing (9.1, 9.2) and assists."""

import pytest

from game.rules.commands import CLOSE, OPEN, TWIST
from game.rules.engine import step
from game.rules.timing import windup_seconds
from tests.support.ability_fights import labels, spar
from tests.support.ring import SAIYAN, fight

OPENING = "x: {opening: {word: wrist, do: {hp: -70, to: foe}}}"


def counted(ring, before, after=""):
    """One count, with words before and after 3. Returns the rules of those refused."""
    recorded = ring.recorded
    recorded.open_count()
    recorded.call(4)
    heard = recorded.hear(before)
    recorded.call(3)
    heard += recorded.hear(after) + recorded.close_count()
    ring.then("")
    return [each.refusal.rule for each in heard if each.refusal]


@pytest.mark.parametrize(
    ("before", "after", "refused", "hp"),
    [
        ("dodge", "", [], (1000, 750)),
        ("wrist", "dodge", ["9.5"], (1000, 750)),
        ("dodge", "wrist", [], (930, 750)),
        ("", "wrist wrist", ["9.5"], (930, 700)),
        ("", "wrist zanzoken", [], (930, 1000)),
        ("zanzoken", "wrist", ["9.5"], (1000, 1000)),
    ],
)
def test_an_opening_is_taken_once_from_3_and_takes_off_nothing(before, after, refused, hp):
    ring = spar(OPENING, "A: zap", a="x")
    assert (counted(ring, before, after), ring.hp) == (refused, hp)


@pytest.mark.parametrize(
    ("before", "after", "hp"),
    [
        ("LP RP LK", "RP RK LK", (1000, 1000)),
        ("LP RP LK", "wrist RP RK LK", (930, 950)),
        ("LP RP LK RP RK LK", "wrist", (930, 950)),
        ("", "wrist", (930, 700)),
    ],
)
def test_in_a_combo_its_word_takes_no_place_but_lets_a_strike_land(before, after, hp):
    ring = spar(OPENING, "A: COMBO", a="x")
    counted(ring, before, after)
    assert ring.hp == hp
    assert ("Bo takes the opening in x: Ann −70 HP." in ring.said) == ("wrist" in after)


@pytest.mark.parametrize(("after", "hp"), [("LK LP LK RK", 1000), ("LK RP RK LK", 850)])
def test_a_southpaw_combo_changes_sides_after_the_strike_that_is_due(after, hp):
    ring = spar("x: {feint: southpaw}", "A: COMBO", a="x")
    counted(ring, "LP RP", after)
    assert ring.b.hp == hp


def test_a_blast_never_turns_southpaw():
    assert spar("x: {feint: southpaw}", "A: zap", a="x").now.count.twist is None


@pytest.mark.parametrize("flare", ["solar flare", "saurken"])
def test_one_who_fires_blind_keeps_a_gathered_blast_and_can_still_only_block(flare):
    def flared(first, bears, rest=""):
        script = f"A: {first}; B: {flare}; {rest}"
        return spar("x: {fires_blind: 80}", script, a=bears, ann={"moves": ("bomb",)})

    ring = flared("bomb", "x", "A: bomb []; B: zap [dodge!6.2, block]")
    assert ring.hp == (1000 - 270, 1000 - (500 - 80))
    assert flared("pass", "x").up == flared("bomb", "").up == "B"


def test_the_prize_is_lost_with_a_knockout():
    ring = spar(OPENING, "A: zap", a="x", ann={"hp": 70}, bo={"hp": 300})
    counted(ring, "", "wrist")
    assert ring.now.outcome.winner == 0


@pytest.mark.parametrize(
    ("trait", "before", "after", "refused", "hp"),
    [
        ("wide", "dodge", "dodge block", [], 800),
        ("piercing", "block", "block", ["3.5"], 730),
        ("heavy", "deflect", "deflect zap", ["3.5", "3.5"], 780),
        ("homing", "dodge dodge", "dodge", [], 800),
        ("homing", "dodge dodge", "dodge dodge", [], 1000),
    ],
)
def test_words_before_a_feint_keep_their_worth(trait, before, after, refused, hp):
    ring = spar(f"x: {{feint: {trait}}}", "A: zap", a="x")
    assert (counted(ring, before, after), ring.b.hp) == (refused, hp)


def test_a_blast_that_turns_heavy_is_met_by_a_heavy_one():
    ring = spar("x: {feint: heavy}", "A: zap", a="x")
    assert not counted(ring, "", "anvil") and ring.now.struggle


@pytest.mark.parametrize("ticks", [[CLOSE], [OPEN, CLOSE], [OPEN, TWIST, TWIST, CLOSE]])
def test_a_twist_comes_whether_or_not_the_caller_announces_it(ticks):
    now = spar("x: {feint: cutting}", "A: zap", a="x", bo=SAIYAN).now
    for tick in ticks:
        now, _ = step(now, 1, tick)
    assert not now.sides[1].tail


def twist(abilities, script, **setting):
    found = spar(abilities, script, **{"a": "x", **setting}).now.count.twist
    return found and found.ability


def test_a_count_has_the_first_that_holds_and_each_spends_a_use():
    both = "x: {feint: wide, uses: 1}\ny: {feint: heavy}"
    assert twist(both, "A: multi zap", a="x y") == "x"
    assert twist(both, "A: multi zap []", a="x y") == "y"
    assert twist(both, "A: flood", a="x y") == "y"
    assert twist(both, "A: COMBO", a="x y") is None


def test_every_picks_its_rounds():
    ability = "x: {feint: wide, if: {round_at_least: 2, every: 2}}"
    found = [twist(ability, "A: pass; B: pass; " * passed + "A: zap") for passed in range(4)]
    assert found == [None, "x", None, "x"]


@pytest.mark.parametrize(
    "script",
    [
        "A: solar flare",
        "A: saurken; A: zap",
        "A: *stumbles*; A: zap",
        "A: pass; B: zap [counter zap]",
        "A: pass; B: orb [deflect deflect deflect]",
    ],
)
def test_counts_that_never_have_one(script):
    assert twist(OPENING, script) is None


def test_there_are_none_under_standard():
    assert twist(OPENING, "A: zap", rules="standard") is None


def test_a_vanishing_combo_has_a_longer_wind_up_and_a_blast_does_not():
    combo, blast = (spar("x: {vanish_ms: 700}", f"A: {each}", a="x") for each in ("COMBO", "zap"))
    assert windup_seconds(combo.now) - windup_seconds(blast.now) == pytest.approx(0.7)


def test_a_stumble_weakens_one_turn():
    ring = fight("A: *stumbles*; A: *stumbles*!9.1; A: zap []", rules="saga")
    assert "(300 − 80 wrong-footed = 220)" in ring.said[-1]
    assert ring.then("B: pass; A: zap []").b.hp == 480


def test_under_standard_a_stumble_is_still_a_typo():
    assert fight("A: COMBO [*stumbles*, RP LK RP RK LK]").b.hp == 950


STAGGER = "x: {when: hits, uses: 1, do: {stagger: true, to: foe}}"


def test_a_stagger_spoils_their_next_turn_and_breaks_what_they_gather():
    ring = spar(STAGGER, "A: pass; B: bomb; A: zap []", a="x")
    assert labels(ring.b, ring) == ["wrong-footed"]
    assert ring.then("B: zap []; A: pass; B: zap []").a.hp == 1000 - 220 - 300


def test_a_skipped_turn_uses_a_stagger_up():
    ability = STAGGER.replace("stagger:", "stun: 1, stagger:")
    assert spar(ability, "A: zap []; A: pass; B: zap []", a="x").a.hp == 700


@pytest.mark.parametrize(
    ("rules", "answer", "fires"),
    [("saga", "LP RP LK RP RK", True), ("saga", "LP RP LK RP", False), ("standard", "", True)],
)
def test_enough_strikes_break_a_gathering(rules, answer, fires):
    ring = fight(f"A: bomb; B: COMBO [{answer}]; A: bomb", rules=rules)
    assert bool(ring.now.count) == fires


ASSIST = (
    "x: {when: WHEN, do: {assist: {by: Al, move: saw, damage: 120}}}\ny: {when: hits, do: {pl: 1}}"
)


def assisted(when, script, **setting):
    return spar(ASSIST.replace("WHEN", when), script, **{"a": "x", **setting})


def test_an_assist_has_its_own_count_and_takes_no_turn_or_energy():
    ring = assisted("turn", "[dodge]", moves="saw: {abilities: y}")
    assert (ring.b.hp, ring.a.energy, ring.a.pl, ring.up) == (930, 1000, 5000, "A")


def test_assists_cannot_call_each_other_for_ever():
    ring = assisted("hurt", "A: zap [] [] []", b="x")
    assert (ring.hp, ring.now.count, ring.up) == ((880, 580), None, "B")


def test_an_ally_is_not_there_to_struggle_so_the_blasts_cancel():
    ring = assisted("turn", "[zap]")
    assert (ring.b.hp, ring.now.struggle) == (1000, None)
