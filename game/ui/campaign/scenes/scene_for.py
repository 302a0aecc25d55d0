"""Builds the `SceneScreen` for an encounter, a piece of news or a defeat."""

from dataclasses import replace

from game.campaign.definitions.staging import Direction, Stance
from game.campaign.definitions.story import Encounter
from game.campaign.encounters import fights, losing, scenes
from game.campaign.offers import News, Offer
from game.campaign.state.campaign import Step
from game.play.campaign.session import CampaignSession
from game.ui.campaign.scenes.casting import set_stage
from game.ui.campaign.scenes.screen import SceneScreen
from game.ui.campaign.scenes.stage import Stage

BALL = Direction(who="ball", at=50)  # between the player and whoever has it


def painter(
    session: CampaignSession,
    encounter: Encounter | None,
    pose: Stance = "idle",
    their_pose: Stance = "idle",
) -> Stage:
    """The player, facing whoever or whatever the encounter is about."""
    return set_stage(session, encounter, poses=(pose, their_pose))


def offer_painter(session: CampaignSession, offer: Offer) -> Stage:
    """For one choice of an encounter that is listed, which may have several foes."""
    listed = session.campaign.content.encounters.get(offer.id.rpartition(".")[0])
    if listed and offer.choice and (duel := offer.choice.fight):
        return painter(session, replace(listed, who=duel.foe, picture=""), "guard", "guard")
    return set_stage(session, listed, between=offer.choice.picture if offer.choice else "")


def encounter(session: CampaignSession, step: Step) -> SceneScreen:
    campaign = session.campaign
    scene = campaign.content.encounters[step.encounter]
    found = step.ball is not None and step.optional and scene.id != campaign.world.rival
    heading = f"A dragon ball! {scene.name}" if found else scene.name
    text = campaign.with_name(scene.text)
    pose: Stance = "guard" if scene.foes else "idle"
    directions = scene.stage or ((BALL,) if found and not scene.picture else ())
    stage = set_stage(session, scene, text, directions, (pose, "idle"))
    return SceneScreen(session, heading, stage, text, scenes.offers(campaign))


def news(session: CampaignSession, news: News) -> SceneScreen:
    campaign = session.campaign
    scene = campaign.content.encounters.get(news.encounter)
    go_on = Offer(scenes.GO_ON, "Go on", stakes=news.line)
    poses: tuple[Stance, Stance] = ("idle", "down" if news.beaten else "idle")
    stage = set_stage(session, scene, news.text, news.stage, poses)
    return SceneScreen(session, scene.name if scene else "News", stage, news.text, [go_on])


def defeat(session: CampaignSession, step: Step) -> SceneScreen:
    campaign = session.campaign
    scene = campaign.content.encounters.get(step.encounter)
    lost = losing.to_the_boss(campaign, scene)
    text = f"{campaign.with_name(lost.text)}\n{campaign.boss.trick}".strip()
    if campaign.state.tally.setbacks.get(campaign.boss.scene, 0) > 1:
        text += "\nDifficulty and pace are in Settings. Esc leaves, and this choice will keep."
    stage = set_stage(session, scene, text, lost.stage, ("down", "idle"))
    return SceneScreen(session, "Not this time", stage, text, fights.second_chances(campaign))
