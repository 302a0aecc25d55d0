"""Tells, shouts, twists and struggles against a hand-turned clock."""

from random import Random

import pytest

from game.ai.foe import AiFighter
from game.play.guidance.hints import hints
from game.play.guidance.menu import menu
from game.play.guidance.stakes import danger, way_to_break, way_to_hurt, what_decided_it
from game.play.live import LiveFight
from game.play.pace import Pace
from game.play.replay import Replay
from game.play.timed_fight import Stage
from game.rules.commands import PASS, Command
from game.rules.match import FOE, PLAYER, Match
from game.rules.parser import read_line
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import resume, score
from tests.support.live_fights import Clock, Scripted, hp, run_until, type_at
from tests.support.saga_fights import at_the_prompt, saga_fight

UNTIMED = Pace(keys_per_beat=5.2)
COMBO = "lp rp lk rk lp rp"


@pytest.fixture
def clock():
    return Clock()


def say(live, text):
    live.play(*read_line(live.recorded.fight, PLAYER, text))


def said(live):
    return [line.text for line in live.recorded.log if line.kind == "move"]


@pytest.mark.parametrize(
    ("move", "intellect", "shown"),
    [
        ("finger blast", 25, ("a blast", (), True)),
        ("finger blast", 35, ("a blast", ("Finger Blast",), True)),
        ("finger blast", 70, ("a blast", ("Finger Blast", "feints wide"), True)),
        (COMBO, 35, ("fists", (), True)),
        ("bomber dx", 35, ("gathering", ("Bomber DX", "wide"), False)),
        ("kaioken", 25, ("powering up", (), False)),
        ("pass", 70, ("waiting", (), False)),
    ],
)
def test_a_tell_shows_as_much_as_int_can_see(clock, move, intellect, shown):
    them = {"abilities": ("test-feint",), "forms": ("kaioken",)}
    live = at_the_prompt(saga_fight(Scripted(move), {"intellect": intellect}, them), clock)
    assert live.tell[:3] == shown


def test_a_trick_that_brings_a_count_is_not_told_as_harmless(clock):
    live = saga_fight(Scripted("flare"), {"items": {"scouter": 1}}, {"moves": ("solar-flare",)})
    assert at_the_prompt(live, clock).tell[:3] == ("a trick", (), True)


def test_taking_off_wrong_foots_a_foe_who_meant_to_use_fists(clock):
    live = at_the_prompt(saga_fight(Scripted(COMBO)), clock)
    say(live, "fly")
    say(live, "pass")
    run_until(live, clock, Stage.AFTER)
    run_until(live, clock, Stage.COUNT)
    assert said(live)[-2:] == ["*stumbles*", "Finger Blast"]
    run_until(live, clock, Stage.MOVE)
    assert hp(live) == 1000 - (300 - 80)


@pytest.mark.parametrize(
    ("keys", "one_key", "shouted"),
    [("", False, 0), ("ka me ", False, 2), ("KAmxeha", False, 3), ("jjjjjjj", True, 5)],
)
def test_the_shout_closes_by_itself_with_what_was_typed(clock, keys, one_key, shouted):
    live = at_the_prompt(saga_fight(Scripted("finger blast")), clock)
    live.one_key_shouts = one_key
    say(live, "kamehameha")
    assert live.stage is Stage.SHOUT and not said(live)
    type_at(live, keys, clock.now)
    run_until(live, clock, Stage.COUNT)
    assert hp(live, FOE) == 1000 - 300 - 20 * shouted
    assert live.count.seconds == pytest.approx(5 * (1 - [0, 4, 9, 17, 28, 40][shouted] / 100))


def test_a_shout_stops_where_the_energy_does(clock):
    live = at_the_prompt(saga_fight(Scripted(), {"energy": 175}), clock)
    say(live, "kamehameha")
    type_at(live, "kamehameha", clock.now)
    live.end_shout()
    assert said(live) == ["Kamehameha! ka me"]


def test_untimed_a_shout_goes_on_its_moves_line(clock):
    live = at_the_prompt(saga_fight(Scripted(), pace=UNTIMED), clock)
    say(live, "kamehameha ka me ha")
    assert said(live) == ["Kamehameha! ka me ha"] and live.stage is Stage.WINDUP


