"""Hand-written transcripts, in a line or two."""

from game.transcripts.reading import parse_transcript
from game.transcripts.referee import score

CAST = """characters:
  ann: {name: Ann, pl: 5000, race: saiyan, moves: [finger-blast, d-disk, bukujutsu]}
  bo: {name: Bo Peep, aliases: [peep], pl: 5000, race: saiyan, moves: [finger-blast, bukujutsu]}
"""
BLAST = "Ann: finger blast/"
FIRST_LINE = 6

EXAMPLE = """\
match: {fighters: [goten, kale], kind: battle, moon: none, rules: standard}
characters:
  kale: {name: Kale, pl: 5000, moves: [finger-blast]}
---
Goten: D-disk
Referee: 5
Kale: dodge
Referee: 4
Kale: dodge
Kale: counter: finger blast
Referee: 3
Referee: 2
Referee: 1
Referee: 2 in, damage 200
Referee: 5
Goten: block
Referee: 1
"""


def text_of(lines, match=""):
    return f"match: {{fighters: [ann, bo], {match}}}\n{CAST}---\n" + lines.replace("/", "\n")


def sheet(lines, match=""):
    """The score sheet for lines that are parted by slashes."""
    return score(parse_transcript(text_of(lines, match), "fight.txt")).as_json()


def outcome(lines, match=""):
    """Ann's HP, Bo's HP, and the refused lines, counted from the first after `---`."""
    scored = sheet(lines, match)
    refused = [each["line"] - FIRST_LINE + 1 for each in scored["refused"]]
    return scored["fighters"]["ann"]["hp"], scored["fighters"]["bo"]["hp"], refused
