"""Count each puzzle's solutions, or list them."""

import argparse
from typing import Any

from nurikave.cli import options
from nurikave.cli.inputs import entries_of, given_marks
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, gravest, heading, say, say_json, warn
from nurikave.counting.count import count
from nurikave.counting.solutions import solutions
from nurikave.drawing.text import draw_text
from nurikave.errors import LimitError, NurikaveError, OutputError
from nurikave.formats.reading import Unreadable
from nurikave.puzzle import Puzzle
from nurikave.solving.methods import solver_for
from nurikave.solving.presets import method_named
from nurikave.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument("--limit", type=options.positive, metavar="N", help="stop at N solutions")
    options.add_marks_to_fit(parser)
    question = parser.add_mutually_exclusive_group()
    question.add_argument(
        "--list", action="store_true", help="print each solution as it is found, a puzzle at a time"
    )
    question.add_argument(
        "--per-cell",
        action="store_true",
        help="also count, for each cell, the solutions in which it is wall",
    )
    options.add_method(parser)
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    solver_for(method_named(args.method), args.solver)  # refuse once, not once a puzzle
    marks = given_marks(args)
    how = {"marks": marks, "method": args.method, "solver": args.solver, "timeout": args.timeout}
    if args.list:
        entries = enumerate(entries_of(args))
        return gravest({_list(index, entry, args, how) for index, entry in entries})

    def work(puzzle: Puzzle) -> Outcome:
        result = count(puzzle, args.limit, per_cell=args.per_cell, **how)
        if result.reason:
            label, status = "unfinished", Status.OUT_OF_TIME
        else:
            label, status = "counted" if result.complete else "at the limit", Status.OK
        return Outcome(
            result.to_json(), lambda: f"{heading(puzzle)}: {result}", label, status, result.error
        )

    return run_batch(args, work)


def _list(
    index: int, puzzle: Puzzle | Unreadable, args: argparse.Namespace, how: dict[str, Any]
) -> Status:
    """With --json, each line is a solution or an error."""
    if isinstance(puzzle, Unreadable):
        if args.json:
            say_json({"id": puzzle.id, "error": puzzle.error, "index": index})
        return Status.BAD_INPUT
    names, found = {"id": puzzle.id, "kind": puzzle.kind}, 0
    try:
        for found, solution in enumerate(solutions(puzzle, args.limit, **how), 1):
            if args.json:
                say_json({**names, "solution": solution, "index": index})
            else:
                say(f"{heading(puzzle)}: solution {found:,}\n{draw_text(puzzle, solution)}\n")
    except OutputError:
        raise
    except NurikaveError as error:
        message = f"{puzzle.id}: {error}"
        if args.json:
            say_json({**names, "error": message, "index": index})
        warn(message)
        return Status.OUT_OF_TIME if isinstance(error, LimitError) else Status.BAD_INPUT
    if not args.json:
        ending = "stopped at the limit of " if found == args.limit else ""
        say(f"{heading(puzzle)}: {ending}{plural(found, 'solution')}\n")
    return Status.OK
