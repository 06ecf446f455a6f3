"""What does a board with ten times the cells cost `check` and `grade`?"""

import argparse
import json
import subprocess
import sys
import time
from statistics import median

import nurikave as nk
from experiments.corpus import save, table
from nurikave.kinds import KINDS

SIDES = 4, 13, 40
REPEATS = 5
# A fresh process does a tiny puzzle first, so that its peak then grows by the real work alone.
GROWTH = """import json, sys, nurikave as nk
def peak():
    return next(int(line.split()[1]) for line in open("/proc/self/status") if "VmHWM" in line)
work, puzzle = getattr(nk, sys.argv[1]), nk.parse(json.load(sys.stdin))
import psutil
work(nk.Puzzle(puzzle.kind, 1, 1, {}))
before = peak()
work(puzzle)
print(before, peak())"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds, rows = parser.parse_args().seeds, []
    for kind in KINDS:
        for side in SIDES:
            puzzles = list(nk.generate_many(kind, seeds, rows=side, seed=1, timeout=3600))
            figures = [figure for name in ("check", "grade") for figure in measure(name, puzzles)]
            rows.append([kind, f"{side}×{side}", f"{side * side:,}", *figures])
    columns = [
        f"`{name}`: {what}" for name in ("check", "grade") for what in ("time", "peak", "growth")
    ]
    save(__file__, table(["Kind", "Size", "Cells", *columns], rows))


def measure(name, puzzles):
    seconds = median(min(cpu_seconds(name, each) for _ in range(REPEATS)) for each in puzzles)
    before, peak = map(median, zip(*(peak_memory(name, puzzle) for puzzle in puzzles), strict=True))
    return f"{seconds * 1000:,.2f} ms", f"{peak / 1024:.1f} MiB", f"{peak - before:,.0f} KiB"


def cpu_seconds(name, puzzle):
    started = time.thread_time()
    result = getattr(nk, name)(puzzle)
    if not (result if name == "check" else result.tier):
        raise SystemExit(f"{name} did not finish a generated puzzle")
    return time.thread_time() - started


def peak_memory(name, puzzle):
    command = sys.executable, "-c", GROWTH, name
    return map(
        int, subprocess.check_output(command, input=json.dumps(puzzle.to_json()).encode()).split()
    )


if __name__ == "__main__":
    main()
