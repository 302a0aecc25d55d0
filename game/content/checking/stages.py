"""Faults in a scene's stage directions."""

from collections.abc import Iterator, Sequence

from game.campaign.definitions.staging import ALLY, YOU, Direction, flaws, played_by
from game.campaign.definitions.story import Encounter
from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted, suggestion


def stage_faults(catalogue: Catalogue) -> Iterator[Fault]:
    known = {YOU, ALLY, *catalogue.characters, *catalogue.pictures}
    for id, encounter in catalogue.unchecked("encounters").items():
        guest = encounter.picture or encounter.who or next(iter(encounter.foes), "")
        for field, text, directions in _stages(encounter):
            if directions and not _is_inherited(catalogue, id, field):
                causes = [*_strangers(known, directions), *flaws(text, guest, directions)]
                for number, cause in sorted(causes):
                    yield Fault("encounters", id, field, f"Direction {number}: {cause}")


def _stages(encounter: Encounter) -> Iterator[tuple[str, str, Sequence[Direction]]]:
    """Each stage in it, with its field and the text that it goes with."""
    yield "stage", encounter.text, encounter.stage
    gains = {"gain": encounter.gain}
    for name, choice in encounter.choices.items():
        gains[f"choices.{name}.gain"] = choice.gain
        for result in ("spared", "killed", "lost") if choice.fight else ():
            gains[f"choices.{name}.fight.{result}"] = getattr(choice.fight, result)
    for field, gain in gains.items():
        yield f"{field}.stage", gain.text, gain.stage


def _is_inherited(catalogue: Catalogue, id: str, field: str) -> bool:
    """A pack may change a scene and leave its stage, which is played only if it still fits."""
    draft = entry = catalogue.stack.drafts["encounters"][id]
    for key in field.split("."):
        draft = draft.value.get(key, draft)
    return draft.place.file != entry.place.file


def _strangers(known: set[str], directions: Sequence[Direction]) -> Iterator[tuple[int, str]]:
    for number, each in enumerate(directions, 1):
        if each.who and played_by(each.who) not in known:
            close = suggestion(played_by(each.who), known)
            yield number, f"{quoted(each.who)} is not you, ally, a character or a picture.{close}"
