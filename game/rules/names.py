"""How typed names are compared."""

import re
import unicodedata
from functools import lru_cache

from game.rules.definitions import Move, Named


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """A name as it is compared: any case, and spaces, hyphens and underscores alike."""
    folded = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join(re.sub(r"[-_:,+!.\"“”–—]", " ", folded).split())


def typed_names(entry: Named) -> set[str]:
    """Everything that a move, form or item answers to."""
    word = entry.word if isinstance(entry, Move) else ""
    return {plain(name) for name in (entry.id, entry.name, *entry.aliases, word) if name}
