"""Does a batch scale with its length and with the cores, in flat memory?"""

import argparse
import random
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import psutil

import nurikave as nk
from experiments.corpus import save, table
from nurikave.referee.cave import cells_seen
from nurikave.symmetry import canonical_form


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    main_mb: float
    worker_mb: float


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1000, help="of the short batch")
    size = parser.parse_args().size
    puzzles = list(islice(small_puzzles(), 10 * size))
    settings = [(size, 1), (10 * size, 1), (10 * size, 2)]
    rows, answers = [], []
    with tempfile.TemporaryDirectory() as folder:
        for count in size, 10 * size:
            nk.write(puzzles[:count], Path(folder, f"{count}.jsonl"))
        for command in "check", "crosscheck":
            costs = [measure(command, Path(folder, f"{n}.jsonl"), jobs) for n, jobs in settings]
            answers.append(answer(command, size, *costs))
            for (count, jobs), cost in zip(settings, costs, strict=True):
                rows.append([f"`{command}`", f"{count:,}", jobs, *(f"{x:.1f}" for x in cost)])
    header = ["Command", "Puzzles", "Jobs", "Wall s", "CPU s", "Main MB", "Largest worker MB"]
    save(__file__, "\n".join(answers), table(header, rows))


def small_puzzles():
    """Different 5×5 Cave puzzles, made quickly: a further true clue leaves a puzzle unique."""
    rng, seen = random.Random(1), set()
    for base in cycle(list(nk.generate_many("cave", 200, level=1, seed=1))):
        cave = [(r, c) for r in range(5) for c in range(5) if base.solution[r][c] == "."]
        extra = {cell: len(cells_seen(base.solution, cell)) for cell in rng.sample(cave, 4)}
        fields = {"solution": base.solution}
        puzzle = nk.Puzzle("cave", 5, 5, {**base.clues, **extra}, f"p{len(seen)}", fields)
        if (form := canonical_form(puzzle)[0]) not in seen:
            seen.add(form)
            yield puzzle


def measure(command, path, jobs):
    """Run the real command, and sample the memory and CPU time of each of its processes."""
    started = time.perf_counter()
    arguments = [sys.executable, "-m", "nurikave", command, path, "--json", f"--jobs={jobs}"]
    parent = psutil.Popen(arguments, stdout=subprocess.DEVNULL)
    cpu, peak = {}, {}
    while parent.poll() is None:
        with suppress(psutil.Error):
            for process in parent, *parent.children():
                cpu[process.pid] = sum(process.cpu_times()[:2])
                peak[process.pid] = max(peak.get(process.pid, 0), process.memory_info().rss / 1e6)
        with suppress(psutil.TimeoutExpired):
            parent.wait(0.1)
    if parent.returncode:
        sys.exit(f"{command} ended with status {parent.returncode}")
    seconds = time.perf_counter() - started
    return Cost(seconds, sum(cpu.values()), peak.pop(parent.pid), max(peak.values(), default=0))


def answer(command, size, short, long, parallel):
    growth = (long.main_mb - short.main_mb) * 1e6 / (9 * size)
    return (
        f"- `{command}`: ten times the puzzles take {long.seconds / short.seconds:.1f} times as "
        f"long ({long.cpu_seconds / short.cpu_seconds:.1f} times the CPU time), "
        f"and the main process grows by {growth:.0f} bytes a puzzle. Two jobs run "
        f"{long.seconds / parallel.seconds:.2f} times as fast as one, on "
        f"{parallel.cpu_seconds / parallel.seconds:.2f} cores."
    )


if __name__ == "__main__":
    main()
