"""A new Saiyan, on the first Monday."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from game.campaign import alternates, limits, sequels, spending
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.definitions.story import Choice
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import scenes
from game.campaign.encounters.gains import grant
from game.campaign.limits import AT_THE_LIMIT
from game.campaign.saiyan.fighter import new_saiyan
from game.campaign.state.campaign import CampaignState, Step

LONGEST_NAME = 40


def tidy_name(text: str) -> str:
    """Keeps any script, and drops control characters and those that reverse the text."""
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
    rank: int = 0,
    later_run: bool = False,
) -> CampaignState:
    """A look, origin or moves left out default to the campaign's first.

    A later run is one by a player who has finished before, and it meets other bosses.
    """
    definition, economy = content.definition, content.economy
    look = look or next(iter(definition.looks), "")
    origin = origin or next(iter(origins(content)))
    moves = moves or first_moves(content)[: economy.start_moves]
    you = new_saiyan(content.rules, economy, name, look, origin, moves)
    state = CampaignState(definition.id, seed, you, definition.worlds[0], rank=rank)
    state.deeds_call_bosses = True
    if later_run:
        state.alternates = alternates.drawn(content, seed)
    return state


def set_out(campaign: Campaign, ready_made: bool = False) -> None:
    """A ready-made Saiyan has the first points spent, and skips the opening scenes."""
    origin = campaign.content.all_origins[campaign.you.origin]
    grant(campaign, Step("scene", campaign.definition.origins), replace(origin.gain, text=""))
    campaign.news.clear()
    sequels.skip_to(campaign)
    limits.keep_within(campaign)
    hunt.current(campaign)
    days.post_challengers(campaign)
    if campaign.definition.recap and not ready_made:
        campaign.state.agenda.append(Step("spend"))  # so that its preview has the recap's gains
    else:
        campaign.push(Step("spend"))
    if ready_made:
        spending.spend(campaign, spending.as_last_time(campaign))
        days.advance(campaign)
        while campaign.scene and (first := scenes.offers(campaign)[0]).id == scenes.GO_ON:
            days.take(campaign, first)
        campaign.news[:] = [each for each in campaign.news if each.line.startswith(AT_THE_LIMIT)]
