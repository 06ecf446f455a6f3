"""Do two families prove each hard instance, and does any method finish one within 5 s?"""

import argparse
from functools import partial
from itertools import groupby, islice
from pathlib import Path

import pandas as pd

import nurikave as nk
from experiments.corpus import save, table

QUICK = 5  # seconds of CPU time
PROVERS = {"sat-lazy": 60, "lcg": 240}  # each with its CPU limit
NEXT_BEST = {"auto:presolve=search": 7, "sat": 7}
SAME_AS_LCG = "auto"  # which has no presolve on boards this large
SAME_ON_CAVE = "sat", "cpsat"  # as sat-lazy and cpsat-lazy
OTHER_WAYS = [  # a method, a solver and a seed
    ("lcg", None, 1),
    ("sat-lazy", "gluecard4", 1),
    ("sat-lazy", "cadical195", 0),
    ("sat-lazy", "minisat22", 0),
]
OTHER_LIMIT, SAMPLE = 10, 2  # seconds of CPU time, and instances of each family
TITLES = {"unique": "With one solution", "none": "With no solution", "luck": "In other ways"}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", metavar="FILE.jsonl", help="keep the rows, to carry on later")
    parser.add_argument("--only", choices=TITLES, help="keep the other sections as they are")
    args = parser.parse_args()
    bench = partial(nk.bench, timeout=3600, no_grade=True, out=args.rows)
    earlier = Path(__file__).with_name("results.md").read_text(encoding="utf-8").split("\n## ")
    sections = dict(each.strip().split("\n\n", 1) for each in earlier[1:])
    hard, outcomes = nk.instances(hard=True), []
    for name in [args.only] if args.only else TITLES:
        own = [each for each in hard if each.verdict == name]
        paragraphs, holds = in_other_ways(hard) if name == "luck" else by_all_methods(bench, own)
        sections[TITLES[name]] = "\n\n".join(paragraphs)
        outcomes.append(holds)
    save(
        __file__,
        *(f"## {each}\n\n{sections[each]}" for each in TITLES.values() if each in sections),
    )
    if not all(outcomes):
        raise SystemExit(1)


def by_all_methods(bench, hard):
    limits, parts = PROVERS | NEXT_BEST, []
    others = (method.name for method in nk.methods() if method.name not in (*limits, SAME_AS_LCG))
    limits |= dict.fromkeys(others, QUICK)
    for name, limit in limits.items():
        own = [each for each in hard if each.kind != "cave" or name not in SAME_ON_CAVE]
        parts.append(bench(own, name, cpu_limit=limit))
    rows = pd.concat(parts, ignore_index=True)
    solved = rows[rows.verdict != "unknown"]
    is_right = solved.verdict == solved.id.map({each.id: each.verdict for each in hard})
    best = solved.groupby("id").cpu_seconds.min()
    proved = (solved[is_right & solved.method.isin(PROVERS)].id.value_counts() == 2).sum()
    finishers = sorted(set(solved.method) - set(PROVERS))
    runs = {(row.id, row.method): row for row in rows.itertuples()}
    lines = [[f"`{each.id}`", *(cell(runs[each.id, name]) for name in PROVERS)] for each in hard]
    paragraphs = (
        f"Both `sat-lazy` and `lcg` prove the verdict of {proved} of the {len(hard)} instances. "
        f"The best method takes from {best.min():.1f} to {best.max():.1f} s of CPU time.",
        f"The other methods are {listed(each for each in limits if each not in PROVERS)}. "
        f"Those that finish any instance within their limit: {listed(finishers) or 'none'}. "
        f"Runs that failed: {rows.error.notna().sum()}.",
        table(["Instance", *(f"`{method}`" for method in PROVERS)], lines),
    )
    is_sound = is_right.all() and not rows.refuted.any()
    return paragraphs, proved == len(hard) and is_sound and best.min() >= QUICK


def in_other_ways(hard):
    families = groupby(hard, lambda each: each.family)
    lines, times, is_sound = [], [], True
    for puzzle in (each for _, own in families for each in islice(own, SAMPLE)):
        check = partial(nk.check, puzzle, cpu_limit=OTHER_LIMIT, timeout=3600)
        results = [check(name, solver=solver, seed=seed) for name, solver, seed in OTHER_WAYS]
        is_sound &= all(each.verdict in ("unknown", puzzle.verdict) for each in results)
        times += [each.cpu_seconds for each in results if each.verdict != "unknown"]
        cells = ("–" if r.verdict == "unknown" else f"{r.cpu_seconds:.1f} s" for r in results)
        lines.append([f"`{puzzle.id}`", *cells])
    ways = (f"`{solver or name}`, seed {seed}" for name, solver, seed in OTHER_WAYS)
    paragraphs = (
        f"Of {len(lines) * len(OTHER_WAYS)} runs, {len(times)} finish within {OTHER_LIMIT} s of "
        f"CPU time, and {sum(each < QUICK for each in times)} of those within {QUICK} s. "
        "The others have a dash.",
        table(["Instance", *ways], lines),
    )
    return paragraphs, is_sound


def listed(methods):
    return ", ".join(f"`{method}`" for method in methods)


def cell(row):
    unsolved = ", unsolved" if row.verdict == "unknown" else ""
    return f"{row.cpu_seconds:.1f} s, {row.conflicts:,.0f} conflicts{unsolved}"


if __name__ == "__main__":
    main()
