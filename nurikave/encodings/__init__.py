"""A puzzle as constraints: each rule once, and each way to state connectivity once.

A kind's part has `encode`.
"""

from typing import TYPE_CHECKING

from nurikave.kinds import part_of

if TYPE_CHECKING:
    from nurikave.backends.model import Model
    from nurikave.encodings.encoding import Encoding, Remainder
    from nurikave.encodings.options import Options
    from nurikave.puzzle import Puzzle


def encode(
    puzzle: "Puzzle", model: "Model", options: "Options", remainder: "Remainder | None" = None
) -> "Encoding":
    encoding: Encoding = part_of(puzzle.kind, "encodings").encode(puzzle, model, options, remainder)
    if options.add:
        from nurikave.encodings.hooks import add_hooks

        add_hooks(puzzle, encoding, options.add)
    return encoding
