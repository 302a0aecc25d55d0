"""Mistakes in a tournament and its ranks."""

from collections import Counter
from collections.abc import Iterator

from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted, suggestion
from game.tournament.announcer import BLANK, OTHER_BLANKS
from game.tournament.definitions import LONGEST_LINE, PLACES, TournamentDefinition


def tournament_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for definition in catalogue.tournaments.values():
        for check in (_field, _figures, _lines):
            yield from check(catalogue, definition)
    for id in list(catalogue.tournaments)[:-1]:
        if not (catalogue.base and id in catalogue.base.tournaments):
            cause = "It is never played: only the last tournament loaded is."
            yield Fault("tournaments", id, "", cause, warning=True)
    listed = {id for each in catalogue.tournaments.values() for id in each.ranks}
    for id, rank in catalogue.tournament_ranks.items():
        figures = (rank.mends, rank.beans, rank.judgement)
        if not (rank.abilities or rank.foe_abilities) and figures == (None, None, None):
            cause = "It changes nothing. Give it abilities, `mends`, `beans` or `judgement`."
            yield Fault("tournament_ranks", id, "", cause, warning=True)
        if id not in listed and not (catalogue.base and id in catalogue.base.tournament_ranks):
            cause = "No tournament has this rank. List it under a tournament's `ranks`."
            yield Fault("tournament_ranks", id, "", cause, warning=True)


def _field(catalogue: Catalogue, definition: TournamentDefinition) -> Iterator[Fault]:
    times = Counter(entrant.who for entrant in definition.field)
    if len(times) < PLACES:
        cause = f"A bracket needs {PLACES} different fighters, and this has {len(times)}."
        yield Fault("tournaments", definition.id, "field", cause)
    for place, entrant in enumerate(definition.field):
        times[entrant.who] -= 1
        if times[entrant.who]:
            cause = f"{quoted(entrant.who)} is listed again, and only the later line counts."
            yield Fault("tournaments", definition.id, f"field.{place}", cause, warning=True)


def _figures(catalogue: Catalogue, definition: TournamentDefinition) -> Iterator[Fault]:
    id, limits, rules = definition.id, definition.scaling, catalogue.rules[definition.rules]
    if not rules.abilities:
        cause = "Without `abilities: true` there are no talents or handicaps, and few hardships."
        yield Fault("tournaments", id, "rules", cause, warning=True)
    if catalogue.items[definition.bean].effect != "heal":
        cause = f"{quoted(definition.bean)} does not heal, but the screens call it a bean."
        yield Fault("tournaments", id, "bean", cause, warning=True)
    if limits.least_hp > limits.most_hp:
        yield Fault("tournaments", id, "scaling.least_hp", "This is more than `most_hp`.")
    for field, hp in (
        ("scaling.least_hp", limits.least_hp),
        ("scaling.most_foe_hp", limits.most_foe_hp),
    ):
        if hp <= rules.finisher_hp:
            cause = f"At {rules.finisher_hp:,} HP or under, a fighter can be finished at the bell."
            yield Fault("tournaments", id, field, cause, warning=True)


def _lines(catalogue: Catalogue, definition: TournamentDefinition) -> Iterator[Fault]:
    lines = [(f"field.{n}.billing", "", each.billing) for n, each in enumerate(definition.field)]
    for moment, said in vars(definition.announcer).items():
        lines += [(f"announcer.{moment}.{n}", moment, line) for n, line in enumerate(said)]
    for field, moment, line in lines:
        blanks = ("you", "foe", *OTHER_BLANKS.get(moment, ()))
        for blank in BLANK.findall(line):
            if blank not in blanks:
                cause = f"Nobody is {{{blank}}} at this moment.{suggestion(blank, blanks)}"
                yield Fault("tournaments", definition.id, field, cause)
        if moment and not 0 < len(line.strip()) <= LONGEST_LINE:
            cause = f"A line is 1 to {LONGEST_LINE} characters long."
            yield Fault("tournaments", definition.id, field, cause)
