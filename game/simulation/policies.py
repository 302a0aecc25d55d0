"""Simulated players. Each chooses among the same offers that the screens show."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from random import Random

from game.campaign.allies import stories
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.dates import is_weekend
from game.campaign.dragon_balls import hunt, journeys
from game.campaign.encounters import fights, scenes
from game.campaign.offers import Offer
from game.campaign.saiyan import points
from game.campaign.snake_way import journey, planet
from game.campaign.training import progress
from game.rules.definitions import Move
from game.simulation import snake_way
from game.simulation.searcher import Searcher

Action = Callable[[], None]

RETRIES = 3
FIGHT_RISK = 80
AVOIDED = 10_000
HP = 4  # points that one HP is worth
TOWARD_A_TALENT = 28  # and a day of a discipline; thrice that before the first breakthrough
STRETCH = 25  # and one of Snake Way
ZENI_AN_HOUR = 400


def open_among(offers: Iterable[Offer]) -> list[Offer]:
    return [offer for offer in offers if not offer.closed]


def _is_fight(offer: Offer) -> bool:
    return bool(offer.choice and offer.choice.fight)


class Policy:
    """Trains when it can, and otherwise lets the day go: `train-only`."""

    merciful = False

    def __init__(self, campaign: Campaign, dice: Random) -> None:
        self.campaign, self.dice = campaign, dice

    def plans(self) -> Iterator[Action]:
        """What it would like to do now, best first. The first that is not `Closed` is done."""
        yield from self.first(self.shopping(garments_only=True))
        yield from self.first(reversed(hub.training(self.campaign)))
        if self.campaign.dead:
            yield from self.first(journey.offers(self.campaign))

    def first(self, offers: Iterable[Offer]) -> list[Action]:
        return self.taking(offer for offer in offers if not offer.warning)[:1]

    def taking(self, offers: Iterable[Offer]) -> list[Action]:
        return [partial(days.take, self.campaign, offer) for offer in open_among(offers)]

    def shopping(self, garments_only: bool = False) -> list[Offer]:
        return [
            offer
            for offer in hub.town(self.campaign)
            if (choice := offer.choice)
            and not choice.fight
            and (choice.gain.garments or (choice.gain.items and not garments_only))
        ]

    def answer(self, offers: list[Offer]) -> Offer:
        return max(open_among(offers), key=self.appeal)

    def appeal(self, offer: Offer) -> float:
        """What the offer is worth to it, roughly in points."""
        if not offer.choice:
            return -1000
        gain, price = offer.choice.gain, offer.choice.price
        worth = HP * gain.hp + gain.points + (gain.pl + gain.energy) / 25 + 20 * gain.reveals
        cost = HP * price.hp + 15 * (price.hours + price.zeni / ZENI_AN_HOUR)
        worth += STRETCH * (gain.stretches - price.stretches)
        cost += 30 if price.tail else 0
        cost += 80 * sum(price.items.values())
        if duel := offer.choice.fight:
            hp, _ = self.campaign.you.wounds or (self.campaign.you.stats["hp"], 0)
            hurt = self.campaign.you.stats["hp"] - hp if duel.at_once else 0
            worth -= FIGHT_RISK + hurt
        return worth - cost - (300 if price.ground else 0)

    def travel(self) -> Offer:
        """On Snake Way. It stays only while it is dead."""
        if self.campaign.dead:
            return snake_way.next_step(self.campaign, lambda lesson: False)
        return snake_way.morning_offers(self.campaign)[-1]

    def throws_the_fight(self) -> bool:
        return False

    def retries(self, setbacks: int) -> bool:
        return setbacks % (RETRIES + 1) != 0

    def split(self) -> dict[str, int]:
        stats = self.campaign.you.stats
        energy = 4 if stats["energy"] < stats["hp"] else 0
        shares = {"pl": 6, "energy": energy, "int": 1 if stats["int"] < 90 else 0}
        rates = points.rates(self.campaign.economy)
        return points.shared_out(self.campaign.you.points, {s: shares.get(s, 0) for s in rates})

    def prize(self, moves: list[Move]) -> Move:
        """Any blast with two traits, or a technique."""
        return self.dice.choice([m for m in moves if m.technique or len(m.traits) > 1] or moves)


class FightOnly(Policy):
    """Takes every battle in town and one spar a day, and never trains, studies or searches."""

    def plans(self) -> Iterator[Action]:
        campaign = self.campaign
        fights = list(filter(_is_fight, hub.town(campaign)))
        yield from self.first(o for o in self.shopping() if o.choice and o.choice.gain.items)
        if not campaign.boss_due:
            yield from self.first(o for o in fights if not campaign.state.busy or _is_event(o))
        if campaign.dead:
            yield from self.first(journey.offers(campaign))


def _is_event(offer: Offer) -> bool:
    """A challenger or a tournament, rather than a spar that is always there."""
    choice = offer.choice
    return bool(choice and choice.fight and (choice.fight.kind == "battle" or choice.gain.then))


class Balanced(Policy):
    """Fights and searches on Monday and Saturday, and studies or trains in between."""

    merciful = True

    def __init__(self, campaign: Campaign, dice: Random) -> None:
        super().__init__(campaign, dice)
        self.searcher, self.gave_up = Searcher(campaign), 0

    def plans(self) -> Iterator[Action]:
        campaign, state = self.campaign, self.campaign.state
        yield from self.first(hub.summoning(campaign))
        if state.busy == "search":  # it has been to town today
            yield from self._search()
        yield from self.first(self.shopping())
        yield from self.first(self._voyages())
        if (state.day % 7 == 1 or is_weekend(state.day) or state.busy) and not campaign.boss_due:
            yield from self._challenges()
            yield from self._search()
        lessons = [offer for offer in hub.lessons(campaign) if self._wants(offer)]
        yield from self.first(sorted(lessons, key=self._worth_a_day, reverse=True))
        if self._takes_the_road():
            yield from self.first(journey.offers(campaign))
        yield from self._training()

    def _challenges(self) -> list[Action]:
        return self.first(offer for offer in hub.town(self.campaign) if _is_event(offer))

    def _search(self) -> list[Action]:
        move = self.gave_up != self.campaign.state.day and self.searcher.next_move()
        return [move] if move else []

    def _training(self) -> list[Action]:
        return self.first(reversed(hub.training(self.campaign)))

    def _takes_the_road(self) -> bool:
        campaign = self.campaign
        training = campaign.economy.training + campaign.you.garments
        pays_better = journey.points(campaign, running=True) > training
        return campaign.dead or pays_better or snake_way.worth_the_trip(campaign)

    def travel(self) -> Offer:
        if planet.reached(self.campaign) or self._takes_the_road():
            return snake_way.next_step(self.campaign, self._wants)
        return super().travel()

    def answer(self, offers: list[Offer]) -> Offer:
        offer = super().answer(offers)
        if offer.id == scenes.LEAVE:
            self.gave_up = self.campaign.state.day
        return offer

    def _voyages(self) -> list[Offer]:
        """Away while the balls at home are stone, and back when there is no more to learn."""
        campaign = self.campaign
        if campaign.at_home:
            unseen = [id for id in campaign.definition.worlds if id not in campaign.state.hunts]
            return hub.voyages(campaign) if unseen and hunt.closed(campaign) else []
        busy = any(self._wants(offer) for offer in open_among(hub.lessons(campaign)))
        return [] if busy else [offer._replace(warning="") for offer in hub.voyages(campaign)]

    def _wants(self, offer: Offer) -> bool:
        campaign = self.campaign
        training = campaign.economy.training + campaign.you.garments
        if progress.disciplines(campaign):
            training += TOWARD_A_TALENT * (1 if any(campaign.you.breakthroughs.values()) else 3)
        return offer.id in campaign.state.studied or self._worth_a_day(offer) > training

    def _worth_a_day(self, offer: Offer) -> float:
        """What each day of a lesson is worth. A second form or a tenth move adds little."""
        assert offer.choice
        gain, you = offer.choice.gain, self.campaign.you
        worth = self.appeal(offer) + (200 if gain.forms and not you.forms else 0)
        worth += (130 - 6 * len(you.moves)) * len(gain.moves)
        return worth / max(1, offer.choice.price.days)


class NoTraining(Balanced):
    """Like `balanced`, but fights and searches on the days that it would train."""

    def _training(self) -> list[Action]:
        return [] if self.campaign.boss_due else [*self._challenges(), *self._search()]


class NoFights(Balanced):
    """Like `balanced`, but takes no challenge in town, and no fight that a scene lets it avoid."""

    def _challenges(self) -> list[Action]:
        return []

    def appeal(self, offer: Offer) -> float:
        return super().appeal(offer) - (AVOIDED if _is_fight(offer) else 0)


class NoHunt(Balanced):
    def _search(self) -> list[Action]:
        return []


class LivesOnTheRoad(Balanced):
    """Runs Snake Way on every day that `balanced` would train."""

    def _takes_the_road(self) -> bool:
        return True


class Dies(Balanced):
    """Like `balanced`, but stands still for any killer who is not part of a boss's arrival."""

    def throws_the_fight(self) -> bool:
        campaign, step = self.campaign, self.campaign.step
        if not step or step.kind != "fight" or step.boss:
            return False
        _, duel = fights.chosen(campaign, step)
        killer = campaign.content.book.characters[duel.foe].personality.finishes
        return duel.kind == "battle" and killer


