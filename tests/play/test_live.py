"""The live count, against a hand-turned clock."""

import pytest

from game.ai.foe import AiFighter
from game.play.guidance.menu import menu
from game.play.live import QUIET
from game.play.pace import Pace
from game.play.timed_fight import HIT_SHOWN, Stage
from game.rules.commands import Command
from game.rules.match import FOE, PLAYER
from game.transcripts.reading import parse_transcript
from game.transcripts.referee import score
from tests.support.live_fights import Clock, Scripted, hp, live_fight, run_until, sheet, type_at


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def live(catalogue, clock):
    """Just as the player's count against a Finger Blast opens."""
    live = live_fight(catalogue, Scripted("finger blast", "finger blast"))
    run_until(live, clock, Stage.COUNT)
    return live


@pytest.mark.parametrize("beat", [0.2, 1, 2.5])
def test_a_count_lasts_five_beats(catalogue, clock, beat):
    live = live_fight(catalogue, Scripted("finger blast"), pace=Pace(beat))
    run_until(live, clock, Stage.COUNT)
    live.update(clock.now + 5 * beat - 0.001)
    assert (live.stage, live.recorded.number) == (Stage.COUNT, 1)
    live.update(clock.now + 5 * beat + 0.001)
    assert live.stage is Stage.AFTER


def test_a_word_counts_by_when_its_ending_key_arrived(live, clock):
    live.update(clock.now + 7, keys_drained=False)  # the screen stalled past the deadline
    type_at(live, "dodge dodge", clock.now + 4.99)
    type_at(live, " dodge ", clock.now + 5.01)
    live.update(clock.now + 7)
    assert hp(live) == 750


def test_keys_from_the_windup_never_reach_the_count(live, clock):
    type_at(live, "dodge dod", clock.now - 0.1)
    type_at(live, "ge ", clock.now + 1)
    run_until(live, clock, Stage.AFTER)
    assert hp(live) == 700


def test_a_paste_scores_nothing_and_the_referee_says_so_even_in_the_last_beat(live, clock):
    live.update(clock.now + 4.5)
    live.paste()
    type_at(live, "dodge ", clock.now + 4.6)
    live.update(clock.now + 5.1)
    text = live.recorded.transcript()
    assert "Referee: No pasting" in text
    assert score(parse_transcript(text, "live")).recorded.fight.sides[PLAYER].hp == hp(live) == 750


def test_the_prompt_waits_until_late_keys_have_stopped(live, clock):
    run_until(live, clock, Stage.AFTER)
    for _ in range(8):
        clock.now += QUIET / 2
        live.key("d", clock.now)
        live.update(clock.now)
        assert live.stage is Stage.AFTER
    assert 8 * QUIET / 2 > HIT_SHOWN
    live.update(clock.now + QUIET + 0.01)
    assert live.choosing


def test_a_half_typed_word_does_not_carry_into_the_next_count(live, clock):
    type_at(live, "dod", clock.now + 1)
    run_until(live, clock, Stage.MOVE)
    live.play(Command("pass"))
    run_until(live, clock, Stage.COUNT)
    type_at(live, "ge ", clock.now + 1)
    run_until(live, clock, Stage.AFTER)
    assert hp(live) == 400


def test_a_refused_word_says_why(live, clock):
    type_at(live, "zanzoken ", clock.now + 1)
    assert live.notice == "Ann does not know Zanzoken. (rule 3.3)"


def test_a_corrected_slip_costs_accuracy(live, clock):
    type_at(live, "d", clock.now + 0.5)
    type_at(live, "odge dx\bodge ", clock.now + 2.5)
    run_until(live, clock, Stage.AFTER)
    assert (live.typing.wpm, live.typing.accuracy, live.typing.words_a_count) == (72, 0.923, 2)


def test_a_sleeping_machine_leaves_the_count_where_it_was(live, clock):
    live.update(clock.now + 1)
    live.update(clock.now + 3600)
    assert (live.stage, live.recorded.number) == (Stage.COUNT, 4)


def test_a_pause_waits_until_no_attack_is_in_the_air(catalogue, clock):
    live = live_fight(catalogue, Scripted("lp rp lk rk lp rp"))
    run_until(live, clock, Stage.WINDUP)
    live.pause_wanted = True
    while not live.paused:
        clock.now += 0.1
        live.update(clock.now)
    assert hp(live) == 700


