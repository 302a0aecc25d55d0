"""What a fight is made of. The loader fills these from YAML; nothing here holds a game number."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Annotated, Literal

from game.rules.character import Look, Personality
from game.rules.fields import (
    COLOUR,
    WHOLE,
    AbilityId,
    CharacterId,
    FormId,
    ItemId,
    MoveId,
    about,
    number,
)
from game.rules.saga.figures import ShoutRules, StruggleRules, TellRules

if TYPE_CHECKING:
    from game.rules.abilities.definitions import Ability

Trait = Literal["homing", "cutting", "piercing", "wide", "swift", "heavy", "charged"]
AttackKind = Literal["ki", "combo", "wave", "flare", "fall"]

LONGEST_SHOUT = 8  # syllables


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str = about("Set from the entry's key.")
    name: str = about("Shown in the game. Defaults to the id.", min_length=1, max_length=60)
    about: str = about("A line or two for menus and lists.", "")


@dataclass(frozen=True, kw_only=True)
class Named(Entry):
    aliases: tuple[str, ...] = about("Other names that may be typed.", ())


@dataclass(frozen=True, kw_only=True)
class Move(Named):
    """A ki attack, or a technique when it names one."""

    pl: int = number("PL needed to learn and use it. A tenth of it is the energy cost.")
    traits: tuple[Trait, ...] = about("How it must be answered.", ())
    damage: int | None = number("Where its damage starts, if not at the ruleset's figure.", None)
    technique: str = about("The mechanic behind it. Leave out for a ki attack.", "")
    word: str = about("The short word that menus offer for it.", "")
    uses: int | None = number("Uses a match, if it is limited.", None)
    numbers: Mapping[str, int] = about("The technique's own figures.", {})
    colour: str = about("The blast's colour, as '#rrggbb'.", "", pattern=COLOUR)
    abilities: tuple[AbilityId, ...] = about("Abilities that act for this move alone.", ())
    shout: tuple[str, ...] = about(
        "Its syllables. Leave out for some made from its name.", (), max_length=LONGEST_SHOUT
    )


@dataclass(frozen=True, kw_only=True)
class Form(Named):
    """A transformation."""

    multiplier: float = number("What base PL is multiplied by.", least=0.01, most=1000)
    energy_per_turn: int = number("Real energy paid at the start of each own turn.", 0)
    hp_per_turn: int = number("HP paid at the start of each own turn.", 0)
    speed_percent: int = number("Share of speed kept.", 100, most=1000)
    moonlit: bool = about("Needs a tail and a moon, and takes no turn.", False)
    race: str = about("A race that has it without listing it.", "")
    made_of: tuple[FormId, ...] = about("Forms that become this one when combined.", ())
    needs: FormId | None = about("The form that it is learned after, and entered from.", None)
    sprite: str = about("A sprite that replaces the fighter's own.", "")
    wears: str = about("One of `parts`, drawn over the fighter's own figure.", "")
    hair: str = about("Hair colour in this form.", "", pattern=COLOUR)
    aura: str = about("Aura colour in this form.", "", pattern=COLOUR)
    abilities: tuple[AbilityId, ...] = about("Abilities borne while in it.", ())
    favourites: tuple[MoveId, ...] = about("Moves that the AI reaches for while in it.", ())


@dataclass(frozen=True, kw_only=True)
class Item(Named):
    effect: Literal["heal", "see"] | None = about(
        "heal: takes the turn and restores HP and energy. see: stops a flare, and is not used up.",
        None,
    )
    abilities: tuple[AbilityId, ...] = about(
        "Abilities borne while it is held. With a `used` one, it is played and used up.", ()
    )


@dataclass(frozen=True, kw_only=True)
class Sheet(Named):
    """A fighter as the referee knows them."""

    pl: int = number("Power level.")
    hp: int = number("Hit points.", least=1)
    energy: int = number("Pays for moves.")
    speed: int = number("Who goes first, and how long the beats are.")
    intellect: int = about("Lengthens the wind-up.", ge=0, le=1_000_000, alias="int")
    race: str = about("A saiyan has a tail, and Oozaru with it.", "")
    tail: bool = about("Whether they have a tail.", False)
    moves: tuple[MoveId, ...] = about("Ki moves and techniques.", ())
    forms: tuple[FormId, ...] = about("Transformations.", ())
    items: Annotated[Mapping[ItemId, int], WHOLE] = about("How many of each item.", {})
    partner: CharacterId | None = about("Who lends their PL in a fusion.", None)
    regen: int = number("Energy regained at the start of each own turn.", 0)
    copies: int = number("How many of the opponent's best ki moves are copied at the bell.", 0)
    abilities: tuple[AbilityId, ...] = about("Abilities of their own.", ())
    look: Look = about("How they are drawn.", Look())
    personality: Personality = about("How the AI plays them.", Personality())
    roster: bool = about("Whether quick duel offers them from the start.", True)


@dataclass(frozen=True, kw_only=True)
class Reference:
    hp: int = number("Hit points.", least=1)
    energy: int = number("Energy.")
    speed: int = number("Speed.")
    intellect: int = about("Int.", ge=0, le=1_000_000, alias="int")


@dataclass(frozen=True, kw_only=True)
class Ruleset(Entry):
    """Every figure of a fight. Any other ruleset starts as a copy of `standard`."""

    reference: Reference = about("The stats of a character who does not give them.")
    rounds: int = number("Rounds before a match is a tie.", least=1, most=1000)
    away_seconds: int = number("How long a fighter may be away.", least=1)
    count: int = number("Where the count starts.", least=1, most=20)
    flying_count: int = number("Where it starts for a flier.", least=1, most=20)
    speed_step: int = number("Points of speed that change a beat by 1%.", least=1)
    speed_cap: int = number("The most that speed changes a beat, in percent.", most=90)
    windup_ms: int = number("The shortest wind-up.")
    windup_ms_per_int: int = number("What each point of int adds to it.")
    windup_longest_ms: int = number("The longest wind-up.")
    start: int = number("Where a ki attack's damage starts.")
    dodge: int = number("Taken off by a dodge.")
    block: int = number("Taken off by a block.")
    deflect: int = number("Taken off by a deflect.")
    deflect_energy: int = number("Real energy for each deflect.")
    blast: int = number("Taken off by a blast too weak to cancel.")
    blasts: int = number("Blasts against blasts in a match.")
    gap_step: int = number("PL in one step of the gap.", least=1)
    gap_damage: int = number("Damage for each step of the gap.")
    pl_per_energy: int = number("A move's PL for each point that it costs.", least=1)
    burn: int = number("PL burned for each missing point of energy.")
    homing_words: int = number(
        "Dodges that cancel a homing blast, or deflects that return it.", least=1
    )
    homing_deflects: int | None = number(
        "Deflects that return it, in place of `homing_words`.", None, least=1
    )
    cutting_damage: int = number("What a cutting blast must deal to take a tail.")
    wide_dodge: int = number("Taken off by a dodge against a wide blast.")
    swift_beat: int = number("A swift blast's beat, in percent.", least=10, most=1000)
    charged_start: int = number("Where a charged blast starts.")
    strikes: int = number("Strikes in a combo.", least=1, most=12)
    strike: int = number("Damage of a strike that lands.")
    combo_beat: int = number("A combo's beat, in percent.", least=10, most=1000)
    counters: int = number("Counters in a match.")
    finisher_hp: int = number("HP at or below which a fighter can be finished.")
    limits: Mapping[MoveId, int] = about("Uses a match, in place of the move's own.", {})
    defences: Mapping[AttackKind, tuple[str, ...]] = about(
        "Which defences answer each kind of attack."
    )
    heavy_bars: tuple[str, ...] = about("Defences that a heavy blast ignores.")
    paid_takeoff: bool = about(
        "Whether taking off costs a turn's upkeep, burned if need be.", False
    )
    abilities: bool = about("Whether abilities act.", False)
    twist_number: int = number("The number on which an opening or a feint arrives.", 3, least=1)
    opening_strikes: int = number("Strikes that a combo lands when its opening is taken.", 0)
    tells: TellRules | None = about("Leave out for none.", None)
    shouts: ShoutRules | None = about("Leave out for none.", None)
    struggles: StruggleRules | None = about("Leave out, and blasts that meet only cancel.", None)

    @property
    def deflects_to_return(self) -> int:
        return self.homing_deflects or self.homing_words


@dataclass(frozen=True, eq=False)
class Book:
    """Everything that a fighter might name. Later entries hide earlier ones of the same name."""

    moves: Mapping[str, Move]
    forms: Mapping[str, Form]
    items: Mapping[str, Item]
    characters: Mapping[str, Sheet]
    abilities: Mapping[str, "Ability"] = field(default_factory=dict)
    built_in_abilities: frozenset[str] = frozenset()  # those that no pack has touched
