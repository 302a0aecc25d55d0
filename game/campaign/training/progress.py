"""How far each discipline has come, and what its next breakthrough needs."""

from game.campaign import guard
from game.campaign.campaign import Campaign
from game.campaign.definitions.training import Discipline, Effort
from game.campaign.offers import Closed


def disciplines(campaign: Campaign) -> list[Discipline]:
    """Talents are abilities, so rules without them have no disciplines."""
    content = campaign.content
    ids = campaign.definition.training.disciplines if content.rules.abilities else ()
    return [content.disciplines[id] for id in dict.fromkeys(ids)]


def focus(campaign: Campaign, wanted: str = "") -> Discipline | None:
    """The one wanted if the campaign has it, or else the one being trained, or else the first."""
    known = {each.id: each for each in disciplines(campaign)}
    return known.get(wanted) or known.get(campaign.you.focus) or next(iter(known.values()), None)


def a_day_of(campaign: Campaign, effort: Effort) -> int:
    return campaign.definition.training.progress.get(effort, 0)


def practise(campaign: Campaign, effort: Effort, discipline: str = "") -> str:
    """Advance a discipline by a day of this effort. Gives words for the news, such as `Ki +5`.

    With no disciplines it does nothing, and gives "". `days.advance` begins any breakthrough.
    """
    practised, gained = focus(campaign, discipline), a_day_of(campaign, effort)
    if not (practised and gained):
        return ""
    campaign.you.progress[practised.id] = made(campaign, practised) + gained
    return f"{practised.name} +{gained}"


def made(campaign: Campaign, discipline: Discipline) -> int:
    return campaign.you.progress.get(discipline.id, 0)


def needed(campaign: Campaign, discipline: Discipline) -> int:
    """The progress at which its next breakthrough comes."""
    regimen, had = campaign.definition.training, campaign.you.breakthroughs
    if not any(had.values()):
        return regimen.first
    return max(1, regimen.later[min(had.get(discipline.id, 0), len(regimen.later) - 1)])


def days_to_go(campaign: Campaign, discipline: Discipline, effort: Effort = "training") -> int:
    missing = max(0, needed(campaign, discipline) - made(campaign, discipline))
    return -(-missing // max(1, a_day_of(campaign, effort)))


@guard.choice(guard.FREE_TIME)
def turn_to(campaign: Campaign, discipline: str) -> None:
    """Choose the discipline that training days go on. It takes no time."""
    if discipline not in [each.id for each in disciplines(campaign)]:
        raise Closed("There is no such discipline.")
    campaign.you.focus = discipline


def outlook(campaign: Campaign, effort: Effort) -> str:
    """What today's training would do, such as `Ki +10: a breakthrough in 2 days.`"""
    if not (discipline := focus(campaign)) or not (gained := a_day_of(campaign, effort)):
        return ""
    days = days_to_go(campaign, discipline, effort)
    when = "tonight" if days <= 1 else f"in {days:,} days"
    return f"{discipline.name} +{gained}: a breakthrough {when}."
