"""A run as JSON and back, against content that may have changed since it was saved."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from random import Random
from typing import Any

from game.campaign.campaign import Campaign, CampaignContent
from game.campaign.definitions import CampaignDefinition
from game.campaign.dragon_balls import world_map
from game.campaign.state import CampaignState, Step
from game.content.catalogue import Catalogue
from game.content.problems import printable
from game.rules.definitions import Sheet
from game.storage.home import Home
from game.storage.saved_state import from_json
from game.storage.slots import Save, Slots


def story_of(catalogue: Catalogue, campaign: CampaignDefinition) -> CampaignContent:
    return CampaignContent(
        campaign,
        catalogue.economies[campaign.economy],
        catalogue.worlds,
        catalogue.encounters,
        catalogue.book,
        catalogue.rules[campaign.rules],
    )


def newest_campaign(catalogue: Catalogue) -> CampaignDefinition:
    """A pack's campaign comes before the built-in one."""
    return list(catalogue.campaigns.values())[-1]


def as_json(run: CampaignState) -> dict[str, Any]:
    return asdict(run)


def reopened(story: CampaignContent, run: CampaignState) -> Campaign:
    """Steps that name missing content are shelved, and go back on the agenda when it returns."""
    steps = [*run.agenda, *run.shelved]
    run.agenda = [step for step in steps if _playable(story, step)]
    run.shelved = [step for step in steps if not _playable(story, step)]
    if run.rewind:
        run.rewind = reopened(story, run.rewind).run
    for id, hunt in run.hunts.items():
        if world := story.worlds.get(id):
            cells, land = world_map.cells(world), world_map.land(world)
            hunt.you = hunt.you if hunt.you in cells else world_map.landing(world)
            hunt.rival = hunt.rival if hunt.rival in cells else land[0]
            for ball in hunt.balls:
                if ball.at not in land:  # the map was redrawn under it
                    ball.at = min(land, key=partial(world_map.distance, ball.at))
                    hunt.locked, hunt.pings, hunt.digs = None, [], []
    return Campaign(story, run, Random)


def _playable(story: CampaignContent, step: Step) -> bool:
    if step.kind not in ("scene", "fight", "drill"):
        return True
    encounter = story.encounters.get(step.encounter)
    if not encounter or step.kind == "scene":
        return bool(encounter)
    choice = encounter.choices.get(step.choice)
    return bool(choice and (choice.fight if step.kind == "fight" else choice.drilled))


def missing(story: CampaignContent, run: CampaignState) -> list[str]:
    """What the save names and the content lacks. All of it stays in the save."""
    book, you = story.book, run.you
    named = (
        ("move", you.moves, book.moves),
        ("form", you.forms, book.forms),
        ("item", [id for id, held in you.items.items() if held], book.items),
        ("partner", filter(None, [you.partner]), book.characters),
        ("look", filter(None, [you.look]), story.campaign.looks),
        ("world", run.hunts, story.campaign.worlds),
        ("encounter", [step.encounter for step in run.shelved], ()),
    )
    return [
        printable(f"{kind} {id}") for kind, ids, known in named for id in ids if id not in known
    ]


def duel_guests(catalogue: Catalogue, home: Home) -> list[Sheet]:
    """The player's own Saiyans, and the foes that they have met. A bad save adds nobody."""
    heroes, met = [], dict[str, Sheet]()
    with suppress(OSError):
        for slot, save in Slots(home.campaigns).all().items():
            with suppress(ValueError):
                if isinstance(save, Save):
                    run, cast = from_json(save.campaign), catalogue.characters
                    campaign = catalogue.campaigns.get(run.campaign) or newest_campaign(catalogue)
                    sheet = story_of(catalogue, campaign).sheet(run.you)
                    about = f"Your Saiyan, on day {run.day}."
                    heroes.append(replace(sheet, id=f"saiyan-{slot}".casefold(), about=about))
                    met |= {id: cast[id] for id in run.fates if id in cast}
    return [*heroes, *met.values()]
