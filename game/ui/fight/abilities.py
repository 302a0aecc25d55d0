"""Both fighters side by side with all of their abilities, before a fight or during one."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from game.rules.abilities.bearing import drawn_as
from game.rules.abilities.listing import ListedAbility, fighter_abilities, kit_abilities
from game.rules.match import Match
from game.rules.state import Fight
from game.transcripts.recorded_fight import RecordedFight
from game.ui.art.actors import Actor, actor_in_fight, actor_of
from game.ui.widgets.abilities import MARK, described, lent_lines, source_words, what_is_left
from game.ui.widgets.page import Page
from game.ui.widgets.picture import Picture, scene

SEAT_COLOURS = ("$accent", "$secondary")  # as on the fight's sheets
ROOMY = (120, 40)  # a terminal in which the fighters can be drawn twice the size
PICTURE_ROWS, ROOMY_PICTURE_ROWS = 10, 19  # at least
OTHER_ROWS = 4  # the banner, the keys, a margin, and any notice that abilities are off


class AbilitiesScreen(Page[None]):
    """Without a `fight`, it shows the fighters as they come to the match."""

    HELP = """
    An ability acts by itself, with no dice, whenever its moment comes. What it says here is made
    from the same data that the referee reads.

    A [b]signature[/] is the fighter's own. A form's abilities act while they are in it, an item's
    while it is held, and a move's for that move alone. A [b]status[/] is lent for some turns, and
    is explained after ↳ under the ability that lends it.
    """
    DEFAULT_CSS = """
    AbilitiesScreen #fighters { height: 10; }
    AbilitiesScreen .figures { width: 20; height: 100%; }
    AbilitiesScreen .about { display: none; margin-top: 1; color: $faint; }
    AbilitiesScreen.roomy #fighters { margin-bottom: 1; }
    AbilitiesScreen.roomy .figures { width: 23; }
    AbilitiesScreen.roomy .about { display: block; }
    AbilitiesScreen Picture { width: 1fr; }
    AbilitiesScreen #off { text-align: center; color: $background; background: $error; }
    AbilitiesScreen #lists { height: auto; }
    AbilitiesScreen .list { width: 1fr; padding: 0 1; }
    """
    BINDINGS = [
        Binding("down", "scroll(2)", "Scroll", key_display="↑↓", priority=True),
        Binding("up", "scroll(-2)", show=False, priority=True),
        Binding("f2,enter", "back", show=False),
    ]
    heading = "Abilities"

    def __init__(self, match: Match, fight: Fight | None = None, place: str = "") -> None:
        super().__init__()
        self.match, self.fight, self.place = match, fight, place or "tournament"

    @classmethod
    def during(cls, recorded: RecordedFight) -> "AbilitiesScreen":
        return cls(recorded.match, recorded.fight, recorded.heading.place)

    def body(self) -> ComposeResult:
        cast = [self._as_seen(seat) for seat in (0, 1)]
        if not self.match.rules.abilities:
            off = f"Abilities are off under the {self.match.rules.name} rules. None of these acts."
            yield Static(Content(off), id="off")
        with VerticalScroll():
            with Horizontal(id="fighters"):
                yield self._figures(0)
                yield Picture(scene(self.game.catalogue, self.place, cast))
                yield self._figures(1)
            with Horizontal(id="lists"):
                yield from (Static(self._list(seat), classes="list") for seat in (0, 1))

    def on_mount(self) -> None:
        when = f"round {self.fight.round}" if self.fight else "before the bell"
        self.set_banner(self.heading, f"{self.match.rules.name} rules · {when}")

    def on_resize(self) -> None:
        """In a roomy terminal the longer list is wider. The picture has any rows left over."""
        width, height = self.size
        self.set_class(roomy := width >= ROOMY[0] and height >= ROOMY[1], "roomy")
        yours, theirs = self._list(0), self._list(1)

        def rows(share: int) -> int:
            left = (width - 2) * share // 100  # less a scrollbar
            widths = max(1, left - 2), max(1, width - left - 4)
            return max(yours.get_height({}, widths[0]), theirs.get_height({}, widths[1]))

        share = min((50, 40, 60, 30, 70), key=rows) if roomy else 50
        for column, percent in zip(self.query(".list"), (share, 100 - share), strict=True):
            column.styles.width = f"{percent}fr"
        least = ROOMY_PICTURE_ROWS if roomy else PICTURE_ROWS
        self.query_one("#fighters").styles.height = max(least, height - OTHER_ROWS - rows(share))

    def action_scroll(self, by: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=by, animate=False, immediate=True)

    def _as_seen(self, seat: int) -> Actor:
        sheet = self.match.sheets[seat]
        if not self.fight:
            return actor_of(sheet)
        side = self.fight.sides[seat]
        return actor_in_fight(side, side.form, drawn_as(self.match, side))

    def _figures(self, seat: int) -> Vertical:
        sheet = self.match.sheets[seat]
        side = self.fight.sides[seat] if self.fight else None
        now = side or sheet
        figures = {"PL": now.pl, "HP": now.hp, "Energy": now.energy, "Speed": now.speed}
        lines = [
            Content.assemble((f"{name:<7}", "$faint"), (f"{value:,}", "bold"))
            for name, value in (figures | {"Int": sheet.intellect}).items()
        ]
        if side and side.form:
            lines += [Content(""), Content.styled(side.form.name, "$primary")]
        about = Static(Content(sheet.about), classes="about")
        panel = Vertical(Static(Content("\n").join(lines)), about, classes="panel figures")
        panel.border_title = Content.styled(sheet.name, SEAT_COLOURS[seat])
        return panel

    def _list(self, seat: int) -> Content:
        if self.fight:
            listed = fighter_abilities(self.fight, seat)
        else:
            listed = kit_abilities(self.match.book, self.match.kits[seat])
        if not listed:
            return Content.styled(f"{self.match.sheets[seat].name} has no abilities.", "$faint")
        cards = (Content("\n").join(self._card(each, SEAT_COLOURS[seat])) for each in listed)
        return Content("\n\n").join(cards)

    def _card(self, listed: ListedAbility, colour: str) -> Iterator[Content]:
        ability, acting = listed.ability, self.fight and self.match.rules.abilities
        if listed.source == "status":
            colour = "$primary"
        elif acting and (not listed.in_force or listed.uses_left == 0):
            colour = "$faint"
        yield Content.assemble(
            (f"{MARK} {ability.name}", f"bold {colour}"), (f" · {source_words(listed)}", "$faint")
        )
        if acting and (left := what_is_left(listed)):
            yield Content.styled(left.capitalize(), "$faint" if colour == "$faint" else "$success")
        yield described(listed.description)
        yield from lent_lines(self.match.book, ability)
        if ability.about:
            yield Content.styled(" ".join(ability.about.split()), "italic $faint")
