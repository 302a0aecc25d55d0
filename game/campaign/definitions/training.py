"""What training is made of: disciplines, their trials, and the talents that they lead to."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal

from game.rules.definitions import Entry
from game.rules.fields import COLOUR, AbilityId, MoveId, Ref, about, number

DisciplineId = Annotated[str, Ref("disciplines")]
TalentStyleId = Annotated[str, Ref("talent_styles")]

Effort = Literal["training", "garments", "lesson", "ship", "road"]
TrialKind = Literal["lift", "gather", "catch", "recall"]

MOST_OFFERED = 4  # cards that fit the smallest screen
MOST_HELD = 9
LONGEST_TRIAL = 60  # seconds


@dataclass(frozen=True, kw_only=True)
class Trial:
    """The typing that comes before a choice of talents. It cannot be failed."""

    kind: TrialKind = about(
        "lift: the words in turn, again and again. gather: one unbroken chant."
        " catch: words that fly past. recall: words that vanish."
    )
    call: str = about("What the player is told to do.", max_length=150)
    words: tuple[str, ...] = about("What it is made of: letters only.", min_length=2, max_length=40)
    seconds: int = number("How long it lasts, at any pace.", 10, least=3, most=LONGEST_TRIAL)
    goal: float = number(
        "Letters a beat that earn one more talent to choose from.", least=0.1, most=10
    )
    sinks: float = number("lift: letters a beat that the boulder sinks by.", 1, most=10)
    spills: int = number("gather: percent of the ki that a slip loses.", 30, most=100)
    flight: float = number("catch: beats that a word takes to get past.", 4, least=1, most=20)
    done_well: str = about("Said when the goal is reached.", "", max_length=150)
    done: str = about("Said when it is not.", "", max_length=150)


@dataclass(frozen=True, kw_only=True)
class Discipline(Entry):
    """Something that a training day can be spent on."""

    colour: str = about("As '#rrggbb'.", "#f08a24", pattern=COLOUR, min_length=7)
    backdrop: str = about("From `backdrops`. Leave out for the world's own.", "")
    trial: Trial = about("Its breakthrough. Its kind also picks what a day of it looks like.")
    days: tuple[str, ...] = about("What happened today, told in turn. `{name}` is the player.", ())


@dataclass(frozen=True, kw_only=True)
class TalentStyle(Entry):
    """A way of fighting that some talents add up to."""

    colour: str = about("As '#rrggbb'.", "#f08a24", pattern=COLOUR, min_length=7)
    pose: Literal["idle", "block", "fire", "run", "fists", "trick", "power-up"] = about(
        "How the Saiyan stands on its cards.", "idle"
    )


@dataclass(frozen=True, kw_only=True)
class Talent(Entry):
    """Abilities that a Saiyan can come by in a breakthrough."""

    abilities: tuple[AbilityId, ...] = about("What it lends.", min_length=1, max_length=4)
    moves: tuple[MoveId, ...] = about("Moves that it needs, and so lends too.", (), max_length=2)
    discipline: DisciplineId = about("Whose breakthroughs offer it most often.")
    style: TalentStyleId = about("The way of fighting that it belongs to.")


@dataclass(frozen=True, kw_only=True)
class Regimen:
    """How a campaign's training leads to talents."""

    disciplines: tuple[DisciplineId, ...] = about(
        "With none, or under rules with no abilities, training gives only points.", (), max_length=6
    )
    progress: Mapping[Effort, int] = about(
        "What a day adds to a discipline: training, in garments, a lesson, the ship, Snake Way.",
        {"training": 10, "garments": 15, "lesson": 5, "ship": 5, "road": 3},
    )
    first: int = number("The progress that a Saiyan's first breakthrough needs.", 20, least=1)
    later: tuple[int, ...] = about(
        "What each discipline's breakthroughs need, in turn. The last figure repeats.",
        (40,),
        min_length=1,
    )
    offered: int = number(
        "Talents to choose from. A trial done well adds one.", 3, least=1, most=MOST_OFFERED - 1
    )
    held: int = number("Talents that can be held at once.", 6, least=1, most=MOST_HELD)
