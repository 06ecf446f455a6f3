"""Explanations as one page that needs no other file. web/explanation/ draws each step."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from nurikave.board import Cell, Shading
from nurikave.deduction.grading import Explanation, summary_in
from nurikave.deduction.sentences import technique_label
from nurikave.deduction.steps import Case, Step, links_within
from nurikave.deduction.techniques import TECHNIQUES, Technique
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.locales import DEFAULT_LANGUAGE, catalogue_of
from nurikave.puzzle import Puzzle
from nurikave.web_assets import asset, pack_board
from nurikave.wording import printable, public_name

_DUTIES = "strays", "blocks"


def page_parts(
    explanations: Sequence[Explanation], language: str = DEFAULT_LANGUAGE
) -> Iterable[str]:
    say = cache(catalogue_of(language).say)

    def picture(puzzle: Puzzle, marks: Shading | None = None) -> Markup:
        label = say("board-label", kind=puzzle.kind, rows=puzzle.rows, cols=puzzle.cols)
        return Markup(draw_panels([Panel(puzzle, marks, rulers=True)], label=label))

    environment = Environment(
        loader=PackageLoader("nurikave.explaining", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    environment.filters |= {
        "printable": printable,
        "public_name": public_name,
        "summary": partial(summary_in, language),
        "label": partial(technique_label, language=language),
        "board": lambda result: pack_board(result.puzzle),
        "change": _change,
        "case_change": _case_change,
        "has_duties": _has_duties,
        "techniques_used": _techniques_used,
        "start_picture": lambda result: picture(result.puzzle),
        "end_picture": lambda result: picture(result.puzzle, result.marks),
    }
    page = environment.get_template("explanation.html.jinja").stream(
        explanations=explanations,
        language=language,
        say=say,
        style=Markup(asset("explanation.css")),
        script=Markup(asset("explanation.js")),
    )
    page.enable_buffering(200)
    return page


def _change(step: Step) -> dict[str, object]:
    def places(cells: Iterable[Cell]) -> list[int]:
        return [row * step.puzzle.cols + col for row, col in cells]

    told = step.facts, step.facts.get("breaks", {})
    islands = [*told, *(island for facts in told for island in facts.get("hindered", ()))]
    duties = (each for facts in islands for name in _DUTIES for each in facts.get(name, ()))
    parts = {
        "wall": places(step.wall),
        "open": places(step.open),
        "support": places(step.support),
        "split": places(case.cell for case in step.cases[:1]),
        "reached": [place for duty in duties for place in places(duty)],
        "shapes": list(map(places, step.facts.get("placements", ()))),
    }
    return {name: part for name, part in parts.items() if part}


def _case_change(case: Case) -> dict[str, object]:
    row, col = case.cell
    return {"case": {case.value: [row * case.chain[0].puzzle.cols + col]}}


def _techniques_used(result: Explanation) -> Iterator[tuple[Technique, int]]:
    """Each with how often the chains use it. To end in a checkerboard is to use that."""
    within = Counter(
        "checkerboard" if link.facts.get("fault") == "checkerboard" else link.technique
        for link in links_within(result.steps)
    )
    for technique in TECHNIQUES:
        if technique.name in result.techniques or within[technique.name]:
            yield technique, within[technique.name]


def _has_duties(result: Explanation) -> bool:
    steps = *result.steps, *links_within(result.steps)
    return any("strays" in step.facts or step.facts.get("hindered") for step in steps)
