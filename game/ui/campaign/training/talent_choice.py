"""Choosing a talent, and the one that it replaces. It needs a sheet, and no campaign."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.strip import Strip

from game.campaign.definitions.training import Talent
from game.campaign.saiyan.synergy import combinations
from game.play.guidance.glossary import explain
from game.play.guidance.talent_words import talent_words
from game.rules.definitions import Sheet
from game.ui.art.actors import actor_of
from game.ui.campaign.training.cards import POSED, Cards, boxed
from game.ui.campaign.training.held_talents import HeldTalents
from game.ui.campaign.training.talent_text import works_with
from game.ui.widgets.dialogs import Ask, Notice
from game.ui.widgets.menu import MenuItem
from game.ui.widgets.page import Page
from game.ui.widgets.painted import Painted

FRAME = 1 / 8
ROOMY_CARD, WIDEST_LIST = 28, 90  # columns
TALL = 36  # rows in which the talents held are spelt out


class Pick(NamedTuple):
    """Ids. With neither, the player takes nothing."""

    talent: str = ""
    replacing: str = ""


class TalentScreen(Page[Pick]):
    """Gives None if the player leaves without choosing. `offered` must not be empty."""

    DEFAULT_CSS = "TalentScreen #table { height: 1fr; }"
    DEFAULT_CLASSES = "many-keys"
    HELP = """
    A talent changes how you fight, in every fight from now on. Talents of one [b]style[/] pull the
    same way, and a card with [b]+[/] works with one that you hold.

    When you hold all that you can, a new one replaces an old one. Esc leaves, and the choice keeps.
    """
    TAKING_NONE = "The breakthrough is spent all the same."
    BINDINGS = [
        Binding("left,up", "move(-1)", "Look", key_display="←→"),
        Binding("right,down,tab", "move(1)", show=False),
        Binding("enter", "take", "Choose", key_display="Enter"),
        Binding("e", "explain", "Explain its words", key_display="E"),
        Binding("n", "none", "Take none", key_display="N"),
    ]

    def __init__(
        self,
        heading: str,
        sheet: Sheet,
        offered: Sequence[Talent],
        held: Sequence[Talent],
        most: int,
        aside: str = "",
    ) -> None:
        super().__init__()
        self.heading, self.aside, self.actor = heading, aside, actor_of(sheet)
        self.offered, self.held, self.most = offered, held, most
        self.cursor = 0
        self.giving_up: int | None = None  # the cursor among those held, once a card is taken
        self._since = self.game.clock()

    @property
    def talent(self) -> Talent:
        return self.offered[self.cursor]

    def body(self) -> ComposeResult:
        yield Painted(id="table")

    def on_mount(self) -> None:
        self.set_banner(self.heading, self.aside)
        if not self.game.settings.reduced_motion:
            self.set_interval(FRAME, self._paint)

    def on_resize(self) -> None:
        self._paint()

    def on_key(self, event: events.Key) -> None:
        """A digit only moves the cursor, since one may be left over from a day's training."""
        if event.key in tuple("123456789")[: len(self._choices)]:
            self._point_at(int(event.key) - 1)

    def on_click(self, event: events.Click) -> None:
        if self.giving_up is not None:
            place = (event.screen_y - 2) // self._rows_each(self.size.height - 2)
        else:
            place = event.screen_x * len(self.offered) // self.size.width
        if place == self._place:
            self.action_take()
        elif 0 <= place < len(self._choices):
            self._point_at(place)

    def action_move(self, step: int) -> None:
        self._point_at((self._place + step) % len(self._choices))

    def action_take(self) -> None:
        if self.giving_up is not None:
            self.leave(Pick(self.talent.id, self.held[self.giving_up].id))
        elif len(self.held) < self.most:
            self.leave(Pick(self.talent.id))
        else:
            self.giving_up = 0
            self._paint()

    def action_explain(self) -> None:
        catalogue, lines = self.game.catalogue, []
        words = talent_words(catalogue.book, self.talent).replace("`", "")
        for id, word in catalogue.words.items():
            if re.search(rf"\b{re.escape(id)}s?\b", words):
                lines.append(f"{word.name}: {explain(catalogue, catalogue.usual_rules, id)}")
        self.app.push_screen(Notice(self.talent.name, "\n\n".join([words, *lines])))

    def action_none(self) -> None:
        choices = [MenuItem("Think again", False), MenuItem("Take none", True)]
        asking = Ask("Take none?", self.TAKING_NONE, choices)
        self.app.push_screen(asking, lambda sure: self.leave(Pick()) if sure else None)

    def action_back(self) -> None:
        if self.giving_up is None:
            self.leave()
        else:
            self.giving_up = None
            self._paint()

    @property
    def _choices(self) -> Sequence[Talent]:
        return self.offered if self.giving_up is None else self.held

    @property
    def _place(self) -> int:
        return self.cursor if self.giving_up is None else self.giving_up

    def _point_at(self, place: int) -> None:
        if self.giving_up is None:
            self.cursor, self._since = place, self.game.clock()
        else:
            self.giving_up = place
        self._paint()

    def _paint(self) -> None:
        if self.is_attached and self.topmost and not self.game.too_small:
            width, height = self.size.width, self.size.height - 2
            cards = Cards(self.game.catalogue, self.actor, self.game.ink)
            layout = self._offer if self.giving_up is None else self._swap
            self.query_one(Painted).show(layout(cards, width, height))

    def _cards(
        self, cards: Cards, talents: Sequence[Talent], width: int, height: int
    ) -> list[Strip]:
        each, odd = divmod(width, len(talents))
        texts = [cards.text(talent, each, each >= ROOMY_CARD) for talent in talents]
        lines, columns = max(map(len, texts)), []
        seconds = POSED if self.game.settings.reduced_motion else self.game.clock() - self._since
        for place, (talent, text) in enumerate(zip(talents, texts, strict=True)):
            partners = len(combinations(cards.catalogue.book, talent, self.held))
            foot = (
                f"{self.offered.index(talent) + 1} {cards.style_of(talent).name} {'+' * partners}"
            )
            text += [[] for _ in range(lines - len(text))]
            size, chosen = (each + (place < odd), height), talent is self.talent
            columns.append(
                cards.card(talent, text, size, foot.strip(), seconds if chosen else None)
            )
        return [Strip.join(row) for row in zip(*columns, strict=True)]

    def _offer(self, cards: Cards, width: int, height: int) -> list[Strip]:
        ink, talent, style = cards.ink, self.talent, cards.style_of(self.talent)
        notes = [[ink(f" {talent.about}")]]
        if partners := works_with(cards.catalogue.book, talent, self.held):
            notes.append([ink(" + Works with ", ink.palette.green, True), ink(partners)])
        else:
            notes.append([ink(f" {style.name}: ", style.colour, True), ink.faint(style.about)])
        below = [ink.row(width, row) for row in notes]
        below += self.under_the_cards(cards, width, height)
        return [*self._cards(cards, self.offered, width, height - len(below)), *below]

    def under_the_cards(self, cards: Cards, width: int, height: int) -> list[Strip]:
        listed, ink = HeldTalents(cards, self.held, self.most, self.talent), cards.ink
        held = listed.in_full(width - 2) if height + 2 >= TALL else listed.by_name(width - 2)
        title = f"Your talents: {len(self.held)} of {self.most}"
        return boxed(ink, [ink.row(width - 2, row) for row in held], width, title)

    def _rows_each(self, height: int) -> int:
        return max(1, (height - 2) // len(self.held))

    def _swap(self, cards: Cards, width: int, height: int) -> list[Strip]:
        left = max(22, width // 4, width - WIDEST_LIST)
        held = HeldTalents(cards, self.held, self.most, self.talent)
        rows = held.to_give_up(width - left - 2, self._rows_each(height), self._place)
        rows += [Strip([]) for _ in range(height - 2 - len(rows))]
        title = f"You can hold {self.most}. Which one goes?"
        listed = boxed(
            cards.ink, rows, width - left, title, "↑↓ Enter · Esc goes back to the cards"
        )
        card = self._cards(cards, [self.talent], left, height)
        return [Strip.join(row) for row in zip(card, listed, strict=False)]
