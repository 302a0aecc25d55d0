"""The shout (9.3). Zap's is `zap ha ha`, each syllable 20 damage for 12 energy."""

from dataclasses import replace

import pytest

from game.rules.commands import Command
from game.rules.definitions import Move
from game.rules.parser import Unknown, read_line, spell
from game.rules.saga.shouts import ShoutSoFar, right_syllables, syllables
from game.rules.timing import beat_scale, shout_beats
from tests.support.ability_fights import labels, spar
from tests.support.ring import dealt, fight, house

SHOUTED = "A: zap! zap ha ha"


def saga(script, **setting):
    return fight(script, rules="saga", **setting)


@pytest.mark.parametrize(
    ("line", "right"),
    [("zap", 0), ("zap! zap", 1), ("zap zap ha ha", 3), ("zap! zap hx HA!", 2)],
)
def test_each_right_syllable_adds_damage_and_costs_energy(line, right):
    ring = saga(f"A: {line} []")
    assert (ring.b.hp, ring.a.energy) == (700 - 20 * right, 900 - 12 * right)


@pytest.mark.parametrize("line", ["zap! oops", "zap! zap ha ha ha"])
def test_words_that_are_no_part_of_it_are_not_dropped_in_silence(line):
    with pytest.raises(Unknown):
        saga(f"A: {line}")


def test_it_comes_after_the_gap_and_before_the_barrier():
    ring = saga(f"{SHOUTED} [barrier, dodge]", a={"pl": 7000})
    assert "((300 + 10 gap + 3 × 20 shout) ÷ 2 barrier − 50 dodge = 135)" in ring.said[-1]


def test_it_takes_real_energy():
    assert saga(f"{SHOUTED}!9.3; A: zap! zap ha []", a={"energy": 135}).a.energy == 11


@pytest.mark.parametrize(
    "script",
    [
        "A: bomb bomb!9.3",
        "A: multi zap zap!9.3",
        "A: zap [counter]; B: zap zap!9.3",
        "A: *stumbles*; A: zap zap!9.1",
    ],
    ids=["gathering", "multi", "counter", "wrong-footed"],
)
def test_where_there_is_no_shouting(script):
    assert not saga(script).now.count


def test_a_charged_move_is_shouted_as_it_fires():
    assert dealt("A: bomb; B: pass; A: bomb bomb ha []", rules="saga") == 540


def test_a_finishers_shout_is_free():
    ring = saga("A: finisher zap zap ha ha", a={"energy": 0}, b={"hp": 500})
    assert ring.now.outcome.reason == "finisher"


def test_under_standard_a_syllable_is_no_word():
    with pytest.raises(Unknown):
        fight("A: big zap big")


def test_each_split_body_pays_and_it_adds_once():
    ring = saga("A: split 2; B: pass; A: zap zap ha []")
    assert (ring.b.hp, ring.a.energy) == (1000 - 340 - 40 + 10, 900 - 2 * 124)


@pytest.mark.parametrize(
    ("script", "scale"),
    [
        ("A: zap zap []; B: zap", 0.96),
        ("A: zap zap ha ha []; B: zap", 0.83),
        ("A: zap zap ha ha []; B: multi zap []", 1),
        ("A: zap zap ha ha [counter zap]", 0.83),
        ("A: zap zap ha ha [counter zap] []; B: zap", 1),
        ("A: zap zap ha ha []; B: pass; A: pass; B: zap", 1),
        ("A: zanzoken; A: zap zap ha []; A: zap zap ha []; B: zap", 0.72),
        ("A: zanzoken; A: zap zap ha ha []; A: zap zap ha ha []; B: zap", 0.6),
        ("A: zanzoken; A: zap zap ha [counter zap] []; A: zap zap []; B: zap", 0.96),
    ],
)
def test_it_shortens_the_shouters_next_count_and_no_other(script, scale):
    assert beat_scale(saga(script).now) == pytest.approx(scale)


def test_the_sheet_shows_how_open_they_are():
    ring = saga("A: zap zap ha []")
    assert labels(ring.a, ring) == ["open −9%"]


def test_an_ability_adds_to_each_syllable_by_name():
    ring = spar("lungs: {modify: {shout: 5}}", "A: zap zap ha []", a="lungs")
    assert "(300 + 2 × 20 shout + 2 × 5 lungs = 350)" in ring.said[-1]


@pytest.mark.parametrize(
    ("name", "pl", "shout"),
    [
        ("Kamehameha", 1000, "ka me ha"),
        ("Kamehameha", 1500, "ka me ha me"),
        ("Kaméhaméha", 2200, "ka me ha me ha"),
        ("Devil's Pass", 1500, "de vils ha ha"),
        ("かめはめ波", 1000, "ha ha ha"),
        ("17", 1000, "ha ha ha"),
    ],
)
def test_a_shout_is_made_from_the_name(name, pl, shout):
    assert syllables(house().rules["saga"], Move(id="x", name=name, pl=pl)) == tuple(shout.split())


def test_its_window_follows_its_keys():
    assert shout_beats(house().rules["saga"], ("ka", "me", "haa")) == 3


AWKWARD = """
    gun: {pl: 1000, shout: [fire, dodge, lp]}
    gun-fire: {pl: 1000, shout: [at, gun, counter]}
    nami: {name: かめはめ波, pl: 1000, shout: [か, め, は]}
    yell: {name: 'Go! Go!', pl: 1000, shout: [go, go]}
"""


@pytest.mark.parametrize("move", ["gun", "gun-fire", "nami", "yell"])
@pytest.mark.parametrize("aim", [0, 2])
def test_any_shout_reads_back_as_it_is_spelled(move, aim):
    ring = spar("x: {}", "A: pass; B: split 2", moves=AWKWARD)
    for shout in range(3):
        command = Command("fire", move, number=aim, shout=shout)
        assert read_line(ring.now, 0, spell(ring.now.match, 0, command)) == [command]
    ring.recorded.play(0, command)
    assert ring.then("[]").b.hp == 1000 - 340 - 10


def test_a_free_word_may_follow_part_of_a_shout():
    assert saga("A: zap zap fly").a.flying


def test_rules_with_struggles_and_no_shouts_still_have_syllables():
    rules = replace(house().rules["saga"], shouts=None)
    assert len(syllables(rules, house().moves["huge"])) == 3


@pytest.mark.parametrize(
    ("typed", "right"),
    [
        ("ga lick gun ga", 4),
        ("ga lcik gun ga", 3),
        ("ga gun gun ga", 3),
        ("ga gun ga lick", 3),
        ("gun ga lick gun", 3),
    ],
    ids=["clean", "a slip", "a slip into another syllable", "a skip", "begun too soon"],
)
def test_one_mistake_costs_one_syllable(typed, right):
    assert right_syllables(("ga", "lick", "gun"), typed.split()) == right


def test_one_syllable_over_and_over_is_no_way_to_shout():
    assert right_syllables(("ga", "lick", "gun"), ["ga"] * 9) == 3


def test_after_a_skip_the_next_syllable_on_show_follows_the_shouter():
    assert ShoutSoFar(("ga", "lick", "gun")).hearing("lick").coming(2) == ["gun", "ga"]
