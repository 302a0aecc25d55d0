"""Campaigns set up for a test, with fights whose result the test dictates."""

from pathlib import Path
from random import Random

from game.campaign import creation
from game.campaign.calendar import days, hub
from game.campaign.dragon_balls import hunt
from game.campaign.encounters import fights, scenes
from game.campaign.saiyan import points
from game.content.loader import load
from game.play.campaign.saved import story_of
from game.rules.engine import begin
from game.rules.state import Outcome

SHORT = Path(__file__).with_name("short_campaign.yaml")


def new_tale(catalogue, seed=1, origin="wild", campaign="border", **changes):
    """On the hub, with no story scenes to come unless the test takes them out of `seen`."""
    story = story_of(catalogue, catalogue.campaigns[campaign])
    tale = creation.Campaign(story, creation.new_run(story, seed, "Ann", origin=origin), Random)
    creation.set_out(tale, ready_made=True)
    tale.run.seen += [scene.id for scene in story.deck(story.campaign.story)]
    for name, value in changes.items():
        assert hasattr(tale.run, name)
        setattr(tale.run, name, value)
    return tale


def with_pack(folder, text):
    (folder / "pack.yaml").write_text(text)
    return load([folder / "pack.yaml"])


def in_week(catalogue, week, weekday=1, **changes):
    tale = new_tale(catalogue, day=7 * (week - 1) + weekday, boss_day=7 * week, **changes)
    tale.run.beaten = [boss.scene for boss in tale.campaign.bosses[: week - 1]]
    return tale


def offer(offers, id):
    (found,) = [each for each in offers if id in (each.id, each.id.rpartition(".")[2])]
    return found


def take(tale, offers, id):
    days.take(tale, offer(offers, id))


def answer(tale, id):
    take(tale, scenes.offers(tale), id)


def end_day(tale):
    days.take(tale, hub.day_end(tale))


def challenge(tale, id="giran"):
    tale.run.board = [id]
    take(tale, hub.town(tale), f"{id}.fight")


def fought(tale, winner=0, reason="finisher", by=None, **you):
    """Settle the fight on the agenda. `you` changes how the player's side ended up."""
    if tale.step.kind == "spend":
        points.spend(tale, {})
    fight = begin(fights.match_for(tale, tale.step))
    one, two = fight.sides
    killed = reason == "finisher" and fight.match.kind == "battle"
    if hp := you.pop("hp", None):
        one = one.with_body(0, one.body._replace(hp=hp))
    one = one._replace(**{"dead": killed and winner == 1, **you})
    two = two._replace(dead=killed and winner == 0)
    fight = fight._replace(sides=(one, two), outcome=Outcome(winner, reason, by))
    fights.settle(tale, fight, fights.seed_for(tale))
    return tale.run.report


def paperwork(tale):
    """Through the points, the new move, the report and the healing, keeping the points."""
    days.advance(tale)
    while tale.step and tale.step.kind in ("spend", "prize", "report", "heal"):
        if tale.step.kind == "spend":
            points.spend(tale, {})
        elif tale.step.kind == "prize":
            points.learn(tale, points.in_reach(tale)[0].id)
        else:
            fights.carry_on(tale)
        days.advance(tale)


def dig_up(tale, number=0, encounter=""):
    state = hunt.current(tale)
    state.you, state.balls[number].encounter = state.balls[number].at, encounter
    for other in state.balls[:number]:
        other.holder = "you"
    tale.run.minutes, tale.run.agenda = 0, []
    hunt.dig(tale)
    return state.balls[number]
