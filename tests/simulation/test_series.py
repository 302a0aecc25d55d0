import json
import os

import pytest

from game.cli import main
from game.rules.match import Match
from game.simulation.pool import Rate, run_all
from game.simulation.series import Series

QUICK = ["--ai-a", "greedy", "--ai-b", "random"]


def simulate(capsys, *args):
    assert main(["simulate", "duel", *args, "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures.pop("seconds") > 0
    return figures


def test_the_same_seed_gives_the_same_figures_for_any_jobs(capsys):
    args = ["goten", "gohan", "--fights", "6", "--ai-b", "easy"]
    alone = simulate(capsys, *args, "--jobs", "1")
    assert simulate(capsys, *args, "--jobs", "3") == alone
    assert simulate(capsys, *args, "--jobs", "1", "--seed", "1") != alone
    assert alone["wins_a"] + alone["wins_b"] + alone["ties"] == alone["fights"] == 6
    assert alone["turns"] / 12 <= alone["mean_rounds"] + 0.001 <= alone["turns"] / 12 + 0.51


def test_faster_hands_win(capsys):
    levels = ["--ai-a", "greedy", "--ai-b", "greedy", "--jobs", "1", "--fights", "20"]
    figures = simulate(capsys, "oob", "oob", *levels, "--wpm-a", "35", "--wpm-b", "100")
    assert figures["wins_b"] >= 19


def test_with_the_same_hands_judgement_wins(capsys):
    hands = ["--wpm-a", "70", "--wpm-b", "70", "--jobs", "1", "--fights", "10"]
    figures = simulate(capsys, "krillin", "krillin", "--ai-a", "hard", "--ai-b", "greedy", *hands)
    assert figures["wins_a"] >= 8


@pytest.mark.parametrize(("b", "openers"), [("goten", [0, 1, 0, 1]), ("gohan", [0, 0, 0, 0])])
def test_the_first_turn_alternates_only_at_equal_speed(catalogue, b, openers):
    sheets = catalogue.characters["goten"], catalogue.characters[b]
    match = Match(catalogue.book, catalogue.rules["standard"], sheets)
    series = Series(catalogue, match, ("greedy", "greedy"))
    assert [series(number).opener for number in range(4)] == openers


def test_the_report_gives_intervals(capsys):
    assert (
        main(["simulate", "duel", "freeza", "yamcha", *QUICK, "--fights", "4", "--jobs", "1"]) == 0
    )
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert "A: Freeza, greedy 4 100.0% 51.0% to 100.0%" in lines


@pytest.mark.parametrize(
    ("args", "cause"),
    [(["gotten", "gohan"], "no character 'gotten'"), (["oob", "oob", "--ai-a", "hrad"], "hard")],
)
def test_a_bad_id_is_named(capsys, args, cause):
    assert main(["simulate", "duel", *args]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    "option", ["--fights=0", "--fights=many", "--jobs=-1", "--wpm-a=0", "--wpm-b=nan", "--seed=x"]
)
def test_a_bad_number_is_bad_usage(capsys, option):
    with pytest.raises(SystemExit) as stopped:
        main(["simulate", "duel", "oob", "oob", option])
    assert stopped.value.code == 2
    assert option.split("=")[0] in capsys.readouterr().err.splitlines()[-1]


def test_results_come_back_in_order():
    assert list(run_all(str, 503, jobs=2)) == [str(number) for number in range(503)]


@pytest.mark.parametrize(
    ("hits", "tries", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775))]
)
def test_wilson_interval(hits, tries, interval):
    assert Rate(hits, tries).interval == pytest.approx(interval, abs=1e-4)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(OSError, match="A worker was stopped"):
        list(run_all(os._exit, 4, jobs=2))
