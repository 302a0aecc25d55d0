"""A finished run as the hall of fame remembers it, and what such runs have opened."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from game.campaign import ranks, strength
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.saiyan import talents
from game.rules.character import Look


@dataclass(frozen=True, kw_only=True)
class Run:
    """A released format: a new field needs a default.

    It holds names and not ids, so that it reads the same once a save or a pack has gone.
    """

    campaign: str  # the id of its definition
    seed: int
    name: str
    finished: float  # seconds since the epoch
    look: Look
    form: str = ""  # the id of their best, to draw them in
    origin: str = ""
    rank: int = 0
    rank_name: str = ""
    talents: tuple[str, ...] = ()
    ending: str = ""
    alternates: tuple[str, ...] = ()  # the bosses who came instead
    pl: int = 0
    days: int = 0
    fights: int = 0
    losses: int = 0
    spared: int = 0

    @property
    def key(self) -> tuple[str, int, str]:
        """The same for every copy of one run's save."""
        return self.campaign, self.seed, self.name


class Opened(NamedTuple):
    """What a new run of one campaign may have."""

    later_run: bool = False  # other origins, and other bosses
    rank: int = 0  # the highest


def is_over(campaign: Campaign) -> bool:
    """Whether the ending has been told, so that nothing can change it."""
    return campaign.step is not None and campaign.step.kind == "end"


def run_of(campaign: Campaign, finished: float) -> Run:
    content, state, you = campaign.content, campaign.state, campaign.you
    origin = content.all_origins.get(you.origin)
    form = strength.best_form(content.book, you.forms)
    others = (boss for boss in campaign.bosses if boss.scene in content.alternates)
    return Run(
        campaign=state.campaign,
        seed=state.seed,
        name=you.name,
        finished=finished,
        look=campaign.sheet.look,
        form=form.id if form else "",
        origin=origin.say if origin else "",
        rank=state.rank,
        rank_name=ranks.title(content, state.rank),
        talents=tuple(talent.name for talent in talents.held(you, content.talents)),
        ending=days.ending(campaign).name,
        alternates=tuple(content.book.characters[boss.foe].name for boss in others),
        pl=you.stats["pl"],
        days=state.day,
        fights=state.tally.fights,
        losses=state.tally.losses,
        spared=state.count_fate("spared"),
    )


def opened(runs: Iterable[Run], content: CampaignContent) -> Opened:
    finished_at = [run.rank for run in runs if run.campaign == content.definition.id]
    if not finished_at:
        return Opened()
    return Opened(True, max(0, min(max(finished_at) + 1, len(content.ranks))))
