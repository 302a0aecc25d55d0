"""A fight's events, retold as the things that each fighter did. Feats are conditions on these."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.definitions.feats import DeedKind
from game.rules import events
from game.rules.damage import sent_back
from game.rules.definitions import Ruleset
from game.rules.saga.struggles import head_start
from game.rules.state import Attack
from game.transcripts.recorded_fight import RecordedFight


class Deed(NamedTuple):
    kind: DeedKind
    seat: int
    amount: int = 0
    marks: tuple[str, ...] = ()  # the attack's kind, traits and origin
    move: str = ""
    word: str = ""
    ability: str = ""
    form: str = ""
    other_form: str = ""


def deeds_in(recorded: RecordedFight) -> list[Deed]:
    fight, deeds = recorded.fight, list(_moves_played(recorded))
    forms, burned = ["", ""], [0, 0]
    tails = [sheet.tail for sheet in recorded.match.sheets]
    for event in recorded.events:
        found = list(_deeds_of(recorded.match.rules, event))
        match event:
            case events.Transformed(form=form):
                forms[event.seat] = form.id if form else ""
            case events.Burned(pl=pl):
                burned[event.seat] += pl
                found.append(Deed("burn", event.seat, burned[event.seat]))
            case events.CountClosed(count=count, damage=damage) if tails[event.seat]:
                deep = damage.total >= recorded.match.rules.cutting_damage
                if deep and "cutting" in count.attack.traits:
                    tails[event.seat] = False
                    found.append(_about("tail", 1 - event.seat, count.attack))
        deeds += [d._replace(form=forms[d.seat], other_form=forms[1 - d.seat]) for d in found]
    if fight.outcome and fight.outcome.reason == "knockout":
        deeds += _knockout(recorded, deeds)
    return deeds


def _moves_played(recorded: RecordedFight) -> Iterator[Deed]:
    for line in recorded.log:
        if line.seat is not None and line.command and line.command.subject:
            if line.command.verb == "item":
                yield Deed("item", line.seat)
            else:
                yield Deed("move", line.seat, move=line.command.subject)


def _deeds_of(rules: Ruleset, event: events.Event) -> Iterator[Deed]:
    seat = event.seat
    match event:
        case events.Attacked(attack=attack):
            syllables = attack.shout[0].times if attack.shout else 0
            yield _about("attack", seat, attack)._replace(amount=syllables)
        case events.CountClosed():
            yield from _deeds_in_count(rules, event)
        case events.StruggleEnded(struggle=struggle, damage=damage) if damage:
            behind = max(0, -head_start(rules, struggle, seat))
            yield Deed("struggle", seat, behind, move=struggle.moves[seat].id)
        case events.Finished(move=move):
            yield Deed("finisher", seat, move=move.id)
        case events.PlanBroken():
            yield Deed("break", 1 - seat)
        case events.Blinded():
            yield Deed("blind", 1 - seat)
        case events.AbilityFired(ability=ability, prize=False):
            yield Deed("ability", seat, ability=ability.id)


def _deeds_in_count(rules: Ruleset, closed: events.CountClosed) -> Iterator[Deed]:
    count, twist = closed.count, closed.count.twist
    defence = _about("word", closed.seat, count.attack)
    if twist and twist.trait:
        defence = defence._replace(marks=(*defence.marks, twist.trait))
    for word, _ in count.words:
        yield defence._replace(word=word)
    if twist and twist.word and count.times(twist.word):
        yield defence._replace(kind="opening", word=twist.word, ability=twist.ability)
    if sent_back(rules, count):
        yield defence._replace(kind="return")
    if closed.damage.total:
        yield defence._replace(kind="hit", seat=1 - closed.seat, amount=closed.damage.total)
    elif not count.met_by and (closed.damage.stopped or not count.attack.blinds):
        yield defence._replace(kind="escape")


def _knockout(recorded: RecordedFight, deeds: list[Deed]) -> list[Deed]:
    """The last hit, unless a turn began after it and so something else, such as poison, did it."""
    turning_points = (events.CountClosed, events.TurnBegan)
    last = next((e for e in reversed(recorded.events) if isinstance(e, turning_points)), None)
    if not isinstance(last, events.CountClosed) or recorded.fight.sides[last.seat].hp:
        return []
    hits = [deed for deed in deeds if deed.kind == "hit"]
    return [hits[-1]._replace(kind="knockout")] if last.damage.total else []


def _about(kind: DeedKind, seat: int, attack: Attack) -> Deed:
    marks = (attack.kind, attack.origin, *attack.traits)
    return Deed(kind, seat, marks=marks, move=attack.move.id if attack.move else "")
