"""The dojo: the lesson, and drills with personal bests."""

import random
from collections.abc import Callable

from rich.segment import Segment
from textual.app import ComposeResult
from textual.content import Content

from game.content.definitions.practice import Drill
from game.play.dojo import FINISHER, Practice
from game.play.guidance.glossary import filled
from game.play.pace import UNTIMED, Pace, pace_for
from game.rules.abilities.description import signed
from game.rules.definitions import Sheet
from game.ui.app import FiveCount
from game.ui.dojo.coach import CoachScreen, dojo_scene, drill_picture
from game.ui.dojo.warmup import warm_up_first
from game.ui.fight.screen import FightScreen
from game.ui.widgets.demonstration import demonstrate
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.showcase import Showcase

LESSON = "lesson"


class PracticeScreen(FightScreen):
    """A fight with nothing at stake, so Esc simply leaves."""

    ESCAPE = "Leave"

    def __init__(self, practice: Practice) -> None:
        super().__init__(practice)
        self.practice = practice
        self.left_early = False

    def escape(self) -> None:
        self.left_early = True
        self.leave()

    def explain(self) -> None:
        if self.practice.drill.lesson:
            self.explained.add(self.practice.drill.goal)
        else:
            super().explain()

    def tip(self) -> list[Segment]:
        drill, ink = self.practice.drill, self.game.ink
        if drill.goal == FINISHER and self.chooser and not self.chooser.problem:
            return [ink("Type finisher, then Enter.", ink.palette.gold, True)]
        return super().tip()


def give_lesson(game: FiveCount, then: Callable[[], None], hero: Sheet | None = None) -> None:
    """Each step untimed, then against the clock. Any of them can be skipped."""
    drills = [drill for drill in game.catalogue.drills.values() if drill.lesson]
    untimed = pace_for(game.catalogue, game.settings, UNTIMED)
    has_clock = pace_for(game.catalogue, game.settings) != untimed
    steps = [
        (drill, timed)
        for drill in drills
        for timed in ((False, True) if has_clock and drill.goal != FINISHER else (False,))
    ]

    def introduce(index: int, shortfall: str = "") -> None:
        if index == len(steps):
            text = "That is all you need. New words are explained as they come up."
            game.push_screen(
                CoachScreen("Lesson over", text, [MenuItem("Go and fight")], hero), lambda _: then()
            )
            return
        drill, timed = steps[index]
        if shortfall:
            text = f"Not quite. {shortfall}\n\n{filled(drill, game.catalogue.rules[drill.rules])}"
        elif not timed:
            text = filled(drill, game.catalogue.rules[drill.rules])
            if drill.goal != FINISHER:
                text += "\n\nNo clock yet: you have a budget of keys."
        else:
            text = "Good. Now the same against the clock. Start typing when the prompt turns red."
        choices = [
            MenuItem("Try it", "try"),
            MenuItem("Skip this step", "skip"),
            MenuItem("Leave the lesson"),
        ]
        heading = f"Lesson {drills.index(drill) + 1} of {len(drills)}: {drill.name}"

        def answered(answer: str | None) -> None:
            if answer is None:
                then()
            elif answer == "try":
                attempt(index)
            else:
                introduce(index + 1)

        def ask() -> None:
            game.push_screen(CoachScreen(heading, text, choices, hero), answered)

        if timed:
            warm_up_first(game, ask, hero=hero)
        else:
            ask()

    def attempt(index: int) -> None:
        drill, timed = steps[index]
        pace = pace_for(game.catalogue, game.settings) if timed else untimed
        practice = Practice(game.catalogue, drill, pace, random.getrandbits(32), hero)
        game.push_screen(
            PracticeScreen(practice),
            lambda _: (
                introduce(index + 1) if practice.passed else introduce(index, practice.shortfall)
            ),
        )

    introduce(0)


def shown(drill: Drill, score: int) -> str:
    """Where damage dealt counts, a score is shown as the pupil's lead."""
    return signed(-score) if drill.scores_dealt else f"{score:,}"


class DojoScreen(Page[None]):
    HELP = """
    In a drill Oob throws one kind of attack a few times, and your score is the damage that gets
    through: lower is better. Where you can hit back, it is what you deal less what you take, and
    higher is better. Bests are kept for each pace. Nothing here touches a campaign.
    """
    heading = "Dojo"

    @property
    def pace(self) -> Pace:
        return pace_for(self.game.catalogue, self.game.settings)

    def body(self) -> ComposeResult:
        painter = dojo_scene(self.game.catalogue)
        yield Showcase(Menu(), lambda width, height, _: painter(width, height))

    def on_screen_resume(self) -> None:
        choices = [MenuItem("The lesson", LESSON, "start here")]
        for drill in self.game.catalogue.drills.values():
            if not drill.lesson:
                best = self.game.settings.bests.get(self._key(drill))
                note = "not tried" if best is None else f"best {shown(drill, best)}"
                choices.append(MenuItem(drill.name, drill, note))
        self.query_one(Menu).offer(choices)
        self.query_one(Showcase).make_room_for(self._about(each.value) for each in choices)

    def _key(self, drill: Drill) -> str:
        return f"{drill.id} at {self.pace}"

    def _about(self, drill: Drill | str) -> Content:
        if isinstance(drill, str):
            return Content("Dodge, block, match a combo, counter and finish, in three minutes.")
        aim = "Deal more than you take" if drill.scores_dealt else "Take as little as you can"
        terms = f"{drill.counts} {'rounds' if drill.pupil_attacks else 'attacks'}. {aim}."
        about = filled(drill, self.game.catalogue.rules[drill.rules])
        return Content.assemble(f"{about}\n", (terms, "$accent"))

    def on_menu_moved(self, event: Menu.Moved) -> None:
        catalogue, showcase = self.game.catalogue, self.query_one(Showcase)
        drill = event.choice.value
        showcase.tell(event.choice.label, self._about(drill))
        if drill := next(iter(catalogue.drills.values()), None) if drill == LESSON else drill:
            demonstrate(showcase.picture, drill_picture(catalogue, drill))

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        if event.value == LESSON:
            self.game.remember(lesson_offered=True)
            give_lesson(self.game, lambda: None)
        else:
            warm_up_first(self.game, lambda: self._drill(event.value))

    def _drill(self, drill: Drill) -> None:
        practice = Practice(self.game.catalogue, drill, self.pace, random.getrandbits(32))
        screen = PracticeScreen(practice)
        self.app.push_screen(screen, lambda _: None if screen.left_early else self._score(practice))

    def _score(self, practice: Practice) -> None:
        drill, score, bests = practice.drill, practice.score, self.game.settings.bests
        best = bests.get(self._key(drill))
        text = f"You took {practice.damage_taken:,}"
        if drill.scores_dealt:
            text += f" and dealt {practice.damage_dealt:,}: {shown(drill, score)}"
        if best is None or score < best:
            text += ". A personal best!"
            self.game.remember(bests={**bests, self._key(drill): score})
        else:
            text += f". Your best is {shown(drill, best)}."
        if typing := practice.typing:
            text += f"\n{typing.wpm:.0f} wpm, {typing.accuracy:.0%} accurate, "
            text += f"{typing.words_a_count:.1f} words a count."
        self.on_screen_resume()
        choices = [MenuItem("Again", True), MenuItem("Back to the dojo", False)]
        self.app.push_screen(
            Ask(drill.name, text, choices), lambda again: self._drill(drill) if again else None
        )
