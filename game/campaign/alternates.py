"""Bosses who come in place of others: drawn by the seed, or called up by a deed."""

from random import Random

from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.definitions.later_runs import Alternate
from game.campaign.needs import unmet


def drawn(content: CampaignContent, seed: int) -> dict[str, str]:
    """For a later run: each usual boss's scene that is replaced, and the scene that replaces it."""
    dice = Random(f"{seed} alternates")
    possible = [each for each in content.alternates.values() if each.chance]
    dice.shuffle(possible)
    coming = [each for each in possible if dice.randrange(100) < each.chance] or possible[:1]
    return {each.instead_of: each.scene for each in coming}


def answer_deeds(campaign: Campaign) -> None:
    state = campaign.state
    if not state.deeds_call_bosses:
        return
    for alternate in campaign.content.alternates.values():
        deed = alternate.called_by
        if deed and _still_open(campaign, alternate) and not unmet(campaign, deed):
            state.alternates[alternate.instead_of] = alternate.scene
            cast = campaign.content.book.characters
            usual = next(
                boss for boss in campaign.definition.bosses if boss.scene == alternate.instead_of
            )
            line = f"{cast[alternate.foe].name} is coming instead of {cast[usual.foe].name}."
            campaign.tell(line, alternate.herald, alternate.scene)


def _still_open(campaign: Campaign, alternate: Alternate) -> bool:
    """A Sunday changes hands once at most, and never after its boss has first been due."""
    state, usual = campaign.state, alternate.instead_of
    if usual in state.beaten or usual in state.alternates:
        return False
    return usual != campaign.boss.scene or not (campaign.boss_due or state.reprieves)
