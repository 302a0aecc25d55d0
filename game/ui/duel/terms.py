"""The two lines that sum a duel up: its odds, and its terms."""

from textual.content import Content

from game.content.catalogue import Catalogue
from game.play import odds
from game.play.duel import QuickDuel
from game.rules.match import Match

COLOURS = dict(
    zip(odds.VERDICTS, ("$error", "$warning", "$success", "$warning", "$error"), strict=True)
)
SHORTEST_METER, LONGEST_METER = 10, 60


def odds_line(catalogue: Catalogue, duel: QuickDuel, match: Match, width: int) -> Content:
    chance = odds.chance(catalogue, match)
    verdict = odds.verdict(chance)
    words = Content(f"You win {odds.in_words(chance)}.")
    if duel.even:
        words = Content(f"{duel.handicap(match) or 'Nobody needs any help'}.")
    elif verdict != odds.EVEN:
        words += Content.assemble(" ", ("E", "bold $accent"), " evens the odds.")
    room = max(SHORTEST_METER, min(LONGEST_METER, width - 62))
    yours = round(room * chance)
    return Content.assemble(
        (f" {verdict.upper():^10} ", f"bold $background on {COLOURS[verdict]}"),
        " ",
        ("━" * yours, "bold $accent"),
        ("─" * (room - yours), "$secondary"),
        " ",
        words,
    )


def terms_line(catalogue: Catalogue, duel: QuickDuel, width: int) -> Content:
    """Each term after the key that changes it. A click changes it too."""
    stage = (
        catalogue.backdrops[duel.stage].name if duel.stage in catalogue.backdrops else "Any stage"
    )
    level = catalogue.difficulties.get(duel.difficulty)
    terms = {
        ("S", "stage"): stage.removeprefix("The "),
        ("U", "rules"): f"{duel.rules.name} rules",
        ("D", "difficulty"): f"{level.name if level else duel.difficulty} foe",
        ("B", "kind"): duel.kind.capitalize(),
        ("M", "moon"): "Full moon" if duel.full_moon else "No moon",
    }
    chips = [
        Content.from_markup(f"[b $accent]{key}[/] [@click=screen.{action}]$term[/]", term=term)
        for (key, action), term in terms.items()
    ]
    spare = width - sum(chip.cell_length for chip in chips)
    return Content(" " * max(1, min(8, spare // len(chips)))).join(chips)
