"""A tournament under way: its next fight, what a result does, and the talents between."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.campaign.definitions.training import Talent
from game.campaign.offers import Closed
from game.campaign.saiyan import talents
from game.campaign.saiyan.rewards import Verdict
from game.rules.definitions import Book, Ruleset, Sheet
from game.rules.match import FOE, PLAYER, Match, Start
from game.rules.state import Fight
from game.tournament import bracket, scaling
from game.tournament.definitions import (
    ROUNDS,
    Contest,
    Entrant,
    Measure,
    TournamentDefinition,
    TournamentRank,
    TournamentRound,
)
from game.tournament.state import Bout, Terms, TournamentState

MOST_HELD = ROUNDS - 1  # talents: one for each win but the last


class RankRules(NamedTuple):
    mends: int
    beans: int
    judgement: str


@dataclass(frozen=True)
class TournamentContent:
    definition: TournamentDefinition
    book: Book
    rules: Ruleset
    ranks: tuple[TournamentRank, ...]
    talents: Mapping[str, Talent]

    @property
    def rounds(self) -> list[TournamentRound]:
        return list(self.definition.rounds.values())

    def entrant(self, id: str) -> Entrant:
        """One who has left the field since the draw still fights, with the usual figures."""
        listed = (each for each in reversed(self.definition.field) if each.who == id)
        return next(listed, Entrant(who=id))

    def admitted(self, id: str) -> Sheet:
        return scaling.admitted(self.book, self.definition.scaling, self.book.characters[id])

    def scaled_match(self, you: Sheet, yours: Measure, foe: Entrant, contest: Contest) -> Match:
        limits = self.definition.scaling
        return scaling.scaled_match(self.book, self.rules, limits, you, yours, foe, contest)

    def at_rank(self, rank: int) -> RankRules:
        """Of the hardships that set a figure, the highest stands."""
        mends, beans, judgement = 100, self.definition.beans, self.definition.judgement
        for each in self.ranks[:rank]:
            mends = mends if each.mends is None else each.mends
            beans = beans if each.beans is None else each.beans
            judgement = each.judgement or judgement
        return RankRules(mends, beans, judgement)


class Tournament:
    """Each choice raises `Closed` if it is not the one due, and then nothing has changed."""

    def __init__(self, content: TournamentContent, state: TournamentState) -> None:
        self.content, self.state = content, state
        self.rank_rules = content.at_rank(state.terms.rank)

    @classmethod
    def drawn(cls, content: TournamentContent, terms: Terms, measure: Measure) -> "Tournament":
        field = {entrant.who for entrant in content.definition.field}
        entrants = bracket.draw(field, terms.you, terms.seed)
        beans = content.at_rank(terms.rank).beans
        return cls(content, TournamentState(content.definition.id, terms, measure, entrants, beans))

    @property
    def round(self) -> int:
        """The one that the player is in, or else the last that they were in. The first is 0."""
        return min(self.state.wins, ROUNDS - 1)

    @property
    def round_name(self) -> str:
        return self.content.rounds[self.round].name

    @property
    def hardships(self) -> tuple[TournamentRank, ...]:
        return self.content.ranks[: self.state.terms.rank]

    @property
    def held(self) -> list[Talent]:
        return talents.held(self.state, self.content.talents)

    @property
    def you(self) -> Sheet:
        """With their talents and the beans that they have left."""
        content, state = self.content, self.state
        sheet = talents.with_talents(content.admitted(state.terms.you), state, content.talents)
        beans = {content.definition.bean: state.beans} if state.beans else {}
        return replace(sheet, items={**sheet.items, **beans})

    @property
    def hp(self) -> int:
        """At the next bell."""
        return max(1, self.you.hp - self.state.wounds)

    def fighter(self, place: int) -> Sheet:
        """As the content has them, unscaled."""
        return self.content.book.characters[self.state.entrants[place]]

    def opponent(self, round: int | None = None) -> Sheet:
        return self.fighter(bracket.opponent(self.state, self.round if round is None else round))

    def dice(self, purpose: str) -> Random:
        return bracket.dice(self.state.terms.seed, purpose)

    # Fights

    @property
    def fight_seed(self) -> int:
        """A tie fought again, or a seed tried again, is a new fight. One that broke off is not."""
        terms, attempt = self.state.terms, self.state.attempt
        fight = f"fight {terms.you} {terms.rank} {attempt} {self.round} {self.ties}"
        return self.dice(fight).getrandbits(48)

    @property
    def ties(self) -> int:
        """In this round."""
        return sum(bout.round == self.round and bout.verdict == "tied" for bout in self.state.bouts)

    def match(self) -> Match:
        """The next fight. The foe is scaled to the fighter as weighed, with no talents."""
        content, state = self.content, self.state
        weighed, foe = content.admitted(state.terms.you), content.entrant(self.opponent().id)
        match = content.scaled_match(weighed, state.measure, foe, content.rounds[self.round])
        sheets = self.you, match.sheets[FOE]
        for hardship in self.hardships:
            sheets = hardship.laid_on(*sheets)
        start = Start(self.hp) if state.wounds else Start()
        return replace(match, sheets=sheets, starts=(start, Start()))

    def settle(self, fight: Fight, seed: int, wpm: int = 0) -> None:
        """`seed` is what `fight_seed` was when it began, and tells it from any other fight."""
        state, you = self.state, fight.sides[PLAYER]
        if state.over or self.offered or seed != self.fight_seed:
            raise Closed("That fight is not the one that is due.")
        verdict, judged = self._verdict(fight)
        state.bouts.append(Bout(self.round, verdict, fight.round, you.hp, wpm, judged))
        state.beans = min(state.beans, you.holds(self.content.definition.bean))
        if verdict == "won":
            lost = max(0, self.you.hp - you.hp)
            state.wounds = lost * (100 - self.rank_rules.mends) // 100
            bracket.settle_round(state, self._odds, player_won=True)
            state.talent_due = not state.over
        elif verdict == "lost":
            self._go_out()

    def withdraw(self) -> None:
        if self.state.over:
            raise Closed("The tournament is over.")
        self._go_out()

    def _go_out(self) -> None:
        self.state.talent_due = False
        while not self.state.over:
            bracket.settle_round(self.state, self._odds, player_won=False)

    def _verdict(self, fight: Fight) -> tuple[Verdict, bool]:
        """And whether the judges gave it.

        They never decide an agreed tie, which whoever led could otherwise turn into a win.
        """
        if not fight.outcome:
            raise Closed("The fight is not over.")
        if fight.outcome.winner is not None:
            return "won" if fight.outcome.winner == PLAYER else "lost", False
        if self.ties < self.content.definition.replays or fight.outcome.reason == "agreed":
            return "tied", False
        shares = [side.hp / side.kit.sheet.hp for side in fight.sides]
        return "won" if shares[PLAYER] > shares[FOE] else "lost", True

    def _odds(self, place: int) -> float:
        return float(max(1, self.fighter(place).pl) ** self.content.definition.favourites)

    # Talents

    @property
    def offered(self) -> list[Talent]:
        """None unless one is due. A talent that lends a move beyond their PL is never offered."""
        if not (self.state.talent_due and self.content.rules.abilities):
            return []
        moves, pl = self.content.book.moves, self.you.pl
        usable = {
            id: talent
            for id, talent in self.content.talents.items()
            if all(moves[move].pl <= pl for move in talent.moves)
        }
        dice = self.dice(f"talents {self.round}")
        return talents.draw(self.state, usable, dice, self.content.definition.offered)

    def take(self, talent: str) -> None:
        """One of those offered, or "" for none."""
        offered = [each.id for each in self.offered]
        if not offered or talent not in ("", *offered):
            raise Closed("That talent is not on offer.")
        if talent:
            talents.take(self.state, self.content.talents, MOST_HELD, talent)
        self.state.talent_due = False
