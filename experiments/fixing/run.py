"""How well does fix mend published 10×10 puzzles that have one clue damaged?"""

import argparse
import random
import statistics
import time
from pathlib import Path

import nurikave as nk
from experiments.corpus import load, machine

LIMIT = 5  # seconds


def nudged(clues, cell, free, rng):
    return clues | {cell: rng.choice([n for n in (clues[cell] - 1, clues[cell] + 1) if n])}


def renumbered(clues, cell, free, rng):
    return clues | {cell: rng.choice([n for n in range(1, 13) if n != clues[cell]])}


def removed(clues, cell, free, rng):
    return {other: clue for other, clue in clues.items() if other != cell}


def moved(clues, cell, free, rng):
    steps = {other: abs(other[0] - cell[0]) + abs(other[1] - cell[1]) for other in free}
    nearest = [other for other in free if steps[other] == min(steps.values())]
    return removed(clues, cell, free, rng) | {rng.choice(nearest): clues[cell]}


DAMAGES = nudged, renumbered, removed, moved


def drafts(puzzles, damage, sample):
    """Damaged puzzles that are no longer unique, each with its published solution."""
    rng = random.Random(damage.__name__)
    found = []
    for puzzle in rng.sample(puzzles, len(puzzles)):
        clues = dict(puzzle.clues)
        cell = rng.choice([cell for cell, clue in clues.items() if clue])
        free = [(r, c) for r in range(10) for c in range(10) if (r, c) not in clues]
        draft = puzzle.replace(clues=damage(clues, cell, free, rng))
        if nk.check(draft).verdict in ("none", "multiple"):
            found.append(draft)
        if len(found) == sample:
            break
    return found


def mend(draft):
    """Seconds, cells changed and whether the stored solution was kept; None if time ran out."""
    started = time.perf_counter()
    try:
        fixed = nk.fix(draft, timeout=LIMIT)
    except nk.NurikaveError as error:
        print(f"{draft.id}: {error}")
        return None
    seconds = time.perf_counter() - started
    if not nk.check(fixed, method="sat-lazy"):
        raise SystemExit(f"{draft.id}: the mended puzzle is not unique")
    changed = {cell for cell, _ in draft.clues.items() ^ fixed.clues.items()}
    return seconds, len(changed), fixed.solution == draft.fields.get("solution")


def row(kind, damage, cases, with_solution):
    if not with_solution:
        cases = [nk.Puzzle(kind, 10, 10, draft.clues, draft.id) for draft in cases]
    mended = [result for result in map(mend, cases) if result and result[0] <= LIMIT]
    seconds, cells, kept = zip(*mended, strict=True)
    return (
        f"| {kind} | {damage.__name__} | {f'kept in {sum(kept)}' if with_solution else 'none'} "
        f"| {len(mended)} of {len(cases)} | {statistics.median(cells):g} | {max(cells)} "
        f"| {statistics.median(seconds):.3f} | {max(seconds):.2f} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, default=50, help="drafts a kind and damage")
    sample = parser.parse_args().sample
    lines = [
        f"# Fixing damaged puzzles\n\n{machine()}. Wall seconds, with a limit of {LIMIT}.\n",
        "| Kind | Clue | Stored solution | Mended | Median cells | Most | Median s | Slowest s |",
        "| --- | --- | --- | --- | --- | --- | --- | --- |",
    ]
    for kind in "nurikabe", "cave":
        puzzles = [puzzle for puzzle in load(f"janko-{kind}") if puzzle.rows == puzzle.cols == 10]
        nk.fix(puzzles[0])  # starts the worker
        for damage in DAMAGES:
            cases = drafts(puzzles, damage, sample)
            for with_solution in True, False:
                lines.append(row(kind, damage, cases, with_solution))
                print(lines[-1], flush=True)
    Path(__file__).with_name("results.md").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
