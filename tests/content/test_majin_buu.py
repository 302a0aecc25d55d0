"""The Majin Buu pack: each of its ideas acts, it plays to an ending, and it keeps to itself."""

from random import Random

import pytest

from game.campaign import hall_of_fame, sequels, spending
from game.campaign.calendar import days
from game.campaign.campaign import Campaign
from game.content.loader import load
from game.content.packs import built_in_folder
from game.play.campaign.saved import content_of, sequels_of
from game.simulation.policies import POLICIES
from game.storage.saved_state import as_json
from game.storage.slots import Save
from game.ui.art.actors import actor_of, portrait
from game.ui.menus.slot_summary import summary
from tests.support.ability_fights import spar
from tests.support.campaign_screens import SETTLED, campaign_player, put, saved
from tests.support.campaigns import in_week
from tests.support.coin_toss_campaigns import TossedFights
from tests.support.player import playing
from tests.support.sequels import Bout, check_only_adds, finished

PACKS = built_in_folder() / "packs"
SAGA = "buu-saga"
BOSSES = ["buu-majin", "buu-evil", "buu-super"]
TWO, THREE = FORMS = ("buu-super-saiyan-2", "buu-super-saiyan-3")
ROUND = "A: pass; B: pass; "


@pytest.fixture(scope="module")
def on():
    """Both sequels."""
    return load([PACKS / "loose-thread", PACKS / "majin-buu"])


def gone_on(catalogue):
    campaign = finished(catalogue)
    sequels.go_on(campaign, content_of(catalogue, catalogue.campaigns[SAGA]))
    days.advance(campaign)
    return campaign


def test_it_is_only_yaml_and_changes_nothing_built_in(on, catalogue):
    assert not on.warnings and not list(PACKS.rglob("*.py"))
    check_only_adds(on, catalogue, "buu-", "thread-")
    assert [each.id for each in sequels_of(on, "border")] == ["thread-saga", SAGA]


@pytest.mark.parametrize(
    ("id", "own"), [("border", set()), ("thread-saga", {"thread"}), (SAGA, {"buu"})]
)
def test_no_campaign_offers_what_is_anothers(on, id, own):
    def packs(ids):
        return {each.partition("-")[0] for each in ids} & {"thread", "buu"}

    content = content_of(on, on.campaigns[id])
    story, campaign = content.definition, Campaign(content, in_week(on, 1).state)
    decks = {story.story, story.challengers, story.town, story.masters}
    scenes = [each for each in on.encounters.values() if each.deck in decks]
    assert not packs(move.id for move in spending.prizes(campaign))
    assert packs(content.talents) == packs(boss.foe for boss in story.bosses) == own
    assert packs(story.allies) == own
    # Every master is in one deck, and waits for a flag that only their own story sets.
    assert packs(each.id for each in scenes if not packs(each.needs.flags)) == own


async def test_new_campaign_offers_both_sequels(on):
    async with playing(on, **SETTLED) as player:
        assert "nine weeks, or 2 other stories" in player.text
        await player.press("2")
        text = player.text
        assert "2 The Loose Thread" in text and "3 Majin Buu" in text


async def test_a_finished_run_is_offered_both_sequels(on, home):
    state = finished(on).state
    listed = summary(on, "ann", Save("Ann", state.day, 1, 0, as_json(state)))
    assert listed.choice.note == "next: one of 2 sequels"
    home.mkdir()
    put(home, state)
    async with campaign_player(on) as player:
        text = player.text
        assert "Go on: The Loose Thread" in text and "Go on: Majin Buu" in text
        assert "only one of these" in text
        await player.press("2")
    assert saved(home).campaign == SAGA


@pytest.mark.parametrize("start", ["finished", "new"])
def test_it_plays_through_to_an_ending(on, start):
    content = content_of(on, on.campaigns[SAGA])
    if start == "new":
        game = TossedFights.new(on, content, "fight-only", 40, 1)
    else:
        campaign = gone_on(on)
        game = TossedFights(on, campaign, POLICIES["train-only"](campaign, Random(2)), 40)
    game.play(200)
    state, you = game.campaign.state, game.campaign.you
    assert hall_of_fame.is_over(game.campaign) and state.beaten[-3:] == BOSSES
    assert state.seen[-3:-1] == ["buu-boiling-over", "buu-the-big-breath"]
    assert state.seen[-1] in content.definition.endings
    assert ("buu-so-far" in state.seen) == (start == "new")
    assert {"buu-old-kai", "buu-pepper-town", "buu-a-plan"} <= set(state.seen)
    assert set(you.talents) & set(content.definition.exclusive.talents)
    assert "thread-" not in str(as_json(state))


@pytest.mark.parametrize(
    ("first", "last", "ending"),
    [("spared", "killed", "backwards"), ("spared", "spared", "shop"), ("killed", "spared", "lid")],
)
def test_mercy_decides_the_ending(on, first, last, ending):
    campaign = gone_on(on)
    campaign.state.fates |= {"buu-majin": first, "buu-super": last}
    assert days.ending(campaign).id == f"buu-ending-{ending}"


def test_majin_buu_mends_until_he_sets_and_a_blast_lights_him_again(on):
    bout = Bout(on, "buu-majin", foes_hp=1200).after(ROUND + "A: pass; B: hot toffee")
    assert bout.b.hp == 1200 + 2 * 140
    assert bout.taking("damper").offered == "foe loses Regeneration, foe gains Set Hard"
    assert (bout.after("A: COMBO []").b.hp, bout.looks[1]) == (1480 - 390, "buu-majin-set")
    assert (bout.then("B: pass; A: finger blast []").b.hp, bout.looks[1]) == (1090 - 300 + 140, "")
    assert bout.after("B: hot toffee").taking("damper").after(ROUND).b.hp == 930