def test_a_finisher_and_a_forced_form_are_shouted_and_cannot_fail(clock):
    them = {"abilities": ("test-awaken",), "hp": 400}
    live = saga_fight(Scripted("finger blast"), them=them, first=FOE)
    run_until(live, clock, Stage.SHOUT)
    assert live.shout.title == "Super Saiyan"
    say(at_the_prompt(live, clock), "finisher: kamehameha")
    assert live.stage is Stage.SHOUT
    run_until(live, clock, Stage.OVER)
    assert live.recorded.fight.outcome.winner == PLAYER


@pytest.mark.parametrize(("real_time", "seconds"), [(False, 1.7), (True, 4.5)])
def test_the_foes_count_is_shown_quickly_and_recorded_truly(clock, real_time, seconds):
    live = at_the_prompt(saga_fight(Scripted(words=["dodge"] * 4)), clock)
    live.real_time_foe = real_time
    say(live, "kamehameha ka")
    run_until(live, clock, Stage.COUNT, players=False)
    assert live.count.seconds == pytest.approx(seconds)
    run_until(live, clock, Stage.AFTER)
    assert hp(live, FOE) == 880 and "Bo: dodge  # 3.90s" in live.recorded.transcript()


@pytest.mark.parametrize("pace", [Pace(), Pace(2), UNTIMED], ids=str)
@pytest.mark.parametrize(
    ("ability", "words", "left", "energy"),
    [("test-feint", "dodge dodge dodge ", 790, 500), ("test-wrist", "cuff dodge cuff ", 750, 590)],
)
def test_a_twist_comes_on_three_at_every_pace(clock, pace, ability, words, left, energy):
    live = saga_fight(
        Scripted("finger blast"), them={"abilities": (ability,)}, first=FOE, pace=pace
    )
    you = live.recorded.fight.sides[PLAYER]
    run_until(live, clock, Stage.COUNT)
    hungry = you.with_body(0, you.body._replace(energy=500))
    live.recorded.fight = live.recorded.fight._replace(
        sides=(hungry, live.recorded.fight.sides[FOE])
    )
    for word, beat in zip(words.split(), (1, 2.5, 4), strict=True):
        type_at(live, f"{word} ", clock.now + beat * pace.beat)
    live.end_count(clock.now)
    run_until(live, clock, Stage.AFTER)
    assert (hp(live), live.recorded.fight.sides[PLAYER].energy) == (left, energy)


@pytest.mark.parametrize("pace", [Pace(), Pace(3), UNTIMED], ids=str)
@pytest.mark.parametrize(
    ("words", "hps"),
    [("ka me ha me ha ", (1000, 750)), ("ka mw ha me ", (1000, 1000)), ("", (725, 1000))],
)
def test_a_struggle_at_every_pace(clock, pace, words, hps):
    foe = Scripted("finger blast", pushes=["fin", "ger", "blast"])
    live = saga_fight(foe, first=FOE, pace=pace)
    run_until(live, clock, Stage.COUNT)
    type_at(live, "kamehameha ", clock.now)
    run_until(live, clock, Stage.STRUGGLE)
    type_at(live, "ka me ha ", clock.now)  # too early
    clock.now += 2
    live.update(clock.now)
    type_at(live, words, clock.now)
    live.end_count(clock.now)
    run_until(live, clock, Stage.AFTER)
    assert (hp(live), hp(live, FOE)) == hps


def test_no_hint_needs_more_keys_than_are_left(clock):
    live = saga_fight(Scripted("spirit ball"), them={}, first=FOE, pace=UNTIMED)
    bo = live.recorded.fight.sides[FOE]
    bo = bo._replace(kit=bo.kit.learning(live.recorded.match.book.moves["spirit-ball"]))
    live.recorded.fight = live.recorded.fight._replace(sides=(live.recorded.fight.sides[0], bo))
    run_until(live, clock, Stage.COUNT)
    assert "dodge" in [hint.word for hint in hints(live.recorded.fight, live.keys_left)]
    type_at(live, "block ", clock.now)
    assert "dodge" not in [hint.word for hint in hints(live.recorded.fight, live.keys_left)]


