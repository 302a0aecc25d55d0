"""A world's map, as large as there is room for."""

from textual.geometry import Offset
from textual.strip import Strip

from game.campaign.campaign import Campaign
from game.campaign.dragon_balls import hunt, world_map
from game.campaign.dragon_balls.state import Cell
from game.ui.art.canvas import BLACK, mix, rgb
from game.ui.ink import Ink, fit
from game.ui.widgets.painted import Painted

RULED_OUT, LIT = 0.55, 0.65


class WorldMap(Painted):
    """A cell is two columns wide, and twice that where it fits. A large map follows the player."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign, self.scale, self.origin = campaign, 1, Offset(0, 0)

    def on_resize(self) -> None:
        self.paint()

    def cell_at(self, screen_offset: Offset) -> Cell | None:
        x, y = screen_offset - self.region.offset - self.origin
        cell = (x // (2 * self.scale), y // self.scale)
        shown = self.region.contains_point(screen_offset)
        return cell if shown and cell in world_map.cells(self.campaign.world) else None

    def paint(self) -> None:
        campaign, (width, height) = self.campaign, self.size
        ink: Ink = self.app.ink  # type: ignore[attr-defined]
        cells, possible = world_map.cells(campaign.world), set(hunt.radar(campaign).possible)
        you = hunt.current(campaign).you
        across, down = (1 + max(cell[axis] for cell in cells) for axis in (0, 1))
        scale = self.scale = max(1, min(width // (2 * across), height // down))
        left = _placed(width, across * 2 * scale, you[0] * 2 * scale)
        top = _placed(height, down * scale, you[1] * scale)
        self.origin, marks = Offset(left, top), self._marks(ink)
        rows = []
        for row in range(-top, height - top):
            y, line = divmod(row, scale)
            parts = [ink(" " * max(0, left))]
            for x in range(across):
                text, colour, on = self._ground(ink, (x, y), line, possible)
                if (x, y) in marks:
                    mark, colour, chip = marks[x, y]
                    text = mark.center(2 * scale) if line == (scale - 1) // 2 else ""
                    on = chip or on
                parts.append(ink(fit(text, 2 * scale), colour, (x, y) in marks, on))
            rows.append(Strip(parts).crop(max(0, -left), max(0, -left) + width))
        self.show(rows)

    def _ground(self, ink: Ink, cell: Cell, line: int, possible: set[Cell]) -> tuple[str, str, str]:
        if cell not in world_map.cells(self.campaign.world):
            return "", "", ""
        terrain = world_map.terrain(self.campaign.world, cell)
        ground, (x, y) = rgb(terrain.colour), cell
        scatter = (hash((x, y, line, n)) % len(terrain.marks) for n in range(self.scale))
        text = "".join(f"{terrain.marks[index]} " for index in scatter)
        if cell in possible:
            # The pattern says it too, for terminals and eyes without the colour.
            ground, text = mix(ground, rgb(ink.palette.gold), LIT), "░" * 2 * self.scale
        elif possible:
            ground = mix(ground, BLACK, RULED_OUT)
        return text, f"#{mix(ground, BLACK, 0.3):06x}", f"#{ground:06x}"

    def _marks(self, ink: Ink) -> dict[Cell, tuple[str, str, str]]:
        """What stands on a cell: its text, its colour, and a background if it has its own."""
        campaign, search, colours = self.campaign, hunt.current(self.campaign), ink.palette
        marks = {ping.at: (str(n), colours.text, "") for n, ping in enumerate(search.pings, 1)}
        marks |= dict.fromkeys(search.digs, ("×", colours.text, ""))
        for ball in search.balls:
            if ball.marked and ball.holder == "ground":
                marks[ball.at] = ("●", colours.orange, colours.night)
        if hunt.has_rival(campaign, campaign.world):
            initial = hunt.rival_name(campaign, campaign.world)[:1]
            marks[search.rival] = (initial, colours.night, colours.red)
        marks[search.you] = ("@", colours.night, colours.text)
        return marks


def _placed(room: int, size: int, focus: int) -> int:
    """Where the map starts: centred if it fits, or else with `focus` in view."""
    return (room - size) // 2 if size <= room else max(room - size, min(0, room // 2 - focus))
