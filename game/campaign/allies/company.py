"""Who has joined the player, and which of them comes to a fight."""

from dataclasses import replace

from game.campaign.campaign import Campaign
from game.campaign.definitions.allies import Ally, Outcome
from game.campaign.definitions.story import Gain
from game.rules.definitions import Move, Sheet


def possible(campaign: Campaign) -> list[Ally]:
    return [campaign.content.allies[id] for id in dict.fromkeys(campaign.definition.allies)]


def spared(campaign: Campaign) -> list[Ally]:
    fates = campaign.state.fates
    return [
        ally
        for ally in possible(campaign)
        if fates.get(ally.who) == "spared" and not campaign.is_finished(ally.who)
    ]


def joined(campaign: Campaign) -> list[Ally]:
    return [ally for ally in spared(campaign) if ally.story[0] in campaign.state.seen]


def companion(campaign: Campaign) -> Ally | None:
    """Whom the player chose or, until they have, the latest in the story to join."""
    allies = joined(campaign)
    chosen = (ally for ally in allies if ally.id == campaign.state.companion)
    return next(chosen, allies[-1] if allies else None)


def outcome(campaign: Campaign, ally: Ally) -> Outcome:
    """Their assist and their epilogue, as their story stands."""
    assist, epilogue = ally.assist, ally.epilogue
    for flag, each in ally.outcomes.items():
        if flag in campaign.state.flags:
            assist, epilogue = each.assist or assist, each.epilogue or epilogue
    return Outcome(assist=assist, epilogue=epilogue)


def assist(campaign: Campaign, ally: Ally) -> Move:
    return campaign.content.book.moves[outcome(campaign, ally).assist or ally.assist]


def with_assist(campaign: Campaign, sheet: Sheet, foe: str) -> Sheet:
    """No ally follows the player into the next dimension, or helps against themselves."""
    ally = companion(campaign)
    if not ally or ally.who == foe or campaign.dead or not campaign.content.rules.abilities:
        return sheet
    return replace(sheet, moves=tuple(dict.fromkeys((*sheet.moves, assist(campaign, ally).id))))


def mercy_words(campaign: Campaign, foe: str) -> list[str]:
    """For the stakes of a knockout."""
    waiting = (ally for ally in possible(campaign) if ally not in spared(campaign))
    return ["an ally"] if any(ally.who == foe for ally in waiting) else []


def assist_words(campaign: Campaign, gain: Gain) -> list[str]:
    """The assists that a gain's flags would change to."""
    outcomes = (ally.outcomes.get(flag) for ally in possible(campaign) for flag in gain.flags)
    moves = (campaign.content.book.moves[each.assist] for each in outcomes if each and each.assist)
    return [f"the assist {move.name} ({move.about.rstrip('.')})" for move in moves]
