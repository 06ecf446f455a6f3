"""Are orders filled, and how fast?"""

import argparse
import json
import time
from collections import Counter
from itertools import pairwise
from statistics import median, quantiles

import psutil

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.kinds import KINDS
from nurikave.puzzle import TIERS

RAMP = {"sizes": (5, 12), "ramp": True, "min_distance": 3, "seed": 1, "jobs": 1}
RAMP_COUNT = 400
FORTY = nk.Puzzle("nurikabe", 17, 17, {(8, 8): 40})
STIFF = {
    "hard, `--clues 4:6 --largest 12:30`": {
        "difficulty": "hard",
        "clues": (4, 6),
        "largest": (12, 30),
    },
    "17×17, a 40 in the middle and any other clues": {"pattern": FORTY, "add_clues": 99},
    "hard, `--symmetry mirror`": {"difficulty": "hard", "symmetry": "mirror"},
    "`--what-ifs 3:5 --max-chain 5`": {"what_ifs": (3, 5), "max_chain": 5},
}
FIRST_LESSONS = {"nurikabe": "island-exit", "cave": "must-see"}


def timed(kind, **order):
    """The puzzle or the error, and the CPU seconds."""
    started = time.process_time()
    try:
        result = nk.generate(kind, **order)
    except nk.NurikaveError as error:
        result = error
    return result, time.process_time() - started


def patterns(timeout):
    for kind in KINDS:
        published = [each for each in load(f"janko-{kind}") if each.rows == each.cols == 10]
        blank = [each.replace(clues=dict.fromkeys(each.clues)) for each in published[::4]]
        runs = [timed(kind, pattern=each, seed=1, timeout=timeout) for each in blank]
        filled = [each for each, _ in runs if isinstance(each, nk.Puzzle)]
        tiers = ", ".join(
            f"{n} {tier}" for tier, n in Counter(p.tier for p in filled).most_common()
        )
        seconds = [seconds for _, seconds in runs]
        middle, tail = median(seconds), quantiles(seconds, n=20)[-1]
        share = f"{len(filled)} of {len(runs)} ({len(filled) / len(runs):.1%})"
        yield [kind, share, tiers, f"{middle:.3f}", f"{tail:.2f}"]


def found(kind, timeout, holds, **order):
    """How many of five seeds give a puzzle of which `holds` is true, and the seconds."""
    runs = [timed(kind, seed=seed, timeout=timeout, **order) for seed in range(5)]
    seconds = [seconds for _, seconds in runs]
    made = sum(isinstance(each, nk.Puzzle) and bool(holds(each)) for each, _ in runs)
    return [f"{made} of 5", f"{median(seconds):.3f}", f"{max(seconds):.2f}"]


def lessons(timeout):
    for kind in KINDS:
        names = [each.name for each in TECHNIQUES if each.kind in (None, kind)]
        for place in range(names.index(FIRST_LESSONS[kind]), len(names)):
            name, later = names[place], names[place + 1 :]

            def holds(puzzle, name=name, later=later):
                tiers = [nk.grade(puzzle, without=each).tier for each in (later, [name, *later])]
                return tiers == [puzzle.tier, None]

            yield [
                kind,
                f"`{name}`",
                *found(kind, timeout, holds, rows=7, needs=name, without=later),
            ]


def ramp(**band):
    started, memory, records = time.process_time(), [], []
    for count, puzzle in enumerate(nk.generate_many("nurikabe", RAMP_COUNT, **RAMP, **band), 1):
        records.append(
            (puzzle.score, puzzle.rows, TIERS.index(puzzle.tier), json.dumps(puzzle.to_json()))
        )
        if count % (RAMP_COUNT // 4) == 0:
            memory.append(psutil.Process().memory_info().rss >> 20)
    seconds, (scores, sides, tiers, texts) = (
        time.process_time() - started,
        zip(*records, strict=True),
    )
    step = (scores[-1] - scores[0]) / (RAMP_COUNT - 1)
    rows = nk.crosscheck(map(nk.parse, texts), near=2)
    return [
        f"{scores[0]} to {scores[-1]}",
        sum(a > b for column in (scores, sides, tiers) for a, b in pairwise(column)),
        f"{max(abs(score - scores[0] - n * step) for n, score in enumerate(scores)):.3f}",
        rows.id[rows.problems.map(len) > 0].nunique(),
        f"{seconds:.0f}",
        ", ".join(map(str, memory)),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--timeout", type=float, default=20)
    timeout = parser.parse_args().timeout
    stiff = [
        [name, *found("nurikabe", timeout, nk.check, **order)] for name, order in STIFF.items()
    ]
    ramps = "Scores", "Falls", "Furthest from a line", "With problems", "CPU s"
    seeds = "Found", "Median s", "Slowest"
    save(
        __file__,
        "## Patterns",
        table(["Kind", "Filled", "Tiers", "Median s", "95th percentile"], list(patterns(timeout))),
        "## Stiff orders",
        table(["Nurikabe", *seeds], stiff),
        "## Ramps",
        table([*ramps, "MB after each quarter"], [ramp(), ramp(score=(1.2, 3.5))]),
        "## Lessons",
        table(["Kind", "Technique", *seeds], list(lessons(timeout))),
    )


if __name__ == "__main__":
    main()
