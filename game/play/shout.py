"""The window in which the player shouts a move, a syllable at a time (9.3)."""

from dataclasses import dataclass, replace

from game.play.typed_text import ERASERS, edited
from game.rules.attacks import Finisher, Fire
from game.rules.commands import Command, Refused
from game.rules.definitions import Form, Move, Ruleset
from game.rules.engine import step_together, still_choosing
from game.rules.fields import LARGEST
from game.rules.saga.shouts import syllables
from game.rules.state import Fight, Phase


@dataclass
class RunningShout:
    """`commands` are played when it ends. Only a ki attack's shout changes anything."""

    title: str
    syllables: tuple[str, ...]
    commands: tuple[Command, ...] = ()
    most: int = 0  # syllables that can be paid for
    colour: str = ""
    done: int = 0
    typed: str = ""
    slipped: bool = False  # the last key was wrong, and was dropped

    @property
    def counts(self) -> bool:
        return bool(self.commands) and self.commands[-1].verb == Fire.verb

    @property
    def finished(self) -> bool:
        return self.done == (self.most if self.counts else len(self.syllables))

    def key(self, char: str, whole_syllable: bool) -> None:
        """A syllable ends itself, so spaces may be typed or left out."""
        if self.finished or char.isspace():
            return
        wanted, typed = self.syllables[self.done], edited(self.typed, char).casefold()
        if whole_syllable and char not in ERASERS:
            typed = wanted
        self.slipped = not wanted.startswith(typed)
        if typed == wanted:
            self.done, self.typed = self.done + 1, ""
        elif not self.slipped:
            self.typed = typed

    def with_syllables(self, shouted: int) -> tuple[Command, ...]:
        if not self.counts:
            return self.commands
        return (*self.commands[:-1], self.commands[-1]._replace(shout=shouted))


def shout_for(fight: Fight, commands: tuple[Command, ...]) -> RunningShout | None:
    """The shout that goes before the acting fighter's line, if any. Raises `Refused`."""
    rules, book, last = fight.match.rules, fight.match.book, commands[-1]
    if not rules.shouts or fight.phase is not Phase.TURN or last.shout:
        return None
    after, _ = step_together(fight, fight.actor, commands)
    if last.verb == "transform" and not still_choosing(fight, after):
        return replace(transformation(rules, book.forms[last.subject]), commands=commands)
    named = last.attack if last.verb == Finisher.verb else last
    if named is None or named.verb != Fire.verb:
        return None
    move = book.moves[named.subject]
    shout = RunningShout(move.name, syllables(rules, move), commands, colour=move.colour)
    while shout.counts and _can_shout(fight, shout, shout.most + 1):
        shout.most += 1
    return None if shout.finished else shout


def transformation(rules: Ruleset, form: Form) -> RunningShout:
    """A form is shouted as the dearest of moves would be."""
    as_move = Move(id=form.id, name=form.name, pl=LARGEST)
    return RunningShout(form.name, syllables(rules, as_move), colour=form.aura)


def _can_shout(fight: Fight, shout: RunningShout, shouted: int) -> bool:
    try:
        step_together(fight, fight.actor, shout.with_syllables(shouted))
    except Refused:
        return False
    return True
