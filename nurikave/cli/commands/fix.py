"""Change as few of a draft's clues as can be found, so that it has exactly one solution."""

import argparse
from functools import partial
from typing import Any

from nurikave.board import cells_named
from nurikave.cli import options
from nurikave.cli.outcomes import Outcome, run_batch
from nurikave.cli.terminal import Status, heading, warn
from nurikave.drawing.text import draw_text, side_by_side
from nurikave.files.output import RecordOutput, require_path
from nurikave.fixing.fix import fix
from nurikave.formats.contents import RECORDS
from nurikave.puzzle import TIERS, Puzzle
from nurikave.wording import plural


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_inputs(parser)
    add = parser.add_argument
    add("--lock", action="append", default=[], metavar="R1C2", help="keep this clue (repeatable)")
    add("--numbers-only", action="store_true", help="add, move and remove no clue")
    add("--difficulty", type=str.lower, choices=TIERS, help="the tier that the result must have")
    add("--options", type=options.positive, metavar="N", help="give up to N different results")
    add("--out", metavar="FILE", help="also write the records to this JSON Lines file")
    options.add_limits(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> Status:
    limits = {"numbers_only": args.numbers_only, "difficulty": args.difficulty}
    work = partial(
        _outcome, args.options, lock=cells_named(args.lock), timeout=args.timeout, **limits
    )
    if args.out is None:
        return run_batch(args, work)
    with RecordOutput(require_path("--out", args.out), args.inputs, content=RECORDS) as output:
        missing = []

        def keep(outcome: Outcome) -> None:
            if outcome.status != Status.OK:
                missing.append(outcome)
                return
            for record in outcome.fields, *outcome.further:
                output.add(record)

        status = run_batch(args, work, keep=keep)
        warn(output.leave_out(len(missing), "fixed"))
    return status


def _outcome(wanted: int | None, draft: Puzzle, **choices: Any) -> Outcome:
    fixes = fix(draft, options=wanted, **choices) if wanted else [fix(draft, **choices)]
    first, *further = (fixed.to_json() for fixed in fixes)
    few = f"only {plural(len(fixes), 'result')} could be found, not {wanted or 1:,}"
    return Outcome(
        first,
        lambda: "\n\n".join(_drawing(draft, fixed) for fixed in fixes),
        "fixed" if fixes[0].changes else "already unique",
        warning=few if len(fixes) < (wanted or 1) else None,
        further=further,
    )


def _drawing(draft: Puzzle, fixed: Puzzle) -> str:
    """What changed, above the new clues and their solution."""
    state = f"unique after {plural(len(fixed.changes), 'change')}"
    changed = {cell for cell, _ in draft.clues.items() ^ fixed.clues.items()}
    boards = [draw_text(fixed, highlight=changed), draw_text(fixed, fixed.solution)]
    option = f", option {fixed.option}" if "option" in fixed.fields else ""
    lines = [f"{heading(fixed)}{option}: {state if changed else 'already unique'}", *fixed.changes]
    if "warning" in fixed.fields:
        lines.append(fixed.warning)
    return "\n".join([*lines, side_by_side(boards)])
