"""Every feat can be won, none by an ordinary fight, and a pack can add its own."""

from dataclasses import replace
from functools import partial

import pytest

from game.ai.foe import AiFighter
from game.content.loader import load
from game.content.problems import BadFile
from game.play.records.feats import feats_won
from game.play.records.keeping import record_fight
from game.rules.match import Match
from game.simulation.fight import fight_out, record
from game.storage.home import Home
from game.storage.settings import Typing
from game.transcripts.recorded_fight import RecordedFight
from tests.support.feat_fights import RECIPES, SEEDS

TRIES = 40


def test_every_feat_has_a_recipe_a_description_and_a_hint(catalogue):
    assert set(RECIPES) == set(catalogue.feats)
    assert all(feat.about and feat.hint for feat in catalogue.feats.values())


@pytest.mark.parametrize("id", RECIPES)
def test_a_feat_can_be_won_against_the_real_foe(catalogue, id):
    feat, recipe, first = catalogue.feats[id], RECIPES[id], SEEDS.get(id, 0)
    fights = (recipe.fought(catalogue, feat, seed) for seed in range(first, first + TRIES))
    assert any(feats_won([feat], fight, recipe.mode) for fight in fights)


@pytest.mark.parametrize("foe", ["gohan", "raditz", "vegeta", "android-19", "burter"])
def test_an_ordinary_fight_wins_no_feat(catalogue, foe):
    """Each fighter throws their best blast, dodges, eats and finishes. The foe is even a boss."""
    cast = catalogue.characters
    you = replace(cast["goten"], pl=cast[foe].pl, energy=3000)
    recorded = RecordedFight(
        Match(catalogue.book, catalogue.rules["saga"], (you, cast[foe])), boss=True
    )
    fighters = tuple(AiFighter(catalogue, "greedy", seat, 0) for seat in (0, 1))
    fight_out(recorded.match, fighters, partial(record, recorded))
    assert recorded.fight.round > 2
    for mode in ("duel", "campaign"):
        assert feats_won(catalogue.feats.values(), recorded, mode) == []


def finished(catalogue, you="goten", foe="goten", pace="1"):
    sheets = catalogue.characters[you], replace(catalogue.characters[foe], hp=400)
    match = Match(catalogue.book, catalogue.rules["saga"], sheets, first=0)
    recorded = RecordedFight(match, pace=pace)
    recorded.say(0, "finisher kamehameha")
    return recorded


def test_a_feat_is_news_once_and_a_mirror_match_is_filed_under_one_name(catalogue):
    enter = partial(record_fight, catalogue, Home.locate(), finished(catalogue), "duel", None, 5)
    first, second = enter(), enter()
    assert "back-by-lunch" in [feat.id for feat in first.feats] and second.feats == []
    assert second.lines() == [
        ("Record", "2 won, 0 lost; 2 in a row, your best"),
        ("Pairing", "2 won, 0 lost as Goten against Goten"),
    ]


@pytest.mark.parametrize(("pace", "wpm"), [("1", 50), ("untimed", None)])
def test_only_a_timed_fight_has_a_speed(catalogue, pace, wpm):
    recorded = finished(catalogue, pace=pace)
    fight = record_fight(catalogue, Home.locate(), recorded, "duel", Typing(50, 0.9, 3), 5).fight
    assert (fight.wpm, fight.accuracy) == (wpm, 0.9)


def test_a_pack_adds_a_feat_and_is_told_of_one_that_could_never_be_won(tmp_path):
    pack = tmp_path / "feats.yaml"
    pack.write_text("feats:\n  wave: {mode: duel, do: [{deed: finisher, move: Kame}]}\n")
    catalogue = load([pack])
    recorded, wave = finished(catalogue), [catalogue.feats["wave"]]
    assert (feats_won(wave, recorded, "duel"), feats_won(wave, recorded, "campaign")) == (wave, [])

    pack.write_text("feats:\n  wave:\n    do: [{deed: finisher, word: dodge}]\n")
    with pytest.raises(BadFile, match=r"feats.yaml:3.*'finisher' has no 'word'"):
        load([pack])
