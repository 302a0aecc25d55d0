"""The screen under the tournament's others: it puts up whatever is due next."""

from functools import partial

from game.content.problems import printable
from game.play.pace import pace_for
from game.play.tournament.content import content_of, known_measure, missing
from game.play.tournament.session import Request, TournamentSession
from game.storage.save_file import DamagedSave
from game.storage.tournament_file import TournamentFile
from game.tournament.definitions import Measure
from game.tournament.state import Career, Terms, TournamentState
from game.tournament.summary import draw_name, summary
from game.transcripts.recorded_fight import RecordedFight
from game.ui.dojo.offers import offer_refit, prepare
from game.ui.fight.records import note_result
from game.ui.fight.report import ReportScreen
from game.ui.fight.saved_fight import SavedFight
from game.ui.tournament.bracket_screen import WITHDRAW, BracketScreen
from game.ui.tournament.ending import EndingScreen
from game.ui.tournament.entry import LAST_ENDING, EntryScreen, first_terms
from game.ui.tournament.report import report_lines
from game.ui.tournament.talent_choice import TournamentTalentScreen
from game.ui.tournament.weigh_in import WeighInScreen
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.saving import SavedGameFlow, from_backup, insist_on_saving


class TournamentFlow(SavedGameFlow[TournamentSession]):
    """Continues the one under way, or starts one: with no questions if `request` has a fighter."""

    def __init__(self, request: Request | None = None) -> None:
        super().__init__()
        self.request = request or Request()
        self._rounds_seen: int | None = None  # on the bracket; None before the draw is
        self._may_resume = True
        self._weighed: dict[str, Measure] = {}  # so that another try begins at once

    async def play(self, session: TournamentSession) -> None:
        self.session, self.saved = session, SavedFight(self, session.fight_file)
        going_on = await self._make_way()
        while going_on:
            await insist_on_saving(self.game, session)
            going_on = await self._next()

    async def opened(self) -> TournamentSession | None:
        game = self.game
        file = self.locks.enter_context(TournamentFile(game.home.tournament))
        file.on_set_aside = lambda kept: game.warn(printable(f"A damaged file is kept as {kept}."))
        career: Career | None
        try:
            career = file.load() or Career()
        except DamagedSave as damage:
            if file.last_good():
                career = await from_backup(game, file, damage, self._in_a_few_words)
            else:
                kept = "There is no good backup. The damaged file is kept either way."
                text = f"{printable(str(damage))}\n\n{kept}"
                choices = [MenuItem("Leave it alone"), MenuItem("Start afresh", Career(), "rank 1")]
                career = await self.show(Ask("A damaged save", text, choices))
        return TournamentSession(game.catalogue, file, career, game.wall_clock) if career else None

    def _in_a_few_words(self, career: Career) -> str:
        if state := career.under_way:
            return self._name_of(state)
        return f"no tournament under way, and {career.titles:,} won"

    def _name_of(self, state: TournamentState) -> str:
        you = self.game.catalogue.characters.get(state.terms.you)
        name, terms = you.name if you else state.terms.you, state.terms
        return f"{name} at fight {state.wins + 1}, rank {terms.rank}, {draw_name(terms)}"

    async def _make_way(self) -> bool:
        """Ask about a saved tournament that cannot go on, or is not the one asked for."""
        session, state = self.session, self.session.career.under_way
        if not state:
            return True
        self._rounds_seen = len(state.winners)
        give_up = MenuItem("Give it up", True, "it counts as a loss")
        if gone := missing(self.game.catalogue, state):
            text = (
                f"Your tournament ({self._name_of(state)}) needs content that is missing:"
                f" {', '.join(gone)}. Put its pack back to go on."
            )
            asking = Ask("Missing content", text, [MenuItem("Leave it alone"), give_up])
        elif not self.request.allows(state.terms):
            text = f"You asked for a new tournament, but one is under way: {self._name_of(state)}."
            asking = Ask("One at a time", text, [MenuItem("Carry on with it", False), give_up])
        else:
            self.request = Request()
            return True
        answer: bool | None = await self.show(asking)
        if answer:
            session.abandon()
        else:
            self.request = Request()
        return answer is not None

    @property
    def _has_ending(self) -> bool:
        state = self.session.career.latest
        return bool(state and state.over and not missing(self.game.catalogue, state))

    async def _next(self) -> bool:
        """Show a screen or two, and act on the answer. False when the player leaves."""
        career = self.session.career
        if career.under_way:
            return await self._next_round()
        if career.latest and self._has_ending and not career.latest.ending_seen:
            return await self._ending()
        return await self._enter()

    async def _enter(self) -> bool:
        game, career, request = self.game, self.session.career, self.request
        content, self.request = content_of(game.catalogue), Request()
        terms = first_terms(game.catalogue, career, request)
        if not request.you:
            entry = EntryScreen(content, career, terms, request.seed is not None, self._has_ending)
            chosen: Terms | str | None = await self.show(entry)
            if not isinstance(chosen, Terms):
                return chosen == LAST_ENDING and await self._ending()
            terms = chosen
        measure = known_measure(game.catalogue, terms.you) or self._weighed.get(terms.you)
        if measure := measure or await self.show(WeighInScreen(content, terms.you)):
            self._weighed[terms.you] = measure
            self.session.begin(terms, measure)
            self._rounds_seen = None
        return True

    async def _next_round(self) -> bool:
        session, tournament = self.session, self.session.tournament
        may_resume, self._may_resume = self._may_resume and not tournament.offered, False
        if may_resume and await self.saved.under_way(tournament.fight_seed):
            await self._fight()
            return True
        answer = await self._show_bracket()
        if answer == WITHDRAW:
            session.withdraw()
        elif answer and tournament.offered:
            if pick := await self.show(TournamentTalentScreen(tournament)):
                session.take(pick.talent)
        elif answer:
            await self._fight()
        return answer is not None

    async def _show_bracket(self) -> str | None:
        tournament = self.session.tournament
        seen, self._rounds_seen = self._rounds_seen, len(tournament.state.winners)
        answer: str | None = await self.show(BracketScreen(tournament, seen))
        return answer

    async def _fight(self) -> None:
        session, saved = self.session, self.saved
        recorded = await saved.fight(session.tournament.fight_seed, self._begin_fight)
        session.settle(recorded, saved.typing.wpm if saved.typing else 0)
        if session.tournament.state.over:
            self._print_on_exit()
        report = ReportScreen(recorded, saved.typing, report_lines(session.tournament))
        report.feats = note_result(self.game, recorded, "tournament", saved.typing).feats
        await self.show(report)
        if session.career.under_way:
            await self.until(offer_refit)

    async def _begin_fight(self) -> RecordedFight:
        await self.until(partial(prepare, hero=self.session.tournament.you))
        return self.session.new_fight(pace_for(self.game.catalogue, self.game.settings))

    async def _ending(self) -> bool:
        session, tournament = self.session, self.session.tournament
        self._print_on_exit()
        if self._rounds_seen not in (None, len(tournament.state.winners)):
            await self._show_bracket()
        session.note_ending_seen()
        return bool(await self.show(EndingScreen(tournament)))

    def _print_on_exit(self) -> None:
        text = "\n".join(summary(self.session.tournament))
        if text not in self.game.parting_words:
            self.game.parting_words.append(text)
