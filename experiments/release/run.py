"""How does this checkout compare with an earlier release, on one core?"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import nurikave as nk
from experiments.corpus import load, save, table

PROBE = Path(__file__).with_name("probe.py").resolve()
GRADE_FIELDS = "outcome", "tier", "what_ifs", "techniques", "marks"
BATCH = 100  # puzzles that one side does before the other has its turn
SEEDS = range(100)
MEMORY_SIDES = 12, 38  # ten times the cells


class Side:
    """One installation, run away from any checkout."""

    def __init__(self, python):
        self.python = os.path.abspath(python)

    def run(self, *arguments, stdin=""):
        options = {"input": stdin, "capture_output": True, "text": True}
        done = subprocess.run([self.python, *arguments], cwd=tempfile.gettempdir(), **options)
        if not done.stdout:
            sys.exit(done.stderr)
        return done.stdout

    def probe(self, *call):
        return json.loads(self.run(PROBE, stdin=json.dumps(call)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "python", help="of an environment in which the earlier release is installed"
    )
    sides = Side(parser.parse_args().python), Side(sys.executable)
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    corpus = {kind: load(f"janko-{kind}") for kind in ("nurikabe", "cave")}
    rows, notes = [], []
    for part in checking, grading, generating, starting, remembering:
        for name, old, new, unit in part(sides, corpus, notes):
            rows.append([name, f"{old:,.3g} {unit}", f"{new:,.3g} {unit}", f"**{old / new:.1f}**"])
            print(*rows[-1], sep=" | ", file=sys.stderr)
    versions = [side.run("-m", "nurikave", "--version").strip() for side in sides]
    save(__file__, table(["", *versions, "Ratio"], rows), *notes)


def in_turns(sides, items, work, batch=BATCH):
    """What each side gives for each batch. Taking turns evens out a noisy machine."""
    batches = [items[start : start + batch] for start in range(0, len(items), batch)]
    return zip(*([work(side, batch) for side in sides] for batch in batches), strict=True)


def checked(sides, puzzles, notes, batch=BATCH):
    def work(side, some):
        return side.probe("check", [puzzle.to_json() for puzzle in some], 60)

    old, new = (
        [run for runs in side for run in runs] for side in in_turns(sides, puzzles, work, batch)
    )
    right = sum(
        (verdict, solutions) == ("unique", [list(puzzle.solution)])
        for puzzle, (_, verdict, solutions) in zip(puzzles, new, strict=True)
    )
    notes.append(f"{right:,} of {len(puzzles):,} are proved unique with the published solution.")
    return [run[0] for run in old], [run[0] for run in new]


def checking(sides, corpus, notes):
    for kind, puzzles in corpus.items():
        old, new = checked(sides, puzzles, notes)
        notes[-1] = f"{kind.capitalize()}: {notes[-1]}"
        yield f"Median `check`, {kind}", 1000 * median(old), 1000 * median(new), "ms"
        if kind == "nurikabe":
            slowest = [puzzles[i] for i in sorted(range(len(old)), key=old.__getitem__)[-15:]]
    for name, turns in ("as published", [0]), ("in the seven other symmetries", range(1, 8)):
        turned = [nk.transform(puzzle, turn) for turn in turns for puzzle in slowest]
        old, new = checked(sides, turned, notes, len(slowest))
        notes[-1] = f"The 15 slowest, {name}: {notes[-1]}"
        yield f"Its 15 slowest Nurikabe, {name}", sum(old), sum(new), "s"


def grading(sides, corpus, notes):
    def work(side, puzzles):
        records = "".join(json.dumps(puzzle.to_json()) + "\n" for puzzle in puzzles)
        before = children_cpu()
        command = "-m", "nurikave", "grade", "-", "--max-tier", "hard", "--jobs", "1", "--json"
        lines = side.run(*command, stdin=records).splitlines()
        grades = [[json.loads(line)[name] for name in GRADE_FIELDS] for line in lines]
        return children_cpu() - before, grades

    puzzles = [*corpus["nurikabe"], *corpus["cave"], *load("rated")]
    old, new = in_turns(sides, puzzles, work, len(puzzles) // 3 + 1)
    pairs = zip(
        *([grade for _, some in side for grade in some] for side in (old, new)), strict=True
    )
    notes.append(f"{sum(a == b for a, b in pairs):,} of {len(puzzles):,} grades are the same.")
    yield "CPU time of `grade --max-tier hard`", sum(t for t, _ in old), sum(t for t, _ in new), "s"


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def generating(sides, corpus, notes):
    orders = {
        "hard 10×10 Nurikabe": ("nurikabe", {"rows": 10, "difficulty": "hard"}),
        "Cave of level 8": ("cave", {"level": 8}),
    }
    for name, order in orders.items():
        work = lambda side, seeds, order=order: side.probe("generate", *order, list(seeds))  # noqa: E731
        old, new = in_turns(sides, SEEDS, work, 25)
        same = [ids for _, ids in old] == [ids for _, ids in new]
        notes.append(f"A seed gives {'the same' if same else 'another'} {name}.")
        means = (1000 * sum(seconds for seconds, _ in side) / len(SEEDS) for side in (old, new))
        yield f"Mean CPU time for a {name}", *means, "ms"

    def mean_seconds(side, size, difficulty, count):
        settings = {"rows": size, "difficulty": difficulty}
        return side.probe("generate", "nurikabe", settings, list(range(count)))[0] / count

    old = mean_seconds(sides[0], 20, "medium", 10)
    yield (
        "Its medium 20×20, and today's hard 20×20",
        old,
        mean_seconds(sides[1], 20, "hard", 10),
        "s",
    )
    new = mean_seconds(sides[1], 40, "medium", 3)
    yield "15 of its medium 20×20, and today's medium 40×40", 15 * old, new, "s"


def starting(sides, corpus, notes):
    def work(side, _):
        started = time.perf_counter()
        side.run("-m", "nurikave", "check", "https://puzz.link/p?nurikabe/7/5/2r3gag2n1n")
        return 1000 * (time.perf_counter() - started)

    yield (
        "`nurikave check LINK`, start to exit",
        *map(median, in_turns(sides, range(21), work, 1)),
        "ms",
    )


def remembering(sides, corpus, notes):
    for kind in corpus:
        small, large = (nk.generate(kind, rows=n, seed=1, timeout=600) for n in MEMORY_SIDES)
        for function in "check", "grade":
            old, new = (side.probe("memory", function, large.to_json()) for side in sides)
            name = f"`{function}` on a {large.rows}×{large.cols} {kind}"
            yield f"Peak memory of {name}", old / 2**20, new / 2**20, "MiB"
            growth = new / sides[1].probe("memory", function, small.to_json())
            notes.append(f"{name} holds {growth:.2f} times the memory of a tenth of the cells.")


if __name__ == "__main__":
    main()
