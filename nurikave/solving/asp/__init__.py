"""The method `asp`: the plain answer-set programs in this folder, on clingo.

It is written as a user's method is, and uses nothing of the package but the puzzle.
"""

from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

from nurikave.puzzle import Puzzle

OPTIONS = {"configuration": ["tweety", "frumpy", "jumpy", "handy", "crafty", "trendy"]}

_WAIT = 0.025  # seconds between looks at the limits


def version() -> str:
    import clingo

    return f"clingo-{clingo.__version__}"


def solutions(
    puzzle: Puzzle,
    *,
    configuration: str,
    seed: int,
    conflict_limit: int | None,
    statistics: dict[str, float],
    check_limits: Callable[[], None],
    marks: Sequence[str] | None,
) -> Generator[list[str], None, bool]:
    """The wall decides every other atom, so each solution is one answer set."""
    import clingo

    started = perf_counter()
    flags = [f"--configuration={configuration}", f"--solve-limit={conflict_limit or 'umax'}"]
    control = clingo.Control(["--models=0", "--warn=none", *flags])
    for name in "board", puzzle.kind:
        control.add(Path(__file__).with_name(f"{name}.lp").read_text("utf-8"))
    control.add(_facts(puzzle, marks or (), seed))
    control.ground()
    statistics["build_seconds"] = perf_counter() - started
    check_limits()
    try:
        with control.solve(yield_=True, async_=True) as handle:
            while True:
                handle.resume()
                while not handle.wait(_WAIT):
                    check_limits()
                if (model := handle.model()) is None:
                    break
                yield _shading(puzzle, model.symbols(shown=True))
            is_proof = bool(handle.get().exhausted)
    finally:
        statistics.update(_counts(control.statistics))
    if not is_proof and not (conflict_limit and statistics["conflicts"] >= conflict_limit):
        raise RuntimeError("clingo stopped before it had searched everything")
    return is_proof


def _facts(puzzle: Puzzle, marks: Sequence[str], seed: int) -> str:
    """Their order is that of the variables, so a seed sends the search another way."""
    facts = [f"cell(({r},{c}))." for r in range(puzzle.rows) for c in range(puzzle.cols)]
    too_many = len(facts) + 1  # clingo's numbers have 32 bits
    for (row, col), clue in puzzle.clues.items():
        facts.append(f"clue(({row},{col})).")
        if clue is not None:
            facts.append(f"number(({row},{col}),{min(clue, too_many)}).")
    for row, line in enumerate(marks):
        facts += [f'mark(({row},{col}),"{mark}").' for col, mark in enumerate(line)]
    if seed:
        import random

        random.Random(seed).shuffle(facts)
    return "\n".join([f"size({puzzle.rows},{puzzle.cols}).", *facts])


def _shading(puzzle: Puzzle, walls: Any) -> list[str]:
    grid = [["."] * puzzle.cols for _ in range(puzzle.rows)]
    for wall in walls:
        row, col = wall.arguments[0].arguments
        grid[row.number][col.number] = "#"
    return list(map("".join, grid))


def _counts(told: Any) -> dict[str, int]:
    problem, solvers = told["problem"]["generator"], told["solving"]["solvers"]
    sorts = "constraints", "constraints_binary", "constraints_ternary"
    return {
        "variables": int(problem["vars"]),
        "constraints": sum(int(problem[sort]) for sort in sorts),
        "rules": int(told["problem"]["lp"]["rules"]),
        **{name: int(solvers[name]) for name in ("conflicts", "choices", "restarts")},
    }
