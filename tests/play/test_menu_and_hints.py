"""What the fight screen offers is what the rules accept."""

from random import Random

import pytest

from game.ai.foe import AiFighter
from game.content.definitions.practice import Drill
from game.play.guidance.glossary import filled
from game.play.guidance.hints import hints
from game.play.guidance.menu import complete, menu
from game.play.short_names import Speller
from game.rules.commands import Refused
from game.rules.engine import step
from game.rules.match import Match
from game.rules.parser import read_line, read_word
from game.rules.techniques import TECHNIQUES
from game.transcripts.recorded_fight import RecordedFight
from tests.support.live_fights import sheet


def master(catalogue, name, **fields):
    everything = {"pl": 50_000, "energy": 90_000, "hp": 3000, "items": {"senzu": 1, "scouter": 1}}
    extra = {"race": "saiyan", "tail": True, "forms": ("super-saiyan",), "partner": "goten"}
    return sheet(catalogue, name, *catalogue.moves, **everything | extra | fields)


def recorded_fight(catalogue, ann, bo, *lines):
    recorded = RecordedFight(Match(catalogue.book, catalogue.rules["standard"], (ann, bo), first=0))
    for line in lines:
        recorded.say(recorded.fight.actor, line)
    return recorded


@pytest.mark.parametrize(
    ("attack", "topics"),
    [
        (
            ["finger blast"],
            "dodge block deflect blast instant-transmission ki-barrier "
            "energy-absorption bukujutsu counter",
        ),
        (["galick gun"], "dodge instant-transmission ki-barrier bukujutsu counter"),
        (["shock wave"], "block shock-wave instant-transmission ki-barrier counter"),
        (["lp lp lp lp lp lp"], "instant-transmission counter"),
        (["solar flare"], "energy-sense ki-barrier energy-absorption scouter"),
        (["saurken", "finger blast"], "block"),
    ],
)
def test_one_who_knows_everything_is_shown_only_what_works(catalogue, attack, topics):
    recorded = recorded_fight(catalogue, master(catalogue, "Ann"), master(catalogue, "Bo"), *attack)
    assert sorted(hint.topic for hint in hints(recorded.fight)) == sorted(topics.split())


def test_the_blast_on_offer_is_the_cheapest_that_cancels(catalogue):
    bo = sheet(catalogue, "Bo", "finger-blast", "masenko", "big-bang-attack", energy=900)
    recorded = recorded_fight(catalogue, sheet(catalogue, "Ann", "dodon-ray"), bo, "dodon ray")
    assert [hint.word for hint in hints(recorded.fight) if hint.topic == "blast"] == ["mase"]


def test_the_menu_shows_cost_effect_burn_and_the_rule_in_the_way(catalogue):
    ann = sheet(catalogue, "Ann", "finger-blast", "saurken", pl=15_000, energy=40)
    rows = {
        row.label: row for row in menu(recorded_fight(catalogue, ann, sheet(catalogue, "Bo")).fight)
    }
    blast = rows["Finger Blast"]
    assert (blast.energy, blast.burn, blast.effect) == (100, 600, "345")
    assert rows["Saurken"].uses_left == 3
    assert rows["Finisher"].refusal.rule == "5.2"


def test_every_offer_can_be_typed_and_every_technique_gets_offered(catalogue):
    offered = set()
    for seed in range(12):
        dice = Random(seed)
        kit = dice.sample(list(catalogue.moves), 22)
        recorded = recorded_fight(
            catalogue,
            master(catalogue, "Ann"),
            sheet(catalogue, "Bo", *kit, pl=50_000, energy=9000, hp=3000),
        )
        foes = [AiFighter(catalogue, "random", seat, seed) for seat in (0, 1)]
        while not (fight := recorded.fight).outcome and fight.round < 6:
            if fight.count:
                recorded.open_count()
                for hint in hints(recorded.fight):
                    name = Speller(recorded.fight).in_full(hint.word, [])
                    command = read_word(recorded.fight, name.split()).command
                    step(recorded.fight, fight.actor, command)
                    offered.add(command.verb)
                recorded.close_count()
                continue
            for row in menu(fight):
                offered.add(row.command.verb)
                if row.command.strikes:
                    continue
                (typed,) = read_line(fight, fight.actor, row.label)
                assert complete(fight, typed) == row.command
                if row.refusal:
                    with pytest.raises(Refused):
                        step(fight, fight.actor, row.command)
            recorded.play(fight.actor, foes[fight.actor].choose(fight))
    assert set(TECHNIQUES) <= offered


def test_every_explanation_has_its_figures_filled_in(catalogue):
    kinds = (catalogue.words, catalogue.moves, catalogue.forms, catalogue.items, catalogue.drills)
    for entry in (entry for entries in kinds for entry in entries.values()):
        for rules in [entry.rules] if isinstance(entry, Drill) else ["standard", "saga"]:
            text = filled(entry, catalogue.rules[rules])
            assert text and "{" not in text, entry.id


def test_the_menu_says_what_flight_and_a_form_go_on_costing(catalogue):
    ann = master(catalogue, "Ann", forms=("full-power",))
    rows = {row.topic: row.effect for row in menu(recorded_fight(catalogue, ann, ann).fight)}
    upkeep, form = catalogue.moves["bukujutsu"].numbers["upkeep"], catalogue.forms["full-power"]
    assert rows["bukujutsu"] == f"flying, {upkeep} ki a turn"
    assert rows["full-power"].endswith(f"{form.energy_per_turn} ki + {form.hp_per_turn} HP a turn")
