from dataclasses import replace

import pytest

from game.play.tournament.session import Request
from game.storage.home import Home
from game.storage.tournament_file import read_career
from game.ui.ink import Ink
from game.ui.theme import DUSK
from game.ui.tournament.bracket_lines import HalfBracket, Standing
from game.ui.tournament.flow import TournamentFlow
from game.ui.tournament.seed_dialog import seed_in
from game.ui.tournament.weigh_in import WeighInScreen
from tests.support.campaign_screens import SETTLED
from tests.support.live_fights import Clock
from tests.support.player import playing
from tests.support.tournaments import after, drawn, put


def opened(catalogue, clock=None, **request):
    def opening(game):
        game.push_screen(TournamentFlow(Request(**request)))

    return playing(catalogue, opening, clock=clock, **SETTLED | {"reduced_motion": True})


def with_feeble_foes(catalogue):
    world = catalogue.tournaments["world"]
    scaling, weigh_in = replace(world.scaling, most_foe_hp=400), world.weigh_in
    world = replace(world, scaling=scaling, weigh_in=replace(weigh_in, bouts=1, known={}))
    return replace(catalogue, tournaments={"world": world})


def saved():
    return read_career(Home.locate().tournament)


async def test_a_final_cut_short_is_won_once_and_ends_with_lines_to_paste(catalogue):
    catalogue, clock = with_feeble_foes(catalogue), Clock()
    put(after(drawn(catalogue, "burter"), 4))
    async with opened(catalogue, clock) as player:
        await player.press("enter")
        foe = after(drawn(catalogue, "burter"), 4).opponent()
        await player.until(f"Next: {foe.name}")
        await player.press("enter", "enter")
        await player.until("YOUR MOVE")
        await player.send("finisher masenko")
        await player.press("enter")  # with no shout
        await player.wait(0.1)
    assert (saved().titles, len(saved().latest.talents)) == (0, 4)
    clock.now += 10**6
    async with opened(catalogue, clock) as player:
        await player.until("Burter is CHAMPION")
        await player.press("enter", "enter")
        await player.until("Rank 2, Regional, is open")
        await player.press("c")
        assert player.app.parting_words == [player.app.clipboard]
        assert player.app.clipboard.endswith("fivecount tournament --you burter --seed 7")
    assert (saved().titles, saved().best_rank, len(saved().results)) == (1, 1, 1)


async def test_other_terms_ask_before_giving_up_the_one_under_way(catalogue):
    catalogue = with_feeble_foes(catalogue)
    put(after(drawn(catalogue), 1))
    async with opened(catalogue, seed=9) as player:
        await player.until("fight 2, rank 1, seed 7")
        await player.press("2")
        await player.until("Seed 9")
        await player.press("right", "enter")
        assert saved().latest is None  # rank 2 is closed
        await player.press("left", "down", "enter")
        for worker in list(player.app.workers):
            if isinstance(worker.node, WeighInScreen):  # unless it has finished already
                await worker.wait()
        await player.until("the first round")
    assert (saved().latest.terms.you, saved().latest.terms.seed) == ("gohan", 9)
    assert [result.wins for result in saved().results] == [1]


async def test_with_no_good_backup_nothing_is_changed_unasked(catalogue, home):
    home.mkdir()
    (home / "tournament.db").write_text("{")
    async with opened(catalogue) as player:
        await player.until("┃  There is no good backup.")
        await player.press("enter")
    assert (home / "tournament.db").read_text() == "{"


def test_a_winners_path_is_heavy_as_far_as_their_next_match():
    standings = [Standing(f"F{place}", 0, False) for place in range(16)]
    standings[:4] = [Standing("Ann", 2, False), *(Standing("Bo", n, True) for n in (0, 1, 0))]
    rows = HalfBracket(5, 2, 1).rows(Ink(DUSK), standings, mirrored=False)
    assert [row.text.rstrip() for row in rows[:4]] == [
        " Ann ━┓",
        "  Bo ─┗━┓",
        "  Bo ─┐ ┗━┐",
        "  Bo ─└─┘ │",
    ]


@pytest.mark.parametrize(
    ("text", "seed"),
    [
        (" 42 ", 42),
        ("2026-01-31", 20260131),
        ("fivecount tournament --you android-17 --seed 5 --rank 2", 5),
        ("4 2", None),
        ("-1", None),
    ],
)
def test_a_seed_is_read_as_a_friend_would_send_it(text, seed):
    assert seed_in(text) == seed
