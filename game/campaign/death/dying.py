"""The player's death, the friends' search for the balls, and the wish that ends it.

In a campaign with no `afterlife`, death lasts the economy's `dead_days` and costs no wish.
"""

from collections.abc import Iterator
from functools import partial

from game.campaign import guard
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.dragon_balls import hunt
from game.campaign.guard import FREE_TIME, Listing
from game.campaign.offers import Offer
from game.campaign.state.campaign import Step
from game.campaign.state.death import Death
from game.campaign.wording import plural

LONGEST_WAIT = 30  # nights that one choice lets go by


def _death_today(campaign: Campaign) -> Death:
    day, home = campaign.state.day, campaign.home
    stone_until = hunt.current(campaign, home).stone_until
    return Death(day, hunt.held(campaign, world=home), max(day + 1, stone_until))


def days_if_finished(campaign: Campaign) -> int:
    """The whole days that a death today would last."""
    afterlife = campaign.content.afterlife
    if not afterlife:
        return campaign.economy.dead_days
    death = _death_today(campaign)
    searching = -(-max(0, campaign.home.balls - death.held) // afterlife.balls_a_day)
    return death.search_day - (death.day + 1) + searching + afterlife.wish_days


def stakes(campaign: Campaign) -> str:
    state, days = campaign.state, days_if_finished(campaign)
    if state.you.lives:
        return "If you are finished: spend a life."
    costs = [f"{plural(days, 'day')} dead"]
    if state.day + days >= state.boss_day:
        costs.append(f"missing {campaign.boss_name}")
    if campaign.content.afterlife and (held := _death_today(campaign).held):
        costs.append(f"{plural(held, 'ball')} lost")
    return f"If you are finished: {', '.join(costs)}."


def until(campaign: Campaign) -> str:
    """The day of the return, said so that a long death cannot be read as a short one."""
    state = campaign.state
    days = state.alive_day - state.day
    return f"{weekday(state.alive_day)}{f', in {days} days' if days >= 7 else ''}"


def die(campaign: Campaign) -> None:
    state = campaign.state
    state.tally.deaths += 1
    state.you.wounds = None
    if state.you.lives:
        state.you.lives -= 1
        campaign.tell("You die, and the life in reserve puts you straight back.")
        return
    state.alive_day = state.day + 1 + days_if_finished(campaign)
    state.death = _death_today(campaign) if campaign.content.afterlife else None
    state.agenda = [Step("night")]
    if campaign.definition.death:
        campaign.push(Step("scene", campaign.definition.death))


def boss_fades(campaign: Campaign) -> bool:
    """Waiting on the dead does not tire a boss, or a long death would win the fight."""
    death = campaign.state.death
    return not death or death.day == campaign.state.day


def gathered(campaign: Campaign) -> int:
    """The balls that friends have this morning."""
    death, afterlife, balls = campaign.state.death, campaign.content.afterlife, campaign.home.balls
    if not (death and afterlife):
        return balls
    days = max(0, campaign.state.day - death.search_day)
    return min(balls, death.held + days * afterlife.balls_a_day)


def balls_are_stone(campaign: Campaign) -> bool:
    death = campaign.state.death
    return death is not None and death.day < campaign.state.day < death.search_day


def progress(campaign: Campaign) -> str:
    """This morning's news of the friends' search."""
    death, afterlife, day = campaign.state.death, campaign.content.afterlife, campaign.state.day
    back = f"You are wished back on {until(campaign)}."
    if not (death and afterlife):
        return back
    found, balls = gathered(campaign), campaign.home.balls
    news = afterlife.gathered
    if balls_are_stone(campaign):
        news = afterlife.stone
    elif found < balls:
        lines = afterlife.searching or ("",)
        news = lines[(campaign.state.seed + day) % len(lines)]
    return f"{campaign.with_name(news)} Your friends have {found} of {balls}. {back}".strip()


@guard.menu(FREE_TIME)
def waiting(campaign: Campaign) -> Iterator[Listing]:
    state = campaign.state
    if campaign.dead:
        nights = min(LONGEST_WAIT, max(1, state.alive_day - state.day))
        stakes = f"{plural(nights, 'day')} in the queue, for nothing."
        wait = partial(campaign.push, *(Step("night") for _ in range(nights)))
        yield Listing(Offer("wait", "Wait for the wish", plural(nights, "day"), stakes), wait)


def revive_if_due(campaign: Campaign) -> None:
    """Each morning."""
    state, afterlife = campaign.state, campaign.content.afterlife
    if not campaign.dead or state.day < state.alive_day:
        return
    wished, state.death = state.death is not None, None
    state.alive_day, state.world = 0, campaign.home.id
    campaign.tell("You are alive again.")
    if campaign.definition.revival:
        campaign.push(Step("scene", campaign.definition.revival))
    if wished and afterlife:
        hunt.scatter(campaign)
        campaign.tell(f"The balls are stone for {plural(campaign.economy.stone_days, 'day')}.")
        if afterlife.wish:
            campaign.push(Step("scene", afterlife.wish))
