"""Any choice may be tried at any moment, fresh or stale, and the campaign keeps its rules."""

import json
from contextlib import suppress
from copy import deepcopy
from functools import partial
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game.campaign import spending
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.death import dying
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.offers import Closed
from game.campaign.snake_way import journey, planet
from game.campaign.snake_way.course import Result
from game.campaign.state.campaign import Step
from game.play.campaign.saved import reopened
from game.simulation.policies import AtRandom
from game.simulation.snake_way import morning_offers
from game.storage.saved_state import as_json, from_json
from tests.support.calendar_rules import check_calendar
from tests.support.coin_toss_campaigns import TossedFights, tossed

MENUS = [
    hub.training,
    hub.lessons,
    hub.town,
    hub.summoning,
    hub.voyages,
    journey.offers,
    journey.onward,
    planet.offers,
    dying.waiting,
    scenes.offers,
    fights.second_chances,
    lambda campaign: [hub.routine(campaign)],
    lambda campaign: [hub.day_end(campaign)],
]
# Each choice that is not on a menu, and the steps that it answers. None is free time.
ANSWERS = [
    (partial(hunt.walk, across=1, down=0), {None}),
    (hunt.ping, {None}),
    (hunt.dig, {None}),
    (hunt.confront, {None}),
    (lambda campaign: spending.spend(campaign, spending.as_last_time(campaign)), {None, "spend"}),
    (partial(spending.learn, id="masenko"), {"prize"}),
    (fights.carry_on, {"report"}),
    (partial(scenes.end_drill, passed=True), {"drill"}),
    (partial(journey.end_run, result=Result(True)), {"sprint"}),
    (partial(planet.end_chase, result=Result(True)), {"chase"}),
]


def stages(catalogue):
    """One whole campaign, as it stood at each kind of step in each week."""
    game, found = tossed(catalogue, "balanced", 2), {}
    while game.campaign.step != Step("end"):
        stage = (game.campaign.week, game.campaign.step and game.campaign.step.kind)
        if stage not in found:
            found[stage] = deepcopy(game.campaign.state)
        game.choose()
    return game.campaign.content, [*found.values(), game.campaign.state]


class HeavyHands(RuleBasedStateMachine):
    def __init__(self, catalogue, content, states):
        super().__init__()
        self.catalogue, self.content, self.states = catalogue, content, states

    @initialize(stage=st.integers(0, 99), seed=st.integers(0, 99))
    def open_a_save(self, stage, seed):
        self.campaign = Campaign(self.content, deepcopy(self.states[stage % len(self.states)]))
        self.game = TossedFights(
            self.catalogue, self.campaign, AtRandom(self.campaign, Random(seed)), 40
        )
        self.stale_offers, self.settled = [], []

    @property
    def head(self):
        return self.campaign.step and self.campaign.step.kind

    def listed(self):
        return [offer for menu in MENUS for offer in menu(self.campaign)]

    def refused(self, choice):
        before = deepcopy((self.campaign.state, self.campaign.news))
        with pytest.raises(Closed):
            choice()
        assert (self.campaign.state, self.campaign.news) == before

    @precondition(lambda self: self.head != "end")
    @rule()
    def play_on(self):
        """There is always a way on, and it makes every offer from before it stale."""
        listed = self.listed()
        self.game.choose()
        self.stale_offers = listed

    @rule(pick=st.integers(0, 99))
    def take_an_offer_twice(self, pick):
        listed = self.listed()
        offer = listed[pick % len(listed)]
        take = partial(days.take, self.campaign, offer._replace(closed=""))
        menus = {"scene": scenes.offers, "retry": fights.second_chances, "road": morning_offers}
        menu = menus.get(self.head)
        if self.head is None:
            in_turn = not any(offer in each(self.campaign) for each in menus.values())
        else:
            in_turn = bool(menu) and offer in menu(self.campaign)
        if in_turn and not offer.closed:
            take()
            self.stale_offers = listed
        self.refused(take)

    @precondition(lambda self: self.stale_offers)
    @rule(pick=st.integers(0, 99))
    def take_a_stale_offer(self, pick):
        offer = self.stale_offers[pick % len(self.stale_offers)]
        self.refused(partial(days.take, self.campaign, offer))

    @rule(answer=st.sampled_from(ANSWERS))
    def answer_in_or_out_of_turn(self, answer):
        choice, heads = answer
        if self.head not in heads:
            self.refused(partial(choice, self.campaign))
            return
        before = deepcopy(self.campaign.state)
        with suppress(Closed):
            choice(self.campaign)
            days.advance(self.campaign)
            return
        assert self.campaign.state == before

    @precondition(lambda self: self.head == "fight")
    @rule()
    def fight(self):
        fight, seed = self.game._fight(self.campaign.step), fights.seed_for(self.campaign)
        self.refused(partial(fights.settle, self.campaign, fight._replace(outcome=None), seed))
        self.settled.append(partial(fights.settle, self.campaign, fight, seed))
        self.settled[-1]()
        days.advance(self.campaign)

    @precondition(lambda self: self.settled)
    @rule()
    def settle_a_fight_again(self):
        self.refused(self.settled[-1])

    @invariant()
    def the_calendar_holds(self):
        check_calendar(self.campaign)

    @invariant()
    def nothing_is_overspent(self):
        you = self.campaign.you
        assert min(you.zeni, you.points, you.lives, you.moves_owed, *you.items.values()) >= 0

    @invariant()
    def the_dead_stay_away(self):
        campaign = self.campaign
        offers = [*hub.town(campaign), *hub.lessons(campaign), *scenes.offers(campaign)]
        foes = [each.choice.foe for each in offers if each.choice]
        if self.head == "fight":
            foes.append(fights.chosen(campaign, campaign.step)[0].foe)
        assert "killed" not in map(campaign.state.fates.get, foes)
        if not hunt.has_rival(campaign, campaign.world):
            assert hunt.held(campaign, "rival") == 0

    @invariant()
    def the_save_holds_it_all(self):
        saved = json.loads(json.dumps(as_json(self.campaign.state)))
        assert reopened(self.content, from_json(saved)).state == self.campaign.state


def test_no_order_of_choices_breaks_the_rules(catalogue):
    machine = partial(HeavyHands, catalogue, *stages(catalogue))
    run_state_machine_as_test(machine, settings=settings(max_examples=30, stateful_step_count=20))
