from copy import deepcopy
from dataclasses import replace

import pytest

from game.campaign.offers import Closed
from game.rules.damage import gap
from game.rules.engine import begin
from game.rules.match import FOE, PLAYER, Start
from game.tournament import announcer, bracket
from game.tournament.definitions import Measure
from game.tournament.scaling import handicap
from game.tournament.state import RESULTS_KEPT, Career
from game.tournament.summary import summary
from game.tournament.tournament import Tournament
from game.transcripts.recorded_fight import RecordedFight
from tests.support.tournaments import after, drawn, ended, settle


def with_fighter(tournament, id, **changes):
    book = tournament.content.book
    cast = {**book.characters, id: replace(book.characters[id], **changes)}
    content = replace(tournament.content, book=replace(book, characters=cast))
    return Tournament(content, tournament.state)


def test_a_seed_gives_one_draw_whoever_enters_and_at_any_rank(catalogue):
    one, other = drawn(catalogue, "oob").state, drawn(catalogue, "bulma", rank=3).state
    assert len(set(one.entrants)) == 32
    assert [id.replace("oob", "bulma") for id in one.entrants] == other.entrants
    assert drawn(catalogue, "oob", seed=8).state.entrants != one.entrants


def test_nobody_is_drawn_against_themselves(catalogue):
    for id in drawn(catalogue, "oob").state.entrants:
        assert len(set(drawn(catalogue, id).state.entrants)) == 32


def test_five_wins_and_four_talents_take_the_title(catalogue):
    tournament = after(drawn(catalogue), 5)
    state = tournament.state
    assert [len(round) for round in state.winners] == [16, 8, 4, 2, 1]
    assert (state.won, len(set(state.talents)), tournament.offered) == (True, 4, [])
    assert len({tournament.opponent(round).id for round in range(5)}) == 5


def test_a_loss_plays_the_bracket_out_and_changes_no_other_match(catalogue):
    lost, won = after(drawn(catalogue), 1, then_loses=True).state, after(drawn(catalogue), 5).state
    assert (lost.over, lost.won, lost.wins) == (True, False, 1)
    assert bracket.opponent(lost, 1) in lost.winners[1]
    far_half = 1 - lost.place // 16
    assert lost.winners[3][far_half] == won.winners[3][far_half]


def test_the_strong_usually_get_further_in_the_other_matches(catalogue):
    champions, entrants = [], []
    for seed in range(30):
        tournament = drawn(catalogue, seed=seed)
        tournament.withdraw()
        champions.append(tournament.fighter(tournament.state.winners[-1][0]).pl)
        entrants.append(tournament.fighter(0).pl)
    assert sum(champions) > 1.3 * sum(entrants)


def test_wounds_partly_carry_over(catalogue):
    tournament = drawn(catalogue)
    full = tournament.you.hp
    settle(tournament, PLAYER, hp=full - 800)
    assert tournament.match().starts[PLAYER].hp == full - 200


def test_the_one_bean_replaces_ones_own_and_does_not_grow_back(catalogue):
    tournament = drawn(catalogue, "goten")
    assert tournament.you.items == {"senzu": 1}
    hurt = replace(tournament.match(), first=PLAYER, starts=(Start(600), Start()))
    recorded = RecordedFight(hurt)
    recorded.say(PLAYER, "senzu")
    recorded.say(FOE, "forfeit")
    tournament.settle(recorded.fight, tournament.fight_seed)
    assert tournament.you.items == {}


def test_a_tie_is_fought_again_until_the_judges_decide(catalogue):
    tournament = drawn(catalogue)
    foe, seeds = tournament.opponent(), set()
    for reason in ("round limit", "knockout", "agreed", "agreed"):
        seeds.add(tournament.fight_seed)
        settle(tournament, None, hp=700, reason=reason)
        assert (tournament.opponent(), tournament.hp) == (foe, tournament.you.hp)
    assert len(seeds) == 4
    settle(tournament, None, hp=700, reason="round limit")
    assert (tournament.state.over, tournament.state.wins) == (True, 0)
    assert foe.name in announcer.judges(tournament)


