"""What `check` returns, and how it reads and looks."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from nurikave.board import Cell, Shading, cell_name, differences
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.drawing.text import draw_text, side_by_side
from nurikave.kinds import WITH_OPTIONAL_CLUES
from nurikave.plain_data import json_object
from nurikave.puzzle import Puzzle
from nurikave.solving.progress import Statistics
from nurikave.wording import plural

_MOST_NAMED_CELLS = 12
_HEADLINES = {"unique": "unique", "multiple": "multiple solutions", "none": "no solution"}


class AboutPuzzle:
    """A result that has the id and kind of its puzzle."""

    puzzle: Puzzle

    @property
    def id(self) -> str:
        return self.puzzle.id

    @property
    def kind(self) -> str:
        return self.puzzle.kind


@dataclass(frozen=True)
class RunResult(AboutPuzzle):
    puzzle: Puzzle = field(repr=False)
    method: str
    solver: str | None
    seconds: float = 0.0
    statistics: Statistics = field(default=Statistics(), repr=False)
    reason: str | None = None  # why it could not finish
    error: str | None = None  # set if that is a crash, and not a limit

    def _json(self, own: dict[str, object], optional: dict[str, object]) -> dict[str, object]:
        optional = {**optional, "reason": self.reason, "error": self.error}
        fields = {
            "id": self.id,
            "kind": self.kind,
            **own,
            "method": self.method,
            "solver": self.solver,
            "seconds": self.seconds,
            "statistics": vars(self.statistics),
            **{name: value for name, value in optional.items() if value is not None},
        }
        return json_object(fields)


@dataclass(frozen=True)
class Verdict(RunResult):
    """What `check` found. It is true only when the verdict is ``unique``.

    Attributes
    ----------
    verdict
        ``unique``, ``multiple``, ``none`` or ``unknown``.
    solutions
        Up to two shadings, which have passed the referee.
    puzzle, id, kind
        The puzzle, with its id and kind.
    method, solver
        What was chosen. The solver is None if there is none, or it is CP-SAT as it comes.
    seconds
        For building, solving, proving and the referee.
    statistics
        Its `Statistics`.
    reason
        Why it could not finish, or None.
    error
        The same, if that is a crash and not a limit.
    cpu_seconds
        The processor's time.
    stopped_by
        The limit that it met: ``timeout``, ``cpu_limit``, ``conflict_limit``, ``memory`` or None.
    ambiguous, conflict, redundant
        With ``why=True``, the one that suits the verdict holds cells.
    completable
        With ``why=True`` and no solution: whether it fits as a `draft`, and so just lacks clues.
    why_complete
        With ``why=True``, whether that work was finished.

    Examples
    --------
    >>> result = nk.check(nk.Puzzle("nurikabe", 1, 3, {(0, 0): 2}))
    >>> bool(result), result.to_json()["solutions"]
    (True, [['..#']])
    """

    verdict: str = "unknown"
    solutions: tuple[Shading, ...] = ()
    cpu_seconds: float | None = None
    ambiguous: tuple[Cell, ...] | None = None
    conflict: tuple[Cell, ...] | None = None
    redundant: tuple[Cell, ...] | None = None
    why_complete: bool | None = None
    completable: bool | None = None
    stopped_by: str | None = None

    def __bool__(self) -> bool:
        return self.verdict == "unique"

    def __str__(self) -> str:

        return _verdict_text(self)

    def to_json(self) -> dict[str, object]:
        """The fields as ``--json`` prints them."""
        own: dict[str, object] = {
            "verdict": self.verdict,
            "solutions": self.solutions,
            "cpu_seconds": self.cpu_seconds,
        }
        why = "ambiguous", "conflict", "redundant", "completable", "why_complete"
        return self._json(own, {name: getattr(self, name) for name in (*why, "stopped_by")})

    def _repr_svg_(self) -> str:

        return _verdict_svg(self)


def _verdict_text(result: Verdict) -> str:
    import shutil

    marked, sentence = _finding(result)
    boards = [draw_text(result.puzzle, solution, marked) for solution in result.solutions]
    drawing = side_by_side(
        boards or [draw_text(result.puzzle, None, marked)], shutil.get_terminal_size().columns
    )
    return "\n".join(filter(None, [_headline(result), drawing, sentence]))


def _verdict_svg(result: Verdict) -> str:
    marked, sentence = _finding(result)
    panels = [Panel(result.puzzle, marks, marked) for marks in result.solutions or [None]]
    headline = _headline(result)
    return draw_panels(panels, f"{headline[0].upper()}{headline[1:]}. {sentence}")


def _headline(result: Verdict) -> str:
    if result.verdict == "unknown":
        return f"unknown: {result.reason} ({result.method})"
    took = f"{result.seconds * 1000:.1f} ms" if result.seconds < 1 else f"{result.seconds:.1f} s"
    return f"{_HEADLINES[result.verdict]} ({result.method}, {took})"


def _finding(result: Verdict) -> tuple[Sequence[Cell], str]:
    """The cells to mark, and what they mean."""
    if result.completable:
        return (), (
            "It only lacks clues: these can all hold beside islands that have none yet. "
            "See what they force with draft."
        )
    if result.ambiguous is not None:
        cells, sentence = result.ambiguous, _ambiguous(result.ambiguous)
    elif result.conflict is not None:
        cells, sentence = result.conflict, _conflict(result, result.conflict)
    elif result.redundant is not None:
        cells, sentence = result.redundant, _redundant(result, result.redundant)
    elif result.verdict == "multiple":
        cells = differences(*result.solutions)
        return cells, f"These two differ in the {plural(len(cells), 'marked cell')}."
    else:
        return (
            (),
            "This is a solution; there may be others." if result.solutions and not result else "",
        )
    if not result.why_complete:
        doubt = "a smaller set may do" if result.verdict == "none" else "there may be more"
        sentence += f" Time ran out, so {doubt}."
    return cells, sentence


def _ambiguous(cells: Sequence[Cell]) -> str:
    marked = plural(len(cells), "marked cell")
    return f"Over all of its solutions, {marked} can go either way{_listed(cells)}."


def _conflict(result: Verdict, cells: Sequence[Cell]) -> str:
    if not result.puzzle.clues:
        return "The board has no clues, and cannot be all wall."
    if not cells:
        return "The clues' positions alone are at fault: even with every clue as ?, nothing fits."
    subject = "clue cannot hold" if len(cells) == 1 else "clues cannot all hold"
    return f"The marked {subject}, even with every other clue read as ?{_listed(cells)}."


def _redundant(result: Verdict, cells: Sequence[Cell]) -> str:
    change = "be removed" if result.puzzle.kind in WITH_OPTIONAL_CLUES else "become ?"
    if cells:
        return f"Any one marked clue could {change} and leave it unique{_listed(cells)}."
    if result.why_complete:
        return f"No clue could {change} and leave it unique."
    return f"No clue was found that could {change}."


def _listed(cells: Sequence[Cell]) -> str:
    return f" ({', '.join(map(cell_name, cells))})" if len(cells) <= _MOST_NAMED_CELLS else ""
