"""A Saiyan as they last from fight to fight, and the sheet that they take into one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields, replace

from game.campaign.definitions.story import Economy
from game.rules.character import Look
from game.rules.definitions import Book, Ruleset, Sheet
from game.rules.match import Start

LABELS = {"pl": "PL", "hp": "HP", "energy": "energy", "speed": "speed", "int": "int"}
# The most of each stat that a sheet can hold, by the name that a file gives it.
MOST: dict[str, int] = {
    each.metadata.get("alias", each.name): each.metadata["le"]
    for each in fields(Sheet)
    if "le" in each.metadata
}


@dataclass
class Saiyan:
    """Part of the released save format: a new field needs a default."""

    name: str
    look: str
    origin: str
    stats: dict[str, int]  # pl, hp, energy, speed and int
    moves: list[str] = field(default_factory=list)
    forms: list[str] = field(default_factory=list)
    items: dict[str, int] = field(default_factory=dict)
    partner: str | None = None
    record: tuple[int, int, int] = (0, 0, 0)  # battles won, lost and tied
    points: int = 0
    habit: dict[str, int] = field(default_factory=dict)  # how points were last spent
    zeni: int = 0
    garments: int = 0  # the extra points of a day's training in them
    slowed: bool = False  # by garments, for one fight
    lives: int = 0
    wounds: tuple[int, int] | None = None  # HP and energy, until healed
    wins: int = 0  # toward the next move
    ties: int = 0
    moves_owed: int = 0
    talents: list[str] = field(default_factory=list)
    focus: str = ""  # the discipline that training days go on
    progress: dict[str, int] = field(default_factory=dict)  # toward each one's next breakthrough
    breakthroughs: dict[str, int] = field(default_factory=dict)  # had so far, by discipline
    breakthroughs_owed: int = 0  # by a gain, or for bosses beaten before there were any

    def sheet(self, book: Book, economy: Economy, looks: Mapping[str, Look], tail: bool) -> Sheet:
        """As the referee knows them, less whatever the content no longer has."""
        stats = {stat: min(value, MOST.get(stat, value)) for stat, value in self.stats.items()}
        carried = {id: min(held, economy.pouch) for id, held in self.items.items() if held}
        return Sheet(
            id="you",
            name=self.name,
            pl=stats["pl"],
            hp=stats["hp"],
            energy=stats["energy"],
            speed=stats["speed"],
            intellect=stats["int"],
            race="saiyan",
            tail=tail,
            moves=tuple(id for id in self.moves if id in book.moves),
            forms=tuple(id for id in self.forms if id in book.forms),
            items={id: held for id, held in carried.items() if id in book.items},
            partner=self.partner if self.partner in book.characters else None,
            look=looks.get(self.look, Look(sprite="spiky")),
            roster=False,
        )

    def at_the_bell(self, sheet: Sheet, economy: Economy) -> tuple[Sheet, Start]:
        """Their sheet and start for the next fight, with any slowness and wounds."""
        if self.slowed:
            sheet = replace(sheet, speed=sheet.speed * economy.slowed // 100)
        return sheet, Start(*self.wounds) if self.wounds else Start()


def new_saiyan(
    rules: Ruleset, economy: Economy, name: str, look: str, origin: str, moves: Sequence[str]
) -> Saiyan:
    usual = rules.reference
    values = (economy.start_pl, usual.hp, usual.energy, usual.speed, usual.intellect)
    stats = dict(zip(LABELS, values, strict=True))
    return Saiyan(name, look, origin, stats, list(moves), points=economy.start_points)
