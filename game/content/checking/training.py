"""Mistakes in disciplines and talents, and those that no campaign can come to."""

from collections.abc import Iterator

from game.campaign.definitions.training import Discipline, Talent
from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted, suggestion
from game.rules.abilities.definitions import Ability
from game.rules.abilities.requirements import MATCH, OPENING
from game.rules.names import plain

LONGEST_TRIAL_WORD = 10
# What a count records besides the words that abilities add.
_COUNTED = ("dodge", "block", "deflect", "blast", "barrier", "absorb", "zanzoken", MATCH, OPENING)
_AFTER_A_COUNT = ("hits", "hurt", "untouched", "defends")


def training_faults(catalogue: Catalogue) -> Iterator[Fault]:
    trained = {id for each in catalogue.campaigns.values() for id in each.training.disciplines}
    for discipline in catalogue.disciplines.values():
        yield from _discipline(catalogue, discipline)
        if discipline.id not in trained:
            cause = "No campaign trains this. List it under a campaign's 'training.disciplines'."
            yield Fault("disciplines", discipline.id, "", cause, warning=True)
    for talent in catalogue.talents.values():
        yield from _talent(catalogue, talent)
    for id, campaign in catalogue.campaigns.items():
        if any(figure < 1 for figure in campaign.training.later):
            yield Fault("campaigns", id, "training.later", "Each figure must be at least 1.")
    words = {plain(word) for each in catalogue.abilities.values() for word in each.count_words}
    for ability in catalogue.abilities.values():
        yield from _count_tests(ability, {*_COUNTED, *words})


def _discipline(catalogue: Catalogue, discipline: Discipline) -> Iterator[Fault]:
    for word in discipline.trial.words:
        if not word.isalpha() or len(word) > LONGEST_TRIAL_WORD:
            cause = f"A trial's word is made of letters, at most {LONGEST_TRIAL_WORD} of them."
            yield Fault("disciplines", discipline.id, "trial.words", cause, item=word)
    if discipline.backdrop and discipline.backdrop not in catalogue.backdrops:
        close = suggestion(discipline.backdrop, catalogue.backdrops)
        cause = f"{quoted(discipline.backdrop)} is not in backdrops.{close}"
        yield Fault("disciplines", discipline.id, "backdrop", cause, warning=True)


def _talent(catalogue: Catalogue, talent: Talent) -> Iterator[Fault]:
    for ability in filter(None, map(catalogue.abilities.get, talent.abilities)):
        if ability.when == "used":
            cause = f"{ability.name} can never act here: only a move or an item is 'used'."
            yield Fault("talents", talent.id, "abilities", cause, warning=True, item=ability.id)
        move = ability.only_if and ability.only_if.move
        if move and move not in talent.moves:
            cause = f"It is no use without {quoted(move)}. Lend that too, under 'moves'."
            yield Fault("talents", talent.id, "abilities", cause, warning=True, item=ability.id)


def _count_tests(ability: Ability, counted: set[str]) -> Iterator[Fault]:
    if not (test := ability.only_if):
        return
    for word in test.typed:
        if plain(word) not in counted:
            cause = f"{quoted(word)} is not a word of the count.{suggestion(word, sorted(counted))}"
            yield Fault("abilities", ability.id, "if.typed", cause, item=word)
    if (test.typed or test.damage_at_least) and ability.when not in _AFTER_A_COUNT:
        field = "if.typed" if test.typed else "if.damage_at_least"
        cause = "It can never act: that is known only after a count, as with 'when: defends'."
        yield Fault("abilities", ability.id, field, cause, warning=True)
    elif test.minds_the_attack and ability.when in ("start", "turn"):
        cause = f"It can never fire: there is no attack in hand at '{ability.when}'."
        yield Fault("abilities", ability.id, "if", cause, warning=True)
    if test.shouted_at_most is not None and test.shouted_at_most < test.shouted_at_least:
        cause = "It can never act: this is less than 'shouted_at_least'."
        yield Fault("abilities", ability.id, "if.shouted_at_most", cause, warning=True)
