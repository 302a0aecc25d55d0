"""Drawing, holding and replacing talents. It needs a holder and dice, and no calendar."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Protocol

from game.campaign.definitions.training import Talent
from game.campaign.offers import Closed
from game.rules.definitions import Sheet

Talents = Mapping[str, Talent]


class TalentHolder(Protocol):
    """A campaign's Saiyan, or a tournament's fighter."""

    talents: list[str]


def held(you: TalentHolder, talents: Talents) -> list[Talent]:
    """Those that the content has lost stay in the save, and take up no place."""
    return [talents[id] for id in dict.fromkeys(you.talents) if id in talents]


def with_talents(sheet: Sheet, you: TalentHolder, talents: Talents) -> Sheet:
    abilities, moves = list(sheet.abilities), list(sheet.moves)
    for talent in held(you, talents):
        abilities += talent.abilities
        moves += [id for id in talent.moves if id not in moves]
    return replace(sheet, abilities=tuple(abilities), moves=tuple(moves))


def draw(
    you: TalentHolder, talents: Talents, dice: Random, count: int, discipline: str = ""
) -> list[Talent]:
    """Up to `count` that are not held. A longer draw from the same dice begins with the shorter.

    The second builds on a style that is held, if any can. The rest are the discipline's own,
    while it has any left.
    """
    deck = [talent for talent in talents.values() if talent.id not in you.talents]
    dice.shuffle(deck)
    styles = {talent.style for talent in held(you, talents)}
    drawn: list[Talent] = []
    while deck and len(drawn) < count:
        if len(drawn) == 1:
            fitting = (each for each in deck if each.style in styles)
        else:
            fitting = (each for each in deck if each.discipline == discipline)
        drawn.append(next(fitting, deck[0]))
        deck.remove(drawn[-1])
    return drawn


def take(you: TalentHolder, talents: Talents, most: int, id: str, replacing: str = "") -> None:
    """With `most` held already, one must be given up. Raises `Closed`."""
    holding = [talent.id for talent in held(you, talents)]
    if id not in talents or id in holding:
        raise Closed("That talent is not on offer.")
    if replacing and replacing not in holding:
        raise Closed("You do not have that talent.")
    if replacing:
        you.talents[you.talents.index(replacing)] = id
    elif len(holding) < most:
        you.talents.append(id)
    else:
        raise Closed(f"You can hold {most} talents. Choose one to give up.")
