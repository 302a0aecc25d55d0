"""A new Saiyan, on the first Monday."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from game.campaign.calendar import days
from game.campaign.campaign import Campaign, CampaignContent
from game.campaign.definitions import Choice
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import scenes
from game.campaign.encounters.gains import grant
from game.campaign.saiyan import limits, points
from game.campaign.state import CampaignState, Saiyan, Step

LONGEST_NAME = 40


def tidy_name(text: str) -> str:
    """Any script is welcome. What could move the cursor or turn the line round is not."""
    kept = "".join(char for char in " ".join(text.split()) if is_shown(char))
    return kept[:LONGEST_NAME].strip()


def is_shown(char: str) -> bool:
    return char in "\u200c\u200d" or unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def origins(story: CampaignContent) -> dict[str, Choice]:
    return dict(story.encounters[story.campaign.origins].choices)


def first_moves(story: CampaignContent) -> list[str]:
    moves, pl = story.book.moves, story.economy.start_pl
    return [id for id in story.campaign.first_moves if moves[id].pl <= pl]


def new_run(
    story: CampaignContent,
    seed: int,
    name: str,
    look: str = "",
    origin: str = "",
    moves: Sequence[str] = (),
) -> CampaignState:
    """Whatever is left out takes the campaign's first."""
    reference, economy = story.rules.reference, story.economy
    you = Saiyan(
        name,
        look or next(iter(story.campaign.looks), ""),
        origin or next(iter(origins(story))),
        {
            "pl": economy.start_pl,
            "hp": reference.hp,
            "energy": reference.energy,
            "speed": reference.speed,
            "int": reference.intellect,
        },
        list(moves or first_moves(story)[: economy.start_moves]),
    )
    return CampaignState(
        story.campaign.id, seed, you, story.campaign.worlds[0], points=economy.start_points
    )


def set_out(tale: Campaign, ready_made: bool = False) -> None:
    """A ready-made Saiyan has the first points spent, and skips the opening scenes."""
    origin = origins(tale.story)[tale.run.you.origin]
    grant(tale, Step("scene", tale.campaign.origins), replace(origin.gain, text=""))
    tale.news.clear()
    limits.keep_within(tale)
    hunt.current(tale)
    days.post_challengers(tale)
    tale.push(Step("spend"))
    if ready_made:
        points.spend(tale, points.as_last_time(tale))
        days.advance(tale)
        while tale.step and tale.step.kind == "scene" and scenes.offers(tale)[0].id == scenes.GO_ON:
            days.take(tale, scenes.offers(tale)[0])
        tale.news[:] = [each for each in tale.news if each.line.startswith(points.AT_THE_LIMIT)]
