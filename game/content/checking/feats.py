"""Feats that no fight could win, or that every fight would."""

from collections.abc import Iterator

from game.content.catalogue import Catalogue
from game.content.definitions.feats import DeedKind, DeedPattern, Feat
from game.content.problems import Fault

_FORMS = ("form", "other_form")
_IN_AN_ATTACK = ("attack", "move", *_FORMS)
# What is known of each deed, and so can be asked of it.
DETAILS: dict[DeedKind, tuple[str, ...]] = {
    "attack": ("amount", *_IN_AN_ATTACK),
    "hit": ("amount", *_IN_AN_ATTACK),
    "knockout": ("amount", *_IN_AN_ATTACK),
    "finisher": ("move", *_FORMS),
    "word": ("word", *_IN_AN_ATTACK),
    "escape": _IN_AN_ATTACK,
    "return": _IN_AN_ATTACK,
    "opening": ("word", "ability", *_IN_AN_ATTACK),
    "struggle": ("amount", "move", *_FORMS),
    "break": _FORMS,
    "tail": _IN_AN_ATTACK,
    "blind": _FORMS,
    "burn": ("amount", *_FORMS),
    "move": ("move",),
    "item": (),
    "ability": ("ability", *_FORMS),
}


def feat_faults(catalogue: Catalogue) -> Iterator[Fault]:
    for id, feat in catalogue.feats.items():
        if feat == Feat(id=id, name=feat.name, about=feat.about, hint=feat.hint):
            cause = "It asks for nothing, so any fight wins it. Add 'do' or 'result'."
            yield Fault("feats", id, "", cause, warning=True)
        for field in ("do", "never"):
            for number, pattern in enumerate(getattr(feat, field)):
                if detail := _unknowable(pattern):
                    known = ", ".join(("by", "times", *DETAILS[pattern.deed]))
                    cause = f"The deed '{pattern.deed}' has no '{detail}'. It has: {known}."
                    yield Fault("feats", id, f"{field}.{number}", cause)


def _unknowable(pattern: DeedPattern) -> str:
    details = ("amount", "word", "ability", *_IN_AN_ATTACK)
    given = (detail for detail in details if getattr(pattern, detail))
    return next((detail for detail in given if detail not in DETAILS[pattern.deed]), "")
