"""A new Saiyan, on the first Monday."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from game.campaign import limits
from game.campaign.calendar import days
from game.campaign.campaign import Campaign, CampaignContent
from game.campaign.definitions import Choice
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import scenes
from game.campaign.encounters.gains import grant
from game.campaign.saiyan import points
from game.campaign.state import CampaignState, Saiyan, Step

LONGEST_NAME = 40


def tidy_name(text: str) -> str:
    """Any script is welcome. What could move the cursor or turn the line round is not."""
    kept = "".join(char for char in " ".join(text.split()) if is_shown(char))
    return kept[:LONGEST_NAME].strip()


def is_shown(char: str) -> bool:
    return char in "\u200c\u200d" or unicodedata.category(char) not in ("Cc", "Cf", "Cs")


def origins(content: CampaignContent) -> dict[str, Choice]:
    return dict(content.encounters[content.definition.origins].choices)


def first_moves(content: CampaignContent) -> list[str]:
    moves, pl = content.book.moves, content.economy.start_pl
    return [id for id in content.definition.first_moves if moves[id].pl <= pl]


def new_state(
    content: CampaignContent,
    seed: int,
    name: str,
    look: str = "",
    origin: str = "",
    moves: Sequence[str] = (),
) -> CampaignState:
    """Whatever is left out takes the campaign's first."""
    reference, economy = content.rules.reference, content.economy
    you = Saiyan(
        name,
        look or next(iter(content.definition.looks), ""),
        origin or next(iter(origins(content))),
        {
            "pl": economy.start_pl,
            "hp": reference.hp,
            "energy": reference.energy,
            "speed": reference.speed,
            "int": reference.intellect,
        },
        list(moves or first_moves(content)[: economy.start_moves]),
    )
    return CampaignState(
        content.definition.id, seed, you, content.definition.worlds[0], points=economy.start_points
    )


def set_out(campaign: Campaign, ready_made: bool = False) -> None:
    """A ready-made Saiyan has the first points spent, and skips the opening scenes."""
    origin = origins(campaign.content)[campaign.state.you.origin]
    grant(campaign, Step("scene", campaign.definition.origins), replace(origin.gain, text=""))
    campaign.news.clear()
    limits.keep_within(campaign)
    hunt.current(campaign)
    days.post_challengers(campaign)
    campaign.push(Step("spend"))
    if ready_made:
        points.spend(campaign, points.as_last_time(campaign))
        days.advance(campaign)
        while (
            campaign.step
            and campaign.step.kind == "scene"
            and scenes.offers(campaign)[0].id == scenes.GO_ON
        ):
            days.take(campaign, scenes.offers(campaign)[0])
        campaign.news[:] = [
            each for each in campaign.news if each.line.startswith(points.AT_THE_LIMIT)
        ]
