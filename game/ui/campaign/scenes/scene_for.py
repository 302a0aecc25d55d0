"""Builds the `SceneScreen` for an encounter, a piece of news, healing or a defeat."""

from game.campaign.definitions import Encounter
from game.campaign.encounters import fights, scenes
from game.campaign.offers import News, Offer
from game.campaign.state import Step
from game.campaign.wording import plural
from game.play.campaign.session import CampaignSession
from game.ui.art.canvas import Canvas, Image
from game.ui.art.gallery import figure, picture
from game.ui.campaign.scenes.screen import SceneScreen
from game.ui.scenery.backdrops import GROUND, backdrop
from game.ui.widgets.picture import FIGURE_ROOM, Painter

NIGHT = 0.7


def painter(
    session: CampaignSession,
    encounter: Encounter | None,
    pose: str = "idle",
    their_pose: str = "idle",
) -> Painter:
    """The player, facing whoever or whatever the encounter is about."""
    catalogue, campaign = session.catalogue, session.campaign
    you, dead, moon = campaign.sheet, campaign.dead, campaign.full_moon
    place = "snake-way" if dead else campaign.world.backdrop
    summoned = encounter is not None and encounter.id == campaign.world.dragon
    omen = campaign.definition.omen if campaign.at_home and not (campaign.won or summoned) else ""
    who, thing, darkness = None, "", NIGHT if summoned else 0
    if encounter:
        cast = [encounter.who] if encounter.who else encounter.foes
        present = (id for id in cast if their_pose == "down" or not campaign.is_finished(id))
        who, thing = next(present, None), encounter.picture
        place = encounter.backdrop or place

    def guest(scale: int) -> Image | None:
        if thing or not who:
            return picture(catalogue, thing, scale) if thing else None
        sheet = catalogue.characters[who]
        return figure(catalogue, sheet.look, their_pose, sheet.tail, scale, mirrored=True)

    def paint(width: int, height: int) -> Canvas:
        smallest = guest(1)
        breadth = FIGURE_ROOM + (max(FIGURE_ROOM, smallest.width) if smallest else 0)
        scale = max(1, min(height // FIGURE_ROOM, width // breadth))
        canvas = backdrop(catalogue, place, width, height, scale, darkness).copy()
        if omen and height >= FIGURE_ROOM * scale + 6:
            image = picture(catalogue, omen, scale)
            canvas.draw(image, (width - image.width) // 2, scale)
        if moon:
            canvas.draw(picture(catalogue, "moon", scale), width - 7 * scale, scale)

        player, other = figure(catalogue, you.look, pose, you.tail, scale), guest(scale)
        spare = width - player.width - (other.width if other else 0)
        between = min(spare // 3, 12 * scale) if other else 0
        left, floor = max(0, (spare - between) // 2), height - GROUND * scale
        canvas.draw(player, left, floor - player.height)
        if dead:
            halo = picture(catalogue, "halo", scale)
            canvas.draw(halo, left + 4 * scale, max(0, floor - player.height - 3 * scale))
        if other:
            canvas.draw(other, left + player.width + between, max(0, floor - other.height))
        return canvas

    return paint


def encounter(session: CampaignSession, step: Step) -> SceneScreen:
    campaign = session.campaign
    scene = campaign.content.encounters[step.encounter]
    found = step.ball is not None and step.optional and scene.id != campaign.world.rival
    heading = f"A dragon ball! {scene.name}" if found else scene.name
    text = campaign.with_name(scene.text)
    return SceneScreen(session, heading, painter(session, scene), text, scenes.offers(campaign))


def news(session: CampaignSession, news: News) -> SceneScreen:
    scene = session.campaign.content.encounters.get(news.encounter)
    go_on = Offer(scenes.GO_ON, "Go on", stakes=news.line)
    picture = painter(session, scene, their_pose="down" if news.beaten else "idle")
    return SceneScreen(session, scene.name if scene else "News", picture, news.text, [go_on])


def healing(session: CampaignSession) -> SceneScreen:
    campaign = session.campaign
    wait = plural(campaign.economy.heal_minutes, "minute")
    text = f'"{wait} to heal," says Oob, starting his watch. "It\'s in the rules."'
    offer = Offer(scenes.GO_ON, f"Wait {wait}", stakes="All HP and energy come back.")
    hurt = campaign.you.wounds and campaign.you.wounds[0] <= campaign.content.rules.finisher_hp
    pose = "down" if hurt else "idle"
    return SceneScreen(session, "Healing", painter(session, None, pose), text, [offer])


def defeat(session: CampaignSession, step: Step) -> SceneScreen:
    campaign = session.campaign
    scene = campaign.content.encounters.get(step.encounter)
    text = f"{campaign.boss_name} is still standing. {campaign.boss.trick}"
    if campaign.state.tally.setbacks.get(campaign.boss.scene, 0) > 1:
        text += "\nDifficulty and pace are in Settings. Esc leaves, and this choice will keep."
    picture = painter(session, scene, "down")
    return SceneScreen(session, "Not this time", picture, text, fights.second_chances(campaign))
