"""For each built-in feat, a way to win it with the game's own fighters, within the key budget."""

from dataclasses import dataclass, replace

from game.play.live import LiveFight
from game.play.pace import UNTIMED, pace_for
from game.rules.gathering import Gathering
from game.rules.match import Match
from game.rules.techniques.flare import Blind
from game.storage.settings import Settings
from game.transcripts.recorded_fight import RecordedFight
from tests.support.plain_player import COMBO, Plan, Plodder, play_plain, usual_words


@dataclass
class Recipe:
    you: str
    foe: str
    plan: Plan
    foes_lines: tuple = ()  # for the tests' foe; the real one chooses for itself
    moon: bool = False
    difficulty: str = "easy"
    boss: bool = False
    learned: tuple = ()  # moves that a campaign would have taught

    @property
    def mode(self):
        return "campaign" if self.boss else "duel"

    def fought(self, catalogue, foe=None, seed=0):
        you, them = catalogue.characters[self.you], catalogue.characters[self.foe]
        if self.boss:  # at the figures of that Sunday
            (campaign,) = catalogue.campaigns.values()
            week = next(boss for boss in campaign.bosses if boss.foe == self.foe)
            them = replace(them, pl=week.pl, hp=week.hp, energy=week.energy)
            you = replace(you, pl=week.usual_pl, hp=week.usual_hp, energy=week.usual_energy)
            you = replace(you, moves=you.moves + self.learned, abilities=())
        match = Match(catalogue.book, catalogue.rules["saga"], (you, them), full_moon=self.moon)
        recorded = RecordedFight(match, seed, self.difficulty, UNTIMED, boss=self.boss)
        pace = pace_for(catalogue, Settings(), UNTIMED)
        play_plain(
            catalogue, LiveFight(recorded, foe or Plodder(*self.foes_lines), pace), self.plan
        )
        return recorded


def always(word):
    return lambda fight: f"{word} " * 6


def when(condition, line):
    return lambda fight: f"{line} {usual_words(fight)}" if condition(fight) else usual_words(fight)


def foes_hp(most):
    return lambda fight: fight.sides[1].hp <= most


def foe_is_ape(fight):
    return bool(fight.sides[1].form and fight.sides[1].form.id == "oozaru")


def foe_gathers(fight):
    return bool(fight.sides[1].condition(Gathering))


def foe_can_see(fight):
    return not fight.sides[1].condition(Blind)


def gathered(fight):
    return bool(fight.sides[0].condition(Gathering))


def ahead(fight):
    return fight.sides[0].hp >= fight.sides[1].hp


KAME, FULL_KAME = "kamehameha", "kamehameha ka me ha me ha"

RECIPES = {
    "return-to-sender": Recipe(
        "goten", "freeza", Plan((COMBO,), always("deflect")), ("death saucer",)
    ),
    "brick-wall": Recipe(
        "android-17",
        "nappa",
        Plan(("death beam",), always("block"), finishes=False),
        ("double sunday",),
    ),
    "free-lunch": Recipe(
        "android-19", "raditz", Plan(("pass",), always("absorb")), ("finger blast",)
    ),
    "looking-glass": Recipe("goten", "roshi", Plan(("pass",)), (COMBO,)),
    "light-fingers": Recipe(
        "android-17",
        "raditz",
        Plan(((lambda f: f.round > 7, "death beam"),), openings=True),
        ("finger blast",),
    ),
    "against-the-current": Recipe(
        "krillin", "goten", Plan(("pass",), always("disc")), ("finger blast zip zap pow",)
    ),
    "not-a-scratch": Recipe(
        "roshi", "oob", Plan(((foe_can_see, "saurken"), FULL_KAME), always("zanzoken")), (COMBO,)
    ),
    "bare-knuckles": Recipe("goten", "gohan", Plan((COMBO,), finishes=False), ("masenko",)),
    "lost-voice": Recipe("goku", "nappa", Plan((FULL_KAME,)), ("finger blast",)),
    "crater": Recipe(
        "goku",
        "yamcha",
        Plan(("super saiyan", (gathered, "spirit bomb gen ki da ma ha"), "spirit bomb")),
        ("finger blast",),
    ),
    "last-word": Recipe(
        "goku",
        "gohan",
        Plan(
            ((lambda f: f.countering == 0 or f.sides[1].hp > 220, KAME),),
            when(foes_hp(220), "counter"),
            finishes=False,
        ),
        ("masenko",),
    ),
    "rude-interruption": Recipe(
        "android-17", "nappa", Plan(((foe_gathers, COMBO),)), ("bomber dx",)
    ),
    "mind-the-step": Recipe("goten", "nappa", Plan(("fly", "drop", COMBO)), ("finger blast",)),
    "short-back-and-sides": Recipe(
        "krillin",
        "gohan",
        Plan(((foe_is_ape, "destructo disc ki en zan"),)),
        ("oozaru", "masenko"),
        moon=True,
    ),
    "gold-standard": Recipe(
        "bardock",
        "gohan",
        Plan(((lambda f: not f.moon, "fake moon"), "super saiyan", "finger blast")),
        ("masenko",),
    ),
    "running-on-fumes": Recipe(
        "krillin",
        "yamcha",
        Plan(((lambda f: f.sides[0].pl > 2500, "solar flare"), KAME, COMBO)),
        ("finger blast",),
    ),
    "plus-one": Recipe(
        "saibaman",
        "krillin",
        Plan(((ahead, "self-destruct"), COMBO), finishes=False),
        ("destructo disc",),
    ),
    "giant-killer": Recipe("goten", "android-19", Plan((COMBO,)), ("death beam",)),
    "back-by-lunch": Recipe(
        "gohan", "trunks", Plan((FULL_KAME, KAME), when(bool, "counter kame")), ("tail reaper",)
    ),
    "by-a-whisker": Recipe(
        "goten",
        "tien",
        Plan(
            ("finger blast", COMBO),
            lambda f: "" if f.sides[0].hp < 600 else "dodge dodge",
            eats=False,
        ),
        ("tri-beam ki ko ho",),
    ),
    "living-legend": Recipe(
        "goten", "gohan", Plan(("finger blast zip",)), ("masenko",), difficulty="legend"
    ),
    "family-reunion": Recipe(
        "goten",
        "raditz",
        Plan(("finger blast", COMBO), openings=True),
        ("finger blast",),
        boss=True,
    ),
    "howl-along": Recipe(
        "goten",
        "vegeta",
        Plan(("oozaru", "finger blast", COMBO)),
        ("fake moon", "galick gun"),
        boss=True,
    ),
    "all-you-can-eat": Recipe("goten", "android-19", Plan((KAME,)), (COMBO,), boss=True),
    "with-friends-like-these": Recipe(
        "goten",
        "zarbon",
        Plan(((foes_hp(260), "nappa blast"), KAME, COMBO), finishes=False),
        ("masenko",),
        boss=True,
        learned=("nappa-blast",),
    ),
    "the-long-way-round": Recipe(
        "goten", "raditz", Plan((FULL_KAME, COMBO), finishes=False, eats=False), (COMBO,), boss=True
    ),
}
