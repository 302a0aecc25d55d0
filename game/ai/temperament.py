"""A personality's pull on a choice, in HP."""

from game.ai.words import attempt
from game.rules.attacks import finisher_line
from game.rules.commands import Command
from game.rules.parser import lexicon, plain
from game.rules.state import Fight

FAVOURITE = 45
TRICK = 480  # outweighs anything short of losing
TABOO = -10_000


class Temperament:
    def __init__(self, fight: Fight, seat: int) -> None:
        side = fight.sides[seat]
        nature, phrases = side.kit.sheet.personality, lexicon(fight.match, seat).phrases
        full, line = side.kit.sheet.hp, fight.match.rules.finisher_hp
        hurt = side.hp <= full - max(0, full - line) / 3
        self.favourites = nature.favourites
        self.saves_counter = nature.saves_counter
        self.pulls = {
            phrases[plain(word)]: pull
            for words, pull in (
                (nature.tricks, TRICK),
                (nature.when_hurt, TRICK if hurt else TABOO),
            )
            for word in words
            if plain(word) in phrases
        }
        self.tricks = [command for command, pull in self.pulls.items() if pull > 0]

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
