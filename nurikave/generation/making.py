"""Making one puzzle: attempt after attempt, until one meets its order and is proved unique."""

import json
from itertools import count, islice

from nurikave._generation import GENERATOR, Draft, Generator, start_generator
from nurikave.board import Shading, rows_of
from nurikave.checking.check import check
from nurikave.deduction.grading import GRADER
from nurikave.errors import InputError, NurikaveError, OutOfTimeError, WrongAnswerError
from nurikave.generation.closest import advice, closest
from nurikave.generation.fillings import Fillings
from nurikave.generation.order import OPTIONS, Order
from nurikave.generation.seeds import digest
from nurikave.puzzle import Puzzle
from nurikave.referee.rules import rules_broken_by
from nurikave.runtime.deadline import Deadline
from nurikave.wording import plural

_BEYOND_PLAIN = OPTIONS[OPTIONS.index("level") + 1 :]


def make_puzzle(order: Order, seed: int, deadline: Deadline) -> Puzzle:
    puzzle = attempt_puzzle(order, seed, deadline, attempts=None)
    assert puzzle
    return puzzle


def attempt_puzzle(
    order: Order, seed: int, deadline: Deadline, attempts: int | None
) -> Puzzle | None:
    # The core adds a plain order to its seed. With the rest added too, no two orders look alike.
    settings = order.to_json()
    rest = {name: settings[name] for name in _BEYOND_PLAIN if name in settings}
    generator = start_generator(order, f"{seed} {json.dumps(rest)}" if rest else str(seed))
    try:
        if not (draft := _draft(order, generator, deadline, attempts)):
            return None
        puzzle = Puzzle(order.kind, order.rows, order.cols, draft.clues)
        solution = rows_of(draft.solution, order.cols)
        _prove(puzzle, solution, deadline)
    except OutOfTimeError:
        raise OutOfTimeError(
            f"no {order} was found in {deadline.seconds:g} s with seed {seed}{closest(generator)}: "
            f"allow a longer time-out, or {advice(order, generator)}"
        ) from None
    if order.level:
        puzzle = puzzle.replace(level=order.level)
    return puzzle.replace(
        id=id_for(puzzle),
        solution=list(solution),
        tier=draft.tier,
        score=draft.score,
        what_ifs=draft.what_ifs,
        seed=seed,
        settings=settings,
        generator=GENERATOR,
        grader=GRADER,
    )


def _draft(
    order: Order, generator: Generator, deadline: Deadline, attempts: int | None
) -> Draft | None:
    fillings = Fillings(order, deadline)
    for attempt in islice(count(1), attempts):
        if fillings.are_all and not order.most_added:
            if draft := generator.choose(deadline, fillings.found):
                return draft
            if attempts:  # a looser order follows
                break
            raise InputError(
                f"no {order} was found: it leaves {plural(len(fillings.found), 'shading')}, "
                f"and all were tried{closest(generator)}; {advice(order, generator)}"
            )
        if fillings.are_wanted and not fillings.found:
            fillings = Fillings(order, deadline, effort=2 * attempt)
        if draft := generator.attempt(deadline, fillings.found):
            return draft
        if generator.is_exhausted and not attempts:
            raise InputError(
                f"no {order} was found, and there may be none{closest(generator)}: "
                f"{advice(order, generator)}, or another seed"
            )
        deadline.check()
    return None


def _prove(puzzle: Puzzle, solution: Shading, deadline: Deadline) -> None:
    verdict = check(puzzle, timeout=deadline.checked_remaining())
    if verdict.error:  # a worker died
        verdict = check(puzzle, timeout=deadline.checked_remaining())
    if verdict.reason:
        deadline.check()
        raise NurikaveError(f"a generated {puzzle.kind} could not be proved: {verdict.reason}")
    if verdict.solutions != (solution,) or rules_broken_by(puzzle, solution):
        raise WrongAnswerError(
            f"a bug showed on the generated {puzzle.kind} {puzzle.grid}: deduction finds "
            f"{solution}, which the referee must pass, and auto finds {verdict.solutions}"
        )


def id_for(puzzle: Puzzle) -> str:
    return f"{puzzle.kind}-{puzzle.rows}x{puzzle.cols}-{digest(puzzle.grid):016x}"
