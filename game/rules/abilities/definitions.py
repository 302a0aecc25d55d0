"""What an ability is made of. The loader fills these from YAML."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Literal

from game.rules.definitions import LONGEST_SHOUT, AttackKind, Entry, Trait
from game.rules.fields import (
    LARGEST,
    PERCENTAGE,
    SIGNED,
    AbilityId,
    FormId,
    MoveId,
    Percent,
    Ref,
    about,
    number,
)

Trigger = Literal["start", "turn", "hits", "hurt", "untouched", "used", "defends"]
Feint = Literal["homing", "cutting", "piercing", "wide", "heavy"]
GainedTrait = Literal[Feint, "swift"]
Amount = int | Percent
SignedAmount = Annotated[Amount, SIGNED]
Bonus = Annotated[int, SIGNED]
Scale = Annotated[int, PERCENTAGE]
AbilityOrFormId = Annotated[str, Ref("abilities or forms")]

LEAST_BEAT, MOST_BEAT = 10, 1000


def resolved(amount: Amount, whole: int) -> int:
    """The amount as a number. A percentage of `whole` rounds toward 0."""
    if isinstance(amount, int):
        return amount
    percent = int(amount.removesuffix("%"))
    size = whole * abs(percent) // 100
    return -size if percent < 0 else size


@dataclass(frozen=True, kw_only=True)
class FighterTest:
    """What must be true of one fighter. It holds when all of its parts do."""

    hp_at_most: Amount | None = about("HP, or a percentage of the maximum.", None)
    hp_at_least: Amount | None = about("HP, or a percentage of the maximum.", None)
    energy_at_most: Amount | None = about("Energy, or a percentage of the maximum.", None)
    energy_at_least: Amount | None = about("Energy, or a percentage of the maximum.", None)
    round_at_least: int = number("The first round in which it holds.", 1)
    every: int = number("It holds in that round, and then once in this many.", 1, least=1)
    race: str = about("The fighter's race.", "")
    tail: bool | None = about("Whether they have a tail at this moment.", None)
    attack: Literal[AttackKind, Trait, "counter", "struggle"] | None = about(
        "The kind of the attack in hand, one of its traits, a counter, or a struggle's beam.", None
    )
    has: tuple[AbilityOrFormId, ...] = about("Abilities borne, or the form that they are in.", ())
    lacks: tuple[AbilityOrFormId, ...] = about("Abilities not borne, and forms not in.", ())
    flying: bool | None = about("Whether they are in the air.", None)


@dataclass(frozen=True, kw_only=True)
class Requirement(FighterTest):
    """An ability's `if`: what must be true of its bearer, and of their opponent."""

    foe: FighterTest | None = about("The same parts, for the opponent.", None)
    move: MoveId | None = about("The move behind the attack in hand.", None)
    shouted_at_least: int = number("Syllables shouted with that attack.", 0, most=LONGEST_SHOUT)
    shouted_at_most: int | None = number("Syllables shouted with it.", None, most=LONGEST_SHOUT)
    damage_at_least: int = number("What it dealt, once its count has closed.", 0)
    typed: Mapping[str, int] = about(
        "Words, and how many of each that count held at least. `match` and `opening` count too.", {}
    )

    @cached_property
    def minds_the_attack(self) -> bool:
        """Whether it asks about an attack's move, shout or count."""
        shout = self.shouted_at_least or self.shouted_at_most is not None
        return bool(self.move or shout or self.damage_at_least or self.typed)


@dataclass(frozen=True, kw_only=True)
class Assist:
    """A blast from someone outside the fight. It has its own count, and takes nobody's turn."""

    by: str = about("Who fires it.", min_length=1, max_length=30)
    move: MoveId = about("A ki move.")
    damage: int | None = number("Where it starts, if not at the ruleset's figure.", None)


