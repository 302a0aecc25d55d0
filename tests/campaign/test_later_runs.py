"""Bosses who come instead, and the hardships of each rank."""

from random import Random

import pytest

from game.campaign import alternates, creation
from game.campaign.calendar import days
from game.campaign.encounters import fights, scenes
from game.campaign.state.campaign import Step
from game.content.loader import load
from game.content.problems import BadFile
from game.play.campaign.saved import content_of, missing
from game.rules.commands import Refused
from game.simulation.campaigns import RunResult, summary
from game.simulation.policies import Balanced
from game.transcripts.recorded_fight import RecordedFight
from tests.support.campaigns import (
    challenge,
    end_day,
    fought,
    in_week,
    new_campaign,
    paperwork,
    take,
    with_pack,
)
from tests.support.coin_toss_campaigns import TossedFights

SWAPS = {"nappa": "king-piccolo", "zarbon": "king-cold", "android-19": "android-13"}


@pytest.fixture(scope="module")
def content(catalogue):
    return content_of(catalogue, catalogue.campaigns["border"])


def face_the_boss(campaign):
    end_day(campaign)
    while campaign.step.kind == "scene":
        days.take(campaign, scenes.offers(campaign)[0])


def test_a_first_run_meets_the_usual_nine_and_a_later_one_differs_by_the_seed(content):
    assert [creation.new_state(content, seed, "A").alternates for seed in range(9)] == [{}] * 9
    later = {frozenset(alternates.drawn(content, seed).items()) for seed in range(60)}
    assert len(later) == 7 and frozenset(SWAPS.items()) in later and frozenset() not in later


def test_a_deed_calls_up_a_boss_and_the_calendar_shows_them(catalogue):
    campaign = in_week(catalogue, 2, fates={"tambourine": "killed"})
    days.advance(campaign)
    assert (campaign.boss_name, days.boss_days(campaign)[14].foe) == (
        "King Piccolo",
        "king-piccolo",
    )
    assert "King Piccolo is coming instead of Nappa." in [each.line for each in campaign.news]


@pytest.mark.parametrize(
    "too_late", [{"weekday": 7}, {"reprieves": 1}, {"deeds_call_bosses": False}]
)
def test_a_boss_who_is_due_or_whom_an_old_save_expects_is_not_replaced(catalogue, too_late):
    campaign = in_week(catalogue, 2, fates={"tambourine": "killed"}, **too_late)
    days.advance(campaign)
    assert campaign.boss.foe == "nappa"


@pytest.mark.parametrize(("week", "usual"), [(2, "nappa"), (4, "zarbon"), (7, "android-19")])
def test_beating_an_alternate_wins_the_sunday_even_if_their_pack_goes(catalogue, week, usual):
    campaign = in_week(catalogue, week, weekday=7, alternates=dict(SWAPS))
    face_the_boss(campaign)
    fought(campaign, 0, "knockout")
    assert (campaign.week, campaign.state.fates) == (week + 1, {SWAPS[usual]: "spared"})
    assert ("yamcha-dead" in campaign.state.flags) == (usual == "nappa")
    tried = summary(["raditz", usual], [RunResult(campaign.state, False, "")])["first_try"]
    assert tried[SWAPS[usual]] == 1
    campaign.state.alternates = {usual: "gone"}
    assert (campaign.week, missing(campaign.content, campaign.state)) == (week + 1, ["boss gone"])


@pytest.mark.parametrize("usual", ["nappa", "zarbon"])
def test_an_alternate_teaches_what_the_usual_boss_would_have(catalogue, usual):
    def taught(boss):
        lessons = catalogue.encounters[f"{boss}-teaches"].choices.values()
        return [(each.pay, each.gain.hp, each.gain.moves, each.gain.forms) for each in lessons]

    *same, their_own = taught(SWAPS[usual])
    assert same == taught(usual)
    assert their_own[2] in (("demon-wave",), ("borrowed-sword",))


def bout(catalogue, rank, boss=False):
    campaign = in_week(catalogue, 1, weekday=7, rank=rank, moves=["finger-blast"])
    campaign.you.stats |= {"speed": 500, "hp": 5000, "energy": 1000}
    face_the_boss(campaign) if boss else challenge(campaign, "nam")
    return RecordedFight(fights.match_for(campaign, campaign.step))


