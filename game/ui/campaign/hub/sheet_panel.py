"""The player's sheet beside the hub's menu. It says as much as it has room for."""

from collections.abc import Iterator

from rich.segment import Segment
from textual.strip import Strip

from game.campaign.calendar import unlocks
from game.campaign.campaign import Campaign
from game.campaign.dates import weekday
from game.campaign.dragon_balls import hunt
from game.campaign.saiyan import talents
from game.campaign.training import progress
from game.content.catalogue import Catalogue
from game.ui.art.actors import actor_of, portrait
from game.ui.art.canvas import Canvas, mix, rgb
from game.ui.campaign.sheet import facts
from game.ui.campaign.training.cards import boxed
from game.ui.campaign.training.talent_text import effect_rows
from game.ui.ink import Ink, wrap

Row = list[Segment]

LEAST_PORTRAIT = 6  # rows


def sheet_panel(
    catalogue: Catalogue, ink: Ink, campaign: Campaign, width: int, height: int
) -> list[Strip]:
    inner, room = width - 3, height - 2
    figures, aim = _figures(ink, campaign, inner), list(_aim(ink, campaign, inner))
    held = _talents(ink, campaign, inner, in_full=True)
    if len(figures) + len(held) >= room:
        held = _talents(ink, campaign, inner, in_full=False)
    rows = [*figures, [], *held] if held and len(figures) + len(held) < room else [*figures, *held]
    if aim and len(rows) + len(aim) <= room:
        rows += [[], *aim] if len(rows) + len(aim) < room else aim
    gap: list[Row] = [[]]
    for fact in _facts(ink, campaign, inner):
        if len(rows) + len(gap) + len(fact) <= room:
            rows, gap = [*rows, *gap, *fact], []
    strips = [ink.row(width - 2, [ink(" "), *row]) for row in rows[:room]]
    if (spare := room - len(strips)) >= LEAST_PORTRAIT:
        strips = [*_portrait(catalogue, ink, campaign, width - 2, spare), *strips]
    strips += [ink.row(width - 2) for _ in range(room - len(strips))]
    tail = "" if campaign.tail else f"tail back {weekday(campaign.state.tail_day)[:3]}"
    return boxed(ink, strips, width, campaign.you.name, tail)


def _figures(ink: Ink, campaign: Campaign, width: int) -> list[Row]:
    you, stats, colours = campaign.you, campaign.you.stats, ink.palette
    yours, theirs = hunt.held(campaign), hunt.held(campaign, "rival")
    rest = len(hunt.current(campaign).balls) - yours - theirs
    balls = [
        ink("●" * yours, colours.orange),
        ink.faint("○" * rest),
        ink("✗" * theirs, colours.red),
    ]

    def figure(label: str, value: int, mark: str = "", colour: str = "") -> Row:
        return [ink.faint(f"{label} "), ink(f"{value:,}{mark}", colour, bool(colour))]

    pairs = (
        (figure("PL", stats["pl"]), figure("HP", stats["hp"])),
        (
            figure("Energy", stats["energy"]),
            figure("Speed", stats["speed"], "▼" if you.slowed else ""),
        ),
        (figure("Zeni", you.zeni), figure("Int", stats["int"])),
        (figure("Points", you.points, colour=colours.gold if you.points else ""), balls),
    )
    column = max(width // 2, *(Strip(left).cell_length + 1 for left, _ in pairs))
    if column + max(Strip(right).cell_length for _, right in pairs) > width:
        return [figure for pair in pairs for figure in pair]
    return [[*ink.row(column, left), *right] for left, right in pairs]


def _talents(ink: Ink, campaign: Campaign, width: int, in_full: bool) -> list[Row]:
    content, rows = campaign.content, list[Row]()
    if not progress.disciplines(campaign):
        return rows
    held = talents.held(campaign.you, content.talents)
    for talent in held:
        rows.append([ink(f"◆ {talent.name}", content.talent_styles[talent.style].colour, True)])
        if in_full:
            rows += [[ink("  "), *row] for row in effect_rows(ink, content.book, talent, width - 3)]
    if (free := campaign.definition.training.held - len(held)) > 0:
        note = "room for talents" if held else "Train for talents"
        rows.append([ink.faint(f"{'◇' * free} {note}")])
    return rows


def _facts(ink: Ink, campaign: Campaign, width: int) -> Iterator[list[Row]]:
    for label, text in facts(campaign):
        lines = enumerate(wrap(text, width - 12))
        yield [[ink.faint(f"{'' if place else label:<11}"), ink(line)] for place, line in lines]


def _aim(ink: Ink, campaign: Campaign, width: int) -> Iterator[Row]:
    for line in wrap(unlocks.promise(campaign), width - 1):
        yield [ink(line, ink.palette.blue)]


def _portrait(
    catalogue: Catalogue, ink: Ink, campaign: Campaign, width: int, rows: int
) -> list[Strip]:
    discipline, night, height = progress.focus(campaign), rgb(ink.palette.night), 2 * rows
    colour = rgb(discipline.colour if discipline else ink.palette.blue)
    canvas = Canvas([[mix(night, colour, 0.1 + 0.5 * y / height)] * width for y in range(height)])
    face = portrait(catalogue, actor_of(campaign.sheet), min(width, height), facing=-1)
    canvas.stand(face, width // 2, height)
    return canvas.strips()
