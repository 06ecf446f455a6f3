"""How many published 10×10 puzzles does each method prove, and does any contradict one?"""

import argparse
from functools import partial
from statistics import median

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.runtime.batch import map_batch

LIMIT = 10  # seconds of CPU time


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take every Nth puzzle")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    rows = []
    for kind in "nurikabe", "cave":
        puzzles = [p for p in load(f"janko-{kind}") if p.rows == p.cols == 10][:: args.every]
        for method in nk.methods():
            if kind in method.kinds:
                check = partial(nk.check, method=method.name, cpu_limit=LIMIT, timeout=60 * LIMIT)
                results = list(map_batch(check, puzzles, jobs=args.jobs))
                rows.append([kind, f"`{method.name}`", *summary(results)])
    header = ["Kind", "Method", "Puzzles", f"Proved in {LIMIT} s", "Wrong", "Median CPU"]
    save(__file__, table(header, rows))


def summary(results):
    decided = [result for result in results if result.verdict != "unknown"]
    right = sum(result.solutions == (result.puzzle.solution,) for result in decided)
    cpu = median(result.cpu_seconds or LIMIT for result in results)
    return len(results), f"{right / len(results):.1%}", len(decided) - right, f"{cpu * 1000:.2f} ms"


if __name__ == "__main__":
    main()
