"""The command line that the balance benchmarks share."""

from pathlib import Path


def add_run_options(parser, fights, seed=1):
    parser.add_argument("--fights", type=int, default=fights)
    parser.add_argument("--seed", type=int, default=seed)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--content", type=Path, action="append", default=[])


def parsed(parser, sections, fights, seed=1):
    """`sections` in the result is the functions to run: those named, or else all."""
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(sections))
    add_run_options(parser, fights, seed)
    args = parser.parse_args()
    if unknown := set(args.sections) - set(sections):
        parser.error(f"there is no section {min(unknown)!r}")
    args.sections = [sections[name] for name in args.sections or sections]
    return args
