"""Foes keep their figures, the outgrown yield, and the player's growth is shown by the rules."""

import pytest

from game.campaign import strength
from game.campaign.calendar import days, hub
from game.campaign.encounters import fights, growth, scenes
from game.campaign.state.campaign import Step
from game.content.loader import load
from tests.support.campaigns import (
    SHORT,
    answer,
    challenge,
    dig_up,
    end_day,
    fought,
    in_week,
    new_campaign,
    offer,
    paperwork,
    take,
)


def strong(catalogue, week=5, pl=40_000, **changes):
    campaign = in_week(catalogue, week, **changes)
    campaign.you.stats["pl"] = pl
    return campaign


def foe_pl(campaign, encounter):
    step = Step("fight", encounter, "fight")
    return fights.foe_sheet(campaign, step, fights.chosen(campaign, step)[1]).pl


def test_a_foe_keeps_their_pl_from_week_to_week(catalogue):
    own = catalogue.lineups["border"].foes["giran"].pl
    assert [foe_pl(in_week(catalogue, week), "giran") for week in (1, 3, 9)] == [own] * 3


def test_a_campaign_that_borrows_the_decks_has_them_as_they_were():
    modded = load([SHORT])
    campaign = new_campaign(modded, campaign_id=list(modded.campaigns)[-1])
    campaign.you.stats["pl"] = 1_000_000
    assert foe_pl(campaign, "giran") == campaign.boss.usual_pl * 95 // 100
    assert "bojack" not in [each.id for each in campaign.content.deck("challengers")]
    duel = modded.encounters["giran"].choices["fight"]
    assert "yields" not in scenes.choices(campaign, modded.encounters["giran"])[0].offer.tag
    assert strength.own_figures(campaign, duel.foe) is None


def test_every_built_in_foe_has_figures_and_a_line_of_their_own(catalogue):
    campaign, lineup = in_week(catalogue, 10), catalogue.lineups["border"]
    foes = {foe for each in catalogue.encounters.values() for foe in each.foes}
    foes -= {each.foe for each in catalogue.alternates.values()}
    assert [foe for foe in foes if not strength.own_figures(campaign, foe)] == []
    lines = [each.yields for each in lineup.foes.values()]
    assert all(lines) and len(set(lines)) == len(lines)


@pytest.mark.parametrize("week", range(1, 10))
def test_each_week_brings_a_challenger_who_suits_it(catalogue, week):
    campaign = in_week(catalogue, week)
    days.post_challengers(campaign)
    (new,) = campaign.state.board
    assert foe_pl(campaign, new) == pytest.approx(campaign.boss.usual_pl, rel=0.15)


def test_the_hunt_draws_the_newest_guardian_and_none_who_is_yet_to_come(catalogue):
    campaign = in_week(catalogue, 4)
    deck = strength.suited_first(campaign, campaign.content.deck("earth"))
    foes = [foe for each in deck for foe in each.foes]
    assert foes[0] == "pirate-robot" and "bear-thief" in foes and "metallitron" not in foes


def test_a_foe_far_below_yields_at_once_and_is_no_fight(catalogue):
    campaign = strong(catalogue, week=3, zeni=0)
    challenge(campaign)
    state, news = campaign.state, next(each for each in campaign.news if each.text)
    assert (campaign.step, state.tally.fights, state.tally.yields) == (None, 0, 1)
    assert (state.you.record, state.you.wins, state.fates["giran"]) == ((0, 0, 0), 0, "spared")
    assert (state.you.points, state.you.zeni, state.minutes, state.busy) == (15, 52, 30, "fight")
    assert "bus shelter" in news.text and news.line.startswith("PL 40,000 to 5,400.")


def test_a_form_counts_toward_a_yield_but_a_moon_does_not(catalogue):
    tags = []
    for forms in ([], ["oozaru"], ["super-saiyan"]):
        campaign = strong(catalogue, week=1, pl=9_000, forms=forms, board=["giran"])
        tags.append(offer(hub.town(campaign), "giran.fight").tag.partition(",")[0])
    assert tags == ["battle", "battle", "yields"]


