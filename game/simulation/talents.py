"""How a simulated player trains, types a trial, and picks talents."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.reflexes import SECONDS_A_KEY_AT_ONE_WPM
from game.campaign.campaign import Campaign
from game.campaign.definitions.training import Talent
from game.campaign.saiyan import talents
from game.campaign.saiyan.synergy import combinations
from game.campaign.training import breakthroughs, progress
from game.content.definitions.difficulty import Hands
from game.play.campaign.trials import begin_trial
from game.play.pace import Pace
from game.rules.definitions import Book

KEYS_A_LETTER = 1.25  # with the spaces
OWN_STYLE = 10  # against 1 for each talent that it combines with


@dataclass(frozen=True)
class Taste:
    """By default it builds on what it holds. It can follow one style, or refuse some talents."""

    style: str = ""
    without: tuple[str, ...] = ()
    takes_any: bool = True

    def appeal(self, book: Book, talent: Talent, held: Sequence[Talent]) -> int:
        others = [each for each in held if each is not talent]
        kin = sum(each.style == talent.style for each in others)
        wanted = OWN_STYLE if talent.style == self.style else 0
        return wanted + kin + len(combinations(book, talent, others))

    def pick(
        self, book: Book, offered: Sequence[Talent], held: Sequence[Talent], most: int
    ) -> tuple[str, str]:
        """The id of the talent to take and of the one to give up, either of which may be ""."""
        allowed = [each for each in offered if self.takes_any and each.id not in self.without]
        if not allowed:
            return "", ""
        best = max(allowed, key=lambda each: self.appeal(book, each, held))
        if len(held) < most:
            return best.id, ""
        worst = min(held, key=lambda each: self.appeal(book, each, held))
        kept = [each for each in held if each is not worst]
        is_better = self.appeal(book, best, kept) > self.appeal(book, worst, kept)
        return (best.id, worst.id) if is_better else ("", "")


def choose_discipline(campaign: Campaign, taste: Taste) -> None:
    """The nearest to its breakthrough, of those with the most left of the style that it follows."""
    you = campaign.you
    deck = campaign.content.talents.values()
    wanted = [t.discipline for t in deck if t.style == taste.style and t.id not in you.talents]
    disciplines = progress.disciplines(campaign)
    campaign.dice("disciplines").shuffle(disciplines)
    disciplines.sort(key=lambda each: (-wanted.count(each.id), progress.days_to_go(campaign, each)))
    if disciplines and disciplines[0].id != you.focus:
        progress.turn_to(campaign, disciplines[0].id)


def play_trial(campaign: Campaign, hands: Hands, beat: float) -> None:
    """Key by key. Strange words go slower than `dodge`, and some days slower than others."""
    trial = breakthroughs.discipline_of(campaign).trial
    run = begin_trial(trial, Pace(beat), breakthroughs.dice(campaign, "trial"))
    dice = breakthroughs.dice(campaign, "simulated typing")
    slowness = dice.lognormvariate(0.15, 0.2)
    now, gap = 0.0, SECONDS_A_KEY_AT_ONE_WPM / hands.wpm * KEYS_A_LETTER * slowness
    while not run.over:
        run.key("q" if dice.random() < hands.typos else run.wanted, now)
        now += gap
        run.update(now)
    breakthroughs.end_trial(campaign, run.done_well)


def choose_talent(campaign: Campaign, taste: Taste) -> None:
    held, most = (
        talents.held(campaign.you, campaign.content.talents),
        campaign.definition.training.held,
    )
    picked = taste.pick(campaign.content.book, breakthroughs.offered(campaign), held, most)
    breakthroughs.choose(campaign, *picked)
