"""For each built-in feat, a way to win it against the real foe, within the untimed key budget."""

from dataclasses import dataclass, replace

from game.ai.foe import AiFighter
from game.play.guidance.hints import hints
from game.play.live import LiveFight
from game.play.pace import UNTIMED, pace_for
from game.play.records.deeds import deeds_in
from game.play.records.feats import is_done
from game.rules.gathering import Gathering
from game.rules.match import FOE, PLAYER, Match
from game.storage.settings import Settings
from game.transcripts.recorded_fight import RecordedFight
from tests.support.plain_player import COMBO, Plan, play_plain, usual_words

KAME, FULL_KAME, FINGER = "kamehameha", "kamehameha ka me ha me ha", "finger blast"


@dataclass
class Recipe:
    you: str
    foe: str
    plan: Plan
    moon: bool = False
    difficulty: str = "easy"
    boss: bool = False
    learned: tuple = ()  # moves that a campaign would have taught

    @property
    def mode(self):
        return "campaign" if self.boss else "duel"

    def fought(self, catalogue, feat, seed):
        """Once a feat that needs no win is done, the player forfeits, to save time."""
        you, foe = catalogue.characters[self.you], catalogue.characters[self.foe]
        if self.boss:  # at the figures of that Sunday
            bosses = (boss for each in catalogue.campaigns.values() for boss in each.bosses)
            week = next(boss for boss in bosses if boss.foe == self.foe)
            foe = replace(foe, pl=week.pl, hp=week.hp, energy=week.energy)
            you = replace(you, pl=week.usual_pl, hp=week.usual_hp, energy=week.usual_energy)
            you = replace(you, moves=you.moves + self.learned, abilities=())
        match = Match(catalogue.book, catalogue.rules["saga"], (you, foe), full_moon=self.moon)
        recorded = RecordedFight(match, seed, self.difficulty, UNTIMED, boss=self.boss)
        opponent = AiFighter(catalogue, self.difficulty, FOE, seed)
        pace = pace_for(catalogue, Settings(), UNTIMED)
        leave = (lambda _: not feat.result and is_done(feat, deeds_in(recorded)), "forfeit")
        plan = replace(self.plan, moves=(leave, *self.plan.moves))
        play_plain(catalogue, LiveFight(recorded, opponent, pace), plan)
        return recorded


def always(word):
    return lambda fight: f"{word} " * 6


def first(words, condition=bool):
    return lambda fight: f"{words if condition(fight) else ''} {usual_words(fight)}"


def after_round(number):
    return lambda fight: fight.round > number


def foe_down_to(hp):
    return lambda fight: fight.sides[FOE].hp <= hp


def foe_is_ape(fight):
    return bool(fight.sides[FOE].form and fight.sides[FOE].form.id == "oozaru")


def foe_gathers(fight):
    return bool(fight.sides[FOE].condition(Gathering))


def far_behind(fight):
    return any((hint.lead or 0) <= -4 for hint in hints(fight))


def gathered(fight):
    return bool(fight.sides[PLAYER].condition(Gathering))


def ahead(fight):
    return fight.sides[PLAYER].hp >= fight.sides[FOE].hp


def no_moon(fight):
    return not fight.moon


def pl_to_burn(fight):
    return fight.sides[PLAYER].pl > 2500


def may_hit(fight):
    """Short of the knockout, unless it is the counter."""
    return fight.countering == PLAYER or fight.sides[FOE].hp > 220


def careless_at_the_end(fight):
    return "" if fight.sides[FOE].hp <= 500 else "dodge dodge dodge"


SPIRIT_BOMB = ("super saiyan", (gathered, "spirit bomb gen ki da ma ha"), "spirit bomb")
ALLY_LAST = ((foe_down_to(300), "nappa blast"), "finger blast zip", COMBO)

# fmt: off
RECIPES = {
    "return-to-sender": Recipe("goten", "freeza", Plan((), always("deflect"))),
    "brick-wall": Recipe(
        "android-17", "gohan", Plan(((after_round(1), "death beam"),), always("block"))),
    "free-lunch": Recipe("android-19", "raditz", Plan((), always("absorb"))),
    "looking-glass": Recipe("goten", "roshi", Plan(())),
    "light-fingers": Recipe(
        "android-17", "raditz", Plan(((after_round(7), "death beam"),), openings=True)),
    "against-the-current": Recipe(
        "krillin", "gohan", Plan((COMBO,), first("disc", far_behind), finishes=False)),
    "not-a-scratch": Recipe("burter", "zarbon", Plan(("masenko ma sen ko",), first("zanzoken"))),
    "bare-knuckles": Recipe("goten", "gohan", Plan((COMBO,), finishes=False)),
    "lost-voice": Recipe(
        "goku", "oob",
        Plan(((after_round(3), f"finisher {KAME}"), FULL_KAME), first("teleport"), finishes=False)),
    "crater": Recipe("goku", "yamcha", Plan(SPIRIT_BOMB)),
    "last-word": Recipe(
        "goku", "gohan",
        Plan(((may_hit, KAME),), first("counter", foe_down_to(220)), finishes=False)),
    "rude-interruption": Recipe("android-17", "nappa", Plan(((foe_gathers, COMBO),))),
    "mind-the-step": Recipe("goten", "nappa", Plan(("fly", "drop", COMBO))),
    "short-back-and-sides": Recipe(
        "krillin", "gohan", Plan(((foe_is_ape, "d-disk ki en zan"), (after_round(3), COMBO))),
        moon=True),
    "gold-standard": Recipe(
        "bardock", "gohan", Plan(((no_moon, "fake moon"), "super saiyan", FINGER))),
    "running-on-fumes": Recipe(
        "krillin", "yamcha", Plan(((pl_to_burn, "solar flare"), KAME, COMBO))),
    "plus-one": Recipe(
        "saibaman", "krillin", Plan(((ahead, "self-destruct"), COMBO), finishes=False)),
    "giant-killer": Recipe("goten", "android-19", Plan((COMBO,))),
    "back-by-lunch": Recipe("goten", "goten", Plan((FULL_KAME, KAME), first("counter kame"))),
    "by-a-whisker": Recipe("goten", "krillin", Plan((COMBO,), careless_at_the_end, eats=False)),
    "living-legend": Recipe(
        "saibaman", "saibaman", Plan(("finger blast zip zap",)), difficulty="legend"),
    "family-reunion": Recipe("goten", "raditz", Plan((FINGER, COMBO), openings=True), boss=True),
    "howl-along": Recipe("goten", "vegeta", Plan(("oozaru", FINGER, COMBO)), boss=True),
    "all-you-can-eat": Recipe("goten", "android-19", Plan((FINGER,), finishes=False), boss=True),
    "with-friends-like-these": Recipe(
        "goten", "raditz", Plan(ALLY_LAST, finishes=False), boss=True, learned=("nappa-blast",)),
    "total-recall": Recipe("goten", "burter", Plan(()), boss=True),
}
# fmt: on

# Seeds that have worked, which are tried first to save time.
SEEDS = {
    "return-to-sender": 4,
    "free-lunch": 6,
    "light-fingers": 4,
    "against-the-current": 1,
    "not-a-scratch": 5,
    "last-word": 2,
    "rude-interruption": 1,
    "mind-the-step": 3,
    "running-on-fumes": 2,
    "plus-one": 4,
    "giant-killer": 5,
    "back-by-lunch": 1,
    "by-a-whisker": 1,
    "all-you-can-eat": 5,
    "with-friends-like-these": 3,
    "living-legend": 2,
}
