import json
import shutil
from contextlib import suppress
from itertools import count

import pytest

from game.cli import main
from game.play.tournament.content import content_of
from game.play.tournament.session import TournamentSession, daily_seed
from game.storage.home import Home
from game.storage.save_file import DamagedSave
from game.storage.slots import Slots
from game.storage.tournament_file import TournamentFile, read_career, wins_so_far
from game.tournament.state import Terms
from game.tournament.tournament import Tournament
from tests.support.failing_disk import FAILURES, Disk, SuddenStop
from tests.support.saves import SAMPLES
from tests.support.tournaments import after, drawn, put

SAMPLE = SAMPLES / "tournament-v1.db"


def test_the_frozen_sample_opens_whole_and_plays_on(catalogue):
    career = read_career(SAMPLE)
    state = career.under_way
    assert (career.best_rank, career.titles, [each.wins for each in career.results]) == (1, 1, [5])
    assert state.terms == Terms("piccolo", 20261229, 2, daily=True)
    assert (state.wins, state.wounds, state.beans, len(state.talents)) == (2, 175, 1, 1)
    assert [bout.verdict for bout in state.bouts] == ["tied", "won", "won"]
    assert wins_so_far(SAMPLE) == 2
    assert after(Tournament(content_of(catalogue), state), 3).state.won


def test_it_is_no_campaign_and_a_campaign_may_share_its_name(catalogue, home, capsys):
    put(after(drawn(catalogue), 1))
    path, slots = Home.locate().tournament, Slots(home)
    before = path.read_bytes()
    assert slots.all() == {}
    for slot in ("tournament", "tournament.db"):
        slots.import_save(SAMPLES / "save-v1.json", slot)
    with slots.open("tournament") as campaign, TournamentFile(path) as tournament:
        assert (campaign.load().name, tournament.load().latest.wins) == ("Zoë", 1)
        campaign.delete()
    assert main(["saves", "import", str(path)]) == 1
    for file in (path, f"{path}.bak", f"{path}.fight"):
        assert main(["saves", "export", "tournament.db", str(file)]) == 1
    assert path.read_bytes() == before
    with pytest.raises(DamagedSave):
        read_career(SAMPLES / "save-v1.json")


def test_a_second_copy_of_the_game_is_refused(capsys):
    with TournamentFile(Home.locate().tournament):
        assert main(["tournament"]) == 1
    assert "open in another copy" in capsys.readouterr().err


@pytest.mark.parametrize(
    "damage",
    [
        {"entrants": ["goten"] * 32},
        {"winners": [[0] * 16]},
        {"winners": [[]]},
        {"wounds": -1},
        {"beans": 10**9},
        {"measure": {"deals": 0, "takes": 0}},
        {"measure": {"deals": 10**12, "takes": 1}},
        {"talents": ["\x1b[2J"]},
        {"terms": {"you": "nobody", "seed": 1}},
        {"bouts": [{"round": 9, "verdict": "won", "rounds": 1, "hp": 1}]},
        {"talent_due": "yes"},
    ],
    ids=lambda damage: next(iter(damage)),
)
def test_what_the_game_could_not_have_written_is_refused(tmp_path, damage):
    tables = json.loads(SAMPLE.read_bytes())
    tables["tournament"]["1"]["latest"] |= damage
    (tmp_path / "t.db").write_text(json.dumps(tables))
    with pytest.raises(DamagedSave):
        read_career(tmp_path / "t.db")


def test_a_newer_file_is_left_alone(home, capsys):
    home.mkdir()
    newer = SAMPLE.read_text().replace('"version": 1', '"version": 2')
    (home / "tournament.db").write_text(newer)
    assert main(["tournament"]) == 1
    assert "newer Five Count" in capsys.readouterr().err
    assert (home / "tournament.db").read_text() == newer


@pytest.mark.parametrize("failure", FAILURES)
def test_a_failing_disk_leaves_the_old_game_or_the_new(catalogue, tmp_path, failure):
    path = tmp_path / "tournament.db"
    for step in count():
        shutil.copy(SAMPLE, path)
        disk = Disk(step, failure)
        with TournamentFile(path) as file:
            session = TournamentSession(catalogue, file, file.load(), float)
            with suppress(SuddenStop), disk.in_use():
                session.withdraw()
                assert bool(session.unsaved) == (read_career(path) != session.career)
        assert read_career(path) in (read_career(SAMPLE), session.career)
        if not disk.failed:
            break
    assert step >= 8


def test_the_daily_turns_over_at_midnight_utc():
    midnight = 1_769_904_000
    assert (daily_seed(midnight - 1), daily_seed(midnight)) == (20260131, 20260201)
