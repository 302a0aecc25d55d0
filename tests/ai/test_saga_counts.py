"""In a count under `saga`: struggles, openings, feints and vanishing combos."""

from statistics import fmean

import pytest

from game.ai.estimates import LONGEST_REASON, expected_hit
from game.ai.foe import AiFighter
from game.content.definitions.difficulty import Hands
from game.rules.events import AbilityFired, CountClosed
from tests.support.ability_fights import book_with
from tests.support.ai_fights import FOE, PLAYER, Dojo, thinker
from tests.support.ring import COMBO, house

NO_DEFLECTS = {"energy": 0}


def attacked(abilities="", ann=(), bo=(), foe=None):
    """A dojo on the player's turn. The player bears the ability `x`, if there is one."""
    book = book_with(abilities) if abilities else house().book
    bo = {"abilities": ("x",) if abilities else (), **dict(bo)}
    return Dojo(ann, bo, first=PLAYER, foe=foe, book=book)


def last_hit(dojo):
    return [event for event in dojo.recorded.events if isinstance(event, CountClosed)][-1]


def test_it_meets_a_blast_only_when_the_odds_pay():
    book = book_with("{}", moves="sledge: {pl: 3000, traits: [heavy]}")

    def answer(mine, theirs):
        dojo = Dojo({"moves": (mine,)}, {"moves": (theirs,)}, first=PLAYER, book=book)
        return dojo.answer_to(theirs)

    assert "sledge" in answer("sledge", "anvil")
    assert "anvil" not in answer("anvil", "sledge")


def pushes(mine, theirs, **ann):
    dojo = attacked(ann={"moves": (mine,), "pl": 6000, **ann}, bo={"moves": (theirs,), "pl": 6000})
    dojo.recorded.say(PLAYER, theirs)
    dojo.recorded.open_count()
    dojo.recorded.hear(mine)
    dojo.recorded.close_count()
    return len(dojo.foe.push(dojo.fight))


def test_it_saves_energy_in_a_struggle_that_is_safely_won_and_never_lets_go_of_another():
    assert pushes("huge", "pebble") < 3
    assert pushes("zap", "zap") >= 5
    assert pushes("pebble", "huge") >= 5
    assert pushes("zap", "zap", energy=120) <= 2


def prize_is(prize):
    return f"x: {{opening: {{word: tail, do: {prize}}}}}"


@pytest.mark.parametrize("attack", ["zap", COMBO])
@pytest.mark.parametrize("seed", range(3))
def test_it_takes_a_good_opening_once_it_has_come(attack, seed):
    dojo = attacked(prize_is("{to: foe, hp: -200}"), foe=thinker(seed), ann=NO_DEFLECTS)
    assert dojo.answer_to(attack).count("tail") == 1
    assert any(isinstance(event, AbilityFired) for event in dojo.recorded.events)
    assert dojo.fight.sides[PLAYER].hp == 800


def test_an_opening_in_a_combo_does_not_put_its_strikes_out_of_step():
    dojo = attacked(prize_is("{to: foe, hp: -200}"))
    assert "tail" in dojo.answer_to(COMBO, beat=2)
    assert last_hit(dojo).count.marks == (True,) * 6


def test_whether_an_opening_is_worth_its_keys_depends_on_the_fight():
    def takes(energy):
        dojo = attacked(prize_is("{to: foe, energy: -600}"), NO_DEFLECTS, {"energy": energy})
        return "tail" in dojo.answer_to("zap")

    assert takes(energy=700)
    assert not takes(energy=110)


def test_it_takes_an_opening_that_wrong_foots_the_attacker():
    dojo = attacked(prize_is("{to: foe, stagger: true}"), ann=NO_DEFLECTS)
    assert "tail" in dojo.answer_to("zap")


@pytest.mark.parametrize(("lapses", "last_word"), [(0, "block"), (1, "dodge")])
def test_it_changes_its_word_for_a_feint_unless_it_is_fooled(lapses, last_word):
    dojo = attacked("x: {feint: wide}", ann=NO_DEFLECTS, foe=thinker(lapses=lapses))
    words = dojo.answer_to("zap", beat=1.2)
    assert (words[0], words[-1]) == ("dodge", last_word)


def test_a_vanishing_combo_lands_more_strikes():
    def landed(abilities):
        dojos = [attacked(abilities, foe=thinker(seed, Hands(wpm=90))) for seed in range(25)]
        for dojo in dojos:
            dojo.answer_to(COMBO)
        return fmean(last_hit(dojo).damage.strikes_landed for dojo in dojos)

    assert landed("x: {vanish_ms: 1500}") > landed("") + 0.5


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("attack", ["zap", "flood", COMBO])
def test_the_estimate_is_close_to_what_gets_through(level, attack):
    hits, estimates = [], set()
    for seed in range(25):
        foe = AiFighter(house(), level, FOE, seed)
        position = {"ann": {"moves": (), "energy": 0}, "bo": {"moves": ("zap", "flood")}}
        windup, dojo = attacked(**position, foe=foe), attacked(**position, foe=foe)
        windup.recorded.say(PLAYER, attack)
        estimates.add(expected_hit(foe, windup.recorded.fight))
        dojo.answer_to(attack)
        hits.append(last_hit(dojo).damage.total)
    ((damage, why),) = estimates  # the same whatever the dice
    assert damage == pytest.approx(fmean(hits), abs=30)
    assert 0 < len(why) <= LONGEST_REASON


@pytest.mark.parametrize(
    ("attack", "ann", "why"),
    [
        ("flood", NO_DEFLECTS, "blocks badly"),
        ("zap", NO_DEFLECTS, "dodges well"),
        ("zap", {}, "can deflect it"),
        ("anvil! an vil ha", {"moves": ("anvil",)}, "may struggle"),
        (COMBO, {}, "matches about 5 of 6"),
        ("pass", {}, ""),
    ],
)
def test_the_estimate_gives_its_main_reason(attack, ann, why):
    dojo = attacked(ann=ann, bo={"moves": ("zap", "flood", "anvil"), "pl": 20_000})
    dojo.recorded.say(PLAYER, attack)
    assert expected_hit(dojo.foe, dojo.fight).why == why
