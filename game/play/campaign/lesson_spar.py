"""A lesson's exercises, fought live. One that is missed is rewound and thrown again."""

from game.campaign.campaign import Campaign
from game.campaign.definitions.story import Exercise
from game.campaign.encounters import exercises
from game.campaign.encounters.scenes import lesson
from game.campaign.state.campaign import Attempt
from game.play.count import RunningCount
from game.play.dojo import Coach
from game.play.live import LiveFight
from game.play.pace import Pace
from game.play.timed_fight import Stage
from game.rules.commands import PASS, Command, Refused
from game.rules.events import CountClosed
from game.rules.match import FOE, PLAYER
from game.rules.state import Phase
from game.transcripts.recorded_fight import RecordedFight


class NotAskedFor(Refused):
    def __str__(self) -> str:
        return self.reason


class LessonSpar(LiveFight):
    """For the lesson at the head of the agenda. One that was broken off goes on from there."""

    def __init__(self, campaign: Campaign, pace: Pace) -> None:
        content, (scene, choice) = campaign.content, lesson(campaign)
        cast, coach = content.book.characters, campaign.definition.coach
        fighters = campaign.sheet, cast[scene.who or coach], cast[coach]
        match = exercises.spar(content.book, content.rules, *fighters, choice.gain)
        place = scene.backdrop or campaign.world.backdrop
        recorded = RecordedFight(match, campaign.state.day, place=place)
        super().__init__(recorded, Coach((), 0), pace)
        self.exercises, self.tries = choice.exercises, campaign.economy.tries
        self.exercise: Exercise = self.exercises[0]
        earlier = campaign.attempt or Attempt()
        self.done, self.misses = min(earlier.done, len(self.exercises)), earlier.slips
        self.last_answer = ""  # what was heard in the last count
        self._broken_count = earlier  # until the next count takes it up
        if self.done and self.possible:
            recorded.fight = exercises.after(recorded.match, self.exercises[: self.done])
        self._set: tuple[int, int] | None = None  # `done` and `misses` when it was last set
        self._before = recorded.fight

    @property
    def possible(self) -> bool:
        """A pack can change a move so that a lesson's exercises no longer work."""
        return not exercises.flaw(self.recorded.match, self.exercises)

    @property
    def passed(self) -> bool:
        return self.done == len(self.exercises)

    @property
    def earned(self) -> bool:
        """Whether the lesson is learned. One whose exercises cannot be done is not held back."""
        return self.passed or not self.possible

    @property
    def attempting(self) -> bool:
        """Whether `exercise` is still to be answered."""
        return self._set == (self.done, self.misses)

    @property
    def attempt(self) -> Attempt:
        """Where it stands."""
        count, broken = self.count, self._broken_count
        typed, keys, seconds = broken.typed, broken.keys, broken.seconds
        if count and self.stage is Stage.COUNT and self.players_go:
            words = [*(each.text for each in count.heard), *self.recorded.waiting, count.typed]
            typed, keys = " ".join(words), count.keys
            seconds = 0 if count.budget else self.now - count.began
        return Attempt(str(self.pace), self.done, self.misses, typed, keys, seconds)

    def play(self, *commands: Command) -> None:
        asked = self._asked()
        if len(asked) != len(commands) or not exercises.answers(asked, commands):
            raise NotAskedFor("", f"Not that. Type {self.exercise.answer}, then Enter.")
        self.done += 1
        super().play(*commands)

    def _asked(self) -> list[Command]:
        return exercises.meant(self.recorded.fight, PLAYER, self.exercise.answer)

    def _begin_count(self, beats: float) -> RunningCount:
        count = super()._begin_count(beats)
        if self.players_go:
            broken, self._broken_count = self._broken_count, Attempt()
            count.began -= broken.seconds
            count.deadline -= broken.seconds
            for char in broken.typed:
                count.key(char, count.began)
            count.keys = broken.keys
        return count

    def _after_hit(self, hit: CountClosed) -> None:
        if not (hit.seat == PLAYER and self.count and self.attempting):
            return
        self.last_answer = " ".join(each.text for each in self.count.heard)
        said = [each.command for each in self.count.heard if not each.refusal]
        if exercises.answers(self._asked(), said):
            self.done, self.misses = self.done + 1, 0
        else:
            self.misses += 1

    def _carry_on(self) -> None:
        if self.recorded.fight.phase is Phase.TURN and not self.attempting:
            if self.passed or self.misses >= self.tries:
                self._enter(Stage.OVER)
                return
            self._set_exercise()
        waited_for, logged = FOE if self.exercise.attack else PLAYER, len(self.recorded.log)
        while self.recorded.fight.phase is Phase.TURN and self.recorded.fight.actor != waited_for:
            self.recorded.play(self.recorded.fight.actor, PASS)
        # Nobody chose those passes, and a lesson keeps no transcript.
        del self.recorded.log[logged:]
        super()._carry_on()

    def _set_exercise(self) -> None:
        if self.misses:
            self.recorded.fight = self._before
        self._before, self._set = self.recorded.fight, (self.done, self.misses)
        self.exercise = self.exercises[self.done]
        self.foe_turns.foe = Coach(self.exercise.attack, self.done + self.misses)
        self.recorded.taunt(FOE, self.exercise.call)
