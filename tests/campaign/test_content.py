"""The built-in campaign is whole, and `content check` catches one that is not."""

from pathlib import Path

import pytest

from game.campaign import hunt
from game.content.loader import load
from game.content.problems import BadFile
from game.rules.parser import plain
from game.session.campaign.simulation import Trial

SHORT = Path(__file__).with_name("short.yaml")


def choices(catalogue):
    return [choice for each in catalogue.encounters.values() for choice in each.choices.values()]


def test_nothing_built_in_is_out_of_reach(catalogue):
    assert catalogue.warnings == []


def test_there_are_thirty_foes_and_thirty_encounters(catalogue):
    assert len({choice.fight.foe for choice in choices(catalogue) if choice.fight}) >= 30
    decks = ("earth", "namek", "story")
    drawn = [each for each in catalogue.encounters.values() if each.deck in decks]
    assert len(drawn) >= 30
    assert 2 * sum(map(hunt.is_guardian, drawn)) <= len(drawn)


def test_every_technique_and_form_can_be_earned(catalogue):
    gains = [each.gain for each in (*catalogue.encounters.values(), *choices(catalogue))]
    taught = {id for gain in gains for id in (*gain.moves, *gain.forms)}
    assert set(catalogue.campaigns["border"].reserved) <= taught
    innate = {id for id, form in catalogue.forms.items() if form.race or form.made_of}
    assert set(catalogue.forms) <= taught | innate


def test_every_line_of_a_drill_can_be_typed_in_a_fight(catalogue):
    known = {*catalogue.words, "combined", "2", "4"}
    for each in (*catalogue.moves.values(), *catalogue.forms.values()):
        known |= set(plain(" ".join((each.name, *each.aliases, getattr(each, "word", "")))).split())
    for line in (line for choice in choices(catalogue) for line in choice.drill):
        assert set(plain(line.rpartition("=")[2]).split()) <= known, line


def test_a_pack_can_be_a_whole_campaign():
    catalogue = load([SHORT])
    result = Trial(catalogue, "long-weekend", "train-only", 60, seed=1)(0)
    assert (result.finished, result.run.day, catalogue.warnings) == (True, 7, [])


@pytest.mark.parametrize(
    ("pack", "complaint"),
    [
        ("encounters: {raditz: {choices: {fight: {fight: {foe: nobody}}}}}", "not in characters"),
        ("encounters: {raditz: {choices: {fight: {fight: {foe: nam}}}}}", "never leads to a fight"),
        ("encounters: {the-plan: {gain: {then: the-crack}}}", "leads back to it"),
        ("encounters: {hole: {deck: earth, text: Empty.}}", "gains the `ball`"),
        ("encounters: {shop: {where: mars}}", "'mars' is not known"),
        ("encounters: {shop: {choices: {shirt: {drill: [oops]}}}}", "what to type"),
        ("campaigns: {border: {town: twon}}", "Did you mean 'town'"),
        ("worlds: {namek: {map: pp p}}", "rectangle"),
        ("worlds: {namek: {map: ''}}", "rectangle"),
        ("worlds: {namek: {map: wwwwwwwp}}", "too little land"),
    ],
)
def test_a_broken_campaign_is_refused(tmp_path, pack, complaint):
    (tmp_path / "pack.yaml").write_text(pack)
    with pytest.raises(BadFile, match=complaint):
        load([tmp_path / "pack.yaml"])


@pytest.mark.parametrize(
    ("pack", "stranded"),
    [
        ("encounters: {lost: {text: Nobody comes.}}", "lost"),
        ("encounters: {late: {deck: story, needs: {week: 12}}}", "late"),
        ("encounters: {a: {deck: story, needs: {flags: [a]}, gain: {flags: [a]}}}", "a"),
        ("encounters: {the-ship: {gain: {flags: [boat]}}}", "porunga"),
    ],
)
def test_what_can_never_be_reached_is_a_warning(tmp_path, pack, stranded):
    (tmp_path / "pack.yaml").write_text(pack)
    warned = [warning.field for warning in load([tmp_path / "pack.yaml"]).warnings]
    assert f"encounters.{stranded}" in warned
