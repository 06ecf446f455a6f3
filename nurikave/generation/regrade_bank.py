"""Grade and confirm the bank again: ``python -m nurikave.generation.regrade_bank``.

Its puzzles never change, since players' saved games are kept under their clues.
"""

from nurikave.checking.check import check
from nurikave.deduction.grading import grade
from nurikave.errors import WrongAnswerError
from nurikave.files.output import RecordOutput
from nurikave.formats.contents import RECORDS
from nurikave.generation.bank import BANK_FILE, bank
from nurikave.puzzle import Puzzle

JUDGES = "sat-lazy", "search"


def regraded(puzzle: Puzzle) -> Puzzle:
    for method in JUDGES:
        result = check(puzzle, method=method)
        if result.verdict != "unique" or result.solutions != (puzzle.solution,):
            raise WrongAnswerError(f"{method} does not confirm {puzzle.grid}: {result.verdict}")
    graded = grade(puzzle)
    if graded.tier != puzzle.tier:
        raise WrongAnswerError(f"{puzzle.id} is {graded.tier} now, and so in the wrong group")
    return puzzle.replace(score=graded.score, what_ifs=graded.what_ifs, grader=graded.grader)


def main() -> None:
    puzzles = bank()
    with RecordOutput(BANK_FILE, content=RECORDS) as output:
        for puzzle in puzzles:
            output.add(regraded(puzzle).to_json())
    print(f"Wrote {output.count} puzzles to {BANK_FILE}")


if __name__ == "__main__":
    main()
