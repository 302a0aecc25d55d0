"""Paints the last picture of every scene over its text, to PNGs in sheets/scenes/.

Name some encounters, as in `python -m tests.generators.scene_sheets nappa`, to paint only theirs.
"""

import sys
import textwrap
from types import SimpleNamespace

from PIL import Image, ImageDraw

from game.content.loader import load
from game.ui.campaign.scenes.casting import set_stage
from tests.generators.effect_sheets import as_picture
from tests.generators.sheets import FOLDER
from tests.support.campaigns import new_campaign

STAGE, ZOOM = (80, 32), 4  # as at 80×24
CAPTION = 62  # pixels
COLUMNS, ROWS = 4, 5


def tellings(encounter):
    """Its own text and each that follows from it, with its directions and the opening poses."""
    level, won, lost = ("idle", "idle"), ("idle", "down"), ("down", "idle")
    yield encounter.text, encounter.stage, level
    gains = [(encounter.gain, level)]
    for choice in encounter.choices.values():
        gains.append((choice.gain, won if choice.fight else level))
        if duel := choice.fight:
            gains += [(duel.spared, won), (duel.killed, won), (duel.lost, lost)]
    yield from dict.fromkeys((gain.text, gain.stage, poses) for gain, poses in gains)


def cell(session, encounter, text, directions, poses):
    text = session.campaign.with_name(text)
    stage = set_stage(session, encounter, text, directions, poses)
    width, height = (side * ZOOM for side in STAGE)
    picture = Image.new("RGB", (width + 4, height + CAPTION))
    picture.paste(as_picture(stage(*STAGE)).resize((width, height), Image.NEAREST))
    caption = textwrap.fill(f"[{encounter.id}] {text}", 66, max_lines=5)
    ImageDraw.Draw(picture).text((2, height), caption, spacing=1)
    return picture


def main(ids):
    catalogue = load()
    session = SimpleNamespace(catalogue=catalogue, campaign=new_campaign(catalogue))
    encounters = [catalogue.encounters[id] for id in ids or catalogue.encounters]
    told = [(each, *telling) for each in encounters for telling in tellings(each) if telling[0]]
    cells = [cell(session, *each) for each in told]
    (width, height), a_page = cells[0].size, COLUMNS * ROWS
    (FOLDER / "scenes").mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(cells), a_page), 1):
        page = Image.new("RGB", (width * COLUMNS, height * ROWS))
        for place, picture in enumerate(cells[first : first + a_page]):
            page.paste(picture, (place % COLUMNS * width, place // COLUMNS * height))
        page.save(FOLDER / "scenes" / f"{number:02}.png")
    print(f"Painted {len(cells)} scenes in {FOLDER / 'scenes'}")


if __name__ == "__main__":
    main(sys.argv[1:])
