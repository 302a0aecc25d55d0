"""Paces, and the drills of the lesson and the dojo."""

from dataclasses import dataclass
from typing import Annotated

from game.rules.definitions import Entry
from game.rules.fields import CharacterId, Ref, about, number


@dataclass(frozen=True, kw_only=True)
class PaceRule(Entry):
    """The figures behind one of the three paces. Each pace reads only its own."""

    beat: float = number("classic: seconds a beat.", 1, least=0.05, most=60)
    keys_per_beat: float = number("untimed: keys allowed for each beat.", 1, least=1, most=100)
    keys: float = number("fitted: keys that a count should have room for.", 1, least=1, most=500)
    reaction: float = number("fitted: seconds allowed before the first key.", 0, most=60)
    usual_wpm: float = number("fitted: the speed assumed without a warm-up.", 1, least=1, most=500)
    warmup_seconds: int = number("fitted: how long the warm-up lasts.", 1, least=1, most=600)
    warmup_words: tuple[str, ...] = about("fitted: what the warm-up asks for, in turn.", ())
    refit_fights: int = number("fitted: fights in a row that prompt a re-fit.", 1, least=1)
    refit_percent: int = number("fitted: how far off the fit each must be.", 0)


@dataclass(frozen=True, kw_only=True)
class Drill(Entry):
    """A practice fight: the coach repeats one attack, and the pupil answers it."""

    pupil: CharacterId = about("The player's sheet.")
    coach: CharacterId = about("Who attacks.")
    attack: tuple[str, ...] = about("What the coach types each turn; `combo` rolls one.", ("pass",))
    counts: int = number("How many attacks it lasts.", 1, least=1, most=20)
    lesson: bool = about("Whether it is a step of the lesson, and not a dojo drill.", False)
    goal: str = about("lesson: the defence to show, or `finisher`.", "")
    times: int = number("lesson: how many of them pass the step.", 1, least=1)
    coach_hp: int | None = number("The coach's HP at the bell.", None, least=1)
    rules: Annotated[str, Ref("rules")] = about("The ruleset that it is fought under.", "standard")
    pupil_attacks: bool = about("Whether the pupil has turns too. `counts` is then rounds.", False)
    scores_dealt: bool = about("Whether damage dealt is scored, as well as damage taken.", False)
    pushes: tuple[int, ...] = about("The coach's syllables in each struggle, in turn.", ())
