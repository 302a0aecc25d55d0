from dataclasses import replace

import pytest

from game.ai.foe import AiFighter
from game.ai.lookahead import Lookahead
from game.content.loader import load
from game.rules.character import Personality
from game.rules.commands import Command
from game.rules.engine import begin
from game.rules.match import Match
from tests.support.ai_fights import FOE, PLAYER, Dojo, thinker
from tests.support.ring import SAIYAN

BEAN = {"items": {"senzu": 1}}
NO_CLASH = {"moves": ()}


def test_it_finishes_a_foe_at_the_line():
    assert Dojo(hp=(100, 500), foe=thinker(whim=1000)).choice().verb == "finisher"


@pytest.mark.parametrize(("hp", "heals"), [(500, True), (900, False)])
def test_it_heals_at_the_line_and_not_long_before(hp, heals):
    assert (Dojo(BEAN, hp=(hp, None)).choice() == Command("item", "senzu")) == heals


@pytest.mark.parametrize(("wary", "heals"), [(True, True), (False, False)])
def test_a_wary_foe_heals_before_a_counter_can_catch_it(wary, heals):
    dojo = Dojo(
        {**BEAN, "moves": ()}, {"moves": ("anvil",)}, hp=(510, None), foe=thinker(wary=wary)
    )
    assert (dojo.choice().verb == "item") == heals


def test_it_keeps_its_counter_until_that_sets_up_a_finisher():
    ann = {"moves": ("anvil",)}
    assert "counter" not in Dojo(ann, BEAN, first=PLAYER).answer_to("zap")
    dojo = Dojo(ann, BEAN, hp=(None, 520), first=PLAYER)
    assert "counter" in dojo.answer_to("zap")
    assert dojo.fight.countering == FOE
    assert dojo.choice().verb in ("fire", "combo")


@pytest.mark.parametrize(("ape", "move"), [(True, "saw"), (False, "dart")])
def test_it_cuts_the_tail_of_an_ape_and_otherwise_hits_hardest(ape, move):
    ann = {"moves": ("saw", "dart"), "pl": 15_000, "energy": 5000}
    dojo = Dojo(ann, {**SAIYAN, "moves": ("zap", "fake-moon"), "energy": 0}, first=PLAYER)
    dojo.recorded.say(PLAYER, "fake moon" if ape else "pass")
    assert dojo.choice().subject == move


@pytest.mark.parametrize(
    ("attack", "ann", "word"),
    [
        ("anvil", {}, "dodge"),
        ("flood", {"energy": 0}, "block"),
        ("flood", {}, "deflect"),
        ("shock wave", {}, "block"),
        ("solar flare", {"moves": ("energy-sense",)}, "sense"),
        ("solar flare", {"items": {"scouter": 1}}, "scouter"),
    ],
)
def test_it_picks_the_word_for_the_attack(attack, ann, word):
    bo = {"moves": ("anvil", "flood", "shock-wave", "solar-flare")}
    assert set(Dojo({**NO_CLASH, **ann}, bo, first=PLAYER).answer_to(attack)) == {word}


@pytest.mark.parametrize("attack", ["zap", "LP RP LK RK LP RP"])
def test_blind_it_blocks(attack):
    dojo = Dojo(bo={"moves": ("zap", "saurken")}, first=PLAYER)
    dojo.recorded.say(PLAYER, "saurken")
    assert set(dojo.answer_to(attack)) == {"block"}


def test_it_falls_back_on_other_words_when_a_technique_is_out_of_reach():
    ann = {"moves": ("huge", "energy-absorption"), "pl": 6000, "energy": 0}
    dojo = Dojo({**ann, "personality": Personality(tricks=("absorb",))})
    dojo.foe_attacks("huge", "")
    assert dojo.fight.sides[FOE].pl == 0
    assert set(dojo.answer_to("zap")) - {"counter"} == {"dodge"}


def choice_after(moves, lessons):
    """The foe's pick once it has watched the player answer each attack in `lessons`."""
    dojo = Dojo({"moves": moves, "energy": 5000}, {**NO_CLASH, "hp": 5000, "energy": 0})
    for attack, answer in lessons:
        dojo.foe_attacks(attack, answer)
        dojo.recorded.say(PLAYER, "pass")
    return dojo.choice().subject


