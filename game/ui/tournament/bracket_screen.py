"""The bracket, on which results come in one by one, and from which each fight begins."""

from rich.segment import Segment
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.strip import Strip

from game.campaign.wording import plural
from game.tournament import announcer, bracket
from game.tournament.definitions import PLACES, ROUNDS
from game.tournament.summary import draw_name
from game.tournament.tournament import Tournament
from game.ui.art.canvas import BLACK, Canvas
from game.ui.fight.abilities import AbilitiesScreen
from game.ui.ink import Ink, wrap
from game.ui.tournament import next_foe, pictures
from game.ui.tournament.bracket_lines import HALF, HalfBracket, Standing
from game.ui.tournament.report import beans_left
from game.ui.widgets.dialogs import Ask
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.moving_picture import FRAME, MovingPicture
from game.ui.widgets.page import Page
from game.ui.widgets.painted import Painted

GO_ON, WITHDRAW = "go on", "withdraw"
REVEAL = 1.8  # seconds in which the draw, or the new results, all appear
LEAST_NOTES, MOST_NOTES = 6, 9  # rows under the bracket
VERBS = {"won": "beat", "tied": "tied with", "lost": "lost to"}
OTHER_NOTES = 3  # of those, kept from the announcer: the foe, their signature, and you
WIDE = 100  # columns


