"""A foe's own figures, and how well they suit the week."""

from collections.abc import Iterable

from game.campaign.campaign import Campaign
from game.campaign.definitions.lineups import FoeFigures
from game.campaign.definitions.story import Boss, Encounter
from game.rules.definitions import Book, Form
from game.rules.forms import leading_to


def own_figures(campaign: Campaign, foe: str) -> FoeFigures | Boss | None:
    """None for a foe who follows the week. A beaten boss has those of their Sunday."""
    if (lineup := campaign.content.lineup) is None:
        return None
    beaten = campaign.bosses[: campaign.week - 1]
    return lineup.foes.get(foe) or next((boss for boss in beaten if boss.foe == foe), None)


def best_form(book: Book, known: Iterable[str]) -> Form | None:
    """The strongest that can be had on any day."""
    held = [book.forms[id] for id in known if id in book.forms]
    forms = (form for form in held if set(leading_to(book, form)) <= {each.id for each in held})
    stronger = (
        form for form in forms if form.multiplier > 1 and not (form.moonlit or form.made_of)
    )
    return max(stronger, key=lambda form: form.multiplier, default=None)


def full_pl(campaign: Campaign) -> int:
    pl, form = campaign.you.stats["pl"], best_form(campaign.content.book, campaign.you.forms)
    return int(pl * form.multiplier) if form else pl


def suited_first(campaign: Campaign, deck: list[Encounter]) -> list[Encounter]:
    """A shuffled deck with its newest foes moved up, and those who have yet to arrive left out.

    They only change places with each other, so a fight comes up as often as it would have.
    """
    weeks = {each.id: week for each in deck if (week := _week_of(campaign, each))}
    arrived = [each for each in deck if 0 < weeks.get(each.id, 0) <= campaign.week]
    newest = iter(sorted(arrived, key=lambda each: -weeks[each.id]))
    dealt = (next(newest, None) if each.id in weeks else each for each in deck)
    return list(filter(None, dealt))


def _week_of(campaign: Campaign, encounter: Encounter) -> int:
    """That of its latest foe, or 0 if none has a week."""
    foes = campaign.content.lineup.foes if campaign.content.lineup else {}
    return max((foes[id].week for id in encounter.foes if id in foes), default=0)
