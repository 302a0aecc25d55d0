"""`fivecount ref`: referee a transcript."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import common
from game.content.problems import printable

if TYPE_CHECKING:
    from game.transcripts.referee import Score


def add_to(commands: common.Commands) -> None:
    summary = "referee a transcript and print the score sheet"
    parser = common.add_command(commands, "ref", summary, run)
    parser.add_argument("file", type=Path, metavar="FILE")
    common.add_json_option(parser)


def run(args: argparse.Namespace) -> None:
    from game.transcripts.reading import read_transcript
    from game.transcripts.referee import score

    transcript = read_transcript(args.file, common.packs(args), common.mods(args))
    for warning in transcript.warnings:
        print(warning, file=sys.stderr)
    scored = score(transcript)
    if args.json:
        common.print_json(scored.as_json())
    else:
        print("\n".join(map(printable, score_sheet(scored))))


def score_sheet(scored: Score) -> list[str]:
    from game.transcripts.commentary import verdict

    fight = scored.recorded.fight
    one, two = fight.sides
    rows = [f"{one.name} vs {two.name}: a {fight.match.kind}, round {fight.round}"]
    rows += [verdict(fight.match, fight.outcome) if fight.outcome else "Unfinished.", ""]
    width = max(len(one.name), len(two.name))
    for side in fight.sides:
        notes = [note for note, holds in (("tail", side.tail), ("dead", side.dead)) if holds]
        figures = f"HP {side.hp:>5,}  energy {side.energy:>5,}  PL {side.pl:>6,}"
        rows.append(f"{side.name:<{width}}  {figures}  {', '.join(notes)}".rstrip())
    if off := fight.match.abilities_off:
        names = ", ".join(ability.name for ability in off.values())
        rows += ["", f"Abilities are off under {fight.match.rules.name}: {names}."]
    if scored.refused:
        rows += ["", "Refused:", *(f"  line {line}: {why}" for line, why in scored.refused)]
    return rows
