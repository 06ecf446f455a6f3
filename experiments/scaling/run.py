"""What does a board with ten times the cells cost `auto`?"""

import argparse
import tracemalloc
from statistics import median

import nurikave as nk
from experiments.corpus import save, table
from experiments.speed.run import worker_memory
from nurikave.checking.solving import find_solutions
from nurikave.runtime.deadline import Deadline
from nurikave.runtime.pool import retire_workers

SIDES = {"nurikabe": (7, 22), "cave": (10, 32)}
REPEATS = 5


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=9)
    args = parser.parse_args()
    rows = []
    for kind, sides in SIDES.items():
        small, large = (measure(kind, side, args.seeds) for side in sides)
        for side, (cells, seconds, memory, resident) in zip(sides, (small, large), strict=True):
            figures = (
                f"{seconds * 1000:.1f} ms",
                f"{memory / 1024:.0f} KiB",
                f"{resident / 2**20:.0f} MiB",
            )
            rows.append([kind, f"{side}×{side}", cells, *figures])
        ratios = [f"**{big / little:.1f}×**" for little, big in zip(small, large, strict=True)]
        rows.append([kind, "ratio", *ratios])
    save(__file__, table(["Kind", "Size", "Cells", "Time", "Python's peak", "Worker's peak"], rows))


def measure(kind, side, seeds):
    puzzles = list(nk.generate_many(kind, seeds, rows=side, cols=side, seed=1, timeout=600))
    retire_workers()  # the generator's memory must not count
    results = [nk.check(puzzle) for puzzle in puzzles for _ in range(REPEATS)]
    if not all(results):
        raise SystemExit("a generated puzzle was not proved unique")
    return (
        side * side,
        median(result.cpu_seconds for result in results),
        median(map(peak_memory, puzzles)),
        worker_memory(),
    )


def peak_memory(puzzle):
    find_solutions(puzzle, Deadline(60))  # imports
    tracemalloc.start()
    find_solutions(puzzle, Deadline(60))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


if __name__ == "__main__":
    main()
