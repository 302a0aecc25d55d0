"""What is plain is accepted, and the rest is explained."""

from dataclasses import replace
from pathlib import Path
from textwrap import dedent

import pytest

from game.ai import offence
from game.ai.foe import AiFighter
from game.campaign import creation
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.cli import common
from game.content.layers import Layer
from game.content.loader import load
from game.play.campaign.saved import content_of, is_cut_short, reopened
from game.play.duel import usual_duel
from game.play.guidance.menu import menu
from game.play.levels import offered_levels
from game.rules.match import FOE, PLAYER, Match
from game.storage.settings import Settings, SettingsFile
from game.transcripts.recorded_fight import RecordedFight

SAMPLES = Path(__file__).parents[1] / "samples" / "faulty-packs"


def layer_of(text):
    layer = Layer("pack")
    layer.add_text(dedent(text), "pack.yaml")
    return layer


def bare(draft):
    if isinstance(draft.value, dict):
        return {key: bare(each) for key, each in draft.value.items()}
    return [bare(each) for each in draft.value] if isinstance(draft.value, list) else draft.value


def meaning(text):
    layer = layer_of(text)
    assert not layer.problems
    return [(kind, id, bare(draft)) for kind, id, draft in layer.entries]


def sample(name):
    return (SAMPLES / f"{name}.yaml").read_text("utf-8")


def kale(fields):
    return f"characters: {{kale: {{{fields}}}}}"


@pytest.mark.parametrize(
    ("written", "clean"),
    [
        (sample("character-list"), kale("name: Kale, pl: 5000")),
        ("fighters:\n- kale: {pl: 1}", kale("pl: 1")),
        ("character:\n- {id: kale, name: K}", kale("id: kale, name: K")),
        (sample("item-list"), kale("pl: 5000, items: {senzu: 2}")),
        (kale("items: [senzu x2, 3 scouter]"), kale("items: {senzu: 2, scouter: 3}")),
        (kale("item: senzu"), kale("items: {senzu: 1}")),
        (kale("items: [senzu: 4]"), kale("items: {senzu: 4}")),
        (
            sample("other-field-names"),
            kale("pl: 5000, energy: 400, hp: 900, moves: masenko, forms: ssj, about: x"),
        ),
        (sample("colour-name"), kale("pl: 5000, look: {skin: '#ffc0cb'}")),
        (
            kale("look: {hair color: Dark Red, trim: '#F80', skin: ff8800}"),
            kale("look: {hair: '#8b0000', trim: '#ff8800', skin: '#ff8800'}"),
        ),
        ("moves: {a: {color: red}}", "moves: {a: {colour: '#ff0000'}}"),
        ("sprites: {a: {palette: {k: black}}}", "sprites: {a: {palette: {k: '#000000'}}}"),
        (kale("pl: 1.5 million, hp: 5k, ki: 1.234K"), kale("pl: 1500000, hp: 5000, energy: 1234")),
        ("transformations: {a: {multiplier: x50}}", "forms: {a: {multiplier: 50}}"),
        (
            sample("curly-quotes"),
            kale("pl: 5000, name: Kale, personality: {taunts: {opening: 'Go away, now'}}"),
        ),
        (kale("about: “Shy, green, huge”, pl: 1"), kale("about: 'Shy, green, huge', pl: 1")),
        (kale("aliases: [“a”, b, “c, d”, e’]"), kale("aliases: [a, b, 'c, d', 'e’']")),
        (f"```yaml\n{kale('pl: 1')}\n```\n", kale("pl: 1")),
    ],
)
def test_what_is_plain_is_accepted(written, clean):
    assert meaning(written) == meaning(clean)


def test_a_packs_details_may_stand_at_the_top():
    layer = layer_of(sample("pack-metadata"))
    pack = layer.manifest.pack
    assert (pack.name, pack.author, pack.version, pack.about) == (
        "Buu Saga",
        "me",
        "1.0",
        "My pack",
    )
    assert not layer.problems and len(layer.entries) == 1


