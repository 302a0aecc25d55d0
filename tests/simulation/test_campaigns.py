"""No way of playing crashes or is stuck."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli import main, simulate_campaign
from game.rules.match import FOE, PLAYER
from game.simulation.campaigns import CampaignRuns
from game.simulation.policies import POLICIES
from game.transcripts.reading import read_transcript
from game.transcripts.referee import score
from tests.support.calendar_rules import check_calendar
from tests.support.campaigns import SHORT
from tests.support.coin_toss_campaigns import tossed


@pytest.mark.parametrize("policy", POLICIES)
@settings(max_examples=2)
@given(seed=st.integers(0, 2**32))
def test_every_policy_reaches_an_ending_by_the_calendars_rules(catalogue, policy, seed):
    game = tossed(catalogue, policy, seed)
    assert game.play(last_day=600)
    assert game.campaign.won
    check_calendar(game.campaign)


def test_a_crash_counts_as_stuck(catalogue):
    broken = replace(catalogue, difficulties={})
    result = CampaignRuns(broken, "border", "train-only", 40, seed=0)(0)
    assert not result.finished
    assert result.stuck.startswith("run 0, day 3: UnknownId")


def test_the_command_gives_the_same_figures_for_any_jobs(capsys):
    def figures(jobs):
        options = f"--runs 3 --seed 4 --jobs {jobs} --json --policy random".split()
        assert main(["simulate", "campaign", "--content", str(SHORT), *options]) == 0
        return json.loads(capsys.readouterr().out)

    alone = figures(1)
    assert alone == figures(2)
    assert (alone["runs"], alone["stuck"]) == (3, 0)
    assert alone["mean_fights"] >= 1
    assert {"finished", "mean_days", "mean_losses", "mean_deaths"} <= set(alone)
    assert tuple(POLICIES) == simulate_campaign.POLICIES
    assert alone["boss_rounds"] >= 1
    assert {"other_rounds", "other_wins"} <= set(alone)


def test_recorded_fights_score_as_they_were_played(tmp_path, capsys):
    options = ["--runs", "1", "--json", "--judgement", "greedy", "--record", str(tmp_path / "new")]
    assert main(["simulate", "campaign", "--content", str(SHORT), *options]) == 0
    figures = json.loads(capsys.readouterr().out)
    fights = [score(read_transcript(path)).recorded.fight for path in tmp_path.glob("new/*.txt")]
    assert len(fights) == figures["mean_fights"] > 0
    assert sum(fight.outcome.winner == FOE for fight in fights) == figures["mean_losses"]
    assert {fight.sides[PLAYER].name for fight in fights} == {"Sim"}


@pytest.mark.parametrize("option", ["--judgement wise", f"--record {__file__}"])
def test_a_bad_level_or_folder_is_refused_in_a_line(option, capsys):
    assert main(["simulate", "campaign", *option.split(maxsplit=1)]) == 1
    assert capsys.readouterr().err.count("\n") == 1
