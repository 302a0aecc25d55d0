"""The built-in fighters' signatures and the bosses' phases."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from game.campaign.encounters.exercises import meant
from game.content.loader import load
from game.rules.abilities.reach import reachable
from game.rules.commands import Refused
from game.rules.match import Match, Start
from game.rules.parser import lexicon
from game.transcripts.recorded_fight import RecordedFight
from game.ui.art.casting import actor_of, cast

GAME = load()
ALTERNATES = ("king-piccolo", "king-cold", "android-13")
BOSSES = {id: GAME.characters[id] for id in ALTERNATES}
BOSSES |= {boss.foe: boss for boss in GAME.campaigns["border"].bosses}
FOUGHT = {foe for encounter in GAME.encounters.values() for foe in encounter.foes}
FIGHTERS = [each for each in GAME.characters.values() if each.roster or each.id in FOUGHT]


def abilities_of(id):
    return reachable(GAME.book, GAME.characters[id].abilities).values()


def phases_of(id):
    """The abilities that change the boss's form as HP crosses a mark, highest mark first."""
    found = [
        each
        for each in abilities_of(id)
        if each.when == "hurt" and any(step.form and step.to == "self" for step in each.do)
    ]
    return sorted(found, key=lambda each: -each.only_if.hp_at_most)


def against(boss, hp, own_hp=5000, form=None, **changes):
    """An equal with no abilities, who moves first, and the campaign's boss on this much HP."""
    foe = replace(GAME.characters[boss], hp=BOSSES[boss].hp)
    plain = {"abilities": (), "pl": foe.pl, "hp": 5000, "energy": 5000, "race": "human"}
    you = replace(GAME.characters["goten"], **plain | changes)
    starts = Start(hp=own_hp), Start(hp=hp)
    match = Match(GAME.book, GAME.rules["saga"], (you, foe), first=0, starts=starts)
    recorded = RecordedFight(match)
    if form:
        yours, theirs = recorded.fight.sides
        recorded.fight = recorded.fight._replace(
            sides=(yours, theirs._replace(form=GAME.forms[form]))
        )
    return recorded


def attack(recorded, seat, move, words=""):
    recorded.say(seat, move)
    recorded.open_count()
    recorded.hear(words)
    recorded.close_count()


def scratch(recorded):
    """One strike lands."""
    attack(recorded, 0, "LP LP LP LP LP LP", "LP LP LP LP LP ")


def test_every_fighter_has_something_that_no_other_has():
    def workings(sheet):
        blank = {"id": "", "name": "", "about": "", "cue": "", "opening": None, "feint": None}
        found = (replace(each, **blank) for each in abilities_of(sheet.id))
        return {repr(each) for each in found} | {
            repr(each.opening) for each in abilities_of(sheet.id) if each.opening
        }

    bearers = Counter(each for sheet in FIGHTERS for each in workings(sheet))
    assert sum(sheet.roster for sheet in FIGHTERS) == 21
    assert [
        sheet.id for sheet in FIGHTERS if min(bearers[each] for each in workings(sheet)) > 1
    ] == []


def test_every_fighter_has_an_opening_or_a_feint_with_a_word_and_a_cue_of_their_own():
    twists = {
        sheet.id: [each for each in abilities_of(sheet.id) if each.twists] for sheet in FIGHTERS
    }
    assert [id for id, found in twists.items() if not found] == []
    every = [each for found in twists.values() for each in found]
    cues, words = (
        [each.cue for each in every],
        [each.opening.word for each in every if each.opening],
    )
    assert all(cues) and len(set(cues)) == len(cues)
    assert len(set(words)) == len(words)
    goten = GAME.characters["goten"]
    known = lexicon(Match(GAME.book, GAME.rules["standard"], (goten, goten)), 0).phrases
    assert [word for word in words if word in known or not re.fullmatch("[a-z]{3,6}", word)] == []


def test_names_fit_the_fight_screen_and_every_blast_has_its_shout():
    assert [each.id for each in GAME.abilities.values() if len(each.name) > 18] == []
    blasts = [move for move in GAME.moves.values() if not move.technique]
    assert [move.id for move in blasts if not 3 <= len(move.shout) <= 5] == []


def test_nobody_feints_before_zarbon():
    early = {"raditz", "saibaman", "nappa", "vegeta", "pilaf", "ginyu", "videl", "turles", "tao"}
    for encounter in GAME.encounters.values():
        if encounter.deck not in ("", "story") and encounter.needs.week <= 4:
            choices = (each for each in encounter.choices.values() if each.needs.week <= 4)
            early |= {each.fight.foe for each in choices if each.fight}
    assert {"goten", "giran", "dodoria"} < early
    assert [id for id in early if any(each.feint for each in abilities_of(id))] == []
    assert any(each.feint for each in abilities_of("zarbon"))


