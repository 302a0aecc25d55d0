"""An untimed `LiveFight`, played a line at a time."""

import math
from collections.abc import Iterable

from game.content.catalogue import Catalogue, find
from game.content.problems import UnknownId
from game.play.chooser import Chooser
from game.play.guidance.glossary import explain_entry
from game.play.guidance.turn_advice import turn_advice
from game.play.live import LiveFight
from game.play.plain import wording
from game.play.plain.chat import Chat, Commands
from game.play.timed_fight import Stage
from game.play.typed_text import ERASE_LINE
from game.rules.commands import TYPO
from game.rules.parser import split_words
from game.rules.state import Phase
from game.rules.timing import first_number

TICK = 5.0  # seconds by which the clock is turned, so that nothing is waited for
YES = ("", "y", "yes")
NOT_IN_A_COUNT = dict.fromkeys(
    ("forfeit", "offer tie"), lambda: ["That must wait for your move. To stop now, type quit."]
)


class PlainFight:
    def __init__(self, catalogue: Catalogue, live: LiveFight, chat: Chat, more: Commands) -> None:
        self.catalogue, self.live, self.recorded, self.chat = catalogue, live, live.recorded, chat
        self.brief = False
        self._clock, self._told = 0.0, 0
        self._commands = {
            "help": lambda: wording.how_to_play(self.recorded.fight),
            "status": lambda: wording.status(self.recorded.fight),
            "abilities": lambda: wording.abilities(self.recorded.fight),
            "moves": self._moves,
            "brief": self._switch_brief,
            **more,
        }

    def play(self) -> None:
        """Until the fight is over. Raises `Left`."""
        try:
            self._play()
        finally:
            # An attack with no count on record would be scored as landing undefended.
            if self.recorded.fight.phase is Phase.WINDUP:
                self.recorded.open_count()

    def _play(self) -> None:
        live = self.live
        while live.stage is not Stage.OVER:
            self._tell_news()
            if live.choosing:
                self._turn()
            elif live.shout:  # a change of form, which cannot be failed
                live.end_shout()
            elif live.struggle:
                self._struggle()
            elif live.stage is Stage.WINDUP and live.players_go:
                self._defend()
            else:
                self._tick()
        self._tell_news()

    def _tick(self, seconds: float = TICK) -> None:
        self._clock += seconds
        self.live.update(self._clock)

    def _tell_news(self) -> None:
        news, self._told = self.recorded.log[self._told :], len(self.recorded.log)
        self.chat.say(*wording.spoken(self.recorded, news))

    def _ask(self, prompt: str) -> str:
        commands = self._commands if self.live.choosing else self._commands | NOT_IN_A_COUNT
        while (line := self.chat.ask(prompt, commands)).casefold().startswith("help "):
            self.chat.say(self._explained(line.partition(" ")[2]))
        return line

    # The player's turn

    def _turn(self) -> None:
        live, chooser = self.live, Chooser(self.live)
        self.chat.say(wording.standing(chooser.fight))
        if live.tell:
            self.chat.say(wording.tell(chooser.fight, live.tell))
        self.chat.say(*(wording.choices_by_name if self.brief else wording.choices)(chooser))
        if advice := turn_advice(chooser.fight, chooser.rows, live.tell, self.recorded.events):
            self.chat.say(advice.text)
        line = self._ask("YOUR MOVE.")
        while not self._sent(chooser, line):
            if not chooser.warning:
                self.chat.say(chooser.problem)
                line = self._ask("YOUR MOVE.")
                continue
            answer = self._ask(f"{chooser.warning} Or type another move.")
            if answer.casefold() in (*YES, line.casefold()):
                chooser.send()
                return
            line = answer

    def _sent(self, chooser: Chooser, line: str) -> bool:
        chooser.back()
        for char in ERASE_LINE + line:
            chooser.key(char)
        chooser.send()
        if chooser.strikes is not None:  # the combo, by its number: roll it
            chooser.send()
        return not (chooser.problem or chooser.warning)

    # The player's count

    def _defend(self) -> None:
        live = self.live
        if (count := self.recorded.fight.count) and count.twist and not self._keys_before_twist():
            self._open_count()  # under rules that bring it on the first number
            self._tell_news()
        words = self._first_line()
        self._open_count()
        count = self.recorded.fight.count
        if count and count.twist and not count.twist.came:
            self._type(words, until_twist=True)
            self._wait_for_twist()
            words = self._second_line()
        self._type(words)
        live.end_count(self._clock)
        self._tick(0)

    def _first_line(self) -> list[str]:
        """Begun with `fly`, it takes off in the wind-up, for a longer count (6.1)."""
        fight, flight = self.recorded.fight, self.live.take_off_word
        assert fight.count
        if fight.count.attack.blinds:  # against a flare it is an answer, so it belongs in the count
            flight = ""
        self.chat.say(*wording.attack(fight, fight.count))
        self._offer_answers()
        if flight:
            self.chat.say(f"Begin with {flight} to take off first, for a longer count.")
        keys, before = self._keys_left(), self._keys_before_twist()
        split = f". Use at least {before} on this line, or lose them" if before else ""
        words = split_words(self._ask(f"DEFEND with {keys} keys{split}."))
        if flight and words and words[0].casefold() == flight:
            self._press(words.pop(0))
            self._tell_news()
            return words or self._first_line()
        return words

    def _second_line(self) -> list[str]:
        self._tell_news()
        if not (self.live.stage is Stage.COUNT and self._keys_left() > 1):
            return []
        self._offer_answers()
        return split_words(self._ask(f"DEFEND with {self._keys_left()} keys left."))

    def _offer_answers(self) -> None:
        fight = self.recorded.fight
        assert fight.count
        if fight.count.twist and (text := wording.twist(fight, fight.count.twist)):
            self.chat.say(text)
        self.chat.say(*wording.answers(fight, fight.count, self._keys_left()))

    def _keys_left(self) -> int:
        return int(self.live.keys_left or 0)

    def _keys_before_twist(self) -> int:
        fight = self.recorded.fight
        if not (fight.count and fight.count.twist):
            return 0
        first = first_number(fight.match.rules, fight.sides[fight.actor])
        share = max(0, first - fight.match.rules.twist_number) / first
        return math.ceil(self._keys_left() * share)

    def _open_count(self) -> None:
        while self.live.stage is Stage.WINDUP:
            self._tick()

    def _type(self, words: list[str], until_twist: bool = False) -> None:
        """As many as there are keys for. The player is told of any that did nothing."""
        count, waiting = self.live.count, list(words)
        assert count
        heard = len(count.heard)
        while waiting and count.progress(self.live.now) < 1 and len(waiting[0]) < self._keys_left():
            if until_twist and self._twist_is_due():
                break
            self._press(waiting.pop(0))
        self._tell_news()
        if typos := [word.text for word in count.heard[heard:] if word.command == TYPO]:
            self.chat.say(f"Not words of the count, so worth nothing: {' '.join(typos)}.")
        refused = (word for word in count.heard[heard:] if word.refusal)
        self.chat.say(*dict.fromkeys(f"{word.text} is refused. {word.refusal}" for word in refused))
        self._tell_unplayed(waiting)

    def _tell_unplayed(self, words: list[str]) -> None:
        if words:
            self.chat.say(f"No room on this line, so not played: {' '.join(words)}.")

    def _twist_is_due(self) -> bool:
        count, rules = self.live.count, self.recorded.match.rules
        return count is None or count.number(self.live.now) <= rules.twist_number

    def _wait_for_twist(self) -> None:
        """Only keys move an untimed count on, so those that the first line left are spent."""
        while not self._twist_is_due():
            self.live.key("?", self._clock)
            self.live.key(ERASE_LINE, self._clock)
        self.recorded.call(self.recorded.match.rules.twist_number)

    def _press(self, word: str) -> None:
        for char in f"{word} ":
            self.live.key(char, self._clock)

    def _struggle(self) -> None:
        struggle = self.live.struggle
        assert struggle and struggle.budget
        self.chat.say(*wording.struggle(struggle))
        words = split_words(self._ask(f"DEFEND with {struggle.budget} keys: push!"))
        self._tick()
        while words and struggle.keys + len(words[0]) < struggle.budget:
            self._press(words.pop(0))
        self._tell_unplayed(words)
        self.live.end_count(self._clock)
        self._tick(0)

    # What can be asked for at any prompt

    def _moves(self) -> Iterable[str]:
        fight = self.recorded.fight
        if self.live.choosing:
            return wording.choices(Chooser(self.live), closed_too=True)
        if self.live.struggle:
            return wording.struggle(self.live.struggle)
        assert fight.count
        words = wording.answers(fight, fight.count, self._keys_left())
        return [*wording.attack(fight, fight.count), *words]

    def _switch_brief(self) -> list[str]:
        self.brief = not self.brief
        return [f"Moves will be listed {'by name alone' if self.brief else 'in full'}."]

    def _explained(self, name: str) -> str:
        catalogue = self.catalogue
        topics = {**catalogue.items, **catalogue.forms, **catalogue.moves, **catalogue.words}
        try:
            entry = find(topics, name, "move or word")
        except UnknownId as error:
            return str(error)
        return f"{entry.name}: {explain_entry(catalogue, self.recorded.match.rules, entry)}"
