"""The tables of docs/balance.md that come from whole campaigns. Each yields its rows."""

from collections import Counter, defaultdict
from statistics import fmean

from game.simulation.pool import Rate
from game.simulation.talents import Taste
from tests.bench.intervals import mean_and_margin, paired_lead, verdict
from tests.bench.saiyans import FirstTries, campaign_content

WORSE_POLICIES = ("no-training", "no-fights", "no-hunt", "snake-way", "dies")
TALENTS_WORTH = 0.2  # of first tries
NO_TALENTS, A_STYLE, A_RANK = 0.6, 0.1, 0.3  # as shares of `--runs`


def _won(notes):
    return Rate(sum(note.won for note in notes), len(notes))


def _first_tries(runs):
    return [note for run in runs for note in run.first_tries]


def _finished(runs):
    return Rate(sum(run.finished for run in runs), len(runs))


def _plain_counts(runs):
    return Rate(sum(run.blasts[True] for run in runs), sum(run.blasts.total() for run in runs))


def _notes(runs, boss):
    return [note for run in runs for note in run.fights if note.boss == boss]


# A label, its least and most, and the Rate or the values that some runs give it.
AIMS = (
    ("campaigns finished", 0.95, 1, _finished),
    ("fights, besides those who yield", 30, 40, lambda runs: [len(run.fights) for run in runs]),
    ("breakthroughs", 8, 10, lambda runs: [sum(r.state.you.breakthroughs.values()) for r in runs]),
    ("bosses beaten at the first try", 0.5, 0.8, lambda runs: _won(_first_tries(runs))),
    ("rounds against a boss", 6, 10, lambda runs: [n.rounds for n in _notes(runs, True)]),
    ("other fights won", 0.85, 0.95, lambda runs: _won(_notes(runs, False))),
    ("rounds in those", 3, 5, lambda runs: [n.rounds for n in _notes(runs, False)]),
    ("counts against a blast that are only `dodge` or only `block`", 0, 0.4, _plain_counts),
)


def campaign(lab):
    by_wpm = lab.runs_by_wpm
    yield f"{lab.args.runs} campaigns each", *(f"{wpm} wpm" for wpm in by_wpm), "aim"
    for label, least, most, measure in AIMS:
        figures = [measure(runs) for runs in by_wpm.values()]
        if isinstance(figures[0], Rate):
            means, cells = [each.share for each in figures], map(str, figures)
            aim = f"{least:.0%} to {most:.0%}"
        else:
            means, aim = map(fmean, figures), f"{least} to {most}"
            cells = ("{:.1f} ± {:.1f}".format(*mean_and_margin(each)) for each in figures)
        yield label, *cells, verdict(aim, all(least <= mean <= most for mean in means))


def bosses(lab):
    by_foe, cast = defaultdict(list), lab.catalogue.characters
    for run in lab.runs:
        for week, note in enumerate(run.first_tries, 1):
            by_foe[week, note.foe].append(note)
    yield "week", "boss", "met", "beaten at the first try", "rounds"
    for (week, foe), notes in sorted(by_foe.items()):
        rounds = fmean(note.rounds for note in notes)
        yield str(week), cast[foe].name, str(len(notes)), str(_won(notes)), f"{rounds:.1f}"


def _against_usual(lab, runs):
    """The change in first tries won, and its margin, run by run."""
    ones, others = (
        [sum(note.won for note in run.first_tries) / len(run.state.beaten) for run in each]
        for each in (runs, lab.usual_first_tries)
    )
    return paired_lead(ones, others)


def _strength(runs):
    pl = fmean(run.state.you.stats["pl"] for run in runs)
    return str(_won(_first_tries(runs))), f"{pl:,.0f}"


def policies(lab):
    yield f"{lab.args.runs} campaigns each", "first tries won", "last PL", "change", "aim"
    yield "`balanced`", *_strength(lab.usual_first_tries), "", ""
    for policy in WORSE_POLICIES:
        runs = lab.campaigns(kind=FirstTries, policy=policy)
        change, margin = _against_usual(lab, runs)
        aim = "worse: not shown" if -margin < change < 0 else verdict("worse", change < 0)
        yield f"`{policy}`", *_strength(runs), f"{change * 100:+.0f} ± {margin * 100:.0f}", aim


def talents(lab):
    def row(label, runs):
        finished = f"{sum(run.finished for run in runs)} of {len(runs)}"
        return label, finished, str(_won(_first_tries(runs)))

    yield "talents", "campaigns finished", "first tries won", "aim"
    yield *row("whichever combine", lab.runs), ""
    runs = lab.campaigns(NO_TALENTS, taste=Taste(takes_any=False))
    drop = _won(_first_tries(lab.runs)).share - _won(_first_tries(runs)).share
    aim = verdict(f"{TALENTS_WORTH * 100:.0f} points fewer", drop >= TALENTS_WORTH)
    yield *row("none", runs), aim
    held = Counter(id for run in lab.runs for id in run.state.you.talents)
    usual = lab.catalogue.talents[held.most_common(1)[0][0]]
    tastes = {f"any but {usual.name}, the most held": Taste(without=(usual.id,))}
    tastes |= {f"{each.name} style": Taste(id) for id, each in lab.catalogue.talent_styles.items()}
    for label, taste in tastes.items():
        runs = lab.campaigns(A_STYLE, taste=taste)
        yield *row(label, runs), verdict("can finish", any(run.finished for run in runs))


def ranks(lab):
    yield "rank", "first tries won"
    for rank, id in enumerate(campaign_content(lab.catalogue).definition.ranks, 1):
        runs = lab.campaigns(A_RANK, kind=FirstTries, rank=rank)
        yield f"{rank}, {lab.catalogue.ranks[id].name}", str(_won(_first_tries(runs)))


ALL = (campaign, bosses, talents, policies, ranks)
