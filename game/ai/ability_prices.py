"""What abilities will be worth beyond the turns that the search can see.

Each is priced by experiment: the same few moments are played through the rules with it and
without it, and the difference is its price. So no ability needs a hint, and none is known by name.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from game.ai.forecast import branches
from game.ai.usual_attacks import usual_outlook
from game.ai.words import attempt
from game.rules.abilities.bearing import borne, kept, own_ids, statuses, uses_left
from game.rules.abilities.definitions import Ability, FighterTest, Requirement
from game.rules.abilities.requirements import holds
from game.rules.abilities.statuses import Removed, Status, Stunned
from game.rules.actions import ACTIONS
from game.rules.attacks import combo_length
from game.rules.commands import PASS, STRIKES, Command
from game.rules.engine import before_the_bell
from game.rules.items import is_used_up
from game.rules.match import Match
from game.rules.play import Play
from game.rules.state import FOREVER, Body, Fight, Turn
from game.rules.techniques.effect import EffectMove

OF_THE_ATTACK = ("move", "shouted_at_least", "shouted_at_most", "damage_at_least", "typed")
BLASTS_TRIED = 2
USUAL_SHOUT = 2
STRUGGLE_POINT = 0.5  # HP a round. Struggles are too rare to meet in an experiment
LONGEST_CHAIN = 3  # of abilities that give abilities
KEPT_BACK = 0.6  # the share of a remedy's full gain that it must bring to be worth using up


class Price(NamedTuple):
    """What an ability gains its bearer, in HP."""

    a_turn: float = 0  # as each of their turns begins
    an_attack: float = 0  # of their own
    a_defence: float = 0


Moment = Literal["a_turn", "an_attack", "a_defence"]


class Experiment(NamedTuple):
    """Which ability is being tried, and how far down a chain of gifts it is."""

    seat: int
    ability_id: str
    depth: int


class Holding(NamedTuple):
    """An ability that a fighter bears, with what limits its worth."""

    price: Price
    gate: Requirement | None
    until: int
    uses: int | None
    every: int  # rounds from one time that it acts to the next


class Holdings(NamedTuple):
    """All of a fighter's. Those with no limit are summed, since most are such."""

    a_round: float
    a_hit_taken: float
    limited: tuple[Holding, ...]


