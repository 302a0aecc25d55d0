"""The fight screen at the end of a lesson, with the master saying what to type."""

from rich.segment import Segment

from game.campaign.campaign import plural
from game.play.campaign.lesson_spar import Tuition
from game.play.campaign.session import Journey
from game.play.guidance.tips import READING_TIME
from game.ui.fight.screen import FightScreen
from game.ui.ink import clip


class TuitionScreen(FightScreen):
    HELP = """
    Your master is teaching you a technique. Type what the line above the prompt asks for: on
    your turn with Enter after it, and against an attack while the count runs.

    A missed count is thrown again, a few times. If you still miss, or give up with [b]Esc[/],
    the lesson takes one more day. If you quit, it goes on next time from where it stood.
    """
    ESCAPE = "Give up"

    def __init__(self, journey: Journey, tuition: Tuition) -> None:
        super().__init__(tuition)
        self.journey, self.tuition = journey, tuition
        self._step = journey.tale.step

    def advance(self) -> None:
        super().advance()
        self._note_attempt(leaving=False)

    def on_unmount(self) -> None:
        self._note_attempt(leaving=True)

    def _note_attempt(self, leaving: bool) -> None:
        if self.journey.tale.step is self._step:  # or else its result is already in
            self.journey.note_attempt(self.tuition.attempt, leaving)

    def escape(self) -> None:
        if not (self.chooser and self.chooser.back()):
            self.leave()
        self.live.changes += 1

    def explain(self) -> None:
        answer = self.tuition.exercise.answer
        self._first_tip = f"When the count begins, type: {answer}. End each word with Space."
        self.live.until += READING_TIME

    def tip(self) -> list[Segment]:
        tuition, ink = self.tuition, self.game.ink
        colours, exercise = ink.palette, tuition.exercise
        if self.live.notice or (self.chooser and self.chooser.problem):
            return super().tip()
        if tuition.attempting:
            call = clip(f'"{exercise.call}"', self.size.width - len(exercise.answer) - 11)
            number = ink.faint(f"{tuition.done + 1}/{len(tuition.exercises)} ")
            return [number, ink(f"{call} ", colours.gold), ink.chip(exercise.answer, colours.gold)]
        if not tuition.misses:
            return [ink("✓ That's it.", colours.green, True)]
        left = tuition.tries - tuition.misses
        again = f"{plural(left, 'chance')} left." if left else "Come back tomorrow."
        return [ink(f"✗ That needed: {exercise.answer}. {again}", colours.red, True)]
