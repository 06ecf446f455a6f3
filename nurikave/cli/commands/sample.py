"""Draw each puzzle's solutions at random: exactly uniformly, and the same for a seed everywhere."""

import argparse

from nurikave.cli import options
from nurikave.cli.inputs import given_marks
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading
from nurikave.counting.sample import sample
from nurikave.errors import MemoryLimitError, NotUniqueError
from nurikave.generation.seeds import chosen_seed
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

# What a draw takes until all are printed.
_BYTES_A_DRAW, _BYTES_A_ROW, _BYTES_A_CELL = 400, 80, 16


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    parser.add_argument(
        "--count",
        type=options.positive,
        default=1,
        metavar="N",
        help="how many to draw for each puzzle (default: %(default)s)",
    )
    parser.add_argument(
        "--seed", metavar="TEXT", help="a number or any text (default: one is drawn and reported)"
    )
    options.add_marks_to_fit(parser)
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    seed, marks = chosen_seed(args.seed), given_marks(args)

    def work(puzzle: Puzzle) -> Outcome:
        names = {"id": puzzle.id, "kind": puzzle.kind}
        each = _BYTES_A_DRAW + puzzle.rows * (_BYTES_A_ROW + puzzle.cols * _BYTES_A_CELL)
        try:
            Deadline(args.timeout).check_memory(args.count * each)
            drawn = sample(puzzle, args.count, seed=seed, marks=marks, timeout=args.timeout)
        except NotUniqueError as error:
            return _failed(puzzle, error, "with no solution", Status.PROBLEM)
        except MemoryLimitError as error:
            return _failed(puzzle, error, "out of memory", Status.OUT_OF_TIME)
        first, *further = (
            {**names, "solution": solution, "seed": seed, "total": drawn.total}
            for solution in drawn
        )
        return Outcome(first, lambda: f"{heading(puzzle)}: {drawn}", "sampled", further=further)

    return run_batch(args, work)


def _failed(puzzle: Puzzle, error: Exception, label: str, status: Status) -> Outcome:
    return Outcome({"error": f"{puzzle.id}: {error}"}, None, label, status, warning=str(error))
