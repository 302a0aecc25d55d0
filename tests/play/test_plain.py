"""`duel --plain`: the fight as lines of text."""

import io
import json
import subprocess
import sys
from dataclasses import replace

import pytest

from game.cli import main
from game.content.problems import BadFile
from game.play.duel import QuickDuel
from game.play.pace import Pace
from game.play.plain import chat
from game.play.plain.chat import Chat, Left
from game.play.plain.fight import PlainFight
from game.rules.match import FOE, PLAYER
from game.storage import records_file
from game.storage.home import Home
from game.transcripts.reading import parse_transcript
from game.transcripts.referee import score
from tests.support.live_fights import Scripted, hp, live_fight, sheet
from tests.support.plain_player import COMBO, Plan, play_plain

UNTIMED = Pace(keys_per_beat=5.2)


def played(catalogue, foe, *lines, you=None, them=None, first=FOE):
    """The fight and all that was said, once these lines have run out."""
    live, out = live_fight(catalogue, foe, you, them, first, UNTIMED, "saga"), io.StringIO()
    room = Chat(io.StringIO("".join(f"{line}\n" for line in lines)), out)
    with pytest.raises(Left, match="input ended"):
        PlainFight(catalogue, live, room, {}).play()
    return live, out.getvalue()


def duel(capsys, monkeypatch, typed, *options):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed), "utf-8"))
    assert main(["duel", "--plain", "--seed", "1", *options]) == 0
    return capsys.readouterr().out


def test_a_count_is_one_line_within_the_budget_and_questions_cost_nothing(catalogue):
    lines = ("status", "help", "help homing", "forfeit", "dodge dodeg dodge dodge dodge")
    live, said = played(catalogue, Scripted("finger blast"), *lines)
    assert hp(live) == 1000 - (300 - 3 * 50)
    assert said.count("DEFEND with 26 keys.") == 5
    for text in ("worth nothing: dodeg.", "not played: dodge.", "finished at 500", "3 deflects"):
        assert text in said


def test_a_shout_follows_the_moves_number_and_the_tell_comes_first(catalogue):
    live, said = played(catalogue, Scripted("finger blast"), "1 zip zap", first=PLAYER)
    assert hp(live, FOE) == 1000 - (300 + 2 * 25)
    assert said.index("Bo's next move: a blast.") < said.index("1. Finger Blast: ")
    assert "Your shout has cut this count by 15%." in said


def test_an_opening_splits_the_count_and_keys_left_on_the_first_line_are_lost(catalogue):
    ability = replace(catalogue.abilities["power-to-spare"], only_if=None)
    catalogue = replace(catalogue, abilities={**catalogue.abilities, ability.id: ability})
    them = sheet(catalogue, "Bo", abilities=(ability.id,))
    live, said = played(
        catalogue, Scripted("finger blast"), "dodge", "scarf dodge dodge", them=them
    )
    before, after = said.split("DEFEND with 26 keys. Use at least 11 on this line, or lose them.")
    assert "Type scarf" not in before and "DEFEND with 15 keys left." in after
    assert hp(live) == 1000 - (300 - 2 * 50) and "Ann takes the opening" in after


def test_after_a_southpaw_feint_the_strikes_are_given_again(catalogue):
    ability = replace(catalogue.abilities["stagger-step"], only_if=None)
    catalogue = replace(catalogue, abilities={**catalogue.abilities, ability.id: ability})
    them = sheet(catalogue, "Bo", abilities=(ability.id,))
    live, said = played(catalogue, Scripted("lp lp lp lp lp lp"), "lp lp lp", "lp rp rp", them=them)
    assert "in order: LP RP RP." in said and hp(live) == 1000


def test_a_struggle_takes_one_line_of_syllables(catalogue):
    live, said = played(catalogue, Scripted("finger blast"), "finger", "zip zap pow zip zap pow")
    assert "you start 2 behind" in said and "Syllables: 6 against 0." in said
    assert hp(live) == 1000 > hp(live, FOE)


