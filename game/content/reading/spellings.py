"""Other words for a key, where there is no doubt which is meant."""

from collections.abc import Collection

from game.rules.parser import plain

_OTHER_WORDS = {
    "pl": ("power level", "powerlevel", "power", "battle power", "bp"),
    "hp": ("health", "hit points", "hitpoints", "life"),
    "energy": ("ki", "chi"),
    "int": ("intelligence", "intellect"),
    "race": ("species",),
    "about": ("description", "desc", "bio"),
    "aliases": ("alias", "nickname", "nicknames"),
    "moves": ("attacks", "techniques", "skills"),
    "forms": ("transformations",),
    "items": ("inventory",),
    "abilities": ("ability",),
    "characters": ("fighters",),
    "look": ("looks", "appearance"),
    "clothes": ("clothing", "outfit"),
    "colour": ("color",),
    "hair": ("hair colour", "hair color"),
    "skin": ("skin colour", "skin color"),
    "aura": ("aura colour", "aura color"),
    "favourites": ("favorites",),
    "defences": ("defenses",),
    "name": ("title",),
    "author": ("authors", "creator"),
    "needs": ("requires", "depends", "dependencies"),
}
_MEANT = {word: key for key, words in _OTHER_WORDS.items() for word in words}


def key_meant(written: str, known: Collection[str]) -> str:
    """The known key that this stands for, or else the same word as keys are spelt."""
    words = plain(written)
    spelt = words.replace(" ", "_")
    meanings = (spelt, _MEANT.get(words), f"{spelt}s", _MEANT.get(f"{words}s"))
    return next((key for key in meanings if key and key in known), spelt)
