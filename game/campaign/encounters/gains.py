"""Paying prices and receiving gains, and saying beforehand what they come to."""

from dataclasses import replace

from game.campaign.campaign import Campaign, plural
from game.campaign.definitions import Gain, Price
from game.campaign.dragon_balls import hunt
from game.campaign.saiyan.points import LABELS
from game.campaign.state import Step


def _stats(gain: Gain) -> dict[str, int]:
    amounts = (gain.pl, gain.hp, gain.energy, gain.speed, gain.intellect)
    return dict(zip(("pl", "hp", "energy", "speed", "int"), amounts, strict=True))


def gain_words(tale: Campaign, gain: Gain) -> list[str]:
    book = tale.story.book
    from_rival = min(gain.from_rival, hunt.held(tale, "rival")) if gain.from_rival else 0
    words = [
        "the dragon ball" if gain.ball else "",
        plural(from_rival, "dragon ball") if from_rival else "",
        *(book.moves[id].name for id in gain.moves),
        *(book.forms[id].name for id in gain.forms),
        *(f"+{amount:,} {LABELS[stat]}" for stat, amount in _stats(gain).items() if amount),
        plural(gain.points, "point") if gain.points else "",
        f"{gain.zeni:,} zeni" if gain.zeni else "",
        *(plural(count, book.items[id].name) for id, count in gain.items.items()),
        f"{book.characters[gain.partner].name} as partner" if gain.partner else "",
        f"{tale.economy.training + gain.garments} points a day" if gain.garments else "",
        "a life in reserve" if gain.lives else "",
        f"word of {plural(gain.reveals, 'ball')}" if gain.reveals else "",
        "all that was lost" if gain.mends else "",
        gain.hint,
    ]
    return list(filter(None, words))


def price_words(tale: Campaign, price: Price) -> list[str]:
    words = [
        plural(price.days, "weekday") if price.days else "",
        f"{price.zeni:,} zeni" if price.zeni else "",
        plural(price.hours, "hour") if price.hours else "",
        f"{price.hp} HP for good" if price.hp else "",
        *(plural(count, tale.story.book.items[id].name) for id, count in price.items.items()),
        f"your tail for {plural(tale.economy.tail_days, 'day')}" if price.tail else "",
        tale.place(tale.run.places_lost) if price.ground else "",
    ]
    return list(filter(None, words))


def pay(tale: Campaign, price: Price) -> None:
    """All of it but the days, which a lesson takes one at a time."""
    run = tale.run
    run.zeni -= price.zeni
    run.minutes += price.hours * 60
    run.you.stats["hp"] -= price.hp
    run.places_lost += price.ground
    for id, count in price.items.items():
        run.you.items[id] = run.you.items.get(id, 0) - count
    if price.tail:
        run.tail_day = run.day + tale.economy.tail_days


def grant(tale: Campaign, step: Step, *gains: Gain) -> None:
    """Give the gains, tell them as one piece of news, and queue whatever follows."""
    told = [replace(gain, zeni=0) for gain in gains] + [Gain(zeni=sum(g.zeni for g in gains))]
    words = ", ".join(word for gain in told for word in gain_words(tale, gain))
    text = "\n".join(gain.text for gain in gains if gain.text)
    if words or text:
        tale.tell(words and f"Gained: {words}.", text, step.encounter, step.kind == "fight")
    for gain in reversed(gains):
        _receive(tale, gain)
        if gain.ball and step.ball is not None:
            hunt.hand_over(tale, step.ball, "you")
        if gain.then:
            at_stake = None if gain.ball else step.ball
            tale.push(Step("scene", gain.then, boss=step.boss, ball=at_stake))


def _receive(tale: Campaign, gain: Gain) -> None:
    run, you = tale.run, tale.run.you
    for stat, amount in _stats(gain).items():
        you.stats[stat] += amount
    for id, count in gain.items.items():
        you.items[id] = you.items.get(id, 0) + count
    you.moves += [id for id in gain.moves if id not in you.moves]
    you.forms += [id for id in gain.forms if id not in you.forms]
    you.partner = gain.partner or you.partner
    run.flags += [flag for flag in gain.flags if flag not in run.flags]
    run.points += gain.points
    run.zeni += gain.zeni
    run.lives += gain.lives
    run.garments = max(run.garments, gain.garments)
    if gain.mends:
        run.places_lost = 0
    if gain.from_rival:
        hunt.rob_rival(tale, gain.from_rival)
    if gain.reveals:
        hunt.reveal(tale, gain.reveals)