def test_untimed_spends_keys_and_not_seconds(catalogue, clock):
    live = live_fight(catalogue, Scripted("finger blast"), pace=Pace(keys_per_beat=5.2))
    run_until(live, clock, Stage.COUNT)
    for _ in range(100):
        clock.now += 10
        live.update(clock.now)
    type_at(live, "dodge " * 9, clock.now)
    live.update(clock.now + 0.1)
    assert (live.stage, hp(live)) == (Stage.AFTER, 900)


@pytest.mark.parametrize("pace", [Pace(0.2), Pace(3), Pace(keys_per_beat=5)])
def test_the_foes_count_ignores_the_players_pace_and_a_skip_changes_nothing(catalogue, clock, pace):
    live = live_fight(catalogue, Scripted(words=["dodge"] * 3), first=PLAYER, pace=pace)
    run_until(live, clock, Stage.MOVE)
    live.play(Command("fire", "finger-blast"))
    run_until(live, clock, Stage.COUNT, players=False)
    assert live.count.seconds * live.count.speed == pytest.approx(5)
    live.key(" ", clock.now + 0.1)
    assert (live.stage, hp(live, FOE)) == (Stage.AFTER, 850)


@pytest.mark.parametrize(("boss", "tied"), [(False, True), (True, False)])
def test_a_boss_never_takes_a_tie(catalogue, clock, boss, tied):
    live = live_fight(catalogue, Scripted(ties=True), first=PLAYER, boss=boss)
    run_until(live, clock, Stage.MOVE)
    live.play(Command("offer"))
    assert bool(live.recorded.fight.outcome) == tied


def test_progress_is_reported_after_moves_and_counts_but_never_in_one(catalogue, clock):
    live, numbers = live_fight(catalogue, Scripted("finger blast"), sheet(catalogue, "Ann")), []
    live.on_progress = lambda recorded: numbers.append(recorded.number)
    run_until(live, clock, Stage.COUNT)
    type_at(live, "dodge ", clock.now + 1)
    run_until(live, clock, Stage.MOVE)
    assert numbers == [0, 0]


def flier(catalogue):
    return sheet(catalogue, "Ann", "finger-blast", "bukujutsu")


@pytest.mark.parametrize("pace", [Pace(0.5), Pace(), Pace(3), Pace(keys_per_beat=5.2)], ids=str)
def test_fly_in_a_windup_lengthens_its_count_at_every_pace(catalogue, clock, pace):
    live = live_fight(catalogue, Scripted("finger blast"), flier(catalogue), pace=pace)
    run_until(live, clock, Stage.WINDUP)
    for char in "Fly ":
        clock.now += 2.5 if pace.keys_per_beat else min(0.9, 0.7 * pace.beat)
        live.update(clock.now)
        live.key(char, clock.now)
    run_until(live, clock, Stage.COUNT)
    assert live.count.first == 6 and not live.recorded.fight.count.words
    live.end_count(clock.now)
    run_until(live, clock, Stage.AFTER)
    assert (
        score(parse_transcript(live.recorded.transcript(), "")).recorded.fight.sides[PLAYER].flying
    )


def test_a_feigned_take_off_holds_the_windup_only_once(catalogue, clock):
    live, held = live_fight(catalogue, Scripted(*["finger blast"] * 2), flier(catalogue)), []
    for _ in range(2):
        run_until(live, clock, Stage.WINDUP)
        until = live.until
        type_at(live, "f", clock.now + 0.9)
        held.append(live.until > until)
        run_until(live, clock, Stage.MOVE)
        live.play(Command("pass"))
    assert held == [True, False]


@pytest.mark.parametrize(("boss", "answer"), [(False, "accept"), (False, "offer"), (True, "")])
def test_a_foe_with_no_way_to_win_offers_a_tie_once(catalogue, clock, boss, answer):
    foe = Scripted()
    foe.offers_tie = AiFighter(catalogue, "normal", FOE, 0).offers_tie
    live = live_fight(catalogue, foe, boss=boss)
    run_until(live, clock, Stage.MOVE)
    while live.recorded.fight.tie_offer is None and not live.recorded.fight.outcome:
        live.play(Command("pass"))
        run_until(live, clock, Stage.OVER if live.recorded.fight.outcome else Stage.MOVE)
    if answer:
        assert "Accept" in [row.label for row in menu(live.recorded.fight)]
        live.play(Command(answer))
    assert live.recorded.fight.outcome.reason == ("round limit" if boss else "agreed")
    assert live.recorded.transcript().count("Bo: offer tie") == (not boss)
