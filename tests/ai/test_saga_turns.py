"""On its turn under `saga`: shouts, tells, plans, phases and mercy."""

from dataclasses import replace
from itertools import pairwise

import pytest

from game.ai.appraisal import Appraisal
from game.ai.foe import AiFighter
from game.ai.tells import kind_of
from game.rules.character import Personality
from game.rules.commands import Command
from game.rules.saga.shouts import Exposed
from game.rules.saga.stagger import STUMBLE, Staggered
from tests.support.ability_fights import book_with
from tests.support.ai_fights import FOE, PLAYER, Dojo, thinker
from tests.support.ring import COMBO, house

BLASTER = {"moves": ("big-zap",), "personality": Personality(favourites=("big-zap",))}
READER = {**BLASTER, "intellect": 999}
TWO_WAYS = {"moves": ("zap", "bomb"), "forms": ("kaioken",)}
NEVER_KILLS = {"personality": Personality(finishes=False)}


def saga(**position):
    return Dojo(**{"book": house().book, **position})


def test_it_shouts_in_full_at_a_harmless_foe_and_holds_back_before_an_attack():
    harmless = saga(ann=READER, bo=TWO_WAYS).tell("kaioken").choice()
    dangerous = saga(ann=READER, bo=TWO_WAYS).tell("zap").choice()
    assert (harmless.subject, harmless.shout) == ("big-zap", 4)
    assert dangerous.subject == "big-zap"
    assert dangerous.shout < 4


def test_it_shouts_no_more_than_it_can_pay_for():
    dojo = saga(ann={**READER, "energy": 225}, bo=TWO_WAYS).tell("kaioken")
    assert dojo.choice().shout in (1, 2)


def test_nobody_shouts_under_standard():
    assert Dojo(ann=BLASTER).choice() == Command("fire", "big-zap")


@pytest.mark.parametrize(("intellect", "suspects"), [(999, {"zap"}), (0, {"anvil", "big-zap"})])
def test_a_tell_names_the_move_only_to_enough_int(intellect, suspects):
    moves = {"moves": ("anvil", "zap", "big-zap", "bomb")}
    dojo = saga(ann={"intellect": intellect}, bo=moves).tell("zap! zap ha")
    assert {move.subject for move in dojo.foe.tell.moves} == suspects
    assert not any(move.shout for move in dojo.foe.tell.moves)


def test_it_breaks_a_gathering_with_a_combo():
    def choice(first_move):
        dojo = saga(ann=BLASTER, bo={**TWO_WAYS, "speed": 0}, first=PLAYER)
        dojo.recorded.say(PLAYER, first_move)
        return dojo.choice().verb

    assert choice("bomb") == "combo"
    assert choice("pass") == "fire"


@pytest.mark.parametrize("condition", [Exposed(1, 3, 17), Staggered(2)])
def test_it_counts_being_open_or_wrong_footed_against_a_fighter(condition):
    fight = saga().fight
    ann, bo = fight.sides
    appraisal = Appraisal(fight, FOE)
    assert appraisal.value(fight._replace(sides=(ann._replace(conditions=(condition,)), bo))) < 0
    assert appraisal.value(fight._replace(sides=(ann, bo._replace(conditions=(condition,))))) > 0


@pytest.mark.parametrize("level", ["normal", "greedy", "random"])
def test_one_who_never_kills_does_not_finish_a_battle(level):
    def verbs(ann, kind):
        foes = (AiFighter(house(), level, FOE, seed) for seed in range(12))
        return {saga(ann=ann, hp=(None, 400), foe=foe, kind=kind).choice().verb for foe in foes}

    assert "finisher" not in verbs(NEVER_KILLS, "battle")
    assert "finisher" in verbs(NEVER_KILLS, "spar")
    assert "finisher" in verbs({}, "battle")


def test_it_keeps_its_bean_against_one_who_never_kills():
    ann = {"items": {"senzu": 1}}
    assert saga(ann=ann, hp=(490, None)).choice().verb == "item"
    assert saga(ann=ann, bo=NEVER_KILLS, hp=(490, None)).choice().verb != "item"


def test_it_does_not_revert_out_of_a_phase():
    forms = "husk: {multiplier: 1, hp_per_turn: 90}"
    phase = book_with("wilt: {when: start, do: {form: husk}}", forms=forms)
    curse = book_with("wilt: {when: start, do: {form: husk, to: foe}}", forms=forms)
    assert Dojo(bo={"abilities": ("wilt",)}, book=curse).choice().verb == "revert"
    assert Dojo(ann={"abilities": ("wilt",)}, book=phase).choice().verb != "revert"


@pytest.mark.parametrize("favourite", ["needle", "saw"])
def test_a_form_has_its_own_favourites(favourite):
    book = book_with(
        "turn: {when: start, do: {form: mood}}",
        forms=f"mood: {{multiplier: 1, favourites: [{favourite}]}}",
    )
    ann = {"abilities": ("turn",), "moves": ("zap", "needle", "saw")}
    assert Dojo(ann, book=book).choice().subject == favourite


def test_its_plans_change_from_turn_to_turn():
    ann = {**TWO_WAYS, "energy": 5000, "forms": ()}
    dojo, kinds = saga(ann=ann, bo={"hp": 5000}, first=PLAYER), []
    for _ in range(8):
        plan = dojo.foe.planner(dojo.fight)()
        kinds.append(kind_of(plan.commands[-1], plan.before, plan.after))
        dojo.recorded.say(PLAYER, "pass")
        dojo.recorded.play(FOE, *dojo.foe.follow(plan, dojo.fight))
        if dojo.fight.count:
            dojo.recorded.open_count()
            dojo.recorded.hear("dodge dodge dodge dodge LP")
            dojo.recorded.close_count()
    assert {"a blast", "fists", "gathering"} <= set(kinds)
    assert sum(one == two for one, two in pairwise(kinds)) <= 3


def test_a_broken_gathering_wrong_foots_it():
    dojo = saga(ann=TWO_WAYS, foe=thinker(hands=replace(thinker().hands, wpm=10)))
    dojo.recorded.say(FOE, "bomb")
    plan = dojo.foe.planner(dojo.fight)()
    assert plan.commands[-1].subject == "bomb"
    dojo.answer_to(COMBO)
    assert dojo.foe.follow(plan, dojo.fight)[0] == STUMBLE


def test_it_gives_up_a_signature_that_was_broken_as_it_gathered():
    ann = {**TWO_WAYS, "forms": (), "personality": Personality(signatures=("bomb",))}
    dojo = saga(ann=ann, foe=thinker(hands=replace(thinker().hands, wpm=10)))
    assert dojo.choice().subject == "bomb"
    dojo.recorded.say(FOE, "bomb")
    dojo.answer_to(COMBO)
    dojo.recorded.say(FOE, "*stumbles*")
    dojo.recorded.say(FOE, "pass")
    assert dojo.foe.planner(dojo.fight)().commands[-1].subject != "bomb"
