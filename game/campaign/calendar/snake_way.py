"""Snake Way: open every day, to the living and the dead (8.1, 8.7)."""

from functools import partial

from game.campaign import guard
from game.campaign.campaign import Campaign, Offer
from game.campaign.guard import FREE_TIME, Listing
from game.campaign.state import Step


def closed(tale: Campaign) -> str:
    if not (tale.dead or tale.at_home):
        return f"The way in is on {tale.home.name}."
    return tale.no_whole_day()


@guard.menu(FREE_TIME)
def offers(tale: Campaign) -> list[Listing]:
    economy, why = tale.economy, closed(tale)
    warning = ""
    if tale.boss_due and not tale.dead:
        place = tale.place(tale.run.places_lost)
        warning = f"{tale.boss_name} comes today. Stay away, and {place} is destroyed."
    walk = f"The whole day. One stretch and {economy.walk} points, safely."
    sprint = (
        f"The whole day. Type {economy.sprint_words} words against the clock for two stretches and"
        f" {economy.sprint} points. Be late and you fall: no points, and one stretch back."
    )
    walking = Offer("walk", "Walk", f"+{economy.walk}", walk, why, warning)
    sprinting = Offer("sprint", "Sprint", f"+{economy.sprint}", sprint, why, warning)
    return [Listing(walking, partial(_walk, tale)), Listing(sprinting, partial(_sprint, tale))]


def _walk(tale: Campaign) -> None:
    tale.push(Step("night", choice="road"))
    _travel(tale, 1, tale.economy.walk)


def _sprint(tale: Campaign) -> None:
    tale.push(Step("sprint"), Step("night", choice="road"))


def sprint_words(tale: Campaign) -> str:
    words, dice = list(tale.campaign.road_words), tale.dice(f"sprint {tale.run.day}")
    dice.shuffle(words)
    count = tale.economy.sprint_words
    return " ".join((words * count)[:count])


@guard.choice("sprint")
def end_sprint(tale: Campaign, passed: bool) -> None:
    tale.pop()
    if passed:
        _travel(tale, 2, tale.economy.sprint)
    else:
        tale.run.stretch = max(0, tale.run.stretch - 1)
        tale.tell("You fall through the clouds, and spend the day climbing back.")


def _travel(tale: Campaign, stretches: int, points: int) -> None:
    run = tale.run
    run.points += points
    run.stretch += stretches
    tale.tell(f"Snake Way: +{points} points.")
    if run.stretch >= tale.economy.stretches:
        run.stretch = 0
        run.laps += 1
        if run.laps == 1 and tale.campaign.road_end:
            tale.push(Step("scene", tale.campaign.road_end))
