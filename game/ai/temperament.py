"""A personality's pull on a choice, in HP."""

from collections import Counter
from collections.abc import Iterable

from game.ai.memory import Memory
from game.ai.words import attempt
from game.rules.attacks import Gathering, finisher_line
from game.rules.commands import Command
from game.rules.parser import lexicon, plain
from game.rules.state import Fight, Side

FAVOURITE = 45
TRICK = 480  # outweighs anything short of losing
TABOO = -10_000
AGGRESSION_A_POINT = 10  # of pull, for each syllable
SAME_KIND = -25  # for each of its last attacks in a row that was of this kind
SAME_MOVE = -20
GATHERING_AGAIN = -150  # straight after firing what it gathered
SPOILED = -25  # from gathering, for each time that a plan of its own was spoiled
FOLLOW_THROUGH = 80  # to firing what it has gathered, so that no whim wastes it
NOVELTY = 45  # for a gathering, a form or a technique that it has not yet shown


def uses_finisher(fight: Fight, seat: int) -> bool:
    """A fighter who does not kill still finishes a spar."""
    return fight.sides[seat].kit.sheet.personality.finishes or fight.match.kind != "battle"


def out_of_character(fight: Fight, command: Command) -> bool:
    """Whether the acting fighter would never say this: a killing, or a way out of a phase."""
    if command.verb == "finisher":
        return not uses_finisher(fight, fight.actor)
    form = fight.sides[fight.actor].form
    if not (form and command.verb in ("revert", "transform")):
        return False
    effects = (effect for ability in fight.match.abilities.values() for effect in ability.effects)
    if not any(effect.form == form.id and effect.to == "self" for effect in effects):
        return False
    forms = fight.match.book.forms
    return command.verb == "revert" or forms[command.subject].multiplier <= form.multiplier


class Temperament:
    """One that `varies` its moves is making a plan that the player will see."""

    def __init__(self, fight: Fight, memory: Memory, varies: bool = False) -> None:
        side = fight.sides[memory.seat]
        sheet, nature = side.kit.sheet, side.kit.sheet.personality
        self.favourites = (*nature.favourites, *(side.form.favourites if side.form else ()))
        self.saves_counter, self.aggression = nature.saves_counter, nature.aggression

        def meant(words: Iterable[str]) -> list[Command]:
            phrases = lexicon(fight.match, memory.seat).phrases
            return [phrases[text] for text in map(plain, words) if text in phrases]

        copied = [Command("fire", id) for id in side.kit.moves if id not in sheet.moves]
        # Or it would gather a signature for ever, against one who always breaks it.
        given_up = _charged(side) if memory.spoiled else []
        done = {*memory.shown, *side.used, *given_up}
        waiting = [
            each for each in (*meant(nature.signatures), *copied) if each.subject not in done
        ]
        self.pulls = dict.fromkeys(waiting[1:], FAVOURITE)
        self.pulls |= dict.fromkeys((*waiting[:1], *meant(nature.tricks)), TRICK)
        hurt = side.hp < sheet.hp - max(0, sheet.hp - fight.match.rules.finisher_hp) / 3
        self.pulls |= dict.fromkeys(meant(nature.when_hurt), TRICK if hurt else TABOO)
        self.tricks = [command for command, pull in self.pulls.items() if pull == TRICK]
        self.variety = _variety(side, memory) if varies else {}
        if fight.match.rules.tells and (gathering := side.condition(Gathering)):
            self.variety = {gathering.move.id: FOLLOW_THROUGH}

    def pull(self, command: Command) -> int:
        pull = self.pulls.get(Command(command.verb, command.subject), 0)
        return pull or FAVOURITE * (command.subject in self.favourites)

    def pull_of_shout(self, length: int) -> int:
        """An aggressive fighter shouts a little further than pays, and a guarded one less far."""
        return length * (self.aggression - 50) // AGGRESSION_A_POINT

    def pull_in_count(self, word: Command) -> int:
        """A blast is liked for throwing, not for spending on a clash."""
        return 0 if word.verb == "fire" else self.pull(word)

    def pull_of_change(self, move: Command) -> int:
        return self.variety.get(move.subject or move.verb, 0)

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


def _charged(side: Side) -> list[str]:
    return [move.id for move in side.kit.ki_moves if "charged" in move.traits]


def _variety(side: Side, memory: Memory) -> dict[str, int]:
    """Pulls by a move's or a form's id, or `combo`: away from what it has just done."""
    blasts, charged = [move.id for move in side.kit.ki_moves], _charged(side)
    unusual = {*side.kit.moves, *side.kit.forms}.difference(blasts).union(charged)
    pulls = Counter(dict.fromkeys(unusual.difference(memory.shown, side.used), NOVELTY))
    for id in charged:
        pulls[id] += SPOILED * memory.spoiled
    if memory.streak:
        last = memory.streak[-1]
        for alike in blasts if last in blasts else [last]:
            pulls[alike] += SAME_KIND * len(memory.streak)
        pulls[last] += SAME_MOVE
        for id in charged if last in charged else ():
            pulls[id] += GATHERING_AGAIN
    return pulls
