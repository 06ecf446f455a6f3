"""How much faster is `auto` with `lcg` than with a SAT solver, on fresh hard instances?"""

import argparse
from statistics import geometric_mean

import nurikave as nk
from experiments.corpus import save, table
from nurikave.suite.families import FAMILIES

METHODS = "auto", "auto:presolve=search"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=20_000)
    parser.add_argument("--count", type=int, default=4, help="instances of each family and size")
    parser.add_argument("--timeout", type=float, default=5)
    args, rows, ratios = parser.parse_args(), [], []
    for family in FAMILIES.values():
        if family.hard:  # built to be exponential for every solver that learns clauses
            continue
        # Larger evolved ones take minutes to make.
        sizes = family.sizes[1 : 2 if family.name == "evolved" else 4]
        order = {"seed": args.seed, "count": args.count, "timeout": 3600, "jobs": 1}
        puzzles = [p for size in sizes for p in nk.instances(family.name, size=size, **order)]
        runs = [[timed(puzzle, method, args.timeout) for method in METHODS] for puzzle in puzzles]
        with_lcg, with_sat = map(geometric_mean, zip(*runs, strict=True))
        unfinished = (sum(run[side] == args.timeout for run in runs) for side in (0, 1))
        ratios.append(with_sat / with_lcg)
        times = f"{with_lcg * 1000:.1f} ms", f"{with_sat * 1000:.1f} ms", f"{ratios[-1]:.1f}×"
        sides = ", ".join(map(str, sizes))
        rows.append([family.name, sides, len(runs), *times, " and ".join(map(str, unfinished))])
    header = ["Family", "Sides", "Instances", "With `lcg`", "With SAT", "Ratio", "Unfinished"]
    overall = f"The geometric mean of the families' ratios is {geometric_mean(ratios):.1f}×."
    save(__file__, table(header, rows), overall)


def timed(puzzle, method, timeout):
    result = nk.check(puzzle, method, timeout=timeout)
    if result.verdict == "unknown":
        return timeout
    if result.verdict != puzzle.verdict and (puzzle.verdict or result.verdict == "none"):
        raise SystemExit(f"{method} says {result.verdict} of {puzzle.id}")
    return result.cpu_seconds


if __name__ == "__main__":
    main()