@pytest.mark.parametrize("key", ["fighters", "talents", "effects", "abilities", "name"])
def test_a_key_that_only_held_anchors_still_does(key):
    text = f"{key}:\n  base: &base {{pl: 5}}\n{kale('<<: *base')}"
    assert meaning(text) == meaning(kale("pl: 5"))


@pytest.mark.parametrize(
    ("written", "cause", "corrected"),
    [
        ("kale: {pl: 5000}", "goes under its kind", kale("pl: 5000")),
        ("name: Kale\npl: 5", "belong to an entry", kale("name: Kale, pl: 5")),
        ("characters:\n  name: Kale\n  pl: 5", "belong to an entry", kale("name: Kale, pl: 5")),
        ("characters:\n  kale:\n  moves: [a, b]", "belong to an entry", kale("moves: [a, b]")),
        ("characters:\n- kale:\n  pl: 5", "An entry is an id", kale("pl: 5")),
        (kale("moves: {zap: {pl: 9}}"), "Define the entry apart", "moves: {zap: {pl: 9}}"),
    ],
)
def test_a_misplaced_entry_gets_its_corrected_lines(written, cause, corrected):
    [problem] = layer_of(written).problems
    assert cause in problem.cause and meaning("\n".join(problem.lines)) == meaning(corrected)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ("hair: blue", "It belongs under 'look':\n  look:\n    hair: blue"),
        ("stats: {pl: 5, ki: 6}", "belongs in its place:\n  pl: 5\n  ki: 6"),
        ("look: bob", "\n  look:\n    sprite: bob"),
        ("look: {skin: pnik}", "'pnik' is not a colour. Did you mean 'pink'?"),
        ("ki: 1, energy: 2", "'energy' is 'energy', given already on line 1."),
        ("items: {add: [senzu]}", "it has no add or remove. Give all of it."),
        ("pl: 5m", "Write it like 5000, 5,000, 5k or 1.5."),
    ],
)
def test_an_error_names_its_real_cause(fields, message):
    [problem] = layer_of(kale(fields)).problems
    assert str(problem).endswith(message)


def test_a_field_that_would_do_nothing_is_a_warning(write):
    idle = """
        characters:
          lone: {pl: 5, partner: goten, forms: oozaru, personality: {favourites: masenko}}
          human: {pl: 5, race: earthling}
        moves: {solar-flare: {damage: 9}, never: {pl: 1, uses: 0}}
        forms: {ghost: {multiplier: 2, race: spook}}
        difficulties: {greedy: {wits: {depth: 5}}}
        encounters:
          gift:
            deck: story
            gain: {zeni: 5}
            choices: {a: {say: A, fight: {foe: goten, kind: spar, killed: {zeni: 5}}}}
    """
    warnings = load([write(idle), SAMPLES / "misspelt-race.yaml"]).warnings
    assert {each.field for each in warnings} == {
        *("characters.lone.partner", "characters.lone.forms", "characters.kale.race"),
        *("characters.lone.personality.favourites", "moves.solar-flare.damage"),
        *("moves.never.uses", "forms.ghost.race", "difficulties.greedy.wits"),
        *("encounters.gift.gain", "encounters.gift.choices.a.fight.killed"),
    }
    assert any(each.cause.endswith("Did you mean 'saiyan'?") for each in warnings)


def fight_of(catalogue, id):
    sheets = catalogue.characters[id], catalogue.characters["goten"]
    return RecordedFight(Match(catalogue.book, catalogue.rules["standard"], sheets, first=PLAYER))


def test_an_item_goes_by_its_name():
    recorded = fight_of(load([SAMPLES / "item-name.yaml"]), "buu")
    [row] = [row for row in menu(recorded.fight) if row.command.verb == "item"]
    assert row.label == "Pull together"


def test_a_moves_uses_run_out(run, write):
    log = write("match: {fighters: [buu, oob]}\n---\nBuu: nuke\nOob: pass\nBuu: nuke", "log.txt")
    out = run("ref", log, "--content", SAMPLES / "uses-ignored.yaml")[1]
    assert "line 5: Human Extinction: none left of 1" in out


