"""The built-in campaign is whole, and `content check` catches one that is not."""

import pytest

from game.campaign.dates import week_of
from game.campaign.dragon_balls.deck import is_guardian
from game.content.loader import load
from game.content.problems import BadFile
from game.simulation.campaigns import CampaignRuns
from tests.support.campaigns import SHORT


def choices(catalogue):
    return [choice for each in catalogue.encounters.values() for choice in each.choices.values()]


def test_nothing_built_in_is_out_of_reach(catalogue):
    assert catalogue.warnings == []


def test_there_are_thirty_foes_and_thirty_encounters(catalogue):
    assert len({choice.fight.foe for choice in choices(catalogue) if choice.fight}) >= 30
    decks = ("earth", "namek", "story")
    drawn = [each for each in catalogue.encounters.values() if each.deck in decks]
    assert len(drawn) >= 30
    assert 2 * sum(map(is_guardian, drawn)) <= len(drawn)


def test_every_technique_and_form_can_be_earned(catalogue):
    gains = [each.gain for each in (*catalogue.encounters.values(), *choices(catalogue))]
    gains += [choice.fight.spared for choice in choices(catalogue) if choice.fight]
    taught = {id for gain in gains for id in (*gain.moves, *gain.forms)}
    assert set(catalogue.campaigns["border"].reserved) <= taught
    innate = {id for id, form in catalogue.forms.items() if form.race or form.made_of}
    phases = {step.form for each in catalogue.abilities.values() for step in each.effects}
    assert set(catalogue.forms) <= taught | innate | phases
    assert {id for sheet in catalogue.characters.values() for id in sheet.forms} <= taught


def test_no_foe_calls_for_more_than_one_new_word(catalogue):
    """Beyond the lesson's, and those that the bosses before it have called for."""
    calls_for = {"flight": "jump", "flare": "scouter", "moon": "oozaru", "homing": "deflect"}
    bosses, known = catalogue.campaigns["border"].bosses, set()
    alternates = catalogue.alternates.values()

    def words(foe):
        moves = [catalogue.moves[id] for id in catalogue.characters[foe].moves]
        return {calls_for.get(each) for move in moves for each in (move.technique, *move.traits)}

    for week, boss in enumerate(bosses, 1):
        met = {
            choice.fight.foe
            for scene in catalogue.encounters.values()
            for choice in scene.choices.values()
            if choice.fight and max(earliest_week(catalogue, scene), choice.needs.week) == week
        }
        instead = {each.foe for each in alternates if each.instead_of == boss.scene}
        for foe in {boss.foe, *instead} | met - {each.foe for each in (*bosses, *alternates)}:
            assert len(words(foe) - known - {None}) <= 1, foe
        known |= words(boss.foe)


def earliest_week(catalogue, scene):
    before = [
        each
        for each in catalogue.encounters.values()
        if scene.id in {each.gain.then, *(choice.gain.then for choice in each.choices.values())}
    ]
    if before:
        return min(earliest_week(catalogue, each) for each in before)
    return max(1, scene.needs.week, week_of(scene.needs.day))


def test_a_pack_can_be_a_whole_campaign():
    catalogue = load([SHORT])
    result = CampaignRuns(catalogue, "long-weekend", "train-only", 60, seed=1)(0)
    assert (result.finished, result.state.day, catalogue.warnings) == (True, 7, [])


@pytest.mark.parametrize(
    ("pack", "complaint"),
    [
        ("encounters: {raditz: {choices: {fight: {fight: {foe: nobody}}}}}", "not in characters"),
        ("encounters: {raditz: {choices: {fight: {fight: {foe: nam}}}}}", "never leads to a fight"),
        ("encounters: {the-plan: {gain: {then: the-crack}}}", "leads back to it"),
        ("encounters: {hole: {deck: earth, text: Empty.}}", "gains the `ball`"),
        ("encounters: {shop: {where: mars}}", "'mars' is not known"),
        ("encounters: {shop: {choices: {shirt: {drill: [oops]}}}}", "what to type"),
        ("encounters: {shop: {choices: {shirt: {picture: shop-shrit}}}}", "mean 'shop-shirt'"),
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
