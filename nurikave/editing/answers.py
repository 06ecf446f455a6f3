"""What the editor can ask (web/editor.js). Each function gives its answers as they come."""

import base64
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeAlias

from nurikave.checking.check import check
from nurikave.checking.draft import suggest
from nurikave.editing.analysis import reports
from nurikave.editing.drafts import LARGEST_SIDE, LONGEST_TEXT, packed_draft, puzzle_of
from nurikave.errors import InputError, NurikaveError, OutOfTimeError
from nurikave.fixing.fix import fixes_within
from nurikave.fixing.limits import checked_limits
from nurikave.formats.reading import parse
from nurikave.generation.generate import generate
from nurikave.playing.board_data import Packed, pack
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
    draft, tier = request["draft"], request["tier"]
    puzzle = puzzle_of(draft)
    locked = [divmod(place, puzzle.cols) for place in draft["locked"]]
    limits = checked_limits(puzzle, locked, False, tier, draft["symmetric"])
    result = None
    keeps_unknown = any(puzzle.clues[cell] is None for cell in locked)
    if not (keeps_unknown or check(puzzle, timeout=timeout / 10)):
        order: dict[str, Any] = {
            "add_clues": puzzle.rows * puzzle.cols,
            "symmetry": limits.settings.symmetry,
        }
        is_all_kept = len(locked) == len(puzzle.clues)
        with suppress(InputError, OutOfTimeError):
            share = timeout / (2 if is_all_kept else 8)
            result = generate(puzzle.kind, pattern=puzzle, difficulty=tier, timeout=share, **order)
    try:
        result = result or fixes_within(limits, 1, timeout / 2)[0]
    except (InputError, OutOfTimeError):
        raise NurikaveError(
            f"no {tier} puzzle was found: try another tier, fewer locks or another size"
        ) from None
    yield {"clues": packed_draft(result)["clues"]}


def read(request: Packed, timeout: float) -> Answers:
    yield packed_draft(parse(str(request["text"]), kind=request["kind"]))


def write(request: Packed, timeout: float) -> Answers:
    puzzle, to = puzzle_of(request["draft"]), request["to"]
    words = re.findall(r"\w+", puzzle.fields.get("title", puzzle.kind))
    name = "-".join([*words, to] if to == "penpa" else words or [to]) + SUFFIXES[to]
    data = b"".join(converted([puzzle], to, drafts=True, timeout=timeout))
    yield {"name": name, "base64": base64.b64encode(data).decode()}


def play(request: Packed, timeout: float) -> Answers:
    (vetted,) = vet([puzzle_of(request["draft"])], timeout=timeout, jobs=1, with_steps=True)
    yield pack(vetted, for_hints=True) | {"name": vetted.puzzle.fields.get("title", "Play-test")}


QUESTIONS: dict[str, Callable[[Packed, float], Answers]] = {
    "analyse": analyse,
    "suggest": suggest_numbers,
    "finish": finish,
    "read": read,
    "write": write,
    "play": play,
}
