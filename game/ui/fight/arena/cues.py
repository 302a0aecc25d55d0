"""Turns what happens in a fight into effects that play for a moment. The rules know of none."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.content.catalogue import Catalogue
from game.content.definitions.effects import VisualEffect
from game.play.count import RunningCount
from game.play.timed_fight import Stage, TimedFight
from game.rules.commands import TYPO, Command
from game.rules.definitions import Form, Sheet
from game.rules.events import (
    AbilityFired,
    CountClosed,
    Event,
    PlanBroken,
    StruggleEnded,
    Transformed,
    TurnSkipped,
    TwistCame,
)
from game.rules.state import Count
from game.ui.art.actors import Motion
from game.ui.art.canvas import rgb
from game.ui.effects.playing import colour_of, effect_for, effect_named, effect_of_move
from game.ui.effects.staging import PLAIN
from game.ui.fight.arena.cameos import called_by

AFTER_A_HIT = 0.6  # seconds for which what follows from a hit waits for it to be seen
BETWEEN_ABILITIES = 0.3
NAME_SHOWN = 1.4
# A defender's motion for each word. Any other is met with a guard.
ANSWERS: dict[str, Motion] = {
    "dodge": "dodge",
    "zanzoken": "dodge",
    "deflect": "deflect",
    "absorb": "fire",
    "blast": "fire",
    "wave": "fire",
}
STRIKES: dict[str, Motion] = {"lp": "lp", "rp": "rp", "lk": "lk", "rk": "rk"}


@dataclass
class Cue:
    seat: int
    effect: VisualEffect
    began: float
    colour: int = PLAIN
    motion: Motion | None = None
    foes_motion: Motion | None = None
    name: str = ""  # of an ability, shown over its bearer
    form: Form | None = None  # that it enters
    ally: Sheet | None = None  # who steps in for it

    @property
    def ends(self) -> float:
        return self.began + max(self.effect.seconds, NAME_SHOWN if self.name else 0)


@dataclass
class Cues:
    """It starts from the fight as it stands, so that a resumed fight replays nothing."""

    catalogue: Catalogue
    timed: TimedFight
    playing: list[Cue] = field(default_factory=list)

    def __post_init__(self) -> None:
        recorded = self.timed.recorded
        self.forms = [side.form for side in recorded.fight.sides]  # as they are shown
        self.answered_with: Command | None = None  # the last move named in this count
        self._events, self._lines = len(recorded.events), len(recorded.log)
        self._count: RunningCount | None = None
        self._countered = False
        self._heard = self._words = self._marks = 0

    def update(self) -> None:
        timed, recorded = self.timed, self.timed.recorded
        events, self._events = recorded.events[self._events :], len(recorded.events)
        lines, self._lines = recorded.log[self._lines :], len(recorded.log)
        for line in lines:
            if line.command and line.seat is not None:
                self.playing += self._of_command(line.seat, line.command)
        if timed.count and recorded.fight.count and timed.stage is Stage.COUNT:
            self.playing += self._of_words(timed.count, recorded.fight.count)
        at = timed.now
        for event in events:
            cues = list(self._of_event(event, at))
            self.playing += cues
            if isinstance(event, CountClosed):
                at += AFTER_A_HIT
            elif cues and isinstance(event, AbilityFired):
                at += BETWEEN_ABILITIES
        self._change_forms()
        self.playing = [cue for cue in self.playing if timed.now < cue.ends]

    def _change_forms(self) -> None:
        """A new form waits for its cue, unless the fight has moved on."""
        timed = self.timed
        self.playing = [cue for cue in self.playing if not self._is_outdated(cue)]
        for seat, side in enumerate(timed.recorded.fight.sides):
            due = [c for c in self.playing if c.seat == seat and c.form and c.began > timed.now]
            if due and timed.stage in (Stage.AFTER, Stage.SHOUT):
                continue
            self.forms[seat] = side.form
            for cue in due:
                cue.began = timed.now

    def _is_outdated(self, cue: Cue) -> bool:
        return bool(cue.form) and cue.form != self.timed.recorded.fight.sides[cue.seat].form

    def _named(self, id: str, otherwise: str = "") -> VisualEffect:
        return effect_named(self.catalogue, id if id in self.catalogue.effects else otherwise)

    def _of_command(self, seat: int, command: Command) -> Iterator[Cue]:
        """A technique that is no attack, or an item."""
        fight, now = self.timed.recorded.fight, self.timed.now
        move = fight.match.book.moves.get(command.subject)
        attacking = fight.count and fight.count.attack.move == move
        if command.verb == "item":
            yield Cue(seat, self._named("item"), now, motion="trick")
        elif move and (ally := called_by(self.catalogue, move)):
            if not fight.count:  # an ally who fires is shown with their blast
                yield Cue(seat, self._named("assist"), now, ally=ally)
        elif move and move.technique and not attacking:
            effect = effect_of_move(self.catalogue, move)
            yield Cue(
                seat,
                effect,
                now,
                colour_of(move),
                None if fight.count or fight.sides[seat].flying else "trick",
            )

    def _of_words(self, running: RunningCount, count: Count) -> Iterator[Cue]:
        if running is not self._count:
            self._count, self.answered_with, self._countered = running, None, False
            self._heard = self._words = self._marks = 0
        seat, now, colour = 1 - count.attack.seat, self.timed.now, colour_of(count.attack.move)
        for heard in running.heard[self._heard :]:
            if heard.refusal or heard.command == TYPO:
                yield Cue(seat, self._named("fumble"), now)
            elif heard.command.subject in self.timed.recorded.match.book.moves:
                self.answered_with = heard.command
        # `counter` is not judged until it is clear that no move's name follows it.
        if not self._countered and (count.counter or "counter" in self.timed.recorded.waiting):
            self._countered = True
            yield Cue(seat, self._named("counter"), now)
        for word, _ in count.words[self._words :]:
            opening = count.twist and count.twist.word == word
            effect = self._named("opening" if opening else word, "word")
            if word in ("blast", "wave"):  # `attacks` draws the answering blast itself
                effect = self._named("word")
            yield Cue(seat, effect, now, colour, "rp" if opening else ANSWERS.get(word, "block"))
        for matched, strike in list(zip(count.marks, count.attack.strikes, strict=False))[
            self._marks :
        ]:
            effect = self._named("parry" if matched else "struck")
            yield Cue(
                seat, effect, now, PLAIN, "block" if matched else "hit", STRIKES[strike.lower()]
            )
        self._heard, self._words, self._marks = (
            len(running.heard),
            len(count.words),
            len(count.marks),
        )

    def _of_event(self, event: Event, at: float) -> Iterator[Cue]:
        seat = event.seat
        match event:
            case Transformed(form=None):
                yield Cue(seat, self._named("revert"), at)
            case Transformed(form=Form() as form):
                effect = effect_for(self.catalogue, "forms", form.id, "transform")
                began = math.inf if self._will_shout(seat) else at
                yield Cue(seat, effect, began, form_colour(form), "power-up", form=form)
            case AbilityFired(changes=[change, *_]):
                kind: str = change.kind
                if kind in ("hp", "energy", "pl"):
                    kind = f"{'gain' if (change.amount or 0) > 0 else 'lose'}-{kind}"
                usual = self._named(kind, "ability").id
                effect = effect_for(self.catalogue, "abilities", event.ability.id, usual)
                yield Cue(change.seat, effect, at, name=event.ability.name)
            case PlanBroken() | TurnSkipped():
                yield Cue(seat, self._named("stagger"), at, motion="hit")
            case TwistCame(twist=twist) if twist.trait:
                attack = self.timed.recorded.fight.count
                yield Cue(attack.attack.seat if attack else seat, self._named("feint"), at)
            case StruggleEnded(damage=0):
                yield Cue(
                    seat, self._named("even-struggle"), at, motion="block", foes_motion="block"
                )

    def _will_shout(self, seat: int) -> bool:
        """Whether an ability has transformed the player, who is about to be asked for the shout."""
        timed = self.timed
        fired = [event for event in timed.happened if isinstance(event, AbilityFired)]
        forced = any(change[:2] == (seat, "form") for event in fired for change in event.changes)
        return forced and seat == timed.player and bool(timed.recorded.match.rules.shouts)


def form_colour(form: Form) -> int:
    return rgb(form.aura) if form.aura else 0xFF6A4A
