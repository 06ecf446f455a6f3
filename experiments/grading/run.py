"""How many published puzzles does the engine finish, and how fast is it beside puzzlekit?"""

import argparse
import random
import time
from collections import Counter
from pathlib import Path
from statistics import median

import nurikave as nk
from experiments.corpus import load, machine, puzzlekit_seconds
from nurikave.board import differences
from nurikave.kinds import KINDS
from nurikave.puzzle import TIERS

LIMIT = 5
ENDS = (*TIERS, "stuck", "timeout", "contradiction")


def sample(puzzles, size):
    return (
        puzzles if size is None or size >= len(puzzles) else random.Random(0).sample(puzzles, size)
    )


def wrong_cells(puzzle, grade):
    solution = puzzle.fields.get("solution") or nk.check(puzzle, "sat-lazy").solutions[0]
    return len(differences(grade.marks, solution))


def finish_row(kind, puzzles):
    grades = [nk.grade(puzzle, timeout=LIMIT) for puzzle in puzzles]
    ends = Counter(grade.tier or grade.outcome for grade in grades)
    finished = sum(ends[tier] for tier in TIERS) / len(grades)
    wrong = sum(map(wrong_cells, puzzles, grades))
    cells = kind, len(grades), f"**{finished:.1%}**", wrong, *(ends[end] for end in ENDS)
    return f"| {' | '.join(map(str, cells))} |"


def race_line(puzzles):
    """Both take turns on each puzzle, so that a busy machine slows them alike."""
    puzzlekit_seconds(puzzles[0], LIMIT)  # so that its imports are not timed
    ours, theirs = [], []
    for puzzle in puzzles:
        started = time.process_time()
        nk.grade(puzzle, timeout=LIMIT)
        ours.append(time.process_time() - started)
        theirs.append(puzzlekit_seconds(puzzle, LIMIT, time.process_time))
    return (
        f"On {len(puzzles)} 10×10 Nurikabe, the median CPU time to grade is "
        f"{1000 * median(ours):.1f} ms, and puzzlekit's to solve is "
        f"{1000 * median(theirs):.0f} ms: **{median(theirs) / median(ours):.0f} times** as long."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sample", type=int, help="puzzles of each kind to finish (default: all)")
    parser.add_argument("--race", type=int, default=41, help="puzzles to time beside puzzlekit")
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("results.md"))
    args = parser.parse_args()
    corpus = {kind: load(f"janko-{kind}") for kind in KINDS}
    corpus["rated 10×10"] = [puzzle for puzzle in load("rated") if puzzle.rows == puzzle.cols == 10]
    tens = [puzzle for puzzle in corpus["nurikabe"] if (puzzle.rows, puzzle.cols) == (10, 10)]
    race = race_line(sample(tens, args.race))
    lines = [
        f"# Results\n\n{machine()}.\n",
        f"| Kind | Puzzles | Finished in {LIMIT} s | Wrong cells | {' | '.join(ENDS)} |",
        "| --- " * (4 + len(ENDS)) + "|",
        *(finish_row(name, sample(puzzles, args.sample)) for name, puzzles in corpus.items()),
        f"\n{race}\n",
    ]
    args.out.write_text("\n".join(lines), encoding="utf-8")
    print("\n".join(lines))


if __name__ == "__main__":
    main()
