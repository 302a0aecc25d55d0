"""The scene screen, dressed for each occasion."""

from functools import partial

from game.campaign import fights, scenes
from game.campaign.definitions import Encounter
from game.campaign.run import Step
from game.campaign.tale import News, Offer, plural
from game.session.campaign.journey import Journey
from game.ui.art.canvas import Canvas
from game.ui.art.gallery import GROUND, backdrop, figure, picture
from game.ui.screens.campaign.scene import SceneScreen
from game.ui.widgets.picture import FIGURE_ROOM, Painter

NIGHT = 0.7


def painter(
    journey: Journey, encounter: Encounter | None, pose: str = "idle", their_pose: str = "idle"
) -> Painter:
    """The player, facing whoever or whatever the encounter is about."""
    catalogue, tale = journey.catalogue, journey.tale
    you, dead, moon = tale.sheet, tale.dead, not tale.days_to_moon(tale.run.day)
    place = "snake-way" if dead else tale.world.backdrop
    omen = tale.campaign.omen if tale.at_home and not tale.won else ""
    who = thing = None
    if encounter:
        foes = (choice.fight.foe for choice in encounter.choices.values() if choice.fight)
        who, thing = encounter.who or next(foes, None), encounter.picture
        place = encounter.backdrop or place

    def paint(width: int, height: int) -> Canvas:
        company = bool(who or thing) and width >= 2 * FIGURE_ROOM
        scale = max(1, min(height // FIGURE_ROOM, width // (FIGURE_ROOM * (1 + company))))
        dusk = NIGHT * (encounter is not None and encounter.id == tale.world.dragon)
        canvas = backdrop(catalogue, place, width, height, scale, dusk).copy()
        floor, apart = height - GROUND * scale, min(width // 4, 14 * scale) * company
        if omen and height >= FIGURE_ROOM * scale + 6:
            image = picture(catalogue, omen, scale)
            canvas.draw(image, (width - image.width) // 2, scale)
        if moon:
            canvas.draw(picture(catalogue, "moon", scale), width - 7 * scale, scale)
        if company or not (who or thing):
            image = figure(catalogue, you.look, pose, you.tail, scale)
            left, top = width // 2 - apart - image.width // 2, floor - image.height
            canvas.draw(image, left, top)
            if dead:
                canvas.draw(picture(catalogue, "halo", scale), left + 4 * scale, max(0, top - 3))
        if thing:
            image = picture(catalogue, thing, scale)
        elif who:
            sheet = catalogue.characters[who]
            image = figure(catalogue, sheet.look, their_pose, sheet.tail, scale, mirrored=True)
        else:
            return canvas
        left = max(width // 2 - 4, width // 2 + apart - image.width // 2)
        canvas.draw(
            image, left if company else (width - image.width) // 2, max(0, floor - image.height)
        )
        return canvas

    return paint


def encounter(journey: Journey, step: Step) -> SceneScreen:
    tale = journey.tale
    scene = tale.story.encounters[step.encounter]
    found = step.ball is not None and step.optional and scene.id != tale.world.rival
    heading = f"A dragon ball! {scene.name}" if found else scene.name
    text = tale.worded(scene.text)
    return SceneScreen(journey, heading, painter(journey, scene), text, scenes.offers(tale))


def news(journey: Journey, news: News) -> SceneScreen:
    scene = journey.tale.story.encounters.get(news.encounter)
    go_on = Offer(scenes.GO_ON, "Go on", lambda: None, stakes=news.line)
    picture = painter(journey, scene, their_pose="down" if news.beaten else "idle")
    return SceneScreen(journey, scene.name if scene else "News", picture, news.text, [go_on])


def healing(journey: Journey) -> SceneScreen:
    tale = journey.tale
    wait = plural(tale.economy.heal_minutes, "minute")
    text = f'"{wait} to heal," says Oob, starting his watch. "It\'s in the rules."'
    rest = partial(fights.carry_on, tale)
    offer = Offer(scenes.GO_ON, f"Wait {wait}", rest, stakes="All HP and energy come back.")
    return SceneScreen(journey, "Healing", painter(journey, None, "down"), text, [offer])


def defeat(journey: Journey, step: Step) -> SceneScreen:
    tale = journey.tale
    scene = tale.story.encounters.get(step.encounter)
    text = f"{tale.boss_name} is still standing. {tale.boss.trick}"
    picture = painter(journey, scene, "down")
    return SceneScreen(journey, "Not this time", picture, text, fights.second_chances(tale))