def test_what_is_not_due_is_refused_and_changes_nothing(catalogue):
    tournament = drawn(catalogue)
    fight, seed = ended(tournament, PLAYER), tournament.fight_seed
    with pytest.raises(Closed):
        tournament.take("zenkai")
    with pytest.raises(Closed):
        tournament.settle(fight._replace(outcome=None), seed)
    tournament.settle(fight, seed)
    before, offered = deepcopy(tournament.state), [each.id for each in tournament.offered]
    for choice in (
        lambda: tournament.settle(fight, seed),
        lambda: tournament.settle(fight, tournament.fight_seed),
        lambda: tournament.take(next(id for id in catalogue.talents if id not in offered)),
    ):
        with pytest.raises(Closed):
            choice()
    assert (tournament.state, len(offered)) == (before, 3)
    tournament.take(offered[1])
    assert catalogue.talents[offered[1]].abilities[0] in tournament.match().sheets[PLAYER].abilities
    with pytest.raises(Closed):
        tournament.take(offered[0])


def test_no_talent_lends_a_move_that_is_out_of_reach(catalogue):
    for seed in range(25):
        tournament = after(drawn(catalogue, "villager", seed), 1)
        assert [each.moves for each in tournament.offered] == [(), (), ()]


def test_a_harder_hitter_meets_more_hp_and_a_tougher_one_harder_hits(catalogue):
    usual, fierce, tough = (
        drawn(catalogue, "oob", measure=Measure(*figures))
        for figures in ((150, 150), (300, 150), (150, 75))
    )
    hp = [each.match().sheets[FOE].hp - 500 for each in (usual, fierce, tough)]
    assert hp == [hp[0], pytest.approx(2 * hp[0], abs=10), hp[0]]
    assert handicap(usual.match()) == handicap(fierce.match()) < handicap(tough.match())


@pytest.mark.parametrize(("pl", "hp"), [(0, 1), (10**9, 10**9)])
def test_a_packs_extremes_still_make_a_fight(catalogue, pl, hp):
    for seed in range(10):
        tournament = after(with_fighter(drawn(catalogue, "oob", seed), "oob", pl=pl, hp=hp), 4)
        fight = begin(tournament.match())
        you, foe = fight.match.sheets
        assert 1600 <= you.hp <= 2000
        assert all(catalogue.moves[id].pl <= foe.pl <= 10**9 for id in foe.moves)
        assert abs(gap(fight.match.rules, *fight.sides)) <= 50


def test_each_rank_adds_its_hardship_to_those_before(catalogue):
    def burden(rank):
        tournament = drawn(catalogue, rank=rank)
        abilities = {id for sheet in tournament.match().sheets for id in sheet.abilities}
        return abilities | ({"no bean"} if not tournament.you.items else set())

    assert all(burden(rank) < burden(rank + 1) for rank in range(1, 5))


def test_only_a_win_opens_the_next_rank_and_a_second_try_is_counted(catalogue):
    career, seeds = Career(), set()
    for wins in (0, 5):
        with pytest.raises(Closed):
            career.begin(drawn(catalogue, rank=2).state)
        tournament = drawn(catalogue)
        career.begin(tournament.state)
        seeds.add(tournament.fight_seed)
        with pytest.raises(Closed):
            career.begin(drawn(catalogue).state)
        after(tournament, wins, then_loses=not wins)
        career.enter_result()
    assert (career.highest_open(5), career.titles, len(seeds)) == (2, 1, 2)
    assert summary(tournament)[0].endswith("seed 7, try 2")
    for _ in range(RESULTS_KEPT):
        career.enter_result()
    assert len(career.results) == RESULTS_KEPT


def test_the_lines_to_paste(catalogue):
    tournament = after(drawn(catalogue, "krillin", 20260131, 2, daily=True), 2, then_loses=True)
    one, two, three = (tournament.opponent(round).name for round in range(3))
    assert summary(tournament) == [
        "Five Count, World Tournament: daily 2026-01-31",
        "Krillin, rank 2 (Regional): out in the quarter-final. 3 rounds, 50 wpm.",
        f"Beat {one}, {two}. Lost to {three}.",
        f"Talents: {tournament.held[0].name}, {tournament.held[1].name}.",
        "fivecount tournament --you krillin --seed 20260131 --rank 2",
    ]


def test_the_announcer_names_who_was_beaten_and_leaves_no_blank(catalogue):
    said = []
    for seed in range(8):
        tournament = drawn(catalogue, seed=seed)
        for _ in range(4):
            said += [announcer.latest(tournament), announcer.billing(tournament)]
            after(tournament, 1, hp=300 + 600 * (seed % 2))
            assert tournament.opponent().name not in announcer.latest(tournament)
            said.append(announcer.upset(tournament))
        said.append(announcer.latest(after(tournament, seed % 2, then_loses=not seed % 2)))
    assert len(set(said)) > 60
    assert "{" not in "".join(said)
