"""Which connectivity wins with all else equal, and what is each implied constraint worth?"""

import argparse
import os
from functools import partial
from pathlib import Path

import pandas as pd

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.kinds import KINDS, NURIKABE
from nurikave.reports.text import worded

FIGURE = Path(__file__).parents[2] / "docs" / "images" / "encodings.png"
BASES = {"sat": "sat", "cpsat": "cpsat:open=tree,wall=tree"}
WAYS = ["lazy", "layers", "flow", "tree", "elimination"]
SOLVERS = "minicard", "glucose42", "minisat22"
PUBLISHED_OF_A_KIND = 60


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", type=float, default=2)
    parser.add_argument("--rows", metavar="FILE.jsonl", help="keep the rows, to carry on later")
    args = parser.parse_args()
    bench = partial(nk.bench, timeout=args.timeout, out=args.rows, jobs=None)
    suite = nk.instances()
    rows = measure(bench, suite, suite[::3])
    sections = ["## The suite", *calibration(rows), *answers(rows, "the suite")]
    on_sat = rows[(rows.backend == "sat") & rows.method.str.match("sat(:|$)")]
    report(on_sat)["effects"].savefig(FIGURE, dpi=200, metadata={"Software": None})
    wrong = wrong_answers(rows, suite)
    if os.environ.get("NURIKAVE_CORPUS"):
        published = [each for kind in KINDS for each in spread(load(f"janko-{kind}"))]
        rows = measure(bench, published, published)
        wrong += wrong_answers(rows, [each.replace(verdict="unique") for each in published])
        sections += [*answers(rows, "published puzzles"), *effort(bench)]
    save(__file__, f"Wrong answers: {wrong}.", *sections)
    if wrong:
        raise SystemExit(1)


def spread(puzzles):
    return [puzzles[len(puzzles) * n // PUBLISHED_OF_A_KIND] for n in range(PUBLISHED_OF_A_KIND)]


def measure(bench, puzzles, fewer):
    """One change at a time from each backend's base."""
    parts = [bench(puzzles, method) for method in ("sat-lazy", "auto", "search")]
    parts.append(bench(fewer, "sat", solvers=SOLVERS))
    propagators = ["sat", "sat:open=propagator", "sat:wall=propagator"]
    parts.append(bench(puzzles, propagators, solvers=["cadical195"]))
    for backend, chosen in ("sat", puzzles), ("cpsat", fewer):
        for kind in KINDS:
            own = [puzzle for puzzle in chosen if puzzle.kind == kind]
            parts.append(bench(own, list(variants(backend, kind))))
    return pd.concat(parts, ignore_index=True)


def variants(backend, kind):
    plain = {"open": "lazy", "wall": "lazy"}
    base = plain if backend == "sat" else {"open": "tree", "wall": "tree"}
    changes = [(region, way) for region in base for way in WAYS if way != base[region]]
    changes += [("implied", "off"), ("presolve", "on")]
    if kind == NURIKABE:
        changes += [("open", "hybrid"), ("implied", "extra"), ("shapes", 0)]
        changes += [("cycles", "lazy"), ("cycles", "eager")]
    yield BASES[backend]
    for key, value in changes:
        settings = ({} if backend == "sat" else base) | {key: value}
        yield f"{backend}:{','.join(f'{key}={value}' for key, value in settings.items())}"
    if backend == "cpsat" and kind != NURIKABE:
        yield "cpsat-loop"


def report(rows, **options):
    """On CPU time, which other work on the machine disturbs less than wall time."""
    return nk.report(rows, metric="cpu", **options)


def wrong_answers(rows, puzzles):
    known = rows.id.map({puzzle.id: puzzle.verdict for puzzle in puzzles})
    denied = known.notna() & (rows.verdict != "unknown") & (rows.verdict != known)
    return int((denied | rows.refuted | (known.isna() & (rows.verdict == "none"))).sum())


def calibration(rows):
    own = rows[rows.method == "sat-lazy"]
    solved = own[own.verdict != "unknown"]
    yield (
        f"`sat-lazy` has a median of {own.conflicts.median():,.0f} conflicts, counting a "
        f"time-out's as far as it got, and of {solved.conflicts.median():,.0f} where it finishes. "
        f"Building is {own.build_seconds.sum() / own.seconds.sum():.0%} of its time, and "
        f"{solved.build_seconds.sum() / solved.seconds.sum():.0%} where it finishes."
    )
    methods = "auto", "sat-lazy", "search"
    lines = [
        [
            f"`{family}`",
            of_family.id.nunique(),
            *((of_family.verdict[of_family.method == m] != "unknown").sum() for m in methods),
            *(f"{n:,.0f}" for n in own.conflicts[own.family == family].quantile([0, 0.5, 1])),
        ]
        for family, of_family in rows.groupby("family", sort=False)
    ]
    solves = [f"`{method}` solves" for method in methods]
    yield table(["Family", "Instances", *solves, "Least conflicts", "Median", "Most"], lines)


def answers(rows, name):
    yield f"## Which connectivity wins on {name}?"
    yield table(["Kind", "Backend", "Region", "Best, and those not told from it"], list(wins(rows)))
    yield f"## What is each change worth on {name}?"
    for backend, base in BASES.items():
        own = rows[rows.method.str.match(f"{backend}(:|$)")]
        usual = own.solver.isin(["gluecard4"]) | own.solver.isna()
        label = f"{base} (gluecard4)" if backend == "sat" else base
        solved = own[usual & (own.method == base)].verdict.ne("unknown")
        yield f"From `{base}`, which solves {solved.sum()} of {len(solved)}:"
        factors = report(own, baseline=label)["factors"]
        yield markdown(factors.drop(columns=["backend", "settings"]))
    caves = rows[rows.method.isin([BASES["cpsat"], "cpsat-loop"]) & (rows.kind != NURIKABE)]
    yield "The loop, which changes both regions of a Cave:"
    yield markdown(report(caves, baseline=BASES["cpsat"])["duels"])
    yield "All methods together:"
    yield markdown(
        report(rows[rows.backend != "cpsat"].query("solver not in @SOLVERS"))["virtual_best"]
    )


def wins(rows):
    for kind in KINDS:
        for backend, base in BASES.items():
            own = rows[(rows.kind == kind) & rows.method.str.match(f"{backend}(:|$)")]
            own = own[own.solver.isin(["gluecard4"]) | own.solver.isna()]
            options = dict(zip(own.method, own.options, strict=True))
            for region in "open", "wall":
                peers = [
                    m for m, o in options.items() if o | {region: 0} == options[base] | {region: 0}
                ]
                leaders = report(own[own.method.isin(peers)]).leaders[kind]
                ways = ", ".join(f"`{options[method][region]}`" for method in leaders)
                yield [kind.capitalize(), f"`{backend}`", f"`{region}`", ways]


def effort(bench):
    rated = [puzzle for puzzle in load("rated") if puzzle.kind == NURIKABE]
    correlations = report(bench(rated, ["auto", "sat-lazy", "sat-tree"]))["correlations"]
    ratings = correlations[correlations.difficulty == "rating"].drop(columns=["difficulty", "kind"])
    yield "## Does solver effort predict human difficulty?"
    yield "Rank correlations with setters' ratings of Nurikabe:"
    yield markdown(ratings)


def markdown(frame):
    words = worded(frame)
    return table(words.headings, words.rows)


if __name__ == "__main__":
    main()
