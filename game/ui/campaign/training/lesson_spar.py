"""The fight screen at the end of a lesson, with the master saying what to type."""

from rich.segment import Segment

from game.campaign.wording import plural
from game.play.campaign.lesson_spar import LessonSpar
from game.play.campaign.session import CampaignSession
from game.play.guidance.tips import READING_TIME
from game.ui.fight.screen import FightScreen
from game.ui.ink import clip


class LessonSparScreen(FightScreen):
    HELP = """
    Your master is teaching you a technique. Type what the line above the prompt asks for: on
    your turn with Enter after it, and against an attack while the count runs.

    A missed count is thrown again, a few times. If you still miss, or give up with [b]Esc[/],
    the lesson takes one more day. If you quit, it goes on next time from where it stood.
    """
    ESCAPE = "Give up"

    def __init__(self, session: CampaignSession, spar: LessonSpar) -> None:
        super().__init__(spar)
        self.session, self.spar = session, spar
        self._step = session.campaign.step

    def advance(self) -> None:
        super().advance()
        self._note_attempt(leaving=False)

    def on_unmount(self) -> None:
        self._note_attempt(leaving=True)

    def _note_attempt(self, leaving: bool) -> None:
        if self.session.campaign.step is self._step:  # or else its result is already in
            self.session.note_attempt(self.spar.attempt, leaving)

    def escape(self) -> None:
        if not (self.chooser and self.chooser.back()):
            self.leave()
        self.live.changes += 1

    def explain(self) -> None:
        answer = self.spar.exercise.answer
        self._first_tip = f"When the count begins, type: {answer}. End each word with Space."
        self.live.until += READING_TIME

    def tip(self) -> list[Segment]:
        spar, ink = self.spar, self.game.ink
        colours, exercise = ink.palette, spar.exercise
        if self.live.notice or (self.chooser and self.chooser.problem):
            return super().tip()
        if spar.attempting:
            call = clip(f'"{exercise.call}"', self.size.width - len(exercise.answer) - 11)
            number = ink.faint(f"{spar.done + 1}/{len(spar.exercises)} ")
            return [number, ink(f"{call} ", colours.gold), ink.chip(exercise.answer, colours.gold)]
        if not spar.misses:
            return [ink("✓ That's it.", colours.green, True)]
        left = spar.tries - spar.misses
        again = f"{plural(left, 'chance')} left." if left else "Come back tomorrow."
        heard = f"You said: {clip(spar.last_answer, 20)}." if spar.last_answer else "Too slow."
        return [ink(f"✗ That needed: {exercise.answer}. {heard} {again}", colours.red, True)]
