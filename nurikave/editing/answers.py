"""What the editor can ask about a board. Each function gives its answers as they come."""

import base64
import io
import re
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import TypeAlias

from nurikave.board import rows_of
from nurikave.checking.check import check
from nurikave.checking.vetting import vet
from nurikave.counting.count import count
from nurikave.deduction.grading import grade
from nurikave.drawing.heat import Heat
from nurikave.editing.analysis import reports
from nurikave.editing.drafts import LARGEST_SIDE, LONGEST_TEXT, packed, puzzle_of
from nurikave.editing.finishing import finished
from nurikave.editing.keypad import is_completable, keys
from nurikave.editing.store import UNDO_STEPS, DraftStore
from nurikave.errors import InputError, LimitError, OutOfTimeError
from nurikave.explaining.hints import hint
from nurikave.formats.reading import read
from nurikave.formats.writing import SUFFIXES, converted
from nurikave.playing.board_data import Packed, pack
from nurikave.puzzle import Puzzle
from nurikave.runtime.deadline import Deadline

Answers: TypeAlias = Iterator[Packed]

_SECONDS_BETWEEN_REPORTS = 0.05
_SECONDS_TO_SUGGEST = 2
_SECONDS_FOR_A_VERDICT = 2
_SECONDS_TO_COUNT = 2
_MOST_TO_WRITE_OUT = 10**12
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def facts(store: DraftStore) -> Packed:
    """What the editor needs to know from the start."""
    limits = {"largestSide": LARGEST_SIDE, "longestText": LONGEST_TEXT, "undoSteps": UNDO_STEPS}
    return limits | {"formats": list(SUFFIXES), "store": store.id}


def analyse(request: Packed, timeout: float) -> Answers:
    """Where gains come thick and fast, only some are worth drawing."""
    state, due = "working", time.monotonic() + _SECONDS_BETWEEN_REPORTS
    for report in reports(puzzle_of(request["draft"]), Deadline(timeout)):
        if report.is_final or report.state != state or time.monotonic() > due:
            state, due = report.state, time.monotonic() + _SECONDS_BETWEEN_REPORTS
            yield report._asdict()


def suggest(request: Packed, timeout: float) -> Answers:
    puzzle = puzzle_of(request["draft"])
    return keys(puzzle, divmod(request["cell"], puzzle.cols), min(timeout, _SECONDS_TO_SUGGEST))


def counted(request: Packed, timeout: float) -> Answers:
    """How many solutions there are, and how often each cell is wall. Empty, unless it is quick."""
    puzzle = puzzle_of(request["draft"])
    result = count(puzzle, per_cell=True, timeout=min(timeout, _SECONDS_TO_COUNT))
    if not (result and result.wall_counts):
        yield {}
        return
    heat = Heat(result.wall_counts, result.count)
    percents = [heat.percent(row, col) for row in range(puzzle.rows) for col in range(puzzle.cols)]
    yield {"total": _in_brief(result.count), "percents": percents}


def _in_brief(number: int) -> str:
    """As text, since JavaScript would round a large number."""
    if number < _MOST_TO_WRITE_OUT:
        return f"{number:,}"
    digits, power = f"{Decimal(number):.1e}".split("e+")
    return f"about {digits} × 10{power.translate(_RAISED)}"


def verdict(request: Packed, timeout: float) -> Answers:
    """A few words for the list of drafts."""
    yield {"verdict": _verdict(puzzle_of(request["draft"]), min(timeout, _SECONDS_FOR_A_VERDICT))}


@lru_cache(maxsize=1024)
def _verdict(puzzle: Puzzle, seconds: float) -> str:
    with suppress(LimitError):
        if not is_completable(puzzle, Deadline(seconds)):
            return "Clues in conflict"
        match check(puzzle, timeout=seconds).verdict:
            case "unique":
                tier = grade(puzzle, timeout=seconds).tier
                return f"Unique: {tier}" if tier else "Unique"
            case "multiple":
                return "Several solutions"
            case "none":
                return "Needs more clues"
        return "Can be completed"
    return "Not known yet"


def finish(request: Packed, timeout: float) -> Answers:
    """Each further `attempt` has twice the time of the one before."""
    deadline = Deadline(timeout * 2 ** request["attempt"])
    try:
        yield {"clues": packed(finished(request["draft"], request["tier"], deadline))["clues"]}
    except OutOfTimeError:
        yield {"ranOutAfter": deadline.seconds}


def paste(request: Packed, timeout: float) -> Answers:
    first, *more = islice(read(io.StringIO(request["text"]), kind=request["kind"]), 2)
    if more:
        raise InputError("it holds several puzzles. Paste one at a time")
    yield packed(first)


def write(request: Packed, timeout: float) -> Answers:
    puzzle, to = puzzle_of(request["draft"]), request["to"]
    words = re.findall(r"\w+", puzzle.fields.get("title", puzzle.kind))
    name = "-".join([*words, to] if to == "penpa" else words or [to]) + SUFFIXES[to]
    data = b"".join(converted([puzzle], to, drafts=True, timeout=timeout))
    yield {"name": name, "base64": base64.b64encode(data).decode()}


def play(request: Packed, timeout: float) -> Answers:
    (vetted,) = vet([puzzle_of(request["draft"])], timeout=timeout, jobs=1)
    yield pack(vetted) | {"name": vetted.puzzle.fields.get("title", "Play-test")}


def next_move(request: Packed, timeout: float) -> Answers:
    puzzle = puzzle_of(request["draft"])
    yield hint(puzzle, rows_of(request["marks"], puzzle.cols), timeout=timeout).to_json()


QUESTIONS: dict[str, Callable[[Packed, float], Answers]] = {
    "analyse": analyse,
    "suggest": suggest,
    "count": counted,
    "verdict": verdict,
    "finish": finish,
    "paste": paste,
    "write": write,
    "play": play,
    "hint": next_move,
}