@dataclass(frozen=True, kw_only=True)
class Effect:
    """One step of an ability's `do`. Several parts in one step run in the order below."""

    to: Literal["self", "foe"] = about("Whom it acts on: the bearer, or the opponent.", "self")
    hp: SignedAmount | None = about("Added to HP. A percentage is of the maximum.", None)
    energy: SignedAmount | None = about("Added to energy. A percentage is of the maximum.", None)
    pl: SignedAmount | None = about(
        "Added to PL for the match, after any form. A percentage is of base PL.", None
    )
    remove: AbilityId | None = about("Takes an ability away.", None)
    give: AbilityId | None = about("Lends an ability. Giving it again renews it.", None)
    turns: int | None = number(
        "How many of the receiver's coming turns `give` lasts. Leave out for the match.",
        None,
        most=1000,
    )
    form: FormId | None = about("Enters this form, free, known or not.", None)
    stun: int | None = number(
        "How many of their coming turns are skipped.", None, least=1, most=1000
    )
    copy: Literal["last"] | None = about("Learns the last ki move that the other fired.", None)
    learn: MoveId | None = about("Learns this ki attack, for the match.", None)
    forget: MoveId | None = about("Loses this ki attack, if it was learned in the match.", None)
    stagger: bool = about("Wrong-foots them for a turn, and breaks what they gather.", False)
    assist: Assist | None = about("An ally fires at their opponent. Once a turn at most.", None)
    struggle: MoveId | None = about(
        "They fire this, free, and the other's dearest blast meets it. Once a turn at most.", None
    )
    say: str = about("A line for the log.", "", max_length=200)


@dataclass(frozen=True, kw_only=True)
class Modifiers:
    """Figures that change while an ability is borne."""

    damage_dealt: Bonus = number("Added to the bearer's attacks, with the gap.", 0, least=-LARGEST)
    damage_taken: Bonus = number("Added to attacks on the bearer, with the gap.", 0, least=-LARGEST)
    dodge: Bonus = number("Added to what each dodge takes off.", 0, least=-LARGEST)
    block: Bonus = number("Added to what each block takes off.", 0, least=-LARGEST)
    deflect: Bonus = number("Added to what each deflect takes off.", 0, least=-LARGEST)
    shout: Bonus = number("Added to what each shouted syllable adds.", 0, least=-LARGEST)
    struggle: Bonus = number("Added to the bearer's points in a struggle.", 0, least=-LARGEST)
    cost: Scale = number("Percent of a move's usual energy cost.", 100, most=1000)
    beat: Scale = number(
        "Percent of the bearer's beat. More is slower, and so easier.",
        100,
        least=LEAST_BEAT,
        most=MOST_BEAT,
    )


@dataclass(frozen=True, kw_only=True)
class Opening:
    """A word that appears partway through the count of the bearer's attack."""

    word: str = about("What the defender types.", min_length=1, max_length=12)
    do: tuple[Effect, ...] = about(
        "The prize. It acts on the defender, or with `to: foe` the attacker."
    )
    found: bool = about("The bearer finds it in an attack on them that has no other twist.", False)


@dataclass(frozen=True, kw_only=True)
class Ability(Entry):
    """Something that a fighter does or suffers: a signature, a phase, a status, a passive."""

    when: Trigger | None = about("When `do` runs. Leave out if it only modifies.", None)
    only_if: Requirement | None = about("What must hold for any of it to act.", None, alias="if")
    uses: int | None = number("How many times a match it can fire.", None)
    do: tuple[Effect, ...] = about("One effect or a list, run in order.", ())
    modify: Modifiers = about("Figures that it changes while borne.", Modifiers())
    words: Mapping[str, int] = about("New words for the count, and what each takes off.", {})
    forbids: tuple[str, ...] = about("Words, moves, forms and items that are refused.", ())
    opening: Opening | None = about("Leaves the bearer's attack open to a word.", None)
    feint: Literal[Feint, "southpaw"] | None = about(
        "A trait that the bearer's blast gains partway through, or a combo's change of sides.", None
    )
    cue: str = about("What the wind-up shows before that opening or feint.", "", max_length=44)
    vanish_ms: int = number(
        "The bearer's combos are shown this much longer, then vanish for the count.", 0, most=20_000
    )
    fires_blind: int | None = number(
        "Blinded while gathering, the bearer keeps the turn, and its attack loses this much.", None
    )
    traits: tuple[GainedTrait, ...] = about("Traits that the bearer's blasts gain.", ())
    sprite: str = about("A figure or sprite that the bearer is drawn as, whatever `if` says.", "")

    @property
    def twists(self) -> bool:
        return bool(self.opening or self.feint)

    @property
    def finds_openings(self) -> bool:
        return bool(self.opening and self.opening.found)

    @cached_property
    def shapes_counts(self) -> bool:
        """Whether it can change an attack's damage, or how it is answered."""
        figures = replace(self.modify, cost=100, shout=0, struggle=0)
        return bool(figures != Modifiers() or self.words or self.forbids or self.vanish_ms)

    @property
    def effects(self) -> tuple[Effect, ...]:
        """Its own, and its opening's."""
        return (*self.do, *self.opening.do) if self.opening else self.do

    @property
    def count_words(self) -> tuple[str, ...]:
        return (*self.words, self.opening.word) if self.opening else tuple(self.words)
