"""Scenes as they are timed, blocked and played."""

from types import SimpleNamespace

import pytest

from game.campaign.definitions.staging import Direction
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step
from game.ui.campaign.scenes import scene_for
from game.ui.campaign.scenes.blocking import postures
from game.ui.campaign.scenes.casting import set_stage
from game.ui.campaign.scenes.crowd import Crowd, Sitter
from game.ui.campaign.scenes.timeline import Timeline
from tests.support.campaign_screens import campaign_player, put, saved
from tests.support.campaigns import in_week


def staged(catalogue, id):
    campaign, scene = in_week(catalogue, 6), catalogue.encounters[id]
    session = SimpleNamespace(catalogue=catalogue, campaign=campaign)
    return set_stage(session, scene, campaign.with_name(scene.text), scene.stage)


def test_the_text_waits_at_a_cue_and_speech_goes_to_whoever_was_last_told_to_speak():
    text = '"Hi." Bang. "Ow."'
    directions = [
        Direction(who="nappa", do="enter"),
        Direction(who="nappa", do="explode", cue="Bang"),
        Direction(who="yamcha", do="speak", cue="Ow"),
    ]
    timeline = Timeline(text, directions, "nappa")
    arrival, bang, _ = timeline.actions
    assert bang.start == arrival.end
    assert text[: timeline.told(arrival.end - 0.01)] == '"Hi." '
    assert [speech.role for speech in timeline.speeches] == ["nappa", "yamcha"]
    assert timeline.told(timeline.length) == len(text)


def test_krillin_is_seen_and_then_is_not_and_the_hair_stays_black_until_the_fight(catalogue):
    stage = staged(catalogue, "freeza")
    (shot,) = [each for each in stage.timeline.actions if each.direction.do == "fire"]
    assert postures(stage.timeline, shot.start)["krillin"].up == 100
    left = postures(stage.timeline, stage.settled)
    assert set(left) == {"you", "freeza", "sandwiches"} and not left["you"].spot.form


def test_yamcha_ends_in_the_crater(catalogue):
    stage = staged(catalogue, "nappa")
    assert postures(stage.timeline, stage.settled)["yamcha"].motion == "down"


def test_directions_that_no_longer_fit_their_text_are_not_played(catalogue):
    session = SimpleNamespace(catalogue=catalogue, campaign=in_week(catalogue, 1))
    scene = catalogue.encounters["raditz"]
    stage = set_stage(session, scene, "Hello.", scene.stage)
    assert not stage.played and set(postures(stage.timeline, 0)) == {"you", "raditz"}


@pytest.mark.parametrize("size", [(44, 20), (9, 2)])
def test_every_kind_of_direction_paints(catalogue, size):
    for id in ("nappa", "the-last-count"):
        stage = staged(catalogue, id)
        for action in stage.timeline.actions:
            canvas = stage.paint(*size, action.start * 0.4 + action.end * 0.6)
            assert (canvas.width, canvas.height) == size


def test_a_page_of_the_epilogue_names_everybody_at_80_by_24(catalogue):
    people = [each for each in catalogue.characters.values() if len(each.name) < 10][:14]
    canvas = Crowd(catalogue, "island", [Sitter(each) for each in people]).paint(80, 42, 0)
    text = " ".join(strip.text for strip in canvas.strips())
    assert all(each.name in text for each in people)


@pytest.mark.parametrize("calm", [False, True])
async def test_a_key_finishes_a_scene_without_answering_it(catalogue, home, calm):
    put(home, in_week(catalogue, 6, 7, agenda=[Step("scene", "freeza", boss=True)]).state)
    async with campaign_player(catalogue, reduced_motion=calm) as player:
        if not calm:
            await player.wait(1)
            assert "piece of Namek" in player.text and "very quiet" not in player.text
            await player.press("1")
        assert "very quiet in you, Ann" in player.text and "Go on" in player.text
        assert "krillin-dead" not in saved(home).flags
        await player.press("enter")
    assert "krillin-dead" in saved(home).flags


def test_each_thing_in_the_shop_has_its_own_picture(catalogue):
    session = SimpleNamespace(catalogue=catalogue, campaign=in_week(catalogue, 6))
    wares = {each.say: (id, each) for id, each in catalogue.encounters["shop"].choices.items()}
    offers = [Offer(f"shop.{id}", "", choice=choice) for id, choice in wares.values()]
    painted = [scene_for.offer_painter(session, each)(80, 22).strips() for each in offers]
    assert len({repr(each) for each in painted}) == len(wares) > 10
