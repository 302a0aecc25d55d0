"""The map in characters, for a terminal without half blocks or without colour."""

from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.campaign.definitions.dragon_balls import World
from game.campaign.dragon_balls import hunt, world_map
from game.campaign.state.dragon_balls import Cell
from game.ui.art.canvas import BLACK, WHITE, mix, rgb
from game.ui.campaign.hunt.layout import Layout
from game.ui.ink import Ink, fit

POSSIBLE, SEA, BARE = "#", "~", "."
LEGEND = "@ you  # could be here  O ball  x hole  + ping  ! tracks  ~ sea"

Glyph = tuple[str, str, bool, str]  # as `Ink` takes them: text, colour, bold and background


def text_map(campaign: Campaign, layout: Layout, ink: Ink) -> list[Strip]:
    possible, colours = hunt.radar(campaign).possible, ink.palette
    pieces = {layout.character(cell): glyph for cell, glyph in _pieces(campaign, ink).items()}

    def glyph(column: int, row: int) -> Glyph:
        cell = layout.cell_under(column, row)
        if (column, row) in pieces:
            return pieces[column, row]
        if cell in possible:
            return POSSIBLE, colours.gold, True, ""
        return _ground(campaign.world, cell, column, row, dim=bool(possible))

    return [
        Strip(ink(*glyph(column, row)) for column in range(layout.width)).simplify()
        for row in range(layout.height // 2)
    ]


def _ground(world: World, cell: Cell, column: int, row: int, dim: bool) -> Glyph:
    """Land is never blank and the sea mostly is, so that the coast shows."""
    if cell not in world_map.cells(world):
        return " ", "", False, ""
    terrain = world_map.terrain(world, cell)
    colour = mix(mix(rgb(terrain.colour), WHITE, 0.25), BLACK, 0.35 if dim else 0)
    if terrain.water:
        text = " " if (column + 3 * row) % 6 else SEA
    else:
        text = terrain.marks[hash((column, row * row)) % len(terrain.marks)].strip() or BARE
    return fit(text, 1), f"#{colour:06x}", False, ""


def _pieces(campaign: Campaign, ink: Ink) -> dict[Cell, Glyph]:
    world, search, colours = campaign.world, hunt.current(campaign), ink.palette
    pieces: dict[Cell, Glyph] = dict.fromkeys(search.tracks, ("!", colours.red, True, ""))
    pieces |= {ping.at: ("+", colours.green, True, "") for ping in search.pings}
    pieces |= dict.fromkeys(search.digs, ("x", colours.text, True, ""))
    for number, landmark in enumerate(world_map.landmarks(world), 1):
        pieces[landmark.at] = str(number), colours.night, True, colours.blue
    pieces |= {ball.at: ("O", colours.night, True, colours.orange) for ball in hunt.marked(search)}
    if hunt.has_rival(campaign, world):
        initial = fit(hunt.rival_name(campaign, world)[:1], 1)
        pieces[search.rival] = initial, colours.night, True, colours.red
    pieces[search.you] = "@", colours.night, True, colours.text
    return pieces
