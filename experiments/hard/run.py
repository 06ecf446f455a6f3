"""Do two families prove each hard instance, and does any method finish one within 5 s?"""

import argparse
from functools import partial

import pandas as pd

import nurikave as nk
from experiments.corpus import save, table

QUICK = 5  # seconds of CPU time
PROVERS = {"sat-lazy": 60, "lcg": 120}  # each with its CPU limit
NEXT_BEST = {"auto:presolve=search": 7, "sat": 7}
SAME_AS_LCG = "auto"  # which has no presolve on boards this large
SAME_ON_CAVE = "sat", "cpsat"  # as sat-lazy and cpsat-lazy


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", metavar="FILE.jsonl", help="keep the rows, to carry on later")
    bench = partial(nk.bench, timeout=3600, no_grade=True, out=parser.parse_args().rows)
    hard, parts = nk.instances(hard=True), []
    limits = PROVERS | NEXT_BEST
    others = (method.name for method in nk.methods() if method.name not in (*limits, SAME_AS_LCG))
    limits |= dict.fromkeys(others, QUICK)
    for name, limit in limits.items():
        own = [each for each in hard if each.kind != "cave" or name not in SAME_ON_CAVE]
        parts.append(bench(own, name, cpu_limit=limit))
    rows = pd.concat(parts, ignore_index=True)
    solved = rows[rows.verdict != "unknown"]
    times = solved.pivot(index="id", columns="method", values="cpu_seconds")
    proved = (solved[solved.method.isin(PROVERS)].verdict == "none").groupby(solved.id).sum() == 2
    finishers = sorted(set(solved.method) - set(PROVERS))
    lines = [
        [f"`{each.id}`", *(cell(rows, each.id, method) for method in PROVERS)] for each in hard
    ]
    save(
        __file__,
        f"Both `sat-lazy` and `lcg` prove that {proved.sum()} of the {len(hard)} instances have no "
        f"solution. The best method takes from {times.min(axis=None):.1f} to "
        f"{times.min(axis='columns').max():.1f} s of CPU time.",
        f"The other methods are {listed(each for each in limits if each not in PROVERS)}. "
        f"Those that finish any instance within their limit: {listed(finishers) or 'none'}. "
        f"Runs that failed: {rows.error.notna().sum()}.",
        table(["Instance", *(f"`{method}`" for method in PROVERS)], lines),
    )
    if proved.sum() < len(hard) or set(solved.verdict) != {"none"} or times.min(axis=None) < QUICK:
        raise SystemExit(1)


def listed(methods):
    return ", ".join(f"`{method}`" for method in methods)


def cell(rows, id, method):
    [row] = rows[(rows.id == id) & (rows.method == method)].itertuples()
    unsolved = ", unsolved" if row.verdict == "unknown" else ""
    return f"{row.cpu_seconds:.1f} s, {row.conflicts:,.0f} conflicts{unsolved}"


if __name__ == "__main__":
    main()
