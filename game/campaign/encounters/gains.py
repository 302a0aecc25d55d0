"""Paying prices and receiving gains, and saying beforehand what they come to."""

from dataclasses import replace

from game.campaign.allies import company
from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Gain, Price
from game.campaign.dragon_balls import hunt
from game.campaign.offers import News
from game.campaign.saiyan import rewards
from game.campaign.saiyan.fighter import LABELS
from game.campaign.state.campaign import Step
from game.campaign.training import progress
from game.campaign.wording import plural, stretch_count


def gain_words(campaign: Campaign, gain: Gain) -> list[str]:
    book, stats = campaign.content.book, rewards.stat_gains(gain)
    from_rival = min(gain.from_rival, hunt.held(campaign, "rival")) if gain.from_rival else 0
    talents = gain.breakthroughs if progress.disciplines(campaign) else 0
    words = [
        "the dragon ball" if gain.ball else "",
        plural(from_rival, "dragon ball") if from_rival else "",
        *(book.moves[id].name for id in gain.moves),
        *(book.forms[id].name for id in gain.forms),
        *(f"+{amount:,} {LABELS[stat]}" for stat, amount in stats.items() if amount),
        plural(gain.points, "point") if gain.points else "",
        f"{gain.zeni:,} zeni" if gain.zeni else "",
        *(plural(count, book.items[id].name) for id, count in gain.items.items()),
        f"{book.characters[gain.partner].name} as partner" if gain.partner else "",
        f"{campaign.economy.training + gain.garments} points a day" if gain.garments else "",
        "a life in reserve" if gain.lives else "",
        plural(talents, "talent") if talents else "",
        f"word of {plural(gain.reveals, 'ball')}" if gain.reveals else "",
        "all that was lost" if gain.mends else "",
        f"{stretch_count(gain.stretches)} of road" if gain.stretches else "",
        *company.assist_words(campaign, gain),
        gain.hint,
    ]
    return list(filter(None, words))


def price_words(campaign: Campaign, price: Price) -> list[str]:
    stretches = min(price.stretches, campaign.state.stretch)
    words = [
        plural(price.days, "weekday") if price.days else "",
        f"{price.zeni:,} zeni" if price.zeni else "",
        plural(price.hours, "hour") if price.hours else "",
        f"{price.hp} HP for good" if price.hp else "",
        *(plural(count, campaign.content.book.items[id].name) for id, count in price.items.items()),
        f"your tail for {plural(campaign.economy.tail_days, 'day')}" if price.tail else "",
        f"{stretch_count(stretches)} of road" if stretches else "",
        campaign.place_at_stake if price.ground else "",
    ]
    return list(filter(None, words))


def pay(campaign: Campaign, price: Price) -> None:
    """Pay all of the price but its days, which a lesson takes one at a time."""
    state = campaign.state
    state.you.zeni -= price.zeni
    state.minutes += price.hours * 60
    state.you.stats["hp"] -= price.hp
    if state.on_the_road:
        state.stretch = max(0, state.stretch - price.stretches)
    if price.ground:
        state.places_lost += 1
    for id, count in price.items.items():
        state.you.items[id] = state.you.items.get(id, 0) - count
    if price.tail:
        state.tail_day = state.day + campaign.economy.tail_days


def grant(campaign: Campaign, step: Step, *gains: Gain, foretold: bool = False) -> None:
    """Give the gains, tell them as one piece of news, and queue whatever follows.

    A scene that has `foretold` them needs no line of news to say them again.
    """
    told = [replace(gain, zeni=0) for gain in gains] + [Gain(zeni=sum(g.zeni for g in gains))]
    words = ", ".join(word for gain in told for word in gain_words(campaign, gain))
    text = "\n".join(gain.text for gain in gains if gain.text)
    if text or (words and not foretold):
        line, beaten = words and f"Gained: {words}.", step.kind == "fight"
        stage = next((gain.stage for gain in gains if gain.stage), ())
        campaign.news.append(News(line, campaign.with_name(text), step.encounter, beaten, stage))
    for gain in reversed(gains):
        _receive(campaign, gain)
        if gain.ball and step.ball is not None:
            hunt.hand_over(campaign, step.ball, "you")
        if gain.then:
            at_stake = None if gain.ball else step.ball
            campaign.push(Step("scene", gain.then, boss=step.boss, ball=at_stake))


def _receive(campaign: Campaign, gain: Gain) -> None:
    state = campaign.state
    rewards.receive(state.you, gain)
    state.flags += [flag for flag in gain.flags if flag not in state.flags]
    if gain.stretches and state.on_the_road:
        state.stretch = min(campaign.economy.stretches, state.stretch + gain.stretches)
    if gain.mends:
        state.places_lost = 0
    if gain.from_rival:
        hunt.rob_rival(campaign, gain.from_rival)
    if gain.reveals:
        hunt.reveal(campaign, gain.reveals)