def test_a_tenth_week_is_told_that_it_replaces_nine(run):
    status, out, err = run("content", "check", SAMPLES / "tenth-week.yaml")
    assert status == 0 and "changes the built-in campaigns.border: bosses" in out
    first, *knock_ons = err.splitlines()
    assert "the whole list of 9 with 1" in first and "bosses: {add:" in first
    assert len(knock_ons) == 6 and "more warnings" in knock_ons[-1]


def test_a_second_phase_that_cannot_be_lost_is_a_warning():
    warnings = load([SAMPLES / "phase-two-loss-wins.yaml"]).warnings
    [cause] = [each.cause for each in warnings if each.field == "encounters.b1.choices.fight"]
    assert "even if the fight with 'kid-buu' that follows is lost" in cause


def test_a_pack_that_undoes_another_is_told_so(run, write):
    write(kale("pl: 9000"), "home/mods/kale-tweak.yaml")
    write(kale("name: Kale, pl: 5000"), "home/mods/kale.yaml")
    write("characters: {broly: {name: Broly, pl: 7, race: saiyan}}", "home/mods/one.yaml")
    write("characters: {broly: {name: Broly, pl: 7}}", "home/mods/two.yaml")
    write("pack: {needs: kale}\n" + kale("pl: 6000"), "home/mods/meant.yaml")
    write(kale("moves: {add: masenko}"), "home/mods/more.yaml")
    status, out, err = run("content", "check")
    tweak, broly = err.splitlines()
    assert status == 0 and "kale-tweak.yaml has this too" in tweak and "replaces its pl" in tweak
    assert "one.yaml has this too" in broly and "keeps its race" in broly
    assert "meant.yaml changes kale.yaml's characters.kale: pl" in out


def test_a_packs_level_is_offered_everywhere_and_may_go(run, write, monkeypatch, catalogue, home):
    pack, played = write("difficulties: {brutal: {hands: {wpm: 99}}}"), []
    monkeypatch.setattr(common, "play", lambda args, catalogue, opening: played.append(catalogue))
    assert run("duel", "--difficulty", "Brutal", "--content", pack)[0] == 0
    assert offered_levels(played[0]) == ("easy", "normal", "hard", "legend", "brutal")
    status, _, error = run("duel", "--difficulty", "hrad")
    assert status == 2 and "Did you mean 'hard'?" in error

    SettingsFile(home / "settings.db").write(Settings(difficulty="brutal"))
    settings = SettingsFile(home / "settings.db").read()
    assert usual_duel(played[0], settings).difficulty == "brutal"
    assert usual_duel(catalogue, settings).difficulty == "normal"


def test_thinking_grows_no_faster_than_a_kit(catalogue, monkeypatch):
    blast, searches = catalogue.moves["finger-blast"], []
    moves = {f"m{n}": replace(blast, id=f"m{n}", name=f"M{n}", damage=n) for n in range(200)}
    big = replace(catalogue.characters["gohan"], moves=tuple(moves))
    loaded = replace(catalogue, moves={**catalogue.moves, **moves})
    match = Match(loaded.book, loaded.usual_rules, (replace(big, id="twin"), big), first=FOE)
    choose = offence.choose
    monkeypatch.setattr(offence, "choose", lambda *args: searches.append(args[0]) or choose(*args))
    foe = AiFighter(loaded, "legend", FOE, seed=1)
    foe.choose(RecordedFight(match).fight)
    assert 200 < searches[0].nodes < 10 * 200 + foe.level.wits.nodes


def test_a_save_in_a_packs_week_is_not_ended_by_its_going(catalogue):
    whole = catalogue.campaigns["border"]
    content = content_of(catalogue, whole)
    campaign = Campaign(content, creation.new_state(content, 1, "Kale"))
    campaign.state.beaten = [boss.scene for boss in whole.bosses[:-1]]
    campaign.state.agenda.clear()
    assert not is_cut_short(campaign)
    shorter = content_of(catalogue, replace(whole, bosses=whole.bosses[:-1]))
    without = reopened(shorter, campaign.state)
    assert is_cut_short(without)
    days.advance(without)
    assert not is_cut_short(without)  # once it has ended, it is only an ended campaign
