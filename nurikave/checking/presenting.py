"""A verdict for people: in words, and drawn on the board."""

import shutil
from collections.abc import Sequence

from nurikave.checking.results import Verdict
from nurikave.drawing.text import draw_text, plural, side_by_side
from nurikave.puzzle import Cell, cell_name, differences

_MOST_NAMED_CELLS = 12
_HEADLINES = {"unique": "unique", "multiple": "multiple solutions", "none": "no solution"}


def verdict_text(result: Verdict) -> str:
    marked, sentence = _finding(result)
    boards = [draw_text(result.puzzle, solution, marked) for solution in result.solutions]
    drawing = side_by_side(
        boards or [draw_text(result.puzzle, None, marked)], shutil.get_terminal_size().columns
    )
    return "\n".join(filter(None, [_headline(result), drawing, sentence]))


def verdict_svg(result: Verdict) -> str:
    from nurikave.drawing.svg import Panel, draw_panels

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
    return f"The solutions differ in {plural(len(cells), 'marked cell')}{_listed(cells)}."


def _conflict(result: Verdict, cells: Sequence[Cell]) -> str:
    if not result.puzzle.clues:
        return "The board has no clues, and cannot be all wall."
    if not cells:
        return "The clues' positions alone are at fault: even with every clue as ?, nothing fits."
    subject = "clue cannot hold" if len(cells) == 1 else "clues cannot all hold"
    return f"The marked {subject}, even with every other clue read as ?{_listed(cells)}."


def _redundant(result: Verdict, cells: Sequence[Cell]) -> str:
    change = "be removed" if result.kind == "cave" else "become ?"
    if cells:
        return f"Any one marked clue could {change} and leave it unique{_listed(cells)}."
    if result.why_complete:
        return f"No clue could {change} and leave it unique."
    return f"No clue was found that could {change}."


def _listed(cells: Sequence[Cell]) -> str:
    return f" ({', '.join(map(cell_name, cells))})" if len(cells) <= _MOST_NAMED_CELLS else ""
