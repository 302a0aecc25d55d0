"""Faults in a scene's stage directions."""

from collections.abc import Iterator, Sequence

from game.campaign.definitions import Encounter
from game.campaign.staging import ALLY, WHOLE_STAGE, YOU, Direction, cue_places, played_by
from game.content.catalogue import Catalogue
from game.content.problems import Fault, quoted, suggestion


def stage_faults(catalogue: Catalogue) -> Iterator[Fault]:
    known = {YOU, ALLY, *catalogue.characters, *catalogue.pictures}
    for id, encounter in catalogue.encounters.items():
        guests = [encounter.picture or encounter.who or next(iter(encounter.foes), "")]
        for field, text, directions in _stages(encounter):
            for number, cause in _causes(known, guests, text, directions):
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


def _causes(
    known: set[str], guests: Sequence[str], text: str, stage: Sequence[Direction]
) -> Iterator[tuple[int, str]]:
    """`guests` are on stage without being told."""
    if stage and not text:
        yield 1, "A stage is shown with a `text`, and there is none."
    present = {YOU, *guests, *(each.who.casefold() for each in stage if each.do == "stand")}
    for number, (each, place) in enumerate(zip(stage, cue_places(text, stage), strict=True), 1):
        if each.cue and place is None:
            yield number, f"{quoted(each.cue)} is not in the text, or comes before the last cue."
        if each.do == "enter":
            present.add(each.who.casefold())
        for role in filter(None, (each.who, each.to)):
            if played_by(role) not in known:
                close = suggestion(played_by(role), known)
                yield (
                    number,
                    f"{quoted(role)} is not you, ally, a character or a picture.{close}",
                )
            elif role.casefold() not in present:
                yield number, f"{quoted(role)} is not on stage. Have them `stand` or `enter`."
        if lacking := _lacking(each):
            yield number, f"`{each.do}` needs `{lacking}`."
        if each.do == "leave":
            present.discard(each.who.casefold())


def _lacking(direction: Direction) -> str:
    if not direction.who and direction.do not in WHOLE_STAGE:
        return "who"
    if direction.do == "move" and direction.at is None and direction.up is None:
        return "at"
    needed = {"strike": "to", "transform": "form", "pose": "pose"}.get(direction.do, "")
    return needed if needed and not getattr(direction, needed) else ""
