"""A quick duel: the choices that make one, and the live fight that they make."""

from dataclasses import dataclass, replace
from random import Random, getrandbits

from game.ai.foe import AiFighter
from game.content.catalogue import Catalogue
from game.play.levels import level_played
from game.play.live import LiveFight
from game.play.odds import evened
from game.play.pace import Pace
from game.rules.definitions import Ruleset, Sheet
from game.rules.match import FOE, Match, MatchKind
from game.storage.home import Home
from game.storage.settings import Settings
from game.transcripts.recorded_fight import RecordedFight

FIRST_DUEL = ("goten", "gohan")


@dataclass(frozen=True)
class QuickDuel:
    you: Sheet
    foe: Sheet
    rules: Ruleset
    difficulty: str
    seed: int
    kind: MatchKind = "battle"
    full_moon: bool = False
    stage: str = ""  # a backdrop's id; without one, the seed picks
    even: bool = False  # whether the underdog is raised to a level match
    trial: bool = False  # from the workshop, and so no part of the records

    def match(self, catalogue: Catalogue) -> Match:
        match = Match(catalogue.book, self.rules, (self.you, self.foe), self.kind, self.full_moon)
        return replace(match, sheets=evened(catalogue, match)) if self.even else match

    def handicap(self, match: Match) -> str:
        """What evening the odds has given the underdog in this duel's match, if anything."""
        for own, raised in zip((self.you, self.foe), match.sheets, strict=True):
            gains = {"PL": raised.pl - own.pl, "HP": raised.hp - own.hp}
            if given := [f"+{gain:,} {stat}" for stat, gain in gains.items() if gain]:
                return f"{own.name} gets {' and '.join(given)}"
        return ""

    def live(self, catalogue: Catalogue, pace: Pace) -> LiveFight:
        match, stages = self.match(catalogue), list(catalogue.backdrops)
        place = self.stage if self.stage in stages else Random(self.seed).choice(stages)
        level = level_played(catalogue, self.difficulty)
        recorded = RecordedFight(match, self.seed, level, str(pace), place)
        return LiveFight(recorded, AiFighter(catalogue, level, FOE, recorded.heading.seed), pace)

    def rematch(self) -> "QuickDuel":
        return replace(self, seed=self.seed + 1)


def usual_duel(catalogue: Catalogue, settings: Settings) -> QuickDuel:
    """The last duel's fighters, or a fair first pair, on the player's settings."""
    cast = catalogue.characters
    pairs = (pair for pair in (settings.last_duel, FIRST_DUEL) if len(pair) == 2)
    you, foe = next((pair for pair in pairs if set(pair) <= set(cast)), [next(iter(cast))] * 2)
    rules = catalogue.rules.get(settings.rules, catalogue.usual_rules)
    level = level_played(catalogue, settings.difficulty)
    return QuickDuel(cast[you], cast[foe], rules, level, getrandbits(32))


def roster(catalogue: Catalogue, home: Home) -> list[Sheet]:
    """The open roster, then the player's own Saiyans and the foes that they have met."""
    from game.play.campaign.saved import duel_guests

    cast = [sheet for sheet in catalogue.characters.values() if sheet.roster]
    return cast + [guest for guest in duel_guests(catalogue, home) if guest not in cast]
