"""What a position is worth to one fighter, in HP. It reads sheets, and knows no move by name."""

from functools import lru_cache

from game.ai.ability_prices import AbilityPrices
from game.ai.temperament import uses_finisher
from game.rules.attacks import Gathering, finisher_line
from game.rules.commands import Command
from game.rules.definitions import Ruleset
from game.rules.forms import see_moon
from game.rules.match import Match
from game.rules.play import Play
from game.rules.saga.shouts import Exposed
from game.rules.saga.stagger import Staggered
from game.rules.state import Fight, Side
from game.rules.techniques.split import Rejoin

STAKE = 900  # winning, against fighting on
DOOM = 450  # standing at the finisher line with nothing to heal with
TYPICAL_HIT = 110
TYPICAL_BILL = 140  # energy that a turn and a count use up
LONGEST_VIEW = 8  # rounds
SHORT, LONG = 3, 6  # rounds to go, at which abilities are priced
SPARE_ENERGY = 0.06  # a point that the fight will probably end without needing
LIMITED_USE = 12
# Uses that can end a fight before the other can heal, and so are worth waiting with.
TRUMPS = {"counter": 110, "charge": 100}
STRUGGLE_IN_HAND = 35  # one of the few that a fighter may start, kept for a bigger blast
COUNT_PERCENT = 2  # what it costs to lose a hundredth of one's next count


class StatPrices:
    """What energy and PL are worth in HP, with `rounds` still to fight."""

    def __init__(self, rules: Ruleset, rounds: float) -> None:
        self.rounds = rounds
        # The gap cuts both ways: it adds to one fighter's attacks and takes from the other's.
        self.pl_a_round = 2 * rules.gap_damage / rules.gap_step
        self.energy = max(SPARE_ENERGY, 0.04 + rules.burn * self.pl_a_round * rounds * 0.8)

    def energy_price(self, side: Side) -> float:
        return self.energy if side.energy < self._need(side) else SPARE_ENERGY

    def stock(self, fight: Fight, seat: int) -> float:
        """A fighter's HP, energy and PL together."""
        side = fight.sides[seat]
        return side.hp + self._stores(side) + self._power(side, fight.turn.number)

    def _stores(self, side: Side) -> float:
        energy = side.bodies[0].energy
        needed = min(energy, self._need(side))
        return needed * self.energy + (energy - needed) * SPARE_ENERGY

    def _need(self, side: Side) -> float:
        upkeep = side.form.energy_per_turn if side.form else 0
        return (self.rounds + 2) * (TYPICAL_BILL + upkeep - side.kit.sheet.regen)

    def _power(self, side: Side, turn: int) -> float:
        """What PL will be worth over the rounds to come, for as long as it lasts."""
        sheet, form, (_, energy, burned) = side.kit.sheet, side.form, side.bodies[0]
        worth = -min(burned, side.pl + burned) * self.pl_a_round * self.rounds
        if burned and (blasts := side.kit.ki_moves):
            pl = side.pl
            out_of_reach = sum([pl < move.pl for move in blasts]) / len(blasts)
            worth -= out_of_reach * TYPICAL_HIT * (2 + self.rounds / 2)
        for condition in side.conditions:
            if extra := condition.extra_pl():
                worth += extra * self.pl_a_round * min(self.rounds, (condition.until - turn) / 2)
        if form:
            lasts = self.rounds
            if form.energy_per_turn:
                drain = form.energy_per_turn + max(0, TYPICAL_BILL / 2 - sheet.regen)
                lasts = min(lasts, energy / drain)
            gain = sheet.pl * (form.multiplier - 1) * self.pl_a_round
            worth += lasts * (gain - form.hp_per_turn - form.energy_per_turn * self.energy)
        return worth


@lru_cache(maxsize=16)
def _ability_prices(match: Match, rounds: int) -> AbilityPrices:
    """Experiments are dear, so decisions with about as long to go share them."""
    return AbilityPrices(match, StatPrices(match.rules, rounds).stock, rounds, TYPICAL_HIT)


