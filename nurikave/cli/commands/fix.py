"""Change as few of a draft's clues as can be found, so that it has exactly one solution."""

import argparse

from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading
from nurikave.drawing.text import draw_text, side_by_side
from nurikave.fixing.fix import fix
from nurikave.puzzle import Puzzle
from nurikave.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    def work(draft: Puzzle) -> Outcome:
        fixed = fix(draft, timeout=args.timeout)
        label = "fixed" if fixed.changes else "already unique"
        return Outcome(fixed.to_json(), lambda: _drawing(draft, fixed), label)

    return run_batch(args, work)


def _drawing(draft: Puzzle, fixed: Puzzle) -> str:
    """What changed, above the new clues and their solution."""
    state = f"unique after {plural(len(fixed.changes), 'change')}"
    changed = {cell for cell, _ in draft.clues.items() ^ fixed.clues.items()}
    boards = [draw_text(fixed, highlight=changed), draw_text(fixed, fixed.solution)]
    lines = [f"{heading(fixed)}: {state if changed else 'already unique'}", *fixed.changes]
    if "warning" in fixed.fields:
        lines.append(fixed.warning)
    return "\n".join([*lines, side_by_side(boards)])