def test_fly_at_the_start_of_a_line_lengthens_that_count(catalogue):
    you = sheet(catalogue, "Ann", "finger-blast", "bukujutsu")
    live, _ = played(catalogue, Scripted("finger blast"), "fly" + " dodge" * 5, you=you)
    assert hp(live) == 1000 - (300 - 5 * 50)


def test_a_burn_that_was_not_on_show_is_asked_about(catalogue):
    you = sheet(catalogue, "Ann", "finger-blast", "bukujutsu", energy=100)
    live, said = played(catalogue, Scripted(), "fly finger blast", "yes", you=you, first=PLAYER)
    assert "burns 1,000 PL. Enter again" in said and hp(live, FOE) < 1000


@pytest.mark.parametrize("rules", ["standard", "strict", "saga"])
def test_a_whole_fight_is_plain_ascii_and_the_referee_scores_it_the_same(catalogue, rules):
    cast = catalogue.characters
    quick = QuickDuel(cast["krillin"], cast["raditz"], catalogue.rules[rules], "easy", 1, even=True)
    live = quick.live(catalogue, UNTIMED)
    said = play_plain(catalogue, live, Plan(("kamehameha ka", "kamehameha", COMBO), openings=True))
    assert said.isascii() and all(line.isprintable() for line in said.splitlines())
    again = score(parse_transcript(live.recorded.transcript(), "duel.txt"))
    assert again.recorded.fight.outcome == live.recorded.fight.outcome is not None
    assert [side.bodies for side in again.recorded.fight.sides] == [
        side.bodies for side in live.recorded.fight.sides
    ]


def test_missing_fighters_are_asked_for_and_bad_lines_are_refused(capsys, monkeypatch):
    typed = (
        b"\xef\xbb\xbf99\r\ngokku\r\n\xe9\xff\n\x1b[A\n" + b"x" * 10**5 + b"\n# hm\n3\r\n\nforfeit"
    )
    said = duel(capsys, monkeypatch, typed)
    for text in ("run from 1 to", "Did you mean 'goku'", "over 120 characters", "You lost."):
        assert text in said
    assert said.count("cannot be read") == 2 and "\x1b" not in said
    assert records_file.read(Home.locate().records)[0].pairings["Goten", "Gohan"].lost == 1


def test_a_line_with_no_end_stops_the_game(monkeypatch):
    monkeypatch.setattr(chat, "ENDLESS_LINE", 500)
    with pytest.raises(BadFile, match="runs past 500"):
        Chat(io.StringIO("x" * 600), io.StringIO()).ask("?", {})


def test_it_needs_no_textual_and_stops_at_the_end_of_input_with_its_record(tmp_path, capsys):
    record = tmp_path / "duel.txt"
    program = "import sys, game.cli as c; sys.exit(c.main() or 'textual' in sys.modules)"
    options = f"duel --plain --you goten --foe gohan --seed 1 --record {record}".split()
    command = [sys.executable, "-c", program, *options]
    said = subprocess.run(command, input="1\n", text=True, capture_output=True, check=True).stdout
    assert said.endswith("The input ended, so the duel stops here, unfinished.\n")
    assert not Home.locate().records.exists()
    main(["ref", str(record), "--json"])
    sheet = json.loads(capsys.readouterr().out)
    assert (sheet["result"], sheet["refused"]) == ("unfinished", [])
    assert "DEFEND" in said and sheet["fighters"]["goten"]["hp"] == 1000  # the count is not scored
    assert sheet["fighters"]["goten"]["energy"] == 150


def test_without_a_terminal_the_full_game_points_here(capsys):
    assert main(["duel"]) == 1
    assert "fivecount duel --plain" in capsys.readouterr().err


def test_a_foe_that_stands_by_its_offer_of_a_tie_does_not_make_it_twice(catalogue):
    foe, them = Scripted("fly", "pass"), sheet(catalogue, "Bo", "bukujutsu")
    foe.offers_tie = lambda fight: True
    _, said = played(catalogue, foe, "pass", them=them)
    assert said.count("Bo offers a tie.") == 1 + said.count("Type accept")
