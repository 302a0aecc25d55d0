"""The campaign's talent cards, with the next opponent under them."""

from textual.binding import Binding
from textual.strip import Strip

from game.tournament.tournament import MOST_HELD, Tournament
from game.ui.campaign.training.cards import Cards, boxed
from game.ui.campaign.training.talent_choice import TALL, TalentScreen
from game.ui.fight.abilities import AbilitiesScreen
from game.ui.tournament import next_foe, pictures

FOES_ROWS, FOES_ROWS_WHEN_TALL = 6, 8


class TournamentTalentScreen(TalentScreen):
    HELP = """
    A talent changes how you fight for the rest of the tournament. Talents of one [b]style[/] pull
    the same way, and a card with [b]+[/] works with one that you hold.

    Your next opponent is under the cards, and [b]F2[/] has all of their abilities. Esc goes back to
    the bracket, and the choice keeps.
    """
    TAKING_NONE = "There is no other until your next win."
    BINDINGS = [Binding("f2", "abilities", show=False)]

    def __init__(self, tournament: Tournament) -> None:
        heading = f"Choose a talent for the {tournament.round_name}"
        aside = f"HP {tournament.hp:,} of {tournament.you.hp:,}"
        offered, held = tournament.offered, tournament.held
        super().__init__(heading, tournament.you, offered, held, MOST_HELD, aside)
        self.tournament = tournament
        self._foe: tuple[tuple[int, int], list[Strip]] | None = None  # with the size that it fits

    def action_abilities(self) -> None:
        place = self.tournament.content.definition.backdrop
        self.app.push_screen(AbilitiesScreen(self.tournament.match(), place=place))

    def under_the_cards(self, cards: Cards, width: int, height: int) -> list[Strip]:
        tall = height + 2 >= TALL
        size = width, FOES_ROWS_WHEN_TALL if tall else FOES_ROWS
        if not self._foe or self._foe[0] != size:
            self._foe = size, self._foe_panel(cards, *size)
        held = super().under_the_cards(cards, width, height) if tall and self.held else []
        return [*self._foe[1], *held]

    def _foe_panel(self, cards: Cards, width: int, rows: int) -> list[Strip]:
        ink, tournament, foe = cards.ink, self.tournament, self.tournament.opponent()
        face = pictures.face(cards.catalogue, tournament.content.definition.backdrop, foe, rows)
        room = width - face.width - 2
        text = [next_foe.figures(ink, tournament)]
        text += next_foe.signature(ink, tournament, room - 2, rows - 1)
        text += [[] for _ in range(rows - len(text))]
        inside = [
            Strip.join([picture, ink.row(room, [ink(" "), *words])])
            for picture, words in zip(face.strips(), text, strict=True)
        ]
        return boxed(ink, inside, width, f"Next: {foe.name}", "F2 for more", ink.palette.red)