@pytest.mark.parametrize("boss", BOSSES)
def test_each_phase_begins_at_its_mark_with_a_look_and_a_line_and_cannot_be_left(boss):
    def look(recorded):
        side = recorded.fight.sides[1]
        return cast(GAME, actor_of(side.kit.sheet, side.form)), side.form and side.form.aura

    assert phases_of(boss)
    looks = [look(against(boss, BOSSES[boss].hp))]
    earlier = None
    for phase in phases_of(boss):
        mark, (step, *_) = phase.only_if.hp_at_most, phase.do
        assert (
            GAME.rules["saga"].finisher_hp < mark < min(BOSSES[boss].hp, GAME.characters[boss].hp)
        )
        unarmed = {"moves": (), "form": earlier}  # so that no struggle is forced
        above, at = against(boss, mark + 120, **unarmed), against(boss, mark + 5, **unarmed)
        scratch(above)
        scratch(at)
        assert (
            at.fight.sides[1].form.id == step.form != getattr(above.fight.sides[1].form, "id", "")
        )
        assert step.say and step.say in at.transcript().partition("\n---\n")[2]
        with pytest.raises(Refused, match="No Way Back"):
            at.say(1, "revert")
        looks.append(look(at))
        earlier = step.form
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize(("race", "form"), [("saiyan", "super-saiyan"), ("human", "")])
def test_freeza_brings_out_a_saiyan_at_his_last_form_or_when_it_looks_lost(race, form):
    last_form = against("freeza", 950, form="second-form", race=race)
    scratch(last_form)
    losing = against("freeza", BOSSES["freeza"].hp, own_hp=900, race=race)
    losing.say(0, "pass")
    assert losing.fight.sides[0].form is None
    attack(losing, 1, "death saucer")
    for recorded in (last_form, losing):
        assert getattr(recorded.fight.sides[0].form, "id", "") == form


def test_cell_forces_a_struggle_before_he_can_be_finished():
    recorded = against("cell", 700)
    scratch(recorded)
    assert recorded.fight.struggle.moves[1].id == "solar-kamehameha"
    assert recorded.fight.sides[1].hp > GAME.rules["saga"].finisher_hp


@pytest.mark.parametrize("tail", [True, False])
def test_raditz_offers_his_tail_only_while_he_has_one(tail):
    raditz = replace(GAME.characters["raditz"], tail=tail)
    recorded = RecordedFight(Match(GAME.book, GAME.rules["saga"], (raditz, GAME.characters["oob"])))
    recorded.say(0, "double sunday")
    assert bool(recorded.fight.count.twist) == tail
    assert "tail" not in lexicon(recorded.match, 1).beginnings  # Oob has no Tail Reaper


def test_no_run_of_hits_skips_a_form_of_freeza_or_leaves_a_new_one_at_the_line():
    recorded, forms = against("freeza", BOSSES["freeza"].hp, pl=100_000), []
    for _ in range(2):
        attack(recorded, 0, "kamehameha")
        freeza = recorded.fight.sides[1]
        assert freeza.hp > GAME.rules["saga"].finisher_hp
        forms.append(freeza.form.id)
        recorded.say(1, "pass")
    assert forms == ["second-form", "full-power"]


def passes(recorded, *seats):
    for seat in seats:
        recorded.say(seat, "pass")


@pytest.mark.parametrize("stamped", [True, False])
def test_king_piccolos_egg_hatches_into_a_count_unless_it_is_stamped_on(stamped):
    recorded = against("king-piccolo", 1500)
    passes(recorded, 0)
    recorded.say(1, "masenko")
    recorded.open_count()
    recorded.call(3)
    recorded.hear("stamp" if stamped else "dodge")
    recorded.close_count()
    passes(recorded, 0, 1, 0)
    assert (recorded.fight.count is None) == stamped


def test_king_cold_bans_dodging_every_other_round():
    recorded, refused = against("king-cold", 1300), []
    for _ in range(3):
        passes(recorded, 0)
        recorded.say(1, "finger blast")
        recorded.open_count()
        refused += [bool(word.refusal) for word in recorded.hear("dodge")]
        recorded.close_count()
    assert refused == [False, True, False]


@pytest.mark.parametrize(("word", "returns"), [("dodge ", True), ("block ", False)])
def test_android_13s_bomber_comes_round_again_only_if_it_is_shaken_off(word, returns):
    recorded = against("android-13", 1400)
    passes(recorded, 0)
    attack(recorded, 1, "deadly bomber", word * 4)
    passes(recorded, 0)
    assert bool(recorded.fight.count) == returns


def twists_in_six_rounds(boss, phase, earlier, move):
    """The abilities whose opening or feint comes, if the boss attacks with nothing else."""
    recorded = against(boss, phase.only_if.hp_at_most + 5, form=earlier, moves=())
    scratch(recorded)
    while recorded.fight.round <= 6 and not recorded.fight.outcome:
        if count := recorded.fight.count:
            recorded.open_count()
            if count.twist:
                yield count.twist.ability
                recorded.call(3)
                recorded.hear(count.twist.word)
            recorded.close_count()
        elif recorded.fight.actor == 0:
            recorded.say(0, "pass")
        else:
            try:
                recorded.play(1, *meant(recorded.fight, 1, move))
            except Refused:  # out of energy
                return


@pytest.mark.parametrize("boss", BOSSES)
def test_no_opening_or_feint_of_a_later_phase_is_hidden_by_the_others(boss):
    moves = (GAME.moves[id] for id in GAME.characters[boss].moves)
    attacks = ["combo", *(each.name for each in moves if not each.technique)]
    earlier = None
    for phase in phases_of(boss):
        came = {id for move in attacks for id in twists_in_six_rounds(boss, phase, earlier, move)}
        form = GAME.forms[earlier := phase.do[0].form]
        assert {id for id in form.abilities if GAME.abilities[id].twists} - came == set()
