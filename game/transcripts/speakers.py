"""Which of a chat log's speakers are fighting. Where that is in doubt, it says what to add."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from game.content.catalogue import STANDARD, Catalogue
from game.content.problems import BadFile, Place, Problem, quoted
from game.rules.definitions import Sheet
from game.rules.engine import begin
from game.rules.match import Match
from game.rules.parser import Unknown, plain, read_line
from game.transcripts.chat_logs import Said
from game.transcripts.referee_calls import called_number

BODIES = "1234"
MOST_NAMED = 6  # speakers, in one message
_NO_SPEAKER = "Each line should read 'Speaker: words', or be pasted from IRC, AIM or Discord."


def handle(speaker: str) -> str:
    """A speaker as compared in a chat log, without the mark of an IRC rank."""
    name = plain(speaker).lstrip("@%~&") or plain(speaker)
    return "referee" if name == "ref" else name


def seats_by_label(sheets: Sequence[Sheet], labels: Sequence[str]) -> dict[str, int]:
    """Every name that a fighter may speak under. `labels`, if given, are the only ones."""
    if labels:
        return {plain(label): seat for seat, label in enumerate(labels)}
    seats = list(enumerate(sheets))
    names = {plain(name): seat for seat, sheet in seats for name in (*sheet.aliases, sheet.name)}
    names |= {plain(sheet.id): seat for seat, sheet in seats}
    bodies = {f"{name}{body}": seat for name, seat in names.items() for body in BODIES}
    return bodies | names


def seat_of(speaker: str | None, seats: Mapping[str, int]) -> int | None:
    return seats.get(plain(speaker), seats.get(handle(speaker))) if speaker else None


def fighters_in(chat: Sequence[Said], catalogue: Catalogue, file: str) -> tuple[str, str]:
    """The ids of the two who fight, in a log with no header. Raises `BadFile`."""
    if not any(said.speaker for said in chat):
        cause = f"A transcript is a YAML header, a line '---', then the fight. {_NO_SPEAKER}"
        raise BadFile(Problem(Place(file, 1), cause))
    anyone = next(iter(catalogue.characters.values()))
    trial = Match(catalogue.book, catalogue.rules[STANDARD], (anyone, anyone))
    names = catalogue.stack.names["characters"]
    first_lines: dict[str, Said] = {}
    for said in _moves(chat, trial):
        assert said.speaker
        first_lines.setdefault(_character(said.speaker, names) or handle(said.speaker), said)
    if len(first_lines) == 2 and all(who in catalogue.characters for who in first_lines):
        one, two = first_lines
        return one, two

    players = [str(said.speaker) for said in first_lines.values()]
    if len(players) == 2:
        unknown = [player for player in players if not _character(player, names)]
        doubt = f"No character is called {_listed(unknown, 'or')}."
    elif players:
        doubt = f"A fight takes two, and the moves here are made by {_listed(players, 'and')}."
    else:
        doubt = "Nobody here makes a move."
    cause = f"The referee cannot tell who is fighting. {doubt}"
    advice = "Put these two lines at the top, with the right characters' ids as the fighters:"
    header = (_header_for(players[:2], names), "---")
    raise BadFile(Problem(Place(file, 1), f"{cause} {advice}", lines=header))


def check_speakers(
    chat: Sequence[Said], match: Match, seats: Mapping[str, int], file: str
) -> list[Problem]:
    """A warning for each onlooker who makes moves. Raises `BadFile` if one must be a fighter."""
    moved: dict[int, str] = {}
    strangers: dict[str, Said] = {}
    for said in _moves(chat, match):
        assert said.speaker
        if (seat := seat_of(said.speaker, seats)) is None:
            strangers.setdefault(handle(said.speaker), said)
        else:
            moved.setdefault(seat, said.speaker)
    if strangers and len(moved) < 2:
        raise _under_other_names(match, moved, list(strangers.values()), file)

    talk = [said for said in chat if not said.speaker or handle(said.speaker) != "referee"]
    if len(talk) > 1 and all(seat_of(said.speaker, seats) is None for said in talk):
        one, two = (sheet.name for sheet in match.sheets)
        cause = (
            f"The referee finds no line by {one} or {two}. {_NO_SPEAKER}"
            " If they go by other names, add those to 'match':"
        )
        raise BadFile(
            Problem(Place(file, talk[0].number), cause, lines=("speakers: [NAME, NAME]",))
        )
    return [
        Problem(
            Place(file, said.number),
            f"{quoted(str(said.speaker))} is neither fighter, so their moves are not scored.",
            warning=True,
        )
        for said in strangers.values()
    ]


def _moves(chat: Sequence[Said], match: Match) -> list[Said]:
    """The lines that are all words of the game, apart from those of people who mostly count."""
    fight = begin(match)

    @cache
    def is_move(words: str) -> bool:
        try:
            return bool(read_line(fight, 0, words))
        except Unknown:
            return False

    spoken = [(handle(said.speaker), said) for said in chat if said.speaker]
    moves = [(who, said) for who, said in spoken if who != "referee" and is_move(said.words)]
    made = Counter(who for who, _ in moves)
    called = Counter(who for who, said in spoken if called_number(said.words))
    return [said for who, said in moves if made[who] >= called[who]]


def _character(speaker: str, names: Mapping[str, str]) -> str | None:
    name = handle(speaker)
    return names.get(name) or names.get(re.sub(f"[{BODIES}]$", "", name))


def _header_for(players: Sequence[str], names: Mapping[str, str]) -> str:
    """A `match` line for these speakers, with any character whose name is inside theirs."""
    ids = []
    for player in players:
        inside = [name for name in names if name in handle(player)]
        ids.append(names[max(inside, key=len)] if inside else "ID")
    fighters = f"fighters: {_yaml_list([*ids, 'ID', 'ID'][:2])}"
    if all(_character(player, names) for player in players):
        return f"match: {{{fighters}}}"
    return f"match: {{{fighters}, speakers: {_yaml_list([*players, 'NAME'][:2])}}}"


def _under_other_names(
    match: Match, moved: Mapping[int, str], strangers: Sequence[Said], file: str
) -> BadFile:
    names = [str(said.speaker) for said in strangers]
    silent = [seat for seat in (0, 1) if seat not in moved]
    labels, spare = dict(moved), list(names)
    for seat in silent:
        if alike := [name for name in spare if plain(match.sheets[seat].name) in plain(name)]:
            labels[seat] = alike[0]
            spare.remove(alike[0])
    for seat in silent:
        if seat not in labels:
            labels[seat] = spare.pop(0) if spare else match.sheets[seat].name
    one, two = (sheet.name for sheet in match.sheets)
    missing = " or ".join(match.sheets[seat].name for seat in silent)
    cause = (
        f"The referee cannot tell who is fighting. There are moves by {_listed(names, 'and')},"
        f" and none by {missing}. Put a # before an onlooker's moves, or give 'match' the names"
        f" that {one} and {two} speak under, in that order:"
    )
    speakers = f"speakers: {_yaml_list([labels[0], labels[1]])}"
    return BadFile(Problem(Place(file, strangers[0].number), cause, lines=(speakers,)))


def _listed(names: Sequence[str], joiner: str) -> str:
    shown = [quoted(name) for name in names[:MOST_NAMED]]
    if len(names) > MOST_NAMED:
        shown.append("others")
    return f"{', '.join(shown[:-1])} {joiner} {shown[-1]}" if len(shown) > 1 else shown[0]


def _yaml_list(names: Sequence[str]) -> str:
    safe = (
        name
        if re.fullmatch(r"\w[\w -]*", name) and name != "null"
        else json.dumps(name, ensure_ascii=False)
        for name in names
    )
    return f"[{', '.join(safe)}]"
