"""The player's sheet, in full."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from game.campaign import ranks, strength
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.saiyan import talents
from game.play.guidance.talent_words import talent_words
from game.rules.abilities.listing import sheet_abilities
from game.ui.campaign.page import CampaignPage
from game.ui.campaign.scenes.crowd import Crowd, Sitter
from game.ui.campaign.sheet import facts
from game.ui.widgets.abilities import MARK, brief_lines, described, off_notice
from game.ui.widgets.labelled import labelled_table
from game.ui.widgets.moving_picture import MovingPicture

PICTURE_FROM, LEAST_PICTURE = 32, 10  # rows


class SheetScreen(CampaignPage[None]):
    HELP = "All that you know, hold and have done. Tab moves between the panels, and arrows scroll."
    DEFAULT_CSS = """
    SheetScreen {
        MovingPicture { height: 1fr; }
        #pages { height: auto; max-height: 50%; }
        #facts { width: 1fr; height: auto; max-height: 100%; }
        #beside { width: 1fr; height: 100%; }
        #gifts { height: 100%; }
        &.short #pages, &.short #facts { height: 1fr; max-height: 100%; }
        &.inset #gifts { height: auto; }
    }
    """
    BINDINGS = [Binding("enter,s", "back", show=False)]

    def body(self) -> ComposeResult:
        campaign, catalogue = self.campaign, self.session.catalogue
        self.heading = campaign.you.name
        crowd = Crowd(catalogue, campaign.world.backdrop, _selves(campaign), named=False)
        yield MovingPicture(crowd.seated)
        table = labelled_table(_facts(campaign), self.game.ink.palette.faint)
        left = VerticalScroll(Static(table), id="facts", classes="panel")
        right = VerticalScroll(Static(_abilities(campaign)), id="gifts", classes="panel")
        left.border_title, right.border_title = "Sheet", "Talents and abilities"
        beside = Vertical(MovingPicture(crowd.seated), right, id="beside")
        yield Horizontal(left, beside, id="pages")

    def on_resize(self) -> None:
        """On a short screen the picture has what room the talents leave, if that is enough."""
        (width, height), (above, beside) = self.size, self.query(MovingPicture)
        said = _abilities(self.campaign).get_height({}, max(1, width // 2 - 4))
        above.display = height >= PICTURE_FROM
        beside.display = not above.display and height - 4 - said >= LEAST_PICTURE
        self.set_class(not above.display, "short")
        self.set_class(beside.display, "inset")


def _selves(campaign: Campaign) -> list[Sitter]:
    """The player in their strongest form, flanked by each of their others."""
    book, sheet = campaign.content.book, campaign.sheet
    best = strength.best_form(book, sheet.forms)
    forms = [best, *(form for form in (None, *map(book.forms.get, sheet.forms)) if form != best)]
    return [Sitter(sheet, "fists", campaign.dead, form) for form in forms]


def _facts(campaign: Campaign) -> list[tuple[str, str]]:
    stats = campaign.you.stats
    figures = f"Energy {stats['energy']:,}, speed {stats['speed']:,}, int {stats['int']:,}"
    tail = "yes" if campaign.tail else f"back on {weekday(campaign.state.tail_day)}"
    hardships = (("Hardship", f"{it.hardship}. {it.about}") for it in ranks.hardships(campaign))
    return [("Stats", figures), *facts(campaign), ("Tail", tail), *hardships]


def _abilities(campaign: Campaign) -> Content:
    book, rules = campaign.content.book, campaign.content.rules
    held = talents.held(campaign.you, campaign.content.talents)
    of_talents = {id for talent in held for id in talent.abilities}
    listed = sheet_abilities(book, campaign.sheet)
    lines = [
        Content.assemble((f"{MARK} {each.name}: ", "$accent"), described(talent_words(book, each)))
        for each in held
    ]
    lines += brief_lines(book, (each for each in listed if each.ability.id not in of_talents))
    if lines and not rules.abilities:
        lines.insert(0, off_notice(rules))
    return Content("\n").join(lines) or Content.styled("None yet.", "$faint")
