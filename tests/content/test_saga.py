"""Where `saga` is the default, and what becomes of packs that are older than it."""

import json
from pathlib import Path

import pytest

from game.content import starters
from game.content.catalogue import find
from game.content.loader import load
from game.content.newer_ids import is_newer
from game.play.campaign.saved import content_of
from game.rules.match import Match

OLD_PACK = Path(__file__).parents[1] / "samples" / "pack-v1"


def rules_of(catalogue, campaign):
    return content_of(catalogue, catalogue.campaigns[campaign]).rules


def test_the_built_in_campaign_is_saga_and_a_packs_is_standard():
    catalogue = load([OLD_PACK])
    assert [rules_of(catalogue, id).id for id in ("border", "lighthouse")] == ["saga", "standard"]


def test_a_patched_campaign_is_still_the_built_in_one_until_it_has_other_bosses(write, catalogue):
    assert rules_of(load([write("campaigns: {border: {name: Mine}}")]), "border").id == "saga"
    older = starters.patch("campaigns", catalogue.campaigns["border"]).replace(
        "    rules: saga\n", ""
    )
    assert rules_of(load([write(older.encode())]), "border").id == "standard"
    assert rules_of(load([write(f"pack: {{}}\n{older}".encode())]), "border").id == "saga"


def test_saga_inherits_patches_to_standard_and_a_packs_own_rules_stay_as_they_were(write):
    rules = load([write("rules: {standard: {dodge: 7}, mine: {homing_words: 6}}")]).rules
    assert (rules["saga"].dodge, rules["saga"].abilities) == (7, True)
    mine = rules["mine"]
    assert (mine.abilities, mine.paid_takeoff, mine.deflects_to_return) == (False, False, 6)


@pytest.mark.parametrize("entry", ["Saga: {dodge: 7}", "long: {name: Saga, dodge: 7}"])
def test_an_older_packs_saga_keeps_its_meaning_and_the_campaign_keeps_its_own(write, entry):
    catalogue = load([write(f"rules: {{{entry}}}")])
    theirs, ours = find(catalogue.rules, "saga", "ruleset"), rules_of(catalogue, "border")
    assert (theirs.dodge, theirs.abilities, theirs.deflects_to_return) == (7, False, 4)
    assert (ours.dodge, ours.abilities) == (50, True) and ours is catalogue.usual_rules
    (warning,) = catalogue.warnings
    assert "replaces the built-in 'saga'" in warning.cause


def test_a_pack_that_says_it_is_one_patches_saga(write, catalogue):
    patched = load([write("pack: {name: Mine}\nrules: {saga: {dodge: 7}}")])
    assert (patched.rules["saga"].dodge, patched.rules["saga"].abilities) == (7, True)
    assert not patched.warnings
    assert not load([write(starters.patch("rules", catalogue.rules["saga"]).encode())]).warnings


def test_an_older_pack_may_keep_its_anchors_under_the_name_abilities(write):
    text = "abilities: {basic: &kit [masenko]}\ncharacters: {kale: {pl: 9000, moves: *kit}}"
    catalogue = load([write(text)])
    assert catalogue.characters["kale"].moves == ("masenko",)
    assert catalogue.abilities == load().abilities


def test_a_pack_keeps_its_meaning_of_a_name_that_a_boss_now_uses(write):
    text = """
        forms: {first-form: {multiplier: 3}}
        abilities: {blur: {modify: {dodge: 5}}}
        characters: {kale: {pl: 9000, forms: [first form], abilities: [blur]}}
    """
    catalogue = load([write(text)])
    form, ability = catalogue.forms["first-form"], catalogue.abilities["blur"]
    assert (form.multiplier, form.sprite, form.abilities, ability.vanish_ms) == (3, "", (), 0)
    assert catalogue.characters["kale"].forms == ("first-form",)
    assert catalogue.abilities["holding-back"].do[0].form == "built-in-first-form"
    assert "built-in-blur" in catalogue.characters["burter"].abilities
    sheets = catalogue.characters["kale"], catalogue.characters["burter"]
    assert list(Match(catalogue.book, catalogue.rules["standard"], sheets).abilities_off) == [
        "blur"
    ]


def test_the_forms_that_phases_bring_are_newer_than_those_first_released(catalogue):
    entered = {step.form for each in catalogue.abilities.values() for step in each.effects} - {None}
    older = {id for id in entered if not is_newer("forms", id)}
    assert {"super-saiyan", "monster", "full-power"} <= older and "super-perfect" not in older


def test_built_in_abilities_go_unmentioned_under_standard(write, run):
    path = write("match: {fighters: [goku, vegeta]}\n---\nGoku: kamehameha\n", "fight.txt")
    for options in ([], ["--json"]):
        status, out, err = run("ref", path, *options)
        assert (status, err) == (0, "") and "bilities" not in out


def test_a_pack_that_renames_or_changes_what_a_boss_relies_on_still_loads(write, catalogue):
    renamed = {
        kind: {id: {"name": f"Other {id}", "aliases": []} for id in getattr(catalogue, kind)}
        for kind in ("moves", "forms")
    }
    renamed["moves"]["destructo-disc"]["traits"] = ["charged"]
    for kind, entries in renamed.items():
        renamed[kind] = {id: entry for id, entry in entries.items() if not is_newer(kind, id)}
    changed = load([write(json.dumps(renamed))])
    assert changed.abilities["big-sister"] == catalogue.abilities["big-sister"]
    assert changed.forms["monster"].name == "Other monster"
