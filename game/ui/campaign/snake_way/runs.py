"""The two typed games: a run on Snake Way, and the chase on the planet."""

from textual.binding import Binding
from textual.strip import Strip

from game.campaign.definitions.snake_way import Road, Way
from game.campaign.snake_way import course, journey, planet
from game.campaign.wording import plural
from game.play.campaign.session import CampaignSession
from game.ui.campaign.page import showing_refusal
from game.ui.campaign.snake_way import running
from game.ui.campaign.snake_way.route import route
from game.ui.campaign.snake_way.run_screen import GO_ON, RunScreen


class RoadRunScreen(RunScreen):
    HELP = """
    Type each word before its obstacle reaches you. One that gets there first costs a footing, and
    with none left you fall. A streak of words with no wrong key wins a footing back.

    A blue word is lost change: type it before the gold one, if you have the time. You keep it
    unless you fall. A wrong key is ignored, so there is nothing to delete. Untimed, every key
    brings the obstacle nearer.

    Esc before your first key walks instead, and after it jumps off. If you quit, the run goes on
    next time from where it stood.
    """
    BINDINGS = [
        Binding("escape", "walk", "Walk instead", key_display="Esc"),
        Binding("escape", "give_up", "Jump off", key_display="Esc"),
        GO_ON,
    ]
    verdict_if_passed, verdict_if_not = "Made it!", "Over the edge."

    def __init__(self, session: CampaignSession, road: Road, way: Way) -> None:
        super().__init__(session, course.for_way(session.campaign, road, way), journey.end_run)
        self.heading, self.road, self.way = f"Snake Way: {way.say}", road, way
        self.painter = running.on_the_road(session, road, way, self.run, self.calm)
        self.began_at = self.campaign.state.stretch

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        begun = self.run.since is not None or self.campaign.attempt is not None
        if action == "walk":
            return not begun and self.ended is None
        return super().check_action(action, parameters)

    def typed(self, char: str, at: float) -> None:
        first = self.run.since is None
        super().typed(char, at)
        if first:
            self.refresh_bindings()

    def action_walk(self) -> None:
        with showing_refusal(self):
            self.session.do(journey.walk_instead)
            self.leave()

    def progress_row(self, width: int) -> Strip:
        covered = self.way.stretches * self.run.done / len(self.run.course.hurdles)
        return route(self.game.ink, self.campaign, width, self.began_at + covered)

    def aside(self) -> str:
        run, notes = self.run, [f" (best {max(self.best_before, self.run.best)})"]
        if run.missed and run.passed is None:
            wind = run.course.second_wind
            notes.append(f"{plural(wind - run.streak % wind, 'clean word')} to a footing")
        if run.picked:
            notes.append(f"+{len(run.picked) * self.road.treat_zeni:,} zeni")
        return "   ".join(notes)


class ChaseScreen(RunScreen):
    HELP = """
    Type each word before its bar runs out, to close the gap. A wrong key is ignored. If you quit,
    the chase goes on next time from where it stood.
    """
    call, verdict_if_passed, verdict_if_not = "After him", "Got him!", "He is away."

    def __init__(self, session: CampaignSession, road: Road) -> None:
        chase = planet.chase_ahead(session.campaign)
        super().__init__(session, course.for_chase(session.campaign, chase), planet.end_chase)
        self.heading = chase.say
        self.painter = running.chasing(session, road.planet, chase, self.run, self.calm)
