"""What the editor can ask (web/editor.js). Each function gives its answers as they come."""

import base64
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from nurikave.checking.check import check
from nurikave.checking.draft import suggest
from nurikave.editing.analysis import reports
from nurikave.editing.drafts import LARGEST_SIDE, LONGEST_TEXT, Packed, packed_draft, puzzle_of
from nurikave.errors import InputError, OutOfTimeError
from nurikave.fixing.fix import fix
from nurikave.formats.output import safe_name
from nurikave.formats.reading import parse
from nurikave.generation.generate import generate
from nurikave.playing.board_data import pack
from nurikave.playing.vetting import vet
from nurikave.printing.publishing import SUFFIXES, converted
from nurikave.runtime.deadline import Deadline

Answers: TypeAlias = Iterator[Packed]

FACTS = {"formats": list(SUFFIXES), "largestSide": LARGEST_SIDE, "longestText": LONGEST_TEXT}
_SECONDS_BETWEEN_REPORTS = 0.05
_SECONDS_TO_SUGGEST = 2
_KEYPAD = 9


def analyse(request: Packed, timeout: float) -> Answers:
    """Where gains come thick and fast, only some are worth drawing."""
    state, due = "working", time.monotonic() + _SECONDS_BETWEEN_REPORTS
    for report in reports(puzzle_of(request["draft"]), Deadline(timeout)):
        if report.is_final or report.state != state or time.monotonic() > due:
            state, due = report.state, time.monotonic() + _SECONDS_BETWEEN_REPORTS
            yield report._asdict()


def suggest_numbers(request: Packed, timeout: float) -> Answers:
    puzzle = puzzle_of(request["draft"])
    cell, patience = divmod(request["cell"], puzzle.cols), min(timeout, _SECONDS_TO_SUGGEST)
    found = suggest(puzzle, cell, largest=_KEYPAD, timeout=patience)
    yield {"counts": dict(found), "complete": found.complete}


def finish(request: Packed, timeout: float) -> Answers:
    """If new clues alone will do, none changes. Else any may that is not locked."""
    draft, tier, deadline = request["draft"], request["tier"], Deadline(timeout)
    puzzle = puzzle_of(draft)
    locked = {
        cell: puzzle.clues[cell] for cell in (divmod(n, puzzle.cols) for n in draft["locked"])
    }
    order: dict[str, Any] = {
        "difficulty": tier,
        "add_clues": puzzle.rows * puzzle.cols,
        "symmetry": "rotational" if draft["symmetric"] else None,
    }
    result = None
    if len(locked) < len(puzzle.clues) and not check(puzzle, timeout=timeout / 10):
        with suppress(InputError, OutOfTimeError):
            result = generate(puzzle.kind, pattern=puzzle, timeout=timeout / 8, **order)
    if result is None and (draft["symmetric"] or len(locked) == len(puzzle.clues)):
        pattern = puzzle.replace(clues=locked)
        result = generate(puzzle.kind, pattern=pattern, timeout=_left(deadline), **order)
    elif result is None:
        result = fix(puzzle, lock=list(locked), difficulty=tier, timeout=_left(deadline))
    yield {"clues": packed_draft(result)["clues"]}


def _left(deadline: Deadline) -> float:
    return round(deadline.remaining, 1) or deadline.seconds


def read(request: Packed, timeout: float) -> Answers:
    yield packed_draft(parse(str(request["text"]), kind=request["kind"]))


def write(request: Packed, timeout: float) -> Answers:
    puzzle, to = puzzle_of(request["draft"]), request["to"]
    name = safe_name(puzzle.fields.get("title", puzzle.kind.name)) + SUFFIXES[to]
    data = b"".join(converted([puzzle], to, drafts=True, timeout=timeout))
    yield {"name": name, "base64": base64.b64encode(data).decode()}


def play(request: Packed, timeout: float) -> Answers:
    (vetted,) = vet([puzzle_of(request["draft"])], timeout=timeout, jobs=1, with_steps=True)
    yield pack(vetted, for_hints=True)


QUESTIONS: dict[str, Callable[[Packed, float], Answers]] = {
    "analyse": analyse,
    "suggest": suggest_numbers,
    "finish": finish,
    "read": read,
    "write": write,
    "play": play,
}