class AtRandom(Policy):
    """Anything that is open, warnings and all."""

    def plans(self) -> Iterator[Action]:
        campaign, dice = self.campaign, self.dice
        if campaign.state.busy == "search" and dice.random() < 0.9:
            yield from self._search_moves()
        places = (hub.training, hub.lessons, hub.town, journey.offers, hub.summoning, hub.voyages)
        groups = [self.taking(place(campaign)) for place in places]
        groups.append(self.taking([*stories.companions(campaign), *stories.visits(campaign)]))
        groups += [self.taking([hub.routine(campaign)]), self._search_moves(), []]
        for group in dice.sample(groups, k=3):
            yield from dice.sample(group, k=len(group))

    def _search_moves(self) -> list[Action]:
        campaign, steps = self.campaign, ((1, 0), (-1, 0), (0, 1), (0, -1))
        moves: list[Action] = [partial(hunt.walk, campaign, *step) for step in steps]
        moves += [partial(act, campaign) for act in (hunt.ping, hunt.dig, journeys.chase)]
        moves.append(partial(journeys.visit, campaign, self.dice.randrange(9)))
        moves += filter(None, [Searcher(campaign).next_move()])
        return self.dice.sample(moves, k=len(moves))

    def answer(self, offers: list[Offer]) -> Offer:
        return self.dice.choice(open_among(offers))

    def travel(self) -> Offer:
        return self.answer(snake_way.morning_offers(self.campaign))

    def retries(self, setbacks: int) -> bool:
        return super().retries(setbacks) and self.dice.random() < 0.5

    def split(self) -> dict[str, int]:
        shares = {stat: self.dice.randrange(4) for stat in points.rates(self.campaign.economy)}
        return points.shared_out(self.dice.randint(0, self.campaign.you.points), shares)

    def prize(self, moves: list[Move]) -> Move:
        return self.dice.choice(moves)


POLICIES: dict[str, type[Policy]] = {
    "balanced": Balanced,
    "train-only": Policy,
    "fight-only": FightOnly,
    "random": AtRandom,
    "no-training": NoTraining,
    "no-fights": NoFights,
    "no-hunt": NoHunt,
    "snake-way": LivesOnTheRoad,
    "dies": Dies,
}
