"""Are orders filled, and at what cost beside an earlier release's hard 10×10?"""

import argparse
import json
import time
from collections import Counter
from itertools import pairwise
from statistics import median, quantiles

import psutil

import nurikave as nk
from experiments.corpus import load, save, table
from experiments.release.run import Side
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.kinds import KINDS

RAMP = {"sizes": (5, 12), "ramp": True, "min_distance": 3, "seed": 1, "jobs": 1}
RAMP_COUNT = 2000


def timed(kind, **order):
    """The puzzle or the error, and the CPU seconds."""
    started = time.process_time()
    try:
        result = nk.generate(kind, **order)
    except nk.NurikaveError as error:
        result = error
    return result, time.process_time() - started


def patterns(unit, timeout):
    for kind in KINDS:
        published = [each for each in load(f"janko-{kind}") if each.rows == each.cols == 10]
        blank = [each.replace(clues=dict.fromkeys(each.clues)) for each in published]
        runs = [timed(kind, pattern=each, seed=1, timeout=timeout) for each in blank]
        filled = [each for each, _ in runs if isinstance(each, nk.Puzzle)]
        tiers = ", ".join(
            f"{n} {tier}" for tier, n in Counter(p.tier for p in filled).most_common()
        )
        seconds = [seconds for _, seconds in runs]
        middle, tail = median(seconds), quantiles(seconds, n=20)[-1]
        share = f"{len(filled)} of {len(runs)} ({len(filled) / len(runs):.1%})"
        yield [kind, share, tiers, f"{middle:.3f}", f"{tail:.2f}", f"{middle / unit:.2f}"]


def techniques(timeout):
    for kind in KINDS:
        for name in (each.name for each in TECHNIQUES if each.kind in (None, kind)):
            runs = [timed(kind, needs=name, seed=seed, timeout=timeout) for seed in range(5)]
            made = [each for each, _ in runs if isinstance(each, nk.Puzzle)]
            stuck = sum(not nk.grade(each, max_tier=each.tier, without=name).tier for each in made)
            is_refused = isinstance(runs[0][0], nk.InputError)
            result = f"Refused: {runs[0][0]}" if is_refused else f"{stuck} of {len(runs)} need it"
            yield [kind, f"`{name}`", result, f"{median(seconds for _, seconds in runs):.3f}"]


def ramp(unit, **band):
    started, memory, records = time.process_time(), [], []
    for count, puzzle in enumerate(nk.generate_many("nurikabe", RAMP_COUNT, **RAMP, **band), 1):
        records.append((puzzle.score, puzzle.rows, json.dumps(puzzle.to_json())))
        if count % (RAMP_COUNT // 4) == 0:
            memory.append(psutil.Process().memory_info().rss >> 20)
    seconds, (scores, sides, texts) = time.process_time() - started, zip(*records, strict=True)
    step = (scores[-1] - scores[0]) / (RAMP_COUNT - 1)
    rows = nk.crosscheck(map(nk.parse, texts), near=2)
    return [
        f"{scores[0]} to {scores[-1]}",
        sum(a > b for column in (scores, sides) for a, b in pairwise(column)),
        f"{max(abs(score - scores[0] - n * step) for n, score in enumerate(scores)):.3f}",
        rows.id[rows.problems.map(len) > 0].nunique(),
        f"{seconds:.0f}",
        f"{seconds / unit:.0f}",
        ", ".join(map(str, memory)),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "python", help="of an environment in which the earlier release is installed"
    )
    parser.add_argument("--timeout", type=float, default=20)
    args = parser.parse_args()
    hard = {"rows": 10, "difficulty": "hard"}
    unit = Side(args.python).probe("generate", "nurikabe", hard, list(range(60)))[0] / 60
    ramps = [ramp(unit), ramp(unit, score=(1.2, 3.5))]
    headings = "Scores", "Falls", "Furthest from a line", "With problems", "CPU s", "Units"
    save(
        __file__,
        f"The unit is the earlier release's mean CPU time for a hard 10×10 Nurikabe: {unit:.3f} s.",
        "## Patterns",
        table(
            ["Kind", "Filled", "Tiers", "Median s", "95th percentile", "Median in units"],
            list(patterns(unit, args.timeout)),
        ),
        "## Ramps",
        table([*headings, "MB after each quarter"], ramps),
        "## Techniques",
        table(["Kind", "Technique", "Result", "Median s"], list(techniques(args.timeout))),
    )


if __name__ == "__main__":
    main()
