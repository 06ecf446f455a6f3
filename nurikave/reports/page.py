"""The report as one self-contained page."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, islice
from typing import Any, TypeAlias

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from matplotlib.figure import Figure

import nurikave
from nurikave.board import differences
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.reports import trends
from nurikave.reports.comparison import LEVEL
from nurikave.reports.costs import METRICS
from nurikave.reports.figure_style import svg_of
from nurikave.reports.findings import findings_of
from nurikave.reports.puzzle_rows import PuzzleRows
from nurikave.reports.study import Study
from nurikave.reports.tables import Tables
from nurikave.reports.text import kind_title, worded
from nurikave.studies.rows import number, outcome_of
from nurikave.wording import full_listing, printable

_MOST_OTHER_CASES = 100  # every disagreement is drawn, and so many puzzles with other problems
_MOST_ROWS = 1000

# By id too, since several cross-checks each count their puzzles from 0.
_ByPlace: TypeAlias = defaultdict[tuple[str, float | None], list[PuzzleRows]]

_templates = Environment(
    loader=PackageLoader(__package__ or "", "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters |= {"printable": printable, "kind_title": kind_title}


def page(study: Study, tables: Tables, figures: Mapping[str, Figure]) -> str:
    troubled = [(case, problems) for case in study.cases if (problems := case.problems())]
    disputed = [case for case, problems in troubled if "disagreement" in dict(problems)]
    others = [case for case, problems in troubled if "disagreement" not in dict(problems)]
    by_place: _ByPlace = defaultdict(list)
    for case in study.cases:
        for check in case.checks:
            by_place[case.id, number(check.get("index"))].append(case)
    drawn = {id(case): n for n, case in enumerate([*disputed, *others[:_MOST_OTHER_CASES]], 1)}

    def anchor(case: PuzzleRows) -> str | None:
        return f"puzzle-{drawn[id(case)]}" if id(case) in drawn else None

    return _templates.get_template("page.html.jinja").render(
        study=study,
        metric=METRICS[study.metric],
        level=LEVEL,
        trends=trends,
        anchor=anchor,
        links={
            "puzzles": list(map(anchor, study.cases[:_MOST_ROWS])),
            "problems": [anchor(case) for case, problems in troubled for _ in problems],
        },
        version=nurikave.__version__,
        findings=findings_of(study, tables),
        tables={name: worded(table.head(_MOST_ROWS)) for name, table in tables.items()},
        lengths={name: len(table) for name, table in tables.items()},
        figures={name: _inline(name, figure) for name, figure in figures.items()},
        disputed=[_exhibit(case, by_place) for case in disputed],
        others=[_exhibit(case, by_place) for case in others[:_MOST_OTHER_CASES]],
        undrawn=max(0, len(others) - _MOST_OTHER_CASES),
        undecided=list(islice(_undecided(study), _MOST_ROWS)),
        figure_numbers=count(1),
        table_numbers=count(1),
    )


def overview(study: Study, tables: Tables, figure_names: Sequence[str]) -> str:
    """What a notebook shows."""
    return _templates.get_template("overview.html.jinja").render(
        findings=findings_of(study, tables), tables=list(tables), figures=figure_names
    )


def _inline(name: str, figure: Figure) -> Markup:
    """Its SVG, with ids of its own and without the style sheet that would apply to the page."""
    svg = re.sub(r"<!--.*?-->|<style.*?</style>", "", svg_of(figure), flags=re.DOTALL)
    return Markup(re.sub(r'( id="|href="#|url\(#)', rf"\1{name}-", svg))


def _exhibit(case: PuzzleRows, by_place: _ByPlace) -> dict[str, Any]:
    boards = list(_boards(case))
    originals = {each.puzzle: each.id for place in case.originals() for each in by_place[place][:1]}
    for puzzle, name in originals.items():
        if puzzle:
            drawing = draw_panels([Panel(puzzle, rulers=True)])
            boards.append((Markup(drawing), f"The earlier puzzle, {name}"))
    return {"case": case, "problems": case.problems(), "boards": boards}


def _boards(case: PuzzleRows) -> Iterator[tuple[Markup, str]]:
    """Each shading drawn, with the cells marked in which it differs from the others."""
    if case.puzzle is None:
        return
    boards = list(case.boards())
    marked = {cell for rows, _ in boards for cell in differences(rows, boards[0][0])}
    for rows, names in boards:
        panel = Panel(case.puzzle, rows, sorted(marked), rulers=True)
        yield Markup(draw_panels([panel])), f"From {full_listing(names)}"
    if not boards:
        yield Markup(draw_panels([Panel(case.puzzle, rulers=True)])), "The puzzle"


def _undecided(study: Study) -> Iterator[tuple[str, str]]:
    for row in study.checks:
        if outcome_of(row) == "undecided":
            yield str(row["id"]), str(row.get("reason") or "undecided")
    for row in study.unreadable:
        yield str(row["id"]), row["error"]