@pytest.mark.parametrize(("dodges", "homing"), [(2, True), (5, False)])
def test_it_throws_homing_blasts_only_at_slow_hands(dodges, homing):
    assert (choice_after(("orb", "dart"), [("dart", "dodge " * dodges)] * 4) == "orb") == homing


@pytest.mark.parametrize(("habit", "move"), [("dodge", "flood"), ("block", "dart")])
def test_it_punishes_a_habit(habit, move):
    lessons = [(attack, f"{habit} " * 4) for attack in ("flood", "dart")]
    assert choice_after(("flood", "dart"), lessons) == move


def test_it_uses_a_modded_move_that_pays(tmp_path):
    pack = tmp_path / "mod.yaml"
    pack.write_text(
        "moves: {comet: {pl: 900, damage: 480}, dud: {pl: 1100, damage: 90}}\n"
        "characters: {kale: {pl: 5000, moves: [dud, comet, kamehameha]}}"
    )
    modded = load([pack])
    kale = modded.characters["kale"]
    fight = begin(Match(modded.book, modded.rules["standard"], (kale, replace(kale, moves=()))))
    assert AiFighter(modded, "hard", FOE, 0).choose(fight) == Command("fire", "comet")


def test_the_node_budget_bounds_a_decision(monkeypatch):
    looks = []
    real = Lookahead.__init__
    monkeypatch.setattr(
        Lookahead, "__init__", lambda *args: (looks.append(args[0]), real(*args))[1]
    )
    kit = {"moves": ("zap", "dart", "zanzoken", "solar-flare", "bukujutsu"), **BEAN}
    for nodes in (20, 100_000):
        Dojo(kit, kit, foe=thinker(depth=9, width=3, nodes=nodes)).choice()
    tight, loose = looks
    assert tight.nodes == tight.budget + 1 < loose.nodes


@pytest.mark.parametrize(
    ("hp", "accepts"), [((1000, 600), False), ((900, 900), True), ((600, 1000), True)]
)
def test_it_accepts_a_tie_unless_clearly_winning(hp, accepts):
    dojo = Dojo(hp=hp)
    assert dojo.foe.accepts_tie(dojo.fight) == accepts


def test_a_much_stronger_foe_is_clearly_winning_at_equal_hp():
    dojo = Dojo({"pl": 20_000})
    assert not dojo.foe.accepts_tie(dojo.fight)


def test_a_favourite_settles_a_close_choice():
    for favourite in ("zap", "saw"):
        ann = {"moves": ("zap", "saw"), "personality": Personality(favourites=(favourite,))}
        assert Dojo(ann).choice().subject == favourite


def test_thrift_decides_between_a_dear_blast_and_a_free_combo():
    def choice(thrift):
        ann = {"moves": ("zap",), "energy": 300, "personality": Personality(thrift=thrift)}
        return Dojo(ann, {**NO_CLASH, "energy": 0}).choice().verb

    assert (choice(0), choice(100)) == ("fire", "combo")


def test_an_unknown_trick_is_warned_of(tmp_path):
    pack = tmp_path / "mod.yaml"
    pack.write_text("characters: {kale: {pl: 5000, personality: {tricks: [dorp]}}}")
    (warning,) = load([pack]).warnings
    assert "'dorp' is not a move" in str(warning)


@pytest.mark.parametrize(("energy", "transforms"), [(30, True), (29, False)])
def test_even_a_trick_is_not_a_form_that_it_cannot_keep(energy, transforms):
    nature = Personality(tricks=("super saiyan",))
    dojo = Dojo({"forms": ("super-saiyan",), "energy": energy, "personality": nature})
    assert (dojo.choice().verb == "transform") == transforms


def test_it_does_not_take_off_straight_after_choosing_to_land():
    dojo = Dojo({"moves": ("zap", "bukujutsu"), "personality": Personality(tricks=("fly",))})
    assert dojo.choice().verb == "flight"
    dojo.recorded.say(FOE, "fly")
    dojo.recorded.say(FOE, "land")
    assert dojo.choice().verb != "flight"


def test_it_uses_anothers_moon_and_does_not_hang_a_second():
    ape = {**SAIYAN, "forms": (), "moves": ("zap", "fake-moon"), "pl": 20_000}
    dojo = Dojo({**ape, "personality": Personality(tricks=("fake moon",))}, ape, first=PLAYER)
    dojo.recorded.say(PLAYER, "fake moon")
    assert dojo.choice() == Command("transform", "oozaru")
