"""A campaign that follows another: what it inherits, going on into it, and starting in it."""

import pytest

from game.campaign import creation, hall_of_fame, sequels, spending
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.offers import Closed
from game.campaign.state.campaign import Step
from game.campaign.training import breakthroughs
from game.content.loader import load
from game.content.problems import BadFile
from game.play.campaign.saved import content_of, newest_campaign
from game.storage.saved_state import as_json, from_json
from tests.support.campaigns import SHORT, answer, fought, new_campaign, offer, paperwork, with_pack

PACK = """
pack: {name: Monday}
campaigns:
  monday:
    name: Monday
    follows: long-weekend
    recap: so-far
    rules: saga
    training: {disciplines: [body]}
    exclusive: {moves: [alarm], talents: [early-riser]}
    places: {add: [the office]}
    endings: [tuesday]
    bosses:
      - {foe: nam, scene: nam-calls, pl: 9000, hp: 900, energy: 500,
         usual_pl: 4000, usual_hp: 800, usual_energy: 300}
moves:
  alarm: {pl: 1000}
forms:
  awake: {name: Awake, multiplier: 2}
  alert: {name: Alert, multiplier: 3, needs: awake}
talents:
  early-riser: {abilities: [braced], style: wall, discipline: mind}
encounters:
  so-far:
    choices:
      slept: {say: Slept, gain: {pl: 4000, breakthroughs: 1, flags: [monday]}}
  coffee:
    deck: masters
    needs: {flags: [monday]}
    choices:
      second-cup:
        say: A second cup
        pay: {days: 1}
        exercises: [{call: One., answer: awake}, {call: Two., answer: alert}]
        gain: {forms: [alert]}
  nam-calls: {choices: {fight: {say: Fight, fight: {foe: nam}}}}
  tuesday: {text: It is over.}
"""


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    pack = tmp_path_factory.mktemp("monday") / "monday.yaml"
    pack.write_text(PACK)
    return load([SHORT, pack])


def content(catalogue, id="monday"):
    return content_of(catalogue, catalogue.campaigns[id])


def finished(catalogue):
    campaign = new_campaign(catalogue, campaign_id="long-weekend", day=7)
    days.take(campaign, hub.day_end(campaign))
    answer(campaign, "fight")
    fought(campaign)
    paperwork(campaign)
    answer(campaign, "go-on")
    return campaign


def test_a_sequel_takes_what_it_does_not_give(catalogue):
    first, sequel = catalogue.campaigns["long-weekend"], catalogue.campaigns["monday"]
    assert not catalogue.warnings
    assert (sequel.worlds, sequel.masters) == (first.worlds, first.masters)
    assert [boss.foe for boss in sequel.bosses] == ["yamcha", "nam"]
    assert (sequel.places, first.places) == (("the bus stop", "the office"), ("the bus stop",))
    assert (sequel.endings, first.rules) == (("tuesday",), "standard")
    assert newest_campaign(catalogue) is first


def test_a_finished_run_goes_on_from_the_next_morning(catalogue):
    campaign = finished(catalogue)
    assert hall_of_fame.is_over(campaign)
    you, first_run = campaign.you, hall_of_fame.run_of(campaign, 0)
    sequels.go_on(campaign, content(catalogue))
    days.advance(campaign)
    state = from_json(as_json(campaign.state))
    assert (state.campaign, state.day, state.boss_day, state.you) == ("monday", 8, 14, you)
    assert (campaign.step, campaign.boss.foe, campaign.won) == (None, "nam", False)
    assert hall_of_fame.run_of(campaign, 0).key != first_run.key


def test_only_a_finished_run_of_the_right_campaign_goes_on(catalogue):
    under_way = new_campaign(catalogue, campaign_id="long-weekend")
    other = new_campaign(catalogue, agenda=[Step("end")])
    for campaign in (under_way, other):
        before = as_json(campaign.state)
        with pytest.raises(Closed):
            sequels.go_on(campaign, content(catalogue))
        assert as_json(campaign.state) == before


def test_a_new_saiyan_has_the_recap_and_then_the_sequels_own_talents(catalogue):
    campaign = Campaign(content(catalogue), creation.new_state(content(catalogue), 1, "Ann"))
    creation.set_out(campaign, ready_made=True)
    pl = campaign.you.stats["pl"]
    answer(campaign, "slept")
    assert (campaign.boss.foe, campaign.state.boss_day) == ("nam", 7)
    assert campaign.you.stats["pl"] == pl + 4000
    breakthroughs.end_trial(campaign, done_well=True)
    cards = [talent.id for talent in breakthroughs.offered(campaign)]
    assert cards[0] == "early-riser" and len(set(cards)) == 4
    breakthroughs.choose(campaign, "early-riser")
    days.advance(campaign)
    assert offer(hub.lessons(campaign), "second-cup").closed == "It needs Awake first."
    campaign.you.forms.append("awake")
    first = hub.lessons(campaign)[0]
    assert (first.id, first.closed) == ("coffee.second-cup", "")


def test_exclusives_stay_out_of_other_campaigns(catalogue):
    for id, expected in (("monday", True), ("long-weekend", False), ("border", False)):
        campaign = Campaign(content(catalogue, id), new_campaign(catalogue).state)
        assert ("alarm" in [move.id for move in spending.prizes(campaign)]) is expected
        assert ("early-riser" in campaign.content.talents) is expected


def test_mistakes_in_the_new_fields_are_named(tmp_path):
    with pytest.raises(BadFile) as caught:
        with_pack(
            tmp_path,
            """
pack: {name: Wrong}
campaigns:
  border: {follows: again}
  again:
    follows: border
    endings: [ending-whole]
    bosses: [{foe: nam, scene: nam, pl: 1, hp: 1, energy: 1,
              usual_pl: 1, usual_hp: 1, usual_energy: 1}]
forms:
  egg: {multiplier: 2, needs: hen}
  hen: {multiplier: 2, needs: egg, wears: fethers}
  bare: {multiplier: 2, wears: feathers}
parts:
  feathers: {shapes: "hat: z oval 0,0 5,5"}
characters:
  chick: {pl: 5000, forms: [hen], abilities: [hatch]}
abilities:
  hatch: {when: turn, do: {learn: solar-flare}, sprite: robbot}
""",
        )
    found = {(each.field, each.cause) for each in caught.value.problems}
    assert found >= {
        ("campaigns.again.follows", "This leads back to itself, so it never begins."),
        ("forms.egg.needs", "This leads back to itself, so it is never entered."),
        ("forms.hen.wears", "'fethers' is not in parts. Did you mean 'feathers'?"),
        ("forms.bare.wears", "'z' is not in the palette of that part."),
        ("characters.chick.forms", "hen is entered from egg, which chick lacks."),
        ("abilities.hatch.do.learn", "Solar Flare is a technique. Name a ki attack."),
        ("abilities.hatch.sprite", "'robbot' is not in sprites. Did you mean 'robot'?"),
    }


def test_a_new_saiyan_spends_their_first_points_after_the_recap(catalogue):
    campaign = Campaign(content(catalogue), creation.new_state(content(catalogue), 1, "Ann"))
    creation.set_out(campaign)
    assert [step.kind for step in campaign.state.agenda] == ["scene", "spend"]