@pytest.mark.parametrize(("health", "warning"), [(1000, ""), (790, "A counter"), (640, "One more")])
def test_the_player_is_warned_of_the_line(health, warning):
    fight = saga_fight(Scripted(), {"hp": health}).recorded.fight
    assert " ".join(danger(fight, []).split()[:2]) == warning


def test_a_menu_that_cannot_hurt_says_what_would():
    fight = saga_fight(Scripted(), {"forms": ("kaioken",)}, {"pl": 200_000}).recorded.fight
    assert "kaio-ken would close the gap" in way_to_hurt(fight, menu(fight))
    fight = saga_fight(Scripted()).recorded.fight
    assert way_to_hurt(fight, menu(fight)) == ""


def test_the_player_is_told_how_to_break_a_gathered_blast(clock):
    fight = at_the_prompt(saga_fight(Scripted("bomber dx"), first=FOE), clock).recorded.fight
    assert way_to_break(fight, menu(fight)) == "Land 2 strikes of a combo to break Bomber DX."
    fight = saga_fight(Scripted()).recorded.fight
    assert way_to_break(fight, menu(fight)) == ""


def test_a_defeat_says_what_decided_it(clock):
    live = saga_fight(Scripted(*[COMBO] * 4), first=FOE)
    while not live.recorded.fight.outcome:
        run_until(live, clock, Stage.AFTER)
        if not live.recorded.fight.outcome:
            at_the_prompt(live, clock).play(PASS)
            run_until(live, clock, Stage.COUNT)
    reason = what_decided_it(live.recorded.fight, live.recorded.events)
    assert reason.startswith("1,200 of 1,200 damage came from missed strikes")


def duel(catalogue, seed, pace):
    sheets = (catalogue.characters["goku"], catalogue.characters["vegeta"])
    recorded = RecordedFight(Match(catalogue.book, catalogue.rules["saga"], sheets), seed, pace="1")
    return LiveFight(recorded, AiFighter(catalogue, "normal", FOE, seed), pace)


def meddle(live, dice, now):
    """One random thing that a player might do at this instant."""
    fight = live.recorded.fight
    if live.choosing:
        rows = [row for row in menu(fight) if not row.refusal]
        live.play(dice.choice(rows[:4]).command)
    elif live.shout:
        type_at(live, live.shout.syllables[live.shout.done % len(live.shout.syllables)], now)
    elif live.struggle:
        mine = live.struggle.pushers[PLAYER]
        type_at(live, f"{mine.heard.coming(1)[0]} ", now)
        live.end_count(now) if mine.spent else None
    elif live.stage is Stage.COUNT and live.players_go:
        twist = fight.count.twist
        type_at(
            live, f"{dice.choice(['dodge', 'block', 'kame', (twist and twist.word) or 'lp'])} ", now
        )


@pytest.mark.parametrize(("seed", "pace"), [(1, Pace()), (2, Pace(0.7)), (3, UNTIMED)])
def test_a_whole_duel_scores_replays_and_resumes_the_same(catalogue, seed, pace):
    live, dice, now, tells = duel(catalogue, seed, pace), Random(seed), 0.0, []
    while live.stage is not Stage.OVER:
        live.update(now := now + 0.9)
        if live.tell and live.recorded.fight.turn.seat == PLAYER and not live.recorded.number:
            tells.append((live.recorded.transcript(), live.foe_turns.plan.commands))
        meddle(live, dice, now)
    transcript = parse_transcript(live.recorded.transcript(), "")
    bodies = [side.bodies for side in live.recorded.fight.sides]
    assert [side.bodies for side in score(transcript).recorded.fight.sides] == bodies

    replay = Replay(transcript)
    while replay.stage is not Stage.OVER:
        replay.update(now := now + 0.3)
    assert [side.bodies for side in replay.recorded.fight.sides] == bodies

    for text, commands in dice.sample(tells, 4):
        resumed = LiveFight(
            resume(parse_transcript(text, "")), AiFighter(catalogue, "normal", FOE, seed), pace
        )
        resumed.foe_turns.finish_plan()
        assert resumed.foe_turns.plan.commands == commands


def test_forfeiting_needs_no_plan(clock):
    live = at_the_prompt(saga_fight(Scripted("finger blast")), clock)
    live.play(Command("forfeit"))
    assert live.recorded.fight.outcome.winner == FOE
