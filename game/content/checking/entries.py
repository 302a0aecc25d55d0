"""Faults that show only when entries are read together.

The checks also run on a catalogue that has errors already, so that all are reported at once. Its
references may then lead nowhere.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import count
from typing import get_args

from game.content.catalogue import KINDS, STANDARD, Catalogue
from game.content.checking.abilities import ability_faults
from game.content.checking.backdrops import backdrop_faults
from game.content.checking.campaigns import campaign_faults
from game.content.checking.effects import effect_faults
from game.content.checking.feats import feat_faults
from game.content.checking.figures import figure_faults
from game.content.checking.forms import form_faults
from game.content.checking.later_runs import later_run_faults
from game.content.checking.saga import saga_faults
from game.content.checking.snake_way import road_faults
from game.content.checking.stages import stage_faults
from game.content.checking.tournaments import tournament_faults
from game.content.checking.training import training_faults
from game.content.checking.unused_fields import unused_field_faults
from game.content.checking.validate import QUOTE_COLOURS
from game.content.definitions.art import HEAD_SIDE, POSES
from game.content.packs import SUFFIXES
from game.content.problems import MOST_SUGGESTIONS, Fault, quoted, suggestion
from game.rules.actions import ACTIONS
from game.rules.commands import STRIKES
from game.rules.definitions import AttackKind, Entry, Ruleset
from game.rules.parser import plain
from game.rules.techniques import TECHNIQUES

LARGEST_ART = 200
DEFENCES = (
    *("dodge", "block", "deflect", "blast", "match", "counter", "fly"),
    *("zanzoken", "barrier", "absorb", "wave", "scouter", "sense"),
)
# What the game asks for by id. Of a kind with no ids here, it needs any one entry.
NEEDED = {
    "rules": (STANDARD,),
    "paces": ("fitted", "classic", "untimed"),
    "difficulties": ("easy", "normal", "hard", "legend"),
    "odds": ("with-abilities", "without-abilities"),
    "characters": (),
    "drills": (),
    "sprites": (),
    "backdrops": (),
    "tournaments": (),
}


def missing_essentials(present: Collection[tuple[str, str]]) -> Iterator[str]:
    """What the built-in files lack, given their kinds and ids. A pack cannot remove an entry."""
    kinds = {kind for kind, _ in present}
    for kind, ids in NEEDED.items():
        if kind not in kinds and not ids:
            yield f"The game needs at least one entry under {kind}."
        for id in ids:
            if (kind, id) not in present:
                yield f"The game needs '{id}' under {kind}."


def _suggester(choices: Collection[str]) -> Callable[[str], str]:
    asked = count()
    return lambda word: suggestion(word, choices) if next(asked) < MOST_SUGGESTIONS else ""


def _names(catalogue: Catalogue) -> Iterator[Fault]:
    for kind in KINDS:
        for id, entry in catalogue.entries(kind).items():
            if "\n" in entry.name:
                yield Fault(kind, id, "name", "A name must be one line.")

    words = {plain(word) for action in ACTIONS.values() for word in (*action.words, *STRIKES)}
    claimed = {plain(id): id for id in catalogue.items}
    for move in catalogue.moves.values():
        if move.technique:
            claimed.setdefault(plain(move.word), move.technique)
    for kind in ("moves", "forms", "items"):
        for id, entry in getattr(catalogue, kind).items():
            own = getattr(entry, "technique", id)
            typed = dict.fromkeys(entry.aliases, "aliases")
            typed |= {getattr(entry, "word", ""): "word", entry.name: "name", id: ""}
            for name, field in typed.items():
                if "\n" in name and field != "name":
                    yield Fault(kind, id, field, "This must be one line.", item=name)
                elif plain(name) and (plain(name) in words or claimed.get(plain(name), own) != own):
                    cause = f"{quoted(name)} is already a word of the game. Choose another."
                    yield Fault(kind, id, field, cause, item=name if field == "aliases" else "")


def _techniques(catalogue: Catalogue) -> Iterator[Fault]:
    for id, move in catalogue.moves.items():
        technique = TECHNIQUES.get(move.technique)
        if move.technique and not technique:
            close = suggestion(move.technique, TECHNIQUES)
            yield Fault("moves", id, "technique", f"{quoted(move.technique)} is not known.{close}")
            continue
        needed = technique.numbers if technique else ()
        for name in needed:
            if name not in move.numbers:
                yield Fault("moves", id, f"numbers.{name}", "This technique needs this number.")
        for name, value in move.numbers.items():
            if name not in needed:
                cause = f"{quoted(name)} is not one of its numbers.{suggestion(name, needed)}"
                yield Fault("moves", id, "numbers", cause, item=name)
            elif technique and value > technique.most.get(name, value):
                cause = f"This can be at most {technique.most[name]}."
                yield Fault("moves", id, f"numbers.{name}", cause)
        if technique and move.traits:
            yield Fault("moves", id, "traits", "Only a ki attack has traits.")


def _characters(catalogue: Catalogue) -> Iterator[Fault]:
    for id, sheet in catalogue.characters.items():
        for move in filter(None, map(catalogue.moves.get, sheet.moves)):
            if move.pl > sheet.pl:
                cause = f"{move.name} needs PL {move.pl:,}, and {sheet.name} has {sheet.pl:,}."
                yield Fault("characters", id, "moves", cause, warning=True, item=move.id)


def _tricks(catalogue: Catalogue) -> Iterator[Fault]:
    words = {plain(text) for each in ACTIONS.values() for text, _ in each.phrases(catalogue.book)}
    suggest = _suggester(words)
    for id, sheet in catalogue.characters.items():
        for field in ("tricks", "signatures", "when_hurt"):
            for trick in getattr(sheet.personality, field):
                if plain(trick) not in words:
                    cause = f"{quoted(trick)} is not a move, form or word.{suggest(trick)}"
                    yield Fault("characters", id, f"personality.{field}", cause, True, trick)


def _rules(catalogue: Catalogue) -> Iterator[Fault]:
    standard = catalogue.rules.get(STANDARD)
    for id, rules in catalogue.rules.items():
        for attack in get_args(AttackKind):
            if attack not in rules.defences:
                yield Fault("rules", id, "defences", f"This needs a row for '{attack}'.")
        for field, words in _defence_rows(rules).items():
            if standard and id != STANDARD and words == _defence_rows(standard).get(field):
                continue
            for word in words:
                if word not in DEFENCES:
                    cause = f"{quoted(word)} is not a defence.{suggestion(word, DEFENCES)}"
                    yield Fault("rules", id, field, cause, item=word)
                elif word == "match" and field not in ("defences.combo", "heavy_bars"):
                    yield Fault("rules", id, field, "Only a combo can be matched.", item=word)


def _defence_rows(rules: Ruleset) -> dict[str, tuple[str, ...]]:
    rows = {f"defences.{attack}": words for attack, words in rules.defences.items()}
    return rows | {"heavy_bars": rules.heavy_bars}


def _practice(catalogue: Catalogue) -> Iterator[Fault]:
    if "fitted" in catalogue.paces and not any(catalogue.paces["fitted"].warmup_words):
        yield Fault("paces", "fitted", "warmup_words", "The warm-up needs at least one word.")
    for id, drill in catalogue.drills.items():
        if not drill.attack:
            yield Fault("drills", id, "attack", "A drill needs at least one attack.")


def _sprites_named(catalogue: Catalogue) -> Iterator[Fault]:
    drawn = {**catalogue.sprites, **catalogue.figures}
    sprites, suggest = set(map(plain, drawn)), _suggester(drawn)
    named = [("forms", id, "sprite", form.sprite) for id, form in catalogue.forms.items()]
    named += [("abilities", id, "sprite", each.sprite) for id, each in catalogue.abilities.items()]
    for id, sheet in catalogue.characters.items():
        named.append(("characters", id, "look.sprite", sheet.look.sprite))
    for kind, id, field, sprite in named if sprites else ():  # a recording carries no art
        if sprite and plain(sprite) not in sprites:
            cause = f"{quoted(sprite)} is not in sprites.{suggest(sprite)}"
            # A fight's header outlives the pack that drew it, and is no worse for a plain figure.
            in_pack = catalogue.stack.drafts[kind][id].place.file.lower().endswith(SUFFIXES)
            yield Fault(kind, id, field, cause, warning=not in_pack)


def _heads(catalogue: Catalogue) -> Iterator[Fault]:
    for id, head in catalogue.unchecked("heads").items():
        yield from _drawing("heads", head, head.palette, "pixels")
        rows = head.pixels.split()
        if max([len(rows), *map(len, rows)]) > HEAD_SIDE:
            yield Fault("heads", id, "pixels", f"A head is at most {HEAD_SIDE} pixels each way.")
    heads, suggest = set(map(plain, catalogue.heads)), _suggester(catalogue.heads)
    originals = (catalogue.base or catalogue).sprites
    whole = {
        plain(id)
        for id, sprite in catalogue.sprites.items()
        if id not in catalogue.figures or sprite != originals.get(id)
    }
    for id, sheet in catalogue.characters.items():
        look, file = sheet.look, catalogue.stack.drafts["characters"][id].place.file
        # A recording carries no art, and is no worse for the body's own head.
        if not look.head or not file.lower().endswith(SUFFIXES):
            continue
        if plain(look.head) not in heads:
            cause = f"{quoted(look.head)} is not in heads.{suggest(look.head)}"
            yield Fault("characters", id, "look.head", cause)
        elif plain(look.sprite) in whole:
            cause = f"{quoted(look.sprite)} is a sprite, and keeps its own head."
            yield Fault("characters", id, "look.head", cause, warning=True)


def _is_colour(text: str) -> bool:
    return bool(re.fullmatch("#[0-9a-fA-F]{6}", text))


def _drawing(kind: str, entry: Entry, palette: Mapping[str, str], *fields: str) -> Iterator[Fault]:
    for letter, colour in palette.items():
        if len(letter) != 1 or letter == ".":
            yield Fault(kind, entry.id, "palette", "A colour's key is one letter.", item=letter)
        elif not _is_colour(colour):
            yield Fault(kind, entry.id, f"palette.{letter}", QUOTE_COLOURS)
    written = {".", *palette, *map(str.upper, palette)}
    for field in fields:
        rows = getattr(entry, field).split()
        if rows and max(len(rows), *map(len, rows)) > LARGEST_ART:
            yield Fault(kind, entry.id, field, f"Art is at most {LARGEST_ART} pixels each way.")
        elif field in ("idle", "pixels") and not "".join(rows).strip("."):
            yield Fault(kind, entry.id, field, "This needs at least one pixel.")
        elif unknown := set("".join(rows)) - written:
            for letter in sorted(unknown):
                row = next(number for number, row in enumerate(rows, 1) if letter in row)
                on_lines = "\n" in getattr(entry, field)
                cause = f"'{letter}' is not in the palette."
                yield Fault(kind, entry.id, field, cause, row=row if on_lines else 0)


def _art(catalogue: Catalogue) -> Iterator[Fault]:
    for sprite in catalogue.unchecked("sprites").values():
        yield from _drawing("sprites", sprite, sprite.palette, *POSES)
    for picture in catalogue.unchecked("pictures").values():
        yield from _drawing("pictures", picture, picture.palette, "pixels")
    for id, backdrop in catalogue.unchecked("backdrops").items():
        yield from _drawing("backdrops", backdrop, backdrop.palette, "skyline")
        for field, colours in (("sky", backdrop.sky), ("ground", backdrop.ground)):
            for colour in colours:
                if not _is_colour(colour):
                    yield Fault("backdrops", id, field, QUOTE_COLOURS, item=colour)


Check = Callable[[Catalogue], Iterator[Fault]]
FIGHT_CHECKS: tuple[Check, ...] = (
    _names,
    _techniques,
    _characters,
    _tricks,
    form_faults,
    ability_faults,
    saga_faults,
    _rules,
    _sprites_named,
    unused_field_faults,
)
CHECKS: tuple[Check, ...] = (
    *FIGHT_CHECKS,
    _practice,
    _art,
    _heads,
    figure_faults,
    backdrop_faults,
    effect_faults,
    feat_faults,
    campaign_faults,
    later_run_faults,
    road_faults,
    stage_faults,
    training_faults,
    tournament_faults,
)
