"""The player's turn at the prompt: a number, a typed move, the arrows, or a combo key by key."""

from game.play.guidance.menu import Row, complete, menu, preview, with_estimate
from game.play.live import LiveFight
from game.play.typed_text import ERASE_LINE, ERASERS, edited
from game.rules.actions import ACTIONS
from game.rules.attacks import Combo, Fire, combo_length
from game.rules.commands import STRIKES, Command, Refused
from game.rules.match import PLAYER
from game.rules.parser import Unknown, plain, read_line
from game.rules.saga.shouts import syllables

LONGEST_LINE = 120
STRIKE_KEYS = dict(zip("1234", STRIKES, strict=True))


class Chooser:
    """One choice. A new one is made each time the prompt opens, so nothing carries over."""

    def __init__(self, live: LiveFight) -> None:
        self.live, self.fight = live, live.recorded.fight
        rows, numbers = menu(self.fight), live.menu_numbers
        for row in rows:
            numbers.setdefault(row.label, len(numbers) + 1)
        rows.sort(key=lambda row: (bool(row.refusal), numbers[row.label]))
        self.rows = [with_estimate(row, live.foe) for row in rows]
        self.numbers = [numbers[row.label] for row in rows]
        self.typed = ""
        self.cursor: int | None = None
        self.problem = ""
        self.warning = ""  # a burn or a waste that the next Enter confirms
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

    @property
    def shout(self) -> tuple[str, ...]:
        """Untimed, a shout is typed after its move: the syllables of the one that is meant."""
        row, rules = self.row, self.fight.match.rules
        count = row.after.count if row else None
        if not (self.live.pace.keys_per_beat and rules.shouts and row and count):
            return ()
        fires = row.command.verb == Fire.verb and count.attack.origin == "turn"
        return syllables(rules, count.attack.move) if fires and count.attack.move else ()

    def add_syllable(self) -> None:
        """For Tab, so that an untimed shout takes a key a syllable."""
        row, shout = self.row, self.shout
        if row and shout:
            given = len(plain(self._in_words()).split()) - len(plain(row.label).split())
            self.typed = " ".join((row.label, *shout[: max(0, given) + 1]))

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
            return self.numbers.index(int(typed)) if int(typed) in self.numbers else None
        number, _, rest = typed.partition(" ")
        if number.isdecimal() and rest:  # a shout after a move's number
            return self._meant(number)
        starts = [
            n for n, row in enumerate(self.rows) if typed and plain(row.label).startswith(typed)
        ]
        exact = [n for n in starts if plain(self.rows[n].label) == typed]
        if not starts:
            blasts = (n for n, row in enumerate(self.rows) if row.command.verb == Fire.verb)
            return next(
                (n for n in blasts if typed.startswith(f"{plain(self.rows[n].label)} ")), None
            )
        return exact[0] if exact else starts[0] if len(starts) == 1 else None

    def _commands(self) -> list[Command]:
        if self.strikes is not None:
            rolled = self.live.roll_combo()[len(self.strikes) :]
            return [Command(Combo.verb, strikes=(*self.strikes, *rolled))]
        if self.typed.strip() and not self.typed.strip().isdecimal():
            try:
                return read_line(self.fight, PLAYER, self._in_words())
            except Unknown:
                if self.row is None or not plain(self.row.label).startswith(plain(self.typed)):
                    raise
        if self.row is None:
            self.problem = "Type a move, or its number."
            self.typed = ""
            return []
        if self.row.command.verb != Combo.verb or self.row.refusal:
            return [self.row.command]
        if plain(self.typed) == Combo.verb:
            return [Command(Combo.verb, strikes=self.live.roll_combo())]
        self.strikes, self.typed = [], ""
        return []

    def _in_words(self) -> str:
        number, _, rest = self.typed.partition(" ")
        return f"{self.row.label} {rest}" if self.row and number.isdecimal() else self.typed

    def _play(self, commands: list[Command]) -> None:
        burn, caution, fight = 0, "", self.fight
        for command in commands:
            if fight.actor == PLAYER and not fight.count and not fight.outcome:
                row = preview(fight, command)
                burn, caution, fight = burn + row.burn, caution or row.caution, row.after
        # A row under the cursor has had its burn on show; a line typed in full has not.
        flagged = self.warning or (self.row and self.row.burn == burn)
        if caution and not self.warning:
            self.warning = f"{caution} Enter again."
        elif burn and not flagged:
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