@pytest.mark.parametrize(
    ("guard", "sweet", "words", "dealt", "taken"),
    [
        ("block, block", "gobstopper", "fizz!9, roll", 300 - 50, 440 - 50 - 55),
        ("block, dodge", "sherbet", "roll!9, fizz", 300 + 110, 440 - 40 + 40),
    ],
)
def test_the_guard_decides_the_sweet_and_the_sweet_decides_the_word(
    on, guard, sweet, words, dealt, taken
):
    bout = Bout(on, "buu-evil").after("A: pass; B: candy beam!9; B: pass")
    assert bout.after(f"A: pass; B: candy beam [{guard}]").looks[0] == f"buu-{sweet}"
    hp, licked = bout.hp, 40 * (sweet == "sherbet")
    bout.then(f"A: finger blast []; B: candy beam!9; B: smoke ring [dodge!9, block!9, {words}]")
    assert bout.hp == (hp[0] - taken, hp[1] - dealt + licked)
    assert bout.after(ROUND).looks[0] == ""


def test_super_buu_has_the_moves_of_those_inside_until_they_are_called_out(on):
    bout = Bout(on, "buu-super", foes_hp=1500)
    assert (bout.b.kit.learned, bout.looks[1]) == (("hellzone-grenade",), "buu-super-green")
    bout.after(ROUND * 3 + "A: pass")
    assert (bout.b.kit.learned, bout.looks[1]) == (
        ("hellzone-grenade", "masenko"),
        "buu-super-full",
    )
    assert bout.b.hp == 1800

    bout.after("B: hellzone grenade").taking("piccolo").after("[]")
    assert (bout.b.kit.learned, bout.looks[1]) == (("masenko",), "buu-super-violet")
    assert bout.b.hp == 1800 - 420
    bout.after("A: pass; B: hellzone grenade!3.3; B: masenko").taking("gohan")
    assert "forgets Masenko" in bout.offered and "Full" not in bout.offered
    bout.then("[]; A: pass")
    assert (bout.b.hp, bout.b.form.id) == (1380 + 50 - 350, "buu-kid")
    assert bout.b.kit.learned == ("buu-cinder-toffee",)


def test_only_a_learned_move_is_forgotten_and_its_gathering_goes_with_it():
    abilities = """
    study: {when: start, do: {learn: bomb}}
    daze: {when: hits, do: [{to: foe, forget: bomb}, {to: foe, forget: zap}]}
    """
    ring = spar(abilities, "A: bomb; B: zap []", "study", "daze", ann={"moves": ("zap",)})
    assert list(ring.then("A: bomb!3.3").a.kit.moves) == ["zap"]


def test_three_is_entered_from_two_and_soon_leaves_nothing(on):
    bout = Bout(on, "goten", forms=FORMS, pl=10_000, energy=1100)
    assert bout.after("A: super saiyan 3!7.1; A: super saiyan 2; B: pass").a.pl == 25_000
    bout.then("A: ssj3; B: pass; " + ROUND * 2)
    assert (bout.a.pl, bout.a.energy, bout.a.hp) == (35_000, 0, 9000 - 3 * 40)
    assert bout.after(ROUND).a.form is None


@pytest.mark.parametrize(
    ("foe", "script", "word", "result"),
    [
        ("evil", ROUND * 2 + "A: pass; B: smoke ring", "window", (9000 - 440, 1700 - 130)),
        ("dabura", ROUND + "A: pass; B: stone spit", "plug", (9000 - 360, 1000 - 120)),
        ("babidi", "A: pass; B: spirit ball []; A: pass; B: spirit ball", "doff", (8290, 1000)),
        ("gingerbread", "A: finger blast []; B: pass; A: pass; B: masenko", "dunk", (8630, 820)),
    ],
)
def test_each_other_opening_comes(on, foe, script, word, result):
    assert Bout(on, f"buu-{foe}").after(script).taking(word).hp == result


TALENTS = {
    "sugar-rush": ("A: finger blast []", (1000, 610)),
    "live-wire": ("A: COMBO []", (1000, 600)),
    "hard-centre": ("A: pass; B: finger blast []; " * 3, (180, 1000)),
    "chewy": ("A: pass; B: finger blast []", (770, 1000)),
    "weathervane": ("A: pass; B: double sunday [veer]", (760, 1000)),
}


def talented(catalogue, id, foe="dojo-coach", **you):
    return Bout(catalogue, foe, hp=1000, abilities=catalogue.talents[f"buu-{id}"].abilities, **you)


@pytest.mark.parametrize("id", TALENTS)
def test_each_talent_acts(on, id):
    script, result = TALENTS[id]
    assert talented(on, id).after(script).hp == result


def test_pilot_light_and_aftertaste_act(on):
    bout = talented(on, "pilot-light", energy=200)
    assert bout.after("A: finger blast []; B: pass").a.energy == 200
    bout = talented(on, "aftertaste", "buu-dabura").after(ROUND + "A: pass; B: stone spit")
    assert bout.taking("plug").after(ROUND * 3).b.hp == 1000 - 120 - 2 * 60


def test_a_figure_with_no_head_has_its_face_in_its_portrait(on):
    face = portrait(on, actor_of(on.characters["buu-super-green"]), 24)
    eye, sweet = 0x58E0B0, 0x38B838
    assert {eye, sweet} <= {pixel for row in face.rows for pixel in row}
