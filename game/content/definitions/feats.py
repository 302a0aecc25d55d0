"""Feats: conditions on a finished fight."""

from dataclasses import dataclass
from typing import Annotated, Literal

from game.rules.definitions import AttackKind, Entry, Trait
from game.rules.fields import AbilityId, CharacterId, FormId, MoveId, Ref, about, number
from game.rules.state import Ending

Mode = Literal["duel", "campaign", "tournament"]
Result = Literal["won", "lost", "tied"]
DeedKind = Literal[
    "attack", "hit", "knockout", "finisher", "word", "escape", "return", "opening", "struggle",
    "break", "tail", "blind", "burn", "move", "item", "ability",
]  # fmt: skip
AttackMark = Literal[AttackKind, Trait, "counter", "returned", "assist", "struggle", "southpaw"]


@dataclass(frozen=True, kw_only=True)
class DeedPattern:
    """Something done in a fight. Every field that is given must match."""

    deed: DeedKind = about(
        "attack: one is declared. hit: it does damage. knockout: that ends the fight. word: a"
        " defence is in. escape: an attack does nothing. return: it is sent back. opening: one is"
        " taken. struggle: one is won. break: the other's plan is spoiled. tail: theirs is cut."
        " blind: they are blinded. burn: PL is burned. move: one is played on a turn. item: one"
        " is used up."
    )
    by: Literal["you", "foe"] = about("Who does it.", "you")
    times: int = number("How often, at least.", 1, least=1)
    amount: int = number(
        "The least that counts: an attack's syllables, a hit's damage, the syllables by which a"
        " struggle began behind, or the PL burned so far.",
        0,
    )
    attack: AttackMark | None = about("The attack's kind, trait or origin.", None)
    move: MoveId | None = about("The move played, or defended against.", None)
    word: str = about("The word typed, such as `block`, or an opening's.", "")
    ability: AbilityId | None = about("The ability that fired.", None)
    form: FormId | None = about("The form that the doer is in.", None)
    other_form: FormId | None = about("The form that the other fighter is in.", None)


@dataclass(frozen=True, kw_only=True)
class Feat(Entry):
    """Won, once, by a finished fight that meets every field given. `about` says what to do."""

    hint: str = about("How one might go about it.", "")
    mode: Mode | None = about("Where it must be done. Leave out for anywhere.", None)
    result: Result | None = about("How the fight must end for the player.", None)
    ending: Ending | None = about("What must end it.", None)
    foe: CharacterId | None = about("Whom it must be against.", None)
    boss: bool = about("Whether the foe must be a campaign's boss.", False)
    difficulty: Annotated[str, Ref("difficulties")] | None = about("The foe's level.", None)
    foe_pl: int = number("The foe's least PL at the bell, in percent of the player's.", 0)
    rounds_at_most: int | None = number("The round by which it must be over.", None, least=1)
    hp_at_most: int | None = number("The most HP that the player may have left.", None)
    do: tuple[DeedPattern, ...] = about("What must all have happened.", ())
    never: tuple[DeedPattern, ...] = about("What must not have.", ())
