"""One look for all figures: sized for a page's text width, and legible without colour."""

import io
import textwrap
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from math import ceil
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, NullLocator, StrMethodFormatter

from nurikave.wording import printable

WIDTH = 7.2  # inches
GREY = "#8a8f98"
# The palette of Okabe and Ito, which most colour-blind readers can tell apart.
BLUE, ORANGE, GREEN, PINK, RED, SKY, BLACK = PALETTE = (
    "#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#222222",
)  # fmt: skip
CONNECTIVITY_COLOURS = {"lazy": BLUE, "flow": ORANGE, "tree": GREEN, "loop": PINK}
MARKERS = "osD^vPX<>"

_DASHES = "-", "--", ":", "-."
_LOOKS = {
    "auto": (BLACK, "-", "*"),
    "search": (RED, "-.", "X"),
    "lcg": (RED, "-", "h"),
    "asp": (SKY, "-", ">"),
    "frontier": (RED, ":", "p"),
    "deduction": (SKY, ":", "P"),
    **{
        f"{backend}-{name}": (colour, dashes, marker)
        for backend, dashes in (("sat", "-"), ("cpsat", "--"))
        for (name, colour), marker in zip(CONNECTIVITY_COLOURS.items(), MARKERS, strict=False)
    },
}
_SETTINGS: dict[Any, Any] = {
    "font.size": 8.5,
    "axes.titlesize": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.linewidth": 0.6,
    "axes.axisbelow": True,
    "axes.grid": True,
    "grid.color": "#e6e8eb",
    "grid.linewidth": 0.5,
    "legend.frameon": False,
    "legend.fontsize": 8,
    "lines.linewidth": 1.3,
    "lines.markersize": 4,
    "text.usetex": False,
    "figure.constrained_layout.wspace": 0.04,
    "figure.constrained_layout.hspace": 0.05,
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "svg.hashsalt": "nurikave",  # the same rows give the same page
}


class Plot(Figure):
    """A figure that needs no pyplot to show in a notebook, and keeps its look when it is saved."""

    def savefig(self, *arguments: Any, **options: Any) -> None:
        with styled():
            super().savefig(*arguments, **options)

    def _repr_svg_(self) -> str:
        return svg_of(self)


def svg_of(figure: Figure) -> str:
    buffer = io.StringIO()
    no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(buffer, format="svg", dpi=200, metadata=no_metadata)
    return "<svg" + buffer.getvalue().partition("<svg")[2]


@contextmanager
def styled() -> Iterator[None]:
    with matplotlib.rc_context(_SETTINGS), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a user's name in another script
        yield


def panels(count: int, height: float, across: int = 2, **sharing: Any) -> tuple[Plot, list[Axes]]:
    """A figure of so many panels, each row `height` inches high."""
    columns = min(count, across)
    rows = ceil(count / columns)
    width = WIDTH if columns > 1 else 0.7 * WIDTH
    figure = Plot(figsize=(width, height * rows), layout="constrained")
    axes = list(figure.subplots(rows, columns, squeeze=False, **sharing).flat)
    for spare in axes[count:]:
        spare.remove()
    return figure, axes[:count]


def looks(labels: Sequence[str]) -> dict[str, dict[str, Any]]:
    """A line for each label. A built-in method looks the same in every report."""
    taken = {_LOOKS[label][:2] for label in labels if label in _LOOKS}
    lines = [(c, dashes) for dashes in _DASHES for c in PALETTE if (c, dashes) not in taken]
    spare = ((*line, marker) for line, marker in zip(cycle(lines), cycle(MARKERS)))
    return {label: _line(*(_LOOKS.get(label) or next(spare))) for label in labels}


def connectivity_colours(names: Iterable[str]) -> dict[str, str]:
    spare = cycle([SKY, RED, "#f0e442", GREY, "white"])
    return {name: CONNECTIVITY_COLOURS.get(name) or next(spare) for name in dict.fromkeys(names)}


def _line(colour: str, dashes: str, marker: str) -> dict[str, Any]:
    fill = "white" if dashes == "--" else colour
    return {"color": colour, "linestyle": dashes, "marker": marker, "markerfacecolor": fill}


def legend(figure: Figure, handles: dict[str, Any]) -> None:
    """One for all panels, to their right. The figure grows if it must."""
    names = list(map(literal, handles))
    figure.set_figheight(max(figure.get_figheight(), 0.175 * sum(map(lines_in, names)) + 0.3))
    figure.legend(list(handles.values()), names, loc="outside right center", handlelength=2.8)


def literal(text: str, width: int = 36) -> str:
    """A user's text, which must not be read as mathematics or crowd out the plot.

    It is wrapped, since the names of a sweep's methods differ only at their ends.
    """
    shown = printable(text)
    if len(shown) > width:
        spaced = shown.replace(", ", ",").replace(",", ", ")
        shown = textwrap.fill(spaced, width, max_lines=6, placeholder="…", break_on_hyphens=False)
    return shown.replace("$", r"\$")


def lines_in(text: str) -> int:
    return text.count("\n") + 1


def time_axis(axis: Axis, most_ticks: int = 8, is_count: bool = False) -> None:
    """Ticks in ms and s, or of conflicts, on an axis that is already logarithmic."""
    axis.set_major_locator(LogLocator(numticks=most_ticks))
    axis.set_major_formatter(
        StrMethodFormatter("{x:,g}") if is_count else FuncFormatter(_time_tick)
    )
    axis.set_minor_locator(NullLocator())


def _time_tick(seconds: float, position: int) -> str:
    return f"{seconds * 1000:g} ms" if seconds < 0.099 else f"{seconds:g} s"
