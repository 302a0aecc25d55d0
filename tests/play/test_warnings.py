"""What the player is told of a huge hit, of a wasted turn, and of an opening's worth."""

from dataclasses import replace

import pytest

from game.play.chooser import Chooser
from game.play.guidance.stakes import what_decided_it
from game.play.guidance.twists import brief_prize
from game.rules.engine import begin
from game.rules.match import FOE, PLAYER, Start
from game.transcripts.recorded_fight import RecordedFight
from tests.support.live_fights import Clock, Scripted
from tests.support.saga_fights import at_the_prompt, saga_fight

COMBO = "lp rp lk rk lp rp"


@pytest.mark.parametrize(
    ("ability", "move", "attacks", "threat"),
    [
        ("test-wrist", "finger blast", True, ""),
        ("test-cannon", "finger blast", True, "Cannon: 600 damage is coming"),
        ("test-cannon", COMBO, True, "Cannon: one missed strike would cost 350."),
        ("test-cannon", "bomber dx", False, ""),
        ("test-ally", "bomber dx", True, "Al's Masenko: 500 damage is coming"),
        ("test-tax", "pass", False, "As things stand, you lose 260 HP"),
    ],
)
def test_a_huge_hit_is_foretold_whatever_the_int(ability, move, attacks, threat):
    live = saga_fight(Scripted(move), {"intellect": 0}, {"abilities": (ability,)})
    tell = at_the_prompt(live, Clock()).tell
    assert (tell.attacks, bool(tell.threat)) == (attacks, bool(threat))
    assert tell.threat.startswith(threat)


def entered(live, text):
    chooser = Chooser(live)
    for char in text:
        chooser.key(char)
    chooser.send()
    return chooser


@pytest.mark.parametrize(("move", "warns"), [("solar flare", True), ("death ball", False)])
def test_throwing_away_a_gathered_move_takes_a_second_enter(move, warns):
    live = saga_fight(Scripted("pass"), {"moves": ("death-ball", "solar-flare")})
    live.recorded.say(PLAYER, "death ball")
    live.recorded.say(FOE, "pass")
    chooser = entered(live, move)
    assert ("throws away the Death Ball" in chooser.warning) == warns
    if warns:
        assert live.recorded.fight is chooser.fight
        chooser.send()
        assert live.recorded.fight is not chooser.fight


@pytest.mark.parametrize(("energy", "warns"), [(29, True), (30, False)])
def test_a_form_that_would_end_at_once_is_flagged(energy, warns):
    live = saga_fight(Scripted("pass"), {"forms": ("super-saiyan",), "energy": energy})
    assert ("would end at once" in entered(live, "super saiyan").warning) == warns


@pytest.mark.parametrize(
    ("ability", "move", "you", "them", "prize"),
    [
        ("test-wrist", "finger blast", Start(energy=0), Start(), "+90 ki"),
        ("test-wrist", "finger blast", Start(energy=980), Start(), "+20 ki"),
        ("test-wrist", "finger blast", Start(), Start(), "nothing just now"),
        ("test-jab", COMBO, Start(), Start(hp=546), "foe −45 HP; costs a strike"),
        ("test-jab", "finger blast", Start(), Start(hp=545), "foe −45 HP, to the finisher line!"),
        (
            "test-fuse",
            "finger blast",
            Start(),
            Start(),
            "foe loses Cannon (300 a hit); costs 300 ki",
        ),
    ],
)
def test_a_prize_is_told_as_the_fight_stands(ability, move, you, them, prize):
    sheet = {"abilities": (ability, "test-cannon")}
    match = saga_fight(Scripted(move), them=sheet, first=FOE).recorded.match
    recorded = RecordedFight(replace(match, starts=(you, them)))
    recorded.say(FOE, move)
    assert brief_prize(recorded.fight, recorded.fight.count.twist) == prize


def test_a_defeat_names_the_ability_behind_it():
    them = {"abilities": ("test-cannon",)}
    recorded = saga_fight(Scripted("pass"), {"hp": 600}, them, first=FOE).recorded
    recorded.say(FOE, "finger blast")
    recorded.open_count()
    recorded.close_count()
    assert "600 of 600 damage came from Cannon." in what_decided_it(recorded.fight, recorded.events)


def test_a_turn_that_costs_nothing_is_no_threat_even_where_strikes_do_no_damage():
    live = saga_fight(Scripted("pass"))
    match = live.recorded.match
    live.recorded.fight = begin(replace(match, rules=replace(match.rules, strike=0)))
    assert at_the_prompt(live, Clock()).tell.threat == ""
