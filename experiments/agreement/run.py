"""Do deduction, the search, lcg and the encodings agree on a million seeded boards?"""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from experiments.agreement.boards import seeded_board
from experiments.agreement.judging import judge, judge_searches
from experiments.agreement.variants import variants_of
from experiments.corpus import save, table
from nurikave.kinds import KINDS

CHUNK = 1000
VARIANTS = 9  # of each seeded board
MOST_CELLS_TO_VARY = 140
COUNTED = (
    "Boards",
    "unique",
    "multiple",
    "none",
    "With a `?`",
    "One or two cells wide",
    "Over 64 cells",
    "Also given to SAT",
    "Also graded",
    "Graded up to expert",
    "Deduction: solved",
    "Deduction: contradiction",
    "Deduction: stuck",
    "**Disagreements and unsound steps**",
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=1_000_000)
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    args, started = parser.parse_args(), time.perf_counter()
    boards = args.boards // (1 + VARIANTS)
    chunks = (range(first, min(first + CHUNK, boards)) for first in range(0, boards, CHUNK))
    with ProcessPoolExecutor(args.jobs) as processes:
        tally = sum(processes.map(judge_all, chunks), Counter())
    rows = [[name, *(f"{tally[kind, name]:,}" for kind in KINDS)] for name in COUNTED]
    minutes = (time.perf_counter() - started) / 60
    save(__file__, table(["", "Nurikabe", "Cave"], rows), f"The run took {minutes:.0f} minutes.")
    sys.exit(any(tally[kind, COUNTED[-1]] for kind in KINDS))


def judge_all(seeds):
    tally, small = Counter(), seeded_board(0)[0]
    for seed in seeds:
        puzzle, planted = seeded_board(seed)
        with_sat, is_expert = seed // 2 % 10 == 0, seed // 2 % 10 == 5
        tier = "expert" if is_expert else "hard"
        verdict, outcome, faults = judge(puzzle, planted, with_sat=with_sat, max_tier=tier)
        traits = {
            "Also given to SAT": with_sat,
            "Also graded": True,
            "Graded up to expert": is_expert,
            f"Deduction: {outcome}": True,
        }
        tally.update(counted(puzzle, verdict, faults, traits))
        # A change to a large board can keep the search, which learns nothing, busy for minutes.
        small = puzzle if puzzle.rows * puzzle.cols <= MOST_CELLS_TO_VARY else small
        for variant in variants_of(small.replace(id=puzzle.id), VARIANTS):
            tally.update(counted(variant, *judge_searches(variant), {}))
    return tally


def counted(puzzle, verdict, faults, traits):
    if faults:
        print(puzzle.id, puzzle.kind, puzzle.grid, faults, flush=True)
    traits = traits | {
        "Boards": True,
        verdict: True,
        "With a `?`": None in puzzle.clues.values(),
        "One or two cells wide": min(puzzle.rows, puzzle.cols) <= 2,
        "Over 64 cells": puzzle.rows * puzzle.cols > 64,
        COUNTED[-1]: bool(faults),
    }
    return [(puzzle.kind, name) for name, holds in traits.items() if holds]


if __name__ == "__main__":
    main()
