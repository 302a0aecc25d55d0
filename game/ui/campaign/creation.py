"""Creating a Saiyan: a name, a look, an origin and first moves, on one screen."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Input, Static

from game.campaign import creation
from game.campaign.campaign import Campaign
from game.campaign.content import CampaignContent
from game.campaign.encounters.gains import gain_words
from game.campaign.state import CampaignState
from game.ui.campaign.hub.board import move_stakes
from game.ui.campaign.page import STYLES
from game.ui.widgets.menu import Menu, MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene

UNNAMED = "Radish"
QUESTIONS = ("name", "look", "origin", "move")


class CreationScreen(Page[CampaignState]):
    HELP = "Enter takes each answer, and Esc goes back one. Points to spend come next."
    CSS_PATH = STYLES
    heading = "A new Saiyan"

    def __init__(self, content: CampaignContent, seed: int) -> None:
        super().__init__()
        self.content, self.seed = content, seed
        self.answers: list[str] = []  # the name, the look, the origin, then each move

    def body(self) -> ComposeResult:
        yield Picture(id="stage")
        yield Static(id="text")
        with Horizontal(id="answers"):
            with Vertical(id="answer"):
                yield Input(placeholder=UNNAMED, max_length=creation.LONGEST_NAME)
                yield Menu()
            yield Static(id="stakes")

    def on_mount(self) -> None:
        self._ask()

    @property
    def question(self) -> str:
        return QUESTIONS[min(len(self.answers), len(QUESTIONS) - 1)]

    def _state(self, answers: list[str]) -> CampaignState:
        name, look, origin = [*answers, "", "", ""][:3]
        moves = answers[3:]
        return creation.new_state(self.content, self.seed, name or UNNAMED, look, origin, moves)

    def _ask(self) -> None:
        content, picked = self.content, self.answers[3:]
        moves = [content.book.moves[id] for id in creation.first_moves(content) if id not in picked]
        wanted = content.economy.start_moves
        if self.question == "move" and (len(picked) == wanted or not moves):
            self.leave(self._state(self.answers))
            return
        text, choices = "What are you called?", []
        if self.question == "look":
            text = "What do you look like?"
            choices = [MenuItem(id.title(), id) for id in content.definition.looks]
            choices = choices or [MenuItem("As you are", "")]
        elif self.question == "origin":
            text = content.encounters[content.definition.origins].name
            choices = [MenuItem(each.say, id) for id, each in creation.origins(content).items()]
        elif self.question == "move":
            text = f"Pick a blast ({len(picked) + 1} of {wanted}). A cheap one is good to have."
            choices = [MenuItem(move.name, move.id) for move in moves]
        naming, menu, box = self.question == "name", self.query_one(Menu), self.query_one(Input)
        box.display, menu.display = naming, not naming
        (box if naming else menu).focus()
        menu.offer(choices, highlight=0)
        self.query_one("#text", Static).update(Content.styled(text, "bold $accent"))
        self.set_banner(self.answers[0] if self.answers else self.heading, content.definition.name)
        self._preview(self.answers, content.definition.about if naming else "")

    def _preview(self, answers: list[str], stakes: str) -> None:
        sheet = self.content.sheet(self._state(answers).you)
        place = self.content.worlds[self.content.definition.worlds[0]].backdrop
        self.query_one(Picture).paint(scene(self.game.catalogue, place, [sheet]))
        self.query_one("#stakes", Static).update(Content(stakes))

    def on_menu_moved(self, event: Menu.Moved) -> None:
        content, id, stakes = self.content, event.choice.value, "Looks change nothing in a fight."
        if self.question == "name" or event.choice not in event.menu.choices:
            return
        if self.question == "origin":
            origin = creation.origins(content)[id]
            gains = gain_words(Campaign(content, self._state(self.answers)), origin.gain)
            stakes = f"{origin.about}\n\nYou start with: {', '.join(gains) or 'nothing more'}."
        elif self.question == "move":
            stakes = move_stakes(self.game.catalogue, content.rules, content.book.moves[id])
        self._preview([*self.answers, id], stakes)

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.question == "name":
            self.answers.append(creation.tidy_name(event.value) or UNNAMED)
            self._ask()

    def on_menu_chosen(self, event: Menu.Chosen) -> None:
        offered = [choice.value for choice in event.menu.choices]
        if self.topmost and event.value in offered and event.value not in self.answers[3:]:
            self.answers.append(event.value)
            self._ask()

    def action_back(self) -> None:
        if self.answers:
            self.answers.pop()
            self._ask()
        else:
            self.leave()
