"""What a Saiyan takes from a fight or a gift: points, a record, new moves and wounds (8.3 to 8.6).

The Saiyan is always in the player's seat.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.campaign.definitions.story import Economy, Gain
from game.campaign.offers import Closed
from game.campaign.saiyan.fighter import LABELS, Saiyan
from game.rules.definitions import Book, Move
from game.rules.match import FOE, PLAYER, MatchKind
from game.rules.state import Fight

Verdict = Literal["won", "lost", "tied"]
_VERDICTS: dict[int | None, Verdict] = {PLAYER: "won", FOE: "lost", None: "tied"}


@dataclass
class Report:
    """The Saiyan's part of the referee's report (8.6)."""

    verdict: Verdict
    record_before: tuple[int, int, int]
    points: int
    spent: dict[str, int] = field(default_factory=dict)
    move: str = ""


class Terms(NamedTuple):
    """What decides how much a fight is worth."""

    kind: MatchKind = "battle"
    rematch: bool = False  # the foe has been beaten before
    weak_foe: bool = False
    unbeaten_foe: bool = False  # fought before, and never beaten


def worth(economy: Economy, terms: Terms, verdict: Verdict) -> int:
    """Spars, rematches, weak foes and repeated ties give far less, so grinding never pays (8.4)."""
    points = {"won": economy.win, "tied": economy.tie, "lost": 0}[verdict]
    tied_again = verdict == "tied" and terms.unbeaten_foe
    for cut in (terms.kind == "spar", terms.rematch, terms.weak_foe, tied_again):
        if cut:
            points = points * economy.lesser // 100
    return points


def reward(you: Saiyan, economy: Economy, fight: Fight, terms: Terms) -> Report:
    """Pay for a finished fight: its points and, for a battle, the record and any move earned."""
    assert fight.outcome
    verdict, before = _VERDICTS[fight.outcome.winner], you.record
    blew_up = fight.outcome.reason == "self-destruct" and fight.outcome.by == PLAYER
    unearned_tie = verdict == "tied" and blew_up  # 6.10
    earned = 0 if unearned_tie else worth(economy, terms, verdict)
    you.points += earned
    if terms.kind == "battle":
        won, lost, tied = (int(verdict == each) for each in ("won", "lost", "tied"))
        you.record = (before[0] + won, before[1] + lost, before[2] + tied)
        for_wins, you.wins = divmod(you.wins + won, economy.wins_a_move)
        for_ties, you.ties = divmod(you.ties + (0 if unearned_tie else tied), economy.ties_a_move)
        you.moves_owed += for_wins + for_ties
    return Report(verdict, before, earned)


def take_toll(you: Saiyan, fight: Fight, kind: MatchKind) -> None:
    """Items used are gone, and a battle's wounds stay until they are healed."""
    side = fight.sides[PLAYER]
    for id, carried in side.kit.sheet.items.items():
        you.items[id] = max(0, you.items.get(id, 0) - carried + side.holds(id))
    you.wounds = (max(1, side.hp), side.energy) if kind == "battle" else None
    you.slowed = False


def stat_gains(gain: Gain) -> dict[str, int]:
    amounts = (gain.pl, gain.hp, gain.energy, gain.speed, gain.intellect)
    return dict(zip(LABELS, amounts, strict=True))


def receive(you: Saiyan, gain: Gain) -> None:
    """The part of a gain that goes to the Saiyan, and not to the story or the hunt."""
    for stat, amount in stat_gains(gain).items():
        you.stats[stat] += amount
    for id, count in gain.items.items():
        you.items[id] = you.items.get(id, 0) + count
    you.moves += [id for id in gain.moves if id not in you.moves]
    you.forms += [id for id in gain.forms if id not in you.forms]
    you.partner = gain.partner or you.partner
    you.points += gain.points
    you.zeni += gain.zeni
    you.lives += gain.lives
    you.breakthroughs_owed += gain.breakthroughs
    you.garments = max(you.garments, gain.garments)


def wins_to_next_move(you: Saiyan, economy: Economy) -> int:
    return economy.wins_a_move - you.wins


def prizes(you: Saiyan, book: Book, reserved: Collection[str]) -> list[Move]:
    """What a move that is owed may be chosen from, whether or not it is in reach yet (8.5)."""
    barred = {*you.moves, *reserved}
    moves = (move for move in book.moves.values() if move.id not in barred)
    return sorted(moves, key=lambda move: (not move.technique, -move.pl))


def in_reach(you: Saiyan, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.pl <= you.stats["pl"]]


def learn(you: Saiyan, id: str, offered: list[Move]) -> None:
    if not you.moves_owed or id not in [move.id for move in in_reach(you, offered)]:
        raise Closed("That move is out of reach.")
    you.moves_owed -= 1
    you.moves.append(id)
