"""A changeable copy of the fight, for one command to work on.

An action changes it freely, and may raise `Refused` at any point: the copy is then thrown away,
which is why a refused action costs nothing.
"""

from game.rules.abilities.modifiers import scaled_cost
from game.rules.commands import Refused
from game.rules.definitions import Item, Move
from game.rules.events import Announced, Burned, Ended, Event
from game.rules.state import Body, Condition, Ending, Fight, Outcome, Turn


class Play:
    """`me` is the fighter in `seat` and `foe` the other; `face` changes whose view it is."""

    played: tuple[tuple[int, Move | Item], ...] = ()  # by seat; their `used` abilities are due

    def __init__(self, fight: Fight, seat: int) -> None:
        self.match = fight.match
        self.rules = fight.match.rules
        self.seat = seat
        self.me = fight.sides[seat]
        self.foe = fight.sides[1 - seat]
        self.turn = fight.turn
        self.moon = fight.moon
        self.count = fight.count
        self.queue = fight.queue
        self.countering = fight.countering
        self.tie_offer = fight.tie_offer
        self.outcome = fight.outcome
        self.events: list[Event] = []

    def frozen(self) -> Fight:
        sides = (self.foe, self.me) if self.seat else (self.me, self.foe)
        return Fight(
            self.match, sides, self.turn, self.moon, self.count, self.queue,
            self.countering, self.tie_offer, self.outcome,
        )  # fmt: skip

    def face(self, seat: int) -> None:
        if seat != self.seat:
            self.seat, self.me, self.foe = seat, self.foe, self.me

    def announce(self, text: str) -> None:
        self.events.append(Announced(self.seat, text))

    def end(self, winner: int | None, reason: Ending, by: int | None = None) -> None:
        self.outcome = Outcome(winner, reason, by)
        self.count, self.queue, self.countering, self.tie_offer = None, (), None, None
        self.events.append(Ended(self.seat, self.outcome))

    # The turn

    def own_turn(self, ahead: int) -> int:
        """The number of my next turn, or of the one `ahead` of my turns from now."""
        return self.turn.number + 2 * ahead - (self.turn.seat != self.seat)

    def take_attack(self) -> None:
        seat, number, left, made = self.turn
        self.turn = Turn(seat, number, left - 1, made + 1)

    def take_turn(self) -> None:
        """For a move that must be the turn's only one."""
        if self.turn.moves_made or self.turn.moves_left > 1:
            raise Refused("6.3", "A turn with extra attacks holds nothing but attacks.")
        self.take_attack()

    # Knowing and paying

    def known(self, move_id: str) -> Move:
        move = self.me.kit.moves.get(move_id)
        if move is None:
            name = self.match.book.moves[move_id].name
            raise Refused("3.3", f"{self.me.name} does not know {name}.")
        return move

    def usable(self, move_id: str) -> Move:
        move = self.known(move_id)
        if move.pl > self.me.pl:
            raise Refused("3.3", f"{move.name} needs PL {move.pl:,}, not {self.me.pl:,}.")
        return move

    def cost(self, move: Move) -> int:
        usual = move.pl // self.rules.pl_per_energy
        return scaled_cost(self, move, usual) if self.match.abilities else usual

    def plays(self, entry: Move | Item) -> None:
        """Note that I am playing this, so that its `used` abilities fire after the command."""
        if entry.abilities and self.match.abilities:
            self.played += ((self.seat, entry),)

    def payers(self) -> list[int]:
        """In a count only the body under attack pays; otherwise each one standing does."""
        return [self.me.lead] if self.count or not self.me.whole else self.me.standing

    def pay(self, energy: int) -> None:
        """Spend energy, burning PL for whatever is missing (3.4)."""
        before = self.me.body.burned
        for index in self.payers():
            hp, held, burned = self.me.bodies[index]
            burned += max(0, energy - held) * self.rules.burn
            self.me = self.me.with_body(index, Body(hp, max(0, held - energy), burned))
        if self.me.body.burned > before:
            self.events.append(Burned(self.seat, self.me.body.burned - before))

    def can_pay(self, energy: int) -> bool:
        return all(self.me.bodies[index].energy >= energy for index in self.payers())

    def pay_real(self, energy: int, rule: str, what: str) -> None:
        if not self.can_pay(energy):
            raise Refused(rule, f"{what} needs {energy:,} real energy.")
        self.pay(energy)

    def gain(self, energy: int) -> None:
        for index in self.payers():
            body = self.me.bodies[index]
            full = max(body.energy, self.me.body_max_energy)
            gained = body._replace(energy=min(full, body.energy + energy))
            self.me = self.me.with_body(index, gained)

    # Limited uses and conditions

    def limit(self, move: Move) -> int | None:
        return self.rules.limits.get(move.id, move.uses)

    def left(self, key: str, limit: int | None) -> int | None:
        return None if limit is None else limit - self.me.used.count(key)

    def use_up(self, key: str, limit: int | None, rule: str, what: str) -> None:
        if limit is not None and self.me.used.count(key) >= limit:
            raise Refused(rule, f"{what}: none left of {limit} a match.")
        self.me = self.me._replace(used=(*self.me.used, key))

    def ki_uses_left(self, move: Move) -> int | None:
        return self.left(f"move {move.id}", self.limit(move))

    def spend_ki_use(self, move: Move) -> None:
        if (limit := self.limit(move)) is not None:
            self.use_up(f"move {move.id}", limit, "3.3", move.name)

    def add(self, condition: Condition) -> None:
        """Hang a condition on me, in place of any other with its key."""
        others = [c for c in self.me.conditions if c.key != condition.key]
        self.me = self.me._replace(conditions=(*others, condition))

    def remove(self, condition: Condition) -> None:
        others = [c for c in self.me.conditions if c is not condition]
        self.me = self.me._replace(conditions=tuple(others))
