"""A whole plain duel: picking the fighters, the fight, the report and any rematch."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

from game.content.catalogue import Catalogue, find
from game.content.problems import UnknownId
from game.play import odds
from game.play.duel import QuickDuel, roster
from game.play.guidance.stakes import what_decided_it
from game.play.pace import UNTIMED, pace_for
from game.play.plain import wording
from game.play.plain.chat import Chat, Left
from game.play.plain.fight import PlainFight
from game.play.records.keeping import record_fight
from game.play.records.transcripts import transcript_keeper
from game.rules.definitions import Sheet
from game.storage import records_file
from game.storage.atomic import write_atomically
from game.storage.home import Home
from game.storage.settings import Settings
from game.transcripts.recorded_fight import RecordedFight

HOW_TO_PICK = (
    "Type a fighter's number or name, or random. moves lists the fighters again, records gives"
    " your record and feats, and quit leaves."
)


@dataclass
class PlainDuel:
    catalogue: Catalogue
    home: Home
    chat: Chat
    warn: Callable[[str], None]
    record: Path | None = None
    wall_clock: Callable[[], float] = time.time

    def play(self, duel: QuickDuel, unchosen: tuple[str, ...] = ()) -> None:
        """`unchosen` holds `you` and `foe`, if the player has yet to pick them."""
        try:
            duel = self._with_fighters(duel, unchosen)
            self._fight(duel)
        except Left as why:
            self.chat.say(f"{why}, so the duel stops here, unfinished.")
            return
        with suppress(Left):
            while self.chat.interactive and self._wants_rematch():
                duel = duel.rematch()
                self._fight(duel)

    def _with_fighters(self, duel: QuickDuel, unchosen: tuple[str, ...]) -> QuickDuel:
        if not unchosen:
            return duel
        cast, dice = roster(self.catalogue, self.home), Random(duel.seed)
        listing = [f"{n}. {s.name}, PL {s.pl:,}. {s.about}" for n, s in enumerate(cast, 1)]
        commands = {"help": lambda: [HOW_TO_PICK], "moves": lambda: listing}
        commands |= {"status": commands["moves"], "records": lambda: list(self._records())}
        self.chat.say(*listing)
        picked = {}
        for seat in unchosen:
            usual, who = getattr(duel, seat), "fighter" if seat == "you" else "opponent"
            prompt = f"Pick your {who}: a number, a name or random. An empty line is {usual.name}."
            while seat not in picked:
                try:
                    picked[seat] = self._named(self.chat.ask(prompt, commands), cast, dice) or usual
                except UnknownId as error:
                    self.chat.say(str(error))
        return replace(duel, you=picked.get("you", duel.you), foe=picked.get("foe", duel.foe))

    def _named(self, line: str, cast: list[Sheet], dice: Random) -> Sheet | None:
        if line.rstrip(".").isdecimal():
            if not 1 <= (number := int(line.rstrip("."))) <= len(cast):
                raise UnknownId(f"The numbers run from 1 to {len(cast)}.")
            return cast[number - 1]
        if line.casefold() == "random":
            return dice.choice(cast)
        return find({sheet.id: sheet for sheet in cast}, line, "fighter") if line else None

    def _fight(self, duel: QuickDuel) -> None:
        live = duel.live(self.catalogue, pace_for(self.catalogue, Settings(), UNTIMED))
        recorded, also = live.recorded, [self.record] if self.record else []
        keep = transcript_keeper(recorded, self.home.replays, self.wall_clock(), self.warn, also)
        live.on_progress = keep
        self.chat.say(*self._introduction(duel))
        try:
            PlainFight(self.catalogue, live, self.chat, {"records": self._records}).play()
            self._report(recorded)
        finally:
            keep(recorded)
            if self.record:  # here a failure is raised, so that a script learns of it
                write_atomically(self.record, recorded.transcript())

    def _introduction(self, duel: QuickDuel) -> Iterator[str]:
        match = duel.match(self.catalogue)
        you, foe = (f"{sheet.name}, PL {sheet.pl:,}" for sheet in match.sheets)
        chance, handicap = odds.chance(self.catalogue, match), duel.handicap(match)
        yield f"You are {you}, against {foe}."
        yield f"A {duel.kind} under the {duel.rules.name} rules. The foe is {duel.difficulty}."
        yield f"The seed is {duel.seed}."
        yield f"{odds.verdict(chance)}: in equal hands you win {odds.in_words(chance)}."
        if handicap:
            yield f"To even the odds, {handicap}."
        elif odds.verdict(chance) != odds.EVEN:
            yield "For a level match, add --even to the command."
        yield "Type help at any prompt, or status. Nothing is timed."
        if match.rules.shouts:
            yield wording.shout_prices(match.rules)

    def _report(self, recorded: RecordedFight) -> None:
        # Slips are mended before a line is sent, so there is no accuracy to measure, nor speed.
        entered = record_fight(self.catalogue, self.home, recorded, "duel", None, self.wall_clock())
        if entered.trouble:
            self.warn(entered.trouble)
        self.chat.say(f"You {entered.fight.result}. {wording.standing(recorded.fight)}")
        if cause := what_decided_it(recorded.fight, recorded.events):
            self.chat.say(f"Why: {cause}")
        self.chat.say(*(f"{label}: {text}." for label, text in entered.lines()))
        self.chat.say(*(f"Feat won: {feat.name}. {feat.about}" for feat in entered.feats))

    def _wants_rematch(self) -> bool:
        answer = self.chat.ask("Rematch? Type yes or no.", {"records": self._records})
        return answer.casefold() in ("y", "yes", "r", "rematch")

    def _records(self) -> Iterator[str]:
        records, trouble = records_file.read(self.home.records)
        if trouble:
            yield trouble
        for mode, score in records.modes.items():
            yield f"{mode.capitalize()}: {score}. Streak {score.streak}, best {score.best}."
        for name, score in records.fighters.items():
            yield f"As {name}: {score}."
        for feat in self.catalogue.feats.values():
            state = "won" if feat.id in records.feats else "to win"
            yield f"Feat {state}: {feat.name}. {feat.about}"
