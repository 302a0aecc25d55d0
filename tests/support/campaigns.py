"""Campaigns set up for a test, with fights whose result the test dictates."""

from pathlib import Path

from game.campaign import creation, spending
from game.campaign.calendar import days, hub
from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.training import breakthroughs
from game.content.loader import load
from game.play.campaign.saved import content_of
from game.rules.engine import begin
from game.rules.state import Outcome

SHORT = Path(__file__).with_name("short_campaign.yaml")


def new_campaign(catalogue, seed=1, origin="wild", campaign_id="border", **changes):
    """On the hub, with no story scenes to come unless the test takes them out of `seen`."""
    content = content_of(catalogue, catalogue.campaigns[campaign_id])
    campaign = Campaign(content, creation.new_state(content, seed, "Ann", origin=origin))
    creation.set_out(campaign, ready_made=True)
    campaign.state.seen += [scene.id for scene in content.deck(content.definition.story)]
    for name, value in changes.items():
        owner = campaign.you if hasattr(campaign.you, name) else campaign.state
        assert hasattr(owner, name)
        setattr(owner, name, value)
    return campaign


def with_pack(folder, text):
    (folder / "pack.yaml").write_text(text)
    return load([folder / "pack.yaml"])


def in_week(catalogue, week, weekday=1, **changes):
    campaign = new_campaign(catalogue, day=7 * (week - 1) + weekday, boss_day=7 * week, **changes)
    campaign.state.beaten = [boss.scene for boss in campaign.definition.bosses[: week - 1]]
    return campaign


def offer(offers, id):
    (found,) = [each for each in offers if id in (each.id, each.id.rpartition(".")[2])]
    return found


def take(campaign, offers, id):
    days.take(campaign, offer(offers, id))


def answer(campaign, id):
    take(campaign, scenes.offers(campaign), id)


def no_talent(campaign):
    """Through a breakthrough, if one has come, taking nothing."""
    while campaign.step and campaign.step.kind in ("trial", "talent"):
        if campaign.step.kind == "trial":
            breakthroughs.end_trial(campaign, False)
        breakthroughs.choose(campaign)
        days.advance(campaign)


def end_day(campaign):
    days.take(campaign, hub.day_end(campaign))


def challenge(campaign, id="giran"):
    campaign.state.board = [id]
    take(campaign, hub.town(campaign), f"{id}.fight")


def fought(campaign, winner=0, reason="finisher", by=None, **you):
    """Settle the fight on the agenda. `you` changes how the player's side ended up."""
    if campaign.step.kind == "spend":
        spending.spend(campaign, {})
    fight = begin(fights.match_for(campaign, campaign.step))
    one, two = fight.sides
    killed = reason == "finisher" and fight.match.kind == "battle"
    if hp := you.pop("hp", None):
        one = one.with_body(0, one.body._replace(hp=hp))
    one = one._replace(**{"dead": killed and winner == 1, **you})
    two = two._replace(dead=killed and winner == 0)
    fight = fight._replace(sides=(one, two), outcome=Outcome(winner, reason, by))
    fights.settle(campaign, fight, fights.seed_for(campaign))
    return campaign.state.report


def paperwork(campaign):
    """Through the points, the new move and the report, keeping the points."""
    days.advance(campaign)
    while campaign.step and campaign.step.kind in ("spend", "prize", "report"):
        if campaign.step.kind == "spend":
            spending.spend(campaign, {})
        elif campaign.step.kind == "prize":
            spending.learn(campaign, spending.in_reach(campaign)[0].id)
        else:
            fights.carry_on(campaign)
        days.advance(campaign)


def dig_up(campaign, number=0, encounter=""):
    search = hunt.current(campaign)
    search.you, search.balls[number].encounter = search.balls[number].at, encounter
    for other in search.balls[:number]:
        other.holder = "you"
    campaign.state.minutes, campaign.state.agenda = 0, []
    hunt.dig(campaign)
    return search.balls[number]