def test_flattening_the_whole_town_all_day_pays_less_than_training(catalogue):
    campaign = strong(catalogue, week=9, pl=400_000, board=[])
    campaign.state.fates = dict.fromkeys(catalogue.lineups["border"].foes, "spared")
    while easy := [each for each in hub.town(campaign) if "yields" in each.tag and not each.closed]:
        days.take(campaign, easy[0])
    assert campaign.state.tally.yields > 10
    assert 0 < campaign.you.points < campaign.economy.training


def test_an_old_challenger_is_back_once_a_week(catalogue):
    campaign = strong(catalogue, board=[])

    def old():
        return [each for each in hub.town(campaign) if each.title.startswith("Challenge")]

    (first,) = old()
    days.take(campaign, first)
    assert old() == []
    campaign.state.day += 7
    assert len(old()) == 1


def test_a_guardian_who_yields_gives_up_the_ball(catalogue):
    campaign = strong(catalogue)
    ball = dig_up(campaign, encounter="dinosaur")
    answer(campaign, "fight")
    assert (ball.holder, campaign.state.tally.fights) == ("you", 0)


def test_a_tournament_is_paid_in_full_though_both_yield(catalogue):
    campaign = strong(catalogue, week=2, weekday=6)
    take(campaign, hub.town(campaign), "tournament-1.enter")
    answer(campaign, "fight")
    assert campaign.you.points >= 150 and campaign.state.tally.yields == 2


def test_a_boss_never_yields_on_their_sunday(catalogue):
    campaign = strong(catalogue, week=1, weekday=7)
    end_day(campaign)
    answer(campaign, "fight")
    assert campaign.step.kind == "fight"


def test_every_boss_but_the_last_can_come_back(catalogue):
    campaign = new_campaign(catalogue)
    bosses = [*campaign.definition.bosses[:-1], *campaign.content.alternates.values()]
    returns = [each for each in campaign.content.deck("story") if each.one_hit]
    assert sorted(each.needs.spared for each in returns) == sorted((each.foe,) for each in bosses)


def test_a_spared_boss_comes_back_once_unchanged_for_one_hit(catalogue):
    campaign = strong(catalogue, pl=26_200, fates={"raditz": "spared"}, moves=["kamehameha"])
    campaign.state.seen.remove("raditz-returns")
    days.advance(campaign)
    while not (hits := growth.one_hit_choices(campaign)):
        answer(campaign, "go-on")
    sunday = campaign.definition.bosses[0]
    assert (hits[0].target.pl, hits[0].target.hp) == (sunday.pl, sunday.hp)
    assert hits[0].damage.total == 300 + (26_200 - sunday.pl) // 1000 * 5
    answer(campaign, "go-on")
    assert "raditz-returns" in campaign.state.seen and campaign.state.tally.yields == 1


def test_then_and_now_uses_the_pl_and_forms_of_a_saga_ago(catalogue):
    campaign = strong(catalogue, week=6, weekday=7, pl=30_000, moves=["kamehameha"])
    campaign.state.pl_by_day = [5_000 + 500 * day for day in range(1, 42)]
    campaign.you.forms = ["monster"]
    campaign.state.taken["zarbon-teaches.monster"] = 30
    day, then, now, _ = growth.then_and_now(campaign, campaign.boss)
    assert (day, then.pl, then.form, now.pl, now.form.id) == (21, 15_500, None, 60_000, "monster")
    gaps = [int((hit.pl - campaign.boss.pl) / 1000) * 5 for hit in (then, now)]
    assert [then.damage.total, now.damage.total] == [300 + gap for gap in gaps]


def test_a_win_needs_only_points_and_the_report(catalogue):
    campaign = new_campaign(catalogue)
    challenge(campaign)
    fought(campaign, hp=200)
    asked = []
    while campaign.step:
        asked.append(campaign.pop().kind)
        days.advance(campaign)
    assert (asked, campaign.you.wounds) == (["spend", "report"], None)
    assert "Healed in 15 minutes." in [each.line for each in campaign.news]


def test_the_last_boss_is_followed_by_the_report_and_the_story_alone(catalogue):
    campaign = in_week(catalogue, 9, weekday=7, wins=3)
    end_day(campaign)
    while campaign.step.kind == "scene":
        days.take(campaign, scenes.offers(campaign)[0])
    fought(campaign, hp=200)
    assert campaign.you.moves_owed and campaign.step.kind == "report"
    assert {step.kind for step in campaign.state.agenda[1:]} <= {"scene", "night"}
    paperwork(campaign)
    assert campaign.step.kind == "scene"
