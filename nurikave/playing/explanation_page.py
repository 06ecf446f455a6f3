"""Explanations as one page that needs no other file, with a picture for each step."""

from collections.abc import Iterable, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from nurikave.deduction.grading import Explanation, summary
from nurikave.deduction.steps import step_panel
from nurikave.deduction.techniques import TECHNIQUES
from nurikave.drawing.svg import Panel, draw_panels
from nurikave.wording import printable


def page_parts(explanations: Sequence[Explanation]) -> Iterable[str]:
    environment = Environment(
        loader=PackageLoader("nurikave.playing", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "printable": printable,
        "summary": summary,
        "step_picture": lambda step: _picture(step_panel(step)),
        "start_picture": lambda result: _picture(Panel(result._puzzle, rulers=True)),
        "end_picture": lambda result: _picture(Panel(result._puzzle, result.marks, rulers=True)),
    }
    page = environment.get_template("explanation.html.jinja").stream(
        explanations=explanations,
        techniques={technique.name: technique for technique in TECHNIQUES},
    )
    page.enable_buffering(200)
    return page


def _picture(panel: Panel) -> Markup:
    return Markup(draw_panels([panel]))