class BracketScreen(Page[str]):
    """Results after the first `rounds_seen` rounds are revealed. With None, the draw is."""

    HELP = """
    Five wins take the title, and one loss ends it. Your path is gold, your next opponent's is red,
    and the others who are still in are blue.

    Each opponent is scaled to your fighter, with the HP and the handicap shown. [b]F2[/] explains
    all of their abilities and yours, with your talents and the rank's hardships.

    Some of your wounds carry over, and a bean that is eaten is gone. Energy comes back in full. A
    tie is fought again. Esc leaves, and the tournament keeps.
    """
    DEFAULT_CSS = """
    BracketScreen #bracket { height: auto; }
    BracketScreen MovingPicture { width: 1fr; height: 100%; }
    BracketScreen #notes { height: 1fr; }
    """
    BINDINGS = [
        Binding("enter", "fight", "Fight", key_display="Enter"),
        Binding("enter", "talent", "Choose a talent", key_display="Enter"),
        Binding("enter", "end", "Continue", key_display="Enter"),
        Binding("f2", "abilities", "Abilities", key_display="F2"),
        Binding("w", "withdraw", "Withdraw", key_display="W"),
    ]

    def __init__(self, tournament: Tournament, rounds_seen: int | None) -> None:
        super().__init__()
        self.tournament, self.state, self.rounds_seen = tournament, tournament.state, rounds_seen
        self.due = "end" if self.state.over else "talent" if tournament.offered else "fight"
        self._began = self.game.clock()
        self._revealed = self.game.settings.reduced_motion or rounds_seen == len(self.state.winners)

    def body(self) -> ComposeResult:
        with Horizontal(id="bracket"):
            yield Painted(id="left")
            yield MovingPicture(self._ring)
            yield Painted(id="right")
        yield Painted(id="notes")

    def on_mount(self) -> None:
        tournament, terms = self.tournament, self.state.terms
        stage = "the results" if self.state.over else f"the {tournament.round_name}"
        aside = f"{tournament.hardships[-1].name} · {draw_name(terms)}"
        self.set_banner(f"{tournament.content.definition.name}: {stage}", aside)
        self._timer = self.set_interval(FRAME, self.tick, pause=self._revealed)

    def on_resize(self) -> None:
        self._paint()

    def tick(self) -> None:
        if self.is_attached and not self._revealed:
            if self.game.clock() - self._began >= REVEAL:
                self._revealed = True
                self._timer.pause()
            self._paint()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("fight", "talent", "end"):
            return action == self.due
        return action not in ("abilities", "withdraw") or not self.state.over

    def action_fight(self) -> None:
        self.leave(GO_ON)

    action_talent = action_end = action_fight

    def action_abilities(self) -> None:
        place = self.tournament.content.definition.backdrop
        self.app.push_screen(AbilitiesScreen(self.tournament.match(), place=place))

    def action_withdraw(self) -> None:
        choices = [MenuItem("Stay in", False), MenuItem("Withdraw", True)]
        asking = Ask("Withdraw?", "It counts as a loss. To stop for now, use Esc instead.", choices)
        self.app.push_screen(asking, lambda sure: self.leave(WITHDRAW) if sure else None)

    def _paint(self) -> None:
        if self.game.too_small:
            return
        ink, width, height = self.game.ink, self.size.width, self.size.height - 2
        spacing = 2 if height >= 2 * HALF - 1 + LEAST_NOTES else 1
        half = HalfBracket(19, 3, spacing) if width >= WIDE else HalfBracket(16, 2, spacing)
        tall, standings = max(half.height, height - MOST_NOTES), self._standings()
        self.query_one("#bracket").styles.height = tall
        above = [Strip([])] * ((tall - half.height) // 2)
        for id, some in (("left", standings[:HALF]), ("right", standings[HALF:])):
            side = self.query_one(f"#{id}", Painted)
            side.styles.width = half.width
            side.show([*above, *half.rows(ink, some, mirrored=id == "right")])
        notes = self._notes(ink, width - 2, height - tall)
        self.query_one("#notes", Painted).show([ink.row(width, [ink(" "), *n]) for n in notes])

    def _standings(self) -> list[Standing]:
        state, palette = self.state, self.game.ink.palette
        share = 1 if self._revealed else (self.game.clock() - self._began) / REVEAL
        results = [
            (round, winner, pairing.other_than(winner))
            for round, winners in enumerate(state.winners)
            for winner, pairing in zip(winners, bracket.pairings(state, round), strict=True)
        ]
        old = sum(round < (self.rounds_seen or 0) for round, _, _ in results)
        shown = results[: old + round((len(results) - old) * share)]
        winners, losers = [each[1] for each in shown], {each[2] for each in shown}
        colours = {}
        if self._revealed and state.over:
            colours[state.winners[-1][0]] = palette.green
        elif self._revealed:
            colours[bracket.opponent(state, self.tournament.round)] = palette.red
        colours[state.place] = palette.gold
        drawn = share * PLACES if self.rounds_seen is None else PLACES
        return [
            Standing(
                self.tournament.fighter(place).name if place < drawn else "",
                winners.count(place),
                place in losers,
                colours.get(place, "") if place < drawn else "",
            )
            for place in range(PLACES)
        ]

    def _ring(self, width: int, height: int, seconds: float) -> Canvas:
        tournament, catalogue = self.tournament, self.game.catalogue
        place, known = tournament.content.definition.backdrop, self._revealed
        if not self.state.over:
            you, foe = tournament.you, tournament.opponent()
            return pictures.face_off(catalogue, place, you, foe, known, width, height, seconds)
        champion = tournament.fighter(self.state.winners[-1][0])
        if not (known or self.state.won):
            return pictures.empty_ring(catalogue, place, width, height)
        ring = pictures.last_standing(catalogue, place, champion, (), True, width, height, seconds)
        ring.centred_label(width / 2, 0, f" {champion.name} ", BLACK, pictures.GOLD)
        return ring

    def _notes(self, ink: Ink, width: int, height: int) -> list[list[Segment]]:
        said: list[list[Segment]] = []
        room = height - OTHER_NOTES - (self.due == "fight")  # the signature matters most then
        for line in self._said():
            rows = [[ink(row, ink.palette.orange)] for row in wrap(line, width)]
            said += rows if len(said) + len(rows) <= room else []
        if self.state.over:
            return [[], *said, *self._results(ink, width)] if self._revealed else []
        foe = []
        if self._revealed:
            name = ink.chip(self.tournament.opponent().name, ink.palette.red)
            foe = [[name, ink("  "), *next_foe.figures(ink, self.tournament)]]
            foe += next_foe.signature(ink, self.tournament, width, height - len(said) - 2)
        spare: list[list[Segment]] = [[] for _ in range(height - len(said) - len(foe) - 1)]
        return [*spare[:1], *said, *foe, *spare[1:], self._your_row(ink)]

    def _results(self, ink: Ink, width: int) -> list[list[Segment]]:
        tournament, state = self.tournament, self.state
        (champion,), (final,) = state.winners[-1], bracket.pairings(state, ROUNDS - 1)
        one, two = (
            tournament.fighter(each).name for each in (champion, final.other_than(champion))
        )
        fights = ", ".join(
            f"{VERBS[bout.verdict]} {tournament.opponent(bout.round).name}"
            f" in {plural(bout.rounds, 'round')}"
            for bout in state.bouts
        )
        yours = wrap(f"You {fights}.", width) if fights else []
        return [[ink(f"{one} beat {two} in the final.", bold=True)], *([ink(row)] for row in yours)]

    def _said(self) -> list[str]:
        tournament, state = self.tournament, self.state
        if state.over:
            return [announcer.latest(tournament)]
        if self.due == "talent":
            upset = announcer.upset(tournament) if self._revealed else ""
            return [announcer.latest(tournament), upset]
        is_news = tournament.ties or not state.bouts
        lines = [announcer.latest(tournament)] if is_news else []
        return [*lines, announcer.billing(tournament)] if self._revealed else lines

    def _your_row(self, ink: Ink) -> list[Segment]:
        tournament, you = self.tournament, self.tournament.you
        talents = ", ".join(talent.name for talent in tournament.held)
        return [
            ink.chip(you.name, ink.palette.gold),
            ink.faint("  HP "),
            ink.bar(tournament.hp / you.hp, 8, ink.palette.green),
            ink(f" {tournament.hp:,}  {beans_left(tournament)}  "),
            ink(talents, ink.palette.blue),
        ]
