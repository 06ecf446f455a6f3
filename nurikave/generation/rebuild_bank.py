"""Make the bank again: ``python -m nurikave.generation.rebuild_bank``."""

import argparse
from collections.abc import Iterator

from nurikave.checking.check import check
from nurikave.errors import WrongAnswerError
from nurikave.formats.output import RecordOutput
from nurikave.generation.bank import BANK_FILE, GROUPS
from nurikave.generation.generate import generate_many
from nurikave.puzzle import Puzzle

SEED = 770
JUDGES = "sat-lazy", "search"


def bank_puzzles(jobs: int | None = None) -> Iterator[Puzzle]:
    """No puzzle comes twice: a group has no repeats, and groups differ in size or tier."""
    for (tier, side), count in GROUPS.items():
        made = generate_many("nurikabe", count, rows=side, difficulty=tier, seed=SEED, jobs=jobs)
        yield from map(_confirmed, made)


def _confirmed(puzzle: Puzzle) -> Puzzle:
    for method in JUDGES:
        result = check(puzzle, method=method)
        if result.verdict != "unique" or result.solutions != (puzzle.solution,):
            raise WrongAnswerError(f"{method} does not confirm {puzzle.grid}: {result.verdict}")
    return puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, help="puzzles at a time (default: one a core)")
    jobs = parser.parse_args().jobs
    with RecordOutput(BANK_FILE) as output:
        for puzzle in bank_puzzles(jobs):
            output.add(puzzle.to_json())
    print(f"Wrote {output.count} puzzles to {BANK_FILE}")


if __name__ == "__main__":
    main()