class Appraisal(StatPrices):
    """Prices are set once, from the position being decided, so that all its futures compare.

    One who `spares` the other means to win by knockout, whatever their personality.
    """

    def __init__(self, fight: Fight, seat: int, spares: bool = False) -> None:
        self.seat, self.rules, self.began = seat, fight.match.rules, fight.turn.number
        items = fight.match.book.items
        self.cures = [
            [id for id in side.kit.sheet.items if items[id].effect == "heal"]
            for side in fight.sides
        ]
        self.finishes = [uses_finisher(fight, each) for each in (0, 1)]
        self.finishes[seat] &= not spares
        # Only a fighter with a ki move has a finisher.
        self.lines = [
            self.rules.finisher_hp if self.finishes[each] and fight.sides[each].kit.ki_moves else 0
            for each in (1, 0)
        ]
        self.trumps = TRUMPS | ({"blast": STRUGGLE_IN_HAND} if self.rules.struggles else {})
        sides = [self._at_best(fight, each) for each in (0, 1)]
        shortest = min(self._life(sides[each], each) for each in (0, 1))
        left = min(LONGEST_VIEW, self.rules.rounds - fight.round)
        super().__init__(self.rules, max(0.5, min(left, shortest / TYPICAL_HIT - 0.5)))

        nature = fight.sides[seat].kit.sheet.personality
        self.thrift = 0.5 + nature.thrift / 100
        self.aggression = 0.75 + nature.aggression / 200
        nearest = min(sides[each].hp - self.lines[each] for each in (0, 1))
        self.patience = max(0.1, min(1, min(shortest, 2 * nearest + 150) / (3 * TYPICAL_HIT)))
        self.abilities = None
        if fight.match.abilities:
            self.abilities = _ability_prices(fight.match, SHORT if self.rounds < LONG - 2 else LONG)
        self.start = 0.0
        self.start = self.value(fight)

    def value(self, fight: Fight) -> float:
        """How much better than the position being decided."""
        mine = self._worth(fight, self.seat, 2 - self.aggression, self.thrift)
        standing = mine - self._worth(fight, 1 - self.seat, self.aggression, 1) - self.start
        if not fight.outcome:
            return standing
        if fight.outcome.winner is None:
            return max(-STAKE / 2, min(STAKE / 2, -self.start)) - TYPICAL_HIT
        # Sooner wins and later losses are surer and less sure, and a lost fight is still fought.
        stake = STAKE - 15 * (fight.turn.number - self.began)
        return (stake if fight.outcome.winner == self.seat else -stake) + standing / 5

    def lead(self, fight: Fight) -> float:
        """How far ahead it stands, with no personality in the scales."""
        edge = fight.sides[self.seat].kit.sheet.pl - fight.sides[1 - self.seat].kit.sheet.pl
        lead = self._worth(fight, self.seat, 1, 1) - self._worth(fight, 1 - self.seat, 1, 1)
        return lead + edge * self.pl_a_round * self.rounds

    def exposed(self, fight: Fight, seat: int, by: int = 0) -> bool:
        """Whether `by` more damage would leave that fighter open to a finisher."""
        side = fight.sides[seat]
        if not side.whole:
            return side.bodies[0].hp - by <= self.lines[seat]
        line = finisher_line(self.rules, side) if self.finishes[1 - seat] else 0
        return any(0 < body.hp <= line + by for body in side.bodies)

    def _worth(self, fight: Fight, seat: int, care: float, thrift: float) -> float:
        side = self._at_best(fight, seat)
        hp = side.bodies[0].hp
        life = self._life(side, seat)
        if life <= 0 and not fight.outcome:
            life -= DOOM
        stores = self._stores(side)
        for use in side.used:
            stores -= self.trumps.get(use, LIMITED_USE) * self.patience
        worth = care * (life + hp / 20) + thrift * stores + self._power(side, fight.turn.number)
        if side.conditions and (self.rules.tells or self.rules.shouts):
            worth += self._next_exchange(side)
        if self.abilities and not fight.outcome:
            worth += self.abilities.worth(fight, seat, self.rounds, life)
        return worth

    def _next_exchange(self, side: Side) -> float:
        """What being open, wrong-footed or ready to fire will come to in the next two turns."""
        worth = 0.0
        if exposed := side.condition(Exposed):
            worth -= exposed.percent * COUNT_PERCENT
        if self.rules.tells and side.condition(Staggered):
            worth -= self.rules.tells.stagger
        if gathering := side.condition(Gathering):
            paid = gathering.move.pl // self.rules.pl_per_energy * self.energy
            worth += self.rules.charged_start - self.rules.start + paid
        return worth

    def _life(self, side: Side, seat: int) -> float:
        """HP above the finisher line, with what beans will bring back at the cost of a turn."""
        life: float = max(0, side.hp - self.lines[seat])
        for cure in self.cures[seat]:
            life += side.holds(cure) * max(
                1, side.kit.sheet.hp - self.lines[seat] - TYPICAL_HIT / 4
            )
        return life

    def _at_best(self, fight: Fight, seat: int) -> Side:
        """A fighter after the changes of shape that are theirs for the asking."""
        side = fight.sides[seat]
        if not ((side.whole and side.hp) or (fight.moon and side.tail and not side.form)):
            return side
        play = Play(fight, seat)
        if side.whole and side.hp:
            Rejoin().on_turn(play, Command(Rejoin.verb))
        if fight.moon and not side.form:
            see_moon(play)
        return play.me
