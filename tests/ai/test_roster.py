"""The built-in characters, at normal, really use what they have."""

from collections import Counter, defaultdict
from dataclasses import replace

import pytest

from game.rules.match import Match
from game.simulation.series import Series

FIGHTS = 6


@pytest.fixture(scope="module")
def watch(catalogue):
    """For each of a few fights, what the character said: (the fight then, the command)."""
    seen = {}

    def watching(id, against="oob"):
        if (id, against) not in seen:
            foe = catalogue.characters[id]
            player = catalogue.characters[against]
            player = replace(player, pl=max(foe.pl, player.pl))
            match = Match(catalogue.book, catalogue.rules["standard"], (foe, player))
            series, fights = (
                Series(catalogue, match, ("normal", "easy"), (None, 70)),
                defaultdict(list),
            )
            for n in range(FIGHTS):
                series.play(n, lambda *said, n=n: said[0].actor or fights[n].append(said))
            seen[id, against] = list(fights.values())
        return seen[id, against]

    return watching


def fights_with(fights, word):
    return sum(any(word in (said.verb, said.subject) for _, said in fight) for fight in fights)


USERS = {
    "bukujutsu": ("raditz", "oob"),
    "solar-flare": ("krillin", "oob"),
    "saurken": ("yamcha", "oob"),
    "energy-sense": ("gohan", "krillin"),
    "fake-moon": ("vegeta", "oob"),
    "zanzoken": ("burter", "oob"),
    "instant-transmission": ("goku", "oob"),
    "ki-barrier": ("zarbon", "oob"),
    "multi-attack": ("android-17", "oob"),
    "shock-wave": ("oob", "gohan"),
    "energy-absorption": ("android-19", "oob"),
    "renzoku": ("android-17", "oob"),
    "split-form": ("tien", "oob"),
    "self-destruct": ("saibaman", "oob"),
    "fusion": ("trunks", "oob"),
    "drop": ("raditz", "oob"),
    "jump": ("yamcha", "gohan"),
    "deflect": ("oob", "gohan"),
    "counter": ("oob", "gohan"),
    "combined": ("roshi", "oob"),
    "rejoin": ("tien", "oob"),
    "senzu": ("krillin", "oob"),
    "super-saiyan": ("trunks", "oob"),
    "kaioken": ("goku", "oob"),
    "monster": ("zarbon", "oob"),
    "full-power": ("freeza", "oob"),
}


def test_every_technique_and_form_has_a_user(catalogue):
    techniques = {id for id, move in catalogue.moves.items() if move.technique}
    phases = {effect.form for each in catalogue.abilities.values() for effect in each.effects}
    assists = {id for ally in catalogue.allies.values() for id in ally.assists}
    used = {*USERS, *phases, *assists, "oozaru", "golden-oozaru"}
    assert techniques | set(catalogue.forms) <= used


@pytest.mark.parametrize("word", USERS)
def test_a_built_in_character_uses_it(watch, word):
    assert fights_with(watch(*USERS[word]), word)


def test_blasts_are_met_with_blasts(watch):
    said = [each for fight in watch("gohan", "krillin") for each in fight]
    assert any(fight.count and command.verb == "fire" for fight, command in said)


@pytest.mark.parametrize(("id", "form"), [("vegeta", "oozaru"), ("bardock", "golden-oozaru")])
def test_the_apes_bring_their_own_moon(watch, id, form):
    for fight in watch(id):
        assert form in {state.sides[0].form.id for state, _ in fight if state.sides[0].form}


def test_raditz_attacks_from_the_air_and_drops_the_grounded(watch):
    fights = watch("raditz")
    for state, said in (each for fight in fights for each in fight):
        assert said.verb != "land"
        assert state.sides[0].flying or state.count or said.verb not in ("fire", "combo", "drop")
    assert fights_with(fights, "drop") > FIGHTS / 2


@pytest.mark.parametrize(
    ("id", "word"), [("zarbon", "monster"), ("freeza", "full-power"), ("saibaman", "self-destruct")]
)
def test_a_last_resort_waits_for_a_wound(watch, id, word):
    sides = [state.sides[0] for fight in watch(id) for state, said in fight if said.subject == word]
    assert sides
    assert all(side.hp < 0.9 * side.kit.sheet.hp for side in sides)


@pytest.mark.parametrize(
    ("id", "words"),
    [
        ("nappa", ["bomber-dx"]),
        ("zarbon", ["barrier"]),
        ("burter", ["zanzoken"]),
        ("freeza", ["death-saucer"]),
        ("android-19", ["absorb"]),
        ("android-17", ["renzoku", "multi"]),
        ("cell", ["split", "flare"]),
    ],
)
def test_a_boss_shows_its_trick_in_most_fights(watch, id, words):
    for word in words:
        assert fights_with(watch(id), word) > FIGHTS / 2, word


def test_cell_borrows_moves_and_saves_his_counter(watch):
    said = [each for fight in watch("cell", "gohan") for each in fight]
    assert Counter(command.subject for _, command in said)["kamehameha"]
    assert all(state.sides[1].hp <= 750 for state, command in said if command.verb == "counter")
