"""What a tournament is made of: its field, its rounds, its ranks and its announcer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from game.campaign.definitions.later_runs import Hardship
from game.campaign.definitions.training import MOST_OFFERED
from game.rules.definitions import Entry
from game.rules.fields import CharacterId, ItemId, Ref, about, number

DifficultyId = Annotated[str, Ref("difficulties")]
TournamentRankId = Annotated[str, Ref("tournament_ranks")]

ROUNDS = 5
PLACES = 1 << ROUNDS
LONGEST_LINE = 110  # of the announcer's, so that it fits two rows with the names filled in
MOST_RANKS = 9
MOST_BEANS = 9


@dataclass(frozen=True)
class Measure:
    """A fighter in the player's hands, in percent of a plain one. Saves hold it too."""

    deals: int = number("The damage that they deal.", 100, least=1)
    takes: int = number("The damage that they take.", 100, least=1)


@dataclass(frozen=True, kw_only=True)
class Entrant:
    """One of the field. Their figures are against a plain fighter with three blasts."""

    who: CharacterId = about("The fighter.")
    deals: int = number("HP that they take off in a round.", 180, least=1)
    takes: int = number("HP that they lose in a round.", 180, least=1)
    billing: str = about("How the announcer brings them on.", "", max_length=LONGEST_LINE)


@dataclass(frozen=True, kw_only=True)
class Contest:
    """The fight that a foe is scaled to give."""

    pl: int = number("The foe's PL, in percent of the player's.", 100, least=1, most=1000)
    lasts: float = number("Rounds that the foe should last.", least=1, most=20)
    talents_add: int = number("HP a round that the player's talents are expected to deal.", 0)
    toll: int = number(
        "Percent of what it takes to beat the player that the foe should deal in that time.",
        most=1000,
    )
    energy: int = number("The least energy that the foe has.", 0)


@dataclass(frozen=True, kw_only=True)
class TournamentRound(Contest):
    """Whoever the player meets in it is scaled to these figures."""

    name: str = about("As in 'out in the quarter-final'.", min_length=1, max_length=16)


@dataclass(frozen=True, kw_only=True)
class WeighIn:
    """Unseen bouts against the field, which measure the player's fighter before the draw."""

    bouts: int = number("More are slower, and more exact.", least=1, most=100)
    round: Contest = about("What each is scaled to.")
    known: Mapping[CharacterId, Measure] = about(
        "Those who need none. The built-in figures lapse if a pack changes built-in fighting.", {}
    )


@dataclass(frozen=True, kw_only=True)
class Scaling:
    """The limits within which fighters are made to suit each other."""

    least_hp: int = number("The player's HP is raised to this.", least=1)
    most_hp: int = number("And cut to this.", least=1)
    most_foe_hp: int = number("The most HP that a foe is given.", least=1)
    gap_steps: int = number("A step of the gap widens until the player's PL is this many.", least=1)
    most_handicap: int = number("The most that is added to a foe's attacks, or taken off them.")
    stronger: str = about("The name of a handicap that adds.", min_length=1, max_length=24)
    weaker: str = about("The name of one that takes off.", min_length=1, max_length=24)


@dataclass(frozen=True, kw_only=True)
class Announcer:
    """One line is picked for each moment. `{you}` is the player, and `{foe}` their opponent."""

    draw: tuple[str, ...] = about("When the bracket is first shown.", min_length=1)
    billing: tuple[str, ...] = about("For a foe with no billing of their own.", min_length=1)
    won: tuple[str, ...] = about("After a win.", min_length=1)
    scraped: tuple[str, ...] = about("After a win from the finisher line or under.", min_length=1)
    upset: tuple[str, ...] = about(
        "Of another match, in which `{winner}` had the lower PL and `{loser}` is out.", min_length=1
    )
    tied: tuple[str, ...] = about("Before a tie is fought again.", min_length=1)
    judged: tuple[str, ...] = about("When the judges give a tie to `{winner}`.", min_length=1)
    lost: tuple[str, ...] = about("When the player is out. `{winner}` is champion.", min_length=1)
    champion: tuple[str, ...] = about("When the player has won it.", min_length=1)


@dataclass(frozen=True, kw_only=True)
class TournamentRank(Hardship):
    """One hardship, which `about` explains. A rank has those of the lower ones too."""

    mends: int | None = number("Percent of lost HP that comes back after a win.", None, most=100)
    beans: int | None = number("In place of the tournament's own figure.", None, most=MOST_BEANS)
    judgement: DifficultyId | None = about("In place of the tournament's own level.", None)


@dataclass(frozen=True, kw_only=True)
class TournamentDefinition(Entry):
    """The game plays the last one loaded."""

    rules: Annotated[str, Ref("rules")] = about("A ruleset with abilities.")
    backdrop: Annotated[str, Ref("backdrops")] = about("Where it is held.")
    judgement: DifficultyId = about("The foes' level, whatever the player's setting.")
    field: tuple[Entrant, ...] = about(f"At least {PLACES}, from whom the bracket is drawn.")
    rounds: Mapping[str, TournamentRound] = about(
        "In order, under any keys.", min_length=ROUNDS, max_length=ROUNDS
    )
    ranks: tuple[TournamentRankId, ...] = about(
        "The first is open, and a win opens the next.", min_length=1, max_length=MOST_RANKS
    )
    bean: ItemId = about("What the player is handed. Everyone's own healing items are held back.")
    beans: int = number("How many, for all five fights.", most=MOST_BEANS)
    offered: int = number("Talents to choose from after a win.", 3, least=1, most=MOST_OFFERED)
    replays: int = number("Ties fought again in a round before the judges decide.", 2, most=9)
    favourites: float = number(
        "In other matches, the odds are the ratio of the fighters' own PL to this power.", 1, most=9
    )
    weigh_in: WeighIn = about("How the player's fighter is measured.")
    scaling: Scaling = about("How the field is fitted to them.")
    announcer: Announcer = about("What is said.")
