"""Is every way to connect right on every published size, and what does each cost?"""

import argparse
from collections import defaultdict
from operator import eq

import numpy as np

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.encodings.options import BUILT_IN
from nurikave.kinds import KINDS
from nurikave.reports.text import duration

BANDS = 100, 400, 2500  # cells


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=2, metavar="N", help="puzzles of each size")
    parser.add_argument("--timeout", type=float, default=5)
    parser.add_argument("--rows", metavar="FILE.jsonl", help="keep the rows, to carry on later")
    args = parser.parse_args()
    puzzles = [puzzle for kind in KINDS for puzzle in sample(kind, args.each)]
    run = {"timeout": args.timeout, "out": args.rows, "jobs": None}
    rows = nk.bench(puzzles, list(methods()), solvers=["cadical195"], **run)
    right = [[list(puzzles[index].solution)] for index in rows["index"]]
    is_right = (rows.verdict == "unique") & np.array(list(map(eq, rows.solutions, right)))
    rows = rows.assign(
        right=is_right,
        wrong=rows.refuted | ((rows.verdict != "unknown") & ~is_right),
        crashed=rows.error.notna() & ~rows.refuted,
        time=rows.cpu_seconds.where(is_right, np.inf),
        band=np.searchsorted(BANDS, rows.cells),
    )
    sections = [f"{len(rows):,} runs: {rows.wrong.sum()} wrong, {rows.crashed.sum()} crashed."]
    for kind, own in rows.groupby("kind", sort=False):
        sizes = own.groupby(["rows", "cols"]).ngroups
        sections += [
            f"## {kind.capitalize()}",
            f"{own['index'].nunique()} puzzles of {sizes} sizes. Proved in {args.timeout:g} s, "
            "and the median CPU time:",
            by_band(own),
        ]
    save(__file__, *sections)
    if rows.wrong.any():
        raise SystemExit(1)


def sample(kind, each):
    """Spread evenly over the collection's puzzles of each size."""
    by_size = defaultdict(list)
    for puzzle in load(f"janko-{kind}"):
        by_size[puzzle.rows, puzzle.cols].append(puzzle)
    for puzzles in by_size.values():
        yield from (puzzles[n] for n in sorted({len(puzzles) * k // each for k in range(each)}))


def methods():
    for backend, lacks in ("sat", "loop"), ("cpsat", "propagator"):
        for way in (each.name for each in BUILT_IN if each.name != lacks):
            yield f"{backend}:open={way},wall={way}"


def by_band(rows):
    bands = sorted(set(rows.band))
    lines = [
        [
            f"`{own.backend.iloc[0]}`",
            f"`{own.options.iloc[0]['wall']}`",
            *(summary(own[own.band == band]) for band in bands),
        ]
        for _, own in rows.groupby("method", sort=False)
    ]
    return table(["Backend", "Way", *(f"Up to {BANDS[band]:,} cells" for band in bands)], lines)


def summary(rows):
    median = rows.time.median()
    return f"{rows.right.sum()} of {len(rows)}" + (
        f", {duration(median)}" if median < np.inf else ""
    )


if __name__ == "__main__":
    main()
