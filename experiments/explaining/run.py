"""What do `moves` and `judge` cost beside `grade`, and does every proof name its cause?"""

import argparse
import random
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from statistics import median

import nurikave as nk
from experiments.corpus import load, save, table
from nurikave.deduction.steps import links_within
from nurikave.explaining.positions import solutions_of
from nurikave.kinds import KINDS

PUZZLES, REPEATS = 100, 5


def seconds(call: Callable[[], object], *, is_first: bool = False) -> float:
    """The least CPU time. Before a first call, the puzzle's solutions are forgotten."""
    times = []
    for _ in range(REPEATS):
        if is_first:
            solutions_of.cache_clear()
        started = time.process_time()
        call()
        times.append(time.process_time() - started)
    return min(times)


def positions(puzzle: nk.Puzzle, rng: random.Random) -> dict[str, list[str]]:
    share = rng.uniform(0, 0.8)
    off = ["".join(c if rng.random() < share else "?" for c in row) for row in puzzle.solution]
    return {"on the path": list(rng.choice(nk.explain(puzzle).steps[:-1]).marks), "random": off}


def cost_rows(kind: str) -> list[list[object]]:
    rng, ratios = random.Random(0), defaultdict[tuple[str, str, bool], list[float]](list)
    for puzzle in nk.generate_many(kind, PUZZLES, rows=10, difficulty="medium", seed=1, jobs=1):
        grade = seconds(partial(nk.grade, puzzle))
        for where, marks in positions(puzzle, rng).items():
            free = [(r, c) for r in range(10) for c in range(10) if marks[r][c] == "?"]
            row, col = rng.choice([cell for cell in free if cell not in puzzle.clues])
            right, wrong = (
                ("wall", "open") if puzzle.solution[row][col] == "#" else ("open", "wall")
            )
            calls = {
                "moves": partial(nk.moves, puzzle, marks),
                "right": partial(nk.judge, puzzle, marks, (row, col), right),
                "wrong": partial(nk.judge, puzzle, marks, (row, col), wrong),
            }
            for name, call in calls.items():
                for is_first in True, False:
                    ratios[where, name, is_first].append(seconds(call, is_first=is_first) / grade)
    return [
        [kind, where, "first" if is_first else "later"]
        + [f"{median(ratios[where, name, is_first]):.2f}" for name in ("moves", "right", "wrong")]
        for where in ("on the path", "random")
        for is_first in (True, False)
    ]


def cause_row(name: str, sample: int | None) -> list[object]:
    puzzles, ends, cut = load(name), Counter[str](), 0
    if sample and sample < len(puzzles):
        puzzles = random.Random(0).sample(puzzles, sample)
    for puzzle in puzzles:
        for step in nk.explain(puzzle, timeout=600).steps:
            faults = [link.facts for link in links_within([step]) if "fault" in link.facts]
            ends.update(facts["fault"] if facts["cells"] else "no cause" for facts in faults)
            cut += any(facts["fault"] == "left-out" for facts in faults)
    return [name, len(puzzles), f"{ends.total():,}", ends["no cause"], ends["cases"], cut]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="explain so many puzzles of each file")
    sample = parser.parse_args().sample
    causes = [cause_row(name, sample) for name in ("janko-nurikabe", "janko-cave", "rated")]
    costs = [row for kind in KINDS for row in cost_rows(kind)]
    save(
        __file__,
        "The median cost of a call, as a share of one `grade` of its puzzle:",
        table(["Kind", "Marks", "Call", "`moves`", "`judge`, right", "`judge`, wrong"], costs),
        table(["File", "Puzzles", "Chains", "With no cause", "Splits", "Proofs cut"], causes),
    )


if __name__ == "__main__":
    main()
