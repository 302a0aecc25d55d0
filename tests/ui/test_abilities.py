"""Abilities wherever the player reads them: sheets, the log, F2, the lists and the tips."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.content.loader import load
from game.play.duel import QuickDuel
from game.play.guidance.glossary import explain
from game.play.guidance.tips import first_tip
from game.play.live import LiveFight
from game.play.pace import Pace
from game.play.replay import Replay
from game.rules.abilities.listing import sheet_abilities
from game.rules.match import FOE, PLAYER, Match
from game.transcripts.reading import parse_transcript
from game.transcripts.recorded_fight import RecordedFight
from game.transcripts.referee import resume
from game.ui.duel.screen import DuelScreen
from game.ui.fight.move_list import MoveListScreen
from game.ui.fight.panels.log import log
from game.ui.fight.panels.sheets import sheets
from game.ui.fight.replay import ReplayScreen
from game.ui.fight.screen import FightScreen
from game.ui.ink import Ink
from game.ui.theme import DUSK
from game.workshop.entries import model_for
from game.workshop.field_help import field_help, keys_above
from tests.support.ability_fights import spar
from tests.support.campaign_screens import campaign_player, put, showing
from tests.support.campaigns import new_campaign
from tests.support.live_fights import Scripted
from tests.support.player import playing

EXAMPLE = Path(__file__).parents[2] / "docs" / "example-pack"
INK = Ink(DUSK)


@pytest.fixture(scope="module")
def examples():
    return load([EXAMPLE])


def recorded_fight(catalogue, *lines, first=PLAYER):
    """Wasabi against Daikon, after these turns with no word typed in any count."""
    pair = catalogue.characters["wasabi"], catalogue.characters["daikon"]
    recorded = RecordedFight(Match(catalogue.book, catalogue.rules["saga"], pair, first=first))
    for line in lines:
        recorded.say(recorded.fight.actor, line)
        if recorded.fight.count:
            recorded.open_count()
            recorded.close_count()
    return recorded


def duel_screen(catalogue, rules="saga"):
    cast = catalogue.characters
    duel = QuickDuel(cast["wasabi"], cast["daikon"], catalogue.rules[rules], "normal", 1)
    return playing(catalogue, lambda game: game.push_screen(DuelScreen(duel)))


def test_many_statuses_keep_their_names_and_the_rest_are_counted():
    names = ["Creeping Numbness", "Blistering Poison", "Shattered Guard", "Ringing Ears"]
    statuses = "\n".join(
        f"s{n}: {{name: {name}, modify: {{dodge: -1}}}}" for n, name in enumerate(names)
    )
    gifts = ", ".join(f"{{give: s{n}, turns: {n + 3}, to: foe}}" for n in range(4))
    ring = spar(f"{statuses}\ncurse: {{when: start, do: [{gifts}]}}", a="curse")
    assert sheets(INK, ring.now, 80)[3].text[42:].strip() == "Creeping Numbness 3 +3 zanzoken×4"
    assert "Shattered Guard 5 Ringing Ears 6" in sheets(INK, ring.now, 200)[3].text


def test_signatures_take_the_room_that_is_left_or_a_row_of_their_own(examples):
    fight = recorded_fight(examples).fight
    assert sheets(INK, fight, 80)[3].text.rstrip().endswith("counter×1 ◆Simmer ◆Boil Over")
    assert sheets(INK, fight, 120, 5)[4].text.split() == ["◆Limber", "◆Simmer", "◆Boil", "Over"]


def test_the_log_marks_each_firing_and_gives_its_line_to_the_speaker(examples):
    recorded = recorded_fight(examples, "nettle needle", "pass", "nettle needle")
    rows = [row.text.strip(" │") for row in log(INK, recorded, 70, 30)]
    assert "◆ Wasabi's Venom: Daikon gains Nettle Rash for 3 turns." in rows
    at = rows.index("◆ Daikon's Boil Over: +150 HP, becomes Uprooted.")
    assert rows[at + 1] == "Daikon: “You are standing on my SEEDLINGS.”"


def test_the_log_names_the_taker_of_an_opening_once():
    sample = Path(__file__).parents[1] / "samples" / "transcript-v2.txt"
    recorded = resume(parse_transcript(sample.read_text(encoding="utf-8"), ""))
    text = " ".join(row.text.strip(" │") for row in log(INK, recorded, 120, 200))
    assert "◆ Wasabi takes the opening in Overreach: Daikon is wrong-footed" in text


def test_a_narrow_log_keeps_only_the_terms_of_a_sum_that_name_an_ability(examples):
    recorded = recorded_fight(examples, "nettle needle", "pass", "nettle needle", "harvest scythe")
    text = " ".join(row.text.strip(" │") for row in log(INK, recorded, 30, 60))
    assert "=" not in text and "+ 20 Blind Fury" in text


def test_a_phase_that_only_an_ability_enters_is_listed(examples):
    listed = sheet_abilities(examples.book, examples.characters["daikon"])
    assert ("Blind Fury", "Uprooted") in [(each.ability.name, each.source_name) for each in listed]


async def test_the_duel_screen_names_abilities_and_f2_explains_both_fighters(examples):
    async with duel_screen(examples) as player:
        assert "◆ Limber, Cure-All" in player.text and "F2 Abilities" in player.text
        await player.press("f2")
        await player.press(*["down"] * 9)
        for text in ("Blind Fury · as Uprooted", "↳ Nettle Rash: Each turn", "at ankle height"):
            assert text in player.text
        assert "are off" not in player.text


async def test_rules_without_abilities_say_so(examples):
    async with duel_screen(examples, "standard") as player:
        assert "Abilities are off" in player.text
        await player.press("f2")
        assert "Abilities are off under the Standard rules" in player.text


async def test_f2_in_a_fight_waits_for_the_count_and_shows_what_is_left(examples):
    recorded = recorded_fight(examples, "nettle needle")
    live = LiveFight(recorded, Scripted("harvest scythe"), Pace())
    async with playing(examples, lambda game: game.push_screen(FightScreen(live))) as player:
        await player.until("DEFEND")
        await player.press("f2")
        assert showing(player) == "FightScreen"
        await player.until("Nettle Rash · from Venom")
        assert "2 turns left" in player.text and "1 use left" in player.text
        await player.press("escape")
        await player.until("YOUR MOVE")
        await player.press("escape")
        await player.until("Time out")
        await player.press("6")
        assert showing(player) == "AbilitiesScreen"


async def test_an_explanation_too_long_for_its_line_takes_the_place_of_the_log(examples):
    live = LiveFight(recorded_fight(examples), Scripted("pass"), Pace())
    async with playing(examples, lambda game: game.push_screen(FightScreen(live))) as player:
        await player.until("YOUR MOVE")
        await player.press(*"smell")
        assert "Bitter tonic" in player.text
        beside = " ".join(row.partition("│")[2] for row in player.text.splitlines())
        whole = explain(examples, live.recorded.match.rules, "smelling-salts")
        assert len(whole) > 80 and whole in " ".join(beside.split())


async def test_the_hub_shows_the_boss_and_the_town_each_challenger(catalogue, home):
    campaign = new_campaign(catalogue, board=["giran"])
    put(home, campaign.state)
    async with campaign_player(catalogue) as player:
        assert "F2 Boss" in player.text
        await player.press("f2")
        boss = catalogue.characters[campaign.boss.foe]
        assert player.app.screen.match.sheets[FOE].name == boss.name
        await player.press("escape", "5")
        menu = player.app.screen.query_one("Menu")
        for row, offer in enumerate(player.app.screen.offers):
            menu.highlighted = row
            await player.settle()
            await player.press("f2")
            fight = offer.choice and offer.choice.fight
            assert (showing(player) == "AbilitiesScreen") == bool(fight)
            if fight:
                assert f"PL {player.app.screen.match.sheets[FOE].pl:,}" in offer.stakes
                await player.press("escape")


async def test_a_boss_is_read_from_their_scene_as_they_will_fight(catalogue, home):
    put(home, new_campaign(catalogue, day=7, boss_day=7).state)
    async with campaign_player(catalogue) as player:
        await player.press("enter")
        await player.until("F2 Foe's abilities")
        await player.press("f2")
        read = player.app.screen.match.sheets
        await player.press("escape", "enter")
        await player.until("YOUR MOVE", "GET READY")
        assert player.app.screen.live.recorded.match.sheets == read


async def test_f2_works_in_a_replay(examples):
    replay = Replay(
        parse_transcript(recorded_fight(examples, "nettle needle").transcript(), "fight")
    )
    async with playing(examples, lambda game: game.push_screen(ReplayScreen(replay))) as player:
        await player.until("Nettle Rash 2")
        await player.press("f2")
        assert "Nettle Rash · from Venom" in player.text


async def test_the_move_list_has_a_page_of_fighters_with_its_tab_in_view(examples):
    rules = examples.rules["saga"]
    async with playing(examples, lambda game: game.push_screen(MoveListScreen(rules))) as player:
        await player.press("left", "end")
        assert "Fighters" in player.text and "◆ Knead: Each turn" in player.text


def test_a_move_is_explained_with_its_abilities_only_where_they_act(examples):
    assert explain(examples, examples.rules["saga"], "nettle-needle") == (
        "Venom. After dealing damage: the foe gains Nettle Rash for 3 turns."
        " Nettle Rash. Each turn: −35 HP."
    )
    assert explain(examples, examples.rules["standard"], "nettle-needle") == ""


def test_each_added_word_has_one_tip(examples):
    recorded = recorded_fight(examples, first=FOE)
    recorded.say(FOE, "harvest scythe")
    tips = []
    while tip := first_tip(examples, recorded.fight, examples.words, tips):
        tips.append(tip)
    assert sorted(tip.text.partition(" adds")[0] for tip in tips) == [
        "NEW, hop: Low Sweep",
        "NEW, sway: Limber",
    ]


@pytest.mark.parametrize(
    ("keys", "choice"),
    [("when", "hurt"), ("do", "give:"), ("do give", "alert"), ("if has", "uprooted"),
     ("if", "hp_at_most:"), ("modify", "beat:"), ("forbids", "dodge")],
)  # fmt: skip
def test_the_editor_offers_choices_for_an_ability(examples, keys, choice):
    assert choice in field_help(examples, ["abilities", "mine", *keys.split()]).choices


def test_the_editor_follows_braces_within_braces():
    lines = ["abilities:", "  venom: {if: {attack: ki}, do: [{hp: 5}, {to: foe, give: "]
    assert keys_above(lines, 1, len(lines[1])) == ["abilities", "venom", "do", "give"]


def test_an_ability_is_tried_on_a_fighter_who_comes_to_it(examples):
    assert model_for(examples, examples.abilities["nettle-rash"]).id == "wasabi"
    assert model_for(examples, examples.abilities["blind-fury"]).id == "daikon"
    spare = replace(examples.abilities["alert"], id="spare")
    assert "spare" in model_for(examples, spare).abilities
