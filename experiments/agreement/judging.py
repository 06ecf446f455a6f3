"""Giving one board to every family, and naming each way in which they disagree."""

from itertools import islice

import nurikave as nk
from nurikave._search import Search
from nurikave.backends.sat import SatModel
from nurikave.board import OPEN, UNDECIDED, WALL, differences
from nurikave.runtime.deadline import Deadline
from nurikave.solving.methods import DEFAULT_SOLVER
from nurikave.solving.presets import method_named
from nurikave.solving.run import encode_method, find_solutions, propagated

MOST_SOLUTIONS = 6
SECONDS = 600


def judge(puzzle, planted, *, with_sat, max_tier):
    """The verdict, the grade's outcome, and the disagreements."""
    deadline = Deadline(SECONDS)
    searched = find_solutions(puzzle, deadline, MOST_SOLUTIONS, "search")
    others = {"auto": find_solutions(puzzle, deadline, MOST_SOLUTIONS)}
    if with_sat:
        others["sat-lazy"] = find_solutions(puzzle, deadline, MOST_SOLUTIONS, "sat-lazy")
        others["auto's SAT stage"] = _after_propagation(puzzle, deadline)
    is_all = len(searched) < MOST_SOLUTIONS
    faults = [
        f"{name} differs from search"
        for name, found in others.items()
        if len(found) != len(searched) or (is_all and set(found) != set(searched))
    ]
    if is_all and planted and planted not in searched:
        faults.append("search lost the planted solution")

    grade = nk.grade(puzzle, max_tier=max_tier, timeout=SECONDS)
    if {"solved": 1, "contradiction": 0}.get(grade.outcome, len(searched)) != len(searched):
        faults.append(f"deduction says {grade.outcome}")
    known = [*searched, *filter(None, [planted])]
    is_unsound = any(differences(grade.marks, solution) for solution in known)
    if is_unsound or (not is_all and _has_exception(puzzle, grade.marks, deadline)):
        faults.append("a step of deduction is unsound")
    return ("none", "unique", "multiple")[min(len(searched), 2)], grade.outcome, faults


def _after_propagation(puzzle, deadline):
    """The presolve finishes most small boards by itself, so here it is stopped early."""
    if (remainder := propagated(puzzle, deadline)) is None:
        return ()
    model = SatModel(deadline, DEFAULT_SOLVER)
    encoding = encode_method(puzzle, method_named("auto"), model, remainder)
    return tuple(map(encoding.board.shading, islice(encoding.solutions(), MOST_SOLUTIONS)))


def _has_exception(puzzle, marks, deadline):
    """Whether a solution differs from some mark. One that does has a first such mark."""
    text, other = "".join(marks), {WALL: OPEN, OPEN: WALL}
    return any(
        Search(puzzle, (text[:place] + other[mark]).ljust(len(text), UNDECIDED)).next(deadline)
        for place, mark in enumerate(text)
        if mark != UNDECIDED and divmod(place, puzzle.cols) not in puzzle.clues
    )
