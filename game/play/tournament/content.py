"""The tournament that the loaded content makes, and how it differs from the built-in one."""

from game.content.catalogue import Catalogue
from game.content.problems import UnknownId, printable
from game.tournament.definitions import Measure
from game.tournament.state import TournamentState
from game.tournament.tournament import TournamentContent

DEFAULT_FIGHTER = "goten"

# A change to a built-in entry of these kinds could change a fight or the draw.
_FOUGHT_WITH = ("rules", "moves", "forms", "items", "characters", "abilities", "difficulties")


def content_of(catalogue: Catalogue, id: str | None = None) -> TournamentContent:
    """By default the last loaded, so that a pack's comes before the built-in one."""
    definition = catalogue.tournaments[id or list(catalogue.tournaments)[-1]]
    ranks = tuple(catalogue.tournament_ranks[rank] for rank in definition.ranks)
    rules = catalogue.rules[definition.rules]
    exclusive = {id for each in catalogue.campaigns.values() for id in each.exclusive.talents}
    talents = {id: each for id, each in catalogue.talents.items() if id not in exclusive}
    return TournamentContent(definition, catalogue.book, rules, ranks, talents)


def check_rank(content: TournamentContent, rank: int) -> None:
    """Raises `UnknownId`."""
    if rank > len(content.ranks):
        raise UnknownId(f"There is no rank {rank}. The highest is {len(content.ranks)}.")


def is_modded(catalogue: Catalogue, you: str) -> bool:
    """Whether a player with no packs could get a different tournament from the same terms."""
    base: Catalogue | None = catalogue.base
    if base is None:
        return False
    ours, theirs = content_of(catalogue), content_of(base)
    same_terms = (ours.definition, ours.ranks) == (theirs.definition, theirs.ranks)
    same_cast = you in base.characters and ours.talents == theirs.talents
    return not (same_terms and same_cast) or _changes_fighting(catalogue, base)


def known_measure(catalogue: Catalogue, you: str) -> Measure | None:
    """None if they must be weighed: they are not listed, or a pack may have outdated the list."""
    base: Catalogue | None = catalogue.base
    listed = content_of(catalogue).definition.weigh_in.known.get(you)
    if base and listed == content_of(base).definition.weigh_in.known.get(you):
        return None if _changes_fighting(catalogue, base) else listed
    return listed


def _changes_fighting(catalogue: Catalogue, base: Catalogue) -> bool:
    # A new form can come to a fighter without being on their sheet.
    new_forms = (form for id, form in catalogue.forms.items() if id not in base.forms)
    return any(form.race or form.made_of for form in new_forms) or any(
        catalogue.entries(kind).get(id) != entry
        for kind in _FOUGHT_WITH
        for id, entry in base.entries(kind).items()
    )


def missing(catalogue: Catalogue, state: TournamentState) -> list[str]:
    """What the tournament cannot go on without. A missing talent only waits for its pack."""
    gone = [f"fighter {id}" for id in state.entrants if id not in catalogue.characters]
    if not (definition := catalogue.tournaments.get(state.tournament)):
        gone.append(f"tournament {state.tournament}")
    elif state.terms.rank > len(definition.ranks):
        gone.append(f"rank {state.terms.rank}")
    return list(map(printable, gone))
