"""A personality's pull on a choice, in HP."""

from collections.abc import Iterable, Set

from game.ai.words import attempt
from game.rules.attacks import finisher_line
from game.rules.commands import Command
from game.rules.parser import lexicon, plain
from game.rules.state import Fight

FAVOURITE = 45
TRICK = 480  # outweighs anything short of losing
TABOO = -10_000


class Temperament:
    """`shown` holds the ids of what the fighter has already thrown or turned into."""

    def __init__(self, fight: Fight, seat: int, shown: Set[str]) -> None:
        side = fight.sides[seat]
        sheet, nature = side.kit.sheet, side.kit.sheet.personality
        self.favourites, self.saves_counter = nature.favourites, nature.saves_counter

        def meant(words: Iterable[str]) -> list[Command]:
            phrases = lexicon(fight.match, seat).phrases
            return [phrases[text] for text in map(plain, words) if text in phrases]

        copied = [Command("fire", id) for id in side.kit.moves if id not in sheet.moves]
        waiting = [
            signature
            for signature in (*meant(nature.signatures), *copied)
            if signature.subject not in shown and signature.subject not in side.used
        ]
        self.pulls = dict.fromkeys(waiting[1:], FAVOURITE)
        self.pulls |= dict.fromkeys((*waiting[:1], *meant(nature.tricks)), TRICK)
        hurt = side.hp < sheet.hp - max(0, sheet.hp - fight.match.rules.finisher_hp) / 3
        self.pulls |= dict.fromkeys(meant(nature.when_hurt), TRICK if hurt else TABOO)
        self.tricks = [command for command, pull in self.pulls.items() if pull == TRICK]

    def pull(self, command: Command) -> int:
        pull = self.pulls.get(Command(command.verb, command.subject), 0)
        return pull or FAVOURITE * (command.subject in self.favourites)

    def has_an_answer(self, fight: Fight) -> bool:
        """Whether a trick of its own works in this count. That, it never forgets."""
        return any(attempt(fight, trick) for trick in self.tricks if trick.verb != "fire")

    def undoes_a_trick(self, before: Fight, after: Fight) -> bool:
        """Whether a free action gives up a state that it likes to be in, as landing does flight."""
        was, now = before.sides[before.actor], after.sides[before.actor]
        if was.whole and not now.whole and any(trick.verb == "split" for trick in self.tricks):
            line = finisher_line(before.match.rules, was)
            return all(body.hp > line for body in was.bodies)
        lost = (was.flying and not now.flying) or (was.form and not now.form)
        return bool(lost) and any(
            attempt(after, trick) and not attempt(before, trick) for trick in self.tricks
        )
