"""Creating a Saiyan: a name, a look, an origin, first moves and perhaps a rank, on one screen."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Static

from game.campaign import creation, ranks
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.encounters.gains import gain_words
from game.campaign.hall_of_fame import Opened
from game.campaign.saiyan import rewards
from game.campaign.saiyan.fighter import LABELS, Saiyan
from game.campaign.state.campaign import CampaignState
from game.rules.definitions import Book
from game.ui.campaign.creation_pictures import Sitter
from game.ui.campaign.hub.board import move_stakes
from game.ui.widgets.demonstration import IN_FLIGHT, SETTLES
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.moving_picture import MovingPicture
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture

UNNAMED = "Radish"
FACE_FROM = 32  # rows in which the sheet has room for a portrait
UNRANKED = "Unranked"
FINISH_FIRST = "Finish a run to open this."


class CreationScreen(Page[CampaignState]):
    """A rank is asked for if any is open, unless `rank` gives it."""

    HELP = "Enter takes each answer, and Esc goes back one. Points to spend come next."
    DEFAULT_CSS = """
    CreationScreen {
        #top { height: 1fr; }
        MovingPicture { width: 1fr; height: 100%; }
        #sheet { width: 25%; min-width: 26; max-width: 44; height: 100%; }
        #face { height: 1fr; margin-bottom: 1; }
        #facts { height: 10; }
        #asking { height: 1; padding: 0 2; }
        #question { width: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
        #steps { width: auto; }
        #answers { height: 8; border-top: solid $line; padding: 0 1; }
        #answers.naming { height: 4; }
        Menu, #answer { width: 34; }
        #stakes { width: 1fr; padding-left: 1; }
        Input { border: round $primary; background: $panel; }
    }
    """
    heading = "A new Saiyan"

    def __init__(
        self, content: CampaignContent, seed: int, opened: Opened, rank: int | None = None
    ) -> None:
        super().__init__()
        self.content, self.seed, self.opened, self.rank = content, seed, opened, rank or 0
        blasts = min(content.economy.start_moves, len(set(creation.first_moves(content))))
        self.questions = ["name", "look", "origin", *("blast" for _ in range(blasts))]
        if opened.rank and rank is None:
            self.questions.append("rank")
        self.answers: list[str] = []  # one for each question so far

    def body(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield MovingPicture(partial(self._sitter([]).alone, "idle"))
            yield Vertical(Picture(id="face"), Static(id="facts"), id="sheet", classes="panel")
        yield Horizontal(Static(id="question"), Static(id="steps"), id="asking")
        with Horizontal(id="answers"):
            with Vertical(id="answer"):
                yield Input(placeholder=UNNAMED, max_length=creation.LONGEST_NAME)
                yield Menu()
            yield Static(id="stakes")

    def on_mount(self) -> None:
        self.set_banner(self.heading, self.content.definition.name)
        self._ask()

    def on_resize(self) -> None:
        self.query_one("#face").display = self.size.height >= FACE_FROM

    @property
    def question(self) -> str:
        return self.questions[min(len(self.answers), len(self.questions) - 1)]

    def _given(self, answers: list[str], question: str) -> list[str]:
        return [a for a, asked in zip(answers, self.questions, strict=False) if asked == question]

    def _state(self, answers: list[str]) -> CampaignState:
        name, look, origin = [*answers, "", "", ""][:3]
        moves, rank = self._given(answers, "blast"), self._given(answers, "rank")
        return creation.new_state(
            self.content, self.seed, name or UNNAMED, look, origin, moves,
            rank=int(rank[0]) if rank else self.rank, later_run=self.opened.later_run,
        )  # fmt: skip

    def _ask(self) -> None:
        if len(self.answers) == len(self.questions):
            self.leave(self._state(self.answers))
            return
        text, choices = self._offered()
        naming, menu, box = self.question == "name", self.query_one(Menu), self.query_one(Input)
        box.display, menu.display = naming, not naming
        self.query_one("#answers").set_class(naming, "naming")
        (box if naming else menu).focus()
        menu.offer(choices, highlight=self.opened.rank if self.question == "rank" else 0)
        self.query_one("#question", Static).update(Content.styled(text, "bold $accent"))
        steps = (
            Content.styled(step, "bold $primary underline" if step == self.question else "$faint")
            for step in dict.fromkeys(self.questions)
        )
        self.query_one("#steps", Static).update(Content(" · ").join(steps))
        if naming:
            self._preview([box.value], self.content.definition.about)

    def _offered(self) -> tuple[str, list[MenuItem]]:
        content = self.content
        if self.question == "look":
            looks = [MenuItem(id.title(), id) for id in content.definition.looks]
            return "What do you look like?", looks or [MenuItem("As you are", "")]
        if self.question == "origin":
            shut = {} if self.opened.later_run else content.later_origins
            origins = content.all_origins.items()
            items = [
                _item(each.say, id, FINISH_FIRST if id in shut else "") for id, each in origins
            ]
            return content.encounters[content.definition.origins].name, items
        if self.question == "blast":
            picked, wanted = self._given(self.answers, "blast"), self.questions.count("blast")
            left = (id for id in creation.first_moves(content) if id not in picked)
            items = [MenuItem(content.book.moves[id].name, id) for id in left]
            return f"Pick a blast ({len(picked) + 1} of {wanted}).", items
        if self.question == "rank":
            return "How hard shall it be?", list(
                map(self._rank_item, range(len(content.ranks) + 1))
            )
        return "What are you called?", []

    def _rank_item(self, rank: int) -> MenuItem:
        below = ranks.title(self.content, rank - 1) if rank > self.opened.rank else ""
        closed = below and f"Finish a run as {below} to open this."
        return _item(ranks.title(self.content, rank) or UNRANKED, str(rank), closed)

    def _stakes(self, id: str) -> str:
        content = self.content
        if self.question == "origin":
            origin = content.all_origins[id]
            gains = gain_words(Campaign(content, self._state(self.answers)), origin.gain)
            return f"{origin.about}\n\nYou start with: {', '.join(gains) or 'nothing more'}."
        if self.question == "blast":
            move = move_stakes(self.game.catalogue, content.rules, content.book.moves[id])
            return f"{move}\nOne cheap blast is good to have."
        if self.question == "rank":
            if not (hardships := content.ranks[: int(id)]):
                return "No hardships."
            *lower, own = hardships
            besides = (
                f"\n\nAnd still: {', '.join(each.hardship for each in lower)}." if lower else ""
            )
            return f"{own.hardship}. {own.about}{besides}"
        return "Looks change nothing in a fight."

    def _sitter(self, answers: list[str]) -> Sitter:
        content, you = self.content, self._state(answers).you
        raised = content.all_origins[you.origin].backdrop if self._given(answers, "origin") else ""
        place = raised or content.worlds[content.definition.worlds[0]].backdrop
        return Sitter(self.game.catalogue, place, content.sheet(you))

    def _preview(self, answers: list[str], stakes: str) -> None:
        """The last of the answers is the one being thought about."""
        content, sitter, picture = (
            self.content,
            self._sitter(answers),
            self.query_one(MovingPicture),
        )
        if self.question == "look":
            picture.play(partial(sitter.among, list(content.definition.looks.values())))
        elif self.question == "blast":
            picture.play(
                partial(sitter.firing, content.book.moves[answers[-1]]), IN_FLIGHT, SETTLES
            )
        elif self.question == "rank":
            picture.play(partial(sitter.at_rank, int(answers[-1]) / len(content.ranks)))
        else:
            picture.play(partial(sitter.alone, "fists" if self.question == "origin" else "idle"))
        self.query_one(Picture).paint(sitter.face)
        self._show_sheet(answers)
        self.query_one("#stakes", Static).update(Content(stakes))

    def _show_sheet(self, answers: list[str]) -> None:
        content, state, sheet = self.content, self._state(answers), self.query_one("#sheet")
        you, before = state.you, dict(state.you.stats)
        you.moves = self._given(answers, "blast")
        if self._given(answers, "origin"):
            rewards.receive(you, content.all_origins[you.origin].gain)
        sheet.border_title = Content(creation.tidy_name(you.name) or UNNAMED)
        sheet.border_subtitle = Content(ranks.title(content, state.rank))
        self.query_one("#facts", Static).update(_facts(content.book, you, before))

    def on_menu_moved(self, event: Menu.Moved) -> None:
        choice = event.choice
        if self.question != "name" and choice in event.menu.choices:
            stakes = f"{choice.closed} {self._stakes(choice.value)}".strip()
            self._preview([*self.answers, choice.value], stakes)

    def on_input_changed(self, event: Input.Changed) -> None:
        if self.question == "name":
            self._show_sheet([event.value])

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.question == "name":
            self.answers.append(creation.tidy_name(event.value) or UNNAMED)
            self._ask()

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        offered = [choice.value for choice in event.menu.choices]
        if self.topmost and event.value in offered:
            self.answers.append(event.value)
            self._ask()

    def action_back(self) -> None:
        if self.answers:
            self.answers.pop()
            self._ask()
        else:
            self.leave()


def _item(label: str, id: str, closed: str) -> MenuItem:
    # Why it is closed is too long for the row, so the stakes give it.
    return MenuItem(label, id, "✗" if closed else "", closed)


def _facts(book: Book, you: Saiyan, before: dict[str, int]) -> Content:
    """A stat that the origin has raised stands out."""
    rows = [
        Content.assemble(
            (f"{label[0].upper() + label[1:]:<8}", "$faint"),
            (f"{you.stats[stat]:,}", "bold $success" if you.stats[stat] > before[stat] else ""),
        )
        for stat, label in LABELS.items()
    ]
    owned = [*(book.moves[id].name for id in you.moves), *(book.items[id].name for id in you.items)]
    return Content("\n").join([*rows, Content(""), *(Content(f"• {name}") for name in owned)])
