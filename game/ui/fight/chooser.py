"""The player's turn at the prompt: a number, a typed move, the arrows, or a combo key by key."""

from game.play.guidance.menu import Row, complete, menu, preview
from game.play.live import LiveFight
from game.play.typed_text import ERASE_LINE, ERASERS, edited
from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, combo_length
from game.rules.commands import STRIKES, Command, Refused
from game.rules.match import PLAYER
from game.rules.parser import Unknown, plain, read_line

LONGEST_LINE = 120
STRIKE_KEYS = dict(zip("1234", STRIKES, strict=True))


class Chooser:
    """One choice. A new one is made each time the prompt opens, so nothing carries over."""

    def __init__(self, live: LiveFight) -> None:
        self.live, self.fight = live, live.recorded.fight
        self.rows = menu(self.fight)
        self.typed = ""
        self.cursor: int | None = None
        self.problem = ""
        self.warning = ""  # a burn that the next Enter confirms
        self.strikes: list[str] | None = None  # a combo being put together
        self.aim = 0

    @property
    def combo_length(self) -> int:
        return combo_length(self.fight.match.rules, self.fight.sides[PLAYER])

    @property
    def targets(self) -> list[int]:
        foe = self.fight.sides[1 - PLAYER]
        return [index + 1 for index in foe.standing] if foe.whole else []

    @property
    def row(self) -> Row | None:
        return None if self.cursor is None else self.rows[self.cursor]

    def key(self, char: str) -> None:
        self.problem = self.warning = ""
        if self.strikes is not None:
            self._strike_key(self.strikes, char)
            return
        self.typed = edited(self.typed, char).lstrip()[:LONGEST_LINE]
        self.cursor = self._meant(plain(self.typed))

    def move(self, by: int) -> None:
        self.problem = self.warning = self.typed = ""
        start = self.cursor if self.cursor is not None else -1 if by > 0 else 0
        self.cursor = (start + by) % len(self.rows)

    def turn_aim(self, by: int) -> None:
        aims = [0, *self.targets]
        self.aim = aims[(aims.index(self.aim) + by) % len(aims)]

    def pick(self, index: int) -> None:
        if index != self.cursor:
            self.warning = ""
        self.cursor, self.typed = index, ""
        self.send()

    def back(self) -> bool:
        """Undo what is half done. False if there was nothing."""
        busy = bool(self.typed or self.warning or self.strikes is not None)
        self.typed, self.warning, self.problem, self.strikes = "", "", "", None
        return busy

    def send(self) -> None:
        try:
            if commands := self._commands():
                self._play([self._aimed(complete(self.fight, each)) for each in commands])
        except (Refused, Unknown) as reason:
            self.problem, self.typed = str(reason), ""

    def _meant(self, typed: str) -> int | None:
        if typed.isdecimal():
            return int(typed) - 1 if 0 < int(typed) <= len(self.rows) else None
        starts = [
            n for n, row in enumerate(self.rows) if typed and plain(row.label).startswith(typed)
        ]
        exact = [n for n in starts if plain(self.rows[n].label) == typed]
        return exact[0] if exact else starts[0] if len(starts) == 1 else None

    def _commands(self) -> list[Command]:
        if self.strikes is not None:
            rolled = self.live.roll_combo()[len(self.strikes) :]
            return [Command(Combo.verb, strikes=(*self.strikes, *rolled))]
        if self.typed.strip() and not self.typed.strip().isdecimal():
            try:
                return read_line(self.fight, PLAYER, self.typed)
            except Unknown:
                if self.row is None:
                    raise
        if self.row is None:
            self.problem = f"Type a move, or a number from 1 to {len(self.rows)}."
            self.typed = ""
            return []
        if self.row.command.verb != Combo.verb or self.row.refusal:
            return [self.row.command]
        if plain(self.typed) == Combo.verb:
            return [Command(Combo.verb, strikes=self.live.roll_combo())]
        self.strikes, self.typed = [], ""
        return []

    def _play(self, commands: list[Command]) -> None:
        burn, fight = 0, self.fight
        for command in commands:
            if fight.actor == PLAYER and not fight.count and not fight.outcome:
                row = preview(fight, command)
                burn, fight = burn + row.burn, row.after
        # A row under the cursor has had its burn on show; a line typed in full has not.
        flagged = self.warning or (self.row and self.row.burn == burn)
        if burn and not flagged:
            self.warning = f"Short of energy: this burns {burn:,} PL. Enter again to go ahead."
        else:
            self.live.play(*commands)

    def _aimed(self, command: Command) -> Command:
        if command.attack:
            return command._replace(attack=self._aimed(command.attack))
        aimable = ACTIONS[command.verb].takes == "aim" and not command.number
        return command._replace(number=self.aim) if aimable else command

    def _strike_key(self, strikes: list[str], char: str) -> None:
        if char in ERASERS:
            if char == ERASE_LINE:
                strikes.clear()
            elif not self.typed and strikes:
                strikes.pop()
            self.typed = ""
        elif len(strikes) < self.combo_length and not char.isspace():
            typed = STRIKE_KEYS.get(char) or (self.typed + char).upper()
            self.typed = typed if any(strike.startswith(typed) for strike in STRIKES) else ""
            if typed in STRIKES:
                strikes.append(typed)
                self.typed = ""
