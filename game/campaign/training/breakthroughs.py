"""A breakthrough: its trial, and then its choice of talents."""

from copy import copy
from random import Random

from game.campaign import guard
from game.campaign.campaign import Campaign
from game.campaign.definitions.training import Discipline, Talent
from game.campaign.offers import Closed
from game.campaign.saiyan import talents
from game.campaign.state.campaign import Step
from game.campaign.state.training import Breakthrough, TrialRecord
from game.campaign.training import progress

OWN_FIRST = 2  # cards that go to a campaign's exclusive talents, while it has any left


def due(campaign: Campaign) -> Step | None:
    """The trial to begin now. It waits for free time, or for the last moment before a fight."""
    if campaign.won or not _can_interrupt(campaign):
        return None
    discipline = _owed(campaign) or _reached(campaign)
    return Step("trial", breakthrough=Breakthrough(discipline.id)) if discipline else None


def _can_interrupt(campaign: Campaign) -> bool:
    kinds = [step.kind for step in campaign.state.agenda[:2]]
    return not kinds or kinds == ["spend", "fight"] or bool(campaign.scene and campaign.scene.foes)


def _owed(campaign: Campaign) -> Discipline | None:
    """Those that are owed go round the disciplines."""
    if campaign.you.breakthroughs_owed <= 0:
        return None
    had = campaign.you.breakthroughs
    return min(progress.disciplines(campaign), key=lambda each: had.get(each.id, 0), default=None)


def _reached(campaign: Campaign) -> Discipline | None:
    for discipline in progress.disciplines(campaign):
        if progress.made(campaign, discipline) >= progress.needed(campaign, discipline):
            return discipline
    return None


def current(campaign: Campaign) -> Breakthrough:
    assert campaign.step and campaign.step.breakthrough
    return campaign.step.breakthrough


def discipline_of(campaign: Campaign) -> Discipline:
    return campaign.content.disciplines[current(campaign).discipline]


def dice(campaign: Campaign, purpose: str) -> Random:
    return campaign.dice(f"{purpose} {sum(campaign.you.breakthroughs.values())}")


@guard.choice("trial")
def note_trial(campaign: Campaign, record: TrialRecord) -> None:
    """Keep how far the trial has got, so that quitting neither helps nor hurts."""
    current(campaign).record = record


@guard.choice("trial")
def end_trial(campaign: Campaign, done_well: bool) -> None:
    discipline = current(campaign).discipline
    campaign.pop()
    campaign.push(Step("talent", breakthrough=Breakthrough(discipline, done_well=done_well)))


def offered(campaign: Campaign) -> list[Talent]:
    breakthrough = current(campaign)
    count = campaign.definition.training.offered + breakthrough.done_well
    deck, drawing = campaign.content.talents, dice(campaign, "talents")
    own = {id: deck[id] for id in campaign.definition.exclusive.talents}
    first = talents.draw(campaign.you, own, drawing, min(count, OWN_FIRST), breakthrough.discipline)
    rest = {id: talent for id, talent in deck.items() if talent not in first}
    count -= len(first)
    return first + talents.draw(campaign.you, rest, drawing, count, breakthrough.discipline)


@guard.choice("talent")
def choose(campaign: Campaign, id: str = "", replacing: str = "") -> None:
    """With no `id` nothing is taken, and the breakthrough is spent all the same."""
    you, deck = campaign.you, campaign.content.talents
    if id:
        if id not in [talent.id for talent in offered(campaign)]:
            raise Closed("That talent is not on offer.")
        talents.take(you, deck, campaign.definition.training.held, id, replacing)
        instead = f", in place of {deck[replacing].name}" if replacing else ""
        campaign.tell(f"Talent: {deck[id].name}{instead}.")
    done_well = current(campaign).done_well
    _spend(campaign, discipline_of(campaign))
    campaign.pop()
    if following := _owed(campaign):  # one trial does for all that are owed
        campaign.push(Step("talent", breakthrough=Breakthrough(following.id, done_well=done_well)))
    _keep_through_a_retry(campaign)


def _spend(campaign: Campaign, discipline: Discipline) -> None:
    you = campaign.you
    if you.breakthroughs_owed > 0:
        you.breakthroughs_owed -= 1
    else:
        spare = progress.made(campaign, discipline) - progress.needed(campaign, discipline)
        you.progress[discipline.id] = max(0, spare)
    you.breakthroughs[discipline.id] = you.breakthroughs.get(discipline.id, 0) + 1


def _keep_through_a_retry(campaign: Campaign) -> None:
    """A retry rewinds to the boss's arrival, and should not ask for the same choices again."""
    if rewind := campaign.state.rewind:
        for field in ("talents", "progress", "breakthroughs", "breakthroughs_owed"):
            setattr(rewind.you, field, copy(getattr(campaign.you, field)))
