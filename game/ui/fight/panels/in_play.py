"""What each fighter's abilities and statuses do just now, for a screen with room to spare."""

from rich.cells import cell_len
from textual.strip import Strip

from game.rules.abilities.definitions import Ability, Modifiers
from game.rules.abilities.listing import ListedAbility, fighter_abilities
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight
from game.ui.ink import Ink, clip, wrap
from game.ui.widgets.abilities import MARK

LEAST_ROWS = 3  # a name, an ability, and a count of the rest
TWO_COLUMNS = 90  # cells that leave the log room for this beside it


def beside(ink: Ink, log: list[Strip], fight: Fight, width: int) -> list[Strip]:
    """Both fighters' abilities in a column after the log's. The foe's have first call on it."""
    height, inner = len(log), width - 3
    kept = min(height // 2, len(acting_abilities(fight, PLAYER)) + 1)
    rows = in_play(ink, fight, FOE, inner, height - kept)
    rows += in_play(ink, fight, PLAYER, inner, height - len(rows))
    rows += [ink.row(inner)] * (height - len(rows))
    edge = Strip([ink(" │ ", ink.palette.line)])
    return [Strip.join([left, edge, right]) for left, right in zip(log, rows, strict=True)]


def in_play(ink: Ink, fight: Fight, seat: int, width: int, height: int) -> list[Strip]:
    """Statuses first. Descriptions are whole if all fit, and otherwise cut to a row each."""
    listed = acting_abilities(fight, seat)
    if not listed or height < LEAST_ROWS:
        return []
    colours = ink.palette
    title = clip(f"{fight.sides[seat].name} ", width).ljust(width, "─")
    heading = ink.row(width, [ink(title, {PLAYER: colours.gold, FOE: colours.blue}[seat])])
    rows = [row for each in listed for row in _rows(ink, each, width, whole=True)]
    if len(rows) >= height:
        rows = [row for each in listed for row in _rows(ink, each, width, whole=False)]
    if len(rows) >= height:
        shown = height - 2
        rows[shown:] = [ink.row(width, [ink.faint(f"  F2 has {len(rows) - shown} more")])]
    return [heading, *rows]


def acting_abilities(fight: Fight, seat: int) -> list[ListedAbility]:
    """Those that can still change the fight. One that only limits its bearer's moves cannot."""
    return [
        each
        for each in fighter_abilities(fight, seat)
        if each.in_force and each.uses_left != 0
        if each.source == "status" or not _only_forbids(each)
    ]


def _only_forbids(listed: ListedAbility) -> bool:
    ability = listed.ability
    does_more = ability.do or ability.twists or ability.modify != Modifiers() or ability.words
    return bool(ability.forbids) and not does_more


def _rows(ink: Ink, listed: ListedAbility, width: int, whole: bool) -> list[Strip]:
    ability = listed.ability
    name = clip(f"{MARK} {ability.name}", width // 2)
    is_a_mark = ability == Ability(id=ability.id, name=ability.name, about=ability.about)
    text = (ability.about if is_a_mark else listed.description).replace("`", "")
    colour = ink.palette.orange if listed.source == "status" else ink.palette.text
    room = width - cell_len(name) - 1
    first, *rest = (wrap(text, room) or [""]) if whole else [clip(text, room)]
    rows = [ink.row(width, [ink(f"{name} ", colour, True), ink.faint(first)])]
    return rows + [
        ink.row(width, [ink.faint(f"  {row}")]) for row in wrap(" ".join(rest), width - 2)
    ]
