"""What each fighter's abilities and statuses do, for a screen with room to spare."""

from rich.cells import cell_len
from textual.strip import Strip

from game.play.guidance.abilities import acting_abilities
from game.rules.abilities.definitions import Ability
from game.rules.abilities.listing import ListedAbility
from game.rules.match import FOE, PLAYER
from game.rules.state import Fight
from game.ui.ink import Ink, clip, wrap
from game.ui.widgets.abilities import MARK

TWO_COLUMNS = 90  # cells that leave the log room for this beside it


def beside(ink: Ink, log: list[Strip], fight: Fight, width: int) -> list[Strip]:
    """Both fighters' abilities, in a column after the log's."""
    rows = _column(ink, fight, width, len(log))
    return [Strip.join(pair) for pair in zip(log, rows, strict=True)]


def below(ink: Ink, log: list[Strip], fight: Fight, width: int) -> list[Strip]:
    """The same, in the rows that the log has not reached yet."""
    used = max((n + 2 for n, row in enumerate(log) if row.text.strip(" │")), default=0)
    return log[:used] + _column(ink, fight, width, len(log) - used)


def _column(ink: Ink, fight: Fight, width: int, height: int) -> list[Strip]:
    """The foe's have first call on it, since the player chose their own."""
    inner, edge = width - 3, Strip([ink(" │ ", ink.palette.line)])
    rows = in_play(ink, fight, FOE, inner, height)
    rows += in_play(ink, fight, PLAYER, inner, height - len(rows))
    rows += [ink.row(inner)] * (height - len(rows))
    return [Strip.join([edge, row]) for row in rows]


def in_play(ink: Ink, fight: Fight, seat: int, width: int, height: int) -> list[Strip]:
    """As many whole descriptions as fit, statuses first."""
    listed = [each for each in acting_abilities(fight, seat) if not _told_when_it_comes(each)]
    rows: list[Strip] = []
    left_out = 0
    for each in listed:
        if len(rows) + len(card := _card(ink, each, width)) < height:
            rows += card
        else:
            left_out += 1
    if not rows:
        return []
    more = f" F2 has {left_out} more" if left_out else ""
    title = clip(f"{fight.sides[seat].name} ", width - len(more)).ljust(width - len(more), "─")
    colour = (ink.palette.gold, ink.palette.blue)[seat]
    return [ink.row(width, [ink(title, colour)], [ink.faint(more)]), *rows]


def _told_when_it_comes(listed: ListedAbility) -> bool:
    """An opening, a feint, a move's effect or a new phase."""
    ability = listed.ability
    only_twists = ability.twists and not (ability.do or ability.shapes_counts)
    return only_twists or listed.source == "move" or any(effect.form for effect in ability.do)


def _card(ink: Ink, listed: ListedAbility, width: int) -> list[Strip]:
    ability = listed.ability
    name = clip(f"{MARK} {ability.name}:", width // 2)
    is_a_mark = ability == Ability(id=ability.id, name=ability.name, about=ability.about)
    text = (ability.about if is_a_mark else listed.description).replace("`", "")
    colour = ink.palette.orange if listed.source == "status" else ink.palette.text
    taken = cell_len(name) - 2
    first, *rest = wrap(f"{'x' * taken} {text}", width - 2)
    rows = [[ink(name, colour, True), ink.faint(first[taken:])]]
    rows += [[ink.faint(f"  {row}")] for row in rest]
    return [ink.row(width, row) for row in rows]
