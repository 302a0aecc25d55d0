"""A foe far below the player yields. It is no match: no record, no move, and little pay (8.4)."""

from dataclasses import replace

from game.campaign import strength
from game.campaign.campaign import Campaign
from game.campaign.dates import week_of
from game.campaign.definitions.staging import YOU, Direction
from game.campaign.definitions.story import Choice, Duel, Encounter, Gain, Needs
from game.campaign.encounters import fights
from game.campaign.encounters.gains import gain_words, grant
from game.campaign.needs import gone, secret
from game.campaign.saiyan import rewards
from game.campaign.state.campaign import Step
from game.campaign.wording import duration


def yields(campaign: Campaign, step: Step, duel: Duel) -> bool:
    lineup, figures = campaign.content.lineup, strength.own_figures(campaign, duel.foe)
    if not (lineup and figures) or step.boss or duel.stands_firm:
        return False
    return figures.pl * 100 < strength.full_pl(campaign) * lineup.yields_under


def minutes(campaign: Campaign, step: Step, duel: Duel) -> int:
    """What meeting this foe takes, whether they fight or yield."""
    lineup = campaign.content.lineup
    if lineup and yields(campaign, step, duel):
        return lineup.yield_minutes
    return campaign.economy.fight_minutes


def stakes(campaign: Campaign, step: Step, choice: Choice, duel: Duel) -> str:
    foe = fights.foe_sheet(campaign, step, duel)
    gains = (gain_words(campaign, gain) for gain in _gains(campaign, step, choice, duel))
    prize = ", ".join(word for words in gains for word in words) or "nothing"
    return (
        f"{foe.name}, PL {foe.pl:,}, yields to your {strength.full_pl(campaign):,}.\n"
        f"Gain: {prize}.\n"
        f"It takes {duration(minutes(campaign, step, duel))}, and rules out training today."
    )


def accept(campaign: Campaign, step: Step, choice: Choice, duel: Duel) -> None:
    state, gains = campaign.state, _gains(campaign, step, choice, duel)
    state.busy = "fight"
    state.minutes += minutes(campaign, step, duel)
    state.tally.yields += 1
    state.taken[step.key] = state.day
    if not fights.has_beaten(campaign, duel):
        state.fates[duel.foe] = "spared" if duel.kind == "battle" else "beaten"
    told, theirs = len(campaign.news), fights.foe_sheet(campaign, step, duel).pl
    odds = f"PL {strength.full_pl(campaign):,} to {theirs:,}."
    grant(campaign, step, *gains)
    news = campaign.news[told]
    campaign.news[told] = news._replace(line=f"{odds} {news.line}".strip())


def _gains(campaign: Campaign, step: Step, choice: Choice, duel: Duel) -> list[Gain]:
    """A prize that comes only once is given whole. Of any other, the story and a tip."""
    economy, again = campaign.economy, fights.has_beaten(campaign, duel)
    points = rewards.worth(economy, rewards.Terms(duel.kind, again, weak_foe=True), "won")
    prize = choice.gain
    if not _comes_once(campaign, step, choice):
        prize = replace(prize, points=0, zeni=prize.zeni * economy.lesser // 100)
        if again:
            prize = replace(prize, pl=0, hp=0, energy=0, speed=0, intellect=0, items={}, lives=0)
    told = replace(prize, text=_line(campaign, choice, duel), stage=_stage(campaign, duel))
    gains = [replace(told, points=prize.points + points)]
    if duel.kind == "battle" and not again:
        gains.append(replace(duel.spared, text="", stage=(), points=0))
    return gains


def _comes_once(campaign: Campaign, step: Step, choice: Choice) -> bool:
    """Such as a tournament's final or an ally's story, which no deck brings round again."""
    in_a_deck = campaign.content.encounters[step.encounter].deck
    return choice.limit == "once" or not (in_a_deck or step.key in campaign.state.taken)


def _stage(campaign: Campaign, duel: Duel) -> tuple[Direction, ...]:
    form = strength.best_form(campaign.content.book, campaign.you.forms)
    return (
        Direction(who=duel.foe, at=72, pose="guard"),
        Direction(who=YOU, do="transform", form=form.id)
        if form
        else Direction(who=YOU, do="power"),
        Direction(who=duel.foe, do="fall"),
    )


def _line(campaign: Campaign, choice: Choice, duel: Duel) -> str:
    """Their own, or else the words that were written for beating them here."""
    lineup, name = campaign.content.lineup, campaign.content.book.characters[duel.foe].name
    assert lineup
    own = lineup.foes[duel.foe].yields if duel.foe in lineup.foes else ""
    return (own or choice.gain.text or lineup.yields or name).replace("{foe}", name)


def old_challengers(campaign: Campaign) -> list[Encounter]:
    """Each week, one whom the player has outgrown is back on the town's board."""
    state, week = campaign.state, week_of(campaign.state.day)
    deck = campaign.content.deck(campaign.definition.challengers)
    campaign.dice(f"old challenger {week}").shuffle(deck)
    outgrown = (each for each in deck if each.id not in state.board and _outgrown(campaign, each))
    if (old := next(outgrown, None)) is None:
        return []
    last_met = max(state.taken.get(f"{old.id}.{id}", 0) for id in old.choices)
    return [] if week_of(last_met) == week else [replace(old, needs=Needs())]


def _outgrown(campaign: Campaign, encounter: Encounter) -> bool:
    """Whether all of its foes yield, and nothing but its last week keeps it off the board."""
    duels = [choice.fight for choice in encounter.choices.values() if choice.fight]
    if not duels or not all(yields(campaign, Step("scene"), duel) for duel in duels):
        return False
    return not (gone(campaign, encounter) or secret(campaign, replace(encounter.needs, until=0)))
