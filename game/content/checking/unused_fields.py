"""Fields that are valid and would do nothing, or not what their author meant. All are warnings."""

from collections.abc import Iterator

from game.campaign.definitions.story import Choice, Encounter, Gain
from game.content.catalogue import Catalogue
from game.content.checking.campaigns import following
from game.content.checking.validate import SAIYAN
from game.content.definitions.difficulty import Wits
from game.content.problems import Fault, nearest, quoted
from game.rules.definitions import Move, Sheet

_FIRES_ITS_OWN_BLAST = ("", "multi", "renzoku", "wave")

Unused = Iterator[tuple[str, str]]  # each field, and why


def unused_field_faults(catalogue: Catalogue) -> Iterator[Fault]:
    found = {
        "moves": {id: _move(move) for id, move in catalogue.unchecked("moves").items()},
        "characters": {id: _sheet(catalogue, each) for id, each in catalogue.characters.items()},
        "encounters": {
            id: _encounter(each) for id, each in catalogue.unchecked("encounters").items()
        },
    }
    for kind, entries in found.items():
        for id, unused in entries.items():
            yield from (Fault(kind, id, field, cause, warning=True) for field, cause in unused)
    yield from _races(catalogue)
    yield from _fights_after_the_boss(catalogue)
    for id, level in catalogue.difficulties.items():
        if level.judgement != "lookahead" and level.wits != Wits(cunning=level.wits.cunning):
            cause = f"A {level.judgement} foe does not think ahead, so only `cunning` acts."
            yield Fault("difficulties", id, "wits", cause, warning=True)


def _move(move: Move) -> Unused:
    if move.damage is not None and move.technique not in _FIRES_ITS_OWN_BLAST:
        yield "damage", f"The technique {quoted(move.technique)} makes no use of this."
    if move.uses == 0:
        yield "uses", "With 0 it can never be played. Leave this out for no limit."


def _sheet(catalogue: Catalogue, sheet: Sheet) -> Unused:
    moves = [catalogue.moves[id] for id in sheet.moves if id in catalogue.moves]
    if sheet.partner and not any(move.technique == "fusion" for move in moves):
        yield "partner", "A partner is only for fusing with. Add `fusion` to their moves."
    for form in (catalogue.forms[id] for id in sheet.forms if id in catalogue.forms):
        if form.moonlit and not sheet.tail:
            yield "forms", f"{form.name} needs a tail. Add `tail: true`."
    abilities = catalogue.abilities.values()
    for id in sheet.personality.favourites:
        if id in catalogue.moves and id not in sheet.moves and not sheet.copies:
            steps = (step for ability in abilities for step in ability.effects)
            if not (sheet.abilities and any(step.copy or step.learn == id for step in steps)):
                yield "personality.favourites", f"{quoted(id)} is not among their moves."


def _encounter(encounter: Encounter) -> Unused:
    if encounter.choices and encounter.gain != Gain():
        yield "gain", "A scene with choices gives only their gains. Move this into one of them."
    for name, choice in encounter.choices.items():
        yield from ((f"choices.{name}.{field}", cause) for field, cause in _choice(choice))


def _choice(choice: Choice) -> Unused:
    if choice.drill and choice.exercises:
        yield "exercises", "A lesson with a `drill` ends in that, and never in these."
    if choice.fight and choice.fight.kind == "spar":
        for field in ("spared", "killed"):
            if getattr(choice.fight, field) != Gain():
                yield f"fight.{field}", "Nobody is spared or killed in a spar. Use `gain`."


def _races(catalogue: Catalogue) -> Iterator[Fault]:
    """Any race may be made up, so only one that is nearly a race that matters is doubted."""
    sheets, forms = catalogue.characters, catalogue.forms
    asked_for = {SAIYAN, *(form.race for form in forms.values())}
    for ability in catalogue.abilities.values():
        tests = (ability.only_if, ability.only_if and ability.only_if.foe)
        asked_for.update(test.race for test in tests if test)
    had = {SAIYAN, *(sheet.race for sheet in sheets.values())}
    for kind, entries, known in (("characters", sheets, asked_for), ("forms", forms, had)):
        for id, entry in entries.items():
            if entry.race and entry.race not in known:
                close = nearest(entry.race, known, likeness=0.7)
                cause = f"{quoted(entry.race)} is a race of its own, and nothing else has it."
                if close or kind == "forms":
                    cause += f" Did you mean '{close}'?" if close else ""
                    yield Fault(kind, id, "race", cause, warning=True)


def _fights_after_the_boss(catalogue: Catalogue) -> Iterator[Fault]:
    encounters = catalogue.encounters
    for campaign in catalogue.campaigns.values():
        for boss in campaign.bosses:
            for id in sorted({boss.scene, *following(catalogue, boss.scene)}):
                for name, choice in encounters[id].choices.items():
                    if choice.foe == boss.foe and (foe := _next_foe(catalogue, choice)):
                        cause = (
                            f"The week is won once {quoted(boss.foe)} falls, even if the fight with"
                            f" {quoted(foe)} that follows is lost. For a second phase, make"
                            f" {quoted(foe)} the boss's `foe`."
                        )
                        yield Fault("encounters", id, f"choices.{name}", cause, warning=True)


def _next_foe(catalogue: Catalogue, choice: Choice) -> str:
    assert choice.fight
    for gain in (choice.gain, choice.fight.spared, choice.fight.killed):
        for id in (gain.then, *sorted(following(catalogue, gain.then))) if gain.then else ():
            if foes := catalogue.encounters[id].foes:
                return foes[0]
    return ""