class AbilityPrices:
    """Prices in one match. They follow from it alone, so a resumed fight finds the same ones.

    `stock` is what a fighter's HP, energy and PL are worth with `rounds` still to fight, and `hit`
    is what an attack usually deals.
    """

    def __init__(
        self, match: Match, stock: Callable[[Fight, int], float], rounds: int, hit: float
    ) -> None:
        self.stock, self.rounds, self.hit = stock, rounds, hit
        self._plain = _plain(match)
        self._gates = {id: _lasting(each.only_if) for id, each in match.abilities.items()}
        self._remedies = [remedies(self._plain, seat) for seat in (0, 1)]
        self._prices: dict[Experiment, Price] = {}
        self._without: dict[tuple[Moment, Experiment], float] = {}
        self._holdings: dict[tuple[object, ...], Holdings] = {}
        self._reserves: dict[tuple[int, Command], float] = {}

    def worth(self, fight: Fight, seat: int, rounds: float, life: float) -> float:
        """What a fighter's abilities will yet bring, if they can lose `life` more HP."""
        # Stuns make some futures end on the other's turn, so whose turn it is must count.
        worth = self.hit / 2 if fight.turn.seat == seat else 0
        for remedy in self._remedies[seat]:
            if left := _left(fight, seat, remedy):
                worth += min(left, self.rounds) * self._reserve(seat, remedy)
        return worth + self._borne_worth(fight, seat, rounds, max(0, life) / self.hit)

    def _borne_worth(
        self,
        fight: Fight,
        seat: int,
        rounds: float,
        hits_to_take: float,
        within: Experiment | None = None,
    ) -> float:
        side, turn = fight.sides[seat], fight.turn.number
        lent_or_lost = [each for each in side.conditions if isinstance(each, (Status, Removed))]
        changes = [(each.key, each.until) for each in lent_or_lost]
        key = (seat, within, side.form and side.form.id, side.used, *changes)
        if key not in self._holdings:
            self._holdings[key] = self._held(fight, seat, within)
        held = self._holdings[key]
        # What answers a hit is paid for every hit that it takes to win. Counted so, hitting
        # is never worse than waiting, and only the hits that feed it less come out ahead.
        worth = held.a_round * rounds + held.a_hit_taken * hits_to_take
        if stunned := side.condition(Stunned):
            worth -= self.hit * min(rounds, stunned.turns_left(turn))
        for price, gate, until, uses, every in held.limited:
            if gate and not holds(Play(fight, seat), gate):
                continue
            left = until - turn
            turns, attacks = min(rounds, left // 2), min(rounds, (left + 1) // 2)
            defences = min(hits_to_take if price.a_defence > 0 else rounds, left // 2 + 1)
            if uses is not None:
                turns, attacks = min(turns, uses), min(attacks, uses)
                defences = min(defences + 1, uses)
            gain = price.a_turn * turns + price.an_attack * attacks + price.a_defence * defences
            worth += gain / every
        return worth

    def _held(self, fight: Fight, seat: int, within: Experiment | None) -> Holdings:
        match, side = fight.match, fight.sides[seat]
        ends = {each.ability.id: each.until for each in statuses(side)}
        # One that is also their own does not end.
        ends |= {ability.id: FOREVER for ability in kept(match, side, own_ids(match, side))}
        a_round, a_hit_taken, limited = 0.0, 0.0, []
        for ability in borne(match, side):
            id, uses = ability.id, uses_left(side, ability) if ability.when else None
            on_trial = within and (within.seat, within.ability_id) == (seat, id)
            if on_trial or uses == 0:
                continue
            price = self._price(Experiment(seat, id, within.depth + 1 if within else 0))
            if price == Price():
                continue
            every = ability.only_if.every if ability.only_if and uses is None else 1
            if self._gates[id] or ends[id] != FOREVER or uses is not None:
                limited.append(Holding(price, self._gates[id], ends[id], uses, every))
            else:
                a_round += (price.a_turn + price.an_attack + min(0, price.a_defence)) / every
                a_hit_taken += max(0, price.a_defence) / every
        return Holdings(a_round, a_hit_taken, tuple(limited))

    def _price(self, experiment: Experiment) -> Price:
        if experiment.depth == LONGEST_CHAIN:
            return Price()
        if experiment not in self._prices:
            ability = _ungated(self._plain.match.abilities[experiment.ability_id])
            gains = {
                moment: self._gain(ability, moment, experiment) for moment in _moments(ability)
            }
            price, in_struggles = Price(**gains), ability.modify.struggle * STRUGGLE_POINT
            self._prices[experiment] = price._replace(an_attack=price.an_attack + in_struggles)
        return self._prices[experiment]

    def _gain(self, ability: Ability, moment: Moment, experiment: Experiment) -> float:
        control = experiment._replace(ability_id="")
        if (moment, control) not in self._without:
            self._without[moment, control] = self._measure(self._plain, moment, control)
        bearing = _bearing(self._plain, experiment.seat, ability)
        return self._measure(bearing, moment, experiment) - self._without[moment, control]

    def _measure(self, fight: Fight, moment: Moment, experiment: Experiment) -> float:
        """How a fighter stands after a turn begins, their best attack, or the foe's best."""
        seat = experiment.seat
        if moment == "a_turn":
            begun = attempt(_turn_of(fight, 1 - seat, moves=1), PASS)
            assert begun
            return self._standing(begun, experiment)
        attacker, best = (seat, max) if moment == "an_attack" else (1 - seat, min)
        standings = list(self._after_attacks(fight, attacker, experiment))
        return best(standings) if standings else self._standing(fight, experiment)

    def _after_attacks(self, fight: Fight, attacker: int, trial: Experiment) -> Iterator[float]:
        # With a move to spare the turn does not end, and so no other begins.
        ready = _turn_of(fight, attacker, moves=2)
        side = fight.sides[attacker]
        blasts = [move for move in side.kit.ki_moves if move.pl <= side.pl][-BLASTS_TRIED:]
        combo = Command("combo", strikes=STRIKES[:1] * combo_length(fight.match.rules, side))
        for command in (combo, *(Command("fire", move.id) for move in blasts)):
            shouted = attempt(ready, command._replace(shout=USUAL_SHOUT))
            if after := shouted or attempt(ready, command):
                ends = branches(after, usual_outlook(after)) if after.count else [(1, after)]
                yield sum([chance * self._standing(end, trial) for chance, end in ends])

    def _standing(self, fight: Fight, experiment: Experiment) -> float:
        """How far ahead the fighter is, counting any other abilities that have come of it."""
        mine, theirs = (
            self.stock(fight, seat)
            + self._borne_worth(fight, seat, self.rounds, self.rounds, experiment)
            for seat in (experiment.seat, 1 - experiment.seat)
        )
        return mine - theirs

    def _reserve(self, seat: int, remedy: Command) -> float:
        """What one use is worth unspent: most of what it could gain over an attack."""
        if (seat, remedy) not in self._reserves:
            before, trial = _turn_of(self._plain, seat, moves=1), Experiment(seat, "", 0)
            after = attempt(before, remedy) or before
            gain = self._standing(after, trial) - self._standing(before, trial)
            self._reserves[seat, remedy] = KEPT_BACK * max(0, gain - self.hit)
        return self._reserves[seat, remedy]


def remedies(fight: Fight, seat: int) -> list[Command]:
    """The fighter's effect moves, and the items that are played only for their abilities."""
    book, kit = fight.match.book, fight.sides[seat].kit
    items = [book.items[id] for id in kit.sheet.items]
    return [
        *(Command(EffectMove.verb, move.id) for move in kit.techniques(EffectMove.verb)),
        *(Command("item", each.id) for each in items if not each.effect and is_used_up(book, each)),
    ]


def _moments(ability: Ability) -> list[Moment]:
    """Those at which it could tell. An opening or a feint is weighed in its count instead."""
    figures = ability.modify
    of_attacks = (figures.damage_dealt, figures.shout, figures.cost != 100, ability.traits)
    of_defences = (figures.damage_taken, figures.dodge, figures.block, figures.deflect)
    attacks = any(of_attacks) or ability.vanish_ms or ability.when == "hits"
    answers = ability.when in ("hurt", "untouched", "defends")
    defends = any(of_defences) or figures.beat != 100 or ability.words or answers
    acts: dict[Moment, object] = {
        "a_turn": ability.when == "turn",
        "an_attack": attacks or ability.forbids,
        "a_defence": defends or ability.forbids,
    }
    return [moment for moment, could in acts.items() if could]


def _left(fight: Fight, seat: int, remedy: Command) -> int | None:
    return ACTIONS[remedy.verb].uses_left(Play(fight, seat), remedy)


def _plain(match: Match) -> Fight:
    """The two fighters half spent, so that gains and losses both show, and bearing nothing."""
    fight, sides = before_the_bell(match), []
    for side in fight.sides:
        sheet, own = side.kit.sheet, own_ids(fight.match, side)
        passive = [id for id in own if fight.match.abilities[id].when != "used"]
        body = Body((sheet.hp + 1) // 2, sheet.energy // 2)
        without = tuple(Removed(FOREVER, id) for id in passive)
        sides.append(side._replace(bodies=(body,), conditions=without))
    return Fight(fight.match, (sides[0], sides[1]), Turn(0), moon=False)


def _turn_of(fight: Fight, seat: int, moves: int) -> Fight:
    return fight._replace(turn=Turn(seat, 0, moves))


def _bearing(fight: Fight, seat: int, ability: Ability) -> Fight:
    sides = list(fight.sides)
    conditions = (*sides[seat].conditions, Status(FOREVER, ability))
    sides[seat] = sides[seat]._replace(conditions=conditions)
    return fight._replace(sides=(sides[0], sides[1]))


def _ungated(ability: Ability) -> Ability:
    """The ability as it acts when its time has come. Only which attack it minds is kept."""
    gate = ability.only_if
    if gate:
        foe = gate.foe and FighterTest(attack=gate.foe.attack)
        gate = Requirement(
            attack=gate.attack, foe=foe, **{n: getattr(gate, n) for n in OF_THE_ATTACK}
        )
    return replace(ability, only_if=gate, uses=None)


def _lasting(gate: Requirement | None) -> Requirement | None:
    """An `if` without the parts that any long fight will come to, such as low HP.

    Were a second phase counted only once it began, the AI would never strike the blow that
    begins it.
    """
    if gate is None:
        return None
    passing: dict[str, Any] = {"hp_at_most": None, "round_at_least": 1, "every": 1, "attack": None}
    foe = gate.foe and replace(gate.foe, **passing)
    passing |= {name: getattr(Requirement(), name) for name in OF_THE_ATTACK}
    lasting = replace(gate, **passing, foe=None if foe == FighterTest() else foe)
    return None if lasting == Requirement() else lasting
