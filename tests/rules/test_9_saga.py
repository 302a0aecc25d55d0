"""What `saga` changes besides allowing abilities."""

from dataclasses import replace

import pytest

from game.play.count import RunningCount
from game.play.guidance.glossary import explain
from game.play.pace import fitted_beat
from game.rules.match import Match
from game.rules.timing import beat_scale
from game.transcripts.recorded_fight import RecordedFight
from tests.support.ring import fight


@pytest.mark.parametrize("script", ["B: fly", "A: zap [fly]"])
@pytest.mark.parametrize(
    ("rules", "energy", "left", "pl"),
    [("standard", 14, 14, 5000), ("saga", 14, 4, 5000), ("saga", 4, 0, 4940)],
)
def test_taking_off_costs_a_turns_upkeep_burned_if_need_be(script, rules, energy, left, pl):
    ring = fight("A: zanzoken; " + script, b={"energy": energy}, rules=rules)
    assert (ring.b.flying, ring.b.energy, ring.b.pl) == (True, left, pl)


@pytest.mark.parametrize(
    ("rules", "back"), [("standard", False), ("strict", False), ("saga", True)]
)
def test_three_deflects_send_a_homing_blast_back(rules, back):
    assert bool(fight("A: orb [deflect deflect deflect]", rules=rules).now.count) == back


def test_it_still_takes_four_dodges():
    assert fight("A: orb [dodge dodge dodge]", rules="saga").b.hp == 700


def test_saga_differs_from_standard_in_nothing_else(catalogue):
    standard, saga = (vars(catalogue.rules[id]) for id in ("standard", "saga"))
    differing = {key for key in standard if standard[key] != saga[key]} - {"id", "name", "about"}
    assert differing == {
        "abilities",
        "paid_takeoff",
        "homing_deflects",
        "opening_strikes",
        "tells",
        "shouts",
        "struggles",
    }


@pytest.mark.parametrize("wpm", [None, 20, 40, 100], ids=["untimed", "20", "40", "100"])
def test_three_deflects_fit_the_untimed_and_fitted_paces(catalogue, wpm):
    sheet = replace(catalogue.characters["goten"], moves=("spirit-ball",))
    recorded = RecordedFight(Match(catalogue.book, catalogue.rules["saga"], (sheet, sheet)))
    recorded.say(0, "spirit ball")
    beats = recorded.match.rules.count * beat_scale(recorded.fight)
    budget = None if wpm else round(beats * catalogue.paces["untimed"].keys_per_beat)
    count = RunningCount(recorded, 0, beats * fitted_beat(catalogue, wpm or 1), budget)
    for keys, char in enumerate("deflect " * 3, 1):
        count.key(char, catalogue.paces["fitted"].reaction + keys * 12 / (wpm or 1000))
    count.close()
    assert recorded.fight.count.attack.origin == "returned"


def test_the_explanations_follow_the_ruleset(catalogue):
    standard, saga = catalogue.rules["standard"], catalogue.rules["saga"]
    assert explain(catalogue, standard, "homing").endswith("4 cancel it. 4 deflects send it back.")
    assert explain(catalogue, saga, "homing").endswith("4 cancel it. 3 deflects send it back.")
    assert explain(catalogue, standard, "bukujutsu").endswith("100 energy a turn.")
    assert explain(catalogue, saga, "bukujutsu").endswith(
        "turn. Taking off costs as much, burned if need be."
    )