def attack(recorded, seat, move, words=""):
    """The damage done."""
    before = recorded.fight.sides[1 - seat].hp
    recorded.say(seat, move)
    recorded.open_count()
    recorded.hear(words)
    recorded.close_count()
    return before - recorded.fight.sides[1 - seat].hp


def test_a_stitch_stops_dodging_every_third_round(catalogue):
    recorded, barred = bout(catalogue, 1), []
    for _ in range(6):
        recorded.say(0, "pass")
        recorded.say(1, "finger blast")
        influence = recorded.fight.count.influence
        barred.append(bool(influence) and ("dodge", "Stitch") in influence.forbids)
        recorded.open_count()
        recorded.close_count()
    assert barred == [False, False, True] * 2


def test_foes_who_take_notes_brace_for_a_repeat_until_the_attack_changes(catalogue):
    recorded, dealt = bout(catalogue, 2), []
    for move in ("finger blast", "finger blast", "LP LP LP LP LP LP", "finger blast"):
        dealt.append(attack(recorded, 0, move, "LP LP LP LP LP " if "LP" in move else "block " * 4))
        recorded.say(1, "pass")
    assert dealt[1] == dealt[0] - 50 == dealt[3] - 50


def test_ink_allows_one_retry_a_day(catalogue):
    campaign = in_week(catalogue, 1, weekday=7, rank=3)
    face_the_boss(campaign)
    fought(campaign, 1, "forfeit")
    paperwork(campaign)
    take(campaign, fights.second_chances(campaign), "retry")
    days.take(campaign, scenes.offers(campaign)[0])
    fought(campaign, 1, "forfeit")
    paperwork(campaign)
    assert "Written in Ink" in fights.second_chances(campaign)[0].closed
    take(campaign, fights.second_chances(campaign), "stand")
    assert campaign.state.retries == 0


def test_a_cold_start_has_a_tenth_of_the_energy_at_the_first_turn(catalogue):
    assert [bout(catalogue, rank).fight.sides[0].energy for rank in (3, 4)] == [1000, 100]


def test_the_doping_test_bars_a_bean_only_against_a_boss(catalogue):
    bout(catalogue, 5).say(0, "senzu")
    with pytest.raises(Refused, match="Doping Test"):
        bout(catalogue, 5, boss=True).say(0, "senzu")


def test_a_simulated_player_out_of_retries_lets_it_stand(catalogue):
    campaign = in_week(catalogue, 1, weekday=7, rank=5, retries=1)
    face_the_boss(campaign)
    fought(campaign, 1, "forfeit")
    game = TossedFights(catalogue, campaign, Balanced(campaign, Random(1)), 40)
    assert game.play(7) and campaign.state.places_lost == 1


def test_an_older_pack_with_its_own_bosses_gets_none_of_this(tmp_path):
    pack = """
    campaigns:
      border:
        bosses:
          - {foe: nappa, scene: nappa, pl: 9, hp: 9, energy: 9,
             usual_pl: 200, usual_hp: 9, usual_energy: 9}
    """
    campaign = new_campaign(with_pack(tmp_path, pack))
    content, step = campaign.content, Step("fight", "giran", "fight")
    assert (content.lineup, content.alternates, content.ranks) == (None, {}, ())
    assert fights.match_for(campaign, step).sheets[1].pl == 190


def test_the_check_names_each_fault(tmp_path):
    (tmp_path / "pack.yaml").write_text("""
    pack: {name: Faults}
    alternates: {king-cold: {scene: burter}}
    lineups: {border: {adds: {town: nowhere}}}
    encounters:
      shop: {one_hit: true}
      later-origins: {choices: {wild: {say: Again, backdrop: mars}}}
    """)
    with pytest.raises(BadFile) as caught:
        load([tmp_path / "pack.yaml"])
    causes = ("never leads to a fight", "'nowhere'", "needs a `who`", "first origins", "'mars'")
    assert [cause for cause in causes if cause not in str(caught.value)] == []
