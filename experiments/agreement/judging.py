"""Giving one board to every family, and naming each way in which they disagree."""

import nurikave as nk
from nurikave._learning import Learner
from nurikave.board import OPEN, UNDECIDED, WALL, differences, rows_of
from nurikave.errors import OutOfTimeError
from nurikave.runtime.deadline import Deadline
from nurikave.solving.run import find_solutions, propagated

MOST_SOLUTIONS = 6
SECONDS = 600
SECONDS_TO_SEARCH = 5
_VERDICTS = "none", "unique", "multiple"


def judge_searches(puzzle):
    """The verdict, and the disagreements of just the two searches."""
    searched, faults = _compare(puzzle, Deadline(SECONDS), with_sat=False)
    return _VERDICTS[min(len(searched), 2)], faults


def _compare(puzzle, deadline, *, with_sat):
    try:
        searched = find_solutions(puzzle, Deadline(SECONDS_TO_SEARCH), MOST_SOLUTIONS, "search")
    except OutOfTimeError:
        print(puzzle.id, "is too hard for search, so sat-lazy stands in", flush=True)
        searched = find_solutions(puzzle, deadline, MOST_SOLUTIONS, "sat-lazy")
    others = {"lcg": find_solutions(puzzle, deadline, MOST_SOLUTIONS, "lcg")}
    if with_sat:
        others["sat-lazy"] = find_solutions(puzzle, deadline, MOST_SOLUTIONS, "sat-lazy")
        others["lcg after propagation"] = _after_propagation(puzzle, deadline)
    is_all = len(searched) < MOST_SOLUTIONS
    return searched, [
        f"{name} differs from search"
        for name, found in others.items()
        if len(found) != len(searched) or (is_all and set(found) != set(searched))
    ]


def judge(puzzle, planted, *, with_sat, max_tier):
    """The verdict, the grade's outcome, and the disagreements."""
    deadline = Deadline(SECONDS)
    searched, faults = _compare(puzzle, deadline, with_sat=with_sat)
    is_all = len(searched) < MOST_SOLUTIONS
    if is_all and planted and planted not in searched:
        faults.append("search lost the planted solution")

    grade = nk.grade(puzzle, max_tier=max_tier, timeout=SECONDS)
    if {"solved": 1, "contradiction": 0}.get(grade.outcome, len(searched)) != len(searched):
        faults.append(f"deduction says {grade.outcome}")
    known = [*searched, *filter(None, [planted])]
    is_unsound = any(differences(grade.marks, solution) for solution in known)
    if is_unsound or (not is_all and _has_exception(puzzle, grade.marks, deadline)):
        faults.append("a step of deduction is unsound")
    return _VERDICTS[min(len(searched), 2)], grade.outcome, faults


def _after_propagation(puzzle, deadline):
    """`auto`'s presolve finishes most small boards by itself, so here it hands over at once."""
    if (remainder := propagated(puzzle, deadline)) is None:
        return ()
    learner, found = Learner(puzzle, seed=1), []
    learner.restrict_to(remainder[0])
    while len(found) < MOST_SOLUTIONS and (solution := learner.solve(deadline)):
        found.append(rows_of(solution, puzzle.cols))
        learner.exclude(solution)
    return found


def _has_exception(puzzle, marks, deadline):
    """Whether a solution differs from some mark. One that does has a first such mark."""
    text, other = "".join(marks), {WALL: OPEN, OPEN: WALL}
    learner = Learner(puzzle)
    return any(
        learner.solve(deadline, (text[:place] + other[mark]).ljust(len(text), UNDECIDED))
        for place, mark in enumerate(text)
        if mark != UNDECIDED and divmod(place, puzzle.cols) not in puzzle.clues
    )
