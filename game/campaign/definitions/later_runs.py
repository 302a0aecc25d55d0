"""What makes one run differ from another: bosses who come instead, and ranks."""

from dataclasses import dataclass, replace

from game.campaign.definitions.story import Boss, EncounterId, Needs
from game.rules.definitions import Entry, Sheet
from game.rules.fields import AbilityId, CharacterId, about, number


@dataclass(frozen=True, kw_only=True)
class Alternate(Entry):
    """A boss who may come on another's Sunday."""

    instead_of: EncounterId = about("The scene of the boss whose place they take.")
    foe: CharacterId = about("Who must be beaten.")
    scene: EncounterId = about("Their arrival, which must lead to a fight with them.")
    trick: str = about("How they fight, and what to do about it.", "", max_length=150)
    pl: int = number("Their PL.")
    hp: int = number("Their HP.", least=1)
    energy: int = number("Their energy.")
    chance: int = number(
        "Percent of later runs to which they come. If none would, one does.", 50, most=100
    )
    called_by: Needs | None = about("A deed that calls them up, even in a first run.", None)
    herald: str = about("Told when the deed does.", "", max_length=400)

    def in_place_of(self, usual: Boss) -> Boss:
        """The saga and the week's usual figures stay."""
        figures = replace(usual, pl=self.pl, hp=self.hp, energy=self.energy)
        return replace(figures, foe=self.foe, scene=self.scene, trick=self.trick)


@dataclass(frozen=True, kw_only=True)
class Hardship(Entry):
    """What a campaign's ranks and a tournament's share."""

    hardship: str = about("Its name.", min_length=1, max_length=24)
    abilities: tuple[AbilityId, ...] = about("Borne by the player.", ())
    foe_abilities: tuple[AbilityId, ...] = about("Borne by whoever they fight.", ())

    def laid_on(self, you: Sheet, foe: Sheet) -> tuple[Sheet, Sheet]:
        return (
            replace(you, abilities=(*you.abilities, *self.abilities)),
            replace(foe, abilities=(*foe.abilities, *self.foe_abilities)),
        )


@dataclass(frozen=True, kw_only=True)
class Rank(Hardship):
    """One hardship, which `about` explains. A run at this rank has those of the lower ones too."""

    bosses_only: bool = about("Whether those are borne only against a boss.", False)
    retries: int | None = number("Times that a boss may be tried again on one day.", None)
