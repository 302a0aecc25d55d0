"""Which feats a finished fight wins."""

from collections.abc import Iterable

from game.content.definitions.feats import DeedPattern, Feat, Mode, Result
from game.play.records.deeds import Deed, deeds_in
from game.rules.match import FOE, PLAYER
from game.rules.names import plain
from game.rules.state import Outcome
from game.transcripts.recorded_fight import RecordedFight


def result_of(outcome: Outcome) -> Result:
    return "tied" if outcome.winner is None else "won" if outcome.winner == PLAYER else "lost"


def feats_won(feats: Iterable[Feat], recorded: RecordedFight, mode: Mode) -> list[Feat]:
    deeds = deeds_in(recorded)
    return [feat for feat in feats if _terms_met(feat, recorded, mode) and is_done(feat, deeds)]


def is_done(feat: Feat, deeds: list[Deed]) -> bool:
    """Whether these are the deeds that it asks for."""
    forbidden = any(_happened(pattern, deeds) for pattern in feat.never)
    return not forbidden and all(_happened(pattern, deeds) for pattern in feat.do)


def _terms_met(feat: Feat, recorded: RecordedFight, mode: Mode) -> bool:
    fight, heading, (you, foe) = recorded.fight, recorded.heading, recorded.match.sheets
    return (
        fight.outcome is not None
        and feat.mode in (None, mode)
        and feat.result in (None, result_of(fight.outcome))
        and feat.ending in (None, fight.outcome.reason)
        and feat.foe in (None, foe.id)
        and feat.difficulty in (None, heading.difficulty)
        and (heading.boss or not feat.boss)
        and foe.pl * 100 >= you.pl * feat.foe_pl
        and (feat.rounds_at_most is None or fight.round <= feat.rounds_at_most)
        and (feat.hp_at_most is None or fight.sides[PLAYER].hp <= feat.hp_at_most)
    )


def _happened(pattern: DeedPattern, deeds: list[Deed]) -> bool:
    return sum(_matches(pattern, deed) for deed in deeds) >= pattern.times


def _matches(pattern: DeedPattern, deed: Deed) -> bool:
    return (
        (deed.kind, deed.seat) == (pattern.deed, PLAYER if pattern.by == "you" else FOE)
        and deed.amount >= pattern.amount
        and pattern.attack in (None, *deed.marks)
        and pattern.move in (None, deed.move)
        and plain(pattern.word) in ("", deed.word)
        and pattern.ability in (None, deed.ability)
        and pattern.form in (None, deed.form)
        and pattern.other_form in (None, deed.other_form)
    )
